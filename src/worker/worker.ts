import { expose, transfer } from 'comlink';
import { FieldError } from '../core/field-error.ts';
import type { Job, Progress } from '../core/job.ts';
import { parse } from '../core/schema.ts';
import { type Lab, measure } from '../labs/lab.ts';
import { loadLab } from '../labs/load.ts';
import type { Setup } from '../scenario/link.ts';
import { portable } from './portable.ts';
import type { Order, Outcome, Slice, WorkerApi } from './protocol.ts';

const SLICE_MS = 25;

type Start = (input: never) => Job<unknown>;

async function findJob({ lab: id, job }: Order): Promise<Start> {
  if (job === 'link') {
    const { writeLink } = await import('../scenario/link.ts');
    return function* ([setup, params]: [Setup, Record<string, string>]) {
      yield { done: 0 };
      return writeLink(setup, params);
    };
  }
  const lab: Lab = await loadLab[id]();
  // Sweeps build their scenarios by hand, so they are checked here.
  if (job === 'run') return (input) => lab.run(parse(lab.schema, input));
  if (job === 'measure') return (input) => measure(lab, parse(lab.schema, input));
  if (!lab.jobs?.[job]) throw new Error(`The ${id} lab has no job named ${job}.`);
  return lab.jobs[job];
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
  const buffers: ArrayBuffer[] = [];
  return transfer(portable(slice, buffers) as Slice, buffers);
}

expose({
  async begin(order) {
    work = runAll(await findJob(order), order.inputs);
    return resume(false);
  },
  resume,
} satisfies WorkerApi);
