import { allIfNone, highestBit, lowestBit } from './bits.js';

/** The facts of a lost state that its proof used. Every position in which they all hold is lost too. */
export type DeadEnd = number;

export const NO_DEAD_END: DeadEnd = 0;
/** Holds only if a state higher on the path is lost, so it is never kept. Its row lies before the kept ones. */
export const PROVISIONAL: DeadEnd = 2;
/** A row fills a cache line. Its words are counted from the first fact, and the game's notes follow the facts. */
const ROW_WORDS = 16;
/** The next dead end that waits on the same fact, and how many more times a lookup may visit this one in vain. */
const NEXT_WAITING = -2;
const CREDIT = -1;
const FIRST_KEPT = PROVISIONAL + ROW_WORDS;
const FIRST_WORDS = 1024 * ROW_WORDS;
const CREDIT_PER_NODE = 16;
const CREDIT_PER_HIT = 256;
const MOST_CREDIT = 2 ** 30;

/**
 * The dead ends of one search. Each waits on a fact that was missing when it was last looked at, as a clause
 * does in a SAT solver, so a lookup visits only those whose fact has come true. One that has used up its credit
 * waits no more, since proving it again costs less than the visits.
 */
export class DeadEndIndex {
  protected rows: Int32Array;
  private end: DeadEnd = FIRST_KEPT;
  /** The part of `rows` that this search has grown into. */
  private room = 0;
  private allowedWords = 0;
  /** For each fact, the first dead end that waits on it. */
  private readonly waiting: Int32Array;
  private readonly awaited: Int32Array;

  /**
   * Fact 32w + b is bit b of word w. New dead ends wait on `alwaysTrue`, which every state must have.
   * `reservedWords` serve every deal. Until they are outgrown, the compiler can treat `rows` as a constant.
   */
  constructor(
    private readonly factWords: number,
    private readonly alwaysTrue: number,
    private readonly reservedWords = FIRST_WORDS,
  ) {
    this.rows = new Int32Array(reservedWords);
    this.waiting = new Int32Array(32 * factWords);
    this.awaited = new Int32Array(factWords);
  }

  reset(): void {
    // Each deal starts alike, so that its node count does not depend on the last.
    this.room = FIRST_WORDS;
    if (this.rows.length > this.reservedWords) this.rows = new Int32Array(this.reservedWords);
    this.forget();
  }

  allow(memoryMb: number): void {
    this.allowedWords = Math.min(Math.floor((memoryMb * 2 ** 20) / (4 * ROW_WORDS)) * ROW_WORDS, 2 ** 29);
  }

  word(deadEnd: DeadEnd, word: number): number {
    return this.rows[deadEnd + word];
  }

  holds(deadEnd: DeadEnd, facts: Int32Array): boolean {
    return this.missingFact(deadEnd, facts) < 0;
  }

  /** Whether its facts hold in all the words before this one. */
  holdsBefore(word: number, deadEnd: DeadEnd, facts: Int32Array): boolean {
    return this.missingFact(deadEnd, facts) >>> 5 >= word;
  }

  /** How many were kept before it, if none has been dropped. */
  ordinal(deadEnd: DeadEnd): number {
    return (deadEnd - FIRST_KEPT) / ROW_WORDS;
  }

  /** Every kept dead end, with credit or without. */
  *kept(): Generator<DeadEnd> {
    for (let deadEnd = FIRST_KEPT; deadEnd < this.end; deadEnd += ROW_WORDS) yield deadEnd;
  }

  /** Any dead end with credit that holds, or `NO_DEAD_END`. */
  find(facts: Int32Array): DeadEnd {
    for (let word = 0; word < this.factWords; word++) {
      for (let rest = facts[word] & this.awaited[word]; rest !== 0; rest &= rest - 1) {
        const found = this.wake((word << 5) | lowestBit(rest), facts);
        if (found === NO_DEAD_END) continue;
        this.setCredit(found, this.rows[found + CREDIT] + CREDIT_PER_HIT);
        return found;
      }
    }
    return NO_DEAD_END;
  }

  /** A row for the game to fill in, with credit for the nodes that its proof took. */
  protected add(nodes: number): DeadEnd {
    if (this.end > this.room) this.makeRoom();
    const deadEnd = this.end;
    this.end += ROW_WORDS;
    this.setCredit(deadEnd, (nodes + 1) * CREDIT_PER_NODE);
    this.wait(deadEnd, this.alwaysTrue);
    return deadEnd;
  }

  private setCredit(deadEnd: DeadEnd, credit: number): void {
    this.rows[deadEnd + CREDIT] = Math.min(credit, MOST_CREDIT);
  }

  /**
   * The number of a fact that is not true, from the first word that has one, or -1. Nearly always that is one of the
   * first four, and which is too hard for the processor to guess, so they are searched without a branch.
   */
  private missingFact(deadEnd: DeadEnd, facts: Int32Array): number {
    const { rows } = this;
    let missing = rows[deadEnd] & ~facts[0];
    const pastFirst = allIfNone(missing);
    missing |= pastFirst & rows[deadEnd + 1] & ~facts[1];
    const pastSecond = allIfNone(missing);
    missing |= pastSecond & rows[deadEnd + 2] & ~facts[2];
    const pastThird = allIfNone(missing);
    missing |= pastThird & rows[deadEnd + 3] & ~facts[3];
    if (missing !== 0) return ((0 - pastFirst - pastSecond - pastThird) << 5) | highestBit(missing);
    for (let word = 4; word < this.factWords; word++) {
      missing = rows[deadEnd + word] & ~facts[word];
      if (missing !== 0) return (word << 5) | highestBit(missing);
    }
    return -1;
  }

  /** Sends the dead ends that wait on a true fact to wait on a missing one, until it meets one that holds. */
  private wake(fact: number, facts: Int32Array): DeadEnd {
    const { rows, waiting } = this;
    let deadEnd = waiting[fact];
    while (deadEnd !== NO_DEAD_END) {
      const missing = this.missingFact(deadEnd, facts);
      if (missing < 0) break;
      const next = rows[deadEnd + NEXT_WAITING];
      if (--rows[deadEnd + CREDIT] > 0) this.wait(deadEnd, missing);
      deadEnd = next;
    }
    waiting[fact] = deadEnd;
    if (deadEnd === NO_DEAD_END) this.awaited[fact >> 5] &= ~(1 << fact);
    return deadEnd;
  }

  private wait(deadEnd: DeadEnd, fact: number): void {
    this.rows[deadEnd + NEXT_WAITING] = this.waiting[fact];
    this.waiting[fact] = deadEnd;
    this.awaited[fact >> 5] |= 1 << fact;
  }

  private makeRoom(): void {
    // While the rows are copied, the old ones are still held.
    const words = Math.min(2 * this.room, this.allowedWords - this.room);
    if (words <= this.room) {
      this.dropCheapest();
      return;
    }
    this.room = words;
    if (words <= this.rows.length) return;
    const larger = new Int32Array(words);
    larger.set(this.rows);
    this.rows = larger;
  }

  /** Frees at least half the rows. A stale number then names another dead end, which is no less true. */
  private dropCheapest(): void {
    const { rows, end } = this;
    const worthOf = (deadEnd: DeadEnd): number => 32 - Math.clz32(rows[deadEnd + CREDIT]);
    const wordsByWorth = new Int32Array(33);
    for (const deadEnd of this.kept()) wordsByWorth[worthOf(deadEnd)] += ROW_WORDS;
    let dearestDropped = 0;
    for (let freed = wordsByWorth[0]; freed < (end - FIRST_KEPT) / 2; )
      freed += wordsByWorth[++dearestDropped];
    this.forget();
    for (let at = FIRST_KEPT; at < end; at += ROW_WORDS) {
      if (worthOf(at) <= dearestDropped) continue;
      rows.copyWithin(this.end + NEXT_WAITING, at + NEXT_WAITING, at + NEXT_WAITING + ROW_WORDS);
      this.wait(this.end, this.alwaysTrue);
      this.end += ROW_WORDS;
    }
  }

  private forget(): void {
    this.waiting.fill(NO_DEAD_END);
    this.awaited.fill(0);
    this.end = FIRST_KEPT;
  }
}
