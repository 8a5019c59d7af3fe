import { isFullMatrix, type Weight } from '../weights.ts';
import { readBracketed, readCells } from './matrix-cells.ts';
import { isOneNumber, readNumber, withPlainSigns } from './number.ts';

const MAX_TEXT = 1_000_000;
/** Above the 2,046 entries of Q's diagonal for the most machines. */
const MAX_SIZE = 4096;
const MAX_DEPTH = 8;
const FORMS = 'try 3, [1 0; 0 1], diag([1, 2]) or 3*eye(2)';

/** One row or one column is a list. */
function fromRows(rows: number[][]): Weight {
  if (rows.length === 0) throw new Error(`there are no numbers; ${FORMS}`);
  const width = rows[0].length;
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) throw new Error(`rows differ in length: row 1 has ${width} and row ${odd + 1} has ${rows[odd].length}`);
  return rows.length === 1 || width === 1 ? rows.flat() : rows;
}

/** The inside of `[1 0; 0 1]`, or of `[[1, 0], [0, 1]]` with or without its commas. */
function readList(inside: string): Weight {
  if (!inside.includes('[')) return fromRows(readBracketed(inside));
  const row = /\[([^[\]]*)\]/g;
  if (/[^\s,;]/.test(inside.replace(row, '')))
    throw new Error('write each row in one pair of brackets: [[1, 0], [0, 1]]');
  // NumPy wraps a long row over several lines.
  return fromRows([...inside.matchAll(row)].map((match) => readBracketed(match[1]).flat()));
}

function identity(size: string): Weight {
  const [rows, columns = rows] = size.split(',').map(readNumber);
  if (!Number.isInteger(rows) || rows < 1 || rows > MAX_SIZE || columns !== rows)
    throw new Error(`the size in brackets must be a whole number from 1 to ${MAX_SIZE}`);
  return Array(rows).fill(1);
}

function readCall(name: string, inside: string, depth: number): Weight {
  if (name === 'eye' || name === 'identity') return identity(inside);
  if (!['', 'array', 'asarray', 'matrix', 'diag'].includes(name))
    throw new Error(`“${name.slice(0, 24)}” is not a known function; ${FORMS}`);
  const argument = inside.replace(/,\s*dtype\s*=[\s\w.'"]*$/, '');
  if (name !== 'diag') return readProduct(argument, depth + 1);
  const diagonal = /[[(]/.test(argument) ? readProduct(argument, depth + 1) : readList(argument);
  if (isFullMatrix(diagonal)) throw new Error('diag takes one list of numbers, such as diag([1, 2])');
  return diagonal;
}

function readFactor(text: string, depth: number): Weight {
  if (text === 'I') return 1;
  if (text.startsWith('[') && text.endsWith(']')) return readList(text.slice(1, -1));
  const call = /^(?:np\.|numpy\.)?([a-z_]\w*|)\s*\((.*)\)$/is.exec(text);
  if (call) return readCall(call[1], call[2], depth);
  if (/[[(]/.test(text)) throw new Error(`this is not a form that can be read; ${FORMS}`);
  return readNumber(text);
}

/** Splits before each `*` and `/` that is outside all brackets. */
function splitFactors(text: string): string[] {
  const starts = [0];
  const open: string[] = [];
  for (const { 0: mark, index } of text.matchAll(/[[\]()*/]/g)) {
    if (mark === '[' || mark === '(') open.push(mark === '[' ? ']' : ')');
    else if (mark === ']' || mark === ')') {
      if (open.pop() !== mark) throw new Error(`a “${mark}” has no opening bracket to match`);
    } else if (open.length === 0) starts.push(index);
  }
  if (open.length > 0) throw new Error(`a closing “${open.at(-1)}” is missing`);
  if (starts.length > MAX_DEPTH) throw new Error(`there are too many factors; ${FORMS}`);
  return starts.map((start, i) => text.slice(start, starts[i + 1]));
}

function mapEntries(weight: Weight, change: (entry: number) => number): Weight {
  if (typeof weight === 'number') return change(weight);
  return isFullMatrix(weight) ? weight.map((row) => row.map(change)) : weight.map(change);
}

function readProduct(text: string, depth: number): Weight {
  if (depth > MAX_DEPTH) throw new Error(`the brackets are nested too deeply; ${FORMS}`);
  const [first, ...others] = splitFactors(text);
  let product = readFactor(first.trim(), depth);
  for (const other of others) {
    const factor = readFactor(other.slice(1).trim(), depth);
    const divides = other.startsWith('/');
    const left = product;
    if (typeof factor === 'number') product = mapEntries(left, (entry) => (divides ? entry / factor : entry * factor));
    else if (typeof left === 'number' && !divides) product = mapEntries(factor, (entry) => left * entry);
    else throw new Error('a matrix can only be multiplied or divided by a number');
  }
  return product;
}

function readPlain(text: string): Weight {
  // One number may hold a space or a comma, as `1 000` and `0,5` do, and must not become two.
  const trimmed = text.trim();
  if (/^\d{1,3}([^\S\t\n]000)+$/.test(trimmed) || (/^[^;"]+$/.test(trimmed) && isOneNumber(trimmed)))
    return readNumber(text);
  return fromRows(readCells(text));
}

/** A number, a list or rows of any shape, in MATLAB or NumPy notation or as pasted cells. */
export function readNumbers(text: string): Weight {
  if (text.length > MAX_TEXT) throw new Error('this is too long: the limit is 1,000,000 characters');
  const body = withPlainSigns(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[×·]/g, '*')
    .replace(/ +/g, ' ')
    .replace(/^\s*[a-z]\w*\s*=/i, '')
    .trimEnd()
    .replace(/;$/, '')
    // MATLAB prints a common factor on a line of its own.
    .replace(/^\s*(1\.0e[-+]\d+) \*\n([^[\]]*)$/, '$1 * [$2]');
  if (/\.\.\.|…/.test(body)) throw new Error('“...” stands for entries that were left out; paste the whole matrix');
  const weight = /[[\]()*I]/.test(body) ? readProduct(body, 0) : readPlain(body);
  return mapEntries(weight, (entry) => {
    if (!Number.isFinite(entry)) throw new Error('an entry is too large, or divides by zero');
    return entry || 0;
  });
}

/** Reads Q or R. Throws an Error that says what is wrong. */
export function readWeight(text: string): Weight {
  const weight = readNumbers(text);
  if (Array.isArray(weight) && weight.length > MAX_SIZE) throw new Error(`a weight can have at most ${MAX_SIZE} rows`);
  if (isFullMatrix(weight) && weight.length !== weight[0].length)
    throw new Error(`a weight must be square, but this has ${weight.length} rows of ${weight[0].length}`);
  return weight;
}

/** MATLAB notation that `readWeight` reads back exactly. */
export function writeWeight(weight: Weight): string {
  if (typeof weight === 'number') return String(weight);
  return isFullMatrix(weight) ? `[${weight.map((row) => row.join(' ')).join('; ')}]` : `diag([${weight.join(', ')}])`;
}
