type TypedArray = Float64Array<ArrayBuffer>;

/** Every kind of typed array can start at a multiple of this many bytes. */
const ALIGNMENT = 8;

/**
 * A copy that can be posted cheaply, and the buffers to transfer with it. Typed arrays are copied, since the job or a
 * cache may still use the originals, and share a few buffers, since the page pays for each one that it receives.
 * Getters are left out: they hold what is too costly to compute unasked.
 */
export function portable<T>(whole: T): [T, ArrayBuffer[]] {
  const buffers: ArrayBuffer[] = [];
  let used = 0;

  function copyArray(array: TypedArray): TypedArray {
    const room = buffers.at(-1)?.byteLength ?? -1;
    if (used + array.byteLength > room) {
      buffers.push(new ArrayBuffer(Math.max(array.byteLength, 2 * room, 4096)));
      used = 0;
    }
    const copy = new (array.constructor as typeof Float64Array)(buffers.at(-1) as ArrayBuffer, used, array.length);
    copy.set(array);
    used += ALIGNMENT * Math.ceil(array.byteLength / ALIGNMENT);
    return copy;
  }

  function copy(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (ArrayBuffer.isView(value)) return copyArray(value as TypedArray);
    if (Array.isArray(value)) return value.map(copy);
    if (Object.getPrototypeOf(value) !== Object.prototype) return value;
    const fields = Object.entries(Object.getOwnPropertyDescriptors(value)).filter(([, field]) => !field.get);
    return Object.fromEntries(fields.map(([key, field]) => [key, copy(field.value)]));
  }

  return [copy(whole) as T, buffers];
}
