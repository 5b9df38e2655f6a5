import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { chooseRules } from '../../src/game/rules.js';
import { klondike, klondikeJson, refusal } from '../support/cli.js';
import { copyOfRelease } from '../support/release-files.js';
import { rowsOf, scratchFile, textOf } from '../support/result-files.js';

function fileOf(rows, { draw = 3, command = 'estimate', scoring = 'standard' } = {}) {
  const rules = chooseRules({ draw });
  const header = { format: 'klondike-ceiling results', version: 1, command, ruleSets: [rules] };
  const lines = [{ ...header, settings: { scoring }, budget: {} }, ...rows.map((row) => ({ rules, ...row }))];
  const path = scratchFile();
  writeFileSync(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  return path;
}
const [won, lost, open] = ['winnable', 'unwinnable', 'unknown'].map((verdict) => (deal) => ({
  deal: String(deal),
  verdict,
}));

test('merged ranges give the summary of one run, and the joined file resumes', () => {
  const [first, second, joined] = [scratchFile(), scratchFile(), scratchFile()];
  const flags = '--max-nodes 300 --jobs 1';
  klondikeJson(`estimate 1-40 ${flags} --out ${first}`);
  klondikeJson(`estimate 31-60 ${flags} --out ${second}`);
  expect(klondikeJson(`merge ${second} ${first} --out ${joined}`)).toEqual(
    klondikeJson(`estimate 1-60 ${flags}`),
  );
  expect(klondike(`estimate 1-60 ${flags} --out ${joined}`).stderr).toContain('120 rows found, 0 rows to go');
});

test('a verdict beats unknown, and each rule set has its own summary', () => {
  const files = [
    fileOf([won(1), open(2), open(3)]),
    fileOf([open(1), lost(2)]),
    fileOf([won(2)], { draw: 1 }),
  ];
  expect(klondikeJson(['merge', ...files])).toMatchObject([
    { rules: { draw: 1 }, deals: 1, winnable: 1 },
    { rules: { draw: 3 }, deals: 3, winnable: 1, unwinnable: 1, unknownDeals: ['3'] },
  ]);
});

test('files that cannot be merged are refused, and nothing is written', () => {
  const [a, b, out] = [fileOf([won(7)]), fileOf([lost(7)]), scratchFile()];
  expect(refusal(`merge ${a} ${b} --out ${out}`)).toContain(`is winnable in ${a} but unwinnable in ${b}`);
  expect(refusal(`merge ${a} ${fileOf([], { scoring: 'vegas' })}`)).toContain('vegas scoring');
  expect(refusal(`merge ${a} ${fileOf([], { command: 'solve' })} --out ${out}`)).toContain(
    'cannot be joined',
  );
  expect(refusal(`merge ${a} ${out}`)).toContain('no such file');
  expect(existsSync(out)).toBe(false);
});

test('neither --out nor --csv loses rows that are there', () => {
  const [a, b] = [fileOf([won(1)]), fileOf([lost(2)])];
  expect(refusal(`merge ${a} --csv ${b}`)).toContain('would overwrite');
  klondikeJson(`merge ${a} --out ${b}`);
  expect(rowsOf(b)).toMatchObject([won(1), lost(2)]);
});

test('CSV is in the order of the deals, keeps numbers as numbers, and never holds a formula', () => {
  const named = { deal: '=1+1,"x".txt', fingerprint: '0123456789abcdef', verdict: 'unwinnable' };
  const rows = [named, lost(1000), lost(200), lost(3)].map((row) => ({ ...row, score: -47, optimal: true }));
  const csv = scratchFile('rows.csv');
  klondikeJson(`merge ${fileOf(rows, { scoring: 'vegas' })} --csv ${csv}`);
  const records = parse(textOf(csv), { columns: true });
  expect(records.map(({ name }) => name)).toEqual(['3', '200', '1000', `'${named.deal}`]);
  expect(records[3].deal).toMatch(/^'=/);
  expect(records[0]).toMatchObject({ draw: '3', passes: '', worry_back: 'no', score: '-47', optimal: 'yes' });
});

test("compare's rows are exported player by player, and count only if they have a verdict", () => {
  const file = scratchFile();
  const [{ players }] = klondikeJson(
    `compare 1-30 --draw 1 --players careful --no-ceiling --jobs 1 --out ${file}`,
  );
  const records = parse(klondike(`merge ${file} --csv -`).stdout, { columns: true });
  const { wins } = players.find(({ name }) => name === 'careful');
  expect(records.filter((record) => record.careful_won === 'yes')).toHaveLength(wins);
  expect(klondikeJson(`merge ${file}`)[0].deals).toBe(0);
});

test('an exported row holds its cards, and its name follows them when the deal file changes', () => {
  const cwd = copyOfRelease();
  const texts = Object.fromEntries(klondikeJson('deal 1 2 6').map(({ deal, position }) => [deal, position]));
  const cellOf = (deal) => texts[deal].trim().replaceAll('\n', ' / ');
  const exported = () => parse(klondike('merge file-deals.jsonl --csv -', { cwd }).stdout, { columns: true });
  function resumeWith(...deals) {
    writeFileSync(join(cwd, 'deals.txt'), deals.map((deal) => texts[deal]).join('\n'));
    klondikeJson('estimate deals.txt --draw 3 --jobs 1 --out file-deals.jsonl', { cwd });
    return exported();
  }
  expect(exported()[0]).toMatchObject({ deal: 'deals.txt#1 (cards fd0f2bd0d95caec3)' });
  expect(resumeWith(2, 1)).toMatchObject([
    { name: 'deals.txt#2', verdict: 'unwinnable', deal: cellOf(1) },
    { name: 'deals.txt#1', verdict: 'winnable', deal: cellOf(2) },
  ]);
  expect(resumeWith(2, 6)).toMatchObject([
    { name: 'formerly deals.txt#2', verdict: 'unwinnable', deal: cellOf(1) },
    { name: 'deals.txt#1', deal: cellOf(2) },
    { name: 'deals.txt#2', verdict: 'winnable', deal: cellOf(6) },
  ]);
  expect(resumeWith(1, 1, 6)).toMatchObject([
    { name: 'deals.txt#2', deal: cellOf(1) },
    { name: 'formerly deals.txt#1', deal: cellOf(2) },
    { name: 'deals.txt#3', deal: cellOf(6) },
  ]);
});

test('the deal column reads back as the deals that its verdicts are about', () => {
  const cwd = copyOfRelease();
  klondikeJson('estimate 6 greenfelt:815 deals.txt --draw 3 --jobs 1 --out run.jsonl', { cwd });
  writeFileSync(join(cwd, 'deals.txt'), '');
  const csv = klondike('merge run.jsonl --csv -', { cwd }).stdout;
  const cardsOf = (deals, options) => klondikeJson(`deal ${deals}`, options).map(({ position }) => position);
  for (const input of [csv, csv.replace(/,.*/g, '')])
    expect(cardsOf('-', { input })).toEqual(cardsOf('6 greenfelt:815 1 2'));
});

test('exports under a house rule and a goal are known for ours, and can be written again', () => {
  const rows = scratchFile();
  klondikeJson(`estimate 2 --draw 3 --empty-column any --goal AC --out ${rows}`);
  const merge = `merge ${rows} --csv ${rows}.csv --table ${rows}.table.csv`;
  expect([klondike(merge).status, klondike(merge).status]).toEqual([0, 0]);
  expect(textOf(`${rows}.csv`)).toContain(',empty_column,goal,');
});

test('a loss within a limit on the moves is never counted as a lost deal', () => {
  const rows = scratchFile();
  klondikeJson(`solve 2 --draw 3 --max-moves 60 --out ${rows}`);
  expect(refusal(`merge ${rows}`)).toContain('has a limit on the moves');
});
