// Whether the loose cards of a state of the digging game all have a place.

import { childPairs, type PairSet, parentPairs } from '../../../game/pairs.js';
import { countBits } from '../../bits.js';
import { LOOSE, OPEN_BASES, SHOWN, suitOfBit, UP } from './digging-state.js';

const parentsIn = (state: Int32Array, word: number): PairSet => state[SHOWN + word] & ~state[UP + word];

/** The pairs with a parent to spare for one more card. */
export function pairsWithParent(state: Int32Array): PairSet {
  const oneParent = childPairs(parentsIn(state, 0) | parentsIn(state, 1));
  const twoParents = childPairs(parentsIn(state, 0) & parentsIn(state, 1));
  return twoParents | (oneParent & ~(state[LOOSE] | state[LOOSE + 1]));
}

/** The pairs that have more loose cards than parents, or 0 if the open bases can take all of those. */
function crowded(
  loose: PairSet,
  twinsLoose: PairSet,
  parents: PairSet,
  twinParents: PairSet,
  bases: number,
): PairSet {
  const first = (loose | twinsLoose) & ~childPairs(parents | twinParents);
  const second = loose & twinsLoose & ~childPairs(parents & twinParents);
  return (first | second) === 0 || countBits(first) + countBits(second) <= bases ? 0 : first | second;
}

/** A bit's own card, and the higher or the lower cards of its suit. */
const suitFrom = (bit: PairSet): PairSet => suitOfBit(bit) & -bit;
const suitUpTo = (bit: PairSet): PairSet => suitOfBit(bit) & (2 * bit - 1);

/** As `crowded`, where the `spare` cards may be worried back. It gives the pairs that were crowded in any attempt. */
function crowdedDespite(
  loose: PairSet,
  twinsLoose: PairSet,
  parents: PairSet,
  twinParents: PairSet,
  bases: number,
  spare: PairSet,
  twinsSpare: PairSet,
): PairSet {
  const short = crowded(loose, twinsLoose, parents, twinParents, bases);
  const helpers = parentPairs(short) & (spare | twinsSpare);
  if (helpers === 0) return short;
  const atBest = crowded(loose, twinsLoose, parents | spare, twinParents | twinsSpare, bases);
  if (atBest !== 0) return atBest;
  const helper = helpers & -helpers;
  if ((helper & spare) === 0)
    return crowdedDespite(twinsLoose, loose, twinParents, parents, bases, twinsSpare, spare);
  // Either it comes down, after the higher cards of its suit, or it stays up, and so do the lower ones.
  const down = spare & suitFrom(helper);
  const ifDown = crowdedDespite(
    loose | down,
    twinsLoose,
    parents | down,
    twinParents,
    bases,
    spare ^ down,
    twinsSpare,
  );
  const ifUp =
    ifDown &&
    crowdedDespite(loose, twinsLoose, parents, twinParents, bases, spare & ~suitUpTo(helper), twinsSpare);
  return ifUp && ifUp | ifDown | short;
}

/**
 * The pairs that leave no room for a move, or 0 if there is room. The card of `landing` counts as loose, or that of
 * `leaving` as no parent. It is of the given word.
 */
export function crowdedPairs(
  state: Int32Array,
  worryBack: boolean,
  word: number,
  landing: PairSet,
  leaving: PairSet,
): PairSet {
  const twins = word ^ 1;
  return crowdedDespite(
    state[LOOSE + word] | landing,
    state[LOOSE + twins],
    parentsIn(state, word) & ~leaving,
    parentsIn(state, twins),
    state[OPEN_BASES],
    worryBack ? state[UP + word] & ~(leaving && suitUpTo(leaving)) : 0,
    worryBack ? state[UP + twins] : 0,
  );
}
