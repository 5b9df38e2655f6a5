import { childPairs, type PairSet, parentPairs, SUIT_COUNT } from '../../../game/cards.js';
import { highestBit } from '../../bits.js';
import type { Budget } from '../../budget.js';
import { type DeadEnd, DeadEndIndex, NO_DEAD_END } from '../../dead-end-index.js';
import { DIGGING } from '../priorities.js';
import {
  cardOfBit,
  crowdedPairs,
  DEALS_MADE,
  DEALT_WELL,
  DIGGING_FACTS,
  type DiggingBoard,
  EVERY_PAIR,
  LOOSE,
  movedIn,
  nextAfter,
  pairsWithParent,
  ROOTLESS,
  STATE_WORDS,
  suitBits,
  TOPS,
  UNMOVED,
  UP,
  unblockedIn,
  wordOf,
} from './digging-board.js';

/** The game was won, or given up. Either way it proves nothing. */
const OPEN = -1;
/** Each `try` method gives `NO_DEAD_END` if they all lost and the state's own result is still to be found. */
type Result = DeadEnd | typeof OPEN;

/** Enough for the dead ends of the longest search. */
const MEMORY_MB = 2;

class DiggingDeadEnds extends DeadEndIndex {
  keep(state: Int32Array, blame: Int32Array): DeadEnd {
    const deadEnd = this.add(1);
    for (let word = 0; word < DIGGING_FACTS; word++) this.rows[deadEnd + word] = state[word] & blame[word];
    return deadEnd;
  }
}

/**
 * A relaxed Easthaven, in which a deal pins only the roots. No loose card is covered, so it does not matter which
 * twin holds a run. Like Klondike's, its search keeps each loss as a dead end. The argument is in docs/variants.md.
 */
export class DiggingGame {
  /** For each depth, the state, and which of its facts the losses of its moves rest on so far. */
  private readonly states = [new Int32Array(STATE_WORDS)];
  private readonly blames = [new Int32Array(DIGGING_FACTS)];
  private readonly deadEnds = new DiggingDeadEnds(DIGGING_FACTS, 32 * DEALS_MADE);
  private giveUpAt = 0;

  constructor(
    private readonly board: DiggingBoard,
    private readonly budget: Budget,
  ) {
    this.deadEnds.allow(Math.min(MEMORY_MB, budget.memoryMb));
  }

  /** Whether the columns as they stand are proved lost, when `dealt` cards have left the stock. */
  isLost(dealt: number): boolean {
    this.board.load(this.states[0], dealt);
    this.deadEnds.reset();
    this.giveUpAt = this.budget.nodes + DIGGING.mostNodes;
    return this.search(0) !== OPEN;
  }

  private search(depth: number): Result {
    const state = this.states[depth];
    if (this.board.isWon(state) || this.budget.nodes >= this.giveUpAt) return OPEN;
    this.budget.countNode();
    const known = this.deadEnds.find(state);
    if (known !== NO_DEAD_END) return known;
    const blame = this.blames[depth];
    blame[UNMOVED] = blame[UNMOVED + 1] = blame[DEALS_MADE] = -1;
    blame[LOOSE] = blame[LOOSE + 1] = blame[UP] = blame[UP + 1] = 0;
    return (
      this.tryTopsUp(depth) ||
      this.tryLandings(depth) ||
      this.tryDeal(depth) ||
      this.tryLifts(depth) ||
      this.deadEnds.keep(state, blame)
    );
  }

  private tryTopsUp(depth: number): Result {
    const state = this.states[depth];
    let result = NO_DEAD_END;
    for (let word = 0; word < 2; word++) {
      const nextUp = state[TOPS + word] & nextAfter(state[UP + word]);
      for (let rest = nextUp; rest !== 0 && !result; rest &= rest - 1) {
        const bit = rest & -rest;
        if (!this.hasRoom(depth, word, 0, bit)) continue;
        const next = this.branch(depth);
        this.board.uproot(next, cardOfBit(word, bit));
        this.board.lift(next, word, bit);
        result = this.follow(depth);
      }
    }
    return result;
  }

  /** A top needs a parent that no root pins, or a column with no root. Those with a parent to spare go first. */
  private tryLandings(depth: number): Result {
    const state = this.states[depth];
    const bare = state[TOPS] | state[TOPS + 1] | movedIn(state, 0) | movedIn(state, 1);
    const mayLand = state[ROOTLESS] > 0 ? EVERY_PAIR : childPairs(bare);
    const room = pairsWithParent(state);
    const tops0 = state[TOPS] & (mayLand | state[DEALT_WELL]);
    const tops1 = state[TOPS + 1] & (mayLand | state[DEALT_WELL + 1]);
    return (
      this.landEach(depth, tops0 & room, tops1 & room) || this.landEach(depth, tops0 & ~room, tops1 & ~room)
    );
  }

  private landEach(depth: number, cards0: PairSet, cards1: PairSet): Result {
    let result = NO_DEAD_END;
    for (let rest0 = cards0, rest1 = cards1; (rest0 | rest1) !== 0 && !result; ) {
      const bit = 1 << highestBit(rest0 | rest1);
      const word = rest0 & bit ? 0 : 1;
      if (word === 0) rest0 ^= bit;
      else rest1 ^= bit;
      if (!this.hasRoom(depth, word, bit, 0)) continue;
      this.board.uproot(this.branch(depth), cardOfBit(word, bit));
      result = this.follow(depth);
    }
    return result;
  }

  private tryDeal(depth: number): Result {
    if (!this.board.hasDeal(this.states[depth])) return NO_DEAD_END;
    this.board.deal(this.branch(depth));
    return this.follow(depth);
  }

  /** Sends up the lowest loose card of each suit in which a top waits to go up, or a blamed card could. */
  private tryLifts(depth: number, doneSuits = 0): Result {
    const state = this.states[depth];
    const blame = this.blames[depth];
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const word = wordOf(suit);
      const liftable = unblockedIn(state, word) & suitBits(suit) & state[LOOSE + word];
      const matters = ((liftable << 2) & state[TOPS + word]) | (liftable & blame[LOOSE + word]);
      if (matters === 0 || (doneSuits >> suit) & 1) continue;
      // Its loss may blame cards of a suit that was passed over.
      return this.tryLift(depth, word, liftable & -liftable) || this.tryLifts(depth, doneSuits | (1 << suit));
    }
    return NO_DEAD_END;
  }

  private tryLift(depth: number, word: number, bit: PairSet): Result {
    this.blames[depth][LOOSE + word] |= bit;
    if (!this.hasRoom(depth, word, 0, bit)) return NO_DEAD_END;
    this.board.lift(this.branch(depth), word, bit);
    return this.follow(depth);
  }

  /** If there is none, it blames the cards that use up the room, and the parents that are up. */
  private hasRoom(depth: number, word: number, landing: PairSet, leaving: PairSet): boolean {
    const { worryBack } = this.board.foundations;
    const crowded = crowdedPairs(this.states[depth], worryBack, word, landing, leaving);
    const blame = this.blames[depth];
    blame[LOOSE] |= crowded;
    blame[LOOSE + 1] |= crowded;
    const up = parentPairs(crowded) | (worryBack ? crowded : 0);
    blame[UP] |= up;
    blame[UP + 1] |= up;
    return crowded === 0;
  }

  /** The next state, as a copy of this one. */
  private branch(depth: number): Int32Array {
    if (depth + 1 === this.states.length) {
      this.states.push(new Int32Array(STATE_WORDS));
      this.blames.push(new Int32Array(DIGGING_FACTS));
    }
    const state = this.states[depth];
    const next = this.states[depth + 1];
    for (let word = 0; word < STATE_WORDS; word++) next[word] = state[word];
    return next;
  }

  /** Searches the next state. A loss that owes nothing to the move is this state's too. Any other passes on its blame. */
  private follow(depth: number): Result {
    const result = this.search(depth + 1);
    if (result === OPEN || this.deadEnds.holds(result, this.states[depth])) return result;
    for (let word = LOOSE; word < DEALS_MADE; word++)
      this.blames[depth][word] |= this.deadEnds.word(result, word);
    return NO_DEAD_END;
  }
}
