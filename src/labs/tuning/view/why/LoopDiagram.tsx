import type { ReactNode } from 'react';
import { useAppearance } from '../../../../ui/appearance.ts';
import { Picture, type Size } from '../../../../ui/chart/Picture.tsx';
import { MUTED, seriesColor } from '../../../../ui/chart/palette.ts';
import { machineName } from '../../../../workbench/machines/shapes.ts';
import type { StepProps } from './Arithmetic.tsx';
import { figure } from './working.ts';

interface Block {
  title: string;
  /** What leaves it. */
  output: string;
}

function decisionOf({ inspection: { measured, gain }, machine, scenario }: StepProps): string {
  if (scenario.controller.kind === 'none') return 'Keep shares';
  if (!measured) return 'Await data';
  if (!gain) return 'Share by speed';
  return machine < gain.length ? 'Apply −K' : 'Take the rest';
}

/** Fig. 2's loop, clockwise from the machines: three blocks across the top and three back along the bottom. */
function blocksOf(step: StepProps): Block[] {
  const { inspection, machine, scenario } = step;
  const { load, completionTime, error, accumulatedError, requested, applied, held } = inspection;
  const reading = (symbol: string, values: number[]) =>
    machine < values.length ? `${symbol} = ${figure(values[machine])}` : 'not used';
  const fitting = scenario.controller.kind === 'lqr-normalized' ? 'Rescale' : 'Fit to 0…1';
  return [
    { title: `Run at load ${figure(load[machine])}`, output: reading('y', completionTime) },
    { title: 'Less the mean', output: reading('e', error) },
    { title: 'Sum past errors', output: reading('sum', accumulatedError) },
    { title: decisionOf(step), output: reading('v', requested) },
    { title: held ? 'Hold' : fitting, output: reading('u', applied) },
    { title: 'Wait one step', output: `last u = ${figure(inspection.allocation[machine])}` },
  ];
}

export function LoopDiagram({ aside, ...step }: StepProps & { aside: ReactNode }) {
  const { scale } = useAppearance();
  const blocks = blocksOf(step);
  const color = seriesColor(step.machine);

  function draw({ width, height }: Size) {
    const [boxWidth, boxHeight] = [Math.min(150 * scale, width * 0.28), 38 * scale];
    const centres = blocks.map((_, index) => {
      const column = index < 3 ? index : 5 - index;
      return {
        x: 1 + boxWidth / 2 + (column * (width - 2 - boxWidth)) / 2,
        y: index < 3 ? 2 + boxHeight / 2 : height - 2 - boxHeight / 2,
      };
    });
    const arrow = (x0: number, y0: number, x1: number, y1: number) => {
      const length = Math.hypot(x1 - x0, y1 - y0);
      const [dx, dy] = [(6 * (x1 - x0)) / length, (6 * (y1 - y0)) / length];
      return `M${x0} ${y0}L${x1} ${y1}m${-dx - 0.6 * dy} ${-dy + 0.6 * dx}L${x1} ${y1}l${-dx + 0.6 * dy} ${-dy - 0.6 * dx}`;
    };
    const ring = centres.map((from, index) => {
      const to = centres[(index + 1) % centres.length];
      const [dx, dy] = [(Math.sign(to.x - from.x) * boxWidth) / 2, (Math.sign(to.y - from.y) * boxHeight) / 2];
      return arrow(from.x + dx, from.y + dy, to.x - dx, to.y - dy);
    });
    // The error also goes straight to the gain.
    const direct = arrow(
      centres[1].x + boxWidth / 2,
      centres[1].y + boxHeight / 3,
      centres[3].x - boxWidth / 2,
      centres[3].y - boxHeight / 3,
    );
    const svg = (
      <>
        <path d={[...ring, direct].join('')} fill="none" stroke={MUTED} strokeWidth={1.25} />
        {blocks.map(({ title, output }, index) => (
          <g key={title} transform={`translate(${centres[index].x} ${centres[index].y})`} textAnchor="middle">
            <rect
              x={-boxWidth / 2}
              y={-boxHeight / 2}
              width={boxWidth}
              height={boxHeight}
              rx={6}
              fill="var(--panel)"
              stroke="var(--edge)"
            />
            <text dy="-0.3em" fill={MUTED}>
              {title}
            </text>
            <text dy="1.05em" className="label" fill={color}>
              {output}
            </text>
          </g>
        ))}
      </>
    );
    return { svg };
  }

  const title = `The loop of Fig. 2, for ${machineName(step.machine)} at step ${step.inspection.step}`;
  return (
    <Picture
      title={title}
      description="The working is written out beneath."
      aside={aside}
      height={6.5}
      grow={0}
      draw={draw}
    />
  );
}
