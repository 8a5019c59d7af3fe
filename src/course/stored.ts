import * as z from 'zod/mini';
import { FieldError } from '../core/field-error.ts';
import { parse } from '../core/schema.ts';

export type Format = 'assignment' | 'answer' | 'progress';

export const MAX_COURSE_FILE_BYTES = 20_000_000;

const NAMES: Record<Format, string> = { assignment: 'an assignment', answer: 'an answer', progress: 'saved progress' };

/** The fields that say what a link or file holds, so that a mix-up gets a plain message. */
export function formatFields<const F extends Format>(format: F) {
  return { format: z.literal(format), version: z.literal(1) };
}

export function readStored<T>(format: Format, schema: z.ZodMiniType<T>, input: unknown): T {
  const found: { format?: unknown; version?: unknown } = Object(input);
  if (found.format !== format) {
    const other = Object.entries(NAMES).find(([name]) => name === found.format);
    throw new Error(other ? `This is ${other[1]}, not ${NAMES[format]}.` : `This is not ${NAMES[format]}.`);
  }
  if (typeof found.version === 'number' && found.version > 1)
    throw new Error('This was made by a newer Balance Lab. Open it in the latest release.');
  return parse(schema, input);
}

/** Reads the part of a value at `path`, so that its faults are named from the outside. */
export function beneath<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    throw new FieldError(error.path ? `${path}.${error.path}` : path, error.reason);
  }
}
