import { type Card, SUIT_COUNT } from '../../game/cards.js';
import { cardsNeeded, type Goal, ranksNeeded } from '../../game/goal.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import type { Budget } from '../budget.js';

/** The foundations of one deck or two. Of a suit's two piles, the higher is always kept first. */
export class Foundations {
  /** Four bits for each pile. */
  code = 0;
  cardsUp = 0;
  readonly piles: number;
  private readonly tops: Int32Array;
  /** Where the lowest pile of each suit is. */
  private readonly lowest: number;
  readonly worryBack: boolean;
  private readonly safeMoves: boolean;
  private readonly cardsNeeded: number;
  private readonly ranksNeeded: number[];

  constructor(position: Position, rules: Rules, budget: Budget, goal: Goal) {
    this.worryBack = rules.worryBack;
    // A card that goes straight up from the waste misses the points for landing.
    this.safeMoves = goal.kind !== 'score' && budget.uses('variant-safe-moves');
    this.cardsNeeded = cardsNeeded(goal, rules);
    this.ranksNeeded = ranksNeeded(goal);
    this.piles = position.foundations.length;
    this.lowest = this.piles - SUIT_COUNT;
    this.tops = new Int32Array(this.piles);
    this.load(position);
  }

  load({ foundations }: Position): void {
    this.tops.fill(0);
    this.code = this.cardsUp = 0;
    foundations.forEach((top, pile) => {
      for (let below = 0; below < top; below++) this.add(below * SUIT_COUNT + (pile % SUIT_COUNT));
    });
  }

  get meetGoal(): boolean {
    return (
      this.cardsUp >= this.cardsNeeded && this.ranksNeeded.every((rank, suit) => this.tops[suit] >= rank)
    );
  }

  /** The card that the pile takes next, which is past the deck once the pile is complete. */
  next(pile: number): Card {
    return (this.tops[pile] << 2) | (pile & 3);
  }

  /** What the higher pile of the card's suit takes next, or the lower if that one has the card already. */
  nextOnWayTo(card: Card): Card {
    const next = this.next(card & 3);
    return next <= card ? next : this.next(this.lowest + (card & 3));
  }

  /** Whether the pile only repeats the other one of its suit. */
  repeats(pile: number): boolean {
    return pile >= SUIT_COUNT && this.tops[pile] === this.tops[pile - SUIT_COUNT];
  }

  takes(card: Card): boolean {
    return this.tops[card & 3] === card >> 2 || this.tops[this.lowest + (card & 3)] === card >> 2;
  }

  takesSafely(card: Card): boolean {
    return this.tops[this.lowest + (card & 3)] === card >> 2 && this.isSafe(card);
  }

  /** For a pile's top card, which is negative if it has none. One that would go straight up again stays. */
  mayWorryBack(top: Card): boolean {
    return this.worryBack && top >= 0 && !this.isSafe(top);
  }

  /** How many ranks the card stands above the lowest foundation of the other colour. */
  lead(card: Card): number {
    const { tops, lowest } = this;
    return (card >> 2) - Math.min(tops[lowest + ((card & 3) ^ 1)], tops[lowest + ((card & 3) ^ 3)]);
  }

  add(card: Card): void {
    const pile = this.tops[card & 3] === card >> 2 ? card & 3 : this.lowest + (card & 3);
    this.tops[pile]++;
    this.code = (this.code + (1 << (4 * pile))) | 0;
    this.cardsUp++;
  }

  remove(card: Card): void {
    const low = this.lowest + (card & 3);
    const pile = this.tops[low] === (card >> 2) + 1 ? low : card & 3;
    this.tops[pile]--;
    this.code = (this.code - (1 << (4 * pile))) | 0;
    this.cardsUp--;
  }

  /**
   * Whether the card is of no use on the tableau, because whatever could lie on it can go up instead, and no
   * other copy of it could want its pile. It may be up already or next to go.
   */
  isSafe(card: Card): boolean {
    const { tops, lowest } = this;
    const below = card >> 2;
    const suit = card & 3;
    if (!this.safeMoves || tops[lowest + suit] < below) return false;
    const opposite = Math.min(tops[lowest + (suit ^ 1)], tops[lowest + (suit ^ 3)]);
    if (opposite >= below - 1 && tops[lowest + (suit ^ 2)] >= below - 2) return true;
    return opposite >= below && !this.worryBack;
  }
}
