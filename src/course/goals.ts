import { mean } from 'd3-array';
import type { MetricInfo, Metrics } from '../labs/lab.ts';
import type { Goal } from './task.ts';

type Value = Metrics[string];
type MetricInfos = Record<string, MetricInfo>;

export interface GoalResult {
  met: boolean;
  /** The figure that decides it: the mean, or the run that is furthest from the goal. */
  value: Value;
}

/** How far outside its bounds a value lies; negative inside them. */
function excess({ atLeast = -Infinity, atMost = Infinity, equals }: Goal, value: Value): number {
  if (equals !== undefined) return value === equals ? 0 : Infinity;
  return typeof value === 'number' && Number.isFinite(value) ? Math.max(atLeast - value, value - atMost) : Infinity;
}

/** A run without the figure, such as one that never settles, fails the goal whatever the other runs do. */
export function judgeGoal(goal: Goal, runs: Metrics[]): GoalResult {
  const values = runs.map((metrics) => metrics[goal.metric] ?? null);
  const worst = values.reduce((a, b) => (excess(goal, b) > excess(goal, a) ? b : a));
  const averaged = goal.over === 'mean' && goal.equals === undefined && excess(goal, worst) < Infinity;
  const value = averaged ? (mean(values as number[]) ?? null) : worst;
  return { met: excess(goal, value) <= 0, value };
}

function describeValue(value: Value, info: MetricInfo | undefined, digits = 3): string {
  if (value === null) return info?.absent ?? 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value;
  const rounded = (figure: number) => Number(Number.isInteger(figure) ? figure : figure.toPrecision(digits));
  if (info?.unit === 'share') return `${rounded(Math.abs(value) < 1e-6 ? 0 : 100 * value)}%`;
  return info?.unit ? `${rounded(value)} ${info.unit}` : String(rounded(value));
}

/** Such as "Settles at step: at most 3". */
export function describeGoal(goal: Goal, metrics: MetricInfos): string {
  const info = Object.hasOwn(metrics, goal.metric) ? metrics[goal.metric] : undefined;
  const show = (value: Value) => describeValue(value, info, 10);
  const { atLeast, atMost, equals } = goal;
  let target = show(equals ?? atLeast ?? null);
  if (atMost === undefined) target = atLeast === undefined ? target : `at least ${target}`;
  else if (atLeast === undefined) target = `at most ${show(atMost)}`;
  else if (atLeast !== atMost) target = `from ${target} to ${show(atMost)}`;
  return `${info?.label ?? goal.metric}: ${target}${goal.over === 'every' ? ' on every seed' : ''}`;
}

/** The deciding figure, with enough digits that a near miss does not look like the bound itself. */
export function describeResult(goal: Goal, { met, value }: GoalResult, metrics: MetricInfos): string {
  let digits = 3;
  const looksMet = () => typeof value === 'number' && excess(goal, Number(value.toPrecision(digits))) <= 0;
  while (!met && digits < 15 && looksMet()) digits++;
  return describeValue(value, metrics[goal.metric], digits);
}
