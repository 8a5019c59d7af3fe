/** A figure that a lesson's text takes from the simulator, written `{14 start.settlingStep}`. A test checks each. */
export interface Quote {
  /** As the student reads it: `14`, `0.32`, `22%` or `1,200`. */
  shown: string;
  /** `start`, `solution` or one of the lesson's `cases`. */
  run: string;
  /** A metric, or a dotted path into the result. */
  figure: string;
}

/** A number alone in braces is plain arithmetic, or a figure from a paper. */
export const QUOTE = /\{([−-]?[\d.,]+%?)(?: (\w+)\.([\w.]+))?\}/g;

export function findQuotes(text: string): Quote[] {
  return [...text.matchAll(QUOTE)].flatMap(([, shown, run, figure]) => (run ? [{ shown, run, figure }] : []));
}

export function withoutQuoteMarks(text: string): string {
  return text.replace(QUOTE, '$1');
}
