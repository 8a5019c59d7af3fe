import { range } from 'd3-array';
import { PAPER, seriesColor } from '../../../ui/chart/palette.ts';
import { TimeChart } from '../../../ui/chart/TimeChart.tsx';
import { type FederationRun, timeAxis } from './moment.ts';

/** A class's row is cut into this many bands, and one more that is left empty. */
const BANDS = 12;
/** Colours meant for thin lines are too loud over a whole chart. */
const VEIL = 0.35;

export function RouteStrip({ scenario, result }: FederationRun) {
  const { classes, servers, controller } = scenario;
  const cycles = result.time.length;
  const serverIndexes = range(servers.length);
  function serverAt(cycle: number, row: number): number {
    const band = row % (BANDS + 1);
    const shares = result.series.share[Math.floor(row / (BANDS + 1))];
    let below = (band + 0.5) / BANDS;
    const reaches = (server: number) => {
      below -= shares[server][cycle];
      return below <= 0;
    };
    return serverIndexes.find(reaches) ?? Number.NaN;
  }
  return (
    <TimeChart
      title="Where each class is sent"
      description="A row for each class, coloured by the share of its fragments that each server gets."
      height={2 + 1.1 * classes.length}
      grow={classes.length > 2 ? 1.2 : 0.2}
      time={timeAxis(scenario)}
      y={{ names: classes.map(({ name }) => name) }}
      legend={servers.map(({ name }, server) => ({ label: name, color: seriesColor(server), opacity: 1 - VEIL }))}
      boxes={[
        { x0: 0, x1: cycles * controller.cycle, y0: -0.5, y1: classes.length - 0.5, color: PAPER, opacity: VEIL },
      ]}
      heat={{
        columns: cycles,
        rows: classes.length * (BANDS + 1),
        x: [0, cycles * controller.cycle],
        y: [-0.5, classes.length - 0.5],
        value: serverAt,
      }}
    />
  );
}
