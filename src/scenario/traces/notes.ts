import { clipped, plural } from '../../core/text/words.ts';

const LINES_SHOWN = 3;

export const quoted = (text: string): string => `"${clipped(text)}"`;

/** Counts the lines on which something happened, and remembers the first few. */
export class Tally {
  count = 0;
  private readonly first: number[] = [];

  add(line: number): void {
    if (this.count++ < LINES_SHOWN) this.first.push(line);
  }

  /** Such as "Skipped 2 empty rows (lines 4, 9).", or nothing if it never happened. */
  note(verb: string, noun: string, rest = ''): string[] {
    if (this.count === 0) return [];
    const lines = `${this.count > 1 ? 'lines' : 'line'} ${this.first.join(', ')}${this.count > LINES_SHOWN ? ', …' : ''}`;
    return [`${verb} ${plural(this.count, noun)}${rest} (${lines}).`];
  }
}
