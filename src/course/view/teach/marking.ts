import { useEffect, useRef, useState } from 'react';
import { useView } from '../../../workbench/store.ts';
import { POOL_SIZE } from '../../../worker/pool.ts';
import type { Assignment } from '../../assignment.ts';
import { createMarker, type Mark } from '../../marking.ts';
import type { Submission } from '../../submissions.ts';
import { poolChecker } from '../checking.ts';

/** Repeated settings need no worker, so the loop must stop of its own accord to let the page draw. */
const SLICE_MS = 15;

interface Marking {
  /** The share marked so far; undefined when nothing is under way. */
  done?: number;
  marks?: Mark[];
}

export function useMarking(assignment: Assignment) {
  const { spec } = useView();
  const [state, setState] = useState<Marking>({});
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  function cancel(): void {
    running.current?.abort();
    setState({});
  }

  async function start(submissions: Submission[]): Promise<void> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const mark = createMarker(spec, assignment, poolChecker(spec, signal));
    const marks: Mark[] = [];
    const queue = submissions.entries();
    let finished = 0;
    let rested = performance.now();
    setState({ done: 0 });

    async function lane(): Promise<void> {
      for (const [i, submission] of queue) {
        marks[i] = await mark(submission);
        finished++;
        if (signal.aborted) return;
        if (performance.now() - rested < SLICE_MS) continue;
        setState({ done: finished / submissions.length });
        await new Promise((resume) => setTimeout(resume));
        rested = performance.now();
      }
    }
    // One answer for each worker, so that none spends its time limit in a queue.
    await Promise.all(Array.from({ length: POOL_SIZE }, lane));
    if (!signal.aborted) setState({ marks });
  }

  return { ...state, start, cancel };
}
