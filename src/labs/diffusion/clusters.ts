import { greatest, groups, least, maxIndex, range, shuffler, sort } from 'd3-array';
import type { Pausable } from '../../core/job.ts';
import type { Random } from '../../core/random.ts';
import { areSimilar, has, membersOf, similarity, sizeOf } from './function-sets.ts';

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

/** Sets of one size, with the number of others that each is similar to. */
interface SizeClass {
  size: number;
  indices: number[];
  sets: Int32Array;
  likes: Int32Array;
}

/** Compares set `a` of one class with the first `end` sets of another. The one quadratic step, so it has no branch. */
function countLikes(own: SizeClass, a: number, { sets, likes }: SizeClass, end: number, needed: number): void {
  const set = own.sets[a];
  let count = 0;
  for (let b = 0; b < end; b++) {
    const similar = ~(sizeOf(set & sets[b]) - needed) >>> 31;
    count += similar;
    likes[b] += similar;
  }
  own.likes[a] += count;
}

/** The index of the set that is similar to the most others. */
export function* mostTypical(sets: number[]): Pausable<number> {
  const universe = sizeOf(sets.reduce((union, set) => union | set));
  const classes = groups(sets.keys(), (index) => sizeOf(sets[index])).map(
    ([size, indices]): SizeClass => ({
      size,
      indices,
      sets: new Int32Array(indices.map((index) => sets[index])),
      likes: new Int32Array(indices.length),
    }),
  );
  let pairs = 0;
  for (const [place, own] of classes.entries()) {
    for (const other of classes.slice(0, place + 1)) {
      // s = 3 |a and b| - |a| - |b|, so for most pairs of classes the sizes alone decide.
      const needed = Math.ceil((own.size + other.size) / 3);
      if (needed > Math.min(own.size, other.size)) continue;
      if (needed <= own.size + other.size - universe) {
        for (const a of own.likes.keys()) own.likes[a] += other.sets.length - Number(own === other);
        if (own !== other) for (const b of other.likes.keys()) other.likes[b] += own.sets.length;
        continue;
      }
      for (let a = 0; a < own.sets.length; a++) {
        countLikes(own, a, other, own === other ? a : other.sets.length, needed);
        pairs += other.sets.length;
        if (pairs < PAIRS_PER_PAUSE) continue;
        pairs = 0;
        yield { done: 0 };
      }
    }
  }
  const likes = new Int32Array(sets.length);
  for (const own of classes) for (const [a, index] of own.indices.entries()) likes[index] = own.likes[a];
  return maxIndex(likes);
}

/** Cluster formation (3.2.2): the largest candidate gives up its most typical member and all who are like it. */
function* formGroups(functions: Int32Array): Pausable<number[][]> {
  const formed: number[][] = [];
  const placed = new Uint8Array(functions.length);
  let candidates = candidateClusters(functions);
  while (candidates.length > 0) {
    const largest = candidates[maxIndex(candidates, (members) => members.length)];
    const sets = largest.map((node) => functions[node]);
    const typical = sets[yield* mostTypical(sets)];
    const group = largest.filter((node) => areSimilar(typical, functions[node]));
    formed.push(group);
    for (const node of group) placed[node] = 1;
    candidates = candidates.map((members) => members.filter((node) => !placed[node])).filter(({ length }) => length);
    yield { done: 0 };
  }
  return formed;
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
export function* formClusters(functions: Int32Array, limit: number, random: Random): Pausable<Cluster[]> {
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
