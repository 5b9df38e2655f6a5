import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Option } from 'commander';
import { badOption, type InputError, quote } from '../../game/input-error.js';
import { whole } from '../../runs/tasks/task.js';
import { flagFor, type JsonFlag, type Subcommand } from '../options.js';
import { colors, print, printJson } from '../output.js';

const PAGE = fileURLToPath(new URL('../../../dist/page', import.meta.url));
const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 5252;
const ANY_PORT = 0;
const EVERY_ADDRESS = ['0.0.0.0', '::'];
const NOT_OURS = ['EADDRNOTAVAIL', 'EAFNOSUPPORT', 'EINVAL'];

/** Those by which another device may reach this machine. */
const networkAddresses = (): string[] =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal, family }) => !internal && family === 'IPv4')
    .map(({ address }) => address);

const badHost = (host: string): InputError =>
  badOption(
    `--host ${quote(host)} is no address of this machine: give ${[...networkAddresses(), '0.0.0.0 for all'].join(', or ')}`,
  );

async function servePage(host: string, port: number): Promise<AddressInfo> {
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
  await once(server.listen(port, host), 'listening');
  return server.address() as AddressInfo;
}

/** A port that the user named must be that one. The usual port gives way to any that is free. */
function listen(host: string, asked: number | undefined): Promise<AddressInfo> {
  return servePage(host, asked ?? USUAL_PORT).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall === 'getaddrinfo' || NOT_OURS.includes(error.code ?? '')) throw badHost(host);
    const fault = { EADDRINUSE: 'is in use', EACCES: 'needs privileges' }[error.code ?? ''];
    if (!fault) throw error;
    if (asked === undefined) return servePage(host, ANY_PORT);
    throw badOption(`--port ${asked} ${fault}: choose another, or 0 for any free port`);
  });
}

/** The addresses to open, the likeliest first. */
function urlsOf({ address, port }: AddressInfo): string[] {
  const hosts = EVERY_ADDRESS.includes(address) ? [...networkAddresses(), LOOPBACK] : [address];
  return hosts.map((host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`);
}

async function printForPhone([url, ...others]: string[]): Promise<void> {
  if (/^http:..(127\.|\[::1\])/.test(url)) return print('No other device can reach that address.');
  const { renderUnicodeCompact } = await import('uqr');
  // Its marks are the light squares, so they must be light on any terminal.
  for (const row of renderUnicodeCompact(url, { border: 2 }).split('\n'))
    print(colors.bgBlack(colors.whiteBright(row)));
  print(
    'Scan this with a phone on the same network. Anyone on it can open the page, but sees none of your games.',
  );
  if (others.length > 0) print(`It is also at ${others.join(' and ')}`);
}

async function run({ host, port, json }: JsonFlag & { host?: string; port?: number }): Promise<void> {
  // Node would take an empty name for every address.
  if (host?.trim() === '') throw badHost(host);
  const urls = urlsOf(await listen(host ?? LOOPBACK, port));
  if (json) return printJson({ url: urls[0] });
  print(`The page is at ${urls[0]} (Ctrl-C stops the server)`);
  if (host) await printForPhone(urls);
}

const PORT_HELP = `the port to listen on, or 0 for any (default: ${USUAL_PORT}, if it is free)`;
const HOST_HELP = 'listen there, not on loopback, and show a QR code for a phone; 0.0.0.0 is every address';

export const command: Subcommand = {
  description: 'serve the page on this machine: check a deal, watch it being won, or play it',
  options: [
    flagFor('port', { flag: '--port <n>', kind: whole(ANY_PORT, 65535), help: PORT_HELP }),
    new Option('--host <address>', HOST_HELP),
  ],
  run,
};
