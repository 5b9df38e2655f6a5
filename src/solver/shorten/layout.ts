import { type Card, childPairs, type PairSet, pairOf, rankOf, SUIT_COUNT, suitOf } from '../../game/cards.js';
import { cardsNeeded, type Goal, ranksNeeded, WIN } from '../../game/goal.js';
import { FOUNDATION, type Place, WASTE } from '../../game/moves.js';
import { countUp, type Position } from '../../game/position.js';
import { GAMES, type Rules } from '../../game/rules.js';
import { POINTS, redealPointsOf } from '../../game/scoring.js';
import { type Reach, type StockReach, stockReach } from '../../game/stock-reach.js';
import { countBits, lowestBit } from '../bits.js';
import type { Budget } from '../budget.js';
import { NO_CARD, SharedPile } from './pile.js';
import { Made, onRightParents, type Plan, type Play } from './plan.js';

/** More cards than any row has. */
export const MAX_ROW = 64;
const MOST_POINTS_A_MOVE = POINTS.toFoundation + POINTS.turnOver;
/** A key holds no lower score. No line could come back from it. */
const LOWEST_SCORE = -30_000;
/** A second deck's foundations, where there is none. No card fits on them, and none is higher. */
const NO_SECOND_DECK = 0xeeee << 16;

/**
 * A position that moves are made in and taken back from. Unlike the solver's state it knows where every card lies,
 * since lengths depend on that. Draws are put off until the card that they are for is played.
 */
export class Layout {
  readonly piles: SharedPile[];
  readonly allPiles: SharedPile[] = [];
  /** Four bits for the top rank of each. */
  foundations = 0;
  cardsUp: number;
  /** The row is the waste from its bottom, then the stock. Draws and redeals keep this order. */
  rowSize: number;
  wasteSize: number;
  /** The row as `readRow` last found it, and the place that each of its cards had at the start. */
  readonly row: Int8Array;
  private readonly places: Int8Array;
  /** A bit for each place that still has its card, sixteen to a word. */
  readonly inRow: Uint16Array;
  private readonly firstRow: Int8Array;
  redeals = 0;
  length = 0;
  score = 0;
  /**
   * The pairs whose cards were put down with both parents bare. The layout stands for either choice, until a parent
   * goes up and shows which was the right one.
   */
  undecided: PairSet = 0;
  /** The first `depth` of these are the moves that stand. */
  private readonly made: Made[] = [];
  depth = 0;

  /** How many parts a key has. */
  readonly keySize: number;
  private readonly firstKey: Uint16Array;
  readonly decks: number;
  /** The rules' limit, unless a search for a line lowers it for a while. */
  mostRedeals: number;
  private readonly redealPoints: number;
  readonly dealsOntoColumns: boolean;
  private readonly cardsNeeded: number;
  readonly ranksNeeded: readonly number[];
  readonly isForWin: boolean;
  readonly keepsScore: boolean;
  readonly mergesTwins: boolean;

  constructor(
    readonly start: Position,
    readonly rules: Rules,
    readonly goal: Goal,
    budget: Budget,
  ) {
    this.cardsNeeded = cardsNeeded(goal, rules);
    this.isForWin = this.cardsNeeded === cardsNeeded(WIN, rules);
    this.ranksNeeded = ranksNeeded(this.isForWin ? WIN : goal);
    this.keepsScore = goal.kind === 'score';
    const { columns, foundations, waste, stock, pass } = start;
    this.decks = GAMES[rules.game].decks;
    this.dealsOntoColumns = GAMES[rules.game].stockDealsTo === 'columns';
    this.mergesTwins =
      budget.uses('either-twin') && budget.uses('late-hops') && this.decks === 1 && !this.dealsOntoColumns;
    const empty = new SharedPile(this);
    this.piles = columns.map((column) => empty.withColumn(column));
    this.foundations = foundations.reduce(
      (all, top, pile) => all | (top << (4 * pile)),
      this.decks > 1 ? 0 : NO_SECOND_DECK,
    );
    this.cardsUp = countUp(start);
    this.firstRow = Int8Array.from([...waste, ...stock]);
    this.rowSize = this.firstRow.length;
    this.wasteSize = waste.length;
    this.row = new Int8Array(this.rowSize);
    this.places = new Int8Array(this.rowSize);
    this.inRow = new Uint16Array(Math.ceil(this.rowSize / 16));
    for (let place = 0; place < this.rowSize; place++) this.flip(place);
    this.mostRedeals = (rules.passes ?? Infinity) - pass;
    this.redealPoints = redealPointsOf(rules);
    this.keySize = columns.length + this.inRow.length + this.decks + Number(this.keepsScore);
    this.firstKey = new Uint16Array(this.keySize);
    this.writeKey(this.firstKey, 0);
  }

  /** The fewest moves that could give the goal the cards or the points that it lacks. */
  get shortfall(): number {
    const { goal } = this;
    if (goal.kind === 'score') return Math.max(Math.ceil((goal.score - this.score) / MOST_POINTS_A_MOVE), 0);
    if (goal.kind !== 'cards') return Math.max(this.cardsNeeded - this.cardsUp, 0);
    let cards = 0;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const top = Math.max(this.topOf(suit), this.decks > 1 ? this.topOf(suit + SUIT_COUNT) : 0);
      cards += Math.max(this.ranksNeeded[suit] - top, 0);
    }
    return cards;
  }

  get mayRedeal(): boolean {
    return this.redeals < this.mostRedeals;
  }

  get orderMatters(): boolean {
    return this.dealsOntoColumns && this.rowSize > 0;
  }

  get reach(): StockReach {
    return stockReach(this.rowSize, this.wasteSize, this.rules.draw, this.mayRedeal);
  }

  topOf(foundation: number): number {
    return (this.foundations >> (4 * foundation)) & 15;
  }

  /** The foundation of the card's suit that stands at this rank, or -1. */
  foundationAt(card: Card, top: number): number {
    const suit = suitOf(card);
    if (this.topOf(suit) === top) return suit;
    return this.topOf(suit + SUIT_COUNT) === top ? suit + SUIT_COUNT : -1;
  }

  canGoUp(card: Card): boolean {
    return this.foundationAt(card, rankOf(card) - 1) >= 0;
  }

  readRow(): void {
    const { row, places, inRow, firstRow } = this;
    for (let word = 0, index = 0; word < inRow.length; word++) {
      for (let bits = inRow[word]; bits; bits &= bits - 1, index++) {
        places[index] = 16 * word + lowestBit(bits);
        row[index] = firstRow[places[index]];
      }
    }
  }

  /** A legal move from a column or a foundation. */
  move(card: Card, from: Place, to: Place): void {
    const { piles } = this;
    const made = this.begin(card, from, to);
    if (from === FOUNDATION) {
      this.shiftFoundation(card, rankOf(card), -1);
      this.score += POINTS.worryBack;
      this.land(made);
      return;
    }
    const source = piles[from];
    const moved = source.upTo(card) as SharedPile;
    made.source = source;
    piles[from] = moved.below;
    if (moved.covers) this.score += POINTS.turnOver;
    if (moved === source) this.land(made);
    else {
      made.target = piles[to];
      piles[to] = piles[to].withRun(source, card);
    }
    if (moved.linked && this.undecided !== 0) this.leaveParent(made);
  }

  /** If the last move put a card of these pairs on a parent, it might as well have been the other one. */
  leaveUndecided(pairs: PairSet): void {
    const { card, onto } = this.made[this.depth - 1];
    if (onto !== NO_CARD) this.undecided |= pairs & (1 << pairOf(card));
  }

  /** A move between an undecided pair's parents is no move at all, but a choice of where the card was put. */
  private leaveParent(made: Made): void {
    const pair = 1 << pairOf(made.card);
    if ((this.undecided & pair) === 0) return;
    made.decides = made.onto !== NO_CARD;
    if (made.decides) this.length--;
    else if (!this.piles.some(({ housed }) => housed & pair)) this.undecided ^= pair;
  }

  /** The draws that bring a card to the top of the waste, and a legal move of it. The row up to it must have been read. */
  play({ index, draws, redeals }: Reach, to: Place): void {
    const made = this.begin(this.row[index], WASTE, to);
    made.index = index;
    made.place = this.places[index];
    this.flip(made.place);
    this.rowSize--;
    this.wasteSize = index;
    this.redeals += redeals;
    this.length += draws;
    this.score += redeals * this.redealPoints + (to === FOUNDATION ? 0 : POINTS.wasteToColumn);
    this.land(made);
  }

  /** The row must have been read. */
  dealOntoColumns(): void {
    const { piles, row, places } = this;
    const made = this.begin(NO_CARD, WASTE, WASTE);
    made.index = Math.min(piles.length, this.rowSize);
    made.place = places[0];
    this.rowSize -= made.index;
    for (let column = 0; column < made.index; column++) {
      piles[column] = piles[column].with(row[column]);
      this.flip(places[column]);
    }
  }

  /** Makes a move again, in the position that it was made in. */
  redo({ card, from, to, index, onto }: Play): void {
    const { piles } = this;
    if (from === WASTE) this.readRow();
    // Once a pair is decided, the cards above it may be in other columns than they were.
    if (from >= 0 && !piles[from].upTo(card)) from = piles.findIndex((pile) => pile.upTo(card));
    if (to >= 0 && piles[to].card !== onto) to = piles.findIndex((pile) => pile.card === onto);
    if (card === NO_CARD) this.dealOntoColumns();
    else if (from === WASTE) this.play(this.reach.byIndex[index] as Reach, to);
    else this.move(card, from, to);
  }

  undo(): void {
    const { piles } = this;
    const made = this.made[--this.depth];
    const { from, to } = made;
    this.foundations = made.foundations;
    this.length = made.length;
    this.score = made.score;
    this.undecided = made.undecided;
    if (to === WASTE) {
      this.undoDeal(made);
      return;
    }
    if (to === FOUNDATION) this.cardsUp--;
    else piles[to] = made.target;
    if (from >= 0) piles[from] = made.source;
    else if (from === FOUNDATION) this.cardsUp++;
    else {
      this.flip(made.place);
      this.rowSize++;
      this.wasteSize = made.wasteSize;
      this.redeals = made.redeals;
    }
  }

  undoTo(depth: number): void {
    while (this.depth > depth) this.undo();
  }

  /** The moves that stand, but for the first `depth`. */
  playsSince(depth: number): Play[] {
    return this.made
      .slice(depth, this.depth)
      .map(({ card, from, to, index, onto }) => ({ card, from, to, index, onto }));
  }

  /** The moves that stand, with no pair undecided. It makes them again to find their columns. */
  toPlan(): Plan {
    const plays = onRightParents(this.made.slice(0, this.depth));
    this.restart();
    for (const play of plays) this.redo(play);
    return { plays: this.playsSince(0), length: this.length, redeals: this.redeals };
  }

  /** The row must have been read. */
  toPosition(): Position {
    const row = Array.from(this.row.subarray(0, this.rowSize));
    return {
      columns: this.piles.map((pile) => pile.toColumn()),
      stock: row.slice(this.wasteSize),
      waste: row.slice(0, this.wasteSize),
      foundations: this.start.foundations.map((_, pile) => this.topOf(pile)),
      pass: this.start.pass + this.redeals,
    };
  }

  restart(): void {
    this.readKey(this.firstKey, 0);
    this.wasteSize = this.start.waste.length;
    this.redeals = 0;
    this.length = 0;
    this.undecided = 0;
  }

  /** A key is each column's pile, then the row, the foundations and any score. It leaves out the turning of the stock. */
  writeKey(parts: Uint16Array, at: number): void {
    const { piles, inRow } = this;
    for (let column = 0; column < piles.length; column++) parts[at++] = piles[column].id;
    for (let word = 0; word < inRow.length; word++) parts[at++] = inRow[word];
    parts[at++] = this.foundations;
    if (this.decks > 1) parts[at++] = this.foundations >> 16;
    if (this.keepsScore) parts[at] = Math.max(this.score, LOWEST_SCORE);
  }

  /** Takes all that a key holds, and forgets the moves made. */
  readKey(parts: Uint16Array, at: number): void {
    const { piles, allPiles, inRow } = this;
    for (let column = 0; column < piles.length; column++) piles[column] = allPiles[parts[at++]];
    this.rowSize = 0;
    for (let word = 0; word < inRow.length; word++) {
      inRow[word] = parts[at++];
      this.rowSize += countBits(inRow[word]);
    }
    this.foundations = parts[at++] | (this.decks > 1 ? parts[at++] << 16 : NO_SECOND_DECK);
    this.score = this.keepsScore ? (parts[at] << 16) >> 16 : 0;
    this.cardsUp = 0;
    for (let pile = 0; pile < SUIT_COUNT * this.decks; pile++) this.cardsUp += this.topOf(pile);
    this.depth = 0;
  }

  private begin(card: Card, from: Place, to: Place): Made {
    if (this.depth === this.made.length) this.made.push(new Made(this.piles[0], this.piles[0]));
    const made = this.made[this.depth++];
    made.card = card;
    made.from = from;
    made.to = to;
    made.onto = to >= 0 ? this.piles[to].card : NO_CARD;
    made.decides = false;
    made.foundations = this.foundations;
    made.wasteSize = this.wasteSize;
    made.redeals = this.redeals;
    made.length = this.length++;
    made.score = this.score;
    made.undecided = this.undecided;
    return made;
  }

  /** Puts one card down. */
  private land(made: Made): void {
    const { card, to } = made;
    if (to === FOUNDATION) {
      this.shiftFoundation(card, rankOf(card) - 1, 1);
      this.score += POINTS.toFoundation;
      this.undecided &= ~childPairs(1 << pairOf(card));
    } else {
      made.target = this.piles[to];
      this.piles[to] = made.target.with(card);
    }
  }

  private shiftFoundation(card: Card, top: number, by: number): void {
    this.foundations = (this.foundations + (by << (4 * this.foundationAt(card, top)))) | 0;
    this.cardsUp += by;
  }

  private undoDeal({ index: count, place }: Made): void {
    this.rowSize += count;
    for (let column = 0; column < count; column++) {
      this.piles[column] = this.piles[column].below;
      this.flip(place + column);
    }
  }

  private flip(place: number): void {
    this.inRow[place >> 4] ^= 1 << (place & 15);
  }
}
