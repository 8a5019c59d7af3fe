import { describe, expect, test } from 'vitest';
import { withValue } from '../core/paths.ts';
import { LAB_IDS } from '../labs/lab.ts';
import { tuningSpec } from '../labs/tuning/spec.ts';
import { listControls, suggestGoal } from './authoring.ts';
import { homework } from './fixtures/homework.ts';
import { describeGoal, describeResult, judgeGoal } from './goals.ts';
import { checkTask, tasks } from './index.ts';

const [fast, noisy] = homework.tasks;
const withR = (task, R) => withValue(task.start, 'controller.R', R);

describe('goals', () => {
  const judge = (goal, ...values) =>
    judgeGoal(
      { metric: 'x', over: 'mean', ...goal },
      values.map((x) => ({ x })),
    );

  test.each([
    [{ atMost: 3 }, [3], true, 3],
    [{ atMost: 3 }, [1, 4], true, 2.5],
    [{ atMost: 3, over: 'every' }, [1, 4, 2], false, 4],
    [{ atLeast: 2, atMost: 4, over: 'every' }, [3, 1, 4.5], false, 1],
    [{ atMost: 3 }, [1, null], false, null],
    [{ atLeast: 0 }, ['settles'], false, 'settles'],
    [{ equals: 'settles' }, ['settles', 'rings'], false, 'rings'],
    [{ equals: false }, [false], true, false],
  ])('%j on %j', (goal, values, met, value) => expect(judge(goal, ...values)).toEqual({ met, value }));

  test('a near miss is not shown as the bound', () => {
    const goal = { metric: 'overshoot', atMost: 0.05, over: 'mean' };
    expect(describeGoal(goal, tuningSpec.metrics)).toBe('Overshoot: at most 5%');
    expect(describeResult(goal, { met: false, value: 0.0500021 }, tuningSpec.metrics)).toBe('5.0002%');
  });

  test.each([
    ['totalTime', 25.2],
    ['timeBalanced', 0.9],
    ['settlingTime', 1],
    ['settlingTime', null],
  ])('a goal suggested from %s = %s is not met yet', (metric, value) =>
    expect(judgeGoal(suggestGoal(tuningSpec, metric, { [metric]: value }), [{ [metric]: value }]).met).toBe(false),
  );
});

describe('checkTask', () => {
  test('every lab has tasks', () => expect(Object.keys(tasks).sort()).toEqual([...LAB_IDS].sort()));

  test('takes a built-in task, also after a trip through JSON', () => {
    const task = JSON.parse(JSON.stringify(tasks.tuning[0]));
    expect(checkTask(task, task.solution)).toMatchObject({ passed: true, reasons: [] });
  });

  test('says which goal was missed, and by how much', () =>
    expect(checkTask(fast, fast.start).reasons).toEqual(['Settling time: at most 3 steps (got 14 steps)']));

  test('names a locked value that was changed', () =>
    expect(checkTask(fast, withValue(withR(fast, 10), 'machines.2.load.level', 4)).reasons).toEqual([
      'machines.2.load.level is locked at 5 but was changed to 4',
    ]));

  test("the seed is locked, unless the task's own seeds replace it", () => {
    expect(checkTask(fast, { ...withR(fast, 10), seed: 7 }).passed).toBe(false);
    expect(checkTask(noisy, { ...withR(noisy, 10), seed: 7 })).toEqual(checkTask(noisy, withR(noisy, 10)));
  });

  test.each([
    [withR(fast, -1), 'controller.R'],
    [{ ...fast.start, stepz: 1 }, 'stepz'],
    [{ lab: 'polling' }, 'lab'],
    [null, 'scenario'],
  ])('fails a scenario that cannot be run: %#', (scenario, cause) =>
    expect(checkTask(fast, scenario)).toMatchObject({ passed: false, reasons: [expect.stringContaining(cause)] }),
  );

  test('throws for a bad task', () => expect(() => checkTask({ ...fast, goals: [] }, fast.start)).toThrow('goals'));
});

test('a lecturer can lock each setting of the controller and each machine', () => {
  const paths = listControls(fast.start).flatMap(({ path, parts }) => [path, ...parts.map((part) => part.path)]);
  expect(paths).toEqual(expect.arrayContaining(['steps', 'controller', 'controller.R', 'machines.2', 'plant.noise']));
  expect(paths).not.toContain('controller.kind');
});
