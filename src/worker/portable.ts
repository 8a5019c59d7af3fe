type TypedArray = Float64Array<ArrayBuffer>;

/**
 * A copy that can be posted cheaply. Typed arrays are copied and their buffers listed for transfer, since the job or a
 * cache may still use the originals. Getters are left out: they hold what is too costly to compute unasked.
 */
export function portable(value: unknown, buffers: ArrayBuffer[]): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (ArrayBuffer.isView(value)) {
    const copy = (value as TypedArray).slice();
    // Transfer has a fixed cost for each buffer that small ones do not repay.
    if (copy.byteLength > 16_384) buffers.push(copy.buffer);
    return copy;
  }
  if (Array.isArray(value)) return value.map((item) => portable(item, buffers));
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  const fields = Object.entries(Object.getOwnPropertyDescriptors(value)).filter(([, field]) => !field.get);
  return Object.fromEntries(fields.map(([key, field]) => [key, portable(field.value, buffers)]));
}
