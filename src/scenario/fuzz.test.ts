import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FieldError } from '../core/field-error.ts';
import { checkScenario, fromLink, labs, presets, toLink } from '../labs/index.ts';
import { readScenarioFile, writeScenarioFile } from './file.ts';
import { readRoute, readSetup, writeLink } from './link.ts';
import { pack } from './pack.ts';

const scenarios = fc.constantFrom(...Object.values(presets).flatMap(Object.values));
const runs = { seed: 1, numRuns: 1000 };

/** Up to three stretches of the text replaced by pieces, as a slip in an editor or a mail program would. */
function withSlips(text, pieces) {
  const slip = fc.tuple(fc.nat(text.length), fc.nat(6), fc.constantFrom('', ...pieces));
  return fc
    .array(slip, { minLength: 1, maxLength: 3 })
    .map((slips) => slips.reduce((now, [at, cut, piece]) => now.slice(0, at) + piece + now.slice(at + cut), text));
}

/** What `read` gives, or undefined after a one-line refusal. A TypeError or the like would be a crash. */
function readOrRefused(read) {
  try {
    return read();
  } catch (error) {
    expect([Error, FieldError], error.message).toContain(error.constructor);
    expect(error.message).not.toMatch(/undefined|\[object|\n/);
  }
}

test('a mistyped file gives a scenario that can be saved again, or a reason', () => {
  const pieces = [...'{}[]",:.-09e\n', 'null', 'true', '1e999', '“', '"kind":"lqr",', '"__proto__":{},'];
  const texts = scenarios.chain((scenario) => withSlips(writeScenarioFile(scenario), pieces));
  const property = fc.property(texts, (text) => {
    const scenario = readOrRefused(() => checkScenario(readScenarioFile(text)));
    if (scenario) expect(toLink(readScenarioFile(writeScenarioFile(scenario)))).toBe(toLink(scenario));
  });
  fc.assert(property, runs);
});

test('a mangled link gives its own scenario, or a reason', () => {
  const pieces = [...'#/?&=.%+ \n)A', '%2', '%23', '&amp;', 's=', 'pins=', '__proto__='];
  const links = scenarios.chain((scenario) => {
    const link = writeLink({ scenario, pins: [{ name: 'before', scenario }] }, { tab: 'compare' });
    // Slips fall on either end, where the route and the checksum are, as often as on the data.
    const start = withSlips(link.slice(0, 40), pieces).map((head) => head + link.slice(40));
    const end = withSlips(link.slice(-12), pieces).map((tail) => link.slice(0, -12) + tail);
    return fc.tuple(fc.constant(scenario), fc.oneof(start, end, withSlips(link, pieces)));
  });
  const property = fc.property(links, ([scenario, link]) => {
    expect(readOrRefused(() => fromLink(link)) ?? scenario).toEqual(scenario);
  });
  fc.assert(property, runs);
});

test('a whole link with anything for its pins is read or refused', () => {
  const pin = fc.record({ name: fc.oneof(fc.string(), fc.jsonValue()), scenario: fc.oneof(scenarios, fc.jsonValue()) });
  const { params } = readRoute(toLink(presets.tuning.fig3));
  const property = fc.property(fc.oneof(fc.jsonValue(), fc.array(pin, { maxLength: 2 })), (pins) => {
    const setup = readOrRefused(() => readSetup(labs.tuning, { ...params, pins: pack(pins) }));
    for (const { scenario } of setup?.pins ?? []) expect(scenario.lab).toBe('tuning');
  });
  fc.assert(property, { ...runs, numRuns: 300 });
});
