import { countBits, lowestBit, nextSeed } from '../bits.js';
import { type CardSlot, KINGS, levelAt, SLOTS, suitAt } from './card-sets.js';
import { AUTO_MOVES, type Frame } from './frame.js';
import { MOVE_WORDS, movedSlot, moves, PACKED_REDEAL, type PackedMove } from './moves.js';
import { origin } from './origin.js';
import type { State } from './state.js';
import type { Weights } from './tuning.js';

/** The first steps of a looser game's win count for more, the earlier they are. */
const EARLY_STEPS = 19;
/** A shorter win says little: it ends at a state that was won before. */
const SHORTEST_GUIDE = 8;
/** After a restart, each score gains up to this much at random. */
const NOISE = 26;

/** Scores moves, so that the likeliest to win is tried first. */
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
    this.noise = NOISE;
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
        score += this.guide[move] + scoreMove(frame, move, weights);
        if (supports !== 0) score += weights.perSupport * countBits(supports);
      }
      moves.setScore(at, score);
    }
  }
}

export const order = /* @__PURE__ */ new MoveOrder();

function scoreMove(frame: Frame, move: PackedMove, weights: Weights): number {
  if (move === PACKED_REDEAL) return weights.redeal;
  const { state } = frame;
  const slot = movedSlot(move);
  const goesUp = move !== slot;
  const fromStock = ((slot < 32 ? state.tops0 : state.tops1) & (1 << slot)) === 0;
  const leaving = fromStock
    ? leavingStock(state, slot, weights)
    : leavingColumn(frame, slot, goesUp, weights);
  if (goesUp) return leaving + (fromStock ? weights.stockUp : 0) + goingUp(state, slot, weights);
  return fromStock ? leaving + comingDown(state, slot, weights) : leaving;
}

function leavingColumn(
  { state, openings }: Frame,
  slot: CardSlot,
  goesUp: boolean,
  weights: Weights,
): number {
  const { depth, footKings0, footKings1 } = origin;
  if (depth[slot] > 0)
    return (goesUp ? weights.uncoverUp : weights.uncoverDown) + weights.perCardCovered * depth[slot];
  const movable =
    (state.tops0 & ~footKings0) |
    (state.tops1 & ~footKings1) |
    ((origin.stockBit[24] | origin.stockBit[25] | origin.stockBit[56] | origin.stockBit[57]) & state.inReach
      ? KINGS
      : 0);
  return (
    (goesUp ? weights.emptyColumnUp : weights.emptyColumnDown) + (movable & KINGS ? weights.kingWaits : 0)
  );
}

function leavingStock({ ordered, inReach }: State, slot: CardSlot, weights: Weights): number {
  const place = origin.stockBit[slot];
  return (
    weights.perStockPlace * lowestBit(place) +
    weights.perCardSkipped * countBits(inReach & (place - 1)) +
    (2 * place > ordered ? weights.lastInStock : 0)
  );
}

const childrenOf = (slot: CardSlot): number => (3 << (slot & 30)) >> 2;

function comingDown(state: State, slot: CardSlot, weights: Weights): number {
  const tops = slot < 32 ? state.tops0 : state.tops1;
  const rooted = slot < 32 ? state.rooted0 : state.rooted1;
  const children = childrenOf(slot);
  const score = weights.stockDown + (tops & (1 << (slot ^ 1)) ? weights.takesTwinsPlace : 0);
  if (tops & children) return score + weights.carriesTop;
  return rooted & children ? score + weights.childIsCovered : score;
}

function goingUp(state: State, slot: CardSlot, weights: Weights): number {
  const suit = suitAt(slot);
  const otherColour = Math.min(state.height(suit ^ 1), state.height(suit ^ 3));
  return (
    (origin.worryBack ? 0 : weights.perRankAhead * Math.max(levelAt(slot) - otherColour, 0)) +
    ((slot < 32 ? state.rooted0 : state.rooted1) & childrenOf(slot) ? weights.leavesChildRooted : 0) +
    ((slot < 32 ? state.tops1 : state.tops0) & (4 << slot) ? weights.letsTopUp : 0)
  );
}
