import { useRef, useState } from 'react';
import type { Pointing } from '../../../../ui/chart/Chart.tsx';
import { MAX_LINES, seriesStyle } from '../../../../ui/chart/palette.ts';
import { TimeChart } from '../../../../ui/chart/TimeChart.tsx';
import { snap, useMoment, useTimeline } from '../../../../ui/chart/timeline.ts';
import { useHeld } from '../../../../ui/pointer.ts';
import { NumberField } from '../../../../workbench/fields.tsx';
import { MachineMenu } from '../../../../workbench/machines/MachineMenu.tsx';
import { machineName } from '../../../../workbench/machines/shapes.ts';
import { edit, refuse, useWorkbench } from '../../../../workbench/store.ts';
import type { WatchedResult } from '../../result.ts';
import type { TuningScenario } from '../../scenario.ts';
import { stepAxis } from '../series.ts';
import './draw-load.css';

type Point = { step: number; load: number };

/** Turns a machine's load into a trace of what it was, with a straight stroke drawn over it. */
function stroke(machine: number, loads: Float64Array, from: Point, to: Point): boolean {
  // The result may be an edit behind, so an existing trace is read from the store.
  const { machines, steps } = useWorkbench.getState().setup.scenario as TuningScenario;
  const path = `machines.${machine}.load`;
  const load = machines[machine]?.load;
  if (!load || (load.kind !== 'trace' && loads.length < steps)) return refuse(path, 'let the run finish, then draw');
  const values = load.kind === 'trace' ? [...load.values] : Array.from(loads, (value) => Number(value.toPrecision(6)));
  while (values.length < loads.length) values.push(values[values.length - 1]);
  const span = to.step - from.step;
  for (let step = Math.min(from.step, to.step); step <= Math.max(from.step, to.step); step++)
    values[step] =
      span === 0 ? to.load : Number((from.load + ((to.load - from.load) * (step - from.step)) / span).toPrecision(3));
  return edit(path, { kind: 'trace', values });
}

function highestOf(rows: Float64Array[]): number {
  let highest = 0;
  // A plain loop, since it may pass over a million loads on every move of the pointer.
  for (const row of rows) for (let step = 0; step < row.length; step++) if (row[step] > highest) highest = row[step];
  return highest;
}

function LoadAtStep({ machine, loads, top }: { machine: number; loads: Float64Array; top: number }) {
  const step = useMoment(stepAxis(loads.length));
  return (
    <NumberField
      path={`machines.${machine}.load`}
      label={`Load of ${machineName(machine)} at step ${step}`}
      value={Number(loads[step].toPrecision(6))}
      slider={{ min: top / 60, max: top, step: top / 60 }}
      onChange={(load) => stroke(machine, loads, { step, load }, { step, load })}
    />
  );
}

export function DrawLoad({ result }: { result: WatchedResult }) {
  const rows = result.series.load;
  const [chosen, setChosen] = useState(0);
  const machine = Math.min(chosen, rows.length - 1);
  const last = useRef<Point>({ step: 0, load: 1 });
  const time = stepAxis(rows[machine].length);
  // Room above the highest load, in a multiple of 6 so that the slider's 60 stops are round numbers.
  const highest = highestOf(rows);
  const sizes = [0.6, 1.2, 3, 6, 12, 30].map((size) => size * 10 ** Math.floor(Math.log10(highest)));
  // A slider held at its end would otherwise raise that end without limit.
  const top = useHeld(sizes.find((size) => size > 1.1 * highest) as number);

  function draw({ x, y, phase }: Pointing): void {
    const point = { step: snap(Math.floor(x), time), load: Number(Math.max(y, top / 100).toPrecision(2)) };
    useTimeline.setState({ hover: phase === 'leave' ? null : point.step });
    if (phase === 'press' || phase === 'drag')
      stroke(machine, rows[machine], phase === 'press' ? point : last.current, point);
    last.current = point;
  }

  const others =
    rows.length > MAX_LINES
      ? []
      : rows.flatMap((y, index) => (index === machine ? [] : [{ y, step: true, faint: true, ...seriesStyle(index) }]));
  return (
    <>
      <TimeChart
        title="Load: draw on it"
        description="Drag to draw the chosen machine's load, or set it step by step with the field beneath."
        height={7}
        time={time}
        y={{ min: 0, max: top }}
        lines={[...others, { y: rows[machine], step: true, label: machineName(machine), ...seriesStyle(machine) }]}
        aside={<MachineMenu label="Machine to draw" count={rows.length} value={machine} onChange={setChosen} />}
        onPointer={draw}
        draggable
      />
      <div className="load-at-step">
        <LoadAtStep machine={machine} loads={rows[machine]} top={top} />
      </div>
    </>
  );
}
