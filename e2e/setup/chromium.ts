import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findProgram } from './programs.ts';

const SETTING = 'BALANCE_LAB_CHROMIUM';
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Keeps the browser from calling home, which stalls it on a closed network. */
export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium(): string | undefined {
  const own = chromium.executablePath();
  return findProgram(SETTING, NAMES) ?? (existsSync(own) ? own : undefined);
}

function install(announcement: string, command: string): string | undefined {
  console.log(`${announcement}\n  ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
  return findChromium();
}

/** The browser tests never skip: with no Chromium on this machine, one is installed. */
export function findOrInstallChromium(): string {
  const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
  const found =
    findChromium() ??
    install("No Chromium was found. Installing Playwright's:", 'npx playwright install --no-shell chromium') ??
    install("That failed. Installing Debian's package:", `${sudo}apt-get update && ${sudo}apt-get install -y chromium`);
  if (!found) throw new Error(`Chromium could not be installed. Install it or Chrome, and set ${SETTING} to its path.`);
  return found;
}
