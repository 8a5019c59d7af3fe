// The evaluation behind docs/query.md: node bench/query-payback.ts [seeds] [--references]
import { parseArgs } from 'node:util';
import { averageGain, type ByContender, type Gain } from '../src/labs/query/experiments/fold.ts';
import {
  changingLoadStudy,
  equalLoadStudy,
  gapClosed,
  losingStudy,
  meanGapClosed,
  REFERENCES,
  rowsStudy,
  worstPoint,
} from '../src/labs/query/experiments/payback-studies.ts';
import { runStudy } from '../src/labs/query/experiments/trial.ts';

/** Apart from the seeds that payback was designed on, and from those that the page and the tests use. */
const FIRST_SEED = 7001;

const { values, positionals } = parseArgs({ options: { references: { type: 'boolean' } }, allowPositionals: true });
const seeds = Number(positionals[0] ?? 100);
if (!Number.isInteger(seeds) || seeds < 2) throw new Error('The number of seeds must be a whole number, 2 or more.');

const percent = (share: number | undefined): string => (share === undefined ? 'unfinished' : (100 * share).toFixed(1));
const shown = (gain: Gain | undefined): string =>
  gain ? `${percent(gain.value)} ± ${percent(gain.margin ?? 0)}` : 'unfinished';
const columns = (gains: ByContender<Gain>) =>
  Object.fromEntries(Object.entries(gains).flatMap(([name, gain]) => (name === 'none' ? [] : [[name, shown(gain)]])));

console.log(`Percent improvement over no adaptation, with 95% intervals, on ${seeds} seeds from ${FIRST_SEED}`);
const study = rowsStudy(seeds, values.references ? REFERENCES : ['bound']);
const reference = values.references ? 'clairvoyant' : 'bound';
const gap = `gap to ${reference} closed`;
const rows = runStudy(study, FIRST_SEED);
const means = Object.fromEntries(
  study.contenders.map((one) => [one, averageGain(rows.map(({ gains }) => gains[one]))]),
);
console.table({
  ...Object.fromEntries(
    rows.map((row) => [row.title, { ...columns(row.gains), [gap]: percent(gapClosed(row, reference)) }]),
  ),
  Mean: { ...columns(means), [gap]: percent(meanGapClosed(rows, reference)) },
});

for (const [name, results] of Object.entries({
  experiment: rows,
  'equal-load': runStudy(equalLoadStudy(seeds), FIRST_SEED),
})) {
  const worst = worstPoint(results);
  console.log(`Worst ${name} point: ${shown(worst?.gain)} (${worst?.name})`);
}

for (const studyOf of [changingLoadStudy, losingStudy]) {
  const cases = runStudy(studyOf(seeds), FIRST_SEED).flatMap(({ title, points }) =>
    points.map(({ label, outcomes }) => [
      `${title}: ${label}`,
      columns({ lqr: outcomes.lqr?.gain, payback: outcomes.payback?.gain }),
    ]),
  );
  console.table(Object.fromEntries(cases));
}
