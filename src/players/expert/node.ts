import { lowestBit } from '../../solver/bits.js';
import { safeCards } from '../../solver/klondike/auto-moves.js';
import {
  type CardSlot,
  hasSlot,
  KINGS,
  lowestSlot,
  NO_SLOT,
  nextUp,
  pairsWithRoom,
  withTwins,
} from '../../solver/klondike/card-sets.js';
import { lastPlace } from '../../solver/klondike/stock.js';
import { type CardStep, DRAW_UNSEEN, RAISE, SeenState, type Setting, slotsOf } from './seen-state.js';

const SPARE_REDEALS = 4;

/** The cards of one family that are on top of their foundations. */
export const highestUp = (up: number, otherUp: number): number => up & ~(otherUp >> 2);

/** A state in a search: how it was reached, and the steps that it allows. */
export class StepNode extends SeenState {
  parent: StepNode | null = null;
  step: CardStep = 0;
  /** The steps since the last stock card do not depend on it, so it could have waited for any card that they show. */
  hasWaitingStep = false;
  /** The cards that would find a place on the columns, and on the foundations, if they were free to move. */
  fit0 = 0;
  fit1 = 0;
  next0 = 0;
  next1 = 0;
  /** The cards that can go onto a column now, and onto a foundation. */
  lay0 = 0;
  lay1 = 0;
  raise0 = 0;
  raise1 = 0;

  static at(state: SeenState): StepNode {
    const node = new StepNode();
    node.copy(state);
    return node;
  }

  after(step: CardStep, setting: Setting): StepNode {
    const node = new StepNode();
    node.follow(this, step, setting);
    return node;
  }

  follow(parent: StepNode, step: CardStep, setting: Setting): void {
    this.copy(parent);
    this.parent = parent;
    this.step = step;
    this.play(step, setting);
  }

  /** The steps that lead here from the search's start. */
  path(): CardStep[] {
    return this.parent ? [...this.parent.path(), this.step] : [];
  }

  findSteps(setting: Setting): void {
    const { up0, up1, tops0, tops1, loose0, loose1 } = this;
    const room0 = pairsWithRoom(loose0 | tops0, loose0);
    const room1 = pairsWithRoom(loose1 | tops1, loose1);
    const kings = this.emptyColumns > 0 ? KINGS : 0;
    const fit0 = (room0 >> 2) | kings;
    const fit1 = (room1 >> 2) | kings;
    const next0 = nextUp(up0, up1);
    const next1 = nextUp(up1, up0);
    const drawn0 = this.drawable(this.stock0, 0, setting, fit0 | next0);
    const drawn1 = this.drawable(this.stock1, 32, setting, fit1 | next1);
    this.fit0 = fit0;
    this.fit1 = fit1;
    this.next0 = next0;
    this.next1 = next1;
    this.lay0 = fit0 & (tops0 | drawn0);
    this.lay1 = fit1 & (tops1 | drawn1);
    this.raise0 = next0 & (drawn0 | ((loose0 | tops0) & room0));
    this.raise1 = next1 & (drawn1 | ((loose1 | tops1) & room1));
    if (!setting.worryBack) return;
    this.lay0 |= this.worthWorrying(highestUp(up0, up1) & fit0 & ~room0, 0, setting);
    this.lay1 |= this.worthWorrying(highestUp(up1, up0) & fit1 & ~room1, 32, setting);
  }

  /**
   * All the steps that the rules allow, the likeliest first, or a safe raise alone. That loses nothing however the
   * unseen cards lie, since any play can be copied with the card already up.
   */
  everyStep(setting: Setting): CardStep[] {
    this.findSteps(setting);
    const safe = this.safeRaise(setting, true);
    if (safe !== NO_SLOT) return [safe];
    const { up0, up1, tops0, tops1, loose0, loose1, raise0, raise1, lay0, lay1 } = this;
    const steps = [
      ...slotsOf(raise0 & (tops0 | loose0), raise1 & (tops1 | loose1)).map((slot) => RAISE | slot),
      ...slotsOf(lay0 & tops0, lay1 & tops1),
      ...this.stockSteps(setting),
    ];
    if (this.undrawn !== 0) steps.push(DRAW_UNSEEN);
    if (setting.worryBack)
      steps.push(...slotsOf(highestUp(up0, up1) & this.fit0, highestUp(up1, up0) & this.fit1));
    return steps;
  }

  /** Those of the steps found that take a stock card, in the order that the cards come, which spares the passes. */
  stockSteps({ stockSlots }: Setting): CardStep[] {
    const steps: CardStep[] = [];
    for (const places of [this.inReach, this.afterRedeal]) {
      for (let rest = places; rest !== 0; rest &= rest - 1) {
        const slot = stockSlots[lowestBit(rest)];
        if (hasSlot(this.raise0, this.raise1, slot)) steps.push(RAISE | slot);
        if (hasSlot(this.lay0, this.lay1, slot)) steps.push(slot);
      }
    }
    return steps;
  }

  /**
   * A step to the foundations that can cost nothing, or `NO_SLOT`. Taking a stock card may upset the order, unless it
   * tops the waste at draw 1. If the answer need not be exact, the rest of a pass counts as free while passes are to spare.
   */
  safeRaise(setting: Setting, isExact = false): CardStep {
    const worryBack = isExact && setting.worryBack;
    const safe0 = this.raise0 & safeCards(this.up0, this.up1, worryBack);
    const safe1 = this.raise1 & safeCards(this.up1, this.up0, worryBack);
    if ((safe0 | safe1) === 0) return NO_SLOT;
    const free0 = setting.stockIsFree ? safe0 : safe0 & ~this.stock0;
    const free1 = setting.stockIsFree ? safe1 : safe1 & ~this.stock1;
    if ((free0 | free1) !== 0) return RAISE | lowestSlot(free0, free1);
    if (setting.draw > 1) return NO_SLOT;
    const places = !isExact && this.hasSparePasses(setting) ? this.inReach : lastPlace(this.waste);
    for (let rest = places; rest !== 0; rest &= rest - 1) {
      const slot = setting.stockSlots[lowestBit(rest)];
      if (hasSlot(safe0, safe1, slot)) return RAISE | slot;
    }
    return NO_SLOT;
  }

  /** Whether a stock card can wait until it is needed, as if there were no limit. */
  hasSparePasses({ draw }: Setting): boolean {
    return draw === 1 && this.undrawn === 0 && this.redeals >= SPARE_REDEALS;
  }

  /** Those of the wanted stock cards that draws can bring to the top. */
  private drawable(stock: number, family: CardSlot, setting: Setting, wanted: number): number {
    let cards = stock & wanted;
    if (setting.stockIsFree) return cards;
    const places = this.inReach | this.afterRedeal;
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      if ((setting.stockBit[family | lowestBit(rest)] & places) === 0) cards ^= rest & -rest;
    }
    return cards;
  }

  /** Those of the foundation cards that would carry a card at once, or that could come down to. */
  private worthWorrying(cards: number, family: CardSlot, setting: Setting): number {
    if (cards === 0) return 0;
    const children = withTwins(cards) >> 2;
    const tops = family ? this.tops1 : this.tops0;
    const drawn = this.drawable(family ? this.stock1 : this.stock0, family, setting, children);
    const worried = family ? highestUp(this.up1, this.up0) : highestUp(this.up0, this.up1);
    return cards & (withTwins(tops | drawn | (worried & (withTwins(tops) << 2))) << 2);
  }
}

/** Whether the node's step took a card from the foundations. */
export const worriedBack = ({ parent, step }: StepNode): boolean =>
  parent !== null && hasSlot(parent.up0, parent.up1, step & ~RAISE);

/** The hashes of the states that a search has met. Emptying it takes no time. */
export class Visited {
  private readonly hashes: Int32Array;
  private readonly rounds: Int32Array;
  private readonly shift: number;
  private round = 0;

  /** The table has room to spare for this many states. */
  constructor(states: number) {
    this.shift = Math.clz32(states) - 2;
    this.hashes = new Int32Array(2 ** (32 - this.shift));
    this.rounds = new Int32Array(this.hashes.length);
  }

  clear(): void {
    this.round = (this.round + 1) | 0;
  }

  /** Returns whether the hash is new. */
  add(hash: number): boolean {
    const { hashes, rounds, round } = this;
    let at = hash >>> this.shift;
    for (; rounds[at] === round; at = (at + 1) & (hashes.length - 1)) {
      if (hashes[at] === hash) return false;
    }
    rounds[at] = round;
    hashes[at] = hash;
    return true;
  }
}
