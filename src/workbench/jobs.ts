import { useEffect, useState } from 'react';
import { isEqual } from '../core/paths.ts';
import type { Metrics, Scenario } from '../labs/lab.ts';
import { newestWins, PATIENCE_MS } from '../worker/newest.ts';
import { runOnPool, spread } from '../worker/pool.ts';
import type { Fault, Outcome } from '../worker/protocol.ts';
import { useView } from './store.ts';

const REFRESH_MS = 120;

/** Keeps one identity for as long as a value stays equal, so that callers need not memoise. */
export function useStable<T>(value: T): T {
  const [stable, setStable] = useState(value);
  if (isEqual(stable, value)) return stable;
  setStable(value);
  return value;
}

export interface JobState<I, T> {
  /** The input that `value` belongs to. The last value stays until a newer one arrives. */
  input?: I;
  value?: T;
  fault?: Fault;
  /** 0 to 1; below 1, `value` is partial. */
  done: number;
}

/** Runs one of the lab's jobs on the pool whenever `input` changes. `null` runs nothing. */
export function useJob<T, I = unknown>(job: string, input: I | null): JobState<I, T> {
  const lab = useView().spec.id;
  const wanted = useStable(input);
  const [runs] = useState(newestWins);
  const [state, setState] = useState<JobState<I, T>>({ done: 0 });
  useEffect(() => runs.cancel, [runs]);
  useEffect(() => {
    if (wanted === null) return runs.cancel();
    runs.request(async (signal) => {
      const onProgress = (done: number, value: unknown) =>
        setState((old) => (value ? { input: wanted, value: value as T, done } : { ...old, done }));
      const [outcome] = await runOnPool({ lab, job, inputs: [wanted] }, { signal, onProgress });
      if (!signal.aborted) setState({ input: wanted, ...(outcome as Outcome<T>), done: 1 });
    });
  }, [runs, lab, job, wanted]);
  return state;
}

interface Gathered<I, T> {
  /** The inputs that `values` belong to. The last values stay until newer ones arrive. */
  inputs: I[];
  /** By position, whichever worker ran them. Undefined until finished, and where refused. */
  values: (T | undefined)[];
  faults: (Fault | undefined)[];
  /** The share finished, 0 to 1. */
  done: number;
}

export interface JobsState<I, T> extends Gathered<I, T> {
  running: boolean;
  cancelled: boolean;
  cancel(): void;
  restart(): void;
}

const NOTHING = { inputs: [], values: [], faults: [], done: 0 };

/** Runs a job on every input, spread over the pool, filling in as it goes. `null` runs nothing. */
export function useJobs<T, I = unknown>(job: string, inputs: I[] | null): JobsState<I, T> {
  const lab = useView().spec.id;
  const wanted = useStable(inputs);
  const [runs] = useState(newestWins);
  const [gathered, setGathered] = useState<Gathered<I, T>>(NOTHING);
  const [cancelled, setCancelled] = useState<I[] | null>(null);
  const active = wanted !== null && wanted !== cancelled;
  useEffect(() => runs.cancel, [runs]);
  useEffect(() => {
    if (!active) return runs.cancel();
    runs.request(async (signal) => {
      const outcomes: (Outcome | undefined)[] = new Array(wanted.length).fill(undefined);
      let finished = 0;
      const snapshot = (): Gathered<I, T> => ({
        inputs: wanted,
        values: outcomes.map((outcome) => outcome?.value as T | undefined),
        faults: outcomes.map((outcome) => outcome?.fault),
        done: wanted.length > 0 ? finished / wanted.length : 1,
      });
      const started = performance.now();
      let shown = -Infinity;
      await spread({ lab, job, inputs: wanted }, signal, (first, batch) => {
        batch.forEach((outcome, offset) => {
          outcomes[first + offset] = outcome;
        });
        finished += batch.length;
        const now = performance.now();
        if (now - shown < REFRESH_MS) return;
        shown = now;
        const sofar = snapshot();
        // A quick sweep replaces the last one whole, so that it follows a slider without flickering.
        setGathered((old) => (old.done === 1 && now - started < PATIENCE_MS ? old : sofar));
      });
      if (!signal.aborted) setGathered(snapshot());
    });
  }, [runs, lab, job, wanted, active]);
  return {
    ...(wanted === null ? NOTHING : gathered),
    running: active && (gathered.done < 1 || gathered.inputs !== wanted),
    cancelled: wanted !== null && !active,
    cancel: () => setCancelled(wanted),
    restart: () => setCancelled(null),
  };
}

/** The metrics of each scenario. */
export function useSweep<S extends Scenario>(scenarios: S[] | null): JobsState<S, Metrics> {
  return useJobs<Metrics, S>('measure', scenarios);
}
