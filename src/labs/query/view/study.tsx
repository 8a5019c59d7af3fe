import { sum } from 'd3-array';
import { type ReactNode, useMemo } from 'react';
import { Toggle } from '../../../ui/controls/Toggle.tsx';
import { type JobsState, useJobs } from '../../../workbench/jobs.ts';
import { SweepStatus } from '../../../workbench/SweepStatus.tsx';
import { setParams, useParam } from '../../../workbench/store.ts';
import { foldStudy, type SeriesResult } from '../experiments/fold.ts';
import { type Study, type Trial, type TrialTimes, trialsOf } from '../experiments/study.ts';

const SEED_COUNTS = [10, 30, 100];

export function useSeeds(): number {
  const wanted = Number(useParam('seeds'));
  return SEED_COUNTS.includes(wanted) ? wanted : SEED_COUNTS[0];
}

/** For exported figures, which show a study and not the open scenario. */
export function caption({ seeds }: Study): string {
  return `A reconstruction of the paper’s simulator, with Table I’s costs; seeds 1 to ${seeds} at each point`;
}

export interface RunningStudy {
  results: SeriesResult[];
  sweep: JobsState<Trial, TrialTimes>;
}

/** Runs a memoised study on the pool. Until a study of the same shape has results, those of the last one stand in. */
export function useStudy(study: Study): RunningStudy {
  const trials = useMemo(() => trialsOf(study), [study]);
  const sweep = useJobs<TrialTimes, Trial>('trial', trials);
  const { inputs, values } = sweep;
  const fits = inputs.length === trials.length && String(inputs[0]?.contenders) === String(study.contenders);
  const results = useMemo(() => foldStudy(study, fits ? values : []), [study, fits, values]);
  return { results, sweep };
}

/** The number of seeds, and the study's progress. */
export function StudyBar({ sweep, children }: { sweep: RunningStudy['sweep']; children?: ReactNode }) {
  const options = SEED_COUNTS.map((value) => ({ value, label: `${value} seeds` }));
  return (
    <div className="row spread">
      <Toggle
        label="Seeds at each point"
        options={options}
        value={useSeeds()}
        onChange={(seeds) => setParams({ seeds: String(seeds) })}
      />
      {children}
      <SweepStatus sweep={sweep} runs={sum(sweep.inputs, ({ contenders, seeds }) => contenders.length * seeds)} />
    </div>
  );
}
