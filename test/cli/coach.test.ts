import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { coachDeal } from '../../bench/drive-command.js';
import { klondike, klondikeJson, refusal, scratchFolder, startKlondike } from '../support/cli.js';

/** Deal 2, as its player first sees it. */
const FRESH = '5H 8S TS 9H TH 8C 2D';
const LATE =
  '1: KC / 2: KS / 3: QC / 4: <?> JS / 5: <?> JC / 6: QS / 7: / stock: KD / foundations: 9C QD 9S KH';

const talk = (args, ...replies) => klondike(args, { input: replies.map((reply) => `${reply}\n`).join('') });

/** The arguments of the command that the output ends with, as cmd.exe parts them: by double quotes alone. */
const printedArguments = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .at(-1)
    .match(/"[^"]*"|\S+/g)
    .slice(2)
    .map((word) => word.replaceAll('"', ''));
const printedMoves = (stdout) => printedArguments(stdout).at(-1);

describe('coach', () => {
  test("plays the expert's game with someone who answers its questions", async () => {
    const [own] = klondikeJson('play 2 --draw 3 --player expert');
    expect(await coachDeal(2, 3)).toEqual(own.moves);
  });

  test('asks again after a slip, with the reason, and prints a game that all three commands read', () => {
    const replies = [
      '5H',
      FRESH,
      '8D 4D',
      '8D 4D 5H',
      '8D 4D 4D',
      'what',
      '2D on 9H',
      '8d 4d 7h',
      '8S on 9H',
      '9S',
    ];
    const { status, stdout } = talk('coach --draw 3', ...replies);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /must hold 52.*Name 3 cards.*5♥ is already in column 1.*4♦ is named twice.*"what" is not.*does not fit/s,
    );
    const args = printedArguments(stdout);
    expect(args).toEqual([...FRESH.split(' '), '--draw', '3', '--moves', 'draw=8D/4D/7H 8S:2-4=9S']);
    expect(printedArguments(talk(['coach', ...args]).stdout)).toEqual(args);
    expect(klondikeJson(['hint', ...args])[0]).toMatchObject({ move: 'draw', chance: expect.any(Number) });
    expect(klondikeJson(['review', ...args])[0].chances).toHaveLength(3);
  });

  test('undoes a reply at a time, and then the moves that it was started with', () => {
    const args = ['coach', FRESH, '--draw', '1', '--moves', 'draw=8D draw=4D'];
    expect(printedMoves(talk(args, 'draw=7H draw=AS', 'undo', '8S on 9H', 'u', 'u').stdout)).toBe('draw=8D');
  });

  test('corrects a card and keeps the open question, or takes back what that makes illegal', () => {
    const mistyped = '5H 8S TS 9H TH 7C 2D'.split(' ');
    const args = ['coach', ...mistyped, '--draw', '1'];
    const mended = talk(args, '8S on 9H', '8S', 'correct 8S 8C', '8S').stdout;
    expect(printedArguments(mended).join(' ')).toBe('5H 8C TS 9H TH 7C 2D --draw 1 --moves 8C:2-4=8S');
    const { stdout } = talk(args, 'draw=AC 8S:2-4=9S', 'correct 9H 9C');
    expect(stdout).toContain('Then move 2, "8S:2-4=9S", is illegal: 8♠ does not fit on 9♣. It is set aside');
    expect(printedMoves(stdout)).toBe('draw=AC');
  });

  test('records the moves advised even when their card is refused, so that a correction drops none', () => {
    const args = ['coach', FRESH, '--draw', '3', '--passes', '1'];
    const advised = printedMoves(talk(args, '9S').stdout);
    const { stdout } = talk(args, '5H', 'correct 5H 5D', '5H');
    expect(stdout).toMatch(/5♥ is already in column 1.*You played:/s);
    expect(printedMoves(stdout)).toBe(advised.replace('=9S', '=5H'));
  });

  test('says that a game is lost, and prints a position with its rules', () => {
    const { stdout } = talk(['coach', LATE, '--draw', '1', '--scoring', 'vegas'], 'quit');
    expect(stdout).toContain('cannot be won, however the unseen cards lie');
    const [found] = klondikeJson(['hint', ...printedArguments(stdout)]);
    expect(found).toMatchObject({ verdict: 'unwinnable', chance: 0, rules: { draw: 1, passes: 1 } });
  });

  test('keeps the cards of a known deal from the board', () => {
    const { stdout } = talk('coach 2 --draw 3', '9S:2-5', '');
    expect(stdout).not.toMatch(/9♠>|is covered/);
    expect(printedArguments(stdout)).toEqual(['2', '--draw', '3', '--fair', '--moves', 'draw']);
  });

  test('prints the game at Ctrl-C', async () => {
    const { child, output, ended } = startKlondike(`coach ${FRESH} --draw 1`);
    child.stdin.write('AC\n');
    await vi.waitUntil(() => output.stdout.includes('2. draw'), 60_000);
    child.kill('SIGINT');
    const { status, stdout } = await ended;
    expect([status, printedMoves(stdout)]).toEqual([130, 'draw=AC']);
  });

  test('refuses to share standard input', () => {
    expect(refusal('coach - --draw 1')).toMatch(/replies from standard input/);
  });
});

test('a fair hint and review print no card that was not seen', () => {
  expect(klondike('hint 2 --draw 3 --fair --all').stdout).not.toMatch(/9♠|8♦/);
  const { stdout } = klondike('review 2 --draw 1 --fair --moves -', { input: '9H:4-3' });
  expect(stdout).toMatch(/The chance of a win went from \d+% to \d+%/);
  expect(stdout).not.toMatch(/9♠|8♦/);
  expect(refusal('review 2 --game open --draw 1 --fair --moves draw')).toMatch(/only Klondike/);
});

test('compare totals fair costs, and resumes them', () => {
  const out = join(scratchFolder(), 'fair.jsonl');
  const command = `compare 1-3 --draw 1 --players plain,expert,yan --mistakes --jobs 1 --out ${out}`;
  const [{ players }] = klondikeJson(`${command} --fair`);
  const [plain, expert, yan] = players;
  expect(plain.meanCost.mean).toBeGreaterThan(expert.meanCost.mean);
  expect(Object.values(plain.costs).reduce((sum, cost) => sum + cost)).toBeCloseTo(plain.meanCost.mean);
  expect(yan.costs).toBeUndefined();
  expect(klondike(`${command} --fair`)).toMatchObject({
    stderr: expect.stringContaining('0 rows to go'),
    stdout: expect.stringMatching(/What mistakes cost.*in all/s),
  });
  expect(refusal(command)).toMatch(/holds results with fair true/);
  expect(refusal('compare 1 --fair')).toMatch(/set --mistakes/);
});
