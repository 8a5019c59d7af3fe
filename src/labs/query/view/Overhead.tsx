import { Scroll } from '../../../ui/controls/groups.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { useJobs } from '../../../workbench/jobs.ts';
import type { Overhead as Timing } from '../experiments/overhead.ts';
import { PAPER_OVERHEAD } from '../experiments/tables.ts';

const SIZES = PAPER_OVERHEAD.map(({ machines }) => machines);

function micros({ mean, deviation }: Timing): string {
  return `${formatNumber(1e6 * mean)} ± ${formatNumber(1e6 * deviation, 2)}`;
}

export function Overhead() {
  const { values } = useJobs<Timing, number>('overhead', SIZES);
  return (
    <>
      <p>The time to find the LQR’s gain for new loads, which the controller does at every step of 0.1 s.</p>
      <Scroll label="Table IV">
        <table className="query-table">
          <thead>
            <tr>
              <th scope="col">Table IV: machines</th>
              <th scope="col">This browser (µs)</th>
              <th scope="col">Paper (µs)</th>
              <th scope="col">Times faster</th>
            </tr>
          </thead>
          <tbody>
            {PAPER_OVERHEAD.map((paper, index) => {
              const ours = values[index];
              return (
                <tr key={paper.machines}>
                  <th scope="row">{paper.machines}</th>
                  <td className="query-ours">{ours ? micros(ours) : '…'}</td>
                  <td>{micros(paper)}</td>
                  <td>{ours ? formatNumber(paper.mean / ours.mean) : '…'}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroll>
      <p className="note">
        Mean and standard deviation; ours are over 20 batches, measured just now. The paper used a 2.2 GHz Core 2 Duo,
        so the ratio mixes a better method with a newer computer. Simulated queries are not charged for this time.
      </p>
    </>
  );
}
