// Records how the search came by its dead ends, and turns them into a proof's, which share none of their encoding.

import { completeSuit, type Facts, type Proof, type Ranks } from '../../proof/facts.js';
import type { Start } from '../../proof/start.js';
import { lowestBit } from '../bits.js';
import { OutOfBudget } from '../budget.js';
import { type DeadEnd, NO_DEAD_END, PROVISIONAL } from '../dead-end-index.js';
import { hasSlot, slotOf, suitCards0, suitCards1 } from '../klondike/card-sets.js';
import {
  deadEnds,
  FACT_WORDS,
  FEW_REDEALS,
  LOOSE,
  MOVED,
  OUT_OF_REACH,
  type Recorder,
  UNMOVED,
  UP,
} from '../klondike/dead-ends.js';
import { UNLIMITED } from '../klondike/state.js';

/** Each takes about 200 bytes, and none can be dropped until the search ends. */
const MOST_RECORDED = 5_000_000;
/** Allows for the proof that is made of them, and checked, while they are still held. */
const RECORDED_PER_MB = 1_000;

function wordsOf(deadEnd: DeadEnd): number[] {
  const words: number[] = [];
  for (let word = 0; word < FACT_WORDS; word++) words.push(deadEnds.word(deadEnd, word));
  return words;
}

/** How the search came by one dead end. */
class Derivation {
  deadEnd: DeadEnd = NO_DEAD_END;
  /** A copy of a provisional dead end's facts, since the search writes the next one over them. */
  supposed: number[] | undefined;
  /** Kept dead ends go by their number, and are looked up only if the proof turns out to need them. */
  restsOn: (DeadEnd | Derivation)[] = [];
  /** Those of them that draws alone lead to. Their moves are this one's too. */
  drawsTo: Derivation[] | undefined;
}

/** The derivation of every dead end of one search. */
export class Derivations implements Recorder {
  /** In the order of their numbers. */
  private readonly kept: Derivation[] = [];
  private readonly onPath: Derivation[] = [];
  private provisional = new Derivation();

  private readonly most: number;

  constructor(memoryMb: number) {
    this.most = Math.min(Math.ceil(memoryMb) * RECORDED_PER_MB, MOST_RECORDED);
  }

  opened(depth: number): void {
    this.onPath[depth] = new Derivation();
  }

  restsOn(depth: number, deadEnd: DeadEnd): void {
    this.onPath[depth].restsOn.push(deadEnd === PROVISIONAL ? this.provisional : deadEnd);
  }

  drawsTo(depth: number, deadEnd: DeadEnd): void {
    const derivation = this.onPath[depth];
    derivation.drawsTo = [...(derivation.drawsTo ?? []), this.find(deadEnd)];
  }

  proved(depth: number, deadEnd: DeadEnd): void {
    const derivation = this.onPath[depth];
    derivation.deadEnd = deadEnd;
    // An array that was pushed to has room to spare, and its copy has none.
    derivation.restsOn = derivation.restsOn.slice();
    if (deadEnd === PROVISIONAL) {
      derivation.supposed = this.factsOf(derivation);
      this.provisional = derivation;
    } else if (this.kept.push(derivation) > this.most) throw new OutOfBudget();
  }

  circledTo(depth: number): void {
    this.provisional = this.onPath[depth];
  }

  factsOf({ deadEnd, supposed }: Derivation): number[] {
    return supposed ?? wordsOf(deadEnd);
  }

  find(deadEnd: DeadEnd): Derivation {
    return this.kept[deadEnds.ordinal(deadEnd)];
  }
}

/** One suit's share of a fact about cards. Its ranks lie two bits apart, and each step halves the gaps. */
function ranksOf(words: number[], fact: number, suit: number): Ranks {
  let ranks = ((words[fact] & suitCards0(suit)) | (words[fact + 1] & suitCards1(suit))) >> (suit >> 1);
  ranks = (ranks | (ranks >> 1)) & 0x33333333;
  ranks = (ranks | (ranks >> 2)) & 0x0f0f0f0f;
  ranks = (ranks | (ranks >> 4)) & 0x00ff00ff;
  return (ranks | (ranks >> 8)) & 0xffff;
}

/** `alsoMoved` has facts to add to those that the search wrote. */
function translateFacts(start: Start, words: number[], alsoMoved?: Facts): Facts {
  const suits = [0, 1, 2, 3].map((suit) =>
    completeSuit(
      ranksOf(words, UNMOVED, suit),
      ranksOf(words, MOVED, suit) | (alsoMoved?.suits[suit].moved ?? 0),
      ranksOf(words, LOOSE, suit),
      ranksOf(words, UP, suit),
    ),
  );
  const held = start.heldPlaces(suits);
  // Only a place before a held one can matter to the draws.
  let taken = alsoMoved?.stock.taken ?? 0;
  for (let place = 0; held >> place > 0; place++) {
    const card = start.places[place];
    if (hasSlot(words[MOVED], words[MOVED + 1], slotOf(card))) taken |= 1 << place;
  }
  const inReach = ((1 << start.size) - 1) & ~taken & ~words[OUT_OF_REACH];
  const limit = lowestBit(words[FEW_REDEALS]);
  return { suits, stock: { held, taken, redeals: limit === UNLIMITED ? Infinity : limit, inReach } };
}

/** Every dead end that the search has kept, without its links. */
export const translateKept = (start: Start): Proof =>
  Array.from(deadEnds.kept(), (deadEnd) => ({
    ...translateFacts(start, wordsOf(deadEnd)),
    next: [],
  }));

/** The dead end that holds at the start, and all that it rests on. */
export function translate(start: Start, derivations: Derivations, root: DeadEnd): Proof {
  const indexes = new Map<Derivation, number>();
  const found: Facts[] = [];
  const indexOf = (link: DeadEnd | Derivation, from?: Facts): number => {
    const derivation = typeof link === 'number' ? derivations.find(link) : link;
    let index = indexes.get(derivation);
    if (index === undefined) {
      // A circle leads back into its first dead end, so all the way round it the cards that this needs have moved.
      const alsoMoved = derivation.supposed && from;
      index = found.push(translateFacts(start, derivations.factsOf(derivation), alsoMoved)) - 1;
      indexes.set(derivation, index);
    }
    return index;
  };
  const linksOf = (derivation: Derivation): number[] => {
    const links = new Set<number>();
    const drawn = new Set([derivation]);
    for (const source of drawn) {
      for (const link of source.restsOn) links.add(indexOf(link, found[indexOf(source)]));
      for (const further of source.drawsTo ?? []) drawn.add(further);
    }
    return [...links];
  };
  indexOf(root);
  // The map grows as it is walked.
  return Array.from(indexes, ([derivation, index]) => {
    const { suits, stock } = found[index];
    return { suits, stock, next: linksOf(derivation) };
  });
}
