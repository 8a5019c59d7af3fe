import { max, range } from 'd3-array';
import { useState } from 'react';
import { type Line, spansWhere } from '../../../ui/chart/marks.ts';
import { INK, MAX_LINES, MUTED, seriesColor } from '../../../ui/chart/palette.ts';
import { TimeChart } from '../../../ui/chart/TimeChart.tsx';
import { Transport } from '../../../ui/chart/Transport.tsx';
import { type TimeAxis, useMoment } from '../../../ui/chart/timeline.ts';
import { Toggle } from '../../../ui/controls/Toggle.tsx';
import { formatNumber, formatPercent } from '../../../ui/format.ts';
import { MachineChart, machineLines, pinnedLines } from '../../../workbench/machines/MachineChart.tsx';
import type { QueryResult } from '../result.ts';
import { Activity } from './Activity.tsx';
import { dx, leadingJoin, type QueryProps, timeAxis } from './time.ts';
import { CONTENDER_COLORS } from './words.ts';

const SPARSE_POINTS = 80;

/** A line's changes and a few points between them. A chart draws a sparse line more boldly than a dense one. */
function sparse(line: Line): Line {
  const { y } = line;
  const stride = Math.ceil(y.length / SPARSE_POINTS);
  const steps = range(y.length).filter(
    (step) => step % stride === 0 || step === y.length - 1 || (line.step && y[step] !== y[step - 1]),
  );
  return { ...line, x: steps.map((step) => step * dx), y: steps.map((step) => y[step]) };
}

function Allocation({ result, pins, time }: Omit<QueryProps, 'scenario'> & { time: TimeAxis }) {
  const { joins, series, steps } = result;
  const [chosen, setChosen] = useState(Number.POSITIVE_INFINITY);
  const index = Math.min(chosen, joins.length - 1);
  const { allocation, proposal = [] } = joins[index];
  const proposed = proposal.map((y, machine): Line => ({ y, dx, color: seriesColor(machine), faint: true }));
  const pinned = pins.flatMap(({ result: { joins }, dash }) => {
    const rows = joins[index]?.allocation ?? [];
    return rows.length <= MAX_LINES ? pinnedLines(rows, dash, true, dx) : [];
  });
  const halted = spansWhere(steps, (step) => series.moving.some((machine) => machine[step] > 0), dx);
  const options = joins.map((_, value) => ({ value, label: `Join ${value + 1}` }));
  return (
    <MachineChart
      title="Allocation"
      description="Each machine’s share of the hash buckets."
      height={5.75}
      grow={2.6}
      time={time}
      y={{ min: 0, max: allocation.length <= 4 ? 1 : undefined }}
      rows={allocation}
      lines={allocation.length <= MAX_LINES ? [...proposed, ...pinned, ...machineLines(allocation).map(sparse)] : []}
      legend={proposed.length > 0 ? [{ label: 'proposed', color: MUTED, opacity: 0.5, dash: [] }] : []}
      shades={[{ label: 'halted', color: INK, spans: halted }]}
      aside={joins.length > 1 && <Toggle label="Join shown" options={options} value={index} onChange={setChosen} />}
    />
  );
}

/** What the query is doing at the chosen moment. */
function Doing({ result, time }: { result: QueryResult; time: TimeAxis }) {
  const step = Math.min(result.steps - 1, Math.round(useMoment(time) / dx));
  const phase = result.phases.findLastIndex((one) => one.step <= step);
  const join = leadingJoin(result, step);
  const halted = result.series.working.every((machine) => machine[step] === 0);
  const role = phase === 0 ? 'builds' : phase > join ? 'probes' : `probes join ${join} and builds`;
  const table = result.joins.length > 1 ? `join ${join + 1}` : 'the hash table';
  return (
    <p className="note query-doing">
      {halted ? 'Halted while state moves. ' : ''}
      {result.phases[phase].table} {role} {table}, which holds{' '}
      {formatNumber(Math.round(result.joins[join].stored[step]))} tuples.
    </p>
  );
}

export function Watch({ scenario, result, pins }: QueryProps) {
  const steps = max([result, ...pins.map((pin) => pin.result)], (run) => run.steps) ?? 1;
  const time = timeAxis(steps);
  const progress: Line[] = pins.map(({ result, dash }) => ({ y: result.series.progress, dash }));
  if (scenario.controller.kind !== 'none')
    progress.push({
      y: result.baselineProgress.subarray(0, steps),
      color: CONTENDER_COLORS.none,
    });
  return (
    <>
      <MachineChart
        title="Contention"
        description="Jobs on each machine, counting the query as one."
        height={3.5}
        time={time}
        y={{ min: 0 }}
        rows={result.series.load}
      />
      <Allocation result={result} pins={pins} time={time} />
      <Activity result={result} time={time} />
      <TimeChart
        title="Progress"
        description="The share of the query’s work that is done."
        height={4.75}
        grow={1.4}
        time={time}
        xLabel="time (s)"
        y={{ min: 0, max: 1, format: formatPercent }}
        legend={
          scenario.controller.kind === 'none'
            ? []
            : [{ label: 'no adaptation', color: CONTENDER_COLORS.none, dash: [] }]
        }
        lines={[...progress, { y: result.series.progress, label: 'now' }].map(sparse)}
        rules={result.phases.slice(1).map(({ table, step }) => ({ x: step * dx, label: table }))}
      />
      <Doing result={result} time={time} />
      <Transport time={time} />
    </>
  );
}
