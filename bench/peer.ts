import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const SCRIPT = join(import.meta.dirname, 'peer.py');
const measured = new Map<string, number>();

function runPeer(machines: number, R: string): number {
  const python = process.env.BALANCE_LAB_PYTHON ?? 'python3';
  // A pinned OpenBLAS kernel would slow the peer. It gets one thread, as we do.
  const { OPENBLAS_CORETYPE: _kernel, OPENBLAS_L2_SIZE: _cache, ...inherited } = process.env;
  const env = { ...inherited, OPENBLAS_NUM_THREADS: '1' };
  const { status, stdout, stderr, error } = spawnSync(python, [SCRIPT, String(machines), R], { env, encoding: 'utf8' });
  if (status === 0) return Number(stdout);
  throw new Error(
    [
      `The peer, python-control with Slycot, did not run: ${error?.message ?? stderr.trim().split('\n').at(-1)}`,
      'Install it and name its Python:',
      '  micromamba create -p ~/peer -c conda-forge control slycot',
      '  BALANCE_LAB_PYTHON=~/peer/bin/python npm run bench',
    ].join('\n'),
  );
}

/** Milliseconds that python-control with Slycot takes for one gain of the paper's model. Measured once a run. */
export function peerGainTime(machines: number, R: 'scalar' | 'full' = 'scalar'): number {
  const key = `${machines} ${R}`;
  const time = measured.get(key) ?? runPeer(machines, R);
  measured.set(key, time);
  return time;
}
