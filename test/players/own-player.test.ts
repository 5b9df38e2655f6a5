import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { compare, play, playAsync, readDeal } from '../../src/index.js';
import { klondike, klondikeJson, refusal, scratchFolder } from '../support/cli.js';
import { seededRandom } from '../support/small-positions.js';

const CAREFUL = fileURLToPath(new URL('../fixtures/careful-player.js', import.meta.url));
const lastMove = ({ legalMoves }) => legalMoves.at(-1);

test.each(['--draw 1', '--draw 3', '--draw 3 --passes 2'])(
  'careful as a module wins the deals that ours does, at %s',
  (rules) => {
    const games = klondikeJson([...`play 1-100 ${rules} --players`.split(' '), `${CAREFUL},careful`]);
    const wonBy = (name) => games.filter(({ player, won }) => player === name && won).map(({ deal }) => deal);
    expect(wonBy(CAREFUL)).toEqual(wonBy('careful'));
    expect(wonBy('careful')).not.toEqual([]);
  },
);

test('the views are the same when the cards that were never seen are rearranged', () => {
  function viewsOf(deal, seed) {
    const [random, views] = [seededRandom(seed), []];
    function player(view) {
      views.push(structuredClone(view));
      const move = views.length > seed ? null : view.legalMoves[random(view.legalMoves.length)];
      // Spoiling its copy must not touch the game.
      for (const list of [view.legalMoves, view.moves, view.position.stock, view.position.columns])
        list.length = 0;
      return move;
    }
    play(deal, { draw: 3, player });
    return views;
  }
  for (let seed = 1; seed <= 40; seed++) {
    const deal = readDeal(seed);
    const views = viewsOf(deal, seed);
    const { columns, stock } = views.at(-1).position;
    const places = [
      ...columns.flatMap(({ covered }, at) =>
        Array.from({ length: covered }, (_, i) => [deal.columns[at].cards, i]),
      ),
      ...stock.flatMap((card, i) => (card === -1 ? [[deal.stock, 24 - stock.length + i]] : [])),
    ];
    const unseen = places.map(([pile, i]) => pile[i]);
    for (const [pile, i] of places) pile[i] = unseen.pop();
    expect(deal).not.toEqual(readDeal(seed));
    expect(viewsOf(deal, seed)).toEqual(views);
  }
});

test('functions are compared under names of their own', async () => {
  const { players } = await compare('1-5', {
    draw: 3,
    players: [lastMove, lastMove, () => null, 'careful'],
    mistakes: true,
  });
  expect(players.map(({ name }) => name)).toEqual(['lastMove()', 'lastMove 2()', 'player 3()', 'careful']);
  expect(players[2]).toMatchObject({ wins: 0, mistakes: { 'giving up': 4 } });
});

test.each([
  [
    'export default ({ moves }) => (moves.length < 2 ? "draw" : "AS:1-F");',
    'deal 2: ./p.mjs, at move 3, returned "AS:1-F"',
  ],
  ['export default () => { throw new Error("oops"); };', 'deal 2: ./p.mjs, at move 1, threw Error: oops'],
  ['export default () => {};', 'returned undefined'],
  [
    'export default async () => { throw new Error("oops"); };',
    'deal 2: ./p.mjs, at move 1, threw Error: oops',
  ],
  [
    'export default () => new Promise(() => setTimeout(() => { throw new Error("late"); }));',
    './p.mjs stopped: Error: late',
  ],
  ['export default () => process.exit(5);', './p.mjs stopped'],
  ['export const choose = () => null;', 'default export'],
  ['export default (', 'cannot be loaded: SyntaxError'],
])('%s is refused', (code, complaint) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'p.mjs'), code);
  expect(refusal('compare 2 --draw 3 --players ./p.mjs', { cwd })).toContain(complaint);
});

test.each(['play 1-3', 'compare 1-3 --jobs 2'])(
  '%s: a module may be async, log, and leave a timer',
  (command) => {
    const cwd = scratchFolder();
    const code = `setInterval(() => {}, 1000);
    export default async ({ moves }) => {
      console.log('thinking');
      process.stdout.write('hard');
      await new Promise(setImmediate);
      return moves.length < 2 ? 'draw' : null;
    };`;
    writeFileSync(join(cwd, 'p.mjs'), code);
    const { status, stdout, stderr } = klondike(`${command} --draw 3 --players ./p.mjs --json`, { cwd });
    expect(status).toBe(0);
    for (const line of stdout.trim().split('\n')) expect(JSON.parse(line)).toHaveProperty('rules');
    expect(stderr.match(/thinking/g)).toHaveLength(9);
  },
);

test('a module that loops is stopped at the timeout, and the next deal is played', () => {
  const cwd = scratchFolder();
  const [loopsOn] = readDeal(1).columns[0].cards;
  const code = `export default async ({ position }) => { await 0; while (position.columns[0].cards[0] === ${loopsOn}); return null; };`;
  writeFileSync(join(cwd, 'p.mjs'), code);
  const { status, stdout } = klondike('play 1-2 --draw 3 --player ./p.mjs --timeout 1 --json', { cwd });
  expect([status, stdout.match(/"deal"/g).length, stdout.match(/"unfinished"/g).length]).toEqual([3, 2, 1]);
  expect(refusal('compare 1 --draw 3 --players ./p.mjs --timeout 1', { cwd })).toContain(
    'deal 1: ./p.mjs was still playing',
  );
});

test('a function may be async, but for the blocking call', async () => {
  const options = { draw: 3, player: async (view) => lastMove(view) };
  const { moves } = play(2, { draw: 3, player: lastMove });
  expect((await playAsync(2, options)).moves).toEqual(moves);
  expect((await playAsync(2, { draw: 3 })).moves).toEqual(play(2, { draw: 3 }).moves);
  expect((await compare('1-2', { draw: 3, players: [options.player] })).players[0].wins).toBe(0);
  const throws = () => Promise.reject(new Error('oops'));
  await expect(playAsync(2, { draw: 3, player: throws })).rejects.toThrow(
    'deal 2: throws(), at move 1, threw Error: oops',
  );
  expect(() => play(2, { draw: 3, player: throws })).toThrow('call playAsync');
});

test('a function that never answers gives way to the timeout and to a signal', async () => {
  const options = { draw: 3, player: () => new Promise(() => {}) };
  expect(await playAsync(2, { ...options, timeoutSeconds: 1 })).toMatchObject({
    unfinished: true,
    won: false,
  });
  await expect(playAsync(2, { ...options, signal: AbortSignal.timeout(20) })).rejects.toThrow('timeout');
});

test('a result file resumes until the module, or one that it imports, changes', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'p.mjs'), "export { default } from './q.mjs';");
  writeFileSync(join(cwd, 'q.mjs'), 'export default () => null;');
  const command = 'compare 1-4 --draw 3 --players ./p.mjs --out r.jsonl';
  klondike(command, { cwd });
  expect(klondike(command, { cwd }).stderr).toContain('4 rows found');
  writeFileSync(join(cwd, 'q.mjs'), 'export default ({ legalMoves }) => legalMoves[0];');
  expect(refusal(command, { cwd })).toContain('./p.mjs fingerprint');
});

test("the guide's player beats plain", () => {
  const cwd = scratchFolder();
  const [, code] = /```js\n(.*?)```/s.exec(
    readFileSync(new URL('../../docs/own-player.md', import.meta.url), 'utf8'),
  );
  writeFileSync(
    join(cwd, 'mine.mjs'),
    code.replace('klondike-ceiling', new URL('../../dist/index.js', import.meta.url).href),
  );
  const [{ players }] = klondikeJson(
    'compare 1-200 --draw 1 --no-ceiling --players mine.mjs --report r.html',
    { cwd },
  );
  expect(players[0].gain).toBeGreaterThan(0);
});
