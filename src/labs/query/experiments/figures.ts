import { LOAD_KINDS, type LoadKind, overRates, ROWS } from './paper.ts';
import type { Series } from './study.ts';

export interface Figure {
  name: string;
  series: (kind: LoadKind) => Series;
  /** Drawn as improvement over no adaptation, not as response time. */
  relative?: boolean;
}

export interface Experiment {
  /** What the experiment varies, and what to look for. */
  notice: string;
  figures: Figure[];
}

/** Experiments 1 to 5. The sixth is Tables II and III, and the seventh is Table IV. */
export const EXPERIMENTS: Experiment[] = [
  {
    notice: 'One of three machines runs other jobs. Flux often loses to doing nothing; the LQR seldom does.',
    figures: [
      { name: 'Figs 9, 10', series: ROWS['Exp. 1'] },
      { name: 'Fig. 11', series: (kind) => overRates('Q2', kind, { query: 'Q2' }), relative: true },
    ],
  },
  {
    notice: 'Experiment 1 on a network ten times slower, so that each move costs more.',
    figures: [{ name: 'Fig. 12', series: ROWS['Exp. 2'] }],
  },
  {
    notice: 'More machines, still one perturbed. Each move is smaller, so Flux catches up.',
    figures: ([6, 9, 12] as const).map((count) => ({ name: 'Fig. 13', series: ROWS[`Exp. 3, ${count} machines`] })),
  },
  {
    notice: 'More and more of six machines are perturbed. When all are, moving state only costs.',
    figures: [{ name: 'Fig. 14', series: ROWS['Exp. 4'] }],
  },
  {
    notice: 'Queries with two and three joins, each join under a controller of its own.',
    figures: [
      { name: 'Fig. 15', series: ROWS['Exp. 5, Q3'] },
      { name: 'Fig. 16', series: ROWS['Exp. 5, Q4'] },
    ],
  },
];

/** One chart for each figure under each kind of load. */
export function chartsOf({ figures }: Experiment): (Series & { relative?: boolean })[] {
  return figures.flatMap(({ name, series, relative }) =>
    LOAD_KINDS.map(series).map((one) => ({ ...one, title: `${name}: ${one.title}`, relative })),
  );
}
