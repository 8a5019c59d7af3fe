import { defineTasks } from '../../course/lesson.ts';
import { CASES } from './cases.ts';
import { splitterSpec } from './spec.ts';

export const splitterTasks = defineTasks(splitterSpec, [
  {
    id: 'slowest-sets-the-pace',
    title: 'The slowest sets the pace',
    text: 'A splitter deals numbered tuples to three workers, and a merge puts the results back in order. Each worker can do 2,000 tuples a second, but another job has made worker 1 ten times slower. For now each gets an equal share.\n\nWhen a worker’s buffer is full the splitter must wait. The share of time it waits on a connection is that connection’s *blocking rate*.',
    prediction: {
      question: 'Which connection carries the fewest tuples a second?',
      options: ['The slow worker’s', 'A fast worker’s', 'They all carry the same'],
      answer: 2,
    },
    instruction: 'Set worker 1’s share by hand so that the region reaches 98% of its capacity.',
    start: { ...CASES.oneTenfold, duration: 40, controller: { kind: 'fixed', share: 0.333 } },
    tab: 'signals',
    open: ['controller.share'],
    goals: [{ metric: 'efficiency', atLeast: 0.98 }],
    hint: 'Give it its share of the total speed. Too little wastes it, and too much holds everyone back.',
    explanation:
      'With equal shares every connection moves at the slow worker’s pace, and the region merges {600 start.throughput} tuples a second. Throughput cannot tell the workers apart; only the blocking rate can. A share of 0.047 reaches {100% solution.efficiency} of capacity. Erring upward is the costly mistake: 0.06 already falls to {79% over.efficiency}, while 0.01 keeps {96% under.efficiency}.',
    solution: { 'controller.share': 0.047 },
    cases: { over: { 'controller.share': 0.06 }, under: { 'controller.share': 0.01 } },
  },
  {
    id: 'why-rerouting-fails',
    title: 'Why rerouting fails',
    text: 'Why wait at all? *Rerouting* offers a tuple to the other connections when one buffer is full, and sleeps only if all are full. But a sleeping splitter is not woken by the first free slot: here it sleeps until W = 11 slots are free on the connection it first tried.\n\nWatch the fast workers in the Pipeline tab while the splitter sleeps on the slow one.',
    prediction: {
      question: 'What do the fast workers do during that sleep?',
      options: ['Stay busy', 'Empty their buffers and sit idle', 'Take tuples from the slow worker'],
      answer: 1,
    },
    instruction: 'Change the wake threshold W until rerouting reaches 95% of capacity.',
    start: { ...CASES.oneTenfold, duration: 40, controller: { kind: 'reroute' } },
    tab: 'pipeline',
    open: ['wake'],
    seeds: [1, 2, 3],
    goals: [{ metric: 'efficiency', atLeast: 0.95 }],
    hint: 'While the slow worker does one tuple, a fast one does ten, and its buffer holds only 32.',
    explanation:
      'At W = 11 a sleep outlasts the fast workers’ buffers, and efficiency is {70% start.efficiency}. At W = 3 they never run dry, and it is {100% solution.efficiency}. A program seldom chooses when its sockets wake it, so the source moves weight before the buffers fill instead.',
    solution: { wake: 3 },
  },
  {
    id: 'exploration',
    title: 'Forgetting bad news',
    text: 'The source’s method remembers the blocking rate it saw at each weight, and avoids weights that blocked. Here worker 1 is ten times slower for the first 50 s and then recovers. Nothing tells the splitter so.\n\n*Exploration* shrinks the remembered rates above the current weight a little each period. It is switched off. The Learning tab shows what the splitter remembers.',
    prediction: {
      question: 'Without exploration, what happens to worker 1’s weight after the load ends?',
      options: ['It stays low', 'It climbs back slowly', 'It jumps back at once'],
      answer: 0,
    },
    instruction: 'Find an exploration rate that wins the worker back and then holds 95% of capacity.',
    start: { loads: [{ worker: 1, until: 50 }], controller: { kind: 'blocking-rate', exploration: 0 } },
    open: ['controller.exploration'],
    seeds: [1, 2, 3],
    goals: [{ metric: 'efficiency', atLeast: 0.95 }],
    hint: 'Exploring means overloading a worker on purpose now and then, so more is not always better.',
    explanation:
      'With no exploration the old measurements stand for ever, and efficiency stays at {72% start.efficiency}. At 0.1 the region recovers in {39 solution.recoveryTime} s and holds {97% solution.efficiency}. At 2 it recovers in {18 eager.recoveryTime} s but keeps testing weights that are too high, and holds only {87% eager.efficiency}.',
    solution: { 'controller.exploration': 0.1 },
    cases: { eager: { 'controller.exploration': 2 } },
  },
  {
    id: 'wrong-blame',
    title: 'Blaming the wrong worker',
    text: 'Finished tuples wait in a *merge buffer* until all earlier ones have arrived. When a worker’s merge buffer is full, that worker stalls, and then its send buffer fills too.\n\nWorker 1 is ten times slower than the others, and each merge buffer holds only M = 32 tuples. The splitter still assumes that a blocked connection means an overloaded worker.',
    prediction: {
      question: 'With such small merge buffers, which connections block?',
      options: ['Only the slow worker’s', 'The fast workers’ too', 'None'],
      answer: 1,
    },
    instruction: 'Enlarge the merge buffer until the method reaches 90% of capacity. How little will do?',
    start: { ...CASES.oneTenfold, duration: 60, mergeBuffer: 32 },
    tab: 'pipeline',
    open: ['mergeBuffer'],
    seeds: [1, 2, 3],
    goals: [{ metric: 'efficiency', atLeast: 0.9 }],
    hint: 'While one tuple waits behind the slow worker’s full buffer, how many does each fast worker finish?',
    explanation:
      'The slow connection fills first only while a fast worker’s weight is under 1 + M/B times its own. At M = 32 the weights stick at that ratio, and efficiency is {24% start.efficiency}. A tenfold gap with B = 32 needs M near {288}; at 300 the method reaches {92% solution.efficiency}.',
    solution: { mergeBuffer: 300 },
  },
]);
