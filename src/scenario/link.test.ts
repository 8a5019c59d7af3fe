import * as fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { checkScenario, fromLink, labs, presets, toLink } from '../labs/index.ts';
import { readScenarioFile, writeScenarioFile } from './file.ts';
import { readRoute, readSetup, writeLink } from './link.ts';
import { checksum, MAX_LINK_CHARACTERS, MAX_UNPACKED_BYTES, pack, unpack } from './pack.ts';

const all = Object.values(presets).flatMap(Object.values);
const link = toLink(presets.tuning.fig7);

test('every preset comes back whole from its link and its file', () => {
  for (const scenario of all) {
    expect(fromLink(toLink(scenario))).toEqual(scenario);
    expect(checkScenario(readScenarioFile(writeScenarioFile(scenario)))).toEqual(scenario);
  }
});

test('the links of tuning presets are under 400 characters, and all survive email', () => {
  for (const scenario of all) expect(toLink(scenario).length).toBeLessThan(scenario.lab === 'tuning' ? 400 : 1500);
});

test.each([
  ['a whole URL', `https://example.org/lab/?x=1${link}`],
  ['no #', link.slice(1)],
  ['wrapped lines', ` ${link.slice(0, 30)}\r\n${link.slice(30)}\n`],
  ['a full stop after it', `${link}.`],
  ['brackets round it', `(https://example.org/${link}),`],
  ['escaped ampersands', link.replace('?', '?tab=poles&amp;')],
  ['a parameter added by a mail program', `${link}&utm_source=mail`],
])('a link is read from %s', (_, text) => {
  expect(fromLink(text)).toEqual(presets.tuning.fig7);
});

test('pins and their names travel in a link', () => {
  const setup = { scenario: presets.tuning.fig7, pins: [{ name: 'R & <Q> = ½', scenario: presets.tuning.fig3 }] };
  expect(readSetup(labs.tuning, readRoute(writeLink(setup)).params)).toEqual(setup);
});

test('any JSON value is packed and unpacked', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => JSON.stringify(unpack(pack(value))) === JSON.stringify(value)),
    { seed: 1 },
  );
});

describe('a damaged link is refused, never misread', () => {
  test('cut anywhere', () => {
    for (let length = 0; length < link.length; length++)
      expect(() => fromLink(link.slice(0, length))).toThrow(/cut short/);
  });

  test('with any character of its data changed', () => {
    for (let at = link.indexOf('.') + 1; at < link.length; at++)
      expect(() => fromLink(link.slice(0, at) + (link[at] === 'a' ? 'b' : 'a') + link.slice(at + 1))).toThrow(
        /damaged/,
      );
  });

  const withChecksum = (bytes) => {
    const data = Buffer.from(bytes).toString('base64url');
    return `#/tuning?s=1.${data}.${checksum(data)}`;
  };

  test('with any bytes at all inside', () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => {
        expect(() => fromLink(withChecksum(bytes))).toThrow(/This link|A scenario must/);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('on either side of its size limits', () => {
    const padded = (size) => withChecksum(deflateSync(strToU8('{"lab":"tuning"}'.padEnd(size))));
    expect(fromLink(padded(MAX_UNPACKED_BYTES)).steps).toBe(30);
    expect(() => fromLink(padded(MAX_UNPACKED_BYTES + 1))).toThrow(/unpacks to more than 4 MB/);
    expect(() => fromLink(`#/tuning?s=1.${'A'.repeat(MAX_LINK_CHARACTERS)}.x`)).toThrow(/too long/);
    expect(() => pack('x'.repeat(MAX_UNPACKED_BYTES))).toThrow(/Save it as a file/);
  });

  test('from a newer release', () => {
    expect(() => fromLink(link.replace('s=1.', 's=2.'))).toThrow(/newer/);
    expect(() => fromLink(`#/tuning?s=${pack({ version: 2, lab: 'tuning', novel: 1 })}`)).toThrow(/newer/);
  });
});

test.each([
  ['', /empty/],
  ['{"lab": "tuning",}', /not valid JSON/],
  ['{\n  "lab": "tuning"\n  "steps": 3\n}', /not valid JSON: .* at line 3$/],
  ['{"lab": "tuning", "steps": "30"}', /steps: must be a number, not "30"/],
  ['{"lab": "tuning", "version": "1"}', /version: must be 1, not "1"/],
  ['{"format": "assignment", "lab": "tuning"}', /an assignment, not a scenario/],
  ['[]', /must be a JSON object/],
  ['{"lab": "tunning"}', /lab: must be one of/],
])('the file %j is refused with its cause', (text, message) => {
  expect(() => checkScenario(readScenarioFile(text))).toThrow(message);
});
