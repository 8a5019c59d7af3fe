import type { Scenario } from '../labs/lab.ts';

export const MAX_FILE_BYTES = 200_000_000;

/** Indented JSON, with each list of numbers on one line. */
export function writeScenarioFile(scenario: Scenario): string {
  const indented = JSON.stringify(scenario, null, 2);
  // Text cannot hold a raw line break, so only real lists match.
  return `${indented.replace(/\[\n[-+\d.e,\s]+\]/g, (list) => list.replace(/\s+/g, ''))}\n`;
}

/** Older engines give only the count of characters before a fault, and some quote several lines round it. */
function withLine(message: string, text: string): string {
  const lineOf = (position: string) => text.slice(0, Number(position)).split('\n').length;
  return message.replace(/at position (\d+).*/, (_, position) => `at line ${lineOf(position)}`).replace(/\s+/g, ' ');
}

/** The unchecked value in a scenario file. Decode its bytes with TextDecoder or Blob.text, which drop a byte order mark. */
export function readScenarioFile(text: string): unknown {
  if (text.length > MAX_FILE_BYTES) throw new Error('This file is too large: a scenario can take up to 200 MB.');
  if (!text.trim()) throw new Error('This file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`This file is not valid JSON: ${withLine((error as Error).message, text)}`);
  }
}
