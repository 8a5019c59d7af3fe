import { parse } from '../../core/schema.ts';
import type { Preset } from '../lab.ts';
import { CASES } from './cases.ts';
import { type SplitterInput, type SplitterScenario, splitterSchema } from './scenario.ts';

export function splitterScenario(input: SplitterInput): SplitterScenario {
  return parse(splitterSchema, { lab: 'splitter', ...input });
}

function preset(
  tab: string,
  title: string,
  notice: string,
  input: SplitterInput,
  assumed?: string,
): Preset<SplitterScenario> {
  return {
    tab,
    title,
    notice,
    assumed: assumed ?? 'The slides give no speeds, buffer sizes or constants. These are ours.',
    scenario: splitterScenario(input),
  };
}

const oneSlowOfFour = (speed: number) => [{ speed }, { count: 3, speed: 10 * speed }];

export const splitterPresets = {
  imbalance: preset(
    'balance',
    'Three workers, load imbalance',
    'Worker 1 is a hundred times slower until 50 s. Seeing only its own waits, the splitter sheds it, then wins it back. The later spikes are exploration: lower it to calm them.',
    { duration: 120, loads: [{ worker: 1, slowdown: 100, until: 50 }] },
  ),
  slowestGates: preset(
    'signals',
    'Round robin: the slowest sets the pace',
    'All three connections carry the same 200 tuples a second. Only the blocking rate shows which worker is slow.',
    { ...CASES.oneTenfold, controller: { kind: 'round-robin' } },
  ),
  smallBuffers: preset(
    'pipeline',
    'Small buffers, tuple by tuple',
    'Press Play: worker 1 fills its buffer, the splitter sleeps, and the others run dry with their output held up.',
    {
      workers: [{ count: 3, speed: 20 }],
      loads: [{ worker: 1, slowdown: 4 }],
      sendRate: 63,
      sendBuffer: 6,
      wake: 4,
      mergeBuffer: 64,
      period: 5,
      duration: 400,
      controller: { kind: 'round-robin' },
    },
    'A toy for watching; it is not one of the source’s experiments.',
  ),
  rerouteMedium: preset(
    'signals',
    'Bad idea 1: rerouting, medium cost',
    'The slow worker nearly keeps up, so few tuples are rerouted and little is gained. The source reports 0.4%.',
    { workers: oneSlowOfFour(49_200), sendRate: 200_000, duration: 10, period: 0.1, controller: { kind: 'reroute' } },
    'Four workers and their speeds are fitted to the source’s 200,000 tuples a second and 0.4%.',
  ),
  rerouteHeavy: preset(
    'pipeline',
    'Bad idea 1: rerouting, heavy cost',
    'Too little, too late: rerouting beats round robin’s 26,000 tuples a second but leaves most of the capacity idle.',
    {
      workers: oneSlowOfFour(6500),
      sendRate: 1e7,
      wake: 21,
      duration: 10,
      period: 0.1,
      controller: { kind: 'reroute' },
    },
    'Speeds and the wake threshold are fitted to the source’s 26,000 and 38,000 tuples a second. The fit is fragile.',
  ),
  congestionIndex: preset(
    'balance',
    'Bad idea 2: congestion index',
    'The workers are equal, yet the weights never rest: the index has no memory and clips how bad the blocking is.',
    { duration: 100, controller: { kind: 'congestion-index' } },
    'The slides give no formula for the index. Try its linear form too.',
  ),
  constantRate: preset(
    'signals',
    'Blocking rate at a fixed weight',
    'At a fixed weight the blocking rate is constant. Move worker 1’s share: blocking starts at 5%, all it can take.',
    { ...CASES.oneTenfold, sendRate: 4000, duration: 60, controller: { kind: 'fixed', share: 0.1 } },
  ),
  drafting: preset(
    'signals',
    'Drafting',
    'Three equal workers, but one at a time takes nearly all the blocking while the others shelter behind it.',
    { controller: { kind: 'round-robin' } },
  ),
  noImbalance: preset(
    'balance',
    'Three workers, no imbalance',
    'Drafting makes equal workers look unequal. History keeps the weights close to a third all the same.',
    CASES.threeEqual,
  ),
  noExploration: preset(
    'balance',
    'Without exploration',
    'The load ends at 50 s, but old bad news never fades, so worker 1 is never trusted again.',
    { loads: [{ worker: 1, slowdown: 10, until: 50 }], controller: { kind: 'blocking-rate', exploration: 0 } },
  ),
  loadComesAndGoes: preset(
    'balance',
    'A load comes and goes',
    'Worker 1 is ten times slower from 30 to 100 s. Stale memories slow the recovery; try the wait-length method.',
    { loads: [{ worker: 1, slowdown: 10, from: 30, until: 100 }] },
  ),
  twoHosts: preset(
    'balance',
    'Heterogeneous hosts',
    'Four of eight workers are twice as fast. The weights part into two bands, one twice the other.',
    CASES.twoHosts,
  ),
  halfSlow: preset(
    'compare',
    'Sixteen workers, half slow',
    'Round robin gets under a fifth of capacity, and clustering makes little difference at this size.',
    { ...CASES.halfSlow, controller: { kind: 'blocking-rate', clustering: true } },
  ),
  threeGroups: preset(
    'clusters',
    'Clustering with three groups',
    'Few of 64 connections block in a period, so alike ones pool what they learn. Turn clustering off to compare.',
    { ...CASES.threeGroups, controller: { kind: 'blocking-rate', clustering: true } },
  ),
  waitLength: preset(
    'balance',
    'Ours: wait length',
    'The same 64 workers. The length of one wait gives a worker’s speed, so no clustering is needed.',
    { ...CASES.threeGroups, controller: { kind: 'wait-length' } },
    'This policy is ours, not the source’s.',
  ),
};
