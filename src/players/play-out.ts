import type { Card } from '../game/cards.js';
import { BASES, pairOf, parentPair } from '../game/cards.js';
import {
  type CardMove,
  cardMove,
  columnTakes,
  DRAW,
  type Move,
  type Place,
  REDEAL,
  runStart,
  stockMove,
} from '../game/moves.js';
import type { Position } from '../game/position.js';
import { anyCardFills, GAMES, type Rules } from '../game/rules.js';
import { type PlayedGame, Referee } from './referee.js';

/**
 * `drew`: only the waste has changed since the player last found no move.
 * `stalled`: a whole pass has brought no move, or the stock is spent. It lasts until a card moves.
 */
export type Moment = 'moved' | 'drew' | 'stalled';

/** Sees each move before it is made, with what the player saw. */
type Watcher = (view: Position, moment: Moment, move: Move) => void;

/** A way of choosing moves that looks no further than the position. */
export interface Strategy {
  /** Whether it is shown covered cards and the stock. */
  readonly seesAll: boolean;
  /** Whether it passes over moves that it would make once stalled. */
  readonly waits: boolean;
  /** A card move, or undefined to turn the stock. */
  choose(view: Position, rules: Rules, moment: Moment): CardMove | undefined;
}

/** Every strategy's card moves make progress that cannot be undone, so only the stock could make a game endless. */
export function playOut(start: Position, rules: Rules, strategy: Strategy, watch?: Watcher): PlayedGame {
  const referee = new Referee(start, rules, strategy.seesAll);
  const view = referee.seen;
  const afterDraw: Moment = GAMES[rules.game].stockDealsTo === 'waste' ? 'drew' : 'moved';
  let moment: Moment = 'moved';
  // A pass that was under way at the start is not a whole one.
  let passIsIdle = start.waste.length === 0;
  for (;;) {
    const chosen = strategy.choose(view, rules, moment);
    const move = chosen ?? stockMove(view, rules);
    if (!move || (move === REDEAL && passIsIdle)) {
      if (moment === 'stalled' || !strategy.waits) break;
      moment = 'stalled';
      passIsIdle = false;
      continue;
    }
    watch?.(view, moment, move);
    referee.play(move);
    if (move !== DRAW) passIsIdle = move === REDEAL;
    if (chosen) moment = 'moved';
    else if (moment !== 'stalled') moment = afterDraw;
  }
  return referee.game;
}

/** The card's move to the leftmost column that takes it. */
export function moveToColumn(
  { columns }: Position,
  card: Card,
  from: Place,
  rules: Rules,
  mayFillColumn = true,
): CardMove | undefined {
  for (let to = 0; to < columns.length; to++) {
    const column = columns[to];
    if (columnTakes(column, card, rules) && to !== from && (mayFillColumn || column.cards.length > 0))
      return cardMove(card, from, to);
  }
  return undefined;
}

/** The move of a column's whole run. One that already starts a column never changes it for an empty one. */
export function moveWholeRun(position: Position, from: number, rules: Rules): CardMove | undefined {
  const column = position.columns[from];
  if (column.cards.length === 0) return undefined;
  const start = runStart(column);
  return moveToColumn(position, column.cards[start], from, rules, start > 0);
}

/**
 * A bit for each column whose whole run can move. Usually there is none, which one look at each column
 * shows several times faster than trying every pair.
 */
export function movableRuns({ columns }: Position, rules: Rules): number {
  let tops = 0;
  let gaps = 0;
  for (const { cards } of columns) {
    if (cards.length === 0) gaps = anyCardFills(rules) ? -1 : BASES;
    else tops |= 1 << pairOf(cards[cards.length - 1]);
  }
  let movable = 0;
  for (let from = 0; from < columns.length; from++) {
    const column = columns[from];
    if (column.cards.length === 0) continue;
    const start = runStart(column);
    const places = start > 0 ? tops | gaps : tops;
    movable |= ((places >> parentPair(pairOf(column.cards[start]))) & 1) << from;
  }
  return movable;
}
