import { pipeline } from 'node:stream/promises';

const NUMBERS_IN_A_PIECE = 8192;
const WRITE_LENGTH = 1 << 16;

type List = Pick<unknown[], 'length' | 'slice'> & Iterable<unknown>;

function* jsonPieces(value: unknown, indent: string): Generator<string> {
  if (typeof value !== 'object' || value === null) return yield JSON.stringify(value) ?? 'null';
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  if (isList && !(Array.isArray(value) && value.some((item) => typeof item === 'object' && item !== null))) {
    const list = value as List;
    yield '[';
    for (let from = 0; from < list.length; from += NUMBERS_IN_A_PIECE) {
      const items = JSON.stringify(Array.from(list.slice(from, from + NUMBERS_IN_A_PIECE))).slice(1, -1);
      yield from > 0 ? `,${items}` : items;
    }
    return yield ']';
  }
  const entries = Object.entries(value).filter(([, item]) => isList || item !== undefined);
  yield isList ? '[' : '{';
  for (const [at, [key, item]] of entries.entries()) {
    yield `${at > 0 ? ',' : ''}\n${indent}  ${isList ? '' : `${JSON.stringify(key)}: `}`;
    yield* jsonPieces(item, `${indent}  `);
  }
  yield `\n${indent}${isList ? ']' : '}'}`;
}

/** Indented JSON in pieces, since a large result is longer than any string may be. Typed arrays become lists. */
export function* jsonChunks(value: unknown): Generator<string> {
  let chunk = '';
  for (const piece of jsonPieces(value, '')) {
    chunk += piece;
    if (chunk.length < WRITE_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield `${chunk}\n`;
}

/** Writes to standard output as fast as it is read. A reader that stops early, as `head` does, is no error. */
export async function print(chunks: Iterable<string>): Promise<void> {
  try {
    await pipeline(chunks, process.stdout, { end: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}
