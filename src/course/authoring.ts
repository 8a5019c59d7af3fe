import { valueAt } from '../core/paths.ts';
import { spaced } from '../core/text/words.ts';
import type { LabSpec, Metrics, Scenario } from '../labs/lab.ts';
import type { Goal } from './task.ts';

/** Longer lists, such as hundreds of machines, are opened or locked as a whole. */
const MAX_LISTED = 8;

export interface Control {
  path: string;
  label: string;
  parts: Omit<Control, 'parts'>[];
}

const isGroup = (value: unknown): value is object => typeof value === 'object' && value !== null;

function labelFor(name: string): string {
  return name.charAt(0).toUpperCase() + spaced(name).slice(1);
}

/** An item's own name, or else the likes of "Machine 2" for the list `machines`. */
function itemLabel(list: string, item: object, index: number): string {
  return 'name' in item ? String(item.name) : `${labelFor(list).replace(/s$/, '')} ${index + 1}`;
}

function partsOf(path: string, value: unknown): Control['parts'] {
  if (Array.isArray(value))
    return value.length <= MAX_LISTED && value.every(isGroup)
      ? value.map((item, i) => ({ path: `${path}.${i}`, label: itemLabel(path, item, i) }))
      : [];
  // A new kind brings new fields, so it can be changed only when the whole is open.
  const names = isGroup(value) ? Object.keys(value).filter((name) => name !== 'kind') : [];
  return names.map((name) => ({ path: `${path}.${name}`, label: labelFor(name) }));
}

/** What a lecturer can open, lock or hide: a scenario's fields, two levels deep. */
export function listControls(scenario: Scenario): Control[] {
  return Object.entries(scenario)
    .filter(([name]) => name !== 'version' && name !== 'lab')
    .map(([path, value]) => ({ path, label: labelFor(path), parts: partsOf(path, value) }));
}

/** A first guess at what students will tune. */
export function suggestOpen(scenario: Scenario): string[] {
  const likely = ['controller.R', 'controller'].find((path) => valueAt(scenario, path) !== undefined);
  return [likely ?? 'seed'];
}

/** A goal a little better than what `metrics` reach, so that a new task does not start solved. */
export function suggestGoal(spec: LabSpec, metric: string, metrics: Metrics = {}): Goal {
  const value = metrics[metric];
  if (typeof value === 'string' || typeof value === 'boolean') return { metric, equals: value, over: 'mean' };
  const near = (factor: number) => Number(((value ?? 10) * factor).toPrecision(2));
  return spec.metrics[metric].better === 'higher'
    ? { metric, atLeast: near(1.1), over: 'mean' }
    : { metric, atMost: near(0.9), over: 'mean' };
}
