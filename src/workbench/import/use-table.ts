import { useEffect, useState } from 'react';
import type { Plan, Prepared } from '../../scenario/traces/prepare.ts';
import type { TableSummary } from '../../scenario/traces/summary.ts';
import type { ReadOptions } from '../../scenario/traces/table.ts';
import { openTableReader, type TableFault, type TableReader } from '../../worker/table-reader.ts';

const CRASH = { message: 'The reader stopped. Check your connection, or try a smaller table.' };

export interface Reading {
  file: File;
  options: ReadOptions;
  reader: TableReader;
  value?: TableSummary;
  fault?: TableFault;
}

/** Reads a table in a worker of its own; a new file or option cancels the old one. Undefined until it is read. */
export function useTable(file: File | undefined, options: ReadOptions): Reading | undefined {
  const [reading, setReading] = useState<Reading>();
  useEffect(() => {
    if (!file) return;
    const reader = openTableReader(() => setReading({ file, options, reader, fault: CRASH }));
    void reader.api.read(file, options).then((outcome) => setReading({ file, options, reader, ...outcome }));
    return reader.close;
  }, [file, options]);
  return reading?.file === file && reading?.options === options ? reading : undefined;
}

/** The traces for `plan`. The last ones stay until newer arrive, with `current` false. */
export function usePrepared(reader: TableReader, plan: Plan | null) {
  const wanted = JSON.stringify(plan);
  const [last, setLast] = useState<{ wanted?: string; value?: Prepared; fault?: TableFault }>({});
  useEffect(() => {
    const asked: Plan | null = JSON.parse(wanted);
    if (asked) void reader.api.prepare(asked).then((outcome) => setLast({ wanted, ...outcome }));
  }, [reader, wanted]);
  return { ...last, current: last.wanted === wanted };
}
