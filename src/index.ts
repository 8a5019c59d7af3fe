export { FieldError } from './core/field-error.ts';
export { dlqr } from './core/riccati/dlqr.ts';
export { RiccatiError } from './core/riccati/error.ts';
export { checkTask, tasks } from './course/index.ts';
export type { Task } from './course/task.ts';
export type { Verdict } from './course/verdict.ts';
export {
  checkScenario,
  fromLink,
  presets,
  type ResultOf,
  runScenario,
  type ScenarioOf,
  scriptFor,
  toLink,
} from './labs/index.ts';
export type { LabId, Metrics, Result, Scenario } from './labs/lab.ts';
export { readTable, readTraces, type Traces } from './scenario/traces/read.ts';
export { type ReadOptions, TableError, type TraceTable } from './scenario/traces/table.ts';
