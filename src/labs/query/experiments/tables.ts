import { mean } from 'd3-array';
import type { Gain, SeriesResult } from './fold.ts';
import { LOAD_KINDS, type LoadKind, ROW_NAMES, type RowName, tableSeries } from './paper.ts';
import type { Study } from './study.ts';

export const PAPER_POLICIES = ['flux', 'replication', 'dht', 'lqr'] as const;

/**
 * Tables II and III as printed: percent improvement on the mean and on the median, for each of PAPER_POLICIES.
 * The paper prints Q3's cyclic median for Flux as 44 beside a mean of -46; we read it as -44.
 */
const PRINTED: Record<LoadKind, Record<RowName, number[]>> = {
  poisson: {
    'Exp. 1': [6.3, 7.04, 26.7, 26.5, 28.3, 28.2, 41.9, 43.2],
    'Exp. 2': [-13, -11, 12.6, 12.8, 27.6, 27.5, 40.2, 42.5],
    'Exp. 3, 6 machines': [21.8, 20.4, 35.9, 35.9, 35.4, 35.1, 39.7, 41.9],
    'Exp. 3, 9 machines': [33, 32.7, 37.2, 37.4, 37.4, 37.3, 41, 43.3],
    'Exp. 3, 12 machines': [43.4, 45.3, 42.3, 43.6, 39.4, 39.2, 39.2, 39.4],
    'Exp. 4': [-52, -50, -36, -34, 19, 19.3, 14.4, 17.3],
    'Exp. 5, Q3': [-22, -23, -6.7, -7.1, 7.1, 9, 28.9, 30.7],
    'Exp. 5, Q4': [-1.9, -3.5, 21.3, 21.5, 12.4, 12.1, 31.3, 32.6],
  },
  'poisson-cyclic': {
    'Exp. 1': [-21, -22, 2.7, 1.8, 19.6, 19.4, 27.8, 30.8],
    'Exp. 2': [-52, -52, -29, -31, 18.3, 18.3, 27.8, 30.6],
    'Exp. 3, 6 machines': [-5.7, -7, 15.3, 15.7, 25.7, 25.8, 22, 25],
    'Exp. 3, 9 machines': [1.9, 1.6, 14.5, 13.3, 28.5, 27.5, 24, 25.4],
    'Exp. 3, 12 machines': [27.2, 25.5, 30.3, 29.7, 30.3, 30.5, 21.8, 26.5],
    'Exp. 4': [-68, -67, -56, -56, 12.8, 12.7, 7, 9.8],
    'Exp. 5, Q3': [-46, -44, -29, -29, -5, -1.6, 15.9, 20.4],
    'Exp. 5, Q4': [-30, -31, 0.2, -0.3, -0.5, 1, 19.4, 19.4],
  },
};

/** To be shown wherever the tables are. */
export const RECONSTRUCTION =
  'This simulator is a reconstruction, not the authors’ own. Two of its assumptions were chosen after seeing the ' +
  'results; before that, its error on the experiments it had not been fitted to was 16.5 points.';

const TABLE_TITLES: Record<LoadKind, string> = {
  poisson: 'Table II: Poisson load',
  'poisson-cyclic': 'Table III: cyclic Poisson load',
};

/** Improvements over no adaptation, as shares. */
export interface Cell {
  policy: (typeof PAPER_POLICIES)[number];
  /** Missing while its trials are still running. */
  ours?: Gain;
  paper: { mean: number; median: number };
}

export interface PaperTable {
  title: string;
  rows: { name: RowName; cells: Cell[] }[];
}

/** The work behind Tables II and III. The paper uses ten seeds a point. */
export function tablesStudy(seeds = 10): Study {
  return { series: tableSeries(), contenders: ['none', ...PAPER_POLICIES], seeds };
}

/** Sets the folded results of `tablesStudy` beside the paper's. */
export function paperTables(results: SeriesResult[]): PaperTable[] {
  return LOAD_KINDS.map((kind, table) => ({
    title: TABLE_TITLES[kind],
    rows: ROW_NAMES.map((name, row) => ({
      name,
      cells: PAPER_POLICIES.map((policy, column) => ({
        policy,
        ours: results[table * ROW_NAMES.length + row].gains[policy],
        paper: { mean: PRINTED[kind][name][2 * column] / 100, median: PRINTED[kind][name][2 * column + 1] / 100 },
      })),
    })),
  }));
}

/** How the 64 mean cells agree with the paper's, once all are in. `meanError` is a share: 0.07 is 7 points. */
export function fidelity(tables: PaperTable[]): { cells: number; meanError: number; sameSign: number } | undefined {
  const cells = tables.flatMap(({ rows }) => rows.flatMap((row) => row.cells));
  const pairs = cells.flatMap(({ ours, paper }) => (ours ? [[ours.value, paper.mean]] : []));
  if (pairs.length < cells.length) return;
  return {
    cells: cells.length,
    meanError: mean(pairs, ([ours, paper]) => Math.abs(ours - paper)) as number,
    sameSign: pairs.filter(([ours, paper]) => ours * paper > 0).length,
  };
}

/** Table IV as printed: seconds for one LQR step on a 2.2 GHz Core 2 Duo. */
export const PAPER_OVERHEAD = [
  { machines: 3, mean: 0.005201894, deviation: 0.000484936 },
  { machines: 6, mean: 0.005840807, deviation: 0.000430175 },
  { machines: 9, mean: 0.007319328, deviation: 0.000765713 },
  { machines: 12, mean: 0.008871405, deviation: 0.000724823 },
];
