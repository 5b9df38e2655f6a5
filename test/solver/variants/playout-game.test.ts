import { expect, test } from 'vitest';
import { numberedDeal } from '../../../src/deals/numbered-deal.js';
import { countUp } from '../../../src/game/position.js';
import { replay } from '../../../src/game/replay.js';
import { chooseRules } from '../../../src/game/rules.js';
import { PlayoutGame } from '../../../src/solver/variants/playout-game.js';
import { plainMovesOf } from '../../../src/solver/variants/search-variant.js';
import { FROM_LOOSE, stepSource, UP } from '../../../src/solver/variants/space.js';
import { seededRandom } from '../../support/small-positions.js';

test('any choices of a playout make a legal line, with the lifts that they need', () => {
  let lifts = 0;
  for (let deal = 1; deal <= 300; deal++) {
    const random = seededRandom(deal);
    const rules = chooseRules({ game: 'double', draw: 1 + random(3), passes: 1 + random(3) });
    const start = numberedDeal(deal, 'double');
    const game = new PlayoutGame(start, rules);
    // A game that was played before must leave nothing behind.
    while (game.listChoices() > 0) game.choose(0);
    game.restart();
    for (let count = game.listChoices(); count > 0; count = game.listChoices()) {
      // A draw is listed last. Putting it off makes longer games.
      game.choose(random(count > 1 && random(8) > 0 ? count - 1 : count));
    }
    const steps = game.line;
    const { illegal, position } = replay(start, plainMovesOf(start, rules, steps), rules);
    expect(illegal, `deal ${deal}`).toBeUndefined();
    expect(countUp(position), `deal ${deal}`).toBe(steps.filter((step) => step & UP).length);
    lifts += steps.filter((step) => stepSource(step) === FROM_LOOSE).length;
  }
  expect(lifts).toBeGreaterThan(1000);
});
