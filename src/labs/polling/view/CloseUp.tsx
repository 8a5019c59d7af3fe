import { extent, range } from 'd3-array';
import { Chart } from '../../../ui/chart/Chart.tsx';
import { goTo } from '../../../ui/chart/jump.tsx';
import { INK } from '../../../ui/chart/palette.ts';
import { snap, useMoment } from '../../../ui/chart/timeline.ts';
import { POLLER, type PollingRun, pollAt, timeAxis, violations } from './series.ts';

const WIDTH = 200;

/** The moment under study. Until one is chosen it is the start, or the latest poll for someone polling by hand. */
export function useFocus({ scenario, result }: PollingRun): number {
  const latest = result.metrics.samples - 1;
  return Math.min(latest, useMoment(timeAxis(scenario), scenario.controller.kind === 'manual' ? latest : 0));
}

/** The close-up turns like a page, so that its axes hold still during playback. By hand, it keeps the latest poll in view. */
export function closeUpSpan({ scenario }: PollingRun, focus: number): [number, number] {
  const length = timeAxis(scenario).end + 1;
  const page = scenario.controller.kind === 'manual' ? focus - 0.8 * WIDTH : focus - (focus % WIDTH);
  const from = Math.max(0, Math.min(page, length - WIDTH));
  return [from, Math.min(length, from + WIDTH)];
}

/** The mechanism: the source, the cached value with its band of c on each side, and where the source leaves it. */
export function CloseUp(run: PollingRun) {
  const { trace, polls, coherency, metrics } = run.result;
  const time = timeAxis(run.scenario);
  const focus = useFocus(run);
  const [from, to] = closeUpSpan(run, focus);
  const end = Math.min(to, metrics.samples);
  const [first, last] = [from, end - 1].map((moment) => pollAt(run.result, moment));
  const times = Array.from(polls.time.subarray(first, last + 1));
  const x = [...times, end];
  const cached = [...times, polls.time[last]].map((moment) => trace[moment]);
  const [lowest = 0, highest = 0] = extent([...trace.subarray(from, end), ...cached]);
  const held = (values: Float64Array) => [...values, values[values.length - 1]];

  return (
    <Chart
      title="Close-up"
      height={10}
      description="The source, the cached value with a band of c on each side, and the times when the source is outside it."
      legend={[
        { label: 'source', color: INK, dash: [] },
        { label: 'cache ± c', color: POLLER, dash: [], marker: 0, solid: true },
      ]}
      x={{ min: from, max: to, label: `time (${time.unit})` }}
      y={{ min: lowest - 1.2 * coherency, max: highest + 1.2 * coherency }}
      lines={[
        { x: range(from, end + 1), y: held(trace.subarray(from, end)), color: INK, step: true },
        { x, y: cached, color: POLLER, step: true },
      ]}
      bands={[
        {
          x,
          low: cached.map((value) => value - coherency),
          high: cached.map((value) => value + coherency),
          color: POLLER,
          step: true,
        },
      ]}
      shades={[violations(run.result, first, last)]}
      dots={times
        .filter((moment) => moment >= from)
        .map((moment) => ({ x: moment, y: trace[moment], color: POLLER, area: 30 }))}
      onPointer={({ phase, x }) => phase === 'release' && goTo(snap(Math.min(x, to - 1), time))}
      overlay={(frame) => (
        <path data-export="omit" className="cursor chosen" d={`M${frame.x(focus)} ${frame.top}v${frame.height}`} />
      )}
    />
  );
}
