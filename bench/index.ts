import { cpus } from 'node:os';
import { formatRows, meetsTarget, type Row } from './report.ts';

/** Each is a file in this folder that exports `run`. */
const SUITES = [
  'tuning',
  'query',
  'splitter',
  'polling',
  'federation',
  'diffusion',
  'limits',
  'io',
  'course',
  'command',
  'page',
  'edits',
];

async function runSuite(name: string): Promise<boolean> {
  console.log(`\n${name}`);
  try {
    if (!SUITES.includes(name)) throw new Error(`There is no such suite. Choose from ${SUITES.join(', ')}.`);
    const suite: { run(): Promise<Row[]> } = await import(`./${name}.ts`);
    const rows = await suite.run();
    console.log(formatRows(rows));
    return rows.every(meetsTarget);
  } catch (error) {
    console.error((error as Error).message);
    return false;
  }
}

const chosen = process.argv.slice(2);
console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of chosen.length > 0 ? chosen : SUITES) {
  if (!(await runSuite(name))) process.exitCode = 1;
}
