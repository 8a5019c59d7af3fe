import { range } from 'd3-array';
import { finish } from '../src/core/job.ts';
import { federationLab } from '../src/labs/federation/index.ts';
import { figure2 } from '../src/labs/federation/presets.ts';
import type { FederationScenario } from '../src/labs/federation/scenario.ts';
import type { Row } from './report.ts';
import { medianTime } from './timing.ts';

function measure(scenario: FederationScenario): { ms: number; perSecond: number } {
  const simulate = () => finish(federationLab.run(scenario));
  const ms = medianTime(simulate, 900);
  return { ms, perSecond: (1000 * simulate().metrics.queries) / ms };
}

/** 16 servers and 12 classes, with two tables on every server: the limit of 256 plans. */
function widest(): FederationScenario {
  const servers = range(16).map((index) => ({ name: `S${index}`, work: 4 + index }));
  return figure2({
    servers,
    tables: ['orders', 'parts'].map((name) => ({ name, replicas: servers.map((server) => server.name) })),
    queries: [{ name: 'Q1', fragments: [{ table: 'orders' }, { table: 'parts' }], merge: 1 }],
    classes: range(12).map((index) => ({ name: `C${index}`, query: 'Q1', goal: 7 + index })),
    controller: { kind: 'gradual' },
  });
}

export async function run(): Promise<Row[]> {
  const usual = measure(figure2());
  const growth = (name: string, rate: number): Row => {
    // A new seed each time, or only the short run would find its noise already drawn.
    let seed = 0;
    const [short, long] = [20_000, 200_000].map((duration) =>
      medianTime(() => finish(federationLab.run(figure2({ rate, duration, seed: ++seed }))), 900),
    );
    return { name: `${name}: time for a run ten times as long`, value: long / short, unit: 'x', atMost: 15 };
  };
  return [
    { name: 'Figure 2: one run', value: usual.ms, unit: 'ms' },
    { name: 'Figure 2: simulated queries', value: usual.perSecond, unit: 'a second' },
    growth('Figure 2', 0.75),
    growth('Overloaded', 2),
    { name: '256 plans, 12 classes: one run', value: measure(widest()).ms, unit: 'ms' },
  ];
}
