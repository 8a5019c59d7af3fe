import { least, mean } from 'd3-array';
import type { Contender } from '../policy-names.ts';
import { machinesWith, type QueryInput, queryScenario } from '../scenario.ts';
import type { Gain, SeriesResult } from './fold.ts';
import { LOAD_KINDS, overRates, tableSeries } from './paper.ts';
import type { Series, Study } from './study.ts';

// Payback's constants were chosen on seeds from 1,000,000 up.

export const REFERENCES: Contender[] = ['best-fixed', 'clairvoyant', 'bound'];

/** Payback and the LQR on the 16 rows of Tables II and III. The two searched references cost 1,600 runs a seed. */
export function rowsStudy(seeds: number, references = REFERENCES): Study {
  return { series: tableSeries(), contenders: ['none', 'lqr', 'payback', ...references], seeds };
}

/** Every machine carries the same kind of load, so there is nothing to win. */
export function equalLoadStudy(seeds: number): Study {
  const series = LOAD_KINDS.flatMap((kind) => [
    ...[2, 3, 6, 12].map((machines) =>
      overRates(`Q1 on ${machines} machines`, kind, { machines, perturbed: machines }),
    ),
    ...(['Q2', 'Q3', 'Q4'] as const).map((query) => overRates(`${query} on 3 machines`, kind, { query, perturbed: 3 })),
    overRates('Q1 on 3 machines, slow network', kind, { perturbed: 3, networkSlowdown: 10 }),
  ]);
  return { series, contenders: ['none', 'payback'], seeds };
}

const onFirst = (load: Parameters<typeof machinesWith>[2]): QueryInput => ({ machines: machinesWith(3, 1, load) });

function cases(title: string, axis: string, inputs: Record<string, QueryInput>): Series {
  const points = Object.entries(inputs).map(([label, input]) => ({ label, scenario: queryScenario(input) }));
  return { title, axis, points };
}

/** Q1 on three machines, under loads that the paper does not try. Jobs arrive at 3 a second unless stated. */
export function changingLoadStudy(seeds: number): Study {
  const series = [
    cases('Ramps, steps and late starts', 'load on M1', {
      'ramp up': onFirst({ kind: 'ramp', from: 1, to: 6, over: 200 }),
      'ramp down': onFirst({ kind: 'ramp', from: 6, to: 1, over: 200 }),
      'from 5 s': onFirst({ kind: 'poisson', start: 5 }),
      'step at 5 s': onFirst({ kind: 'step', before: 1, after: 4, at: 50 }),
    }),
    cases('Bursts', 'load on M1', {
      'at 2 s': onFirst({ kind: 'poisson', rate: 6, start: 2, stop: 5 }),
      'at 5 s': onFirst({ kind: 'poisson', rate: 6, start: 5, stop: 8 }),
      'every 6 s': onFirst({ kind: 'square', low: 1, high: 5, hold: 30 }),
    }),
    cases('Hops', 'time between hops', { '5 s': { hopEvery: 5 }, '10 s': { hopEvery: 10 }, '15 s': { hopEvery: 15 } }),
    cases('Loads that stop', 'time of the last arrival', {
      '2 s': onFirst({ kind: 'poisson', stop: 2 }),
      '5 s': onFirst({ kind: 'poisson', stop: 5 }),
      '10 s': onFirst({ kind: 'poisson', stop: 10 }),
    }),
  ];
  return { series, contenders: ['none', 'lqr', 'payback'], seeds };
}

/** Loads under which payback trails the LQR, from among the worst that a wider search found. */
export function losingStudy(seeds: number): Study {
  const stopping = onFirst({ kind: 'poisson', rate: 6, stop: 2 });
  const swinging = (period: number): QueryInput => ({
    machines: [0, 180, null].map((phase) => ({
      load: phase === null ? { kind: 'constant' } : { kind: 'sine', low: 1, high: 5, period, phase },
    })),
  });
  const series = [
    cases('Six jobs a second, for 2 s', 'setting', {
      Q4: { ...stopping, query: 'Q4' },
      'slow network': { ...stopping, networkSlowdown: 10 },
    }),
    cases('A steady load of 4 that hops', 'setting', {
      '6 machines, 3 s': { machines: machinesWith(6, 1, { kind: 'constant', level: 4 }), hopEvery: 3 },
      'Q3, 5 s': { ...onFirst({ kind: 'constant', level: 4 }), query: 'Q3', hopEvery: 5 },
    }),
    cases('Two loads that swing in turn', 'period', {
      '20 s': swinging(200),
      '5 s, slow network': { ...swinging(50), networkSlowdown: 10 },
    }),
  ];
  return { series, contenders: ['none', 'lqr', 'payback'], seeds };
}

/** The share of the way from the LQR to `reference` that payback goes. */
export function gapClosed({ gains }: SeriesResult, reference: Contender): number | undefined {
  const { lqr, payback, [reference]: best } = gains;
  return lqr && payback && best && (payback.value - lqr.value) / (best.value - lqr.value);
}

export function meanGapClosed(rows: SeriesResult[], reference: Contender): number | undefined {
  const gaps = rows.map((row) => gapClosed(row, reference));
  return gaps.includes(undefined) ? undefined : mean(gaps);
}

/** The point at which payback does worst against no adaptation, of those that are in. */
export function worstPoint(results: SeriesResult[]): { name: string; gain: Gain } | undefined {
  const points = results.flatMap(({ title, axis, points }) =>
    points.flatMap(({ label, outcomes }) => {
      const gain = outcomes.payback?.gain;
      return gain ? [{ name: `${title}; ${axis}: ${label}`, gain }] : [];
    }),
  );
  return least(points, ({ gain }) => gain.value);
}
