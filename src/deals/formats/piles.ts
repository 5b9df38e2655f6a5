import { type Card, cardOf, DECK_SIZE, formatCard, rankOf, suitOf, UNSEEN } from '../../game/cards.js';
import { foundationAt, runStart } from '../../game/moves.js';
import { CARD_PATTERN, parseCard, shortenCardWords } from '../../game/notation.js';
import { type Column, countUp, type Position } from '../../game/position.js';
import { GAME_NAMES, GAMES, type Game, type GameName } from '../../game/rules.js';
import { columnName, dealtToStock, findFault, type PositionFault } from '../../game/validate.js';
import { coveredWhenDealt, emptyFoundations, freshPosition } from '../deck.js';
import { badDeal, inLayoutFrom, LineError } from './lines.js';

const LONGEST_PILE_TEXT = 10_000;

/** A card as a file gives it, before its column is known to make sense. */
export interface MarkedCard {
  card: Card;
  covered: boolean;
}

const MARK_OR_WORD = /[<>]|[^\s,;|"<>]+/g;
const ANY_CARD = new RegExp(CARD_PATTERN, 'gi');

/** Puts cards in words as cards, and `21 cards` as that many unseen ones. */
export const spellOut = (text: string): string =>
  shortenCardWords(text).replace(/\b(\d{1,3}) (?:(?:unseen )?cards?|unseen)\b/gi, (_, count) =>
    ' ?'.repeat(Number(count)),
  );

/** The cards of a word such as `6♦J♣4♠`. Any other word stays whole. */
export const partCards = (word: string): string[] =>
  (word.length > 3 && word.replace(ANY_CARD, '') === '' && word.match(ANY_CARD)) || [word];

/** Reads `<9S> <4C> 8S`, where one pair of brackets may also hold several cards. */
export function parseMarkedCards(text: string): MarkedCard[] {
  if (text.length > LONGEST_PILE_TEXT) throw badDeal('the line is too long to be a pile of cards');
  if (/<[\s,;|"]*>/.test(text)) throw badDeal('a <> holds no card: write <?> if it is unseen');
  const cards: MarkedCard[] = [];
  let covered = false;
  for (const word of spellOut(text).match(MARK_OR_WORD) ?? []) {
    if (word === '<' || word === '>') {
      if (covered === (word === '<')) throw badDeal(`a stray ${word} among the covered marks`);
      covered = !covered;
    } else for (const name of partCards(word)) cards.push({ card: parseCard(name), covered });
  }
  if (covered) throw badDeal('a < is never closed');
  return cards;
}

export const parseCards = (text: string): Card[] => parseMarkedCards(text).map(({ card }) => card);

/** From the most buried card. An unseen card is covered, marked or not. */
export function toColumn(marked: MarkedCard[]): Column {
  const isCovered = ({ card, covered }: MarkedCard): boolean => covered || card === UNSEEN;
  const covered = marked.findLastIndex(isCovered) + 1;
  const faceUp = marked.slice(0, covered).find((card) => !isCovered(card));
  if (faceUp) throw badDeal(`the face-up ${formatCard(faceUp.card)} lies under a covered card`);
  return { cards: marked.map(({ card }) => card), covered };
}

export const formatColumn = ({ cards, covered }: Column): string[] =>
  cards.map((card, index) => (index < covered ? `<${formatCard(card)}>` : formatCard(card)));

export const emptyPosition = (game: Game): Position => freshPosition([], [], game);

/** Puts each card on a foundation of its suit. With `areTops`, it lies on all the lower cards of its suit. */
function buildFoundations(cards: Card[], game: Game, areTops: boolean): number[] {
  const foundations = emptyFoundations(game);
  const fault = areTops
    ? 'has no foundation left: give only the top card of each'
    : 'is on the foundations with no card for it to lie on';
  for (const card of cards) {
    if (card === UNSEEN) throw badDeal('a foundation is in view, so it cannot be ?');
    const pile = foundationAt({ foundations }, card, areTops ? 0 : rankOf(card) - 1);
    if (pile < 0) throw badDeal(`${formatCard(card)} ${fault}`);
    foundations[pile] = rankOf(card);
  }
  return foundations;
}

/** From every card that is up, in any order. */
export function foundationsFromCards(cards: Card[], game: Game): number[] {
  const lowestFirst = cards.toSorted((a, b) => a - b);
  return buildFoundations(lowestFirst, game, false);
}

/** Reads each foundation's top card: `4C AD`, or as PySolFC has them, `C-4 D-A H-0`. */
export function parseFoundations(text: string, game: Game): number[] {
  const tops = parseCards(text.replace(/[CDHS♠-♧]-0/gi, '').replace(/(?<=[CDHS♠-♧])-/gi, ''));
  return buildFoundations(tops, game, true);
}

export const foundationTops = (foundations: number[]): Card[] =>
  foundations.flatMap((top, pile) => (top > 0 ? [cardOf(top, suitOf(pile))] : []));

const unseenCards = (count: number): Card[] => Array(Math.max(count, 0)).fill(UNSEEN);

/** With one card a column and none up, no card has left the stock and waste, and none is uncovered. */
function showsOnlyDealtCards(position: Position, game: Game, hasStock: boolean): boolean {
  const { columns, stock, waste } = position;
  return (
    columns.length === game.columnSizes.length &&
    columns.every(({ cards, covered }) => cards.length === 1 && covered === 0) &&
    countUp(position) === 0 &&
    (!hasStock || stock.length + waste.length === dealtToStock(game))
  );
}

/**
 * Adds the unseen cards that a player need not type: those under the face-up cards of a fresh game, and a stock
 * that is not given. Where a covered card is named, a missing stock was more likely lost, and is left missing,
 * unless the columns are a whole fresh deal's: at draw 1 those are all that a verdict needs.
 */
export function addUnseenRest(position: Position, game: Game, hasStock: boolean): void {
  const { columns, waste } = position;
  if (showsOnlyDealtCards(position, game, hasStock)) {
    for (const [index, column] of columns.entries()) {
      column.covered = coveredWhenDealt(game, game.columnSizes[index]);
      column.cards.unshift(...unseenCards(column.covered));
    }
  }
  if (hasStock) return;
  const covered = columns.flatMap((column) => column.cards.slice(0, column.covered));
  const placed = columns.reduce((sum, { cards }) => sum + cards.length, waste.length + countUp(position));
  const isAsDealt = waste.length + countUp(position) === 0 && hasFreshColumns(position, game);
  if (covered.length === 0 || (!isAsDealt && covered.some((card) => card !== UNSEEN))) return;
  position.stock = unseenCards(game.decks * DECK_SIZE - placed);
}

/** Where a layout stood in its input. */
interface LayoutLines {
  start: number;
  piles?: ReadonlyMap<string, number>;
}

const hasFreshColumns = ({ columns }: Position, game: Game): boolean =>
  columns.map(({ cards }) => cards.length).join() === game.columnSizes.join();

/** As dealt, with no move made. */
export const isFresh = (position: Position, game: Game): boolean =>
  hasFreshColumns(position, game) &&
  position.columns.every(({ cards, covered }) => covered === coveredWhenDealt(game, cards.length)) &&
  position.waste.length + countUp(position) === 0 &&
  position.pass === 1;

/** A `?` counts as covered, but says nothing of the cards on it. */
const hasMarks = ({ columns }: Position): boolean =>
  columns.some(({ cards, covered }) => cards.slice(0, covered).some((card) => card !== UNSEEN));

function missingMarks(position: Position, game: Game): PositionFault | undefined {
  if (game.dealtFaceUp === 'all' || game.stockDealsTo === 'columns') return undefined;
  if (position.columns.some(({ covered }) => covered > 0)) return undefined;
  const index = position.columns.findIndex((column) => runStart(column) > 0);
  if (index < 0) return undefined;
  const pile = columnName(index);
  return {
    pile,
    reason: `${pile} is not one run, and no card is marked as covered: mark them, as in <4C> AS (in JSON, 4c)`,
  };
}

/** The last step of every reader: covers the cards of a fresh deal that has no marks, then checks everything. */
export function settleLayout(position: Position, gameName: GameName, lines: LayoutLines): Position {
  const game = GAMES[gameName];
  const untouched = hasFreshColumns(position, game) && countUp(position) === 0;
  if (untouched && (game.dealtFaceUp === 'all' || !hasMarks(position))) {
    for (const column of position.columns) column.covered = coveredWhenDealt(game, column.cards.length);
  }
  const found = findFault(position, gameName);
  if (!found) return position;
  const fault = found.reason.includes('out of order') ? (missingMarks(position, game) ?? found) : found;
  const line = fault.pile && lines.piles?.get(fault.pile);
  const fitting = GAME_NAMES.find(
    (name) => !hasFreshColumns(position, game) && hasFreshColumns(position, GAMES[name]),
  );
  const remedy = fitting && { option: 'game', values: [fitting] };
  const problem = badDeal(
    fault.reason + (fitting ? `; the layout fits ${GAMES[fitting].title}` : ''),
    remedy,
  );
  throw line ? new LineError(line, problem) : inLayoutFrom(lines.start, problem);
}
