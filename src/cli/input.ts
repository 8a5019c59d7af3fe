import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';

/** The text of a file, or of standard input for "-". */
export async function readText(path: string, maxBytes: number): Promise<string> {
  const tooLarge = new Error(`${path} is larger than ${Math.round(maxBytes / 1e7) * 10} MB, which is the limit.`);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== '-' && (await stat(path)).size > maxBytes) throw tooLarge;
    // A pipe has no size to ask for.
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > maxBytes) throw tooLarge;
      chunks.push(chunk);
    }
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new Error(`Cannot read ${path}: ${reason}.`) : error;
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
