import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { DICTIONARY } from './dictionary.ts';

// A packed value is `1.<deflated JSON in base64url>.<checksum>`. The leading 1 is the version of this packing.

/** Chromium opens no longer URL. */
export const MAX_LINK_CHARACTERS = 2_000_000;
export const MAX_UNPACKED_BYTES = 4_000_000;

const dictionary = strToU8(DICTIONARY);

/** FNV-1a. Deflate alone does not notice every changed character. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** Any JSON value as text that is safe in a URL fragment. */
export function pack(value: unknown): string {
  const tooLarge = 'This is too large for a link (over 4 MB of data or 2 million characters). Save it as a file.';
  const json = strToU8(JSON.stringify(value));
  if (json.length > MAX_UNPACKED_BYTES) throw new Error(tooLarge);
  const base64 = btoa(strFromU8(deflateSync(json, { dictionary }), true));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const packed = `1.${data}.${checksum(data)}`;
  if (packed.length > MAX_LINK_CHARACTERS) throw new Error(tooLarge);
  return packed;
}

/** Inflates 1 kB at a time, so that a small link cannot unfold into gigabytes before it is refused. */
function inflate(bytes: Uint8Array): string | null {
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  const inflater = new Inflate({ dictionary }, (chunk, final) => {
    size += chunk.length;
    text += decoder.decode(chunk, { stream: !final });
  });
  for (let at = 0; at < bytes.length && size <= MAX_UNPACKED_BYTES; at += 1024)
    inflater.push(bytes.subarray(at, at + 1024), at + 1024 >= bytes.length);
  return size <= MAX_UNPACKED_BYTES ? text : null;
}

export function unpack(packed: string): unknown {
  if (packed.length > MAX_LINK_CHARACTERS) throw new Error('This link is too long: the limit is 2 million characters.');
  // A link at the end of a sentence often picks up the punctuation.
  const [version, data, check] = packed.split('.', 3).map((part) => part.split(/[),;:!>\]"']/, 1)[0]);
  if (Number(version) > 1) throw new Error('This link was made by a newer Balance Lab. Open it in the latest release.');
  const damaged = new Error('This link is cut short or damaged. Copy the whole of it, or ask for it again.');
  if (version !== '1' || !data || check !== checksum(data)) throw damaged;
  try {
    const json = inflate(strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true));
    if (json !== null) return JSON.parse(json);
  } catch {
    throw damaged;
  }
  throw new Error('This link is too large: it unpacks to more than 4 MB.');
}
