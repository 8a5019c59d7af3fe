// `npm ci`, `npm start` and a checkout's first `npx balance-lab` each need the build, but one build serves them all.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const FOLDERS = ['src', 'public', 'packaging'];
const FILES = ['index.html', 'package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts'];
/** One from each step of the build. */
const OUTPUTS = ['site/index.html', 'site/balance-lab.html', 'site/scenario.schema.json', 'package/types/index.d.ts'];

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
// A folder's own time shows that a file was removed from it.
const treeOf = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name))];

const builtAt = Math.min(...OUTPUTS.map((path) => changedAt(join('dist', path))));
const isStale = [...FILES, ...FOLDERS.flatMap(treeOf)].some((path) => changedAt(path) >= builtAt);

if (isStale) process.exitCode = spawnSync('npm run build', { shell: true, stdio: 'inherit' }).status ?? 1;
