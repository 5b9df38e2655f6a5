// A line as the search for short lines holds it, with the draws left out.
import { type Card, type PairSet, pairOf, twinOf } from '../../game/cards.js';
import { LineWriter } from '../../game/line-writer.js';
import { cardMove, DRAW, type Move, type Place, WASTE } from '../../game/moves.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { NO_CARD, type SharedPile } from './pile.js';

/** A card move after the draws that it needs. With no card, it is a deal onto the columns. */
export interface Play {
  readonly card: Card;
  readonly from: Place;
  readonly to: Place;
  /** Of a card from the row: its index there. */
  readonly index: number;
  /** The card that it is put on. */
  readonly onto: Card;
}

export const DEAL: Play = { card: NO_CARD, from: WASTE, to: WASTE, index: 0, onto: NO_CARD };

/** A line from the start to the goal. */
export interface Plan {
  plays: Play[];
  length: number;
  redeals: number;
}

/** With what it takes to undo it. */
export class Made implements Play {
  card = NO_CARD;
  from = WASTE;
  to = WASTE;
  index = 0;
  onto = NO_CARD;
  /** It is no move, but says that the card was put on the other parent. */
  decides = false;
  /** Of a card from the row: its index there at the start. */
  place = 0;
  foundations = 0;
  wasteSize = 0;
  redeals = 0;
  length = 0;
  score = 0;
  undecided = 0;
  constructor(
    public source: SharedPile,
    public target: SharedPile,
  ) {}
}

/** Puts each card of an undecided pair on the parent that proved right, in place of the hop that decided it. */
export function onRightParents(made: readonly Made[]): Play[] {
  const plays: Play[] = [];
  let exchanged: PairSet = 0;
  for (const { decides, undecided, ...play } of made.toReversed()) {
    const pair = 1 << pairOf(play.card);
    const isExchanged = play.onto !== NO_CARD && (exchanged & pair) !== 0;
    if (!decides) plays.unshift(isExchanged ? { ...play, onto: twinOf(play.onto) } : play);
    if (decides || (isExchanged && (undecided & pair) === 0)) exchanged ^= pair;
  }
  return plays;
}

/** With every draw and redeal. */
export function spellPlan(start: Position, { plays }: Plan, rules: Rules): Move[] {
  const writer = new LineWriter(start, rules);
  for (const { card, from, to, index } of plays) {
    if (card !== NO_CARD && from === WASTE) writer.drawTo(index);
    writer.play(card === NO_CARD ? DRAW : cardMove(card, from, to));
  }
  return writer.moves;
}
