import { greatest, max } from 'd3-array';
import { formatNumber } from '../../../../ui/format.ts';
import type { Pole, PoleMap } from '../../result.ts';
import type { TuningScenario } from '../../scenario.ts';

/** A repeated pole is found to only about half the digits of a lone one. */
const ROUNDING = 1e-6;

const size = ({ re, im }: Pole): number => Math.hypot(re, im);

/** Three figures would put a slow, stable pole at 1. */
const figure = (value: number): string => formatNumber(value, Math.abs(Math.abs(value) - 1) < 0.005 ? 7 : 3);

function realLoopText(poles: Pole[]): string {
  const slowest = greatest(poles, size);
  if (!slowest) return 'Rescaling is not linear, so only the design model has poles to draw.';
  const radius = size(slowest);
  if (radius < 1e-4) return 'Every pole of the real loop is at 0: an error is gone once the loop has had time to act.';
  const complex = Math.abs(slowest.im) > ROUNDING;
  const where = complex ? `${figure(slowest.re)} ± ${figure(Math.abs(slowest.im))}i` : figure(slowest.re);
  const swing = slowest.re < 0 || complex ? ', swinging from side to side' : '';
  if (Math.abs(radius - 1) < ROUNDING)
    return `The real loop has a pole at ${where}, on the circle. Some of an error never dies away${swing}.`;
  if (radius > 1)
    return `The real loop has a pole at ${where}, outside the circle. Each step multiplies an error by ${figure(radius)}${swing}, until clipping stops it.`;
  return `The real loop’s slowest pole is at ${where}. Each step multiplies the slowest part of an error by ${figure(radius)}${swing}.`;
}

/** What a pole map says, as paragraphs. */
export function readPoles({ controllability, design, real }: PoleMap, { controller, plant }: TuningScenario): string[] {
  const lines = [realLoopText(real)];
  if (controller.kind === 'lqr' && !controller.exactModel)
    lines.push(
      `The design poles lie within ${figure(max(design, size) ?? 0)} of the centre. They belong to Eq. 12, which leaves out the last machine, so they stay stable even when the real loop does not.`,
    );
  if (plant.delay > 0 && design.length > 0 && real.length > 0)
    lines.push('The design knows nothing of the delay, which adds poles to the real loop and moves the others.');
  if (controllability) {
    const { rank, states, stuck } = controllability;
    const meaning =
      stuck.length > 0
        ? 'The errors always sum to zero, so no input can move their sum: one pole is stuck at 1 for any gain'
        : 'Every state can be steered';
    lines.push(`The controllability matrix has rank ${rank} of ${states}. ${meaning} (Prop. 7.1).`);
  }
  return lines;
}
