import { maxIndex, sum } from 'd3-array';
import { formatNumber } from '../../../../ui/format.ts';
import type { Hold, Inspection } from '../../result.ts';
import type { ControllerSettings, TuningScenario } from '../../scenario.ts';

/** Rounding noise would read as a tiny error. */
export const figure = (value: number): string => formatNumber(Math.abs(value) < 1e-12 ? 0 : value, 4);

const factor = (value: number): string => (figure(value).startsWith('−') ? `(${figure(value)})` : figure(value));

/** A long sum shows its first terms, and the rest as one. */
function sumText(terms: { text: string; value: number }[]): string {
  const MAX_TERMS = 6;
  if (terms.length <= MAX_TERMS) return terms.map((term) => term.text).join(' + ');
  const rest = terms.slice(MAX_TERMS - 1);
  return `${sumText(terms.slice(0, MAX_TERMS - 1))} + ${factor(sum(rest, (term) => term.value))} from ${rest.length} more`;
}

const plainSum = (values: number[]): string => sumText(values.map((value) => ({ text: factor(value), value })));

const HOLDS: Record<Hold, string> = {
  'no-measurement': 'no measurement has arrived yet',
  settling: 'the settling period is not over',
  'dead-band': 'the change is too small to be worth a move',
  'paying-off': 'the last move is still being paid for',
  'no-positive-request': 'no request is above 0',
  'no-control': 'there is no controller',
};

function requestText(
  { gain, base, error, accumulatedError, requested, measured }: Inspection,
  machine: number,
): string | undefined {
  if (!measured) return undefined;
  if (!gain) return `(1 / ${figure(measured.load[machine])}) / (${plainSum(measured.load.map((load) => 1 / load))})`;
  if (machine >= gain.length) return `1 − (${plainSum(requested.slice(0, -1))})`;
  const state = [...error, ...accumulatedError];
  const terms = gain[machine].map((entry, column) => ({
    text: `${factor(entry)} × ${factor(state[column])}`,
    value: entry * state[column],
  }));
  return `${base[machine] === 0 ? '−' : `${figure(base[machine])} − `}(${sumText(terms)})`;
}

/** How a request that does not fit is made to. */
function fittingText({ requested, applied }: Inspection, machine: number, controller: ControllerSettings): string {
  const request = figure(requested[machine]);
  if (controller.kind === 'lqr-incremental' || (controller.kind === 'lqr' && controller.projection)) {
    const largest = maxIndex(applied);
    const excess = factor(requested[largest] - applied[largest]);
    return `max(0, ${request} − ${excess}) = ${figure(applied[machine])}; taking ${excess} from each makes the sum 1`;
  }
  const working =
    machine < applied.length - 1 ? `min(1, max(0, ${request}))` : `max(0, 1 − (${plainSum(applied.slice(0, -1))}))`;
  return `${working} = ${figure(applied[machine])}`;
}

function appliedText(inspection: Inspection, machine: number, controller: ControllerSettings): string {
  const { held, clipped, applied, requested } = inspection;
  const share = figure(applied[machine]);
  if (held) return `${share}, unchanged because ${HOLDS[held]}`;
  if (controller.kind === 'lqr-normalized') {
    const kept = requested.map((request) => Math.max(0, request));
    return `${figure(kept[machine])} / (${plainSum(kept)}) = ${share}${clipped ? ', with negative requests set to 0' : ''}`;
  }
  return clipped ? fittingText(inspection, machine, controller) : `${share}, as requested`;
}

function nextSumText(inspection: Inspection, machine: number, controller: ControllerSettings): string {
  const { accumulatedError, error, clipped, measured } = inspection;
  const [total, added] = [accumulatedError[machine], error[machine]];
  const remedies = controller.kind === 'lqr' ? controller : undefined;
  if (remedies?.antiWindup && clipped) return 'reset by anti-windup, to ask for just the shares that fit';
  const start =
    remedies?.smoothStart && measured?.step === 0 ? ', having started where it asks for the first shares' : '';
  return `${figure(total)} + ${factor(added)} = ${figure(total + added)}${start}`;
}

/** One machine's step as lines of arithmetic: what each line finds, and the working. */
export function workingOf(inspection: Inspection, machine: number, scenario: TuningScenario): [string, string][] {
  const { step, load, allocation, completionTime, measured, error, accumulatedError, requested } = inspection;
  const { controller, plant } = scenario;
  const time = `${figure(load[machine])} × ${figure(allocation[machine])} = ${figure(completionTime[machine])}`;
  const lines: [string, string][] = [['Time y = b u', plant.disturbance > 0 ? `${time}, with u disturbed` : time]];
  if (measured && error.length > 0) {
    const seen = measured.completionTime;
    const source = [
      `from step ${measured.step}`,
      measured.predicted && 'as if the move held back had been made',
      plant.noise > 0 && 'with noise',
    ].filter(Boolean);
    if (measured.step < step || source.length > 1)
      lines.push(['Measured y', [figure(seen[machine]), ...source].join(', ')]);
    lines.push(['Mean of y', `(${plainSum(seen)}) / ${seen.length} = ${figure(measured.mean)}`]);
    if (machine < error.length)
      lines.push(['Error e', `${figure(seen[machine])} − ${factor(measured.mean)} = ${figure(error[machine])}`]);
  }
  const request = controller.kind !== 'none' && requestText(inspection, machine);
  if (request && measured && error.length === 0 && measured.step < step)
    lines.push(['Measured b', `${figure(measured.load[machine])}, from step ${measured.step}`]);
  if (request) lines.push(['Requested', `${request} = ${figure(requested[machine])}`]);
  lines.push(['Applied next', appliedText(inspection, machine, controller)]);
  if (machine < accumulatedError.length) lines.push(['Next sum of e', nextSumText(inspection, machine, controller)]);
  return lines;
}
