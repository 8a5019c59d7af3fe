import type { Job } from '../core/job.ts';
import { parse } from '../core/schema.ts';
import { type Lab, measure, type Table } from '../labs/lab.ts';
import { csvChunks } from '../scenario/csv.ts';
import { type Params, type Setup, writeLink } from '../scenario/link.ts';

/** The jobs that every lab has. Sweeps build their scenarios by hand, so scenarios are checked here. */
export function sharedJobs(lab: Lab): NonNullable<Lab['jobs']> {
  const run = (input: unknown) => lab.run(parse(lab.schema, input));

  /** Offers no partial tables, which would be costly to post and of no use. */
  function* table(input: unknown): Generator<{ done: number }, Table> {
    const job = run(input);
    for (let step = job.next(); ; step = job.next()) {
      if (step.done) return lab.table(step.value);
      yield { done: step.value.done };
    }
  }

  return {
    run,
    table,
    measure: (input) => measure(lab, parse(lab.schema, input)),
    *csv(input): Job<File> {
      const parts: Blob[] = [];
      let plain = true;
      for (const chunk of csvChunks(yield* table(input))) {
        parts.push(new Blob([chunk]));
        plain &&= !/\P{ASCII}/u.test(chunk);
        yield { done: 1 };
      }
      // Without this mark, Excel garbles names that are not in ASCII.
      if (!plain) parts.unshift(new Blob(['\ufeff']));
      return new File(parts, `${lab.id}.csv`, { type: 'text/csv' });
    },
    *link([setup, params]: [Setup, Params]): Job<string> {
      yield { done: 0 };
      return writeLink(setup, params);
    },
  };
}
