import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { klondike, klondikeJson, refusal, scratchFolder } from '../support/cli.js';

const SMALL = '--max-nodes 5000 --jobs 1';

test('by default, six players meet the ceiling at draw 1 and draw 3', () => {
  const comparisons = klondikeJson(`compare 1-30 ${SMALL}`);
  expect(comparisons.map(({ rules, deals, ceiling }) => [rules.draw, deals, ceiling.deals])).toEqual([
    [1, 30, 30],
    [3, 30, 30],
  ]);
  const [{ players }] = comparisons;
  expect(players.map(({ name }) => name).join()).toBe(
    'plain,reveal-first,tallest,hold-back,king-ready,careful,shrewd',
  );
  for (const { wins, gained, lost } of players) expect(wins).toBe(players[0].wins + gained - lost);
});

test('the terminal shows bars within 80 letters, and lists apart those who know every card', () => {
  const { stdout } = klondike(`compare 1-30 --draw 1 --players yan,reveal-first,plain ${SMALL}`);
  expect(stdout).toMatch(/^ceiling +█.*\nreveal-first +█.*\nplain +█.*\nyan \* +█.*\n\* knows every card$/m);
  for (const line of stdout.split('\n').filter((line) => line.includes('█')))
    expect(line.length).toBeLessThanOrEqual(80);
});

test('a deal or a player named twice counts once', () => {
  const [{ deals, ceiling, players }] = klondikeJson(
    'compare 1-10 5-20 --no-ceiling --players plain,Plain --jobs 1',
  );
  expect([deals, ceiling, players.length, players[0].shareOfCeiling]).toEqual([20, null, 1, null]);
});

test('a result file resumes to the same answer, and is kept from another contest', () => {
  const cwd = scratchFolder();
  const run = (deals, more = '') => `compare ${deals} --draw 3 --players careful --mistakes ${SMALL} ${more}`;
  klondikeJson(run('1-6', '--out r.jsonl'), { cwd });
  expect(klondikeJson(run('1-12', '--out r.jsonl'), { cwd })).toEqual(klondikeJson(run('1-12')));
  const stored = readFileSync(join(cwd, 'r.jsonl'), 'utf8');
  expect(refusal(run('1-12', '--out r.jsonl --players yan'), { cwd })).toContain('r.jsonl');
  expect(readFileSync(join(cwd, 'r.jsonl'), 'utf8')).toBe(stored);
});

test("the report stands alone, and a file's name stays text in it", () => {
  const cwd = scratchFolder();
  const name = "<img src=x> it's.txt";
  writeFileSync(join(cwd, name), klondike('deal 1-3 --format text').stdout);
  const flags = `--scoring vegas --report r.html --chart c.svg ${SMALL}`.split(' ');
  expect(klondike(['compare', name, ...flags], { cwd }).status).toBe(0);
  const { document } = parseHTML(readFileSync(join(cwd, 'r.html'), 'utf8'));
  const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent);
  expect(texts('h2')).toEqual(expect.arrayContaining(['Deals won', 'Net return a deal', 'Method']));
  expect(texts('svg')).toHaveLength(6);
  expect(texts('script, img, [src], [href^=http]')).toEqual([]);
  expect(texts('code')[0]).toContain(`klondike compare "<img src=x> it's.txt" --scoring vegas`);
  expect(readFileSync(join(cwd, 'c.svg'), 'utf8')).toMatch(/^<svg [^>]*xmlns=.*>ceiling<.*>careful</s);
});

test('the report tells apart rule sets of one draw', () => {
  const cwd = scratchFolder();
  klondike(`compare 1-3 --draw 3 --passes 1,3 --players plain --report r.html ${SMALL}`, { cwd });
  expect(readFileSync(join(cwd, 'r.html'), 'utf8')).toMatch(/<h3>Draw 3, 3 passes<.*<h3>Draw 3, 1 pass</s);
});

test.each([
  [
    '--players plain,bold',
    /unknown player "bold"; the players are plain, careful, reveal-first, .*yan, rollout:1/,
  ],
  ['--mistakes --no-ceiling', /without the ceiling.*leave out --mistakes/],
  ['--report deals.txt', /must end in \.html/],
  ['--report nowhere/r.html', /no such folder/],
  ['--report r.html --out ./r.html', /--out needs a file of its own/],
])('%s is refused', (flags, message) => {
  expect(refusal(`compare 1 ${flags}`, { cwd: scratchFolder() })).toMatch(message);
});
