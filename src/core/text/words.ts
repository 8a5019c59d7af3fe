/** With thousands separators. One formatter is kept, since `toLocaleString` is slow enough to show in a drag. */
export const grouped = new Intl.NumberFormat('en').format;

export function plural(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** A field's name as words: `deadBand` is "dead band". */
export function spaced(name: string): string {
  return name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** Users' text, cut short enough for a message. */
export function clipped(text: string, length = 40): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
