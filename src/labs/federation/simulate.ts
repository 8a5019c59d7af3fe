import { cumsum } from 'd3-array';
import type { Job } from '../../core/job.ts';
import { ln } from '../../core/math.ts';
import { createRandom } from '../../core/random.ts';
import { Agenda } from './agenda.ts';
import { cycleCount, indexOfName, timeline } from './limits.ts';
import { summarize } from './metrics.ts';
import { type Call, Plant } from './plant.ts';
import { Recorder } from './recorder.ts';
import type { FederationResult } from './result.ts';
import { Router } from './router.ts';
import type { FederationEvent, FederationScenario } from './scenario.ts';

const ARRIVAL_STREAM = 0;
/** A few milliseconds of work, counted in arrivals and completions. */
const WORK_PER_YIELD = 6000;

/** Poisson arrivals. They have a stream of their own, so every policy meets the same queries. */
function poissonArrivals({ seed, classes }: FederationScenario) {
  const random = createRandom(seed, ARRIVAL_STREAM);
  const cumulative = cumsum(classes, ({ weight }) => weight);
  const last = classes.length - 1;
  return {
    gap: (rate: number): number => (rate > 0 ? -ln(1 - random()) / rate : Number.POSITIVE_INFINITY),
    pickClass(): number {
      const draw = random() * cumulative[last];
      let picked = 0;
      while (picked < last && cumulative[picked] <= draw) picked++;
      return picked;
    },
  };
}

/** Runs the loop. `onLog` sees each line of the meta-wrapper's log as it is written. */
export function* simulate(scenario: FederationScenario, onLog?: (call: Call) => void): Job<FederationResult> {
  const { controller, duration } = scenario;
  const agenda = new Agenda();
  const router = new Router(scenario, agenda);
  const recorder = new Recorder(scenario);
  const plant = new Plant(scenario, agenda, {
    logged(call) {
      onLog?.(call);
      if (router.calibrator.observe(call, call.request === null)) router.replan();
    },
    merged: (actual, estimated) => router.calibrator.observeMerge(actual, estimated),
    answered(request, response) {
      recorder.answered(request, response);
      if (!request.failed) router.observeAnswer(request.serviceClass, response);
    },
  });
  const arrivals = poissonArrivals(scenario);
  let { rate } = scenario;
  let nextArrival = arrivals.gap(rate);

  function arrive(): void {
    const serviceClass = arrivals.pickClass();
    const plan = router.route(serviceClass);
    const { goal } = router.classes[serviceClass];
    const partsLeft = plan.parts.length;
    agenda.now = nextArrival;
    recorder.arrived(serviceClass);
    plant.run({ serviceClass, plan, cycle: recorder.cycle, arrivedAt: agenda.now, goal, partsLeft, failed: false });
    nextArrival += arrivals.gap(rate);
  }

  function apply(event: FederationEvent): void {
    const server = 'server' in event ? indexOfName(scenario.servers, event.server) : -1;
    switch (event.kind) {
      case 'load':
      case 'network':
      case 'failures':
        plant.servers[server][event.kind] = event.value;
        break;
      case 'disable':
        plant.disable(server);
        break;
      case 'enable':
        plant.servers[server].enabled = true;
        break;
      case 'integrator-load':
        plant.integrator.load = event.value;
        break;
      case 'goal':
        router.classes[indexOfName(scenario.classes, event.class)].goal = event.value;
        router.replan();
        break;
      case 'rate':
        // Poisson arrivals have no memory, so the wait can simply be drawn again.
        rate = event.value;
        nextArrival = agenda.now + arrivals.gap(rate);
        break;
      case 'execute-advice':
        router.executeAdvice();
    }
  }

  function result(): FederationResult {
    const recorded = recorder.snapshot();
    const advice = router.advisor.history.map((item) => ({ ...item }));
    return {
      ...summarize(scenario, recorded, recorder.tallies, advice),
      names: { classes: scenario.classes.map(({ name }) => name), servers: scenario.servers.map(({ name }) => name) },
      ...recorded,
      plans: router.queries.map(({ plans }) => plans),
      advice,
    };
  }

  let work = 0;
  /** Stops just short of `end`, so that what is due at the turn of a cycle follows its calibration. */
  function runUntil(end: number): boolean {
    for (; work < WORK_PER_YIELD; work++) {
      const { nextTime } = agenda;
      if (Math.min(nextTime, nextArrival) >= end) return true;
      if (nextTime <= nextArrival) agenda.runNext();
      else arrive();
    }
    work = 0;
    return false;
  }

  for (const event of timeline(scenario)) agenda.after(event.at, () => apply(event));
  const probes = controller.kind === 'static' || controller.probes === 'off' ? 0 : controller.probesPerCycle;
  const probeAll = () => {
    for (const server of plant.servers.keys()) plant.probe(server);
  };
  const cycles = cycleCount(scenario);
  for (let cycle = 1; cycle <= cycles; cycle++) {
    const end = cycle < cycles ? cycle * controller.cycle : duration;
    for (let probe = 0; probe < probes; probe++) {
      const delay = (probe * controller.cycle) / probes;
      if (agenda.now + delay < end) agenda.after(delay, probeAll);
    }
    while (!runUntil(end)) yield { done: agenda.now / duration, partial: result };
    agenda.now = end;
    recorder.endCycle(end, plant, router);
    if (cycle < cycles) router.endCycle();
    work += router.workPerCycle;
  }

  // Leaving out the queries still waiting would flatter an overloaded run, so the queues are drained.
  nextArrival = Number.POSITIVE_INFINITY;
  while (!runUntil(Number.POSITIVE_INFINITY)) yield { done: 1, partial: result };
  return result();
}
