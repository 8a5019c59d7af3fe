/** What a long computation yields wherever it may be paused or cancelled: every few milliseconds at most. */
export interface Progress<T> {
  /** The share finished, 0 to 1. */
  done: number;
  /** Builds the result so far. Called only when someone is watching. */
  partial?: () => T;
}

export type Job<T> = Generator<Progress<T>, T, void>;

/** A part of a job that can pause, but has no partial result to show. */
export type Pausable<T> = Generator<Progress<never>, T, void>;

/** Runs a job to its end without pausing. */
export function finish<T>(job: Job<T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** A job whose result, and every partial result, passes through `convert`. */
export function* mapJob<T, U>(job: Job<T>, convert: (value: T) => U): Job<U> {
  for (;;) {
    const step = job.next();
    if (step.done) return convert(step.value);
    const { done, partial } = step.value;
    yield { done, partial: partial && (() => convert(partial())) };
  }
}
