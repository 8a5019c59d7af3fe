import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { max, transpose } from 'd3-array';
import { finish } from '../core/job.ts';
import { foldStudy } from '../labs/query/experiments/fold.ts';
import { timeController } from '../labs/query/experiments/overhead.ts';
import { trialsOf } from '../labs/query/experiments/study.ts';
import {
  type Cell,
  fidelity,
  PAPER_OVERHEAD,
  PAPER_POLICIES,
  type PaperTable,
  paperTables,
  RECONSTRUCTION,
  tablesStudy,
} from '../labs/query/experiments/tables.ts';
import { csvChunks } from '../scenario/csv.ts';
import { wholeNumber } from './options.ts';
import { jsonChunks, print } from './output.ts';
import { startProgress } from './progress.ts';
import { runOnThreads } from './threads.ts';

/** The first column to the left, the others to the right. */
function aligned(rows: string[][]): string {
  const widths = transpose(rows).map((column) => max(column, (cell) => cell.length) ?? 0);
  const pad = (cell: string, at: number) => (at === 0 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]));
  return rows.map((row) => row.map(pad).join('   ')).join('\n');
}

const percent = (share?: number): string => (share === undefined ? 'unfinished' : (100 * share).toFixed(1));
const beside = (ours?: number, paper?: number): string => `${percent(ours)} ${`(${percent(paper)})`.padStart(7)}`;

function gainsText({ title, rows }: PaperTable, seeds: number): string {
  const block = (heading: string, write: (cell: Cell) => string) =>
    aligned([[heading, ...PAPER_POLICIES], ...rows.map(({ name, cells }) => [name, ...cells.map(write)])]);
  return [
    `${title}\nPercent improvement over no adaptation: ours, on ${seeds} seeds a point, and (the paper's).`,
    block('By means', ({ ours, paper }) => beside(ours?.value, paper.mean)),
    block('By medians', ({ ours, paper }) => beside(ours?.byMedian, paper.median)),
  ].join('\n\n');
}

function timeOverhead() {
  return PAPER_OVERHEAD.map(({ machines, ...paper }) => {
    const { mean, deviation } = finish(timeController(machines));
    return { machines, ours: { mean, deviation }, paper };
  });
}

function overheadText(): string {
  const microseconds = ({ mean, deviation }: { mean: number; deviation: number }) =>
    `${(1e6 * mean).toFixed(1)} ± ${(1e6 * deviation).toFixed(1)}`;
  const rows = timeOverhead().map(({ machines, ours, paper }) => [
    `${machines}`,
    microseconds(ours),
    microseconds(paper),
  ]);
  const table = aligned([['Machines', 'This computer', 'The paper'], ...rows]);
  return `Table IV: microseconds for one LQR step\nThe paper's are from MATLAB on a 2.2 GHz Core 2 Duo.\n\n${table}`;
}

function asText(tables: PaperTable[], seeds: number): string[] {
  const agreement = fidelity(tables);
  const verdict = agreement
    ? `Over the ${agreement.cells} means, the mean absolute error is ${percent(agreement.meanError)} points, and ${agreement.sameSign} have the paper's sign.`
    : 'Some runs did not finish.';
  const parts = [...tables.map((table) => gainsText(table, seeds)), `${verdict}\n${RECONSTRUCTION}`, overheadText()];
  return [`${parts.join('\n\n')}\n`];
}

/** One record for each cell of Tables II and III, as shares. */
function records(tables: PaperTable[]) {
  return tables.flatMap(({ title, rows }) =>
    rows.flatMap(({ name, cells }) =>
      cells.map(({ policy, ours, paper }) => ({
        table: title,
        row: name,
        policy,
        mean: ours?.value ?? null,
        margin: ours?.margin ?? null,
        median: ours?.byMedian ?? null,
        paperMean: paper.mean,
        paperMedian: paper.median,
      })),
    ),
  );
}

async function reproduce({
  seeds,
  threads,
  format,
}: {
  seeds: number;
  threads: number;
  format: string;
}): Promise<void> {
  const study = tablesStudy(seeds);
  const progress = startProgress('Running the experiments');
  const times = await runOnThreads(trialsOf(study), threads, progress.report).finally(progress.end);
  const tables = paperTables(foldStudy(study, times));
  if (format === 'text') return print(asText(tables, seeds));
  const cells = records(tables);
  if (format === 'json')
    return print(jsonChunks({ seeds, cells, fidelity: fidelity(tables), overhead: timeOverhead() }));
  const names = Object.keys(cells[0]) as (keyof (typeof cells)[0])[];
  return print(csvChunks(names.map((name) => ({ name, values: cells.map((cell) => cell[name]) }))));
}

export function addReproduce(program: Command): void {
  program
    .command('reproduce')
    .description("print the query paper's Tables II to IV beside ours")
    .option('-s, --seeds <number>', 'runs for each point', wholeNumber(1, 1000), 10)
    .option(
      '-t, --threads <number>',
      'the result is the same for any number',
      wholeNumber(1, 256),
      availableParallelism(),
    )
    .addOption(
      new Option('-f, --format <format>', 'CSV leaves out Table IV').choices(['text', 'json', 'csv']).default('text'),
    )
    .action(reproduce);
}
