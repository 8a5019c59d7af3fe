import { valueAt } from '../core/paths.ts';
import { spaced } from '../core/text/words.ts';

/** Each method's name in the Method menu, and the sentence shown beneath it. */
export type MethodWords<Kind extends string> = Record<Kind, { name: string; sentence: string }>;

/** A menu's options. */
export function namesOf<Kind extends string>(methods: MethodWords<Kind>): Record<Kind, string> {
  const kinds = Object.keys(methods) as Kind[];
  return Object.fromEntries(kinds.map((kind) => [kind, methods[kind].name])) as Record<Kind, string>;
}

/** For an exported figure's caption: those of `paths` that differ from their defaults, such as "history off, growth 2". */
export function changedSettings(settings: object, defaults: object, paths: string[]): string {
  const shown = (value: unknown) => (typeof value === 'boolean' ? (value ? 'on' : 'off') : value);
  return paths
    .filter((path) => valueAt(settings, path) !== valueAt(defaults, path))
    .map((path) => `${spaced(path.split('.').at(-1) as string)} ${shown(valueAt(settings, path))}`)
    .join(', ');
}
