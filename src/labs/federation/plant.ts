import type { Agenda } from './agenda.ts';
import type { Observation, Outcome } from './calibrator.ts';
import { type Chance, chanceOf } from './chance.ts';
import { estimateOf, type Part, type Plan } from './plans.ts';
import type { FederationScenario, Server } from './scenario.ts';
import { Station } from './station.ts';

/** One federated query on its way. */
export interface Request {
  serviceClass: number;
  plan: Plan;
  /** The cycle, time and end-to-end goal at its arrival. */
  cycle: number;
  arrivedAt: number;
  goal: number;
  partsLeft: number;
  failed: boolean;
}

/** One call to a server. Once it returns, it is a line of the meta-wrapper's log. */
export interface Call extends Observation {
  /** Both null for a probe. */
  request: Request | null;
  table: number | null;
  size: number;
  sentAt: number;
}

/** A call that has no outcome yet. A million may be waiting, so it is kept small. */
interface Sent {
  /** A probe has only its time. */
  origin: Request | Pick<Request, 'arrivedAt'>;
  part: Pick<Call, keyof Part>;
}

function decided({ origin, part }: Sent, outcome: Outcome, decidedAt: number): Call {
  const { table, server, size, estimate } = part;
  const request = 'plan' in origin ? origin : null;
  return { request, table, server, size, estimate, sentAt: origin.arrivedAt, decidedAt, response: 0, outcome };
}

export interface PlantListener {
  logged(call: Call): void;
  merged(actual: number, estimated: number): void;
  /** `response` is the time in the data tier. */
  answered(request: Request, response: number): void;
}

/** A queue whose load the user can change. `offered` adds up the slot-seconds of work sent to it. */
export interface Site {
  station: Pick<Station<never>, 'busy' | 'waiting'>;
  slots: number;
  load: number;
  offered: number;
}

interface Remote extends Site, Pick<Server, 'work' | 'network' | 'failures'> {
  station: Station<Sent>;
  estimate: number;
  enabled: boolean;
  chance: Chance;
}

type Merge = { request: Request; queuedAt: number };

/** The servers and the integrator as they really are. The controller sees them only through the listener. */
export class Plant {
  readonly servers: Remote[];
  readonly integrator: Site & { station: Station<Merge> };
  private readonly agenda: Agenda;
  private readonly timeout: number;
  private readonly listener: PlantListener;

  constructor(scenario: FederationScenario, agenda: Agenda, listener: PlantListener) {
    this.agenda = agenda;
    this.timeout = scenario.timeout;
    this.listener = listener;

    const serviceTime = ({ part: { server, size } }: Sent) => {
      const { work, load, chance } = this.servers[server];
      return size * work * load * chance.noise.next();
    };
    const served = (sent: Sent) => this.reply(sent, this.servers[sent.part.server].enabled ? 'ok' : 'unreachable');
    // Fields are listed, not spread: spread objects change shape between runs, which slows the hot loop.
    this.servers = scenario.servers.map((server, index) => ({
      slots: server.slots,
      work: server.work,
      network: server.network,
      load: server.load,
      failures: server.failures,
      estimate: estimateOf(server),
      station: new Station(agenda, server.slots, serviceTime, served),
      enabled: true,
      offered: 0,
      chance: chanceOf(scenario, index),
    }));

    const mergeTime = ({ request }: Merge) => request.plan.merge * this.integrator.load;
    const merged = ({ request, queuedAt }: Merge) => {
      listener.merged(agenda.now - queuedAt, request.plan.merge);
      listener.answered(request, agenda.now - request.arrivedAt);
    };
    const { slots, load } = scenario.integrator;
    this.integrator = { slots, load, station: new Station(agenda, slots, mergeTime, merged), offered: 0 };
  }

  run(request: Request): void {
    for (const part of request.plan.parts) this.send(request, part);
  }

  /** A probe is a real job of size 1. */
  probe(server: number): void {
    this.send(
      { arrivedAt: this.agenda.now },
      { table: null, server, size: 1, estimate: this.servers[server].estimate },
    );
  }

  /** The calls in its queue time out one after another, so that a long backlog needs only one appointment. */
  disable(server: number): void {
    this.servers[server].enabled = false;
    const stranded = this.servers[server].station.evict().reverse();
    const decidedAt = this.agenda.now;
    const failNext = () => {
      const sent = stranded.pop();
      if (!sent) return;
      this.agenda.after(0, failNext);
      this.receive(decided(sent, 'unreachable', decidedAt));
    };
    this.agenda.after(this.timeout, failNext);
  }

  private send(origin: Sent['origin'], part: Sent['part']): void {
    const sent = { origin, part };
    const remote = this.servers[part.server];
    if (!remote.enabled) this.reply(sent, 'unreachable');
    else if (remote.failures > 0 && remote.chance.random() < remote.failures) this.reply(sent, 'error');
    else {
      remote.offered += part.size * remote.work * remote.load;
      remote.station.submit(sent);
    }
  }

  /** An answer crosses the network; a failure shows only after the timeout. */
  private reply(sent: Sent, outcome: Outcome): void {
    const call = decided(sent, outcome, this.agenda.now);
    const delay = outcome === 'ok' ? this.servers[call.server].network : this.timeout;
    if (delay > 0) this.agenda.after(delay, this.receive, call);
    else this.receive(call);
  }

  private readonly receive = (call: Call): void => {
    const { now } = this.agenda;
    call.response = now - call.sentAt;
    this.listener.logged(call);
    const { request } = call;
    if (!request) return;
    request.failed ||= call.outcome !== 'ok';
    if (--request.partsLeft > 0) return;
    if (request.failed || request.plan.merge === 0) this.listener.answered(request, now - request.arrivedAt);
    else {
      this.integrator.offered += request.plan.merge * this.integrator.load;
      this.integrator.station.submit({ request, queuedAt: now });
    }
  };
}
