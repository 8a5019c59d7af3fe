import * as z from 'zod/mini';
import { grouped } from './text/words.ts';

export interface NumberListRules {
  min: number;
  max: number;
  minLength: number;
  maxLength: number;
  /** The complaints about something that is not a list or is too short, and about one entry. */
  messages: { list: string; entry: string };
}

/** A long list of numbers, checked in one plain loop: a schema for each entry would cost more than a run. */
export function numberList({ min, max, minLength, maxLength, messages }: NumberListRules) {
  return z
    .custom<number[]>()
    .check((context) => {
      const values: unknown = context.value;
      const refuse = (message: string, path: number[] = []) =>
        void context.issues.push({ code: 'custom', message, path, input: values });
      if (!Array.isArray(values) || values.length < minLength) return refuse(messages.list);
      if (values.length > maxLength)
        return refuse(`can have at most ${grouped(maxLength)} values; resample or trim the trace`);
      for (let index = 0; index < values.length; index++) {
        const value = values[index];
        if (!(typeof value === 'number' && value >= min && value <= max)) return refuse(messages.entry, [index]);
      }
    })
    .register(z.globalRegistry, {
      type: 'array',
      minItems: minLength,
      maxItems: maxLength,
      items: { type: 'number', minimum: min, maximum: max },
    });
}
