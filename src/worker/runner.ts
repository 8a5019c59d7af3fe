import { type Remote, transfer, wrap } from 'comlink';
import { withTypedLists } from './long-lists.ts';
import { PATIENCE_MS } from './newest.ts';
import type { Order, Outcome, Slice, WorkerApi } from './protocol.ts';
import LabWorker from './worker.ts?worker';

/** A worker that is killed says nothing, so this much silence counts as a crash. */
const SILENCE_MS = 2500;
/** How long a cancelled job may take to reach its next pause. */
const CANCEL_MS = 500;

export interface Watcher {
  signal: AbortSignal;
  onProgress?(done: number, partial: unknown): void;
}

/** One worker, running one order at a time. It is started on first use and again after a crash. */
export class Runner {
  #connection?: { worker: Worker; api: Remote<WorkerApi> };

  /** Resolves to one outcome for each input, or to fewer if cancelled. */
  async run(order: Order, watcher: Watcher): Promise<Outcome[]> {
    // The second try has no deadline, in case the silence was honest work.
    for (const silence of [SILENCE_MS, undefined]) {
      if (watcher.signal.aborted) return [];
      try {
        return await this.#drive(order, watcher, silence);
      } catch {
        this.#connection?.worker.terminate();
        this.#connection = undefined;
      }
    }
    if (watcher.signal.aborted) return [];
    const reason =
      'The simulation could not run: its code failed to load, or it crashed twice. Edit or reload to retry.';
    return order.inputs.map(() => ({ fault: { path: '', reason } }));
  }

  connect(): { worker: Worker; api: Remote<WorkerApi> } {
    if (!this.#connection) {
      const worker = new LabWorker();
      const connection = { worker, api: wrap<WorkerApi>(worker) };
      worker.addEventListener('error', () => {
        worker.terminate();
        if (this.#connection === connection) this.#connection = undefined;
      });
      this.#connection = connection;
    }
    return this.#connection;
  }

  async #drive(order: Order, { signal, onProgress }: Watcher, silence?: number): Promise<Outcome[]> {
    const { worker, api } = this.connect();
    const guard = (call: Promise<Slice>) => guardCall(call, worker, signal, silence);
    let partialDue = performance.now() + PATIENCE_MS;
    const { outcomes } = await guard(api.begin(transfer(...withTypedLists(order))));
    while (outcomes.length < order.inputs.length && !signal.aborted) {
      const asked = performance.now();
      const report = onProgress !== undefined && asked >= partialDue;
      const slice = await guard(api.resume(report));
      outcomes.push(...slice.outcomes);
      if (report && outcomes.length < order.inputs.length && !signal.aborted) {
        onProgress(slice.done, slice.partial);
        // Large partial results come less often, so that most of the time goes to the job.
        partialDue = performance.now() + 4 * (performance.now() - asked);
      }
    }
    return outcomes;
  }
}

/** Comlink's calls never settle once their worker has died. This one fails instead. */
function guardCall<T>(call: Promise<T>, worker: Worker, signal: AbortSignal, silence?: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const timers = silence ? [setTimeout(reject, silence)] : [];
    const onAbort = () => timers.push(setTimeout(reject, CANCEL_MS));
    worker.addEventListener('error', reject);
    signal.addEventListener('abort', onAbort);
    call.then(resolve, reject).finally(() => {
      for (const timer of timers) clearTimeout(timer);
      worker.removeEventListener('error', reject);
      signal.removeEventListener('abort', onAbort);
    });
  });
}
