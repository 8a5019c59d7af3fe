import { sum } from 'd3-array';
import { formatNumber } from '../../../../ui/format.ts';
import type { Hold, Inspection } from '../../result.ts';
import type { ControllerKind } from '../../scenario.ts';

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

function appliedText({ held, clipped, applied, requested }: Inspection, machine: number, kind: ControllerKind): string {
  const share = figure(applied[machine]);
  if (held) return `${share}, unchanged because ${HOLDS[held]}`;
  if (kind === 'lqr-normalized') {
    const kept = requested.map((request) => Math.max(0, request));
    return `${figure(kept[machine])} / (${plainSum(kept)}) = ${share}, with negative requests set to 0`;
  }
  return `${share}, ${clipped ? 'once the requests are made to fit between 0 and 1' : 'as requested'}`;
}

/** One machine's step as lines of arithmetic: what each line finds, and the working. */
export function workingOf(inspection: Inspection, machine: number, kind: ControllerKind): [string, string][] {
  const { load, allocation, completionTime, measured, error, requested } = inspection;
  const lines: [string, string][] = [
    ['Time y = b u', `${figure(load[machine])} × ${figure(allocation[machine])} = ${figure(completionTime[machine])}`],
  ];
  if (measured && error.length > 0) {
    const seen = measured.completionTime;
    const source = measured.predicted
      ? 'predicted from its own last request'
      : `from step ${measured.step}, with any noise`;
    if (seen[machine] !== completionTime[machine]) lines.push(['Measured y', `${figure(seen[machine])}, ${source}`]);
    lines.push(['Mean of y', `(${plainSum(seen)}) / ${seen.length} = ${figure(measured.mean)}`]);
    if (machine < error.length)
      lines.push(['Error e', `${figure(seen[machine])} − ${factor(measured.mean)} = ${figure(error[machine])}`]);
  }
  const request = kind !== 'none' && requestText(inspection, machine);
  if (request) lines.push(['Requested', `${request} = ${figure(requested[machine])}`]);
  return [...lines, ['Applied next', appliedText(inspection, machine, kind)]];
}
