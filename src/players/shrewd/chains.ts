import {
  ACE,
  type Card,
  cardOf,
  DECK_SIZE,
  fitsOn,
  isRed,
  KING,
  rankOf,
  SUIT_COUNT,
  suitOf,
  twinOf,
} from '../../game/cards.js';
import {
  applyMove,
  type CardMove,
  canGoUp,
  cardMove,
  FOUNDATION,
  foundationAt,
  runStart,
  WASTE,
} from '../../game/moves.js';
import type { Column, Position } from '../../game/position.js';
import { anyCardFills, type Rules } from '../../game/rules.js';

/** Card moves, each made possible by the one before. Any stock card comes from `WASTE`, as if drawn to. */
export type Chain = readonly CardMove[];

/** What a chain is for. A move is judged before it is made. */
export interface Purpose {
  /** The score for ending on this move, or undefined if it does not serve. */
  reward(move: CardMove): number | undefined;
  /** No reward is higher. */
  most: number;
  /** What the move costs, besides the point that each does. */
  penalty?(move: CardMove): number;
}

export interface ChainLimits {
  longest: number;
  maySplit: boolean;
  /** Whether a chain's first stock card must be the waste's top card. */
  topFirst: boolean;
}

/** How many cards lie under the run that the move takes away whole. It is 0 for any other move. */
export function buriedUnder({ columns }: Position, { card, from }: CardMove): number {
  if (from === WASTE) return 0;
  const start = runStart(columns[from]);
  return columns[from].cards[start] === card ? start : 0;
}

export const splitsRun = ({ columns }: Position, { card, from, to }: CardMove): boolean =>
  from !== WASTE && to !== FOUNDATION && columns[from].cards[runStart(columns[from])] !== card;

/** Higher for the first move that wins a tie: the highest card, then the leftmost column, then its foundation. */
const tieRank = ({ card, to }: CardMove): number =>
  card * DECK_SIZE + (to === FOUNDATION ? 0 : DECK_SIZE - 1 - to);

const topOf = ({ cards }: Column): Card | undefined =>
  cards.length > 0 ? cards[cards.length - 1] : undefined;
const NO_CARDS: number[] = Array.from({ length: DECK_SIZE }, () => 0);

/** Tries chains on a position, and takes each move back. No chain goes on after it has turned a card over. */
export class Chains {
  /** For each card, how many copies the chain may still take from the stock. */
  private readonly inStock: number[] = NO_CARDS.slice();
  private readonly chain: CardMove[] = [];
  private best?: Chain;
  private bestScore = -Infinity;

  /** The moves that a chain can start with. */
  private readonly openings: CardMove[] = [];

  /** `inReach` has the stock cards that may be played. */
  constructor(
    private readonly position: Position,
    private readonly rules: Rules,
    private readonly limits: ChainLimits,
    inReach: readonly Card[],
  ) {
    for (const card of inReach) this.inStock[card]++;
    for (let to = 0; to < position.columns.length; to++) this.addMovesOnto(to, this.openings);
    for (let suit = 0; suit < SUIT_COUNT; suit++) this.addMovesUp(suit, this.openings);
  }

  bestFor(purpose: Purpose): Chain | undefined {
    this.best = undefined;
    this.bestScore = -Infinity;
    this.extend(purpose, this.openings, 0, this.limits.topFirst);
    return this.best;
  }

  /** The best of the single moves that pass the test. */
  bestMove(passes: (move: CardMove) => boolean): Chain | undefined {
    return this.openings
      .filter(passes)
      .sort((a, b) => tieRank(b) - tieRank(a))
      .map((move) => [move])[0];
  }

  private extend(purpose: Purpose, moves: readonly CardMove[], score: number, needsTop: boolean): void {
    const { position, chain, limits } = this;
    for (const move of moves) {
      if (needsTop && move.from === WASTE && move.card !== position.waste.at(-1)) continue;
      if (!limits.maySplit && splitsRun(position, move)) continue;
      const soFar = score - 1 - (purpose.penalty?.(move) ?? 0);
      const reward = purpose.reward(move);
      chain.push(move);
      if (reward !== undefined) this.weigh(soFar + reward);
      else if (
        chain.length < limits.longest &&
        soFar - 1 + purpose.most >= this.bestScore &&
        buriedUnder(position, move) === 0
      ) {
        this.make(move);
        this.extend(purpose, this.madePossibleBy(move), soFar, needsTop && move.from !== WASTE);
        this.takeBack(move);
      }
      chain.pop();
    }
  }

  private weigh(score: number): void {
    const { best, bestScore, chain } = this;
    if (best && (score < bestScore || (score === bestScore && tieRank(chain[0]) <= tieRank(best[0])))) return;
    this.best = chain.slice();
    this.bestScore = score;
  }

  private make(move: CardMove): void {
    if (move.from === WASTE) {
      this.inStock[move.card]--;
      this.position.waste.push(move.card);
    }
    applyMove(this.position, move, this.rules);
  }

  private takeBack({ card, from, to }: CardMove): void {
    const { position } = this;
    if (from !== WASTE) applyMove(position, cardMove(card, to, from), this.rules);
    else {
      this.inStock[card]++;
      if (to === FOUNDATION) position.foundations[foundationAt(position, card, rankOf(card))]--;
      else position.columns[to].cards.pop();
    }
  }

  private madePossibleBy({ card, from, to }: CardMove): CardMove[] {
    const moves: CardMove[] = [];
    if (to === FOUNDATION) this.addMovesUp(suitOf(card), moves);
    else if (from === WASTE) this.addMovesOnto(to, moves);
    if (from === WASTE) return moves;
    this.addMovesOnto(from, moves);
    const bared = topOf(this.position.columns[from]);
    if (bared !== undefined && canGoUp(this.position, bared)) moves.push(cardMove(bared, from, FOUNDATION));
    return moves.filter((move) => move.card !== card);
  }

  private addMovesUp(suit: number, moves: CardMove[]): void {
    const { columns, foundations } = this.position;
    for (let pile = suit; pile < foundations.length; pile += SUIT_COUNT) {
      if (foundations[pile] === KING) continue;
      const card = cardOf(foundations[pile] + 1, suit);
      if (this.inStock[card] > 0) moves.push(cardMove(card, WASTE, FOUNDATION));
      for (let from = 0; from < columns.length; from++) {
        if (topOf(columns[from]) === card) moves.push(cardMove(card, from, FOUNDATION));
      }
    }
  }

  private addMovesOnto(to: number, moves: CardMove[]): void {
    const { columns } = this.position;
    const parent = topOf(columns[to]);
    if (parent === undefined) this.addFillers(to, moves);
    if (parent === undefined || rankOf(parent) === ACE) return;
    const child = cardOf(rankOf(parent) - 1, isRed(parent) ? 0 : 1);
    if (this.inStock[child] > 0) moves.push(cardMove(child, WASTE, to));
    if (this.inStock[twinOf(child)] > 0) moves.push(cardMove(twinOf(child), WASTE, to));
    for (let from = 0; from < columns.length; from++) {
      const { cards, covered } = columns[from];
      if (cards.length === 0) continue;
      // A run falls a rank at each card, so only one of its cards can fit.
      const at = cards.length - rankOf(parent) + rankOf(cards[cards.length - 1]);
      if (at >= covered && at < cards.length && fitsOn(cards[at], parent) && at >= runStart(columns[from]))
        moves.push(cardMove(cards[at], from, to));
    }
  }

  private addFillers(to: number, moves: CardMove[]): void {
    const { columns } = this.position;
    const lowest = anyCardFills(this.rules) ? 0 : cardOf(KING, 0);
    for (let card = lowest; card < DECK_SIZE; card++) {
      if (this.inStock[card] > 0) moves.push(cardMove(card, WASTE, to));
    }
    for (let from = 0; from < columns.length; from++) {
      const { cards } = columns[from];
      // A card that starts a column gains nothing by changing it for an empty one.
      for (let at = Math.max(runStart(columns[from]), 1); at < cards.length && cards[at] >= lowest; at++)
        moves.push(cardMove(cards[at], from, to));
    }
  }
}
