import { greatest } from 'd3-array';
import { HEAVIEST } from '../src/labs/fixtures/heaviest.ts';
import { MEMORY_BUDGET_MB, type Strain, strain } from '../src/labs/fixtures/strain.ts';
import { LAB_IDS } from '../src/labs/lab.ts';
import type { Row } from './report.ts';

/** Each scenario is cut short after this much processor time. Set it to a few hundred to see most of them out. */
const SECONDS = Number(process.env.BALANCE_LAB_LIMIT_SECONDS ?? 2);

export async function run(): Promise<Row[]> {
  return LAB_IDS.flatMap((lab) => {
    const runs = Object.keys(HEAVIEST[lab]).map((name) => ({ name, ...strain(lab, name, SECONDS) }));
    const worst = (what: string, field: Exclude<keyof Strain, 'outcome'>) => {
      const found = greatest(runs, (each) => each[field]) ?? runs[0];
      return { name: `${lab}: ${what} (${found.name}, ${found.outcome})`, value: found[field] };
    };
    return [
      { ...worst('most memory', 'peakMegabytes'), unit: 'MB', atMost: MEMORY_BUDGET_MB },
      { ...worst('longest without a pause', 'longestSliceMs'), unit: 'ms' },
    ];
  });
}
