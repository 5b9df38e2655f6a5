import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { parseMove } from '../../src/game/notation.js';
import { replay } from '../../src/game/replay.js';
import { scoreLine } from '../../src/game/scoring.js';
import { jsonLines, klondike, klondikeJson, refusal, startKlondike } from '../support/cli.js';
import { scratchFile, until } from '../support/result-files.js';

test('each deal is answered for both draws, in input order, with a line that wins or a reason', () => {
  const answers = klondikeJson('solve 9 1-6 --jobs 2');
  expect(answers.map(({ deal, rules }) => `${deal}/${rules.draw}`)).toEqual(
    [9, 1, 2, 3, 4, 5, 6].flatMap((deal) => [`${deal}/1`, `${deal}/3`]),
  );
  expect(new Set(answers.map(({ verdict }) => verdict))).toEqual(new Set(['winnable', 'unwinnable']));
  for (const { deal, rules, verdict, moves, score, reason } of answers) {
    const [start, line] = [numberedDeal(Number(deal), 'klondike'), moves?.map((move) => parseMove(move))];
    if (verdict === 'unwinnable') expect([typeof reason, moves]).toEqual(['string', undefined]);
    else expect([replay(start, line, rules).won, score]).toEqual([true, scoreLine(start, line, rules)]);
  }
});

test('a person gets the board, then the verdicts, then the moves in words', () => {
  expect(klondike('solve 2').stdout).toMatch(
    /^Deal 2\n.*Stock .*draw 1, .*\n {2}winnable in \d+ moves.*draw 3, .*How to win at draw 1\n +1[.-].*to its foundation\n/s,
  );
  expect(klondike('solve 1-3 --draw 3 --brief').stdout).toMatch(
    /^(Deal \d \(Klondike, draw 3.*winnable.*\n){3}$/,
  );
});

test('each line says which of the rule sets it is for', () => {
  expect(klondike('solve 2 --draw 3 --worry-back-too').stdout.match(/^How to .*/gm)).toEqual([
    'How to win at draw 3, worrying back',
    'How to win at draw 3, no worrying back',
  ]);
});

test('--brief gives the verdicts of the full answer, and leaves JSON whole', () => {
  const full = klondikeJson('solve 1-25 --draw 3 --brief');
  const lines = klondike('solve 1-25 --draw 3 --brief').stdout.trim().split('\n');
  expect(lines.map((line) => /: (winnable$|unwinnable(?=: \S))/.exec(line)?.[1])).toEqual(
    full.map(({ verdict }) => verdict),
  );
  expect(full.every(({ moves, core }) => moves ?? core)).toBe(true);
});

test('a budget that runs out is unknown, with exit status 3', () => {
  const { status, stdout } = klondike('solve 2 --draw 1 --max-nodes 1 --json');
  expect([status, jsonLines(stdout)[0].verdict]).toEqual([3, 'unknown']);
});

test('Vegas always gives a line, and its return net of the stake', () => {
  const answers = jsonLines(klondike('solve 1-3 --scoring vegas --max-nodes 3000 --jobs 1 --json').stdout);
  expect(answers.map(({ rules }) => rules.passes)).toEqual([1, 3, 1, 3, 1, 3]);
  for (const { moves, score, optimal } of answers) {
    const cardsUp = moves.filter((move) => move.endsWith('-F')).length;
    expect([score, typeof optimal]).toEqual([5 * cardsUp - 52, 'boolean']);
  }
});

test('a bad deal in a file costs only itself', () => {
  const file = scratchFile('deals.txt');
  const text = klondike('deal 2 --format text').stdout;
  writeFileSync(file, `${text.replace('stock: ', 'stock: ZZ ')}\n${text}`);
  const { status, stdout, stderr } = klondike(`solve ${file} --draw 1 --json`);
  expect([status, jsonLines(stdout).length]).toEqual([2, 1]);
  expect(stderr).toContain('ZZ');
});

test.each([
  ['solve', /deals/],
  ['solve 5-1', /backwards/],
  ['solve 1 --draw 8', /--draw .* 1 to 7/],
  ['solve 1 --jobs 1.5', /--jobs/],
  ['solve 1 --timeout soon', /--timeout/],
  ['solve 1 --without luck', /luck/],
  ['solve 1 --shortest --scoring vegas', /--shortest/],
  ['solve no-such-file', /no-such-file/],
  ['slove 1', /solve/],
  ['7', /klondike solve 7/],
])('%s is refused in one line', (args, complaint) => {
  expect(refusal(args)).toMatch(complaint);
});

test.each([1, 2])('a closed pipe ends a run on %i threads quietly', async (jobs) => {
  const { child, output, ended } = startKlondike(`solve 1-100000000 --max-nodes 2000 --jobs ${jobs}`);
  await until(() => output.stdout);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: expect.not.stringContaining('klondike') });
});

test('with no command there is help and an example', () => {
  expect(klondike('')).toMatchObject({ status: 0, stdout: expect.stringContaining('klondike solve 2') });
});

test('Ctrl-C on --shortest prints the best line so far', async () => {
  const { child, output, ended } = startKlondike(
    'solve 2 --game double --draw 3 --shortest --memory 4000 --timeout 1000 --json',
  );
  await until(() => output.stderr.includes('so far'));
  child.kill('SIGINT');
  const { status, stdout } = await ended;
  expect([status, JSON.parse(stdout)]).toMatchObject([130, { verdict: 'winnable', provedShortest: false }]);
  expect(klondikeJson('verify 2 --game double --draw 3 --moves -', { input: stdout })).toMatchObject([
    { won: true },
  ]);
});
