// An afterstate, as the network sees it: a list of fields, each of which names one input that is on, or 0.
// No input tells twins apart, and an input's low bit is its family, so all suits learn from each other.

import { SUIT_COUNT } from '../../game/cards.js';
import { MAX_DRAW } from '../../game/rules.js';
import { countBits, lowestBit } from '../../solver/bits.js';
import {
  bit0,
  bit1,
  couldBeUp,
  KINGS,
  levelAt,
  lowerOfSuit0,
  lowerOfSuit1,
  nextUp,
  pairsWithRoom,
  suitCards0,
  suitCards1,
} from '../../solver/klondike/card-sets.js';
import { placeable } from '../../solver/klondike/openings.js';
import { Listing } from './listing.js';
import { highestUp } from './node.js';
import { DRAWING, type SeenState, type Setting } from './seen-state.js';

const REACH_STATES = 24;

/** How soon each card of one family could move. Each set holds the next. */
class Outlook {
  /** If the stock were in no order. */
  hoped = 0;
  /** Within a few steps. */
  reached = 0;
  now = 0;

  /** From 0, for not until more is seen, to 3, for now. */
  of(bit: number): number {
    return ((this.hoped >> bit) & 1) + ((this.reached >> bit) & 1) + ((this.now >> bit) & 1);
  }

  set(hoped: number, reached: number, now: number): void {
    this.hoped = hoped | reached;
    this.reached = reached;
    this.now = now;
  }
}

/** The cards that fit on the columns, now or once spare cards have come down to carry them. */
const fitThrough = (fit: number, spare: number): number => placeable((fit & ~KINGS) << 2, spare, fit & KINGS);

/** Which cards could move from an afterstate. For an unseen card: whether it could if it turned up. */
class Prospects {
  /** By family: onto a column, and onto a foundation. */
  readonly lay = [new Outlook(), new Outlook()];
  readonly raise = [new Outlook(), new Outlook()];
  /** How many states are within reach. */
  states = 0;
  /** The stock places that are in reach in any of them. */
  inReach = 0;
  private readonly listing = new Listing({ states: REACH_STATES, afterstates: 0 });

  look(state: SeenState, setting: Setting): void {
    const { listing } = this;
    const { up0, up1, stock0, stock1, unseen0, unseen1 } = state;
    listing.list(state, setting);
    this.states = listing.stateCount;
    this.inReach = 0;
    let lay0 = 0;
    let lay1 = 0;
    let raise0 = 0;
    let raise1 = 0;
    let fit0 = 0;
    let fit1 = 0;
    for (let i = 0; i < listing.stateCount; i++) {
      const node = listing.states[i];
      this.inReach |= node.inReach | node.afterRedeal;
      lay0 |= node.lay0;
      lay1 |= node.lay1;
      fit0 |= node.fit0;
      fit1 |= node.fit1;
      raise0 |= node.raise0 | (node.next0 & unseen0);
      raise1 |= node.raise1 | (node.next1 & unseen1);
    }
    const now = listing.states[0];
    const hoped0 = fitThrough(fit0, stock0 | (setting.worryBack ? highestUp(up0, up1) : 0));
    const hoped1 = fitThrough(fit1, stock1 | (setting.worryBack ? highestUp(up1, up0) : 0));
    this.lay[0].set(hoped0, lay0 | (fit0 & unseen0), now.lay0 | (now.fit0 & unseen0));
    this.lay[1].set(hoped1, lay1 | (fit1 & unseen1), now.lay1 | (now.fit1 & unseen1));
    const free0 = couldBeUp(~unseen0, ~unseen1);
    const free1 = couldBeUp(~unseen1, ~unseen0);
    this.raise[0].set(free0 | nextUp(free0, free1), raise0, now.raise0 | (now.next0 & unseen0));
    this.raise[1].set(free1 | nextUp(free1, free0), raise1, now.raise1 | (now.next1 & unseen1));
  }
}

const RANKS = 13;
const DEPTHS = 7;
const STOCK_PLACES = 24;
const MAX_COVERED = 21;
const MAX_REDEALS = 5;
const MANY_REDEALS = 10;
/** How often a stock card will yet come round: by redeals, up to three, and whether this pass has gone by it. */
const CHANCES = 4 * 2;
/** Four steps of `Outlook` for the columns, by four for the foundations. */
const OUTLOOKS = 16;

/** Where a card is. The others are 0, unseen, and 3, in the stock. */
const LOOSE = 1;
const TOP = 2;
const UP = 4;
/** Where two twins are, in either order. */
const PAIRINGS = 15;
const PAIRING = Uint8Array.from({ length: 25 }, (_, both) => {
  const [low, high] = [both % 5, Math.floor(both / 5)].sort();
  return (high * (high + 1)) / 2 + low;
});

let inputs = 1;
let fields = 0;
/** Sets aside a block of inputs, and the fields that name them. */
function block(inputCount: number, fieldCount: number): [firstInput: number, firstField: number] {
  inputs += inputCount;
  fields += fieldCount;
  return [inputs - inputCount, fields - fieldCount];
}

const [CARD_OUTLOOK, CARD_FIELD] = block(RANKS * UP * OUTLOOKS, 52);
const [TWINS, TWINS_FIELD] = block(RANKS * PAIRINGS * 2, 26);
const [TWINS_AND_PARENTS, PARENTS_FIELD] = block(PAIRINGS * (PAIRINGS + 2) * 2, 26);
const [TOP_DEPTH, TOP_FIELD] = block(RANKS * DEPTHS, 14);
const [TOP_BLOCKERS, BLOCKERS_FIELD] = block(DEPTHS * 3 * PAIRINGS, 14);
const [TOP_OUTLOOK, TOP_OUTLOOK_FIELD] = block(DEPTHS * OUTLOOKS, 14);
const [STOCK_RANK, STOCK_RANK_FIELD] = block(RANKS * 18, STOCK_PLACES);
const [STOCK_OUTLOOK, STOCK_FIELD] = block(STOCK_PLACES * OUTLOOKS, STOCK_PLACES);
const [SUIT_PROGRESS, SUIT_FIELD] = block((RANKS + 1) * 6, SUIT_COUNT);
const [TURNING, TURNING_FIELD] = block((DEPTHS + 1) * 4, 1);
const [OPENINGS, OPENINGS_FIELD] = block((MAX_COVERED + 1) * 4, 1);
const [GOOD_CARDS, GOOD_FIELD] = block(9 * 6, 1);
const [STOCK_LEFT, STOCK_LEFT_FIELD] = block((STOCK_PLACES + 1) * 4, 1);
const [UNDRAWN, UNDRAWN_FIELD] = block(STOCK_PLACES + 1, 1);
const [PASSES, PASSES_FIELD] = block(MAX_DRAW * (MAX_REDEALS + 1), 1);
const [STOCK_PLAYS, PLAYS_FIELD] = block(9 * 7, 1);
const [FREEDOM, FREEDOM_FIELD] = block(REACH_STATES * 2, 1);
// The rest are on only under a pass limit.
const [STOCK_ORDER, ORDER_FIELD] = block(CHANCES * 8 * 10, STOCK_PLACES);
const [STOCK_CHANCES, CHANCES_FIELD] = block(CHANCES * RANKS * 4, STOCK_PLACES);
const [PASSES_BY_STOCK, BY_STOCK_FIELD] = block((MANY_REDEALS + 1) * 9, 1);
const [PASSES_BY_COVERED, BY_COVERED_FIELD] = block((MANY_REDEALS + 1) * 11, 1);
const [REST_OF_PASS, REST_FIELD] = block(4 * 2 * (STOCK_PLACES + 1), 1);

/** Counted once for both families. */
export const INPUT_COUNT = inputs;
export const FIELD_COUNT = fields;

const { min } = Math;

export class Describer {
  readonly fields = new Int16Array(FIELD_COUNT);
  private readonly prospects = new Prospects();
  /** By slot. */
  private readonly outlooks = new Uint8Array(64);
  private covered = 0;

  describe(state: SeenState, setting: Setting): Int16Array {
    this.prospects.look(state, setting);
    this.fields.fill(0, TOP_FIELD, SUIT_FIELD);
    this.covered = Math.max(state.turning, 0);
    this.describeFamily(0, state, setting);
    this.describeFamily(1, state, setting);
    // At draw 1 with many passes left the order hardly matters, and its inputs would add only their errors.
    const isOrdered = !setting.stockIsFree && (setting.draw > 1 || state.redeals < MAX_REDEALS);
    if (isOrdered) this.describeStock(state, setting);
    this.describeSuits(state);
    this.describeWhole(state, setting);
    this.fields.fill(0, ORDER_FIELD);
    if (setting.limitsPasses && isOrdered) this.describeOrder(state, setting);
    if (setting.limitsPasses) this.describePasses(state);
    return this.fields;
  }

  private describeFamily(family: number, state: SeenState, setting: Setting): void {
    const { fields, outlooks } = this;
    const up = family ? state.up1 : state.up0;
    const loose = family ? state.loose1 : state.loose0;
    const tops = family ? state.tops1 : state.tops0;
    const stock = family ? state.stock1 : state.stock0;
    const room = pairsWithRoom(loose | tops, loose);
    const lay = this.prospects.lay[family];
    const raise = this.prospects.raise[family];
    // The three bits of where a card is.
    const ones = loose | stock;
    const twos = tops | stock;
    let parents = PAIRINGS + min(state.emptyColumns, 1);
    let parentRoom = 0;
    let topCount = 0;
    for (let level = RANKS - 1; level >= 0; level--) {
      let both = 0;
      const hasRoom = (room >> (2 * level)) & 1;
      for (let bit = 2 * level; bit < 2 * level + 2; bit++) {
        const where = ((ones >> bit) & 1) | (((twos >> bit) & 1) << 1) | (((up >> bit) & 1) << 2);
        // A loose card has its place, so what matters is whether it offers one.
        const outlook = (where === LOOSE ? hasRoom : lay.of(bit)) * 4 + raise.of(bit);
        const input = CARD_OUTLOOK + (level * UP + where) * OUTLOOKS + outlook;
        fields[CARD_FIELD + 26 * family + bit] = where === UP ? 0 : 2 * input + family;
        outlooks[32 * family + bit] = outlook;
        both = both * 5 + where;
        if (where === TOP) this.describeTop(32 * family + bit, topCount++, parents, state, setting);
      }
      const pairing = PAIRING[both];
      const pair = 13 * family + level;
      fields[TWINS_FIELD + pair] = 2 * (TWINS + (level * PAIRINGS + pairing) * 2 + hasRoom) + family;
      fields[PARENTS_FIELD + pair] =
        2 * (TWINS_AND_PARENTS + (parents * PAIRINGS + pairing) * 2 + parentRoom) + family;
      parents = pairing;
      parentRoom = hasRoom;
    }
  }

  private describeTop(
    slot: number,
    index: number,
    parents: number,
    state: SeenState,
    setting: Setting,
  ): void {
    const { fields } = this;
    const family = slot >> 5;
    const field = 7 * family + index;
    const depth = min(setting.depth[slot], DEPTHS - 1);
    const unseenBelow = min(
      countBits((state.unseen0 & lowerOfSuit0(slot)) | (state.unseen1 & lowerOfSuit1(slot))),
      2,
    );
    const blockers = (depth * 3 + unseenBelow) * PAIRINGS + parents;
    this.covered += setting.depth[slot];
    fields[TOP_FIELD + field] = 2 * (TOP_DEPTH + levelAt(slot) * DEPTHS + depth) + family;
    if (parents < PAIRINGS) fields[BLOCKERS_FIELD + field] = 2 * (TOP_BLOCKERS + blockers) + family;
    fields[TOP_OUTLOOK_FIELD + field] = 2 * (TOP_OUTLOOK + depth * OUTLOOKS + this.outlooks[slot]) + family;
  }

  private describeStock({ places, waste, inReach, redeals }: SeenState, setting: Setting): void {
    const { fields, outlooks } = this;
    const { draw, stockSlots } = setting;
    const lastPass = setting.limitsPasses && redeals === 0;
    let belowTop = countBits(waste);
    // How many cards before this one must leave for a whole pass to bring it to the top.
    let phase = 0;
    for (let rest = places, index = 0; rest !== 0; rest &= rest - 1, index++) {
      const place = lowestBit(rest);
      const slot = stockSlots[place];
      const inWaste = (waste >> place) & 1;
      belowTop -= inWaste;
      phase = phase + 1 === draw ? 0 : phase + 1;
      const outOfReach = lastPass && inWaste;
      const access = outOfReach ? min(belowTop >> 1, 2) : min(phase, 2);
      const kind =
        access * 6 + inWaste * 3 + ((inReach >> place) & 1) + ((this.prospects.inReach >> place) & 1);
      const order = outOfReach ? STOCK_PLACES - 1 - min(belowTop, 7) : index;
      fields[STOCK_RANK_FIELD + place] = 2 * (STOCK_RANK + levelAt(slot) * 18 + kind) + (slot >> 5);
      if (outlooks[slot] !== 0 || outOfReach)
        fields[STOCK_FIELD + place] = 2 * (STOCK_OUTLOOK + order * OUTLOOKS + outlooks[slot]) + (slot >> 5);
    }
  }

  /** What a pass is worth: which stock cards come before those that they wait for, and how often they will come. */
  private describeOrder(state: SeenState, { stockSlots }: Setting): void {
    const { fields, outlooks } = this;
    const { places, waste, unseen0, unseen1 } = state;
    const redeals = min(state.redeals, 3);
    let earlier0 = 0;
    let earlier1 = 0;
    for (let rest = places; rest !== 0; rest &= rest - 1) {
      const place = lowestBit(rest);
      const slot = stockSlots[place];
      const family = slot >> 5;
      const level = levelAt(slot);
      const later0 = state.stock0 ^ earlier0;
      const later1 = state.stock1 ^ earlier1;
      const lower0 = lowerOfSuit0(slot);
      const lower1 = lowerOfSuit1(slot);
      const lower =
        ((earlier0 & lower0) | (earlier1 & lower1) ? 1 : 0) +
        ((later0 & lower0) | (later1 & lower1) ? 2 : 0) +
        ((unseen0 & lower0) | (unseen1 & lower1) ? 4 : 0);
      const parentsIn = (cards: number): number => countBits((cards >> (2 * level + 2)) & 3);
      const parents =
        level === RANKS - 1
          ? 9
          : 3 * parentsIn(family ? earlier1 : earlier0) + parentsIn(family ? later1 : later0);
      const chances = redeals * 2 + ((waste >> place) & 1);
      const isNear = ((outlooks[slot] >> 2) & 2) + ((outlooks[slot] >> 1) & 1);
      fields[ORDER_FIELD + place] = 2 * (STOCK_ORDER + (chances * 8 + lower) * 10 + parents) + family;
      fields[CHANCES_FIELD + place] = 2 * (STOCK_CHANCES + (chances * RANKS + level) * 4 + isNear) + family;
      earlier0 |= bit0(slot);
      earlier1 |= bit1(slot);
    }
  }

  private describePasses({ places, waste, undrawn, redeals }: SeenState): void {
    const { fields } = this;
    const many = min(redeals, MANY_REDEALS);
    const ahead = countBits((places | undrawn) ^ waste);
    fields[BY_STOCK_FIELD] = 2 * (PASSES_BY_STOCK + many * 9 + Math.ceil(countBits(places | undrawn) / 3));
    fields[BY_COVERED_FIELD] = 2 * (PASSES_BY_COVERED + many * 11 + (min(this.covered, MAX_COVERED) >> 1));
    fields[REST_FIELD] = 2 * (REST_OF_PASS + (ahead * 2 + (undrawn ? 1 : 0)) * 4 + min(redeals, 3));
  }

  private describeSuits({ up0, up1, unseen0, unseen1 }: SeenState): void {
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const height = countBits((up0 & suitCards0(suit)) | (up1 & suitCards1(suit)));
      const unseen = (unseen0 & suitCards0(suit)) | (unseen1 & suitCards1(suit));
      const seenAbove = (unseen === 0 ? RANKS : lowestBit(unseen) >> 1) - height;
      this.fields[SUIT_FIELD + suit] = 2 * (SUIT_PROGRESS + height * 6 + min(seenAbove, 5)) + (suit & 1);
    }
  }

  private describeWhole(state: SeenState, setting: Setting): void {
    const { fields } = this;
    const { lay, raise, states } = this.prospects;
    const { unseen0, unseen1, turning } = state;
    const movable0 = lay[0].reached | raise[0].reached;
    const movable1 = lay[1].reached | raise[1].reached;
    const openings =
      countBits(state.tops0 & movable0 & setting.covering0) +
      countBits(state.tops1 & movable1 & setting.covering1);
    const goodCards = countBits(unseen0 & movable0) + countBits(unseen1 & movable1);
    const goodEighths = Math.ceil((8 * goodCards) / (countBits(unseen0) + countBits(unseen1)));
    const source = turning === DRAWING ? DEPTHS : min(turning, DEPTHS - 1);
    fields[TURNING_FIELD] = 2 * (TURNING + source * 4 + min(state.emptyColumns, 3));
    fields[OPENINGS_FIELD] = 2 * (OPENINGS + min(this.covered, MAX_COVERED) * 4 + min(openings, 3));
    fields[GOOD_FIELD] = 2 * (GOOD_CARDS + goodEighths * 6 + min(openings, 2) * 2 + (turning === 1 ? 1 : 0));
    fields[STOCK_LEFT_FIELD] = 2 * (STOCK_LEFT + countBits(state.places) * 4 + min(state.redeals, 3));
    const plays = countBits(state.stock0 & movable0) + countBits(state.stock1 & movable1);
    fields[PLAYS_FIELD] = 2 * (STOCK_PLAYS + min(plays, 8) * 7 + (countBits(state.places) >> 2));
    fields[UNDRAWN_FIELD] = 2 * (UNDRAWN + countBits(state.undrawn));
    fields[PASSES_FIELD] = 2 * (PASSES + min(state.redeals, MAX_REDEALS) * MAX_DRAW + setting.draw - 1);
    fields[FREEDOM_FIELD] = 2 * (FREEDOM + (states - 1) * 2 + (setting.worryBack ? 1 : 0));
  }
}
