import { describe, expect, test } from 'vitest';
import { finish } from '../../../core/job.ts';
import { queryLab } from '../index.ts';
import { machinesWith, queryScenario, withController } from '../scenario.ts';
import { averageGain, foldStudy, typicalSeed } from './fold.ts';
import { ROWS } from './paper.ts';
import { changingLoadStudy, equalLoadStudy, rowsStudy, worstPoint } from './payback-studies.ts';
import { trialsOf } from './study.ts';
import { fidelity, paperTables, tablesStudy } from './tables.ts';
import { runStudy, runTrial } from './trial.ts';

const SLOW = 60_000;

test('Tables II and III are within 8 points of the paper’s on average', { timeout: SLOW }, () => {
  const { cells, meanError } = fidelity(paperTables(runStudy(tablesStudy(10))));
  expect(cells).toBe(64);
  expect(meanError).toBeLessThanOrEqual(0.08);
});

describe('a study', () => {
  const study = { series: [ROWS['Exp. 1']('poisson')], contenders: ['none', 'flux', 'lqr'], seeds: 13 };
  const trials = trialsOf(study);

  test('gives the same numbers in any order', () => {
    const backwards = trials.toReversed().map((trial) => finish(runTrial(trial)));
    expect(foldStudy(study, backwards.toReversed())).toEqual(runStudy(study));
  });

  test('shows a point once all its trials are in, and a row once all its points are', () => {
    const [{ points, gains }] = foldStudy(
      study,
      trials.slice(0, 3).map((trial) => finish(runTrial(trial))),
    );
    expect(points[0].outcomes.lqr.summary.count).toBe(13);
    expect(points[1].outcomes).toEqual({});
    expect(gains.lqr).toBeUndefined();
  });

  test('holds the runs that a single scenario gives', () => {
    const { scenario, outcomes } = runStudy(study)[0].points[2];
    const seed = typicalSeed(outcomes.flux);
    const { responseTime } = finish(queryLab.measure({ ...withController(scenario, 'flux'), seed }));
    expect(responseTime).toBe(outcomes.flux.summary.median);
  });

  test('has no mean where some runs did not finish', () => {
    const points = [{ label: 'short', scenario: queryScenario({ maxSteps: 550 }) }];
    const { outcomes } = runStudy({ ...study, series: [{ title: '', axis: '', points }] })[0].points[0];
    expect(outcomes.none.unfinished).toBeGreaterThan(0);
    expect(outcomes.none.unfinished).toBeLessThan(13);
    expect(outcomes.none.summary).toBeUndefined();
    expect(outcomes.lqr.gain).toBeUndefined();
  });
});

// A quick form of bench/query-payback.ts. With few seeds, a figure need only be within its interval of the target.
describe('payback', { timeout: SLOW }, () => {
  const atBest = ({ value, margin }) => value + margin;

  test('leads the LQR in all 16 rows, with a mean gain of 46.3%', () => {
    const rows = runStudy(rowsStudy(10, []));
    expect(rows.filter(({ gains }) => gains.payback.value > gains.lqr.value)).toHaveLength(16);
    expect(atBest(averageGain(rows.map(({ gains }) => gains.payback)))).toBeGreaterThan(0.463);
    expect(atBest(worstPoint(rows).gain)).toBeGreaterThan(-0.03);
  });

  test('loses under 3% where all machines are equally loaded', () => {
    expect(atBest(worstPoint(runStudy(equalLoadStudy(10))).gain)).toBeGreaterThan(-0.03);
  });

  test('leads the LQR on ramps, bursts, hops and loads that stop', () => {
    for (const { title, gains, points } of runStudy(changingLoadStudy(30))) {
      expect(gains.payback.value, title).toBeGreaterThan(gains.lqr.value);
      for (const { label, outcomes } of points)
        expect(atBest(outcomes.payback.gain), `${title}: ${label}`).toBeGreaterThan(outcomes.lqr.gain.value);
    }
  });

  test.each([1, 4, 0.25])('never moves under a steady, equal load of %d', (level) => {
    const machines = machinesWith(5, 5, { kind: 'constant', level });
    expect(finish(queryLab.measure(queryScenario({ machines, controller: { kind: 'payback' } }))).moves).toBe(0);
  });
});
