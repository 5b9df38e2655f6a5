import { DECK_SIZE, fitsOn } from '../../game/cards.js';
import { cardsNeeded, type Goal } from '../../game/goal.js';
import type { Column, Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { countBits, lowestBit } from '../bits.js';
import {
  bit0,
  bit1,
  type CardSlot,
  KINGS,
  lowerOfSuit0,
  lowerOfSuit1,
  NO_SLOT,
  SLOTS,
  slotOf,
} from './card-sets.js';

/** What never changes during a search: where each card lay in the position that it began from. */
class Origin {
  draw = 1;
  worryBack = false;
  /** The aim: a line is won once so many of the `counted` cards are up. Raising it keeps every dead end true. */
  cardsNeeded = DECK_SIZE;
  counted0 = -1;
  counted1 = -1;
  /** Whether to stop as soon as the aim is met, rather than play on for as long as a move is left. */
  stopsAtAim = false;
  /** For each rooted card: the card that it covers, and how many it covers. */
  readonly beneath = new Int32Array(SLOTS);
  readonly depth = new Int32Array(SLOTS);
  /** For each rooted card: the card that covers it, and all the cards that it covers. */
  readonly above = new Int32Array(SLOTS);
  readonly under0 = new Int32Array(SLOTS);
  readonly under1 = new Int32Array(SLOTS);
  /**
   * In the open game, a card may cover a run. `beneath` is then the run's head, and these are its other cards,
   * which count as rooted until the card leaves.
   */
  readonly runBeneath0 = new Int32Array(SLOTS);
  readonly runBeneath1 = new Int32Array(SLOTS);
  /** The waste from its bottom, then the stock: the order in which every pass turns them. */
  readonly stockSlots = new Int32Array(32);
  /** For each card of those, its bit in a set of stock places. For any other card, 0. */
  readonly stockBit = new Int32Array(SLOTS);
  /** For each count, the cards in that many of the first places. */
  readonly firstInStock0 = new Int32Array(32);
  readonly firstInStock1 = new Int32Array(32);
  /** The lowest card of each column. */
  feet0 = 0;
  feet1 = 0;
  /** Kings that lie at the foot of a column, and gain nothing by moving to another. */
  footKings0 = 0;
  footKings1 = 0;
  /** Cards that a position leaves out. Each may be anywhere, so it counts as face up and as in no card's way. */
  unseen0 = 0;
  unseen1 = 0;

  load({ columns, waste, stock }: Position, rules: Rules, goal: Goal): void {
    this.draw = rules.draw;
    this.worryBack = rules.worryBack;
    this.aimAt(goal, rules);
    this.feet0 = this.feet1 = this.unseen0 = this.unseen1 = 0;
    for (const column of columns) this.loadColumn(column);
    this.footKings0 = this.feet0 & KINGS;
    this.footKings1 = this.feet1 & KINGS;
    this.stockBit.fill(0);
    for (let place = 0; place < waste.length + stock.length; place++) {
      const slot = slotOf(place < waste.length ? waste[place] : stock[place - waste.length]);
      this.stockSlots[place] = slot;
      this.stockBit[slot] = 1 << place;
      this.under0[slot] = this.under1[slot] = 0;
      this.firstInStock0[place + 1] = this.firstInStock0[place] | bit0(slot);
      this.firstInStock1[place + 1] = this.firstInStock1[place] | bit1(slot);
    }
  }

  /** Whether these cards' being up would meet the aim. */
  isMetBy(up0: number, up1: number): boolean {
    return countBits(up0 & this.counted0) + countBits(up1 & this.counted1) >= this.cardsNeeded;
  }

  /** Named cards count with the lower cards of their suits, and all of those are needed. */
  private aimAt(goal: Goal, rules: Rules): void {
    this.cardsNeeded = cardsNeeded(goal, rules);
    this.stopsAtAim = this.cardsNeeded < DECK_SIZE;
    this.counted0 = this.counted1 = goal.kind === 'cards' ? 0 : -1;
    if (goal.kind !== 'cards') return;
    for (const slot of goal.cards.map(slotOf)) {
      this.counted0 |= lowerOfSuit0(slot) | bit0(slot);
      this.counted1 |= lowerOfSuit1(slot) | bit1(slot);
    }
  }

  /** The card in the lowest of these stock places. */
  slotAt(places: number): CardSlot {
    return this.stockSlots[lowestBit(places)];
  }

  private loadColumn({ cards, covered }: Column): void {
    let beneath: CardSlot = NO_SLOT;
    let depth = 0;
    let under0 = 0;
    let under1 = 0;
    let run0 = 0;
    let run1 = 0;
    for (let index = 0; index < cards.length; index++) {
      const slot = slotOf(cards[index]);
      this.above[slot] = NO_SLOT;
      if (index > 0) this.above[slotOf(cards[index - 1])] = slot;
      else {
        this.feet0 |= bit0(slot);
        this.feet1 |= bit1(slot);
      }
      this.under0[slot] = under0;
      this.under1[slot] = under1;
      under0 |= bit0(slot);
      under1 |= bit1(slot);
      if (index > covered && fitsOn(cards[index], cards[index - 1])) {
        run0 |= bit0(slot);
        run1 |= bit1(slot);
        continue;
      }
      this.beneath[slot] = beneath;
      this.runBeneath0[slot] = run0;
      this.runBeneath1[slot] = run1;
      this.depth[slot] = depth++;
      beneath = slot;
      run0 = run1 = 0;
    }
  }
}

/** This and the search's other parts are constants, because V8 then builds the addresses of their arrays into the code. */
export const origin = /* @__PURE__ */ new Origin();
