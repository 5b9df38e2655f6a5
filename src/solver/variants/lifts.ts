import { type Card, SUIT_COUNT, twinOf } from '../../game/cards.js';
import { cardOfPair, type Pair, pairOf } from '../../game/pairs.js';
import type { Foundations } from './foundations.js';
import { FROM_LOOSE, type SearchStep, UP } from './steps.js';
import type { Tableau } from './tableau.js';

/** A line that can be played on and taken back. */
export interface Trail {
  readonly line: readonly SearchStep[];
  advance(step: SearchStep): void;
  backTo(length: number): void;
}

/** Sends loose cards up for a purpose, and no more of them than it takes. A method that fails may leave some up. */
export class Lifts {
  constructor(
    private readonly tableau: Tableau,
    private readonly foundations: Foundations,
    private readonly trail: Trail,
  ) {}

  /** Whether every card between this one and its foundation is loose. */
  mayRaise(card: Card): boolean {
    let next = this.foundations.nextOnWayTo(card);
    while (next < card && this.tableau.loose[next] > 0) next += SUIT_COUNT;
    return next === card;
  }

  /** Until a foundation takes the card. */
  raiseBelow(card: Card): boolean {
    const { foundations } = this;
    while (!foundations.takes(card)) if (!this.lift(foundations.nextOnWayTo(card))) return false;
    return true;
  }

  /** Until a card of the pair has nothing on it. */
  bare(pair: Pair): boolean {
    if (this.tableau.canBare(pair)) return true;
    const child = cardOfPair(pair ^ 1) - SUIT_COUNT;
    const nearer = this.gapBelow(child) <= this.gapBelow(twinOf(child)) ? child : twinOf(child);
    return this.sendUp(nearer) || this.sendUp(twinOf(nearer));
  }

  /** Until a loose copy of the card is up. If that fails, nothing has moved. */
  sendUp(card: Card): boolean {
    if (this.tableau.loose[card] === 0 || !this.mayRaise(card)) return false;
    const { length } = this.trail.line;
    if (this.raiseBelow(card) && this.lift(card)) return true;
    this.trail.backTo(length);
    return false;
  }

  private gapBelow(card: Card): number {
    return card - this.foundations.nextOnWayTo(card);
  }

  /** Baring sends up only lower ranks, which leaves the card loose and next. */
  private lift(card: Card): boolean {
    if (this.tableau.loose[card] === 0 || !this.bare(pairOf(card))) return false;
    this.trail.advance(FROM_LOOSE | UP | card);
    return true;
  }
}
