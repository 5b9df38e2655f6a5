import { type Card, DECK_SIZE, fitsOn, formatCard, KING, SUIT_COUNT, UNSEEN } from './cards.js';
import { InputError } from './input-error.js';
import { runStart } from './moves.js';
import { cardsUp, type Position } from './position.js';
import { GAMES, type Game, type GameName, type Rules } from './rules.js';

export type PileName = `column ${number}` | 'stock' | 'waste' | 'foundations' | 'pass';

/** Why no deal could lead to a position. A reader turns `pile` into a line of its input. */
export interface PositionFault {
  reason: string;
  pile?: PileName;
}

export const columnName = (index: number): PileName => `column ${index + 1}`;
const inWords = (pile: PileName): string => (pile.startsWith('column') ? pile : `the ${pile}`);
const cardCount = (count: number): string => `${count} card${count === 1 ? '' : 's'}`;

export const dealtToStock = (game: Game): number =>
  game.columnSizes.reduce((rest, size) => rest - size, game.decks * DECK_SIZE);

const pilesOf = (position: Position): [PileName, Card[]][] => [
  ['foundations', cardsUp(position)],
  ...position.columns.map(({ cards }, index): [PileName, Card[]] => [columnName(index), cards]),
  ['stock', position.stock],
  ['waste', position.waste],
];

/** A pile for each copy of the card. */
export const pilesHolding = (position: Position, card: Card): PileName[] =>
  pilesOf(position).flatMap(([pile, cards]) => cards.flatMap((held) => (held === card ? pile : [])));

export const listPiles = (piles: PileName[]): string => [...new Set(piles)].map(inWords).join(' and ');

const isBetween = (value: number, lowest: number, highest: number): boolean =>
  Number.isInteger(value) && value >= lowest && value <= highest;

function shapeFault({ columns, foundations, pass }: Position, game: Game): PositionFault | undefined {
  if (columns.length !== game.columnSizes.length) {
    return { reason: `${game.title} has ${game.columnSizes.length} columns, not ${columns.length}` };
  }
  const piles = game.decks * SUIT_COUNT;
  if (foundations.length !== piles || !foundations.every((top) => isBetween(top, 0, KING))) {
    return { pile: 'foundations', reason: `${game.title} has ${piles} foundations of 0 to 13 cards` };
  }
  if (!isBetween(pass, 1, Number.MAX_SAFE_INTEGER)) {
    return { pile: 'pass', reason: 'the pass must be a whole number from 1' };
  }
  return undefined;
}

function listCards(cards: Card[]): string {
  const shown = cards.slice(0, 8).map(formatCard).join(' ');
  return cards.length > 8 ? `${shown} and ${cards.length - 8} more` : shown;
}

function deckFault(position: Position, { decks }: Game): PositionFault | undefined {
  const copies: number[] = Array(DECK_SIZE).fill(0);
  let unseen = 0;
  for (const [pile, cards] of pilesOf(position)) {
    for (const card of cards) {
      if (!isBetween(card, UNSEEN, DECK_SIZE - 1))
        return { pile, reason: `unknown card in ${inWords(pile)}` };
      if (card === UNSEEN) unseen++;
      else copies[card]++;
    }
  }
  if (unseen === 0 && copies.every((count) => count === decks)) return undefined;
  const missing = copies.flatMap((count, card) => Array<Card>(Math.max(decks - count, 0)).fill(card));
  const lack = `${listCards(missing)} ${missing.length === 1 ? 'is' : 'are'} missing`;
  const repeated = copies.findIndex((count) => count > decks);
  if (repeated >= 0) {
    const places = pilesHolding(position, repeated);
    const where = listPiles(places.slice(0, decks + 1));
    const also = missing.length > 0 && unseen === 0 ? `; ${lack}` : '';
    return { pile: places[decks], reason: `duplicate card ${formatCard(repeated)}, in ${where}${also}` };
  }
  if (missing.length === unseen) return undefined;
  if (unseen === 0) return { reason: `${cardCount(decks * DECK_SIZE - missing.length)} given: ${lack}` };
  return { reason: `${cardCount(unseen)} marked ?, but the named cards leave ${missing.length} to find` };
}

function stockFault({ stock, waste, columns, pass }: Position, game: Game): PositionFault | undefined {
  const [dealt, held] = [dealtToStock(game), stock.length + waste.length];
  if (held > dealt) {
    return { pile: 'stock', reason: `the stock and waste hold ${held} cards, but a deal has only ${dealt}` };
  }
  if (waste.at(-1) === UNSEEN)
    return { pile: 'waste', reason: 'the top of the waste is in view, so it cannot be ?' };
  if (pass > (game.fixedStock?.passes ?? Infinity)) {
    return { pile: 'pass', reason: `${game.title} has no pass ${pass}` };
  }
  if (game.stockDealsTo === 'waste') return undefined;
  if (waste.length > 0) return { pile: 'waste', reason: `${game.title} has no waste` };
  if (held > 0 && (dealt - held) % columns.length !== 0) {
    const reason = `the stock cannot hold ${cardCount(held)}: it starts with ${dealt} and deals ${columns.length} at a time`;
    return { pile: 'stock', reason };
  }
  return undefined;
}

/** Each card that the stock deals onto a column may break its run once. */
function breaksAllowed({ stock, columns }: Position, index: number, game: Game): number {
  if (game.stockDealsTo === 'waste') return 0;
  return Math.ceil((dealtToStock(game) - stock.length - index) / columns.length);
}

function whyColumnImpossible(position: Position, index: number, game: Game): string | undefined {
  const column = position.columns[index];
  const { cards, covered } = column;
  const beneath = game.columnSizes[index] - 1;
  const mostCovered = game.dealtFaceUp === 'all' ? 0 : beneath;
  if (!isBetween(covered, 0, mostCovered)) {
    return `has ${cardCount(covered)} covered, but ${game.title} deals it ${mostCovered || 'none'}`;
  }
  if (covered > 0 && covered >= cards.length) return 'ends in a covered card, but an exposed card is face up';
  if (cards.includes(UNSEEN, covered)) return 'has a face-up card marked ?';
  const firstBuilt = game.dealtFaceUp === 'all' ? beneath : covered;
  let allowed = breaksAllowed(position, index, game);
  for (let i = firstBuilt + 1; i <= runStart(column); i++) {
    if (!fitsOn(cards[i], cards[i - 1]) && allowed-- <= 0) {
      return `is out of order: ${formatCard(cards[i])} cannot lie on the face-up ${formatCard(cards[i - 1])}`;
    }
  }
  return undefined;
}

export function findFault(position: Position, gameName: GameName): PositionFault | undefined {
  const game = GAMES[gameName];
  const fault = shapeFault(position, game) ?? deckFault(position, game) ?? stockFault(position, game);
  if (fault) return fault;
  for (let index = 0; index < position.columns.length; index++) {
    const reason = whyColumnImpossible(position, index, game);
    if (reason) return { pile: columnName(index), reason: `${columnName(index)} ${reason}` };
  }
  return undefined;
}

/** Throws an `InputError` unless a deal of the game could lead to the position. Unseen cards are allowed. */
export function validatePosition(position: Position, game: GameName = 'klondike'): void {
  const fault = findFault(position, game);
  if (fault) throw new InputError('bad-deal', fault.reason);
}

export const hasUnseen = ({ columns, stock, waste }: Position): boolean =>
  stock.includes(UNSEEN) || waste.includes(UNSEEN) || columns.some(({ cards }) => cards.includes(UNSEEN));

export interface Demands extends Partial<Pick<Rules, 'passes'>> {
  /** Whether the job can work with cards marked `?`. */
  allowUnseen?: boolean;
}

/** The same valid position, or an `InputError` if it does not suit the job at hand. */
export function assertPlayable(position: Position, { passes, allowUnseen }: Demands): Position {
  if (!allowUnseen && hasUnseen(position))
    throw new InputError('unseen-cards', 'some cards are unseen (?), but this needs every card');
  if (position.pass <= (passes ?? Infinity)) return position;
  const problem = `the position is in pass ${position.pass}, but the rules allow ${passes}`;
  throw new InputError('conflicting-options', problem, { option: 'passes' });
}
