import * as z from 'zod/mini';
import { FieldError } from './field-error.ts';
import { clipped, grouped } from './text/words.ts';

/** A number from `min` to `max` that takes `fallback` when left out. Version 1 pins every fallback. */
export function number(min: number, max: number, fallback: number) {
  return z._default(z.number().check(z.gte(min), z.lte(max)), fallback);
}

export function whole(min: number, max: number, fallback: number) {
  return z._default(z.int().check(z.gte(min), z.lte(max)), fallback);
}

export function flag(fallback = false) {
  return z._default(z.boolean(), fallback);
}

/** One of `options`; the first when left out. */
export function choice<const T extends string>(options: readonly T[]): z.ZodMiniDefault<z.ZodMiniType<T, T>> {
  return z._default(z.enum(options) as z.ZodMiniType<T, T>, options[0] as z.util.NoUndefined<T>);
}

/** The fields that every lab's scenario starts with. */
export function scenarioFields<const Id extends string>(lab: Id) {
  return {
    version: z._default(z.literal(1), 1),
    lab: z.literal(lab),
    seed: whole(0, 2 ** 31 - 1, 1),
  };
}

const TYPE_WORDS: Record<string, string> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

function limitText(limit: number | bigint): string {
  return limit >= 1e4 ? grouped(limit) : String(limit);
}

function describe(issue: z.core.$ZodRawIssue): string {
  // Text can look right and not be: "30" is no number.
  const found = typeof issue.input === 'string' ? `, not "${clipped(issue.input)}"` : '';
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? 'is missing'
        : `must be ${TYPE_WORDS[issue.expected] ?? issue.expected}${found}`;
    case 'too_small':
      if (issue.origin === 'string') return 'cannot be empty';
      return issue.origin === 'array'
        ? `needs at least ${issue.minimum} ${issue.minimum > 1 ? 'entries' : 'entry'}`
        : `must be ${issue.inclusive ? 'at least' : 'above'} ${limitText(issue.minimum)}`;
    case 'too_big':
      return issue.origin === 'array' || issue.origin === 'string'
        ? `can have at most ${limitText(issue.maximum)} ${issue.origin === 'array' ? 'entries' : 'characters'}`
        : `must be ${issue.inclusive ? 'at most' : 'below'} ${limitText(issue.maximum)}`;
    case 'invalid_value':
      return `must be ${issue.values.length > 1 ? 'one of ' : ''}${issue.values.join(', ')}${found}`;
    case 'unrecognized_keys':
      return 'is not a known field; check its spelling or remove it';
    case 'invalid_union':
      return Array.isArray(issue.options) ? `must be one of ${issue.options.join(', ')}` : 'is not in a known form';
    default:
      return 'is not valid';
  }
}

/** When a value has the type of just one branch of a union, that branch's complaint is the useful one. */
function toFieldError(issue: z.core.$ZodIssue, parent: PropertyKey[] = []): FieldError {
  const path = [...parent, ...issue.path];
  if (issue.code === 'invalid_union') {
    const near = issue.errors.filter(([first]) => first.path.length > 0 || first.code !== 'invalid_type');
    if (near.length === 1) return toFieldError(near[0][0], path);
  }
  if (issue.code === 'unrecognized_keys') path.push(issue.keys[0]);
  return new FieldError(path.join('.'), issue.message);
}

/** Checks `input` and fills in its defaults, or throws a FieldError for the first fault. */
export function parse<T>(schema: z.ZodMiniType<T>, input: unknown): T {
  const parsed = z.safeParse(schema, input, { error: describe });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A misspelt name also leaves a field missing; the spelling is the cause.
  throw toFieldError(issues.find((issue) => issue.code === 'unrecognized_keys') ?? issues[0]);
}
