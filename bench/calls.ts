// Times every command and library call of the build, on a small input and a large one: `tsx bench/calls.ts [PATTERN]`.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as library from 'klondike-ceiling';
import { coachDeal } from './drive-command.js';

const BIN = fileURLToPath(new URL('../bin/klondike.js', import.meta.url));
const { certify, checkCertificate, compare, describeMove, estimate, follow, formatCard, formatDeal } =
  library;
const { generate, habits, hint, hintAsync, legalMoves, parseCard, parseMove, play, playAsync } = library;
const { readDeal, readDeals, review, reviewAsync, solve, solveAsync, verify } = library;

const RULES = { draw: 3 };
const FAIRLY = { ...RULES, fair: true } as const;
const wanted = new RegExp(process.argv[2] ?? '');
const folder = mkdtempSync(join(tmpdir(), 'klondike-calls-'));
const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
const gameOn = (deal: number): string[] => play(deal, RULES).moves;

/** `DEALS` is first deal 2 alone, and then so many; `COUNT` is their number. Some read an earlier one's file. */
const COMMANDS: [line: string, large?: number][] = [
  ['--version'],
  ['--help'],
  ['deal DEALS', 10_000],
  ['solve DEALS --draw 3', 500],
  ['solve DEALS --draw 3 --brief', 2000],
  ['solve DEALS --draw 3 --shortest --max-nodes 200000', 10],
  ['solve DEALS --draw 3 --scoring vegas', 200],
  ['solve DEALS --draw 3 --goal KC', 200],
  ['solve DEALS --draw 3 --empty-column any', 200],
  ['solve 1-COUNT --draw 3 --brief --certificate proofs-COUNT.jsonl', 500],
  ['check proofs-COUNT.jsonl', 500],
  ['estimate DEALS --draw 1 --out rows-COUNT.jsonl', 20_000],
  ['merge rows-COUNT.jsonl --csv rows.csv', 20_000],
  ['estimate DEALS --draw 3 --check', 2000],
  ['compare DEALS --draw 3 --report report.html', 1000],
  ['compare DEALS --draw 3 --players careful --mistakes --fair', 10],
  ['play DEALS --draw 3', 1000],
  ['play DEALS --draw 3 --player shrewd', 200],
  ['play DEALS --draw 3 --player expert', 10],
  ['hint DEALS --draw 3 --all', 200],
  ['hint DEALS --draw 3 --fair', 20],
  ['review DEALS --draw 3 --player careful', 200],
  ['review DEALS --draw 3 --player careful --fair', 10],
  ['review games-COUNT.jsonl --draw 3', 200],
  ['review 2 --draw 3 --moves moves.txt'],
  ['verify 2 --draw 3 --moves moves.txt'],
  ['generate --draw 3 --count COUNT', 200],
  ['bench DEALS --draw 3', 1000],
];

/** Each is called on deal 2, and then on the first so many. */
const CALLS: [name: string, large: number, call: (deals: number[]) => unknown][] = [
  ['readDeals, formatDeal', 2000, (deals) => [...readDeals(deals.map((deal) => formatDeal(deal)))]],
  ['legalMoves', 2000, (deals) => deals.map((deal) => legalMoves(readDeal(deal), RULES))],
  [
    'legalMoves, describeMove, parseMove',
    500,
    (deals) =>
      deals.map((deal) =>
        legalMoves(deal, RULES).map((move) => [describeMove(deal, move, RULES), parseMove(move)]),
      ),
  ],
  [
    'formatCard, parseCard',
    2000,
    (deals) => deals.map((deal) => readDeal(deal).stock.map((card) => parseCard(formatCard(card)))),
  ],
  ['playAsync', 500, (deals) => Promise.all(deals.map((deal) => playAsync(deal, RULES)))],
  ['play', 500, (deals) => deals.map(gameOn)],
  ['play, verify', 500, (deals) => deals.map((deal) => verify(deal, gameOn(deal), RULES))],
  ['play, follow', 200, (deals) => deals.map((deal) => follow(deal, RULES).play(gameOn(deal)))],
  ['solve', 200, (deals) => deals.map((deal) => solve(deal, RULES))],
  ['solveAsync', 200, (deals) => Promise.all(deals.map((deal) => solveAsync(deal, RULES)))],
  [
    'certify, checkCertificate',
    200,
    (deals) => deals.flatMap((deal) => certify(deal, RULES)).map((proof) => checkCertificate(proof)),
  ],
  ['hint', 200, (deals) => deals.map((deal) => hint(deal, RULES))],
  ['hint, fair', 10, (deals) => deals.map((deal) => hint(deal, FAIRLY))],
  ['hintAsync', 200, (deals) => Promise.all(deals.map((deal) => hintAsync(deal, RULES)))],
  ['play, review', 200, (deals) => deals.map((deal) => review(deal, gameOn(deal), RULES))],
  [
    'play, reviewAsync',
    200,
    (deals) => Promise.all(deals.map((deal) => reviewAsync(deal, gameOn(deal), RULES))),
  ],
  [
    'play, review, fair, habits',
    5,
    (deals) => habits(deals.map((deal) => review(deal, gameOn(deal), FAIRLY))),
  ],
  ['estimate', 2000, (deals) => estimate(deals, RULES)],
  ['compare', 500, (deals) => compare(deals, RULES)],
  ['generate', 200, ({ length }) => generate({ ...RULES, count: length })],
];

function runCommand(line: string): void {
  const { status, stderr } = spawnSync(process.execPath, [BIN, ...line.split(' ')], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  // 3 means that a verdict is unknown.
  if (status === 0 || status === 3) return;
  console.log(`${line} failed: ${stderr}`.trim());
  process.exitCode = 1;
}

/** Starts a program that runs until it is stopped, and waits for the words that say that it is ready. */
async function start(program: string, args: string[], ready: string) {
  const child = spawn(program, args, { cwd: folder });
  process.once('exit', () => child.kill());
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => text.includes(ready) && resolve(child));
    child.on('error', reject).on('exit', () => reject(new Error(`${args.join(' ')} ended early`)));
  });
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  await once(server.close(), 'close');
  return port;
}

async function timeQueue(): Promise<void> {
  const port = String(await freePort());
  const queue = ['--queue', `redis://127.0.0.1:${port}`];
  await start('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', ''], 'Ready to accept');
  await time('klondike worker, until it is ready', () =>
    start(process.execPath, [BIN, 'worker', ...queue], 'Solving'),
  );
  for (const deals of ['2', '1-20000'])
    await time(`klondike estimate ${deals} --draw 1 --queue, on that worker`, () =>
      runCommand(`estimate ${deals} --draw 1 ${queue.join(' ')}`),
    );
}

async function time(label: string, work: () => unknown): Promise<void> {
  if (!wanted.test(label)) return;
  const start = performance.now();
  await work();
  console.log(`${(performance.now() - start).toFixed(0).padStart(6)} ms  ${label}`);
}

writeFileSync(join(folder, 'moves.txt'), gameOn(2).join(' '));
for (const count of [1, 200]) {
  const games = numbers(count).map((deal) => JSON.stringify({ deal, moves: gameOn(deal) }));
  writeFileSync(join(folder, `games-${count}.jsonl`), games.join('\n'));
}
for (const [line, large] of COMMANDS) {
  for (const count of large ? [1, large] : [1]) {
    const each = line.replace('DEALS', count === 1 ? '2' : `1-${count}`).replaceAll('COUNT', String(count));
    await time(`klondike ${each}`, () => runCommand(each));
  }
}
await time('klondike coach 2 --draw 3, for one turn', () => runCommand('coach 2 --draw 3'));
await time('klondike coach, for the whole of deal 2', () => coachDeal(2, 3));
await time('klondike web, until it is ready', () =>
  start(process.execPath, [BIN, 'web', '--port', '0'], 'http'),
);
for (const [name, large, call] of CALLS) {
  await time(`${name}: 1 deal`, () => call([2]));
  await time(`${name}: ${large} deals`, () => call(numbers(large)));
}
if (spawnSync('redis-server', ['--version']).error)
  console.log('The queue is not timed, for want of redis-server.');
else if (wanted.test('klondike worker')) await timeQueue();
rmSync(folder, { recursive: true });
process.exit();
