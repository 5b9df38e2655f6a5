import {
  BASES,
  type Card,
  DECK_SIZE,
  KING,
  pairOf,
  parentPair,
  rankOf,
  SUIT_COUNT,
  suitOf,
} from '../../game/cards.js';
import { countBits } from '../bits.js';
import type { Budget } from '../budget.js';
import { type Layout, MAX_ROW } from './layout.js';
import { lowerTo, lowestRankIn, NO_CARD, NO_LOWEST } from './pile.js';

/**
 * What each sign is guessed to cost, in moves, at draw 1 and at larger draws. A logistic fit, to tell the layouts
 * on shortest lines from the others that a beam holds.
 */
const COSTS = {
  cardLeft: [0.84, 1.0],
  laggingFoundation: [0.15, 0.37],
  readyToGoUp: [-0.28, -0.14],
  run: [0.38, 0.54],
  squaredRuns: [0.053, 0.048],
  blockedRun: [0.77, 0.8],
  runWithParent: [-0.27, -0.23],
  twinTookParent: [0.09, 0.14],
  kingAtBase: [0.17, 0.24],
  rowCard: [0.86, 1.24],
  rowCardWithParent: [-0.015, -0.19],
  draw: [0.31, 0.32],
  redeal: [0.39, 0.52],
  wasteDetour: [0.19, 0.13],
  riseInWaste: [0.11, 0.17],
  lowInWaste: [-0.018, -0.022],
  lowInStock: [-0.046, -0.026],
  rowTimesRow: [0.016, 0.0067],
  rowTimesBlocked: [-0.026, -0.036],
  leftTimesRuns: [-0.0085, -0.013],
  leftTimesRow: [-0.014, -0.018],
};
type Costs = Record<keyof typeof COSTS, number>;
const [COSTS_AT_DRAW_1, COSTS_AT_LARGER_DRAWS] = [0, 1].map(
  (which) => Object.fromEntries(Object.entries(COSTS).map(([sign, costs]) => [sign, costs[which]])) as Costs,
);
/** Set by hand. In the last pass a blocked card of the waste must find a place at once. */
const BLOCKED_IN_LAST_WASTE = 0.6;
/** Short of the win, what the goal still needs counts most, and the guess at the win only breaks ties. */
const OTHER_GOALS = { least: 2, point: 0.1, win: 0.3 };

const parentsOf = (card: Card): number => 1 << parentPair(pairOf(card));

/** How far the layout is from its goal. What the row adds is worked out once for all the steps from one layout. */
export class Distance {
  private readonly costs: Costs;
  private readonly countsColumns: boolean;
  private readonly countsWaste: boolean;
  /** By a number of cards. */
  private readonly drawsFor: Uint8Array;
  /** How many cards end the row that the goal does not need. */
  private spareStock = 0;

  // By the size of the waste. A step takes no card from under the waste's top, so these outlast it.
  private readonly blockedInWaste = new Uint8Array(MAX_ROW);
  private readonly wasteDetours = new Uint8Array(MAX_ROW);
  private readonly wasteCost = new Float32Array(MAX_ROW);
  /** The pairs that could take a card which the next pass shows. */
  private readonly wasteParents = new Int32Array(MAX_ROW);
  // By the size of the stock.
  private readonly stockCost = new Float32Array(MAX_ROW);
  private readonly stockParents = new Int32Array(MAX_ROW);

  constructor(
    private readonly layout: Layout,
    budget: Budget,
  ) {
    const { rules, decks, piles } = layout;
    const cardsPerDraw = layout.dealsOntoColumns ? piles.length : rules.draw;
    this.drawsFor = Uint8Array.from({ length: MAX_ROW }, (_, cards) => Math.ceil(cards / cardsPerDraw));
    this.costs = cardsPerDraw === 1 ? COSTS_AT_DRAW_1 : COSTS_AT_LARGER_DRAWS;
    // With two decks, the other copy of the lower card may do.
    this.countsColumns = budget.uses('column-detours') && decks === 1;
    this.countsWaste = budget.uses('waste-detours') && decks === 1 && layout.isForWin;
  }

  /** For `least`. */
  readRow(): void {
    const { row, rowSize, ranksNeeded, isForWin, decks } = this.layout;
    const { blockedInWaste, wasteDetours, drawsFor } = this;
    let lowest = NO_LOWEST;
    for (let index = 0; index < rowSize; index++) {
      const card = row[index];
      const blocked = lowestRankIn(lowest, card) < rankOf(card) ? 1 : 0;
      lowest = lowerTo(lowest, card);
      blockedInWaste[index + 1] = blockedInWaste[index] + blocked;
      // A blocked card moves to a column, or else it is drawn again, with all the cards under it.
      wasteDetours[index + 1] = Math.min(wasteDetours[index] + blocked, drawsFor[index + 1]);
    }
    let needed = isForWin || decks === 1 ? rowSize : 0;
    while (needed > 0 && rankOf(row[needed - 1]) > ranksNeeded[suitOf(row[needed - 1])]) needed--;
    this.spareStock = rowSize - needed;
  }

  /** No line to the goal takes fewer moves. It is 0 at the goal alone. */
  least(): number {
    const { layout } = this;
    const { piles, wasteSize } = layout;
    let least = layout.shortfall + this.drawsFor[Math.max(layout.rowSize - wasteSize - this.spareStock, 0)];
    if (this.countsColumns)
      for (let column = 0; column < piles.length; column++)
        least += piles[column].surelyBlockedRuns(layout.undecided);
    if (this.countsWaste) least += (layout.mayRedeal ? this.wasteDetours : this.blockedInWaste)[wasteSize];
    return least;
  }

  /** For `likely`. */
  weighRow(): void {
    const { row, rowSize, rules } = this.layout;
    const { costs, wasteCost, wasteParents, stockCost, stockParents } = this;
    for (let size = 1; size <= rowSize; size++) {
      const top = row[size - 1];
      const rises = size > 1 && rankOf(top) > rankOf(row[size - 2]) ? costs.riseInWaste : 0;
      wasteCost[size] = wasteCost[size - 1] + costs.lowInWaste * (KING - rankOf(top)) + rises;
      stockCost[size] = stockCost[size - 1] + costs.lowInStock * (KING - rankOf(row[rowSize - size]));
      wasteParents[size] = wasteParents[size - 1] | (size % rules.draw === 0 ? parentsOf(top) : 0);
      const after = Math.max(size - rules.draw, 0);
      stockParents[size] = stockParents[after] | parentsOf(row[rowSize - after - 1]);
    }
  }

  /** A guess, good only for choosing between layouts that lines of one length reach. */
  likely(least: number): number {
    const { layout } = this;
    const toWin = this.likelyToWin();
    if (layout.isForWin) return toWin;
    return (
      OTHER_GOALS.least * least -
      (layout.keepsScore ? OTHER_GOALS.point * layout.score : 0) +
      OTHER_GOALS.win * toWin
    );
  }

  private likelyToWin(): number {
    const { layout, costs } = this;
    const { piles, row, rowSize, wasteSize, cardsUp, decks } = layout;
    let guess = 0;
    let runs = 0;
    let blockedRuns = 0;
    let tops = 0;
    let wanted = 0;
    let housed = 0;
    let homeless = 0;
    for (let column = 0; column < piles.length; column++) {
      const pile = piles[column];
      tops |= pile.card === NO_CARD ? BASES : 1 << pairOf(pile.card);
      if (pile.card === NO_CARD) continue;
      runs += pile.runs;
      blockedRuns += pile.blockedRuns;
      housed |= pile.housed;
      homeless |= pile.homeless;
      guess +=
        costs.squaredRuns * pile.runs * pile.runs + (layout.canGoUp(pile.card) ? costs.readyToGoUp : 0);
      if (pile.runs > 1) wanted |= parentsOf(pile.head);
      else if (rankOf(pile.head) === KING) guess += costs.kingAtBase;
    }
    let lowest = KING;
    for (let pile = 0; pile < SUIT_COUNT * decks; pile++) lowest = Math.min(lowest, layout.topOf(pile));
    const stockSize = rowSize - wasteSize;
    const wantedByRow =
      this.wasteParents[wasteSize] |
      this.stockParents[stockSize] |
      (wasteSize > 0 ? parentsOf(row[wasteSize - 1]) : 0);
    // The products were fitted to one deck.
    const cardsLeft = DECK_SIZE - cardsUp / decks;
    const perRowCard =
      costs.rowCard + (costs.rowTimesRow * rowSize + costs.rowTimesBlocked * blockedRuns) / decks;
    return (
      guess +
      cardsLeft * (costs.cardLeft * decks + costs.leftTimesRuns * runs + costs.leftTimesRow * rowSize) +
      costs.run * runs +
      costs.blockedRun * blockedRuns +
      costs.runWithParent * countBits(wanted & tops) +
      costs.twinTookParent * countBits(housed & homeless) +
      costs.laggingFoundation * (cardsUp / (SUIT_COUNT * decks) - lowest) +
      perRowCard * rowSize +
      costs.rowCardWithParent * countBits(wantedByRow & tops & ~BASES) +
      costs.draw * this.drawsFor[stockSize] +
      costs.redeal * layout.redeals +
      costs.wasteDetour * this.wasteDetours[wasteSize] +
      (layout.mayRedeal ? 0 : BLOCKED_IN_LAST_WASTE * this.blockedInWaste[wasteSize]) +
      this.wasteCost[wasteSize] +
      this.stockCost[stockSize]
    );
  }
}
