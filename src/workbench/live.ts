import { create } from 'zustand';
import type { Result } from '../labs/lab.ts';
import { newestWins } from '../worker/newest.ts';
import type { Fault } from '../worker/protocol.ts';
import { Runner } from '../worker/runner.ts';
import { useWorkbench } from './store.ts';
import type { Run } from './view.ts';

interface Live {
  /** The last good result, whole or so far. */
  run: Run | null;
  /** `running` only once a run has proved slow. */
  status: 'done' | 'running' | 'cancelled';
  done: number;
  /** Why the newest scenario has no result. */
  fault: Fault | null;
}

const EMPTY: Live = { run: null, status: 'done', done: 0, fault: null };

export const useLive = create<Live>(() => EMPTY);

// A worker of its own, so that no sweep can delay the slider.
const runner = new Runner();
const runs = newestWins();

export function rerun(): void {
  const { view, setup } = useWorkbench.getState();
  const { scenario } = setup;
  runs.request(async (signal) => {
    const onProgress = (done: number, partial: unknown) => {
      if (partial) useLive.setState({ run: { scenario, result: partial as Result } });
      useLive.setState({ status: 'running', done, fault: null });
    };
    const order = { lab: view.spec.id, job: view.liveJob ?? 'run', inputs: [scenario] };
    const [outcome] = await runner.run(order, { signal, onProgress });
    if (signal.aborted) return;
    if (outcome.fault) useLive.setState({ status: 'done', fault: outcome.fault });
    else useLive.setState({ status: 'done', fault: null, run: { scenario, result: outcome.value as Result } });
  });
}

export function cancelRun(): void {
  runs.cancel();
  useLive.setState({ status: 'cancelled' });
}

/** Starts the worker and runs every scenario that the store is given from now on. */
export function startLiveRuns(): void {
  runner.connect();
  useWorkbench.subscribe((now, before) => {
    if (now.view !== before.view) {
      runs.cancel();
      useLive.setState(EMPTY);
    }
    if (now.setup?.scenario !== before.setup?.scenario) rerun();
  });
}

/** What is wrong now: an edit that was refused, or else a scenario that cannot be run. */
export function useFault(): Fault | null {
  const refusal = useWorkbench((state) => state.refusal);
  const fault = useLive((live) => live.fault);
  return refusal ?? fault;
}
