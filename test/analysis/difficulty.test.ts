import { expect, test } from 'vitest';
import { DIFFICULTIES, rateDeal } from '../../src/analysis/difficulty.js';
import { reviewGame } from '../../src/analysis/review.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { replay } from '../../src/game/replay.js';
import { generate } from '../../src/index.js';
import { parsePlayer, TIP_PLAYERS } from '../../src/players/player.js';
import { klondike } from './support.js';

const rules = klondike(3);
const maxNodes = 3000;

test('a grade says what the players make of the deal', () => {
  const grades = new Set();
  for (let deal = 1; deal <= 40; deal++) {
    const start = numberedDeal(deal);
    const rated = rateDeal(start, rules, { maxNodes });
    grades.add(rated?.difficulty);
    expect(rated?.difficulty === 'easy').toBe(
      TIP_PLAYERS.some((name) => parsePlayer(name).play(start, rules).won),
    );
    for (const difficulty of DIFFICULTIES)
      expect(rateDeal(start, rules, { maxNodes, difficulty })).toEqual(
        rated?.difficulty === difficulty ? rated : undefined,
      );
    if (!rated) continue;
    expect(replay(start, rated.moves, rules).won).toBe(true);
    if (rated.difficulty === 'easy') continue;
    const { moves } = parsePlayer('careful').play(start, rules);
    const opening = moves.slice(0, moves.flatMap(({ kind }, index) => (kind === 'card' ? index + 1 : []))[9]);
    expect(reviewGame(start, opening, rules).finding).toBe(
      rated.difficulty === 'hard' ? 'lost by a move' : 'still winnable',
    );
  }
  expect(grades).toEqual(new Set([...DIFFICULTIES, undefined]));
});

test('generating reports its progress, and stops when it is cancelled', async () => {
  const controller = new AbortController();
  const reports = [];
  const onProgress = (found) => reports.push(found) && found === 3 && controller.abort('enough');
  await expect(generate({ draw: 3, count: 1000, signal: controller.signal, onProgress })).rejects.toBe(
    'enough',
  );
  expect(reports.at(-1)).toBe(3);
});
