import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { habits, review } from '../../src/index.js';
import { klondike, klondikeJson } from '../support/cli.js';

const folder = mkdtempSync(join(tmpdir(), 'klondike-habits-'));
function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
const played = klondike('play 2-4 --draw 3 --json').stdout;
const games = fileOf('games.jsonl', played);

test('a file of games is reviewed under its own rules, and fairly it ends with the habits', () => {
  expect(klondikeJson(`review ${games}`)).toMatchObject(
    ['2', '3', '4'].map((deal) => ({ deal, rules: { draw: 3 } })),
  );
  const rows = klondikeJson(`review ${games} --fair --jobs 1`);
  const found = rows.pop();
  expect(rows).toHaveLength(3);
  expect(found.habits.length).toBeGreaterThan(0);
  for (const { mistakes } of rows) for (const { why } of mistakes) expect(why).toMatch(/\.$/);
  const reviews = played
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map(({ deal, moves }) => review(deal, moves, { draw: 3, fair: true }));
  expect(habits(reviews)).toEqual(found);
});

test('a bad line is named and left out, and the others are reviewed', () => {
  const [first] = played.split('\n');
  const lines = [
    first,
    '',
    '{"deal": 2, "moves": "redeal"}',
    'deal 2',
    first.replace('"draw":3', '"draw":1'),
    '{"deal": 2}',
  ];
  const { status, stdout, stderr } = klondike(`review ${fileOf('mixed.jsonl', lines.join('\r\n'))} --json`);
  expect([status, stdout.trim().split('\n').length]).toEqual([2, 1]);
  for (const cause of [/line 3.*illegal/, /line 4.*not JSON/, /line 5.*draw 1/, /line 6.*no "moves"/])
    expect(stderr).toMatch(cause);
});
