import { expect, test } from 'vitest';
import { createRandom } from '../../core/random.ts';
import { splitterScenario } from './presets.ts';
import { workStream } from './work.ts';

/** Follows a stream beside the generator that defines it, and counts where they differ. */
function reader(input, connection) {
  const scenario = splitterScenario(input);
  const stream = workStream(scenario, connection);
  const random = createRandom(scenario.seed, connection);
  return (batches) => {
    let wrong = 0;
    for (let batch = 0; batch < batches; batch++) {
      for (const work of stream()) wrong += Number(work !== 1 + scenario.noise * (2 * random() - 1));
    }
    return wrong;
  };
}

test('runs that overlap, or outlast what is kept, each get their own stream whole', () => {
  const [first, second, neighbour] = [reader({}, 0), reader({}, 0), reader({}, 1)];
  expect([first(3), second(5), neighbour(2), first(2500), second(2500), neighbour(2)]).toEqual([0, 0, 0, 0, 0, 0]);
});

test('a new seed or noise is not served the work of the run before', () => {
  const before = reader({}, 0);
  expect([before(2), reader({ seed: 2 }, 0)(2), reader({ seed: 2, noise: 0.5 }, 0)(2), before(2)]).toEqual([
    0, 0, 0, 0,
  ]);
});
