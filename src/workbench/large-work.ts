import { createStore, delMany, get, keys, set } from 'idb-keyval';
import type { Setup } from '../scenario/link.ts';
import { withPlainLists, withTypedLists } from '../worker/long-lists.ts';

// Work too large for any link is kept in the browser's database, and the history entry holds its key. The entry could
// hold the work itself, but writing it there stalls the page, and Firefox refuses more than 16 MB.

const KEPT_DAYS = 30;
const DAY_MS = 86_400_000;

const database = createStore('balance-lab', 'large-work');
/** A duplicated tab starts with the same key, so only those made here are written over. */
const ownKeys = new Set<unknown>();

async function newKey(): Promise<string> {
  const expired = (key: string) => Date.now() - Number.parseInt(key, 10) > KEPT_DAYS * DAY_MS;
  await delMany((await keys<string>(database)).filter(expired), database);
  const key = `${Date.now()} ${Math.random()}`;
  ownKeys.add(key);
  return key;
}

/** Stores a setup and gives its key. `replaced` is the state of the history entry that it takes the place of. */
export async function keep(setup: Setup, replaced: unknown): Promise<string> {
  const key = ownKeys.has(replaced) ? (replaced as string) : await newKey();
  await set(key, withTypedLists(setup)[0], database);
  return key;
}

export async function recall(key: string): Promise<Setup> {
  const setup = await get<Setup>(key, database);
  if (setup) return withPlainLists(setup);
  throw new Error(
    `This work was too large for a link, and the browser keeps such work for ${KEPT_DAYS} days at most. Open its file.`,
  );
}
