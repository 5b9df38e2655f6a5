import { type Card, cardOf, fitsOn } from '../../../game/cards.js';
import { cardMove, DRAW, FOUNDATION, type Move } from '../../../game/moves.js';
import type { Position } from '../../../game/position.js';
import { type SearchStep, stepCard } from '../space.js';
import { COLUMN_SPAN } from '../tableau.js';

// A move of the plain rules, packed with what it takes to undo it:
//
//   bits 0-5 the card | 6-8 from | 9-11 to | 12-15 run length | 16 turns a card up | 17-20 old link | 24 set

/** Stands for the foundations where a column is expected. */
export const PILE = 7;
const TURNS_UP = 1 << 16;
const EXACT = 1 << 24;
export const DEAL: SearchStep = EXACT | (1 << 23);

export const exactStep = (
  card: Card,
  from: number,
  to: number,
  length: number,
  oldLink: number,
): SearchStep => EXACT | card | (from << 6) | (to << 9) | (length << 12) | (oldLink << 17);

export const isExact = (step: SearchStep): boolean => (step & EXACT) !== 0;
export const stepFrom = (step: SearchStep): number => (step >> 6) & 7;
export const stepTo = (step: SearchStep): number => (step >> 9) & 7;
const stepLength = (step: SearchStep): number => (step >> 12) & 15;
export const stepOldLink = (step: SearchStep): number => (step >> 17) & 15;

const placeOf = (column: number): number => (column === PILE ? FOUNDATION : column);

export const plainMove = (step: SearchStep): Move =>
  step === DEAL ? DRAW : cardMove(stepCard(step), placeOf(stepFrom(step)), placeOf(stepTo(step)));

export const LINK_WORDS = 7;

// A card's link says what it lies on, in four bits. Together the links tell the whole position.
const IN_STOCK = 0;
/** Out of sequence, or on a covered card: it has not moved, so the deal tells its column and its turn. */
export const AS_DEALT = 1;
/** On a parent. The link is one more if that is the higher twin. */
const ON_PARENT = 2;
export const ON_FOUNDATION = 4;
/** At the base of a column, whose number is added to the link. */
export const AT_BASE = 8;

const linkShift = (card: Card): number => (card & 7) << 2;

/** The columns card for card, as they must be known for as long as the stock can deal onto them. */
export class Columns {
  readonly count: number;
  readonly heights: Int32Array;
  readonly covered: Int32Array;
  /** Eight cards to a word, which leaves the top half of the last word free. */
  readonly links = new Int32Array(LINK_WORDS);

  /** The columns are kept in `cards`, `COLUMN_SPAN` apart. */
  constructor(
    { columns, foundations }: Position,
    private readonly cards: Int8Array,
  ) {
    this.count = columns.length;
    this.heights = new Int32Array(this.count);
    this.covered = new Int32Array(this.count);
    foundations.forEach((top, suit) => {
      for (let rank = 1; rank <= top; rank++) this.setLink(cardOf(rank, suit), ON_FOUNDATION);
    });
    columns.forEach(({ cards: dealt, covered }, column) => {
      this.covered[column] = covered;
      for (const card of dealt) this.deal(column, card);
    });
  }

  cardAt(column: number, index: number): Card {
    return this.cards[column * COLUMN_SPAN + index];
  }

  top(column: number): Card {
    return this.cardAt(column, this.heights[column] - 1);
  }

  link(card: Card): number {
    return (this.links[card >> 3] >> linkShift(card)) & 15;
  }

  /** Adds the card's link to a copy that lacks it, or takes it from one that has it. */
  toggleLink(card: Card, copy: Int32Array): void {
    copy[card >> 3] ^= this.links[card >> 3] & (15 << linkShift(card));
  }

  deal(column: number, card: Card): void {
    this.setLink(card, this.linkOnto(column, card));
    this.push(column, card);
  }

  undeal(column: number): void {
    this.setLink(this.top(column), IN_STOCK);
    this.heights[column]--;
  }

  /** The step that moves the card at this index, with all that lies on it. */
  stepFrom(column: number, index: number, to: number): SearchStep {
    const card = this.cardAt(column, index);
    const turnsUp = index > 0 && index === this.covered[column] ? TURNS_UP : 0;
    return exactStep(card, column, to, this.heights[column] - index, this.link(card)) | turnsUp;
  }

  play(step: SearchStep): void {
    const card = stepCard(step);
    const to = stepTo(step);
    this.setLink(card, to === PILE ? ON_FOUNDATION : this.linkOnto(to, card));
    this.carry(card, stepFrom(step), to, stepLength(step));
    if (step & TURNS_UP) this.covered[stepFrom(step)]--;
  }

  undo(step: SearchStep): void {
    this.setLink(stepCard(step), stepOldLink(step));
    this.carry(stepCard(step), stepTo(step), stepFrom(step), stepLength(step));
    if (step & TURNS_UP) this.covered[stepFrom(step)]++;
  }

  private setLink(card: Card, link: number): void {
    this.links[card >> 3] ^= (this.link(card) ^ link) << linkShift(card);
  }

  private linkOnto(column: number, card: Card): number {
    if (this.heights[column] === 0) return AT_BASE + column;
    const parent = this.top(column);
    const inRun = this.heights[column] > this.covered[column] && fitsOn(card, parent);
    return inRun ? ON_PARENT + ((parent >> 1) & 1) : AS_DEALT;
  }

  private push(column: number, card: Card): void {
    this.cards[column * COLUMN_SPAN + this.heights[column]++] = card;
  }

  private carry(card: Card, from: number, to: number, length: number): void {
    if (from === PILE) this.push(to, card);
    else {
      this.heights[from] -= length;
      if (to === PILE) return;
      for (let at = 0; at < length; at++) this.push(to, this.cardAt(from, this.heights[from] + at));
    }
  }
}
