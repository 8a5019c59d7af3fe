/** Each method's name in the Method menu, and the sentence shown beneath it. */
export type MethodWords<Kind extends string> = Record<Kind, { name: string; sentence: string }>;

/** A menu's options. */
export function namesOf<Kind extends string>(methods: MethodWords<Kind>): Record<Kind, string> {
  const kinds = Object.keys(methods) as Kind[];
  return Object.fromEntries(kinds.map((kind) => [kind, methods[kind].name])) as Record<Kind, string>;
}
