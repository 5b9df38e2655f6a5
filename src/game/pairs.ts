export {
  BASES,
  cardOfPair,
  childPairs,
  isKingPair,
  PAIR_COUNT,
  type Pair,
  type PairSet,
  pairOf,
  parentPair,
  parentPairs,
} from './cards.js';
