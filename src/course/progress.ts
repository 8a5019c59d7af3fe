import * as z from 'zod/mini';
import { readScenarioFile } from '../scenario/file.ts';
import { formatFields, MAX_COURSE_FILE_BYTES, readStored } from './stored.ts';
import { MAX_OPTIONS } from './task.ts';

const PREFIX = 'balance-lab:progress:1:';
const MAX_RECORDS = 5000;

const recordSchema = z.strictObject({
  /** The option chosen for the prediction. */
  predicted: z.optional(z.int().check(z.gte(0), z.lt(MAX_OPTIONS))),
  /** The scenario as the student left it. Its lab checks it when it is next opened. */
  attempt: z.optional(z.unknown()),
  /** The latest scenario that met the goals. */
  solved: z.optional(z.unknown()),
});

const fileSchema = z.strictObject({
  ...formatFields('progress'),
  tasks: z.array(z.tuple([z.string().check(z.maxLength(400)), recordSchema])).check(z.maxLength(MAX_RECORDS)),
});

export type TaskRecord = z.output<typeof recordSchema>;

/** The part of localStorage that progress needs. */
export type Shelf = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

function readRecord(text: string | null): TaskRecord {
  try {
    return z.parse(recordSchema, JSON.parse(text ?? '{}'));
  } catch {
    return {};
  }
}

/** Each task has a storage key of its own, read just before it is written, so two tabs never erase each other's work. */
export class Progress {
  readonly #shelf: Shelf | undefined;
  /** Changes that the browser would not store. They last until the page closes, and go into a saved file. */
  readonly #unsaved = new Map<string, TaskRecord>();

  constructor(shelf: Shelf | undefined) {
    this.#shelf = shelf;
  }

  get isStored(): boolean {
    return this.#unsaved.size === 0;
  }

  get(key: string): TaskRecord {
    return { ...readRecord(this.#shelf?.getItem(PREFIX + key) ?? null), ...this.#unsaved.get(key) };
  }

  update(key: string, change: TaskRecord): void {
    this.#unsaved.set(key, { ...this.#unsaved.get(key), ...change });
    try {
      this.#shelf?.setItem(PREFIX + key, JSON.stringify(this.get(key)));
      if (this.#shelf) this.#unsaved.delete(key);
    } catch {
      // Storage is full, which `isStored` reports.
    }
  }

  #keys(): string[] {
    const all = Array.from({ length: this.#shelf?.length ?? 0 }, (_, i) => this.#shelf?.key(i) ?? '');
    const stored = all.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...this.#unsaved.keys()])];
  }

  /** Forgets every task whose key starts with `scope`. */
  reset(scope: string): void {
    for (const key of this.#keys().filter((key) => key.startsWith(scope))) {
      this.#shelf?.removeItem(PREFIX + key);
      this.#unsaved.delete(key);
    }
  }

  toFile(): string {
    const tasks = this.#keys().map((key) => [key, this.get(key)]);
    return `${JSON.stringify({ format: 'progress', version: 1, tasks })}\n`;
  }

  /** Adds a saved file to what is here. Where both have something, what is here stays. */
  addFile(text: string): void {
    if (text.length > MAX_COURSE_FILE_BYTES) throw new Error('This file is too large: progress can take up to 20 MB.');
    const { tasks } = readStored('progress', fileSchema, readScenarioFile(text));
    for (const [key, record] of tasks) this.update(key, { ...record, ...this.get(key) });
  }
}
