import { expose, transfer } from 'comlink';
import { type Plan, prepare } from '../scenario/traces/prepare.ts';
import { readTable } from '../scenario/traces/read.ts';
import { summarize } from '../scenario/traces/summary.ts';
import { checkTableSize, type ReadOptions, TableError, type TraceTable } from '../scenario/traces/table.ts';

/** The table stays here; the page sees a summary of it, and the traces it asks for. */
let table: TraceTable;

export interface TableFault {
  message: string;
  option?: keyof ReadOptions;
}

/** Comlink would pass on a thrown error's message alone. */
async function attempt<T>(work: () => T | Promise<T>): Promise<{ value?: T; fault?: TableFault }> {
  try {
    return { value: await work() };
  } catch (error) {
    return {
      fault: { message: (error as Error).message, option: error instanceof TableError ? error.option : undefined },
    };
  }
}

const api = {
  read: (source: Blob, options: ReadOptions) =>
    attempt(async () => {
      checkTableSize(source.size);
      table = readTable(await source.text(), options);
      return summarize(table);
    }),
  async prepare(plan: Plan) {
    const outcome = await attempt(() => prepare(table, plan));
    return transfer(outcome, outcome.value?.traces.map(({ values }) => values.buffer) ?? []);
  },
};

export type TableApi = typeof api;

expose(api);
