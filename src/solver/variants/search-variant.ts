import type { Card } from '../../game/cards.js';
import { cardsNeeded, type Goal, WIN } from '../../game/goal.js';
import { LineWriter } from '../../game/line-writer.js';
import { FOUNDATION, type Move, type Place, runStart, WASTE } from '../../game/moves.js';
import type { Column, Position } from '../../game/position.js';
import { GAMES, type Rules } from '../../game/rules.js';
import type { Budget } from '../budget.js';
import type { Outcome } from '../outcome.js';
import { isExact, plainMove } from './easthaven/columns.js';
import { Easthaven } from './easthaven/easthaven.js';
import { PlayoutGame } from './playout-game.js';
import { Playouts } from './playouts.js';
import { PLAYOUTS, RELAXING } from './priorities.js';
import {
  FROM_LOOSE,
  FROM_ROOT,
  FROM_ROW,
  type SearchStep,
  type Space,
  stepCard,
  stepColumn,
  stepIndex,
  stepSource,
  UP,
} from './space.js';
import { SpaceSearch } from './space-search.js';
import { ScoreGame, WasteGame } from './waste-game.js';

type SpaceMaker = (rules: Rules) => Space;

/** The game with every stock card always at hand, where that is a looser game and worth a try. */
function relaxedSearch(spaceUnder: SpaceMaker, rules: Rules, budget: Budget): SpaceSearch | undefined {
  const atHand = rules.draw === 1 && rules.passes === null;
  if (atHand || GAMES[rules.game].fixedStock || !budget.uses('stock-at-hand')) return undefined;
  const space = spaceUnder({ ...rules, draw: 1, passes: null });
  return new SpaceSearch(space, budget, budget.memoryMb * RELAXING.memoryShare);
}

/** The steps of a win, or undefined if there is none. */
function findWin(
  position: Position,
  rules: Rules,
  budget: Budget,
  goal: Goal,
  mostUp = cardsNeeded(WIN, rules),
): SearchStep[] | undefined {
  const Game = GAMES[rules.game].stockDealsTo === 'columns' ? Easthaven : WasteGame;
  const spaceUnder: SpaceMaker = (rules) =>
    goal.kind === 'score'
      ? new ScoreGame(position, rules, budget, goal.score, mostUp)
      : new Game(position, rules, budget, goal);
  const memoryMb = budget.memoryMb * (1 - RELAXING.memoryShare);
  const search = new SpaceSearch(spaceUnder(rules), budget, memoryMb);
  let verdict = search.finish(budget.nodes + RELAXING.afterNodes);
  if (verdict !== 'unknown') return verdict === 'winnable' ? search.line : undefined;

  // The real game now takes turns with one that may prove a loss sooner, and one that may find a win sooner.
  let relaxed = relaxedSearch(spaceUnder, rules, budget);
  const playsOut =
    goal.kind !== 'score' && rules.game === 'double' && rules.passes !== null && budget.uses('playouts');
  const playouts = playsOut ? new Playouts(new PlayoutGame(position, rules), budget) : undefined;
  while (verdict === 'unknown') {
    const relaxedVerdict = relaxed?.nextRound();
    if (relaxedVerdict === 'unwinnable') return undefined;
    if (relaxedVerdict === 'winnable') relaxed = undefined;
    const win = playouts?.findWin(PLAYOUTS.nodesBeside(search.roundNodes));
    if (win) return win;
    verdict = search.nextRound();
  }
  return verdict === 'winnable' ? search.line : undefined;
}

/**
 * The verdict in any game of the family. Throws `OutOfBudget` rather than answer `unknown`. A score leaves out the
 * redeals, and is sooner refuted where `mostUp` bounds the cards that can go up.
 */
export function searchVariant(
  position: Position,
  rules: Rules,
  budget: Budget,
  goal: Goal,
  mostUp?: number,
): Outcome {
  const win = findWin(position, rules, budget, goal, mostUp);
  if (!win) return { verdict: 'unwinnable', locked: [] };
  return { verdict: 'winnable', line: () => plainMovesOf(position, rules, win) };
}

/** With two decks, one copy of the card may be a root while the other is loose. A bare copy is preferred. */
function findLoose(writer: LineWriter, card: Card): Place {
  const { columns } = writer.position;
  const holds = (column: Column): boolean => {
    const index = column.cards.lastIndexOf(card);
    return index > runStart(column) || (index === 0 && writer.isOneMovedRun(column));
  };
  const bare = columns.findIndex((column) => column.cards.at(-1) === card && holds(column));
  return bare >= 0 ? bare : columns.findIndex(holds);
}

function spellStep(writer: LineWriter, step: SearchStep): void {
  const card = stepCard(step);
  const source = stepSource(step);
  let from = FOUNDATION;
  if (source === FROM_ROOT) from = stepColumn(step);
  else if (source === FROM_LOOSE) from = findLoose(writer, card);
  else if (source === FROM_ROW) {
    writer.drawTo(stepIndex(step));
    from = WASTE;
  }
  if (step & UP) writer.sendUp(card, from);
  else writer.sendToTableau(card, from);
}

export function plainMovesOf(start: Position, rules: Rules, steps: readonly SearchStep[]): Move[] {
  const writer = new LineWriter(start, rules);
  for (const step of steps) {
    if (isExact(step)) writer.play(plainMove(step));
    else spellStep(writer, step);
  }
  return writer.moves;
}
