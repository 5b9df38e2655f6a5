import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { InputError } from '../../game/input-error.js';
import { whole } from '../../runs/tasks/task.js';
import { flagFor, type JsonFlag, jsonOption } from '../options.js';
import { print, printJson } from '../output.js';

const PAGE = fileURLToPath(new URL('../../../dist/page', import.meta.url));
const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 5252;
const ANY_PORT = 0;

/** Gives the port that it listens on. */
async function servePage(port: number): Promise<number> {
  const [{ createServer }, { default: sirv }] = await Promise.all([import('node:http'), import('sirv')]);
  // `dev` looks each file up when it is asked for, so an upgrade under a running server does no harm.
  const serveFile = sirv(PAGE, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // The page needs no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method === 'GET' || request.method === 'HEAD') serveFile(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return (server.address() as AddressInfo).port;
}

/** A port that the user named must be that one. The usual port gives way to any that is free. */
function listen(asked: number | undefined): Promise<number> {
  return servePage(asked ?? USUAL_PORT).catch((error: NodeJS.ErrnoException) => {
    const fault = { EADDRINUSE: 'is in use', EACCES: 'needs privileges' }[error.code ?? ''];
    if (!fault) throw error;
    if (asked === undefined) return servePage(ANY_PORT);
    throw new InputError('bad-option', `--port ${asked} ${fault}: choose another, or 0 for any free port`);
  });
}

export function register(program: Command): void {
  const help = `the port to listen on, or 0 for any (default: ${USUAL_PORT}, if it is free)`;
  program
    .command('web')
    .description('serve the page on this machine: check a deal, watch it being won, or play it')
    .addOption(flagFor('port', { flag: '--port <n>', kind: whole(ANY_PORT, 65535), help }))
    .addOption(jsonOption())
    .action(async ({ port, json }: JsonFlag & { port?: number }) => {
      const url = `http://${LOOPBACK}:${await listen(port)}/`;
      if (json) printJson({ url });
      else print(`The page is at ${url} (Ctrl-C stops the server)`);
    });
}
