import type { Job } from '../core/job.ts';

/** Work that ends sooner than this says nothing. */
const QUIET_MS = 1000;

export interface ProgressLine {
  /** The share finished, 0 to 1. */
  report(done: number): void;
  end(): void;
}

/** Progress on standard error: one line that changes on a terminal, a line now and then in a log. */
export function startProgress(label: string): ProgressLine {
  const { stderr } = process;
  let next = performance.now() + QUIET_MS;
  return {
    report(done) {
      if (performance.now() < next) return;
      next = performance.now() + (stderr.isTTY ? 100 : 5000);
      stderr.write(`${label} ${Math.floor(100 * done)}%${stderr.isTTY ? '\r' : '\n'}`);
    },
    end() {
      if (stderr.isTTY) stderr.clearLine(0);
    },
  };
}

/** Runs a job to its end, showing how far it is. */
export function finishWithProgress<T>(label: string, job: Job<T>): T {
  const progress = startProgress(label);
  try {
    for (;;) {
      const step = job.next();
      if (step.done) return step.value;
      progress.report(step.value.done);
    }
  } finally {
    progress.end();
  }
}
