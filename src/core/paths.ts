// Values inside a scenario are named by dotted paths, such as `machines.0.load.level`. The empty path is the whole.

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

export function valueAt(root: unknown, path: string): unknown {
  const keys = path ? path.split('.') : [];
  return keys.reduce((node, key) => (isTree(node) && Object.hasOwn(node, key) ? node[key] : undefined), root);
}

/** A copy of `root` with one value replaced. Untouched branches are shared. */
export function withValue<T>(root: T, path: string, value: unknown): T {
  if (!path) return value as T;
  const [key, ...rest] = path.split('.');
  const child = withValue(valueAt(root, key), rest.join('.'), value);
  return (Array.isArray(root) ? root.with(Number(key), child) : { ...root, [key]: child }) as T;
}

/** Whether `path` is `parent` or lies beneath it. */
export function covers(parent: string, path: string): boolean {
  return parent === '' || path === parent || path.startsWith(`${parent}.`);
}

export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isTree(a) || !isTree(b)) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => isEqual(item, b[i]));
  const keys = Object.keys(a);
  return !Array.isArray(b) && keys.length === Object.keys(b).length && keys.every((key) => isEqual(a[key], b[key]));
}

/** Where two values differ. A list that changes length counts as one change. */
export function changedPaths(a: unknown, b: unknown, path = ''): string[] {
  if (isEqual(a, b)) return [];
  if (!isTree(a) || !isTree(b) || Array.isArray(a) !== Array.isArray(b) || a.length !== b.length) return [path];
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].flatMap((key) => changedPaths(a[key], b[key], path ? `${path}.${key}` : key));
}
