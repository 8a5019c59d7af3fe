import { machinesWith, type QueryInput, queryScenario } from '../scenario.ts';
import type { Series } from './study.ts';

export const LOAD_KINDS = ['poisson', 'poisson-cyclic'] as const;
export type LoadKind = (typeof LOAD_KINDS)[number];

const LOAD_WORDS: Record<LoadKind, string> = { poisson: 'Poisson', 'poisson-cyclic': 'cyclic' };
const SETTLING: Record<LoadKind, number> = { poisson: 15, 'poisson-cyclic': 10 };
const ONE_TO_SIX = [1, 2, 3, 4, 5, 6];

/** Experiment 4's R for one to six perturbed machines. */
const PERTURBED_R: Record<LoadKind, number[]> = {
  poisson: [0.3, 0.3, 1, 2, 5, 10],
  'poisson-cyclic': [0.1, 0.3, 1.5, 1.5, 2, 1],
};

interface Setting extends Pick<QueryInput, 'query' | 'networkSlowdown'> {
  machines?: number;
  perturbed?: number;
  R?: number;
  settling?: number;
}

/** A setting at one to six jobs a second. */
export function overRates(name: string, kind: LoadKind, setting: Setting): Series {
  const { machines = 3, perturbed = 1, R = 0.3, settling = SETTLING[kind], ...rest } = setting;
  // Checked once, since the page builds all 96 points on a click.
  const base = queryScenario({
    ...rest,
    machines: machinesWith(machines, perturbed, { kind }),
    controller: { kind: 'lqr', R, settling },
  });
  const atRate = (rate: number) =>
    base.machines.map(({ load }) => ({ load: 'rate' in load ? { ...load, rate } : load }));
  return {
    title: `${name}, ${LOAD_WORDS[kind]}`,
    axis: 'jobs a second',
    points: ONE_TO_SIX.map((rate) => ({ label: String(rate), scenario: { ...base, machines: atRate(rate) } })),
  };
}

function overPerturbed(kind: LoadKind): Series {
  return {
    title: `Q1 on 6 machines, ${LOAD_WORDS[kind]}`,
    axis: 'perturbed machines',
    points: ONE_TO_SIX.map((perturbed) => ({
      label: String(perturbed),
      scenario: queryScenario({
        machines: machinesWith(6, perturbed, { kind, rate: 3 }),
        controller: { kind: 'lqr', R: PERTURBED_R[kind][perturbed - 1], settling: SETTLING[kind] },
      }),
    })),
  };
}

/** The rows of Tables II and III, in the paper's order. */
export const ROWS = {
  'Exp. 1': (kind) => overRates('Q1', kind, {}),
  'Exp. 2': (kind) => overRates('Q1, slow network', kind, { networkSlowdown: 10 }),
  'Exp. 3, 6 machines': (kind) => overRates('6 machines', kind, { machines: 6 }),
  'Exp. 3, 9 machines': (kind) => overRates('9 machines', kind, { machines: 9, R: 0.1 }),
  'Exp. 3, 12 machines': (kind) => overRates('12 machines', kind, { machines: 12, R: 0.05 }),
  'Exp. 4': overPerturbed,
  'Exp. 5, Q3': (kind) => overRates('Q3', kind, { query: 'Q3', R: 1.5, settling: 20 }),
  'Exp. 5, Q4': (kind) => overRates('Q4', kind, { query: 'Q4', R: 1.5, settling: 20 }),
} satisfies Record<string, (kind: LoadKind) => Series>;

export type RowName = keyof typeof ROWS;
export const ROW_NAMES = Object.keys(ROWS) as RowName[];

/** The 16 rows: Table II's, then Table III's. */
export const tableSeries = (): Series[] => LOAD_KINDS.flatMap((kind) => ROW_NAMES.map((name) => ROWS[name](kind)));
