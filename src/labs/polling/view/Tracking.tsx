import { useMemo } from 'react';
import type { Frame } from '../../../ui/chart/frame.ts';
import { INK } from '../../../ui/chart/palette.ts';
import { TimeChart } from '../../../ui/chart/TimeChart.tsx';
import { Transport } from '../../../ui/chart/Transport.tsx';
import { useWindow } from '../../../ui/chart/timeline.ts';
import { formatNumber } from '../../../ui/format.ts';
import { CloseUp, closeUpSpan, useFocus } from './CloseUp.tsx';
import { FrontierChart } from './FrontierChart.tsx';
import { axisOver, type PollingProps, type PollingRun, pollAt, timeAxis, violations } from './series.ts';
import { TtrChart } from './TtrChart.tsx';

/** Slow enough to watch the source leave its band. */
const SAMPLES_PLAYED_PER_SECOND = 30;
/** A gap of less than one part in this many of the chart's width cannot be seen. */
const FINEST_GAPS = 4000;
/** Room for values such as 1,825,000. */
const WIDE_MARGINS = { left: 68, right: 50 };

/** Marks the stretch that the close-up shows. */
function Lens({ run, frame }: { run: PollingRun; frame: Frame }) {
  const [left, right] = closeUpSpan(run, useFocus(run)).map(frame.x.copy().clamp(true));
  return <path data-export="omit" className="brush" d={`M${left} ${frame.top}H${right}v${frame.height}H${left}z`} />;
}

export function Tracking(props: PollingProps) {
  const { scenario, result } = props;
  const time = timeAxis(scenario);
  const [from, to] = useWindow(time);
  const stale = useMemo(
    () => ({ ...violations(result, pollAt(result, from), pollAt(result, to), (to - from) / FINEST_GAPS), strip: true }),
    [result, from, to],
  );
  const values = useMemo(() => axisOver([result.trace]), [result]);
  const wide = scenario.trace.kind === 'recorded' && { margins: WIDE_MARGINS };
  return (
    <>
      <div className="polling-duo">
        <CloseUp scenario={scenario} result={result} />
        <FrontierChart {...props} height={10} />
      </div>
      <TimeChart
        title="Whole trace"
        description="Choose a moment here to see it in the close-up."
        time={time}
        y={{ ...values, format: (value) => formatNumber(value, 6) }}
        lines={[{ y: result.trace, color: INK, label: 'source' }]}
        shades={[stale]}
        overlay={(frame) => <Lens run={props} frame={frame} />}
        height={5}
        {...wide}
      />
      <TtrChart {...props} xLabel={`time (${time.unit})`} height={6.5} {...wide} />
      <Transport time={time} speed={SAMPLES_PLAYED_PER_SECOND} />
    </>
  );
}
