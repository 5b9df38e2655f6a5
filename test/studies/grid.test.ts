import { expect, test } from 'vitest';
import { chooseRules } from '../../src/game/rules.js';
import { decideInGrid } from '../../src/studies/estimate.js';
import { seededRandom, smallPosition } from '../support/small-positions.js';
import { unprunedVerdict } from '../support/unpruned.js';

test('a verdict that other rules settle is that of an unpruned search, in any order of the rules', () => {
  const settled = { winnable: 0, unwinnable: 0 };
  for (let seed = 1; seed <= 150; seed++) {
    const random = seededRandom(seed);
    const position = smallPosition(random, chooseRules({ draw: 1, passes: 1 }), { ranks: 3, moves: 0 });
    for (let asked = 0; asked < 8; asked++) {
      const rules = chooseRules({
        draw: 1 + random(6),
        passes: [null, 1, 2][random(3)],
        worryBack: random(2) === 0,
      });
      const { verdict, nodes } = decideInGrid(position, rules, {});
      const right = nodes === 0 ? unprunedVerdict(position, rules, 300) : undefined;
      if (right !== 'winnable' && right !== 'unwinnable') continue;
      expect(verdict, `seed ${seed}`).toBe(right);
      settled[verdict]++;
    }
  }
  expect(Math.min(settled.winnable, settled.unwinnable)).toBeGreaterThan(5);
});
