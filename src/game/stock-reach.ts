// The row is the waste from its bottom, then the stock. Draws and redeals keep its order, and only move the
// boundary between the two.

import { type Card, UNSEEN } from './cards.js';
import { canGoUp, columnTakes } from './moves.js';
import type { Position } from './position.js';
import type { Rules } from './rules.js';

/** A card of the row that draws alone bring to the top of the waste, and the fewest that it takes. */
export interface Reach {
  readonly index: number;
  readonly draws: number;
  /** 0 or 1: a second redeal would show no card that the first did not. */
  readonly redeals: number;
}

export interface StockReach {
  readonly nearestFirst: readonly Reach[];
  /** For each index of the row: undefined if the card is out of reach. */
  readonly byIndex: readonly (Reach | undefined)[];
}

function turnThrough(rowSize: number, wasteSize: number, draw: number, mayRedeal: boolean): StockReach {
  const nearestFirst: Reach[] = [];
  const byIndex = Array<Reach | undefined>(rowSize).fill(undefined);
  for (let size = wasteSize, draws = 0, redeals = 0; redeals <= Number(mayRedeal); ) {
    const index = size - 1;
    if (size > 0 && !byIndex[index]) {
      byIndex[index] = { index, draws, redeals };
      nearestFirst.push(byIndex[index]);
    }
    if (size < rowSize) [size, draws] = [Math.min(size + draw, rowSize), draws + 1];
    else [size, redeals] = [0, redeals + 1];
  }
  return { nearestFirst, byIndex };
}

/** By draw and redeal, and then by the two sizes, which are below 64. Searches ask at every node. */
const known: StockReach[][] = Array(16).fill(undefined);

/** Which cards of the row can be played next. */
export function stockReach(rowSize: number, wasteSize: number, draw: number, mayRedeal: boolean): StockReach {
  const rule = 2 * draw + Number(mayRedeal);
  const sizes = (rowSize << 6) | wasteSize;
  known[rule] ??= Array(64 * 64).fill(undefined);
  known[rule][sizes] ??= turnThrough(rowSize, wasteSize, draw, mayRedeal);
  return known[rule][sizes];
}

/** The places of the row that draws alone bring to the top of the waste, the nearest first. */
export const placesInReach = ({ waste, stock, pass }: Position, { draw, passes }: Rules): readonly Reach[] =>
  stockReach(waste.length + stock.length, waste.length, draw, pass < (passes ?? Infinity)).nearestFirst;

export function cardsInReach(position: Position, rules: Rules): Card[] {
  const row = [...position.waste, ...position.stock];
  return placesInReach(position, rules).map(({ index }) => row[index]);
}

/** The cards in reach that are seen, and that a foundation or a column would take. */
export const playableInReach = (position: Position, rules: Rules): Card[] =>
  cardsInReach(position, rules).filter(
    (card) =>
      card !== UNSEEN &&
      (canGoUp(position, card) || position.columns.some((column) => columnTakes(column, card, rules))),
  );
