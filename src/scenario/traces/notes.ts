const LINES_SHOWN = 3;

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Users' text, cut short enough for a message. */
export function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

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
    return [`${verb} ${counted(this.count, noun)}${rest} (${lines}).`];
  }
}
