// The facts of a state, one bit each, in words. They are those of a certificate, which docs/proofs.md defines.
// Those that never come true again stand first, because a dead end waits on the first fact that it finds missing.

import { highestBit, lowestBit } from '../bits.js';
import { type DeadEnd, DeadEndIndex, PROVISIONAL } from '../dead-end-index.js';
import { bit0, bit1, type CardSlot, couldBeUp, hasSlot, lowestSlot } from './card-sets.js';
import { origin } from './origin.js';
import { type State, UNLIMITED } from './state.js';

/** Cards that are rooted, or in the ordered stock. Each fact about cards has a word for each family. */
export const UNMOVED = 0;
/** Cards that are loose or up. */
export const MOVED = 2;
/** Cards that are loose, and known not to be up. */
export const LOOSE = 4;
/** Cards that are up for good. */
export const UP = 6;
/** Bit n: at most n redeals are left. */
export const FEW_REDEALS = 8;
/** Stock places that draws alone cannot bring to the top. */
export const OUT_OF_REACH = 9;
export const FACT_WORDS = 10;

export function writeFacts(state: State, facts: Int32Array): void {
  facts[UNMOVED] = state.unmoved0;
  facts[UNMOVED + 1] = state.unmoved1;
  facts[MOVED] = state.loose0 | state.up0;
  facts[MOVED + 1] = state.loose1 | state.up1;
  facts[LOOSE] = state.forgetful ? 0 : state.loose0;
  facts[LOOSE + 1] = state.forgetful ? 0 : state.loose1;
  facts[UP] = origin.worryBack ? 0 : state.up0;
  facts[UP + 1] = origin.worryBack ? 0 : state.up1;
  facts[FEW_REDEALS] = -1 << state.redeals;
  facts[OUT_OF_REACH] = ~state.inReach;
}

/** In `locked0`, beside the cards. */
export const ONE_OF = 1 << 26;

/** A dead end in the making: the facts of one state that its loss has needed so far. */
export class Draft {
  /** The rooted and stock cards that must not have moved. Any other card may be anywhere. */
  named0 = 0;
  named1 = 0;
  /** Named cards that cannot move until another named card has. */
  covered0 = 0;
  covered1 = 0;
  /** The `blamed` cards must have moved, and the `fixed` ones must stay loose or stay up as they are. */
  blamed0 = 0;
  blamed1 = 0;
  fixed0 = 0;
  fixed1 = 0;
  /** Stock places that must be out of reach. Each stretch of them ends just before a named card, its cover. */
  outOfReach = 0;
  /** The most redeals that may be left. */
  redeals = UNLIMITED;
  /** Cards that stay unmoved in every line. With `ONE_OF`, each line leaves at least one of them unmoved. */
  locked0 = 0;
  locked1 = 0;

  constructor(
    readonly state: State,
    readonly facts: Int32Array,
  ) {}

  clear(): void {
    this.named0 = this.named1 = this.covered0 = this.covered1 = this.outOfReach = 0;
    this.blamed0 = this.blamed1 = this.fixed0 = this.fixed1 = 0;
    this.redeals = UNLIMITED;
    this.locked0 = this.state.unmoved0 & ~origin.footKings0;
    this.locked1 = this.state.unmoved1 & ~origin.footKings1;
  }

  /** Allows for more lines, in which these cards are locked. */
  alsoLock(cards0: number, cards1: number): void {
    const { locked0, locked1 } = this;
    const meet = (locked0 & cards0 & ~ONE_OF) | (locked1 & cards1);
    const bothWhole = ((locked0 | cards0) & ONE_OF) === 0;
    if ((meet && bothWhole) || (locked0 | locked1) === 0 || (cards0 | cards1) === 0) {
      this.locked0 &= cards0;
      this.locked1 &= cards1;
      return;
    }
    this.locked0 = ONE_OF;
    this.locked1 = 0;
    this.lockOneOf(locked0, locked1, meet !== 0);
    this.lockOneOf(cards0, cards1, meet !== 0);
  }

  /** Of cards that all stay, one is enough: one that the other lines have too, or else one high in its column. */
  private lockOneOf(cards0: number, cards1: number, isShared: boolean): void {
    if (cards0 & ONE_OF) {
      this.locked0 |= cards0;
      this.locked1 |= cards1;
    } else if (!isShared) {
      const { rooted0, rooted1 } = this.state;
      const inColumns = (cards0 & rooted0) | (cards1 & rooted1);
      let slot = inColumns ? lowestSlot(cards0 & rooted0, cards1 & rooted1) : lowestSlot(cards0, cards1);
      while (inColumns && hasSlot(cards0, cards1, origin.above[slot])) slot = origin.above[slot];
      this.locked0 |= bit0(slot);
      this.locked1 |= bit1(slot);
    }
  }

  get isEmpty(): boolean {
    return (this.named0 | this.named1) === 0;
  }

  blame(slot: CardSlot): void {
    this.blamed0 |= bit0(slot);
    this.blamed1 |= bit1(slot);
  }

  cover(slot: CardSlot): void {
    this.covered0 |= bit0(slot);
    this.covered1 |= bit1(slot);
  }

  fix(slot: CardSlot): void {
    this.fixed0 |= bit0(slot);
    this.fixed1 |= bit1(slot);
  }

  /** Names a card, and with a rooted one all that it covers. */
  name(slot: CardSlot): void {
    const { under0, under1 } = origin;
    this.covered0 |= under0[slot];
    this.covered1 |= under1[slot];
    this.named0 |= under0[slot] | bit0(slot);
    this.named1 |= under1[slot] | bit1(slot);
  }

  nameAll(cards0: number, cards1: number): void {
    const { rooted0, rooted1 } = this.state;
    for (let rest = cards0 & rooted0 & ~this.named0; rest !== 0; rest &= ~this.named0)
      this.name(lowestBit(rest));
    for (let rest = cards1 & rooted1 & ~this.named1; rest !== 0; rest &= ~this.named1)
      this.name(32 | lowestBit(rest));
    this.named0 |= cards0;
    this.named1 |= cards1;
  }

  /** Names a stock card, or the one of these tops that lies over a rooted card. */
  nameUpTo(slot: CardSlot, tops0: number, tops1: number): void {
    const { rooted0, rooted1 } = this.state;
    let top = slot;
    while (hasSlot(rooted0 & ~tops0, rooted1 & ~tops1, top)) top = origin.above[top];
    this.name(top);
  }

  /**
   * For a stock card that is out of reach, the place of a card that must be played before it: the first that is named
   * or in reach. It looks no further than the places of `among` follow on without a gap, and may give 0.
   */
  findCover(place: number, among: number): number {
    const { ordered, inReach } = this.state;
    let cover = 0;
    for (let rest = ordered & -(place << 1); (rest & -rest & among) !== 0; rest &= rest - 1) {
      cover = rest & -rest;
      if (cover & inReach || this.namesPlace(cover)) break;
    }
    return cover;
  }

  namesPlace(place: number): boolean {
    return hasSlot(this.named0, this.named1, origin.slotAt(place));
  }

  /** Says of each stock place, up to the last of these, whether it holds its card. That fixes what a redeal reaches. */
  pinBefore(places: number): void {
    const { stock0, stock1 } = this.state;
    const count = highestBit(places) + 1;
    this.named0 |= origin.firstInStock0[count] & stock0;
    this.named1 |= origin.firstInStock1[count] & stock1;
    this.blamed0 |= origin.firstInStock0[count] & ~stock0;
    this.blamed1 |= origin.firstInStock1[count] & ~stock1;
  }
}

/** After a dead end's facts, a word for each family: its locked cards. */
export const LOCKED = FACT_WORDS;
/** And two for the rooted cards that a named one covers, which would take a loop to work out again. */
export const COVERED = LOCKED + 2;

/** Enough for all but the hardest deals. The system lends a page only once it is written to. */
const RESERVED_WORDS = 2 ** 21;

/** Turns a draft into a dead end. */
class DeadEnds extends DeadEndIndex {
  keep(draft: Draft, nodes: number): DeadEnd {
    return this.write(this.add(nodes), draft);
  }

  suppose(draft: Draft): DeadEnd {
    return this.write(PROVISIONAL, draft);
  }

  private write(at: DeadEnd, draft: Draft): DeadEnd {
    const { rows } = this;
    const { facts, state, named0, named1, fixed0, fixed1 } = draft;
    rows[at + UNMOVED] = named0;
    rows[at + UNMOVED + 1] = named1;
    rows[at + MOVED] = facts[MOVED] & (draft.blamed0 | fixed0);
    rows[at + MOVED + 1] = facts[MOVED + 1] & (draft.blamed1 | fixed1);
    // A card that a named one blocks cannot be up, so there is no need to say so.
    rows[at + LOOSE] = facts[LOOSE] & fixed0 & couldBeUp(~named0, ~named1);
    rows[at + LOOSE + 1] = facts[LOOSE + 1] & fixed1 & couldBeUp(~named1, ~named0);
    rows[at + UP] = facts[UP] & fixed0;
    rows[at + UP + 1] = facts[UP + 1] & fixed1;
    rows[at + FEW_REDEALS] = 1 << draft.redeals;
    rows[at + OUT_OF_REACH] = draft.outOfReach;
    rows[at + LOCKED] = draft.locked0 & (named0 | ONE_OF);
    rows[at + LOCKED + 1] = draft.locked1 & named1;
    rows[at + COVERED] = draft.covered0 & state.rooted0;
    rows[at + COVERED + 1] = draft.covered1 & state.rooted1;
    return at;
  }
}

export const deadEnds = /* @__PURE__ */ new DeadEnds(
  FACT_WORDS,
  32 * FEW_REDEALS + UNLIMITED,
  RESERVED_WORDS,
);

/** Hears what each dead end rests on, so that a loss can be written out as a proof. `depth` names a frame. */
export interface Recorder {
  /** The frame begins on its moves. */
  opened(depth: number): void;
  /** One of its moves leads to this dead end. */
  restsOn(depth: number, deadEnd: DeadEnd): void;
  /** Draws alone lead to this dead end, so some of its moves lead where that one's do. */
  drawsTo(depth: number, deadEnd: DeadEnd): void;
  /** It ends in a new dead end, kept or provisional, whose moves all lead to those that it rests on. */
  proved(depth: number, deadEnd: DeadEnd): void;
  /** The provisional dead end now stands for whichever one this frame will end in. */
  circledTo(depth: number): void;
}
