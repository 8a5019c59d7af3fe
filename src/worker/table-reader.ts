import { type Remote, wrap } from 'comlink';
import type { TableApi } from './table-worker.ts';
import TableWorker from './table-worker.ts?worker';

export type { TableFault } from './table-worker.ts';

export interface TableReader {
  api: Remote<TableApi>;
  /** Stops the work and frees the table. Calls that are under way never settle. */
  close(): void;
}

/** A worker for one table. `onCrash` is called if it cannot be loaded, or dies. */
export function openTableReader(onCrash: () => void): TableReader {
  const worker = new TableWorker();
  worker.addEventListener('error', onCrash);
  return { api: wrap<TableApi>(worker), close: () => worker.terminate() };
}
