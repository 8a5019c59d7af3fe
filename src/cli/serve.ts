import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Command } from 'commander';
import { wholeNumber } from './options.ts';

const LOOPBACK = '127.0.0.1';
/** The command is built to dist/package, beside the site. */
const SITE = '../site';

async function serve({ port, open }: { port: number; open: boolean }): Promise<void> {
  // Loaded here, since they would slow the start of every other command.
  const { createServer } = await import('node:http');
  const { default: sirv } = await import('sirv');
  const { default: openInBrowser } = await import('open');
  const server = createServer(sirv(join(import.meta.dirname, SITE), { etag: true }));
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'is in use' : 'cannot be used';
    throw new Error(`Port ${port} ${reason}. Choose another with --port, or any free one with --port 0.`);
  }
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(`Balance Lab is at ${url} (Ctrl+C stops it)`);
  // With no browser to start, the address above is enough.
  if (open && process.stdout.isTTY) await openInBrowser(url).catch(() => undefined);
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('open the labs in a browser, served to this computer alone')
    .option('-p, --port <number>', 'the port; 0 takes any free one', wholeNumber(0, 65_535), 4173)
    .option('--no-open', 'print the address without starting a browser')
    .action(serve);
}
