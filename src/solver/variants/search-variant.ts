import type { Position } from '../../game/position.js';
import { GAMES, type Rules } from '../../game/rules.js';
import type { Budget } from '../budget.js';
import type { Outcome } from '../outcome.js';
import { Easthaven } from './easthaven/easthaven.js';
import { plainMovesOf } from './plain-moves.js';
import { PlayoutGame } from './playout-game.js';
import { Playouts } from './playouts.js';
import { PLAYOUTS, RELAXING } from './priorities.js';
import { SpaceSearch } from './space-search.js';
import type { SearchStep } from './steps.js';
import { WasteGame } from './waste-game.js';

/** The game with every stock card always at hand, where that is a looser game and worth a try. */
function relaxedSearch(position: Position, rules: Rules, budget: Budget): SpaceSearch | undefined {
  const atHand = rules.draw === 1 && rules.passes === null;
  if (atHand || GAMES[rules.game].fixedStock || !budget.uses('stock-at-hand')) return undefined;
  const space = new WasteGame(position, { ...rules, draw: 1, passes: null }, budget);
  return new SpaceSearch(space, budget, budget.memoryMb * RELAXING.memoryShare);
}

/** The steps of a win, or undefined if there is none. */
function findWin(position: Position, rules: Rules, budget: Budget): SearchStep[] | undefined {
  const Game = GAMES[rules.game].stockDealsTo === 'columns' ? Easthaven : WasteGame;
  const memoryMb = budget.memoryMb * (1 - RELAXING.memoryShare);
  const search = new SpaceSearch(new Game(position, rules, budget), budget, memoryMb);
  let verdict = search.finish(budget.nodes + RELAXING.afterNodes);
  if (verdict !== 'unknown') return verdict === 'winnable' ? search.line : undefined;

  // The real game now takes turns with one that may prove a loss sooner, and one that may find a win sooner.
  let relaxed = relaxedSearch(position, rules, budget);
  const playsOut = rules.game === 'double' && rules.passes !== null && budget.uses('playouts');
  const playouts = playsOut ? new Playouts(new PlayoutGame(position, rules), budget) : undefined;
  while (verdict === 'unknown') {
    const relaxedVerdict = relaxed?.nextRound();
    if (relaxedVerdict === 'unwinnable') return undefined;
    if (relaxedVerdict === 'winnable') relaxed = undefined;
    const win = playouts?.findWin(search.roundNodes * PLAYOUTS.nodesPerSearchNode);
    if (win) return win;
    verdict = search.nextRound();
  }
  return verdict === 'winnable' ? search.line : undefined;
}

/** The verdict in any game of the family. Throws `OutOfBudget` rather than answer `unknown`. */
export function searchVariant(position: Position, rules: Rules, budget: Budget): Outcome {
  const win = findWin(position, rules, budget);
  if (!win) return { verdict: 'unwinnable', locked: [] };
  return { verdict: 'winnable', line: () => plainMovesOf(position, rules, win) };
}
