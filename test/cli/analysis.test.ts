import { describe, expect, test } from 'vitest';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { parseMoves } from '../../src/game/notation.js';
import { replay } from '../../src/game/replay.js';
import { klondike, klondikeJson, refusal } from '../support/cli.js';

const LOSING = { input: '8S:2-4 9H:4-3 9S:2-5 KD:4-2 draw' };

describe('review', () => {
  test('names the losing move, and gives a board that solve can win', () => {
    const [found] = klondikeJson('review 2 --draw 3 --moves -', LOSING);
    expect(found).toMatchObject({ deal: '2', verdict: 'winnable', losingMove: 4, move: 'KD:4-2' });
    expect(found.better).toBe(found.way[0]);
    expect(klondikeJson('solve - --draw 3', { input: found.position })[0].verdict).toBe('winnable');
    expect(klondike('review 2 --draw 3 --moves -', LOSING).stdout).toMatch(
      /Move 4, KD:4-2, lost the game.*Better/s,
    );
  });

  test("reviews a player's game on each deal", () => {
    const found = klondikeJson('review 1-2 --draw 3 --player plain --jobs 1');
    expect(found.map(({ deal, player, losingMove }) => [deal, player, losingMove])).toEqual([
      ['1', 'plain', null],
      ['2', 'plain', 4],
    ]);
    expect(found[1].moves[3]).toBe(found[1].move);
  });

  test('refuses what it cannot review', () => {
    expect(refusal('review 2 --draw 3')).toMatch(/--moves FILE, --player NAME, or a file of games/);
    expect(refusal('review 2 --player plain')).toMatch(/--draw/);
    expect(refusal('review 2 --draw 3 --moves -', { input: 'draw 2D:7-F' })).toMatch(/move 2.*is illegal/);
  });
});

describe('hint', () => {
  test('gives a move, and lists the others, after the moves played', () => {
    const [found] = klondikeJson('hint 2 --draw 3 --all --moves -', { input: '8S:2-4 9H:4-3 9S:2-5' });
    expect(found.choices).toContainEqual({ move: found.move, verdict: 'winnable' });
    expect(found.choices).toContainEqual({ move: 'KD:4-2', verdict: 'unwinnable' });
    expect(klondike('hint 2 --draw 3 --moves -', LOSING).stdout).toContain('cannot be won');
  });

  test('calls its odds an upper estimate', () => {
    const input = '2: <?> KH\n3: <?> JS\nfoundations: KC KD TS QH';
    const { stdout } = klondike('hint - --draw 1 --samples 5 --seed 9', { input });
    expect(stdout).toMatch(
      /best play wins.*Of 5 random arrangements.*seed 9.*5 can be won.*upper estimate.*Hint/s,
    );
  });
});

describe('generate', () => {
  test('gives the same deals on any number of threads, with lines that win', () => {
    const [alone, threaded] = [1, 2].map((jobs) =>
      klondikeJson(`generate --count 5 --draw 3 --difficulty hard --jobs ${jobs}`),
    );
    expect(threaded).toEqual(alone);
    expect(alone.map(({ difficulty }) => difficulty)).toEqual(Array(5).fill('hard'));
    for (const { deal, rules, moves } of alone)
      expect(replay(numberedDeal(Number(deal)), parseMoves(moves.join(' ')), rules).won).toBe(true);
  });

  test('says so when the deals named run out', () => {
    const { status, stdout, stderr } = klondike('generate 2 --count 3 --draw 3 --brief');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Deal 2 .*hard, \d+ moves\n$/);
    expect(stderr).toContain('1 of 3 winnable deals');
  });
});

test('generate says how many deals it tried', () => {
  expect(klondike('generate 1-3 --draw 3 --count 5 --brief').stderr).toContain('of 3 tried');
});
