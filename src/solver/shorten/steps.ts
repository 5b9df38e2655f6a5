import {
  type Card,
  cardOf,
  fitsOn,
  isRed,
  KING,
  PAIR_COUNT,
  pairOf,
  parentPair,
  rankOf,
  SUIT_COUNT,
  suitOf,
} from '../../game/cards.js';
import { canGoUp, columnOrderMatters, FOUNDATION, type Place } from '../../game/moves.js';
import { GAMES, type Rules } from '../../game/rules.js';
import { type StockReach, stockReach } from '../../game/stock-reach.js';
import { lowestBit } from '../bits.js';
import { faceOf, type Layout } from './layout.js';
import { NO_CARD, type SharedPile } from './pile.js';

/**
 * Whether sending an exposed card up now makes no line longer. It must go up some time, and every card that
 * could come to lie on it, or on a card that it would bury in its foundation, is up already.
 */
export function isUnneeded({ foundations }: Layout, card: Card): boolean {
  for (let pile = 0; pile < foundations.length; pile++) {
    const suit = pile % SUIT_COUNT;
    const twinSuit = suit !== suitOf(card) && isRed(suit) === isRed(card);
    if (foundations[pile] < rankOf(card) - (twinSuit ? 2 : 1)) return false;
  }
  return true;
}

/** The moves of layouts under one set of rules. */
export class Steps {
  readonly dealsOntoColumns: boolean;
  private readonly anyCardFills: boolean;
  /** For each pair of twins, a bit for each column that one of them tops. */
  private readonly topped = new Int32Array(PAIR_COUNT + 2);

  constructor(readonly rules: Rules) {
    this.dealsOntoColumns = GAMES[rules.game].stockDealsTo === 'columns';
    this.anyCardFills = GAMES[rules.game].emptyColumnTakes === 'any';
  }

  takes(pile: SharedPile, card: Card): boolean {
    return pile.card === NO_CARD ? this.anyCardFills || rankOf(card) === KING : fitsOn(card, pile.card);
  }

  /** Plays the row's card at `index` after as few draws as will do, unless no draws can reach it. */
  play(layout: Layout, index: number, to: Place): Layout | undefined {
    const reach = this.reachOf(layout).byIndex[index];
    return reach && layout.play(reach, to);
  }

  /** Visits enough of the layouts one card move away that a shortest win passes through one of them. */
  forEach(layout: Layout, visit: (next: Layout) => void): void {
    const { piles, row, foundations } = layout;
    for (let from = 0; from < piles.length; from++) {
      const { card } = piles[from];
      if (card !== NO_CARD && isUnneeded(layout, card)) {
        visit(layout.move(card, from, FOUNDATION));
        return;
      }
    }
    const orderMatters = columnOrderMatters(row.length, this.rules);
    const empty = this.noteTops(layout, orderMatters);

    for (let from = 0; from < piles.length; from++) {
      let pile = piles[from];
      if (pile.card === NO_CARD) continue;
      if (canGoUp(layout, pile.card)) visit(layout.move(pile.card, from, FOUNDATION));
      for (let more = true; more; more = pile.linked, pile = pile.below) {
        const onlyShifts = pile.below.card === NO_CARD && !orderMatters;
        const columns = this.columnsFor(pile.card, onlyShifts ? 0 : empty) & ~(1 << from);
        for (let to = columns; to; to &= to - 1) visit(layout.move(pile.card, from, lowestBit(to)));
      }
    }
    if (!this.dealsOntoColumns) this.forEachPlay(layout, empty, visit);
    else if (row.length > 0) visit(layout.dealOntoColumns());
    for (let pile = 0; this.rules.worryBack && pile < foundations.length; pile++) {
      if (foundations[pile] === 0) continue;
      const card = cardOf(foundations[pile], pile % SUIT_COUNT);
      const columns = this.columnsFor(card, empty);
      if (columns === 0 || isUnneeded(layout, card)) continue;
      for (let to = columns; to; to &= to - 1) visit(layout.move(card, FOUNDATION, lowestBit(to)));
    }
  }

  private reachOf({ row, wasteSize, pass }: Layout): StockReach {
    return stockReach(row.length, wasteSize, this.rules.draw, pass < (this.rules.passes ?? Infinity));
  }

  private forEachPlay(layout: Layout, empty: number, visit: (next: Layout) => void): void {
    for (const reach of this.reachOf(layout).byIndex) {
      if (!reach) continue;
      const card = faceOf(layout.row[reach.index]);
      if (canGoUp(layout, card)) visit(layout.play(reach, FOUNDATION));
      for (let to = this.columnsFor(card, empty); to; to &= to - 1) visit(layout.play(reach, lowestBit(to)));
    }
  }

  /** Fills `topped`, and gives the bits of the empty columns that are worth telling apart. */
  private noteTops({ piles }: Layout, orderMatters: boolean): number {
    let empty = 0;
    this.topped.fill(0);
    for (let column = 0; column < piles.length; column++) {
      const { card } = piles[column];
      if (card === NO_CARD) empty |= 1 << column;
      else this.topped[pairOf(card)] |= 1 << column;
    }
    return orderMatters ? empty : empty & -empty;
  }

  private columnsFor(card: Card, empty: number): number {
    return this.topped[parentPair(pairOf(card))] | (this.anyCardFills || rankOf(card) === KING ? empty : 0);
  }
}
