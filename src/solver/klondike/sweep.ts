import { DECK_SIZE } from '../../game/cards.js';
import { countBits, lowestBit } from '../bits.js';
import { type DeadEnd, NO_DEAD_END } from '../dead-end-index.js';
import { bestBlocker } from './aim.js';
import {
  bit0,
  bit1,
  type CardSlot,
  hasSlot,
  KINGS,
  lowerOfSuit0,
  lowerOfSuit1,
  lowestOfSuit,
  lowestSlot,
  NO_SLOT,
} from './card-sets.js';
import { type Draft, deadEnds, type Recorder } from './dead-ends.js';
import type { Frame } from './frame.js';
import { origin } from './origin.js';
import type { State } from './state.js';
import { SweepStage } from './sweep-stage.js';

/** One before the first draw, and one for each card in reach. */
const MOST_STAGES = 32;

/** A pair is named by its lower slot. The kings' parents, one pair above them, stand for the empty columns. */
const pairAt = (slot: CardSlot): CardSlot => slot & ~1;
const parentsOf = (slot: CardSlot): CardSlot => pairAt(slot) + 2;
const isColumns = (pair: CardSlot): boolean => (pair & 31) === 26;

/**
 * Plays the sweep, and drafts the dead end of a lost one. It takes one card that never moved, and works back through
 * the stages to the few that held it. After each stage the draft is a dead end for positions that have drawn that far.
 */
class Sweep {
  private readonly stages = Array.from({ length: MOST_STAGES }, () => new SweepStage());
  private state!: State;
  private draft!: Draft;
  private stage!: SweepStage;
  /** The named cards that are known to stay unmoved, and the pairs known to have no room, up to this stage. */
  private held0 = 0;
  private held1 = 0;
  private full0 = 0;
  private full1 = 0;
  /** For the stock place of a cover: the card that its drawing puts out of reach, and must have nowhere to go till then. */
  private readonly beneath = new Uint8Array(MOST_STAGES);
  /** The places of those covers. */
  private covers = 0;

  /** The dead end of a state in its last pass that loses even this game, or `NO_DEAD_END`. */
  refute(frame: Frame, recorder?: Recorder): DeadEnd {
    const { stages } = this;
    const { state, draft, depth } = frame;
    let last = 0;
    stages[0].begin(state);
    for (let rest = state.inReach; rest !== 0; rest &= rest - 1, last++)
      stages[last + 1].drawTo(rest & -rest, stages[last], state);
    if (stages[last].reachesAim()) return NO_DEAD_END;
    this.begin(frame, stages[last]);
    // The search needs only the first stage's dead end. A proof needs those that it leads to as well.
    const chain: DeadEnd[] = [];
    for (let stage = last; stage >= 0; stage--) {
      const hasChanged = this.hold(stages[stage]);
      // A card that only an earlier stage names may move in a later one.
      draft.locked0 &= draft.named0;
      draft.locked1 &= draft.named1;
      if (!hasChanged || !recorder) continue;
      recorder.opened(depth);
      for (const later of chain) recorder.restsOn(depth, later);
      chain.push(deadEnds.keep(draft, 0));
      recorder.proved(depth, chain[chain.length - 1]);
    }
    return chain.pop() ?? deadEnds.keep(draft, 1);
  }

  private begin(frame: Frame, last: SweepStage): void {
    const { state, draft } = frame;
    this.state = state;
    this.draft = draft;
    this.held0 = this.held1 = this.full0 = this.full1 = this.covers = 0;
    draft.clear();
    this.stage = last;
    if (origin.cardsNeeded < DECK_SIZE) this.holdBelowAim(frame);
    else draft.nameUpTo(lowestSlot(last.unmoved0, last.unmoved1), last.tops0, last.tops1);
  }

  /** Call it for each stage from the last to the first. False if the draft needed no change. */
  private hold(stage: SweepStage): boolean {
    const { draft, state, covers } = this;
    this.stage = stage;
    for (let rest = covers & ~stage.drawn; rest !== 0; rest &= rest - 1) {
      const slot = this.beneath[lowestBit(rest)];
      draft.outOfReach &= ~((rest & -rest) - origin.stockBit[slot]);
      this.holdStill(slot);
    }
    this.covers &= stage.drawn;
    const changed = this.covers !== covers;
    for (let any = changed; ; any = true) {
      const cards0 = draft.named0 & ~(draft.covered0 | this.held0);
      const cards1 = draft.named1 & ~(draft.covered1 | this.held1);
      if ((cards0 | cards1) === 0) return any;
      const slot = lowestSlot(cards0, cards1);
      this.held0 |= bit0(slot);
      this.held1 |= bit1(slot);
      if (hasSlot(state.stock0, state.stock1, slot)) this.holdInStock(slot);
      else this.holdStill(slot);
    }
  }

  /** For an aim short of the win, one card is not enough: it takes the first that stayed down in several suits. */
  private holdBelowAim(frame: Frame): void {
    const { stage, state, draft } = this;
    for (;;) {
      const slot = bestBlocker(frame, ~stage.up0, ~stage.up1);
      if (slot === NO_SLOT) return;
      if (hasSlot(state.loose0, state.loose1, slot)) {
        draft.fix(slot);
        this.fill(pairAt(slot));
      } else this.name(slot);
    }
  }

  private holdInStock(slot: CardSlot): void {
    const { draft, stage } = this;
    const { inReach } = this.state;
    const place = origin.stockBit[slot];
    // To play a card that is not drawn yet is to enter a later stage.
    if ((place & stage.drawn) === 0) return;
    const above = stage.waste & -(place << 1);
    const isStill = !hasSlot(stage.playable0, stage.playable1, slot);
    const standing = place & inReach ? 0 : draft.findCover(place, above);
    const cover = standing || above & -above;
    if (
      cover === 0 ||
      (isStill && (this.isFull(parentsOf(slot)) || !(standing || draft.namesPlace(cover))))
    ) {
      this.holdStill(slot);
      return;
    }
    draft.name(origin.slotAt(cover));
    draft.outOfReach |= cover - place;
    draft.redeals = 0;
    if (standing) return;
    this.covers |= cover;
    this.beneath[lowestBit(cover)] = slot;
  }

  /** Says why the card has nowhere to go. */
  private holdStill(slot: CardSlot): void {
    const { footKings0, footKings1 } = origin;
    if (!hasSlot(footKings0, footKings1, slot)) this.fill(parentsOf(slot));
    this.holdDown(slot);
  }

  /** Says why the card cannot go up: the next card of its suit is unmoved, or has a card on it. */
  private holdDown(slot: CardSlot): void {
    const { draft, stage } = this;
    const { loose0, loose1 } = this.state;
    const down0 = draft.named0 | (draft.fixed0 & loose0);
    const down1 = draft.named1 | (draft.fixed1 & loose1);
    if ((down0 & lowerOfSuit0(slot)) | (down1 & lowerOfSuit1(slot))) return;
    const next = lowestOfSuit(~stage.up0, ~stage.up1, slot);
    if (hasSlot(loose0, loose1, next)) draft.fix(next);
    if (next === slot || hasSlot(loose0, loose1, next)) this.fill(pairAt(next));
    else this.name(next);
  }

  /** Says why the pair has no room: it counts two of its twins that are absent and its children that stay loose. */
  private fill(pair: CardSlot): void {
    if (this.isFull(pair)) return;
    this.full0 |= bit0(pair);
    this.full1 |= bit1(pair);
    if (isColumns(pair)) {
      this.fillColumns();
      return;
    }
    const { state, stage, draft } = this;
    const family = pair & 32;
    const twins = 3 << pair;
    const absent = twins & ~(family ? stage.shown1 : stage.shown0);
    const children = (twins >> 2) & (family ? state.loose1 & ~stage.up1 : state.loose0 & ~stage.up0);
    const known = family
      ? draft.covered1 | (draft.named1 & state.stock1) | (draft.fixed1 & state.up1)
      : draft.covered0 | (draft.named0 & state.stock0) | (draft.fixed0 & state.up0);
    // A loose card in the draft is a fact that fewer positions share, so another is the last resort.
    const blamed = children & (family ? draft.blamed1 | draft.fixed1 : draft.blamed0 | draft.fixed0);
    let lacking = 2 - countBits(absent & known);
    for (let rest = blamed; rest !== 0 && lacking-- > 0; rest &= rest - 1)
      this.keepLoose(family | lowestBit(rest));
    for (let rest = absent & ~known; rest !== 0 && lacking-- > 0; rest &= rest - 1)
      this.keepAbsent(family | lowestBit(rest));
    for (let rest = children ^ blamed; rest !== 0 && lacking-- > 0; rest &= rest - 1)
      this.keepLoose(family | lowestBit(rest));
  }

  private fillColumns(): void {
    const { rooted0, rooted1, loose0, loose1 } = this.state;
    for (let rest = origin.feet0 & rooted0; rest !== 0; rest &= rest - 1) this.name(lowestBit(rest));
    for (let rest = origin.feet1 & rooted1; rest !== 0; rest &= rest - 1) this.name(32 | lowestBit(rest));
    for (let rest = loose0 & KINGS; rest !== 0; rest &= rest - 1) this.keepLoose(lowestBit(rest));
    for (let rest = loose1 & KINGS; rest !== 0; rest &= rest - 1) this.keepLoose(32 | lowestBit(rest));
  }

  private keepLoose(slot: CardSlot): void {
    this.draft.blame(slot);
    this.holdDown(slot);
  }

  /** Says why the card has not been face up. */
  private keepAbsent(slot: CardSlot): void {
    const { state, stage, draft } = this;
    const isUp = hasSlot(state.up0, state.up1, slot);
    const hasNoPlace = hasSlot(state.stock0, state.stock1, slot) && this.isFull(parentsOf(slot));
    if (isUp && !origin.worryBack) draft.fix(slot);
    else if (hasSlot(stage.unmoved0, stage.unmoved1, slot) && !hasNoPlace) this.name(slot);
    else {
      if (isUp) draft.blame(slot);
      this.fill(parentsOf(slot));
    }
  }

  private name(slot: CardSlot): void {
    const { draft, stage } = this;
    if (!hasSlot(draft.covered0, draft.covered1, slot)) draft.nameUpTo(slot, stage.tops0, stage.tops1);
  }

  private isFull(pair: CardSlot): boolean {
    return hasSlot(this.full0, this.full1, pair);
  }
}

export const sweep = /* @__PURE__ */ new Sweep();
