import type { Execution } from '../execution.ts';
import type { Policy } from './policy.ts';

export const DHT_COPIES = 2;

const triples = (n: number): number => (n * (n - 1) * (n - 2)) / 6;

/** Sends each tuple to the two least loaded of three random machines, so state never has to move. */
export function dht(query: Execution): Policy {
  const P = query.plan.machines;
  if (P <= DHT_COPIES) return {};
  return {
    observe(load) {
      for (let i = 0; i < P; i++) {
        let lighter = 0;
        let tied = 0;
        for (let j = 0; j < P; j++) {
          if (load[j] < load[i]) lighter++;
          else if (load[j] === load[i]) tied++;
        }
        // A machine is in 3/P of the triples, and loses those in which it is the heaviest. Ties share that loss.
        const lost = (triples(lighter + tied) - triples(lighter)) / tied / triples(P);
        for (const join of query.joins) join.allocation[i] = Math.max(0, 3 / P - lost);
      }
    },
  };
}
