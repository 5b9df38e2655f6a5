import { allIfAny, countBits, larger, lowestBit, nextSeed } from '../bits.js';
import { type CardSlot, KINGS, levelAt, NO_SLOT, SLOTS, suitAt } from './card-sets.js';
import { AUTO_MOVES, type Frame } from './frame.js';
import { MOVE_WORDS, movedSlot, moves, PACKED_REDEAL, type PackedMove } from './moves.js';
import { origin } from './origin.js';
import { type State, UNLIMITED } from './state.js';
import { reachable } from './stock.js';
import { RESTARTS, type Weights } from './tuning.js';

/** The first steps of a looser game's win count for more, the earlier they are. */
const EARLY_STEPS = 19;
/** A shorter win says too little to replace the last. */
const SHORTEST_GUIDE = 8;

/** Scores moves, so that the likeliest to win is tried first. A card is *needed* if it is its suit's lowest unmoved one. */
class MoveOrder {
  private seed = 1;
  private noise = 0;
  /** For each card move, its bonus from the last win of a looser game. */
  private readonly guide = new Int32Array(2 * SLOTS);
  /** With none, every move scores the same. */
  private weights: Weights | undefined;

  reset(weights: Weights | undefined): void {
    this.weights = weights;
    this.seed = 1;
    this.noise = 0;
    this.guide.fill(0);
  }

  /** Seeded noise from now on, so that each restart tries another order and every machine the same one. */
  shake(): void {
    this.noise = RESTARTS.noise;
  }

  /** Favours the moves with which a looser game was just won. */
  follow(frames: readonly Frame[], first: number, end: number): void {
    const { guide, weights } = this;
    if (!weights || end - first < SHORTEST_GUIDE) return;
    guide.fill(0);
    for (let depth = end - 1; depth >= first; depth--) {
      const at = frames[depth].played;
      if (at === AUTO_MOVES) continue;
      const bonus = weights.inLooserWin + weights.perStepEarlier * Math.max(EARLY_STEPS - (depth - first), 0);
      guide[moves.move(at)] = bonus;
      for (let rest = moves.supports0(at); rest !== 0; rest &= rest - 1) guide[lowestBit(rest)] = bonus;
      for (let rest = moves.supports1(at); rest !== 0; rest &= rest - 1) guide[32 | lowestBit(rest)] = bonus;
    }
  }

  /** Scores the moves on the stack from `first` on. */
  score(frame: Frame, first: number): void {
    const { weights } = this;
    if (moves.size - frame.firstMove <= MOVE_WORDS) return;
    for (let at = first; at < moves.size; at += MOVE_WORDS) {
      this.seed = nextSeed(this.seed);
      let score = ((this.seed >> 22) * this.noise) >> 8;
      if (weights) {
        const move = moves.move(at);
        const supports = moves.supports0(at) | moves.supports1(at);
        score +=
          this.guide[move] + scoreMove(frame, move, weights) + times(countBits(supports), weights.perSupport);
      }
      moves.setScore(at, score);
    }
  }
}

export const order = /* @__PURE__ */ new MoveOrder();

/** The weight if the set is not empty. Which features hold is too hard for the processor to guess, so there is no branch. */
const ifAny = (bits: number, weight: number): number => weight & allIfAny(bits);
const times = (count: number, weight: number): number => Math.imul(count, weight);
const childrenOf = (slot: CardSlot): number => (3 << (slot & 30)) >> 2;
/** Of two words, the one for the card's family. */
const inFamily = (slot: CardSlot, cards0: number, cards1: number): number =>
  cards0 ^ ((cards0 ^ cards1) & allIfAny(slot & 32));
/** The stock places of the pair whose lower slot this is. */
const placesOfPair = (pair: CardSlot): number =>
  origin.stockBit[pair & 63] | origin.stockBit[(pair + 1) & 63];

function scoreMove(frame: Frame, move: PackedMove, weights: Weights): number {
  const { state } = frame;
  if (move === PACKED_REDEAL) return weights.redeal;
  const slot = movedSlot(move);
  const fromStock = origin.stockBit[slot];
  const leaving = fromStock ? leavingStock(frame, fromStock, weights) : leavingColumn(frame, slot, weights);
  if (move !== slot)
    return leaving + (fromStock ? weights.stockUp : weights.rootUp) + goingUp(state, slot, weights);
  return leaving + crowdingTwin(state, slot, weights) + (fromStock ? comingDown(frame, slot, weights) : 0);
}

function leavingColumn({ state, openings }: Frame, slot: CardSlot, weights: Weights): number {
  const beneath = origin.beneath[slot];
  if (beneath === NO_SLOT) {
    const kingTops = ((state.tops0 & ~origin.footKings0) | (state.tops1 & ~origin.footKings1)) & KINGS;
    return (
      weights.emptiesColumn +
      ifAny(kingTops, weights.kingIsTop) +
      ifAny((placesOfPair(24) | placesOfPair(56)) & state.inReach, weights.kingInReach)
    );
  }
  const needed =
    (origin.under0[slot] & openings.firstUnmoved0) | (origin.under1[slot] & openings.firstUnmoved1);
  const playable = inFamily(
    beneath,
    openings.placeable0 | openings.next0,
    openings.placeable1 | openings.next1,
  );
  return (
    times(origin.depth[slot], weights.perCardCovered) +
    ifAny(needed, weights.coversNeeded) +
    ifAny(playable & (1 << beneath), weights.showsPlayable) +
    ifAny(inFamily(beneath, state.tops0, state.tops1) & childrenOf(beneath), weights.showsParentOfTop) +
    ifAny(placesOfPair((beneath & 62) - 2) & state.inReach, weights.showsParentOfStock)
  );
}

function leavingStock(
  { state, playablePlaces, neededPlaces }: Frame,
  place: number,
  weights: Weights,
): number {
  const { ordered, inReach, redeals } = state;
  const left = ordered ^ place;
  const nextPass = redeals === UNLIMITED ? reachable(left, 0, origin.draw) : 0;
  const after = reachable(left, place - 1, origin.draw) | nextPass;
  const lost = inReach & left & ~after;
  return (
    times(lowestBit(place), weights.perStockPlace) +
    times(countBits(inReach & (place - 1)), weights.perCardSkipped) +
    ifAny(left & -place, weights.shiftsStock) +
    ifAny(lost & playablePlaces, weights.losesPlayable) +
    ifAny(lost & neededPlaces, weights.losesNeeded) +
    ifAny(after & ~inReach & playablePlaces, weights.reachesPlayable) +
    ifAny(after & playablePlaces, weights.leavesPlayable)
  );
}

/** The harm of taking the only place that the card's twin could have had. */
function crowdingTwin(state: State, slot: CardSlot, weights: Weights): number {
  const twin = slot ^ 1;
  const parents = 12 << (slot & 30);
  const tops = inFamily(slot, state.tops0, state.tops1);
  const rooted = inFamily(slot, state.rooted0, state.rooted1);
  const crowded = inFamily(slot, state.unmoved0, state.unmoved1) & (1 << twin);
  const missing = parents & ~(tops | inFamily(slot, state.loose0, state.loose1));
  const harm =
    weights.crowdsTwin +
    ifAny(tops & crowded, weights.twinIsTop) +
    ifAny(origin.stockBit[twin] & state.inReach, weights.twinInReach) +
    ifAny(rooted & crowded, times(origin.depth[twin], weights.perCardUnderTwin)) +
    ifAny(inFamily(slot, origin.under0[twin], origin.under1[twin]) & parents, weights.twinCoversParent);
  return ifAny(crowded & allIfAny(missing), harm);
}

function comingDown({ state, openings }: Frame, slot: CardSlot, weights: Weights): number {
  const newPlace =
    weights.givesPlace +
    ifAny(inFamily(slot, state.tops0, state.tops1) & childrenOf(slot), weights.carriesTop) +
    ifAny(placesOfPair((slot & 62) - 2) & state.inReach, weights.carriesStock);
  return weights.stockDown + ifAny(~inFamily(slot, openings.room0, openings.room1) & (1 << slot), newPlace);
}

function goingUp(state: State, slot: CardSlot, weights: Weights): number {
  const suit = suitAt(slot);
  const otherColour = Math.min(state.height(suit ^ 1), state.height(suit ^ 3));
  return (
    (origin.worryBack ? 0 : times(larger(levelAt(slot) - otherColour, 0), weights.perRankAhead)) +
    ifAny(inFamily(slot, state.rooted0, state.rooted1) & childrenOf(slot), weights.leavesChildRooted) +
    ifAny(inFamily(slot, state.tops1, state.tops0) & (4 << slot), weights.letsTopUp) +
    ifAny(origin.stockBit[(slot + 2) ^ 32] & state.inReach, weights.letsStockUp)
  );
}
