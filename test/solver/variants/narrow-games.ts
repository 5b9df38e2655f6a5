import { GAMES } from '../../../src/game/rules.js';
import { VARIANT_TECHNIQUES } from '../../../src/solver/techniques.js';
import { seededRandom, smallPosition } from '../../support/small-positions.js';

/** Shapes in which a small deck is as crowded as a whole one is in the real game. */
const NARROW = {
  klondike: {
    ranks: 4,
    shapes: [
      [2, 3, 4],
      [4, 5],
      [1, 2, 3, 4],
      [3, 4, 5],
    ],
  },
  open: {
    ranks: 4,
    shapes: [
      [2, 3, 4],
      [4, 5],
      [3, 4, 5],
      [5, 6, 7],
    ],
  },
  easthaven: {
    ranks: 4,
    shapes: [
      [3, 3],
      [3, 3, 3],
      [2, 2, 2],
      [3, 3, 3, 3],
    ],
  },
  westcliff: {
    ranks: 4,
    shapes: [
      [4, 4],
      [3, 3, 3],
      [5, 5, 5],
    ],
  },
  double: {
    ranks: 3,
    shapes: [
      [5, 6],
      [4, 5, 6],
      [6, 7, 8],
    ],
  },
};

/** Calls `check` on small positions of the game with fewer columns, under random rules and switches. */
export function forNarrowPositions(game, seeds, check) {
  const whole = { ...GAMES };
  const { ranks, shapes } = NARROW[game];
  try {
    for (let seed = seeds[0]; seed <= seeds[1]; seed++) {
      const random = seededRandom(seed);
      const columnSizes = shapes[random(shapes.length)];
      GAMES[game] = { ...whole[game], columnSizes };
      const stock = { draw: [1, 1, 2, 3, 3, 4][random(6)], passes: [null, null, 1, 2, 3][random(5)] };
      const rules = { game, worryBack: random(2) === 1, ...stock, ...whole[game].fixedStock };
      const without = VARIANT_TECHNIQUES.map(({ name }) => name).filter(() => random(4) === 0);
      // Without safe moves, worrying back brings the whole deck into play.
      if (without.includes('variant-safe-moves')) rules.worryBack = false;
      check({ seed, rules, without, position: smallPosition(random, rules, { ranks: ranks + random(2) }) });
    }
  } finally {
    Object.assign(GAMES, whole);
  }
}
