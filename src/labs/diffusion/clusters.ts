import { greatest, least, maxIndex, range, shuffler, sort } from 'd3-array';
import type { Progress } from '../../core/job.ts';
import type { Random } from '../../core/random.ts';
import { areSimilar, has, membersOf, similarity, sizeOf } from './function-sets.ts';

/** Work that comes before the first round. It can pause, but has nothing to show yet. */
export type Setup<T> = Generator<Progress<never>, T, void>;

export interface Cluster {
  members: number[];
  master: number;
  /** The group of similar nodes that it was cut from, numbered in order of formation. */
  group: number;
}

const PAIRS_PER_PAUSE = 300_000;

/** Functional clustering (3.2.1): for each function, every node that has it. */
function candidateClusters(functions: Int32Array): number[][] {
  const nodes = range(functions.length);
  const all = membersOf(functions.reduce((union, set) => union | set));
  return all.map((wanted) => nodes.filter((node) => has(functions[node], wanted)));
}

/** The index of the set that is similar to the most others. */
function* mostTypical(sets: Int32Array): Setup<number> {
  const likes = new Int32Array(sets.length);
  const sizes = sets.map(sizeOf);
  let pairs = 0;
  for (let a = 1; a < sets.length; a++) {
    countLikes(sets, sizes, a, likes);
    pairs += a;
    if (pairs > PAIRS_PER_PAUSE) {
      pairs = 0;
      yield { done: 0 };
    }
  }
  return maxIndex(likes);
}

/** Compares set `a` with those before it. The one quadratic step, so s = 3 |a and b| - |a| - |b| and no branch. */
function countLikes(sets: Int32Array, sizes: Int32Array, a: number, likes: Int32Array): void {
  const set = sets[a];
  const size = sizes[a];
  let count = 0;
  for (let b = 0; b < a; b++) {
    const similar = ~(3 * sizeOf(set & sets[b]) - size - sizes[b]) >>> 31;
    count += similar;
    likes[b] += similar;
  }
  likes[a] = count;
}

/** Cluster formation (3.2.2): the largest candidate gives up its most typical member and all who are like it. */
function* formGroups(functions: Int32Array): Setup<number[][]> {
  const groups: number[][] = [];
  const placed = new Uint8Array(functions.length);
  let candidates = candidateClusters(functions);
  while (candidates.length > 0) {
    const largest = candidates[maxIndex(candidates, (members) => members.length)];
    const sets = new Int32Array(largest.map((node) => functions[node]));
    const typical = sets[yield* mostTypical(sets)];
    const group = largest.filter((node) => areSimilar(typical, functions[node]));
    groups.push(group);
    for (const node of group) placed[node] = 1;
    candidates = candidates.map((members) => members.filter((node) => !placed[node])).filter(({ length }) => length);
    yield { done: 0 };
  }
  return groups;
}

/** Halves a group along the line between two unlike members until no part is above `limit`. */
function split(members: number[], functions: Int32Array, limit: number): number[][] {
  if (members.length <= limit) return [members];
  const sets = members.map((node) => functions[node]);
  const richest = greatest(sets, sizeOf) as number;
  const opposite = least(sets, (set) => similarity(richest, set)) as number;
  const line = sort(members, (node) => similarity(opposite, functions[node]) - similarity(richest, functions[node]));
  const half = Math.ceil(line.length / 2);
  return [line.slice(0, half), line.slice(half)].flatMap((part) => split(part, functions, limit));
}

/** Puts every node in one cluster of at most `limit`, led by the member with the most functions. */
export function* formClusters(functions: Int32Array, limit: number, random: Random): Setup<Cluster[]> {
  const clusters: Cluster[] = [];
  for (const [group, nodes] of (yield* formGroups(functions)).entries()) {
    for (const members of split(nodes, functions, limit)) {
      const master = greatest(shuffler(random)([...members]), (node) => sizeOf(functions[node])) as number;
      clusters.push({ members, master, group });
    }
    yield { done: 0 };
  }
  return clusters;
}
