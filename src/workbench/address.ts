import { type Setup, writeLink, writeRoute } from '../scenario/link.ts';
import { usePointer } from '../ui/pointer.ts';
import { runOnPool } from '../worker/pool.ts';
import { useWorkbench } from './store.ts';

// Keeps the address bar holding the work on screen. Opening something makes a history entry, and so does the first edit
// after it; later edits replace that entry, so Back always leads to a place one would recognise.

/** Safari throws after 100 changes of address in 30 seconds, so after a burst of changes the rest are spaced out. */
const GAP_MS = 400;
const BURST = 10;
/** Packing more values than this would hold up the page, so a worker does it. */
const MAX_VALUES_IN_PAGE = 2000;

function countValues(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 1;
  if (Array.isArray(value) && typeof value[0] === 'number') return value.length;
  return Object.values(value).reduce((count: number, child) => count + countValues(child), 0);
}

/** The fragment for a setup. Rejects with the reason if it is too large for a link. */
export async function linkFor(setup: Setup, params: Record<string, string>): Promise<string> {
  if (countValues(setup) <= MAX_VALUES_IN_PAGE) return writeLink(setup, params);
  const order = { lab: setup.scenario.lab, job: 'link', inputs: [[setup, params]] };
  const [{ value, fault }] = await runOnPool(order, { signal: new AbortController().signal });
  if (fault) throw new Error(fault.reason);
  return value as string;
}

/** What a history entry holds in place of a link: the key of the work or, with no room in the database, the work. */
function stateFor(setup: Setup, replaced: unknown): Promise<string | Setup> {
  return import('./large-work.ts').then(({ keep }) => keep(setup, replaced)).catch(() => setup);
}

/** The work that the current history entry holds in place of a link, if any. */
export async function workInEntry(): Promise<Setup | undefined> {
  const { state } = history;
  return typeof state === 'string' ? (await import('./large-work.ts')).recall(state) : (state ?? undefined);
}

/** What the current history entry holds. */
let entry: { setup?: Setup; params?: object; openings: number; edited: boolean; hash?: string } = {
  openings: 0,
  edited: false,
};
let resting = false;
/** When the changes so far would have ended, had they all been spaced out. */
let paidUntil = 0;

async function write(replace: boolean): Promise<void> {
  const { setup, params, openings } = useWorkbench.getState();
  const edited = openings === entry.openings && (entry.edited || setup !== entry.setup);
  const push = !replace && (openings !== entry.openings || edited !== entry.edited);
  const written = { setup, params, openings, edited };
  entry = written;
  const link = await linkFor(setup, params).catch(() => null);
  const state = link || entry !== written ? null : await stateFor(setup, push ? null : history.state);
  if (entry !== written) return;
  const hash = link ?? writeRoute({ lab: setup.scenario.lab, params });
  try {
    history[push ? 'pushState' : 'replaceState'](state, '', hash);
  } catch {
    // A sandboxed frame may forbid it. Share still gives the link.
  }
  entry.hash = location.hash;
}

async function sync(): Promise<void> {
  const { setup, params } = useWorkbench.getState();
  if (resting || !entry.setup || usePointer.getState().pressed || (setup === entry.setup && params === entry.params))
    return;
  resting = true;
  await write(false);
  const now = performance.now();
  paidUntil = Math.max(paidUntil, now) + GAP_MS;
  const wait = paidUntil - now - BURST * GAP_MS;
  if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
  resting = false;
  void sync();
}

/** Whether the address is one that this page wrote or has already read. */
export function isAddressKnown(): boolean {
  return location.hash === entry.hash && history.state === null;
}

/** Stops writing while a new address is being read. */
export function releaseAddress(): void {
  entry = { openings: 0, edited: false, hash: location.hash };
}

/** Takes the store's work to be what the current entry holds. `rewrite` spells it out in the address. */
export function adoptAddress(rewrite: boolean): void {
  const { setup, params, openings } = useWorkbench.getState();
  entry = { setup, params, openings, edited: false, hash: location.hash };
  if (rewrite) void write(true);
}

export function startWritingAddress(): void {
  useWorkbench.subscribe(() => queueMicrotask(sync));
  usePointer.subscribe(sync);
}
