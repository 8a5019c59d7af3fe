// A long list of numbers is cloned entry by entry, which holds up the page; a typed array is copied whole or transferred.
// So JSON values, such as scenarios with imported traces, leave the page with their long lists as typed arrays.

const LONG = 256;

type List = ArrayLike<number>;

/** A copy with each long list converted. Branches that were shared stay shared. */
function mapLists(whole: unknown, convert: (list: List) => List): unknown {
  const copies = new Map<object, unknown>();

  function copyBranch(branch: object): unknown {
    if (typeof (branch as List)[0] === 'number')
      return (branch as List).length < LONG ? branch : convert(branch as List);
    if (Array.isArray(branch)) return branch.map(copy);
    return Object.fromEntries(Object.entries(branch).map(([key, child]) => [key, copy(child)]));
  }

  function copy(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (!copies.has(value)) copies.set(value, copyBranch(value));
    return copies.get(value);
  }

  return copy(whole);
}

/** The value to send, and the buffers that may be transferred with it. */
export function withTypedLists<T>(value: T): [T, ArrayBuffer[]] {
  const buffers: ArrayBuffer[] = [];
  const typed = mapLists(value, (list) => {
    const array = new Float64Array(list);
    buffers.push(array.buffer);
    return array;
  });
  return [typed as T, buffers];
}

export function withPlainLists<T>(value: T): T {
  return mapLists(value, (array) => {
    // Several times quicker than Array.from.
    const list = new Array<number>(array.length);
    for (let index = 0; index < array.length; index++) list[index] = array[index];
    return list;
  }) as T;
}
