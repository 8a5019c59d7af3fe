import { type Command, Option } from 'commander';
import { csvChunks } from '../scenario/csv.ts';
import { readTable } from '../scenario/traces/read.ts';
import { MAX_TABLE_BYTES, MAX_TABLE_COLUMNS, type ReadOptions, TableError } from '../scenario/traces/table.ts';
import { readText } from './input.ts';
import { wholeNumber } from './options.ts';
import { jsonChunks, print } from './output.ts';

const REMEDIES: Record<keyof ReadOptions, string> = {
  timeColumn: 'See --time-column.',
  decimalMark: 'Use --decimal-mark . or --decimal-mark ,',
  dateOrder: 'Use --date-order day-first or --date-order month-first.',
  splitBy: 'See --split-by.',
  badCells: 'To treat such cells as gaps, use --bad-cells fill.',
};

/** People count columns from 1. */
const place = (text: string): number => wholeNumber(1, MAX_TABLE_COLUMNS)(text) - 1;

async function traces(file: string, { csv, ...options }: ReadOptions & { csv?: boolean }): Promise<void> {
  const text = await readText(file, MAX_TABLE_BYTES);
  try {
    const table = readTable(text, options);
    for (const note of table.notes) console.error(note);
    const columns = table.columns.map(({ name, values }) => ({ name, values }));
    await print(csv ? csvChunks(columns) : jsonChunks({ columns }));
  } catch (error) {
    throw error instanceof TableError && error.option ? new Error(`${error.message} ${REMEDIES[error.option]}`) : error;
  }
}

export function addTraces(program: Command): void {
  program
    .command('traces')
    .description('print the columns of numbers in a table; what was skipped or filled goes to standard error')
    .argument('<file>', 'a table of measurements, or - for standard input')
    .option('--time-column <number|none>', 'the column that holds time, counting from 1', (text) =>
      text === 'none' ? text : place(text),
    )
    .option('--split-by <number>', 'a column of labels, such as hosts; each label becomes a column', place)
    .addOption(new Option('--decimal-mark <mark>', 'settles 1,234 and 1.234').choices(['.', ',']))
    .addOption(new Option('--date-order <order>', 'settles 01/02/2024').choices(['day-first', 'month-first']))
    .addOption(new Option('--bad-cells <action>', 'what to do with text among numbers').choices(['refuse', 'fill']))
    .option('--csv', 'print CSV instead of JSON')
    .action(traces);
}
