import { DECK_SIZE } from '../../game/cards.js';
import { InputError } from '../../game/input-error.js';
import type { Position } from '../../game/position.js';
import { GAMES, type Game, type GameName } from '../../game/rules.js';
import { dealInOrder, dealtRows, rowOrder } from '../deck.js';
import { hasBadLabel, namesNoPile } from './labels.js';
import { atLine, type Line, LineError } from './lines.js';
import {
  addUnseenRest,
  emptyPosition,
  type MarkedCard,
  parseMarkedCards,
  settleLayout,
  toColumn,
} from './piles.js';

/** How a list of cards fills the columns, and whether its last card is the first drawn. */
export const CARD_ORDERS = ['rows', 'columns', 'rows-stock-reversed', 'columns-stock-reversed'] as const;
export type CardOrder = (typeof CARD_ORDERS)[number];
type Dealing = 'rows' | 'columns';

const dealingOf = (order: CardOrder): Dealing => (order.startsWith('rows') ? 'rows' : 'columns');

/** For lines that show how the cards are dealt. Programs disagree on the stock's direction, so it is never guessed. */
export function isStockReversed(order: CardOrder | undefined, shown: Dealing): boolean {
  const remedy = { option: 'order', values: CARD_ORDERS.filter((name) => dealingOf(name) === shown) };
  if (!order) {
    const problem = `the lines give the ${shown}, but not whether the stock's first or last card is drawn first`;
    throw new InputError('missing-option', problem, remedy);
  }
  if (dealingOf(order) !== shown) {
    throw new InputError('conflicting-options', `the lines give ${shown}, not ${dealingOf(order)}`, remedy);
  }
  return order.endsWith('reversed');
}

function readLine({ number, text }: Line): MarkedCard[] {
  if (hasBadLabel(text)) throw new LineError(number, namesNoPile(text));
  return atLine(number, () => parseMarkedCards(text.replace(/[[\]']/g, ' ')));
}

/** Lines as long as a fresh deal's columns, or its rows, with the stock all before them or all after. */
function findShape(lines: MarkedCard[][], game: Game) {
  for (const dealing of ['columns', 'rows'] as const) {
    const sizes = dealing === 'columns' ? game.columnSizes : dealtRows(game).map((row) => row.length);
    const fitsAt = (at: number): boolean => sizes.every((size, i) => lines[at + i]?.length === size);
    // A list that is wrapped evenly may fit in several places, and then shows nothing.
    const starts = [...lines.keys()].filter(fitsAt);
    if (starts.length !== 1 || (starts[0] > 0 && starts[0] + sizes.length < lines.length)) continue;
    return {
      dealing,
      tableau: lines.slice(starts[0], starts[0] + sizes.length),
      stock: lines.toSpliced(starts[0], sizes.length),
    };
  }
  return undefined;
}

function dealList(lines: MarkedCard[][], game: Game, order: CardOrder | undefined): Position {
  const shape = findShape(lines, game);
  const dealing = shape?.dealing ?? (order && dealingOf(order));
  if (!dealing) {
    const problem = `a bare list of ${game.decks * DECK_SIZE} cards does not say how it is dealt`;
    throw new InputError('missing-option', problem, { option: 'order', values: CARD_ORDERS });
  }
  // Marks that do not fit, as when a column runs from its exposed card, are refused.
  if (shape?.dealing === 'columns') shape.tableau.forEach(toColumn);
  const deck = (shape ? [...shape.tableau, ...shape.stock] : lines).flat().map(({ card }) => card);
  const rows = rowOrder(game, 'left');
  const position = dealInOrder(deck, dealing === 'rows' ? rows : rows.sort((a, b) => a - b), game);
  if (isStockReversed(order, dealing)) position.stock.reverse();
  return position;
}

function dealFaceUp(cards: MarkedCard[], game: Game): Position {
  const position = { ...emptyPosition(game), columns: cards.map((card) => toColumn([card])) };
  addUnseenRest(position, game, false);
  return position;
}

/**
 * Reads cards without labels: a whole deck, or the face-up cards of a fresh game. The second is taken only if the
 * list is `alone` in its text, since among other deals it may be a piece of one.
 */
export function readCardList(
  lines: Line[],
  gameName: GameName,
  order: CardOrder | undefined,
  alone: boolean,
): Position {
  const game = GAMES[gameName];
  const start = lines[0].number;
  const read = lines.map(readLine);
  const cards = read.flat();
  const size = game.decks * DECK_SIZE;
  if (cards.length === size) return settleLayout(dealList(read, game, order), gameName, { start });
  if (alone && cards.length === game.columnSizes.length && game.dealtFaceUp === 'top') {
    return settleLayout(dealFaceUp(cards, game), gameName, { start });
  }
  throw new LineError(
    start,
    `a list of cards must hold ${size}, or the ${game.columnSizes.length} that are dealt face up, not ${cards.length}: label each pile, as in "1: 5H"`,
  );
}
