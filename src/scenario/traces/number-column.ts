import { plural } from '../../core/text/words.ts';
import { quoted, Tally } from './notes.ts';
import { isGap, readNumberCell } from './number-cell.ts';
import type { Separator } from './rows.ts';
import { type ColumnLabel, type DecimalMark, type ReadOptions, TableError } from './table.ts';
import { isKnownUnit, unitRatio } from './units.ts';

interface Example {
  cell: string;
  line: number;
}

/** Collects one column of numbers, with NaN for its gaps, and the evidence on how they are written. */
export class NumberColumn implements ColumnLabel {
  readonly index: number;
  readonly name: string;
  readonly gaps = new Tally();
  /** The decimal marks that some cell leaves in no doubt. */
  readonly marks = new Set<DecimalMark>();
  unit = '';

  private store = new Float64Array(64);
  /** For a cell such as 1,234, the character code of its mark; otherwise 0. */
  private doubts = new Uint8Array(64);
  private readonly firstDoubt = new Map<DecimalMark, Example>();
  private length = 0;
  private numbers = 0;
  private unmarked = 0;
  /** The numbers other than 0 that have no unit. */
  private bare = 0;
  private isUnitKnown = true;
  /** The cells that are in an unknown unit. */
  private readonly odd = { rows: [] as number[], lines: [] as number[] };
  private converted = 0;
  private unreadable = 0;
  private firstUnit?: Example;
  private firstUnreadable?: Example;

  constructor({ index, name }: ColumnLabel) {
    this.index = index;
    this.name = name;
  }

  get values(): Float64Array {
    return this.store.subarray(0, this.length);
  }

  get content(): 'numbers' | 'text' | 'nothing' {
    if (this.unreadable > this.numbers) return 'text';
    return this.numbers > 0 ? 'numbers' : 'nothing';
  }

  add(cell: string, line: number): void {
    if (this.length === this.store.length) this.grow();
    const value = this.read(cell, line);
    this.store[this.length++] = value;
    if (!Number.isNaN(value)) {
      this.numbers++;
      return;
    }
    this.gaps.add(line);
    if (isGap(cell)) return;
    this.unreadable++;
    this.firstUnreadable ??= { cell, line };
  }

  /** An unknown unit that some numbers lack is a slip, as in "1O", or a scale, as in "250m". */
  private get hasStrayUnit(): boolean {
    return !this.isUnitKnown && this.bare > 0;
  }

  /** Throws if a cell was not a number. */
  refuseBadCells(): void {
    const bad = this.hasStrayUnit ? this.firstUnit : this.firstUnreadable;
    if (!bad) return;
    const isOtherUnit = !this.hasStrayUnit && readNumberCell(bad.cell);
    const fault = isOtherUnit ? `is not in ${this.unit}, as the rows above are` : 'is not a number';
    throw new TableError(`${this.place(bad)} ${fault}. Correct the cell or empty it.`, 'badCells');
  }

  /** Cells that could not be read at all are gaps already. */
  emptyBadCells(): void {
    if (!this.hasStrayUnit) return;
    for (const row of this.odd.rows) this.store[row] = Number.NaN;
    for (const line of this.odd.lines) this.gaps.add(line);
    this.unit = '';
  }

  /** Decides what 1,234 and 1.234 mean here, from this column's other cells or else the table's. Returns its notes. */
  settle(tableMarks: Set<DecimalMark>, separator: Separator, options: ReadOptions): string[] {
    for (const [mark, example] of this.firstDoubt) {
      const isDecimal = options.decimalMark ? options.decimalMark === mark : this.infer(mark, tableMarks, separator);
      if (isDecimal === undefined) {
        const [decimal, grouped] = ['.', ''].map((sign) => example.cell.replace(mark, sign));
        const message = `${this.place(example)} could mean ${decimal} or ${grouped}. Choose the decimal mark.`;
        throw new TableError(message, 'decimalMark');
      }
      this.marks.add(isDecimal === (mark === '.') ? '.' : ',');
      if (isDecimal) continue;
      for (let row = 0; row < this.length; row++)
        if (this.doubts[row] === mark.charCodeAt(0)) this.store[row] = Number((this.store[row] * 1000).toPrecision(15));
    }
    const values = (count: number) => `${plural(count, 'value')} of ${quoted(this.name)}`;
    return [
      ...(this.converted > 0 ? [`Converted ${values(this.converted)} to ${this.unit}.`] : []),
      ...(this.unit && this.bare > 0 ? [`Took ${values(this.bare)} without a unit to be in ${this.unit}.`] : []),
    ];
  }

  private infer(mark: DecimalMark, tableMarks: Set<DecimalMark>, separator: Separator): boolean | undefined {
    if (this.marks.size > 0) return this.marks.has(mark);
    if (mark === '.' && separator === ',') return true;
    if (tableMarks.size > 0) return tableMarks.has(mark);
    // Beside numbers such as 987, a mark that always has three digits after it may well group thousands.
    const mayGroup = this.unmarked > 0;
    if (mark === '.') return separator === ';' && mayGroup ? undefined : true;
    if (separator === ';' && !mayGroup) return true;
    return separator === ',' && mayGroup ? false : undefined;
  }

  private read(cell: string, line: number): number {
    const number = readNumberCell(cell);
    if (!number) return Number.NaN;
    const { value, mark, unit } = number;
    if (mark === '') this.unmarked++;
    else if (!number.doubtful) this.marks.add(mark);
    else {
      this.doubts[this.length] = mark.charCodeAt(0);
      if (!this.firstDoubt.has(mark)) this.firstDoubt.set(mark, { cell, line });
    }
    if (unit === '') {
      if (value !== 0) this.bare++;
      return value;
    }
    if (!this.firstUnit) {
      this.firstUnit = { cell, line };
      this.unit = unit;
      this.isUnitKnown = isKnownUnit(unit);
    }
    if (unit === this.unit) {
      if (this.isUnitKnown) return value;
      this.odd.rows.push(this.length);
      this.odd.lines.push(line);
      return value;
    }
    const converted = value * unitRatio(unit, this.unit);
    if (!Number.isFinite(converted)) return Number.NaN;
    this.converted++;
    return converted;
  }

  private place({ cell, line }: Example): string {
    return `Line ${line}, column ${quoted(this.name)}: ${quoted(cell)}`;
  }

  private grow(): void {
    const { store, doubts } = this;
    this.store = new Float64Array(2 * store.length);
    this.store.set(store);
    this.doubts = new Uint8Array(2 * store.length);
    this.doubts.set(doubts);
  }
}
