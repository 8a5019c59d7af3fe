import { useState } from 'react';
import { MAX_COURSE_FILE_BYTES } from '../stored.ts';

/** The value of `read`, or the message of what it throws. */
export function attempt<T>(read: () => T): { value?: T; fault?: string } {
  try {
    return { value: read() };
  } catch (error) {
    return { fault: (error as Error).message };
  }
}

/** Runs actions that may be refused, and keeps the newest refusal for a FaultLine. */
export function useRefusal() {
  const [fault, setFault] = useState<string>();
  function tryTo(action: () => unknown): boolean {
    const outcome = attempt(action);
    setFault(outcome.fault);
    return outcome.fault === undefined;
  }
  async function tryFile(file: File, take: (text: string) => unknown, limit = MAX_COURSE_FILE_BYTES): Promise<void> {
    if (file.size > limit) return setFault(`This file is too large: the limit is ${limit / 1e6} MB.`);
    await file.text().then(
      (text) => tryTo(() => take(text)),
      () => setFault('This file could not be read.'),
    );
  }
  return { fault, tryTo, tryFile };
}
