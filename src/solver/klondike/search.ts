import { type Card, cardOf, DECK_SIZE, rankOf, suitOf } from '../../game/cards.js';
import { LineWriter } from '../../game/line-writer.js';
import type { Move } from '../../game/moves.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { countBits, highestBit } from '../bits.js';
import type { Budget } from '../budget.js';
import type { DeadEnd } from '../dead-end-index.js';
import type { BestLine, Outcome } from '../outcome.js';
import { nextAutoMove } from './auto-moves.js';
import { cardAt, hasSlot, NO_SLOT, slotOf } from './card-sets.js';
import { deadEnds, LOCKED, ONE_OF } from './dead-ends.js';
import { type Extras, search, WON } from './depth-first.js';
import { AUTO_MOVES } from './frame.js';
import { GOES_UP, movedSlot, moves, PACKED_REDEAL } from './moves.js';
import { origin } from './origin.js';
import { State } from './state.js';

/** The verdict on a Klondike position. Throws `OutOfBudget` rather than answer `unknown`. */
export function searchKlondike(position: Position, rules: Rules, budget: Budget, extras?: Extras): Outcome {
  search.load(position, rules, budget, extras);
  const result = search.decide();
  return result === WON
    ? { verdict: 'winnable', line: () => writeLine(position, rules) }
    : { verdict: 'unwinnable', locked: lockedCards(position, result) };
}

function lockedCards(position: Position, proof: DeadEnd): Card[][] {
  const locked0 = deadEnds.word(proof, LOCKED);
  const isLocked = (card: Card): boolean => hasSlot(locked0, deadEnds.word(proof, LOCKED + 1), slotOf(card));
  const { columns, waste, stock } = position;
  if (locked0 & ONE_OF)
    return [...columns.flatMap(({ cards }) => cards), ...waste, ...stock]
      .filter(isLocked)
      .map((card) => [card]);
  const lastInColumns = columns.flatMap(({ cards }) => cards.findLast(isLocked) ?? []);
  return lastInColumns.length > 0 ? [lastInColumns] : [];
}

/** Spells out the last win under the plain rules, and then sends up the cards that the goal counts. */
function writeLine(start: Position, rules: Rules): Move[] {
  const { frames, wonAt } = search;
  const { state: end, openings } = frames[wonAt];
  const up0 = origin.counted0 & (end.isWon ? -1 : openings.raised0);
  const up1 = origin.counted1 & (end.isWon ? -1 : openings.raised1);
  const writer = new LineWriter(start, rules);
  for (const { state, played } of frames.slice(0, wonAt)) {
    if (played === AUTO_MOVES) writeAutoMoves(writer, state);
    // The writer redeals when a card calls for it.
    else if (moves.move(played) !== PACKED_REDEAL) writeMove(writer, played);
  }
  // With nothing covered, the cards go up in rank order.
  for (let card = 0; card < DECK_SIZE; card++) if (hasSlot(up0, up1, slotOf(card))) raiseTo(writer, card);
  return writer.moves;
}

function writeAutoMoves(writer: LineWriter, before: State): void {
  const state = new State();
  state.copy(before);
  for (let slot = nextAutoMove(state); slot !== NO_SLOT; slot = nextAutoMove(state)) {
    state.raiseTo(slot);
    raiseTo(writer, cardAt(slot));
  }
}

function writeMove(writer: LineWriter, at: number): void {
  // Supports come down from the highest, so that each finds its parent there.
  for (let bit = highestBit(moves.supports0(at) | moves.supports1(at)); bit >= 0; bit--) {
    if ((moves.supports0(at) >> bit) & 1) writer.sendToTableau(cardAt(bit));
    if ((moves.supports1(at) >> bit) & 1) writer.sendToTableau(cardAt(bit | 32));
  }
  const card = cardAt(movedSlot(moves.move(at)));
  if (moves.move(at) & GOES_UP) raiseTo(writer, card);
  else writer.sendToTableau(card);
}

function raiseTo(writer: LineWriter, card: Card): void {
  const suit = suitOf(card);
  for (let rank = writer.position.foundations[suit] + 1; rank <= rankOf(card); rank++)
    writer.sendUp(cardOf(rank, suit));
}

/** Aims for one card more than the best line so far, until that is proved impossible or the game is won. */
export function raiseCardsUp(best: BestLine, position: Position, rules: Rules, budget: Budget): true {
  const onAim = (): void => {
    const { raised0, raised1 } = search.frames[search.wonAt].openings;
    best.moves = writeLine(position, rules);
    best.cardsUp = countBits(raised0) + countBits(raised1);
    origin.cardsNeeded = best.cardsUp + 1;
  };
  search.load(position, rules, budget, { onAim });
  origin.cardsNeeded = best.cardsUp + 1;
  if (search.decide() === WON) Object.assign(best, { moves: writeLine(position, rules), cardsUp: DECK_SIZE });
  return true;
}
