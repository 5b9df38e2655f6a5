import { describe, expect, test } from 'vitest';
import { findHint } from '../../src/analysis/hint.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { checkGoal, chooseGoal, isReached } from '../../src/game/goal.js';
import { replay } from '../../src/game/replay.js';
import { chooseRules } from '../../src/game/rules.js';
import { scoreLine } from '../../src/game/scoring.js';
import { hint, solve, verify } from '../../src/library/questions.js';

const rules = chooseRules({ draw: 3 });

test.each([
  ['kc, 10♥', 'KC,TH'],
  ['king of clubs', 'KC'],
  ['KC KC', 'KC'],
  [' Cards = 20 ', 'cards=20'],
  ['score=450', 'score=450'],
  ['win', undefined],
])('the goal "%s" is read as %s', (goal, spelled) => expect(checkGoal({ goal }, rules)).toBe(spelled));

test.each(['', '?', 'KX', '450', 'score=', 'score=-5', 'cards=0', 'cards=53', 'cards=2.5', 'KC,cards=20'])(
  'the goal "%s" is refused in one line',
  (goal) => expect(() => solve(2, { draw: 3, goal })).toThrow(/^[^\n]*goal[^\n]*$/),
);

test('a goal is refused where it cannot be played for', () => {
  expect(() => solve(2, { draw: 3, goal: 'KC', scoring: 'vegas' })).toThrow('leave out scoring');
  expect(() => solve(2, { game: 'easthaven', goal: 'score=50' })).toThrow('no search for a score');
});

test('a lost deal may reach a goal, and verify agrees move for move', () => {
  const options = { draw: 3, goal: 'cards=3' };
  const { verdict, goal, moves } = solve(1, options);
  expect([solve(1, { draw: 3 }).verdict, verdict, goal]).toEqual(['unwinnable', 'winnable', 'cards=3']);
  expect(verify(1, moves, options)).toMatchObject({ goal, won: true });
  expect(verify(1, moves.slice(0, -1), options).won).toBe(false);
  expect(solve(1, { draw: 3, goal: 'KC' })).toMatchObject({ verdict: 'unwinnable', reason: /goal/ });
});

test('a redeal scores what it is told to, at any draw', () => {
  const roundTheStock = (draw) => [...Array(24 / draw).fill('draw'), 'redeal'];
  const score = (draw, redealPoints) => verify(1, roundTheStock(draw), { draw, redealPoints }).score;
  expect([score(3), score(1), score(3, 0), score(1, -20)]).toEqual([-100, 0, 0, -20]);
  expect(() => score(1, 20)).toThrow('from -1000 to 0');
});

describe('hints', () => {
  test.each(['3H', 'cards=6', 'score=120'])('lead to %s, one move at a time, and soon', (goal) => {
    const start = numberedDeal(2);
    const played = [];
    const most = 2 * solve(2, { draw: 3, goal }).moves.length;
    for (;;) {
      const [{ position }, scored] = [replay(start, played, rules), scoreLine(start, played, rules)];
      const { verdict, move } = findHint(position, rules, { goal, scored });
      expect([verdict, move === null]).toEqual([
        'winnable',
        isReached(chooseGoal({ goal }), position, scored),
      ]);
      if (!move) break;
      expect(played.push(move)).toBeLessThanOrEqual(most);
    }
  });

  test('go by samples when cards are unseen', () => {
    const { odds, chance, move } = hint(2, { draw: 3, goal: 'AC', fair: true, samples: 5 });
    expect([odds.samples, chance, typeof move]).toEqual([5, undefined, 'string']);
  });
});
