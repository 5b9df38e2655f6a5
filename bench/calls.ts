// Times every command and library call of the build, on a small input and a large one: `tsx bench/calls.ts [PATTERN]`.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../bin/klondike.js', import.meta.url));
const library: typeof import('../src/index.js') = await import(
  new URL('../dist/index.js', import.meta.url).href
);
const { certify, checkCertificate, compare, estimate, follow, formatDeal, generate, hint, hintAsync } =
  library;
const { legalMoves, play, readDeal, readDeals, review, solve, solveAsync, verify } = library;

const RULES = { draw: 3 };
const FAIRLY = { ...RULES, fair: true };
const wanted = new RegExp(process.argv[2] ?? '');
const folder = mkdtempSync(join(tmpdir(), 'klondike-calls-'));
const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
const gameOn = (deal: number): string[] => play(deal, RULES).moves;

/** `N` stands for the deals: first deal 2 alone, and then so many. Some read the file that an earlier one wrote. */
const COMMANDS: [line: string, large?: number][] = [
  ['--version'],
  ['deal N', 10_000],
  ['solve N --draw 3', 500],
  ['solve N --draw 3 --brief', 2000],
  ['solve N --draw 3 --shortest --max-nodes 200000', 10],
  ['solve N --draw 3 --scoring vegas', 200],
  ['solve N --draw 3 --goal KC', 200],
  ['solve N --draw 3 --empty-column any', 200],
  ['solve N --draw 3 --brief --certificate proofs.jsonl', 500],
  ['check proofs.jsonl'],
  ['estimate N --draw 1 --out rows.jsonl', 20_000],
  ['merge rows.jsonl --csv rows.csv'],
  ['estimate N --draw 3 --check', 2000],
  ['compare N --draw 3 --report report.html', 1000],
  ['compare N --draw 3 --players careful --mistakes --fair', 10],
  ['play N --draw 3', 1000],
  ['play N --draw 3 --player shrewd', 200],
  ['play N --draw 3 --player expert', 10],
  ['hint N --draw 3 --all', 200],
  ['hint N --draw 3 --fair', 20],
  ['review N --draw 3 --player careful', 200],
  ['review N --draw 3 --player careful --fair', 10],
  ['verify 2 --draw 3 --moves moves.txt'],
  ['generate --draw 3 --count 200'],
  ['bench N --draw 3', 1000],
];

/** Each is called on deal 2, and then on the first so many. */
const CALLS: [name: string, large: number, call: (deals: number[]) => unknown][] = [
  ['readDeals, formatDeal', 2000, (deals) => [...readDeals(deals.map((deal) => formatDeal(deal)))]],
  ['legalMoves', 2000, (deals) => deals.map((deal) => legalMoves(readDeal(deal), RULES))],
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
  ['play, review, fair', 5, (deals) => deals.map((deal) => review(deal, gameOn(deal), FAIRLY))],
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
  if (status !== 0 && status !== 3) console.log(`${line} failed: ${stderr}`.trim());
}

async function time(label: string, work: () => unknown): Promise<void> {
  if (!wanted.test(label)) return;
  const start = performance.now();
  await work();
  console.log(`${(performance.now() - start).toFixed(0).padStart(6)} ms  ${label}`);
}

writeFileSync(join(folder, 'moves.txt'), gameOn(2).join(' '));
for (const [line, large] of COMMANDS) {
  const lines = large ? ['2', `1-${large}`].map((deals) => line.replace('N', deals)) : [line];
  for (const each of lines) await time(`klondike ${each}`, () => runCommand(each));
}
for (const [name, large, call] of CALLS) {
  await time(`${name}: 1 deal`, () => call([2]));
  await time(`${name}: ${large} deals`, () => call(numbers(large)));
}
rmSync(folder, { recursive: true });
