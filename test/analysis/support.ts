import { chooseRules, GAME_NAMES, GAMES } from '../../src/game/rules.js';
import { seededRandom, smallPosition } from '../support/small-positions.js';

export const klondike = (draw, rest = {}) => chooseRules({ draw, ...rest });

/** Late positions of every game, under random rules. */
export function* smallGames(count, { games = GAME_NAMES, ranks = 3 } = {}) {
  for (let seed = 1; seed <= count; seed++) {
    const random = seededRandom(seed);
    const game = games[seed % games.length];
    const stock = GAMES[game].fixedStock ?? { draw: 1 + random(4), passes: [null, 1, 2][random(3)] };
    const rules = { game, ...stock, worryBack: random(3) === 0 };
    const position = smallPosition(random, rules, { ranks: Math.ceil(ranks / GAMES[game].decks) });
    yield { seed, random, rules, position };
  }
}
