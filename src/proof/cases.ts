// A position with unseen cards is lost if its cases are, and they take in every way for those cards to lie.

import { type Card, formatCard, UNSEEN } from '../game/cards.js';
import type { Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { hidingPiles, missingCards } from '../game/unseen.js';
import { flaw } from './check.js';

export const MOST_CASES = 10_000;

/** All but which card is where. */
const shapeOf = ({ columns, waste, stock, foundations, pass }: Position): string =>
  [
    columns.map(({ cards, covered }) => [cards.length, covered]),
    waste.length,
    stock.length,
    foundations,
    pass,
  ].join('/');

const cardsOf = (position: Position): Card[] => hidingPiles(position).flat();

const hidesOrEquals = (general: Card[], cards: Card[]): boolean =>
  general.every((card, at) => card === UNSEEN || card === cards[at]);

/** Whether `general` is the position, with perhaps more of its cards unseen. */
export const standsFor = (general: Position, position: Position): boolean =>
  shapeOf(general) === shapeOf(position) && hidesOrEquals(cardsOf(general), cardsOf(position));

/**
 * Throws unless one of the cases stands for each arrangement of the unseen cards. It takes an unseen card that all
 * the cases name, and requires the same of each card that it could be, with the cases that name it so.
 */
export function checkCoverage(whole: Position, rules: Rules, cases: readonly Position[]): void {
  const stray = cases.findIndex((position) => !standsFor(whole, position));
  if (stray >= 0) throw flaw(`case ${stray + 1} is not a case of the position`);

  function cover(cards: Card[], missing: Card[], fitting: Card[][], supposed: Card[]): void {
    if (fitting.some((named) => hidesOrEquals(named, cards))) return;
    const at = cards.findIndex(
      (card, at) => card === UNSEEN && fitting.every((named) => named[at] !== UNSEEN),
    );
    if (at < 0 || fitting.length === 0) {
      const where = supposed.length > 0 ? `, once ${supposed.map(formatCard).join(' then ')} is named` : '';
      throw flaw(`the cases do not cover every arrangement of the unseen cards${where}`);
    }
    for (const card of missing) {
      const others = missing.filter((other) => other !== card);
      cover(
        cards.with(at, card),
        others,
        fitting.filter((named) => named[at] === card),
        [...supposed, card],
      );
    }
  }
  cover(cardsOf(whole), missingCards(whole, rules), cases.map(cardsOf), []);
}
