import { drawKeeper } from '../../core/kept-draws.ts';
import { exp, ln } from '../../core/math.ts';
import { createRandom, normal, type Random } from '../../core/random.ts';
import type { FederationScenario } from './scenario.ts';

const SERVER_STREAM = 1;

const keptNoise = drawKeeper(250_000);

/** What is random about one server. */
export interface Chance {
  /** Factors on the work of its calls, in the order that they start. */
  noise: { next: Random };
  /** Decides which calls fail. */
  random: Random;
}

/** Lognormal with mean 1 and the given coefficient of variation. */
function lognormal(random: Random, variation: number): Random {
  const variance = ln(1 + variation * variation);
  const deviation = Math.sqrt(variance);
  return () => exp(deviation * normal(random) - variance / 2);
}

export function chanceOf({ seed, noise, servers, events, rate, duration }: FederationScenario, server: number): Chance {
  const stream = () => createRandom(seed, SERVER_STREAM, server);
  const random = stream();
  const { name, failures } = servers[server];
  // Failures draw on the same stream, so only a server that never fails has the same noise in every run.
  const mayFail = failures > 0 || events.some((event) => event.kind === 'failures' && event.server === name);
  if (mayFail) return { noise: { next: lognormal(random, noise) }, random };
  return { noise: keptNoise([seed, noise], server, () => lognormal(stream(), noise), rate * duration), random };
}
