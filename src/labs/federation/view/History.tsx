import { max } from 'd3-array';
import { spansWhere } from '../../../ui/chart/marks.ts';
import { MUTED } from '../../../ui/chart/palette.ts';
import { TimeChart } from '../../../ui/chart/TimeChart.tsx';
import { Transport } from '../../../ui/chart/Transport.tsx';
import { More } from '../../../ui/controls/groups.tsx';
import { Log } from './Log.tsx';
import { type FederationRun, timeAxis } from './moment.ts';
import { RouteStrip } from './RouteStrip.tsx';
import { siteLines } from './traffic.tsx';

export default function History({ scenario, result }: FederationRun) {
  const { waiting, factor, reliability, enabled } = result.series;
  const time = timeAxis(scenario);
  const outages = spansWhere(result.time.length, (cycle) => enabled.some((row) => !row[cycle]), time.dx);
  const shades = [{ label: 'a server is down', color: MUTED, spans: outages }];
  const multipliers = factor.map((row, site) => row.map((value, cycle) => value * (reliability[site]?.[cycle] ?? 1)));
  const longest = max(waiting, (row) => max(row)) ?? 0;
  return (
    <>
      <RouteStrip scenario={scenario} result={result} />
      <TimeChart
        title="Calls waiting"
        description="The length of each server’s queue at the end of each cycle."
        height={5}
        time={time}
        y={{ min: 0, max: longest < 5 ? 5 : undefined }}
        lines={siteLines(scenario, waiting)}
        shades={shades}
      />
      <TimeChart
        title="Calibration × reliability factor"
        description="What each server’s estimates are multiplied by."
        height={6}
        time={time}
        xLabel="time (s)"
        y={{ min: 0 }}
        lines={siteLines(scenario, multipliers, 1)}
      />
      <More title="The meta-wrapper’s log for this cycle">
        <Log scenario={scenario} />
      </More>
      <Transport time={time} />
    </>
  );
}
