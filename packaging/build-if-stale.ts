// `npm ci`, `npm start` and a checkout's first `npx balance-lab` each need the build, but one build serves them all.
import { spawnSync } from 'node:child_process';
import { globSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Folders too, since a folder's own time shows that a file was removed from it. */
const SOURCES = ['{src,public,packaging}/**', 'index.html', 'package*.json', 'tsconfig.json', 'vite.config.ts'];
/** One from each step of the build. */
const OUTPUTS = ['site/index.html', 'site/balance-lab.html', 'site/scenario.schema.json', 'package/types/index.d.ts'];

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const builtAt = Math.min(...OUTPUTS.map((path) => changedAt(join('dist', path))));
const isStale = globSync(SOURCES).some((path) => changedAt(path) >= builtAt);

if (isStale) process.exitCode = spawnSync('npm run build', { shell: true, stdio: 'inherit' }).status ?? 1;
