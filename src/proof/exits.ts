// The moves that could make one of a dead end's facts false, and where they lead.

import { type Card, cardOf, KING, suitOf, twinOf } from '../game/cards.js';
import {
  afterPlaying,
  type Facts,
  lowestOf,
  orHigher,
  type Ranks,
  rankBit,
  rankIn,
  type StockFacts,
  type SuitFacts,
} from './facts.js';
import { isUnmoved, type Start } from './start.js';

export interface Exit {
  readonly card: Card;
  /** `anywhere` is for a stock card that the dead end does not name, which is let go without asking where. */
  readonly to: 'column' | 'foundation' | 'anywhere';
  /** The card's stock place, or -1 if it is on the tableau. */
  readonly place: number;
}

/** Whether a position of which this much is known is accounted for. */
export type Covers = (suits: readonly SuitFacts[], stock: StockFacts) => boolean;

export class Exits {
  readonly all: Exit[] = [];
  private readonly suits: SuitCase[];
  private freeColumns = 0;

  constructor(
    private readonly start: Start,
    private readonly facts: Facts,
  ) {
    const tops = [0, 0, 0, 0];
    for (const cards of start.columns) {
      const depth = cards.findLastIndex((card) => isUnmoved(card, facts.suits));
      if (depth < 0) this.freeColumns++;
      else {
        const card = cards[depth];
        tops[suitOf(card)] |= rankBit(card);
        if (!start.footKings.includes(card)) this.all.push({ card, to: 'column', place: -1 });
      }
    }
    this.suits = facts.suits.map(({ unmoved, moved, up, notUp }, suit) => {
      // Of the cards that are not up, only the lowest can go up next.
      if (lowestOf(notUp) & (tops[suit] | ~unmoved))
        this.all.push({ card: cardOf(rankIn(lowestOf(notUp)), suit), to: 'foundation', place: -1 });
      return { unmoved, moved, up, notUp, lifted: 0, hidden: unmoved & ~tops[suit], standing: tops[suit] };
    });
    this.addStockExits();
  }

  /** Whether the move can lead to a position that `covers` does not account for. */
  leadsOut({ card, to, place }: Exit, covers: Covers): boolean {
    let stock: StockFacts | undefined;
    const isCovered = (suits: SuitCase[]): boolean => {
      stock ??= place < 0 ? this.facts.stock : afterPlaying(this.start, this.facts.stock, place);
      return covers(suits, stock);
    };
    if (to === 'anywhere') return !isCovered(this.suits);
    const suits = this.suits.slice();
    suits[suitOf(card)] = (to === 'column' ? ontoColumn : ontoFoundation)(suits[suitOf(card)], rankBit(card));
    return this.hasUncoveredCase(suits, isCovered);
  }

  isPossible(exit: Exit): boolean {
    return this.leadsOut(exit, () => false);
  }

  private hasUncoveredCase(suits: SuitCase[], isCovered: (suits: SuitCase[]) => boolean): boolean {
    const shortage = findShortage(suits, this.freeColumns);
    if (shortage === NO_ROOM || isCovered(suits)) return false;
    if (shortage === ENOUGH_ROOM) return true;
    // A parent that is not counted yet must be face up.
    return [shortage, twinOf(shortage)].some((parent) => {
      const suit = suitOf(parent);
      if (!mayCome(suits[suit], rankBit(parent))) return false;
      const faceUp = withFaceUp(suits[suit], rankBit(parent), this.start.inColumns[suit]);
      return this.hasUncoveredCase(suits.with(suit, faceUp), isCovered);
    });
  }

  private addStockExits(): void {
    const { places, size } = this.start;
    const { suits, stock } = this.facts;
    const outOfReach = ((1 << size) - 1) & ~stock.taken & ~stock.inReach;
    let lastHeld = 1;
    for (let place = 0, bit = 1; place < size; place++, bit <<= 1) {
      const card = places[place];
      if (stock.held & bit) lastHeld = bit;
      if ((stock.inReach & bit) === 0) continue;
      if (stock.held & bit) {
        this.all.push({ card, to: 'column', place });
        if (lowestOf(suits[suitOf(card)].notUp) === rankBit(card))
          this.all.push({ card, to: 'foundation', place });
      } else if (outOfReach >= lastHeld) {
        // Playing a card can bring within reach only the last held card before it, and those after that.
        this.all.push({ card, to: 'anywhere', place });
      }
    }
  }
}

const ontoColumn = (suit: SuitCase, card: Ranks): SuitCase => ({
  unmoved: suit.unmoved & ~card,
  moved: suit.moved | card,
  up: suit.up,
  notUp: suit.notUp,
  lifted: 0,
  hidden: suit.hidden & ~card,
  standing: suit.standing,
});

const ontoFoundation = (suit: SuitCase, card: Ranks): SuitCase => ({
  unmoved: suit.unmoved & ~card,
  moved: suit.moved | (2 * card - 1),
  up: 2 * card - 1,
  notUp: orHigher(2 * card),
  lifted: suit.moved & card,
  hidden: suit.hidden,
  standing: suit.standing & ~card,
});

// Every moved card that is not up needs a place: a king fills a column, and any other card lies on one of its
// two parents. A dead end seldom says where all the parents are, so each way to find them is a case of its own.

/** One suit, in one case of a move. The four facts are those after the move, and the rest are while it is made. */
interface SuitCase extends SuitFacts {
  /** The card that is going up, if it needs a place until it does. */
  readonly lifted: Ranks;
  /** Cards that are covered, or in the stock or waste. */
  readonly hidden: Ranks;
  /** Cards that are counted as face up, though they need no parent. */
  readonly standing: Ranks;
}

const NO_ROOM = -1;
const ENOUGH_ROOM = -2;

const needPlace = (suit: SuitCase): Ranks => (suit.moved & suit.notUp) | suit.lifted;
const counted = (suit: SuitCase): Ranks => (suit.moved & suit.notUp) | suit.standing;
const possible = (suit: SuitCase): Ranks => ~(suit.hidden | suit.up);

/** The ranks at which the first two suits have more cards than the last two. */
const outnumber = (a: Ranks, b: Ranks, c: Ranks, d: Ranks): Ranks =>
  ((a | b) & ~(c | d)) | (a & b & ~(c & d));

const BELOW_KING: Ranks = rankBit(cardOf(KING, 0)) - 1;

/** A card that is one of two parents with more children than are counted face up, or one of the two answers above. */
function findShortage(suits: readonly SuitCase[], freeColumns: number): Card {
  let kings = 0;
  for (const suit of suits) kings += needPlace(suit) >> (KING - 1);
  if (kings > freeColumns) return NO_ROOM;

  let shortage = ENOUGH_ROOM;
  for (let colour = 0; colour < 2; colour++) {
    const parent = suits[colour];
    const twin = suits[colour + 2];
    const children = (needPlace(suits[1 - colour]) & BELOW_KING) << 1;
    const siblings = (needPlace(suits[3 - colour]) & BELOW_KING) << 1;
    if (outnumber(children, siblings, possible(parent), possible(twin))) return NO_ROOM;
    const short = outnumber(children, siblings, counted(parent), counted(twin));
    // Any shortage would do. One that leaves no choice makes the fewest cases.
    const forced = short & ((children & siblings) | ~possible(parent) | ~possible(twin));
    if (forced) shortage = cardOf(rankIn(forced), colour);
    else if (short && shortage === ENOUGH_ROOM) shortage = cardOf(rankIn(lowestOf(short)), colour);
  }
  return shortage;
}

const mayCome = (suit: SuitCase, card: Ranks): boolean => (possible(suit) & ~counted(suit) & card) !== 0;

/** The case in which the card is face up. It is then not up, and has moved unless it may have begun in a column. */
const withFaceUp = (suit: SuitCase, card: Ranks, inColumns: Ranks): SuitCase => ({
  unmoved: suit.unmoved,
  moved: suit.moved | (card & ~inColumns),
  up: suit.up,
  notUp: suit.notUp | orHigher(card),
  lifted: suit.lifted,
  hidden: suit.hidden,
  standing: suit.standing | card,
});
