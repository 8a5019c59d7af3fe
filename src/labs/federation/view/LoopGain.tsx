import { max, mean } from 'd3-array';
import { useEffect, useState } from 'react';
import { seedsFrom } from '../../../core/seeds.ts';
import { Captioned } from '../../../ui/chart/Captioned.tsx';
import { Chart } from '../../../ui/chart/Chart.tsx';
import type { Dot, Line } from '../../../ui/chart/marks.ts';
import { BAD, INK, MUTED, seriesStyle } from '../../../ui/chart/palette.ts';
import { formatPercent } from '../../../ui/format.ts';
import { EditButton } from '../../../workbench/fields.tsx';
import { useJobs, useSweep } from '../../../workbench/jobs.ts';
import { SweepStatus } from '../../../workbench/SweepStatus.tsx';
import { open, update } from '../../../workbench/store.ts';
import { runOnPool } from '../../../worker/pool.ts';
import { federationPresets } from '../presets.ts';
import type { FederationResult } from '../result.ts';
import { type FederationScenario, knowsGoals } from '../scenario.ts';
import type { FederationRun } from './moment.ts';
import { siteLines, trafficShares } from './traffic.tsx';
import { describeInput } from './words.ts';

const GAINS = [0.02, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.85, 1];
const SEEDS = 3;
const MARGINS = { left: 40, right: 38 };
const CYCLES_SHOWN = 60;
const TUNING_WEIGHTS = [
  { R: 2, title: 'Tuning lab, R = 2: high gain' },
  { R: 100, title: 'Tuning lab, R = 100: low gain' },
];

const atGain = (scenario: FederationScenario, gain: number): FederationScenario => ({
  ...scenario,
  controller: { ...scenario.controller, kind: 'gradual', gain },
});

interface SharePairProps {
  titles: string[];
  lines: Line[][];
  unit: string;
  /** The caption of an exported figure. */
  parameters: string;
}

/** Two charts of shares side by side, on one scale. */
function SharePair({ titles, lines, unit, parameters }: SharePairProps) {
  const largest = max(lines.flat(), ({ y }) => max(y as Float64Array)) ?? 1;
  return (
    <div className="tiles" data-parameters={parameters}>
      {titles.map((title, index) => (
        <Chart
          key={title}
          title={title}
          description="Each server’s share of the work over time."
          height={6.5}
          x={{ label: unit, min: 0 }}
          y={{ min: 0, max: largest > 0.501 ? 1 : 0.5, format: formatPercent }}
          margins={MARGINS}
          lines={lines[index]}
        />
      ))}
    </div>
  );
}

/** The start of this scenario under the source's rule and under ours. */
function FederationPair({ scenario }: { scenario: FederationScenario }) {
  const { gain, cycle } = scenario.controller;
  const start = { ...scenario, duration: Math.min(scenario.duration, CYCLES_SHOWN * cycle) };
  const { inputs, values } = useJobs<FederationResult, FederationScenario>('run', [
    atGain(start, 1),
    atGain(start, gain),
  ]);
  const lines = inputs.map((input, index) => {
    const result = values[index];
    const shares = result ? siteLines(input, trafficShares({ scenario: input, result })) : [];
    return shares.map((line) => ({ ...line, dx: 1 }));
  });
  return (
    <SharePair
      titles={['Gain 1: the source’s rule', `Gain ${gain}: ours`]}
      lines={lines}
      unit="cycle"
      parameters={describeInput(start)}
    />
  );
}

/** The tuning lab's three machines, run through its public scenario format. */
function TuningPair() {
  const [allocations, setAllocations] = useState<(Float64Array[] | undefined)[]>([]);
  useEffect(() => {
    const leaving = new AbortController();
    const machines = [1, 3, 5].map((level) => ({ load: { kind: 'constant', level } }));
    const inputs = TUNING_WEIGHTS.map(({ R }) => ({
      lab: 'tuning',
      steps: 30,
      machines,
      controller: { kind: 'lqr', R },
    }));
    runOnPool({ lab: 'tuning', job: 'run', inputs }, { signal: leaving.signal }).then((outcomes) => {
      const results = outcomes.map(({ value }) => value as { series: { allocation: Float64Array[] } } | undefined);
      if (!leaving.signal.aborted) setAllocations(results.map((result) => result?.series.allocation));
    });
    return () => leaving.abort();
  }, []);
  const lines = allocations.map((rows = []) =>
    rows.map((y, machine) => ({ y, label: `M${machine + 1}`, ...seriesStyle(machine) })),
  );
  return (
    <SharePair
      titles={TUNING_WEIGHTS.map(({ title }) => title)}
      lines={lines}
      unit="step"
      parameters="For comparison, the tuning lab’s LQR with Q = I; loads 1, 3 and 5"
    />
  );
}

function GainSweep({ scenario }: { scenario: FederationScenario }) {
  const { controller } = scenario;
  const seeds = seedsFrom(scenario.seed, SEEDS);
  const sweep = useSweep(GAINS.flatMap((gain) => seeds.map((seed) => ({ ...atGain(scenario, gain), seed }))));
  const dots = sweep.values.flatMap((metrics, index): Dot[] => {
    const y = metrics?.meanResponse;
    const color = metrics?.overloaded ? BAD : MUTED;
    return typeof y === 'number' ? [{ x: sweep.inputs[index].controller.gain, y, color, hollow: true, area: 22 }] : [];
  });
  const means = GAINS.map((gain) => mean(dots, ({ x, y }) => (x === gain ? y : undefined)) ?? Number.NaN);
  const choose = (gain: number) =>
    update<FederationScenario>('controller.gain', (current) =>
      atGain(current, Math.max(0.01, Number(gain.toFixed(2)))),
    );
  return (
    <Chart
      title="Mean response (s) against gain"
      description="One run for each of three seeds at each gain. Click to choose a gain."
      height={7.5}
      legend={[
        { label: 'one seed', color: MUTED, marker: 0 },
        ...(dots.some(({ color }) => color === BAD) ? [{ label: 'overloaded', color: BAD, marker: 0 }] : []),
      ]}
      aside={<SweepStatus sweep={sweep} />}
      x={{ label: 'gain: the share of traffic moved each cycle (click to choose)', min: 0, max: 1 }}
      // Room above the dots for the word "now".
      y={{ min: 0, max: max(dots, ({ y }) => 1.3 * y) }}
      margins={MARGINS}
      lines={[{ x: GAINS, y: means, color: INK }]}
      dots={dots}
      rules={knowsGoals(controller) ? [{ x: controller.kind === 'gradual' ? controller.gain : 1, label: 'now' }] : []}
      onPointer={({ x, phase }) => (phase === 'press' || phase === 'drag') && choose(x)}
    />
  );
}

export default function LoopGain({ scenario }: FederationRun) {
  const { swing } = federationPresets;
  return (
    <>
      <div className="federation-heading">
        <p className="note">
          A controller that moves too much on old news overshoots, and its next correction overshoots again. Here the
          gain is the share moved each cycle; in the <a href="#/tuning">tuning lab</a> a small R makes it high.
        </p>
        {scenario.rate !== swing.scenario.rate && (
          <EditButton path="rate" className="small" onClick={() => open(swing.scenario)}>
            Open a case that swings
          </EditButton>
        )}
      </div>
      <FederationPair scenario={scenario} />
      <TuningPair />
      <Captioned parameters={`Gradual at each gain; ${describeInput(scenario)} and the next ${SEEDS - 1}`}>
        <GainSweep scenario={scenario} />
      </Captioned>
    </>
  );
}
