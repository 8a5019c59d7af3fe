import { spawnSync } from 'node:child_process';
import which from 'which';

/** The program that the environment variable `setting` names, or else the first of `names` on the PATH. */
export function findProgram(setting: string, names: string[]): string | undefined {
  const chosen = process.env[setting];
  const found = (chosen ? [chosen] : names).map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (chosen && !found) throw new Error(`${setting} is "${chosen}", but there is no such program.`);
  return found ?? undefined;
}

/** Programs that we compare ourselves with. `probe` is a command line that fails if a needed part is missing. */
const OPTIONAL = {
  python: {
    title: 'Python with the control package',
    setting: 'BALANCE_LAB_PYTHON',
    names: ['python3', 'python'],
    probe: ['-c', 'import control'],
  },
  octave: {
    title: 'Octave with the control package',
    setting: 'BALANCE_LAB_OCTAVE',
    names: ['octave-cli', 'octave'],
    probe: ['--quiet', '--eval', 'pkg load control'],
  },
  firefox: {
    title: 'Firefox',
    setting: 'BALANCE_LAB_FIREFOX',
    names: ['firefox-esr', 'firefox'],
    probe: ['--version'],
  },
};

/**
 * The path of a program that contributors need not have. Without it the caller skips its checks, and this says so.
 * CI sets BALANCE_LAB_NO_SKIP, which makes a missing program a failure.
 */
export function optionalProgram(id: keyof typeof OPTIONAL): string | undefined {
  const { title, setting, names, probe } = OPTIONAL[id];
  const program = findProgram(setting, names);
  if (program && spawnSync(program, probe).status === 0) return program;
  const missing = `${title} was not found; install it, or set ${setting} to its path.`;
  if (process.env.BALANCE_LAB_NO_SKIP) throw new Error(missing);
  process.stderr.write(`${missing} Its checks are skipped.\n`);
  return undefined;
}
