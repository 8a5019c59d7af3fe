import { expose, transfer } from 'comlink';
import { FieldError } from '../core/field-error.ts';
import type { Job, Progress } from '../core/job.ts';
import { loadLab } from '../labs/load.ts';
import { watch } from '../labs/tuning/simulate.ts';
import { withPlainLists } from './long-lists.ts';
import { portable } from './portable.ts';
import type { Order, Outcome, Slice, WorkerApi } from './protocol.ts';

const SLICE_MS = 25;

type Start = (input: never) => Job<unknown>;

async function findJob({ lab: id, job }: Order): Promise<Start> {
  // The first screen needs only this, and so loads no schema a second time.
  if (id === 'tuning' && job === 'watch') return watch;
  const lab = await loadLab[id]();
  const start = lab.jobs?.[job] ?? (await import('./shared-jobs.ts')).sharedJobs(lab)[job];
  if (!start) throw new Error(`The ${id} lab has no job named ${job}.`);
  return start;
}

/** Yields each input's progress and then its outcome. One refusal does not stop the rest. */
function* runAll(start: Start, inputs: unknown[]): Generator<Progress<unknown> | Outcome, void> {
  for (const input of inputs) {
    try {
      yield { value: yield* start(input as never) };
    } catch (error) {
      const { path, reason } = error instanceof FieldError ? error : { path: '', reason: (error as Error).message };
      yield { fault: { path, reason } };
    }
  }
}

let work: ReturnType<typeof runAll>;

function resume(wantPartial: boolean): Slice {
  const deadline = performance.now() + SLICE_MS;
  const outcomes: Outcome[] = [];
  let progress: Progress<unknown> | undefined;
  do {
    const step = work.next();
    if (step.done) break;
    progress = 'done' in step.value ? step.value : undefined;
    if (!progress) outcomes.push(step.value as Outcome);
  } while (performance.now() < deadline);
  const slice = { outcomes, done: progress?.done ?? 0, partial: wantPartial ? progress?.partial?.() : undefined };
  return transfer(...portable(slice));
}

expose({
  async begin(order) {
    work = runAll(await findJob(order), withPlainLists(order.inputs));
    return resume(false);
  },
  resume,
} satisfies WorkerApi);
