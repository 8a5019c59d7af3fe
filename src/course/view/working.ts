import { useEffect, useLayoutEffect, useRef } from 'react';
import { isEqual } from '../../core/paths.ts';
import type { Scenario } from '../../labs/lab.ts';
import { readScenario } from '../../scenario/read.ts';
import { resetTimeline } from '../../ui/chart/timeline.ts';
import { usePointer } from '../../ui/pointer.ts';
import { adoptAddress } from '../../workbench/address.ts';
import { open, setParams, setRestriction, UNRESTRICTED, useScenario, useWorkbench } from '../../workbench/store.ts';
import { lockedChanges, openPaths } from '../locks.ts';
import { type LiveVerdict, useVerdict } from './checking.ts';
import { changeProgress, type Entry, readProgress } from './progress-store.ts';
import { attempt } from './refusal.ts';

const isOnScreen = (scenario: unknown) => isEqual(scenario, useWorkbench.getState().setup.scenario);

/** The student's last attempt, if it still fits the task, or else the start. */
function whereLeft({ task, key }: Entry): Scenario {
  const { value } = attempt(() => readScenario(useWorkbench.getState().view.spec, readProgress(key).attempt));
  return value && lockedChanges(task, value).length === 0 ? value : task.start;
}

/** Puts a task on screen as it was left. */
export function showTask(entry: Entry): void {
  resetTimeline();
  open(whereLeft(entry));
  setParams({ tab: entry.task.tab });
}

/** Holds the lab to a task's locks, checks every edit, and keeps the student's work. */
export function useWorking(entry: Entry): LiveVerdict {
  const { task, key } = entry;
  const scenario = useScenario();
  const fits = lockedChanges(task, scenario).length === 0;
  const pressed = usePointer((pointer) => pointer.pressed);
  const { verdict, current } = useVerdict(task);

  useLayoutEffect(() => {
    setRestriction({ open: openPaths(task), hidden: task.hidden });
    return () => setRestriction(UNRESTRICTED);
  }, [task]);

  // A link to a task arrives with some other scenario on screen, which must not count as the student's work.
  const arrived = useRef(false);
  useLayoutEffect(() => {
    if ((!arrived.current || !fits) && !isOnScreen(whereLeft(entry))) {
      showTask(entry);
      // In place of this history entry, or Back would return to it and be sent forward again.
      adoptAddress(true);
    }
    arrived.current = true;
  }, [entry, fits]);

  // Dragging past the right value does not solve a task: the student must stop on it.
  const passed = current && verdict?.passed === true;
  const saved = useRef<Scenario>(undefined);
  useEffect(() => {
    if (pressed || !fits || !isOnScreen(scenario)) return;
    // Only this tab's own edits are written, so a click in an idle tab does not undo work done in another.
    if (saved.current && saved.current !== scenario)
      changeProgress((progress) => progress.update(key, { attempt: scenario }));
    saved.current = scenario;
    if (passed) changeProgress((progress) => progress.update(key, { solved: scenario }));
  }, [key, scenario, pressed, fits, passed]);

  return { verdict, current };
}
