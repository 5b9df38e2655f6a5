import { type Card, cardOf, DECK_SIZE, rankOf, suitOf } from '../../game/cards.js';
import { LineWriter } from '../../game/line-writer.js';
import type { Move } from '../../game/moves.js';
import { countUp, type Position } from '../../game/position.js';
import { assertPutsUp } from '../../game/replay.js';
import type { Rules } from '../../game/rules.js';
import { vegasReturn } from '../../game/scoring.js';
import { countBits, highestBit } from '../bits.js';
import { type Budget, withinBudget } from '../budget.js';
import type { DeadEnd } from '../dead-end-index.js';
import type { Outcome, Payout, Verdict } from '../outcome.js';
import { nextAutoMove } from './auto-moves.js';
import { cardAt, hasSlot, NO_SLOT, slotOf } from './card-sets.js';
import { LOCKED, ONE_OF } from './dead-ends.js';
import { type Extras, search, WON } from './depth-first.js';
import { AUTO_MOVES } from './frame.js';
import { GOES_UP, type MoveStack, movedSlot, PACKED_REDEAL } from './moves.js';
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
  const locked0 = search.deadEnds.word(proof, LOCKED);
  const isLocked = (card: Card): boolean =>
    hasSlot(locked0, search.deadEnds.word(proof, LOCKED + 1), slotOf(card));
  const { columns, waste, stock } = position;
  if (locked0 & ONE_OF)
    return [...columns.flatMap(({ cards }) => cards), ...waste, ...stock]
      .filter(isLocked)
      .map((card) => [card]);
  const lastInColumns = columns.flatMap(({ cards }) => cards.findLast(isLocked) ?? []);
  return lastInColumns.length > 0 ? [lastInColumns] : [];
}

/** Spells out the last win under the plain rules, and then sends up the cards of `up`: all, unless the aim is less. */
function writeLine(start: Position, rules: Rules, up0 = -1, up1 = -1): Move[] {
  const { frames, moves, wonAt } = search;
  const writer = new LineWriter(start, rules);
  for (const { state, played } of frames.slice(0, wonAt)) {
    if (played === AUTO_MOVES) writeAutoMoves(writer, state);
    // The writer redeals when a card calls for it.
    else if (moves.move(played) !== PACKED_REDEAL) writeMove(writer, moves, played);
  }
  // With nothing covered, the cards go up in rank order.
  for (let card = 0; card < DECK_SIZE; card++) if (hasSlot(up0, up1, slotOf(card))) raiseTo(writer, card);
  return writer.moves;
}

function writeAutoMoves(writer: LineWriter, before: State): void {
  const state = new State(before.origin);
  state.copy(before);
  for (let slot = nextAutoMove(state); slot !== NO_SLOT; slot = nextAutoMove(state)) {
    state.raiseTo(slot);
    raiseTo(writer, cardAt(slot));
  }
}

function writeMove(writer: LineWriter, moves: MoveStack, at: number): void {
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

/**
 * Nearly every payout is proved within these nodes, and the verdict with it. They are only a share of a small budget,
 * which must still reach the verdict, but always enough for a line that pays.
 */
const HEAD_START = { most: 200_000, share: 1 / 16, fewest: 50 };

const headStartIn = ({ nodesLeft }: Budget): number =>
  Math.min(Math.max(Math.floor(nodesLeft * HEAD_START.share), HEAD_START.fewest), HEAD_START.most);

interface Best {
  moves: Move[];
  cardsUp: number;
}

/** Aims for one card more than the best line so far, until that is proved impossible or the game is won. */
function improve(best: Best, position: Position, rules: Rules, budget: Budget): true {
  const { origin, frames } = search;
  const onAim = (): void => {
    const { raised0, raised1 } = frames[search.wonAt].openings;
    best.moves = writeLine(position, rules, raised0, raised1);
    best.cardsUp = countBits(raised0) + countBits(raised1);
    origin.cardsNeeded = best.cardsUp + 1;
  };
  search.load(position, rules, budget, { onAim });
  origin.cardsNeeded = best.cardsUp + 1;
  if (search.decide() === WON) Object.assign(best, { moves: writeLine(position, rules), cardsUp: DECK_SIZE });
  return true;
}

/** The most money that a Klondike position can pay under Vegas scoring. */
export function bestPayout(position: Position, rules: Rules, budget: Budget): Payout {
  const best: Best = { moves: [], cardsUp: countUp(position) };
  const improvesToTheEnd = (cap: number): boolean =>
    withinBudget(() => budget.capped(cap, () => improve(best, position, rules, budget))) ?? false;
  let optimal = improvesToTheEnd(headStartIn(budget));
  // The verdict is the easier question, and a win answers the other too.
  const outcome = optimal ? undefined : withinBudget(() => searchKlondike(position, rules, budget));
  if (outcome?.verdict === 'winnable') Object.assign(best, { moves: outcome.line(), cardsUp: DECK_SIZE });
  else if (outcome) optimal = improvesToTheEnd(Infinity);
  const won = assertPutsUp(position, best.moves, rules, best.cardsUp);
  const verdict: Verdict = won ? 'winnable' : optimal || outcome ? 'unwinnable' : 'unknown';
  return { verdict, moves: best.moves, score: vegasReturn(best.cardsUp, rules), optimal: won || optimal };
}
