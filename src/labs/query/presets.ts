import type { Preset } from '../lab.ts';
import { machinesWith, type QueryScenario, queryScenario } from './scenario.ts';

const RECONSTRUCTED = 'The simulator is a reconstruction from the paper’s description and Table I.';

export const presets: Record<string, Preset<QueryScenario>> = {
  experiment1: {
    title: 'Experiment 1: one busy machine',
    notice:
      'Other jobs slow M1. The LQR moves most of its share away once, early, while the hash table is still small.',
    assumed: `${RECONSTRUCTED} The seed was picked as a typical one.`,
    scenario: queryScenario({ seed: 3 }),
  },
  unlucky: {
    title: 'Experiment 1 on a bad day',
    notice:
      'The same settings on another seed. In a lull the LQR moves the full table back, and pays for the rest of the run.',
    assumed: RECONSTRUCTED,
    scenario: queryScenario({ seed: 1 }),
  },
  fig8: {
    title: 'Fig. 8: a load that comes in waves',
    notice: 'One job a second, in a 5 s cycle. M1 is often as free as the others, so there is little to gain.',
    assumed:
      'The paper gives the period but not the shape of the cycle; here the rate swings from 0 to twice its mean.',
    scenario: queryScenario({
      machines: machinesWith(3, 1, { kind: 'poisson-cyclic', rate: 1 }),
      controller: { kind: 'lqr', settling: 10 },
    }),
  },
  fluxChases: {
    title: 'Flux chases the load',
    notice: 'Flux rebalances for each wave and halts the query every time. It ends later than doing nothing.',
    assumed: RECONSTRUCTED,
    scenario: queryScenario({ machines: machinesWith(3, 1, { kind: 'poisson-cyclic' }), controller: { kind: 'flux' } }),
  },
  plainDeadBand: {
    title: 'The dead band, read plainly',
    notice:
      'Compare each proposal with the split in force, as the text suggests, and the LQR does little but move state.',
    assumed: 'The paper does not say what its 5% rule compares. Only the default reading matches its results.',
    scenario: queryScenario({ controller: { kind: 'lqr', deadBandReading: 'enforced' } }),
  },
  allBusy: {
    title: 'Experiment 4: every machine is busy',
    notice: 'All six carry the same kind of load, so any imbalance is passing noise. Moving state can only lose.',
    assumed: RECONSTRUCTED,
    scenario: queryScenario({ machines: machinesWith(6, 6, { kind: 'poisson' }), controller: { kind: 'lqr', R: 10 } }),
  },
  threeJoins: {
    title: 'Experiment 5: three joins',
    notice: 'Q4 has a controller for each join. Each starts afresh from equal shares when its join begins.',
    assumed: 'The paper gives no plan for Q4; here it is left-deep, in the order the paper names the tables.',
    scenario: queryScenario({ query: 'Q4', controller: { kind: 'lqr', R: 1.5, settling: 20 } }),
  },
  payback: {
    title: 'Payback: price every move',
    notice:
      'Payback moves in small steps while the hash table is small, and only when the saving repays the halt with room to spare.',
    scenario: queryScenario({ controller: { kind: 'payback' } }),
  },
  hopping: {
    title: 'A load that hops',
    notice:
      'The load passes to the next machine every 15 s. Payback finds it too dear to follow; the clairvoyant knows better.',
    scenario: queryScenario({ hopEvery: 15, controller: { kind: 'payback' } }),
  },
};
