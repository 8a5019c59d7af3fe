/** Work that ends sooner than this is left to finish, and shows only its whole result. */
export const PATIENCE_MS = 300;

type Work = (signal: AbortSignal) => Promise<void>;

export interface Newest {
  request(work: Work): void;
  cancel(): void;
}

/**
 * Keeps one piece of work in flight and then runs only the newest request. Young work is allowed to finish, or a steady
 * drag would show nothing; older work is cancelled.
 */
export function newestWins(): Newest {
  let running: { control: AbortController; overdue: boolean } | undefined;
  let pending: Work | undefined;

  async function drain(): Promise<void> {
    while (pending) {
      const work = pending;
      const current = { control: new AbortController(), overdue: false };
      pending = undefined;
      running = current;
      const timer = setTimeout(() => {
        current.overdue = true;
        if (pending) current.control.abort();
      }, PATIENCE_MS);
      await work(current.control.signal).catch(console.error);
      clearTimeout(timer);
    }
    running = undefined;
  }

  return {
    request(work) {
      pending = work;
      if (!running) void drain();
      else if (running.overdue) running.control.abort();
    },
    cancel() {
      pending = undefined;
      running?.control.abort();
    },
  };
}
