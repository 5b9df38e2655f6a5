import { cardOf, SUIT_COUNT } from '../../game/cards.js';
import type { Goal } from '../../game/goal.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { countBits, lowestBit } from '../../solver/bits.js';
import { bit0, bit1, type CardSlot, KINGS, SLOTS, slotOf } from '../../solver/klondike/card-sets.js';
import { lastPlace, reachable } from '../../solver/klondike/stock.js';

/** What all the states of one decision share: the rules, and where each seen card was found. */
export class Setting {
  readonly draw: number;
  readonly limitsPasses: boolean;
  /** False where a limit is only pretended, so that states keep track of the waste. */
  spendsPasses = true;
  readonly worryBack: boolean;
  /** Any stock card can be had at any time, and taking one costs nothing. */
  readonly stockIsFree: boolean;
  /** The aim is the payout, not the win. */
  readonly paysPerCard: boolean;
  /** For each rooted card, how many cards it covers. */
  readonly depth = new Uint8Array(SLOTS);
  /** The rooted cards that cover any. */
  covering0 = 0;
  covering1 = 0;
  /** The waste from its bottom, then the stock. */
  readonly stockSlots = new Uint8Array(32);
  /** For each card of those, its bit in a set of stock places. */
  readonly stockBit = new Int32Array(SLOTS);

  constructor({ draw, passes, worryBack }: Rules, goal: Goal) {
    this.draw = draw;
    this.limitsPasses = passes !== null;
    this.worryBack = worryBack;
    this.stockIsFree = draw === 1 && passes === null;
    this.paysPerCard = goal.kind === 'payout';
  }
}

/** A card's slot, plus `RAISE` if it goes to its foundation rather than onto a column. */
export type CardStep = number;
export const RAISE = 64;
/** The step that draws unseen cards from the stock. */
export const DRAW_UNSEEN: CardStep = 128;
/** `SeenState.turning`, when the cards about to be seen come from the stock. */
export const DRAWING = -1;

export function slotsOf(cards0: number, cards1: number): CardSlot[] {
  const slots: CardSlot[] = [];
  for (let rest = cards0; rest !== 0; rest &= rest - 1) slots.push(lowestBit(rest));
  for (let rest = cards1; rest !== 0; rest &= rest - 1) slots.push(32 | lowestBit(rest));
  return slots;
}

const FAMILY = KINGS | (KINGS - 1);
const mix = (hash: number, word: number): number => Math.imul(hash ^ (hash >>> 15) ^ word, 0x2c1b3c6d);

/**
 * What a player knows, less all that cannot matter. As in the solver, a face-up card is a top while it lies
 * where it was dealt, and loose otherwise, and which twin a loose card lies on is forgotten.
 */
export class SeenState {
  up0 = 0;
  up1 = 0;
  loose0 = 0;
  loose1 = 0;
  tops0 = 0;
  tops1 = 0;
  /** The seen cards of the stock and the waste, and their places. */
  stock0 = 0;
  stock1 = 0;
  places = 0;
  /** The places in the waste. Kept only under a pass limit. */
  waste = 0;
  /** The places that may be played next, for nothing and for a redeal. */
  inReach = 0;
  afterRedeal = 0;
  redeals = 0;
  /** The stock places that the first pass has yet to show. */
  undrawn = 0;
  emptyColumns = 0;
  /** In an afterstate, how many cards are covered in the column whose card is about to turn up, or `DRAWING`. */
  turning = 0;

  /** Only the last `undrawn` cards of the stock, and the covered cards, are taken as unseen. */
  load(position: Position, undrawn: number, rules: Rules, setting: Setting): void {
    const { columns, foundations, waste, stock, pass } = position;
    this.copy(BLANK);
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      for (let rank = 1; rank <= foundations[suit]; rank++) this.flipUp(slotOf(cardOf(rank, suit)));
    }
    for (const { cards, covered } of columns) {
      if (cards.length === 0) this.emptyColumns++;
      for (let i = covered; i < cards.length; i++) {
        if (i === covered) this.root(slotOf(cards[i]), covered, setting);
        else this.flipLoose(slotOf(cards[i]));
      }
    }
    const cards = [...waste, ...stock];
    this.undrawn = (1 << cards.length) - 1;
    for (const card of cards.slice(0, cards.length - undrawn)) this.see(slotOf(card), setting);
    this.redeals = rules.passes === null ? 0 : Math.max(rules.passes - pass, 0);
    this.turnTo((1 << waste.length) - 1, setting);
  }

  copy(from: SeenState): void {
    this.up0 = from.up0;
    this.up1 = from.up1;
    this.loose0 = from.loose0;
    this.loose1 = from.loose1;
    this.tops0 = from.tops0;
    this.tops1 = from.tops1;
    this.stock0 = from.stock0;
    this.stock1 = from.stock1;
    this.places = from.places;
    this.waste = from.waste;
    this.inReach = from.inReach;
    this.afterRedeal = from.afterRedeal;
    this.redeals = from.redeals;
    this.undrawn = from.undrawn;
    this.emptyColumns = from.emptyColumns;
    this.turning = from.turning;
  }

  get unseen0(): number {
    return FAMILY ^ (this.up0 | this.loose0 | this.tops0 | this.stock0);
  }

  get unseen1(): number {
    return FAMILY ^ (this.up1 | this.loose1 | this.tops1 | this.stock1);
  }

  get cardsUp(): number {
    return countBits(this.up0) + countBits(this.up1);
  }

  /** Tells apart the states of one listing. The rare clash costs a choice, never a legal game. */
  hash(): number {
    const tableau = mix(mix(mix(mix(1, this.up0), this.up1), this.loose0), this.loose1);
    return mix(mix(mix(tableau, this.inReach), this.waste), (this.redeals << 8) + this.turning);
  }

  /** Equal only for states that are the same, even if they were loaded from different positions. */
  key({ depth, stockSlots }: Setting): string {
    const { up0, up1, loose0, loose1, redeals, turning } = this;
    const tops = slotsOf(this.tops0, this.tops1).map((slot) => slot + SLOTS * depth[slot]);
    const stock = slotsOf(this.places, 0).map(
      (place) => stockSlots[place] * 4 + ((this.inReach >> place) & 1) * 2 + ((this.waste >> place) & 1),
    );
    return `${[up0, up1, loose0, loose1, redeals, turning, countBits(this.undrawn)]} ${tops} ${stock}`;
  }

  play(step: CardStep, setting: Setting): void {
    if (step === DRAW_UNSEEN) {
      this.turning = DRAWING;
      return;
    }
    const slot = step & (RAISE - 1);
    this.take(slot, setting);
    if (step & RAISE) this.flipUp(slot);
    else {
      this.flipLoose(slot);
      if ((1 << slot) & KINGS) this.emptyColumns--;
    }
  }

  /** Shows the covered card that was about to turn up. */
  turnUp(slot: CardSlot, setting: Setting): void {
    this.root(slot, this.turning - 1, setting);
    this.turning = 0;
  }

  /** Shows one card of a draw. */
  drawUnseen(slot: CardSlot, setting: Setting): void {
    this.see(slot, setting);
    this.turnTo(this.places, setting);
    this.turning = 0;
  }

  private see(slot: CardSlot, setting: Setting): void {
    const place = this.undrawn & -this.undrawn;
    setting.stockSlots[countBits(place - 1)] = slot;
    setting.stockBit[slot] = place;
    this.undrawn ^= place;
    this.places |= place;
    this.stock0 |= bit0(slot);
    this.stock1 |= bit1(slot);
  }

  private root(slot: CardSlot, depth: number, setting: Setting): void {
    setting.depth[slot] = depth;
    setting.covering0 = depth > 0 ? setting.covering0 | bit0(slot) : setting.covering0 & ~bit0(slot);
    setting.covering1 = depth > 0 ? setting.covering1 | bit1(slot) : setting.covering1 & ~bit1(slot);
    // A king at the foot of a column is the same whether it was dealt there or moved there.
    if (depth === 0 && (1 << slot) & KINGS) this.flipLoose(slot);
    else {
      this.tops0 |= bit0(slot);
      this.tops1 |= bit1(slot);
    }
  }

  private take(slot: CardSlot, setting: Setting): void {
    const in0 = bit0(slot);
    const in1 = bit1(slot);
    if ((this.stock0 & in0) | (this.stock1 & in1)) {
      const place = setting.stockBit[slot];
      this.stock0 ^= in0;
      this.stock1 ^= in1;
      this.places ^= place;
      if (this.afterRedeal & place && setting.spendsPasses) this.redeals--;
      this.turnTo(place - 1, setting);
    } else if ((this.tops0 & in0) | (this.tops1 & in1)) {
      this.tops0 ^= in0;
      this.tops1 ^= in1;
      if (setting.depth[slot] === 0) this.emptyColumns++;
      else this.turning = setting.depth[slot];
    } else if ((this.loose0 & in0) | (this.loose1 & in1)) {
      this.flipLoose(slot);
      if ((1 << slot) & KINGS) this.emptyColumns++;
    } else this.flipUp(slot);
  }

  private flipUp(slot: CardSlot): void {
    this.up0 ^= bit0(slot);
    this.up1 ^= bit1(slot);
  }

  private flipLoose(slot: CardSlot): void {
    this.loose0 ^= bit0(slot);
    this.loose1 ^= bit1(slot);
  }

  private turnTo(turned: number, { draw, limitsPasses, stockIsFree }: Setting): void {
    const { places } = this;
    if (stockIsFree) this.inReach = places;
    else if (!limitsPasses) this.inReach = reachable(places, turned, draw) | reachable(places, 0, draw);
    else {
      this.waste = places & turned;
      this.inReach = this.undrawn === 0 ? reachable(places, turned, draw) : lastPlace(this.waste);
      const redeals = this.undrawn === 0 && this.redeals > 0;
      this.afterRedeal = redeals ? reachable(places, 0, draw) & ~this.inReach : 0;
    }
  }
}

const BLANK = new SeenState();
