import { levelOf } from '../../../core/weight-edits.ts';
import { formatNumber } from '../../../ui/format.ts';
import { type ControllerKind, type ControllerSettings, isLqr } from '../scenario.ts';

export const CONTROLLERS: Record<ControllerKind, { name: string; sentence: string }> = {
  lqr: { name: 'The paper’s LQR', sentence: 'Sets all shares but the last from the errors e and their sums.' },
  'lqr-normalized': { name: 'Normalized LQR', sentence: 'Sets every share, then rescales them to sum to 1.' },
  'lqr-incremental': {
    name: 'Incremental LQR',
    sentence: 'Ours. Sets the change in each share, so R is the price of moving.',
  },
  'pole-placement': {
    name: 'Pole placement',
    sentence: 'Works out the gains that give your two poles, if there is no delay.',
  },
  pi: { name: 'PI', sentence: 'Proportional and integral gains, set by hand.' },
  proportional: {
    name: 'Share by speed',
    sentence: 'Shares follow the measured speeds at every step, whatever moving costs.',
  },
  flux: { name: 'Flux', sentence: 'Shares by speed, but only for a large change, and rests after each move.' },
  none: { name: 'No control', sentence: 'Keeps the first shares throughout.' },
};

/** Such as "The paper’s LQR, R = 10". */
export function controllerTitle(controller: ControllerSettings): string {
  const { name } = CONTROLLERS[controller.kind];
  if (isLqr(controller)) return `${name}, R = ${formatNumber(levelOf(controller.R))}`;
  if (controller.kind === 'pi') return `${name}, kp = ${controller.kp}, ki = ${controller.ki}`;
  if (controller.kind === 'flux') return `${name}, least change ${controller.threshold}`;
  if (controller.kind !== 'pole-placement') return name;
  const { poles } = controller;
  return `${name} at ${poles.kind === 'real' ? `${poles.first} and ${poles.second}` : `${poles.re} ± ${poles.im}i`}`;
}
