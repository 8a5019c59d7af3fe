import { expect, test } from 'vitest';
import { finish } from '../../core/job.ts';
import { goalPathAt, serverStateAt, withAdded, withRemoved, withRenamed, withServerState } from './edit.ts';
import { figure2 } from './presets.ts';
import { simulate } from './simulate.ts';

const LISTS = ['servers', 'tables', 'queries', 'classes'];
const scenario = figure2({
  duration: 1000,
  events: [
    { kind: 'load', at: 300, server: 'R1', value: 2 },
    { kind: 'goal', at: 500, class: 'C1', value: 30 },
  ],
});
const metricsOf = (input) => finish(simulate(figure2(input))).metrics;

test.each(LISTS)('renaming one of the %s changes no result', (list) => {
  const renamed = withRenamed(scenario, list, 0, 'new');
  expect(renamed[list][0].name).toBe('new');
  expect(metricsOf(renamed)).toEqual(metricsOf(scenario));
});

test.each(LISTS)('adding to the %s and removing again gives the scenario back', (list) => {
  expect(withRemoved(figure2(withAdded(scenario, list)), list, scenario[list].length)).toEqual(scenario);
});

test('a server or class takes its replicas, joins and events with it', () => {
  const { tables, queries, events } = figure2(withRemoved(scenario, 'servers', 0));
  expect(tables[0].replicas).toEqual(['S1']);
  expect(queries[0].joins.map(({ name }) => name)).toEqual(['p3', 'p4']);
  expect(events).toMatchObject([{ kind: 'goal' }]);
  expect(withRemoved(scenario, 'classes', 0).events).toMatchObject([{ kind: 'load' }]);
});

test('what is still needed cannot be removed', () => {
  const withoutR1 = figure2(withRemoved(scenario, 'servers', 0));
  expect(() => withRemoved(withoutR1, 'servers', 1)).toThrow('S1 holds the only copy of orders');
  expect(() => withRemoved(scenario, 'tables', 1)).toThrow('Q1 reads parts');
  expect(() => withRemoved(scenario, 'queries', 0)).toThrow('C1 sends Q1');
});

test('a setting holds from its moment on, and setting it back leaves no event', () => {
  const down = withServerState(scenario, 0, 400, 'enabled', false);
  expect([0, 300, 400].map((time) => serverStateAt(down, 0, time))).toMatchObject([
    { load: 1, enabled: true },
    { load: 2, enabled: true },
    { load: 2, enabled: false },
  ]);
  expect(withServerState(down, 0, 400, 'enabled', true)).toEqual(scenario);
});

test('the goal in force is the latest change', () => {
  expect([400, 500].map((time) => goalPathAt(scenario, 0, time))).toEqual(['classes.0.goal', 'events.1.value']);
});
