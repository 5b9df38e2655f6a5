import { cardOf, DECK_SIZE, fitsOn, SUIT_COUNT } from '../../game/cards.js';
import { cardsNeeded, type Goal } from '../../game/goal.js';
import { runStart } from '../../game/moves.js';
import type { Column, Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { countBits, lowestBit } from '../bits.js';
import {
  bit0,
  bit1,
  type CardSlot,
  hasSlot,
  KINGS,
  levelAt,
  lowerOfSuit0,
  lowerOfSuit1,
  NO_SLOT,
  SLOTS,
  slotOf,
  suitAt,
} from './card-sets.js';
import { firstPlaces, lastPlace, reachable } from './stock.js';

/** What never changes during a search: where each card lay in the position that it began from. */
export class Origin {
  draw = 1;
  /** The aim: a line is won once so many of the `counted` cards are up. Raising it keeps every dead end true. */
  cardsNeeded = DECK_SIZE;
  counted0 = -1;
  counted1 = -1;
  /** Whether to stop as soon as the aim is met, rather than play on for as long as a move is left. */
  stopsAtAim = false;
  /** For each rooted card: the card that it covers, how many it covers, and what its leaving adds to `State.dug`. */
  readonly beneath = new Uint8Array(SLOTS);
  readonly depth = new Uint8Array(SLOTS);
  readonly digValue = new Int32Array(SLOTS);
  /** For each rooted card: the card that covers it, and all the cards that it covers. */
  readonly above = new Uint8Array(SLOTS);
  readonly under0 = new Int32Array(SLOTS);
  readonly under1 = new Int32Array(SLOTS);
  /**
   * In the open game, a card may cover a run. `beneath` is then the run's head, and these are its other cards,
   * which count as rooted until the card leaves.
   */
  readonly runBeneath0 = new Int32Array(SLOTS);
  readonly runBeneath1 = new Int32Array(SLOTS);
  /** The waste from its bottom, then the stock: the order in which every pass turns them. */
  readonly stockSlots = new Uint8Array(32);
  /** For each card of those, its bit in a set of stock places. */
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
    this.aimAt(goal, rules);
    this.feet0 = this.feet1 = this.unseen0 = this.unseen1 = 0;
    let digStates = 1;
    for (const column of columns) digStates *= this.loadColumn(column, digStates) + 1;
    this.footKings0 = this.feet0 & KINGS;
    this.footKings1 = this.feet1 & KINGS;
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

  /** Gives how many moves it takes to clear the column of rooted cards. */
  private loadColumn({ cards, covered }: Column, digValue: number): number {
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
      this.digValue[slot] = digValue;
      beneath = slot;
      run0 = run1 = 0;
    }
    return depth;
  }
}

export const UNLIMITED = 31;
export const KEY_WORDS = 3;

const isKing = (slot: CardSlot): boolean => ((1 << slot) & KINGS) !== 0;

/**
 * A position, less all that cannot matter. A tableau card is rooted while it lies where the search found it,
 * covered or first face up, and loose otherwise. Which twin a loose card lies on is forgotten.
 */
export class State {
  up0 = 0;
  up1 = 0;
  loose0 = 0;
  loose1 = 0;
  rooted0 = 0;
  rooted1 = 0;
  /** The face-up rooted cards. */
  tops0 = 0;
  tops1 = 0;
  /** Stock cards that must be reached by drawing. */
  stock0 = 0;
  stock1 = 0;
  /** Stock cards that can be had at any time and at no cost. */
  reserve0 = 0;
  reserve1 = 0;
  /** Sets of stock places: those of the reserve, and the `ordered` ones, which must be reached by drawing. */
  reservePlaces = 0;
  ordered = 0;
  /** The ordered places that may be played next, and the others that a redeal would bring within reach. */
  inReach = 0;
  afterRedeal = 0;
  redeals = 0;
  /** How many rooted cards have left each column, as one mixed-radix number. */
  dug = 0;
  /** The height of each foundation, in four bits for each suit. */
  heights = 0;
  emptyColumns = 0;
  worryBack = false;
  /** Set in a looser game that does not track which unblocked cards are up. */
  forgetful = false;

  constructor(readonly origin: Origin) {}

  load(position: Position, rules: Rules): void {
    this.copy(BLANK);
    this.worryBack = rules.worryBack;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      for (let rank = 1; rank <= position.foundations[suit]; rank++) this.putUp(slotOf(cardOf(rank, suit)));
    }
    for (const column of position.columns) {
      const { cards } = column;
      const top = runStart(column);
      if (cards.length === 0) this.emptyColumns++;
      else this.flipTop(slotOf(cards[top]));
      for (let i = 0; i <= top && i < cards.length; i++) this.flipRooted(slotOf(cards[i]));
      for (let i = top + 1; i < cards.length; i++) this.putDown(slotOf(cards[i]));
    }
    this.redeals = rules.passes === null ? UNLIMITED : Math.max(rules.passes - position.pass, 0);
    const stockSize = position.waste.length + position.stock.length;
    this.ordered = (1 << stockSize) - 1;
    this.stock0 = this.origin.firstInStock0[stockSize];
    this.stock1 = this.origin.firstInStock1[stockSize];
    this.turnTo((1 << position.waste.length) - 1);
  }

  copy(from: State): void {
    this.up0 = from.up0;
    this.up1 = from.up1;
    this.loose0 = from.loose0;
    this.loose1 = from.loose1;
    this.rooted0 = from.rooted0;
    this.rooted1 = from.rooted1;
    this.tops0 = from.tops0;
    this.tops1 = from.tops1;
    this.stock0 = from.stock0;
    this.stock1 = from.stock1;
    this.reserve0 = from.reserve0;
    this.reserve1 = from.reserve1;
    this.reservePlaces = from.reservePlaces;
    this.ordered = from.ordered;
    this.inReach = from.inReach;
    this.afterRedeal = from.afterRedeal;
    this.redeals = from.redeals;
    this.dug = from.dug;
    this.heights = from.heights;
    this.emptyColumns = from.emptyColumns;
    this.worryBack = from.worryBack;
    this.forgetful = from.forgetful;
  }

  writeKey(key: Int32Array): void {
    key[0] = (this.dug << 16) | this.heights;
    key[1] = (this.redeals << 24) | this.ordered;
    // The ordered cards and the reserve never share a place, which leaves room for the cards in reach.
    key[2] = (this.forgetful ? 1 << 24 : 0) | this.reservePlaces | this.inReach;
  }

  /** With nothing covered and nothing to draw, the lowest card left can always go up. */
  get isWon(): boolean {
    return ((this.rooted0 ^ this.tops0) | (this.rooted1 ^ this.tops1) | this.ordered) === 0;
  }

  get unmoved0(): number {
    return this.rooted0 | this.stock0;
  }

  get unmoved1(): number {
    return this.rooted1 | this.stock1;
  }

  height(suit: number): number {
    return (this.heights >> (suit << 2)) & 15;
  }

  /** Whether the two are alike but for which moved cards are up. */
  differsOnlyInLifts(other: State): boolean {
    return (
      this.dug === other.dug &&
      this.ordered === other.ordered &&
      this.redeals === other.redeals &&
      this.reservePlaces === other.reservePlaces &&
      this.forgetful === other.forgetful
    );
  }

  /** Whether a card that is loose in the other state is up in this one. */
  hasLifted(other: State): boolean {
    return ((other.loose0 & this.up0) | (other.loose1 & this.up1)) !== 0;
  }

  /** Takes a card from wherever it is. */
  take(slot: CardSlot): void {
    const in0 = bit0(slot);
    const in1 = bit1(slot);
    if ((this.loose0 & in0) | (this.loose1 & in1)) {
      this.loose0 ^= in0;
      this.loose1 ^= in1;
      if (isKing(slot)) this.emptyColumns++;
    } else if ((this.tops0 & in0) | (this.tops1 & in1)) {
      this.uproot(slot);
    } else if ((this.reserve0 & in0) | (this.reserve1 & in1)) {
      this.flipReserve(slot);
    } else if ((this.up0 & in0) | (this.up1 & in1)) {
      this.up0 ^= in0;
      this.up1 ^= in1;
      this.heights -= 1 << (suitAt(slot) << 2);
    } else {
      this.stock0 ^= in0;
      this.stock1 ^= in1;
      this.ordered ^= this.origin.stockBit[slot];
      this.turnTo(this.origin.stockBit[slot] - 1);
    }
  }

  putUp(slot: CardSlot): void {
    this.up0 |= bit0(slot);
    this.up1 |= bit1(slot);
    this.heights += 1 << (suitAt(slot) << 2);
  }

  bringDown(slot: CardSlot): void {
    this.take(slot);
    this.putDown(slot);
  }

  private putDown(slot: CardSlot): void {
    this.loose0 |= bit0(slot);
    this.loose1 |= bit1(slot);
    if (isKing(slot)) this.emptyColumns--;
  }

  /** Sends a card up, after the cards of its suit that lie between it and the foundation. */
  raiseTo(slot: CardSlot): void {
    for (let gap = levelAt(slot) - this.height(suitAt(slot)); gap >= 0; gap--) {
      const next = (slot - 2 * gap) ^ ((gap & 1) << 5);
      if (hasSlot(this.up0 | this.origin.unseen0, this.up1 | this.origin.unseen1, next)) continue;
      this.take(next);
      this.putUp(next);
    }
  }

  redeal(): void {
    this.redeals--;
    this.turnTo(0);
  }

  /** Keeps the order of only the first `count` stock cards. The others join the reserve. */
  keepOrderOf(count: number): void {
    const kept = firstPlaces(this.ordered, count);
    for (let rest = this.ordered ^ kept; rest !== 0; rest &= rest - 1)
      this.flipReserve(this.origin.slotAt(rest));
    this.stock0 &= ~this.reserve0;
    this.stock1 &= ~this.reserve1;
    this.ordered = kept;
    this.inReach = (this.inReach & kept) | lastPlace(kept);
    this.offerRedeal();
  }

  private flipRooted(slot: CardSlot): void {
    this.rooted0 ^= bit0(slot);
    this.rooted1 ^= bit1(slot);
  }

  private flipTop(slot: CardSlot): void {
    this.tops0 ^= bit0(slot);
    this.tops1 ^= bit1(slot);
  }

  private flipReserve(slot: CardSlot): void {
    this.reserve0 ^= bit0(slot);
    this.reserve1 ^= bit1(slot);
    this.reservePlaces ^= this.origin.stockBit[slot];
  }

  private uproot(slot: CardSlot): void {
    const beneath = this.origin.beneath[slot];
    this.flipTop(slot);
    this.dug += this.origin.digValue[slot];
    this.flipRooted(slot);
    if (beneath === NO_SLOT) this.emptyColumns++;
    else this.flipTop(beneath);
    const { runBeneath0, runBeneath1 } = this.origin;
    this.rooted0 ^= runBeneath0[slot];
    this.rooted1 ^= runBeneath1[slot];
    this.loose0 |= runBeneath0[slot];
    this.loose1 |= runBeneath1[slot];
  }

  private turnTo(turned: number): void {
    this.inReach = reachable(this.ordered, turned, this.origin.draw);
    this.offerRedeal();
  }

  private offerRedeal(): void {
    const nextPass = this.redeals === 0 ? 0 : reachable(this.ordered, 0, this.origin.draw);
    if (this.redeals === UNLIMITED) this.inReach |= nextPass;
    this.afterRedeal = nextPass & ~this.inReach;
  }
}

const BLANK = new State(undefined as never);
