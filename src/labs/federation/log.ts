import type { Job } from '../../core/job.ts';
import type { Outcome } from './calibrator.ts';
import type { Call } from './plant.ts';
import type { FederationScenario } from './scenario.ts';
import { simulate } from './simulate.ts';

export interface LogLine {
  at: number;
  /** These three are null for a probe. */
  serviceClass: number | null;
  plan: string | null;
  table: number | null;
  server: number;
  estimate: number;
  response: number;
  outcome: Outcome;
}

export interface LogPage {
  total: number;
  /** The first `LOG_LINES` of them. */
  lines: LogLine[];
}

const LOG_LINES = 200;

function toLine({ request, table, sentAt, server, estimate, response, outcome }: Call): LogLine {
  const query = { serviceClass: request?.serviceClass ?? null, plan: request?.plan.name ?? null };
  return { at: sentAt + response, ...query, table, server, estimate, response, outcome };
}

/** The meta-wrapper's log for one cycle. A result does not keep the log, so this replays the run that far. */
export function* readLog({ scenario, cycle }: { scenario: FederationScenario; cycle: number }): Job<LogPage> {
  const from = cycle * scenario.controller.cycle;
  const to = Math.min(from + scenario.controller.cycle, scenario.duration);
  const page: LogPage = { total: 0, lines: [] };
  const replay = simulate({ ...scenario, duration: to }, (call) => {
    const at = call.sentAt + call.response;
    if (at >= from && at < to && page.total++ < LOG_LINES) page.lines.push(toLine(call));
  });
  for (const { done } of replay) yield { done };
  return page;
}
