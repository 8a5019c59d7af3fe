import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { federationPresets, figure2 } from './presets.ts';

const replicatedOn = (count) => {
  const servers = range(count).map((index) => ({ name: `S${index}` }));
  return {
    servers,
    tables: [{ name: 't', replicas: servers.map(({ name }) => name) }],
    queries: [{ name: 'Q1', fragments: range(4).map(() => ({ table: 't' })) }],
  };
};
const joins = [{ servers: ['R1', 'R2'] }, { servers: ['R2', 'R1'] }];

test.each([
  [{ tables: [{ name: 'orders', replicas: ['R9'] }] }, 'tables.0.replicas.0: "R9" is not among the servers: R1, R2'],
  [{ tables: [{ name: 'orders', replicas: ['R1', 'R1'] }] }, 'tables.0.replicas.1: "R1" is used twice'],
  [{ tables: [{ name: 'orders', replicas: [] }] }, 'tables.0.replicas: needs at least 1'],
  [{ tables: [{ name: 'orders', replicas: ['R1'] }] }, 'queries.0.fragments.1.table: "parts" is not among the tables'],
  [{ servers: [{ name: 'A' }, { name: 'A' }] }, 'servers.1.name: "A" is used twice'],
  [
    { queries: [{ name: 'Q1', fragments: [{ table: 'parts' }], joins }] },
    'queries.0.joins.1.servers: "R1 + R2" is used',
  ],
  [{ classes: [{ name: 'c', query: 'Q2' }] }, 'classes.0.query: "Q2" is not among the queries'],
  [{ events: [{ kind: 'disable', server: 'X' }] }, 'events.0.server: "X" is not among the servers'],
  [{ events: [{ kind: 'goal', class: 'X' }] }, 'events.0.class: "X" is not among the classes'],
  [{ controller: { gian: 0.1 } }, 'controller.gian: is not a known field'],
  [replicatedOn(5), 'queries.0.fragments: gives 625 plans, and the limit is 256'],
  [{ controller: { cycle: 1.9999 } }, 'controller.cycle: gives 10,001 cycles, and the limit is 10,000'],
  [{ rate: 25.05 }, 'rate: gives 1,002,000 calls, and the limit is 1,000,000'],
  [{ rate: 25 }, 'controller.probesPerCycle: gives 1,001,600 calls'],
  [{ events: [{ kind: 'rate', at: 10_000, value: 100 }] }, 'rate: gives 2,015,000 calls'],
])('refusal %# names its field and cause', (changes, message) => {
  expect(() => figure2(changes)).toThrow(message);
});

test.each([replicatedOn(4), { controller: { cycle: 2 } }, { rate: 25, controller: { probes: 'off' } }])(
  'limit %# is itself allowed',
  (changes) => {
    expect(figure2(changes)).toMatchObject(changes);
  },
);

test.each(Object.entries(federationPresets))('%s survives a trip through JSON', (_, { scenario }) => {
  expect(figure2(JSON.parse(JSON.stringify(scenario)))).toEqual(scenario);
});
