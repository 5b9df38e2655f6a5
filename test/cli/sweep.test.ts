import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { klondike, klondikeJson, refusal, scratchFolder } from '../support/cli.js';

const SWEEP = '1-4 --draw 1-2,4 --passes 1,unlimited --worry-back-too';
const spelled = (rows) => rows.map(({ rules }) => `${rules.draw}/${rules.passes}`).join(' ');

test.each([
  ['--draw 2 --draw 4', '2/null 4/null'],
  ['--draw 4,2-3,2', '2/null 3/null 4/null'],
  ['--draw 5 --passes 1-2 --passes unlimited', '5/null 5/2 5/1'],
])('%s answers for %s', (flags, expected) => {
  expect(spelled(klondikeJson(`estimate 2 ${flags}`))).toBe(expected);
});

test.each([
  ['hint 2 --draw 1,3', 'follows one game'],
  ['play 2 --draw 3 --passes 1 --passes 2', 'follows one game'],
  ['estimate 2 --draw 3-1', 'write 1-3'],
  ['estimate 2 --draw 1-8', 'from 1 to 7'],
  ['estimate 2 --draw 1,', 'from 1 to 7'],
  ['estimate 2 --draw unlimited', 'from 1 to 7'],
])('%s is refused', (command, complaint) => {
  expect(refusal(command)).toContain(complaint);
});

test('a sweep counts what solve finds under each rule set, in fewer nodes, on any number of threads', () => {
  const solved = klondikeJson(`solve ${SWEEP}`);
  const surveys = klondikeJson(`estimate ${SWEEP} --jobs 1`);
  const wins = (rules) =>
    solved.filter((row) => row.verdict === 'winnable' && JSON.stringify(row.rules) === JSON.stringify(rules));
  expect(surveys).toHaveLength(12);
  for (const { rules, winnable } of surveys) expect(winnable).toBe(wins(rules).length);
  const nodesIn = (rows) => rows.reduce((sum, { nodes }) => sum + nodes, 0);
  expect(nodesIn(surveys)).toBeLessThan(nodesIn(solved));
  expect(klondikeJson(`estimate ${SWEEP} --jobs 2`)).toEqual(surveys);
});

test('a sweep has one file, one table and one chart, which merge gives again', () => {
  const cwd = scratchFolder();
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  const files = '--table t.csv --chart c.svg';
  const tableIn = ({ stdout }) => stdout.slice(0, stdout.indexOf('± is'));
  const table = tableIn(klondike(`estimate ${SWEEP} --out r.jsonl ${files}`, { cwd }));
  const [csv, chart] = [read('t.csv'), read('c.svg')];
  expect(table).toMatch(/1 pass +unlimited passes +published\nDraw 1 .* 90.20%\n/);
  expect(parse(csv, { columns: true })[4]).toMatchObject({
    draw: '2',
    passes: '',
    deals: '4',
    published: '0.8862',
  });
  expect(chart).toContain('Klondike, no worrying back');
  expect(tableIn(klondike(`merge r.jsonl --out all.jsonl ${files}`, { cwd }))).toBe(table);
  expect([read('t.csv'), read('c.svg')]).toEqual([csv, chart]);
  expect(klondike(`estimate ${SWEEP} --out all.jsonl`, { cwd }).stderr).toContain('0 rows to go');
});
