import { homework } from '../src/course/fixtures/homework.ts';
import { grade } from '../src/course/grade.ts';
import { checkTask, tasks } from '../src/course/index.ts';
import { labs } from '../src/labs/index.ts';
import type { Row } from './report.ts';
import { answers } from './sizes.ts';
import { timeOnce } from './timing.ts';

async function markingTime(students: number): Promise<number> {
  const links = answers(students);
  const start = performance.now();
  await grade(labs.tuning, homework, links);
  return performance.now() - start;
}

export async function run(): Promise<Row[]> {
  await markingTime(100);
  const usual = await markingTime(500);
  const large = await markingTime(5000);
  const slowest = Object.entries(tasks).map(([lab, list]) => ({
    name: `Checking the slowest ${lab} lesson`,
    value: Math.max(...list.map((task) => timeOnce(() => checkTask(task, task.solution)))),
    unit: 'ms',
  }));
  return [
    { name: 'Marking 500 answers, two tasks and six runs each', value: usual, unit: 'ms' },
    { name: 'Marking 5,000 answers, against 500', value: large / usual, unit: 'x', atMost: 15 },
    ...slowest,
  ];
}
