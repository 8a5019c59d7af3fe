import { sum } from 'd3-array';
import { type Advice, Advisor } from './advisor.ts';
import type { Agenda } from './agenda.ts';
import { Calibrator } from './calibrator.ts';
import { indexOfName, initialPlacement, type Placement } from './limits.ts';
import { Mix } from './mix.ts';
import { enumeratePlans, type Plan } from './plans.ts';
import { choosePlans, type Ranking, rankPlans } from './routing.ts';
import { type FederationScenario, knowsGoals } from './scenario.ts';
import { proposeCopies, withCopies } from './what-if.ts';

interface RoutedQuery {
  plans: Plan[];
  /** Arrivals in the last whole cycle, and in this one so far. */
  calls: number;
  callsSoFar: number;
}

interface RoutedClass {
  query: number;
  goal: number;
  otherTiers: number;
  mix: Mix;
  /** The share of its traffic that has changed plan in this cycle. */
  moved: number;
  /** The answers that came back in this cycle. */
  answers: number;
  totalResponse: number;
}

/** The controller: calibrates from the log, gives each class its plans, and calls the advisor. */
export class Router {
  readonly calibrator: Calibrator;
  readonly advisor: Advisor;
  readonly queries: RoutedQuery[];
  readonly classes: RoutedClass[];
  private placement: Placement;
  private readonly scenario: FederationScenario;
  private readonly agenda: Agenda;

  constructor(scenario: FederationScenario, agenda: Agenda) {
    this.scenario = scenario;
    this.agenda = agenda;
    this.calibrator = new Calibrator(scenario.servers.length, scenario.controller);
    this.advisor = new Advisor(scenario.classes.length, scenario.advisor.patience);
    this.placement = initialPlacement(scenario);
    this.queries = scenario.queries.map((query) => ({
      plans: enumeratePlans(scenario, query, this.placement),
      calls: 0,
      callsSoFar: 0,
    }));
    this.classes = scenario.classes.map(({ query, goal, otherTiers }) => ({
      query: indexOfName(scenario.queries, query),
      goal,
      otherTiers,
      mix: new Mix(),
      moved: 0,
      answers: 0,
      totalResponse: 0,
    }));
    this.replan();
  }

  /** Roughly what a cycle's planning and advice can cost, counted like simulated events. */
  get workPerCycle(): number {
    const plans = sum(this.queries, (query) => query.plans.length);
    return (
      2 * plans + sum(this.classes, ({ query }) => this.queries[query].plans.length + 8 * this.scenario.servers.length)
    );
  }

  route(serviceClass: number): Plan {
    const { query, mix } = this.classes[serviceClass];
    this.queries[query].callsSoFar++;
    return mix.next();
  }

  observeAnswer(serviceClass: number, response: number): void {
    this.classes[serviceClass].answers++;
    this.classes[serviceClass].totalResponse += response;
  }

  replan(): Ranking[] {
    const { controller } = this.scenario;
    const { beliefs } = this.calibrator;
    const gain = controller.kind === 'gradual' ? controller.gain : 1;
    const usable = (plan: Plan) => plan.parts.every(({ server }) => beliefs.up[server]);
    const rankings = this.queries.map(({ plans }) => rankPlans(plans, beliefs, controller));
    for (const routed of this.classes) {
      const budget = routed.goal - routed.otherTiers;
      const { group } = choosePlans(rankings[routed.query], budget, this.queries[routed.query].calls, controller);
      const plans = group.map(({ plan }) => plan);
      routed.moved += routed.mix.steer(plans, gain, usable);
    }
    return rankings;
  }

  endCycle(): void {
    this.calibrator.endCycle();
    for (const query of this.queries) [query.calls, query.callsSoFar] = [query.callsSoFar, 0];
    const rankings = this.replan();
    if (knowsGoals(this.scenario.controller)) this.consultAdvisor(rankings);
    for (const routed of this.classes) [routed.answers, routed.totalResponse] = [0, 0];
  }

  executeAdvice(): void {
    const advice = this.advisor.execute(this.agenda.now);
    if (advice) this.agenda.after(this.scenario.advisor.copyTime, () => this.addReplicas(advice));
  }

  private consultAdvisor(rankings: Ranking[]): void {
    const { scenario, placement, calibrator } = this;
    for (const [index, { query, goal, otherTiers, answers, totalResponse }] of this.classes.entries()) {
      const budget = goal - otherTiers;
      const somePlanMeets = rankings[query].kept.some(({ cost }) => cost <= budget);
      const meanMeets = answers > 0 && totalResponse / answers <= budget;
      const propose = () => proposeCopies(scenario, scenario.queries[query], budget, placement, calibrator.beliefs);
      this.advisor.review(index, this.agenda.now, somePlanMeets || meanMeets ? undefined : { budget, propose });
    }
    if (scenario.advisor.automatic) this.executeAdvice();
  }

  private addReplicas(advice: Advice): void {
    if (this.agenda.now >= this.scenario.duration) return;
    this.advisor.finish(advice, this.agenda.now);
    this.placement = withCopies(this.placement, advice.copies);
    for (const [index, query] of this.queries.entries())
      query.plans = enumeratePlans(this.scenario, this.scenario.queries[index], this.placement, query.plans);
    this.replan();
  }
}
