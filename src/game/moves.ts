import { type Card, cardOf, displayCard, fitsOn, KING, rankOf, SUIT_COUNT, suitOf } from './cards.js';
import type { Column, Position } from './position.js';
import { anyCardFills, GAMES, type Rules } from './rules.js';

/** A column's index from 0, or one of the two places below. */
export type Place = number;
export const WASTE: Place = -1;
export const FOUNDATION: Place = -2;

/** Moves a card with all that lies on it. */
export interface CardMove {
  readonly kind: 'card';
  readonly card: Card;
  readonly from: Place;
  readonly to: Place;
}
export type Move = CardMove | { readonly kind: 'draw' } | { readonly kind: 'redeal' };

export const DRAW: Move = { kind: 'draw' };
export const REDEAL: Move = { kind: 'redeal' };
export const cardMove = (card: Card, from: Place, to: Place): CardMove => ({ kind: 'card', card, from, to });

/** A game's length counts card moves and draws, not redeals. */
export const lineLength = (moves: readonly Move[]): number =>
  moves.filter((move) => move.kind !== 'redeal').length;

export const sameMove = (a: Move, b: Move): boolean =>
  a.kind === 'card' && b.kind === 'card'
    ? a.card === b.card && a.from === b.from && a.to === b.to
    : a.kind === b.kind;

/** The index of the first move in which two games differ, or at which one has ended. Null if they are the same. */
export function partingIndex(a: readonly Move[], b: readonly Move[]): number | null {
  let index = 0;
  while (index < a.length && index < b.length && sameMove(a[index], b[index])) index++;
  return index === a.length && index === b.length ? null : index;
}

export const startsWith = (line: readonly Move[], start: readonly Move[]): boolean =>
  (partingIndex(line, start) ?? start.length) === start.length;

/** As far as the first card move. It is empty if there is none. */
export const untilCardMove = (moves: readonly Move[]): Move[] =>
  moves.slice(0, moves.findIndex(({ kind }) => kind === 'card') + 1);

/** Where the longest run that could move as one begins. */
export function runStart({ cards, covered }: Column): number {
  let start = Math.max(cards.length - 1, 0);
  while (start > covered && fitsOn(cards[start], cards[start - 1])) start--;
  return start;
}

/** Every card lies in order in the tableau, so that no choice matters any more. */
export const isAsGoodAsWon = ({ stock, waste, columns }: Position): boolean =>
  stock.length + waste.length === 0 && columns.every((column) => runStart(column) === 0);

/** As `lastIndexOf`, which the engine does not inline. The card sought is nearly always the last. */
function indexInPile(cards: readonly Card[], card: Card): number {
  let index = cards.length - 1;
  while (index >= 0 && cards[index] !== card) index--;
  return index;
}

/** The foundation of the card's suit that stands at this rank, or -1. */
export function foundationAt(
  { foundations }: Pick<Position, 'foundations'>,
  card: Card,
  top: number,
): number {
  for (let pile = suitOf(card); pile < foundations.length; pile += SUIT_COUNT) {
    if (foundations[pile] === top) return pile;
  }
  return -1;
}

export const canGoUp = (position: Pick<Position, 'foundations'>, card: Card): boolean =>
  foundationAt(position, card, rankOf(card) - 1) >= 0;

export function columnTakes({ cards }: Column, card: Card, rules: Rules): boolean {
  if (cards.length > 0) return fitsOn(card, cards[cards.length - 1]);
  return rankOf(card) === KING || anyCardFills(rules);
}

function whyNoRedeal({ stock, waste, pass }: Position, { passes }: Rules): string | undefined {
  if (stock.length > 0) return 'a redeal needs an empty stock';
  if (waste.length === 0) return 'there is no waste to turn over';
  if (passes !== null && pass >= passes) return 'no pass through the stock is left';
  return undefined;
}

function whyCannotLeave(position: Position, { card, from, to }: CardMove, rules: Rules): string | undefined {
  const { waste } = position;
  if (from === WASTE) return waste[waste.length - 1] === card ? undefined : 'is not on top of the waste';
  if (from === FOUNDATION) {
    if (!rules.worryBack) return 'cannot leave its foundation without worrying back';
    return foundationAt(position, card, rankOf(card)) >= 0 ? undefined : 'is not on top of its foundation';
  }
  const column = position.columns[from];
  const index = indexInPile(column.cards, card);
  if (index < 0) return `is not in column ${from + 1}`;
  if (index < column.covered) return 'is covered';
  if (index === column.cards.length - 1) return undefined;
  if (to === FOUNDATION) return 'has cards on it';
  return index < runStart(column) ? 'does not head a run' : undefined;
}

function whyCannotLand(position: Position, { card, from, to }: CardMove, rules: Rules): string | undefined {
  if (to === from) return 'is there already';
  if (to === WASTE) return 'cannot move to the waste';
  if (to === FOUNDATION)
    return canGoUp(position, card) ? undefined : 'is not the next card of its foundation';
  const column = position.columns[to];
  if (columnTakes(column, card, rules)) return undefined;
  const top = column.cards.at(-1);
  return top === undefined
    ? 'is not a king, so it cannot fill a column'
    : `does not fit on ${displayCard(top)}`;
}

/** The rule that the move breaks, in words, or undefined if it is legal. */
export function whyIllegal(position: Position, move: Move, rules: Rules): string | undefined {
  if (move.kind === 'draw') return position.stock.length > 0 ? undefined : 'the stock is empty';
  if (move.kind === 'redeal') return whyNoRedeal(position, rules);
  const furthest = Math.max(move.from, move.to);
  if (furthest >= position.columns.length) return `there is no column ${furthest + 1}`;
  const fault = whyCannotLeave(position, move, rules) ?? whyCannotLand(position, move, rules);
  return fault && `${displayCard(move.card)} ${fault}`;
}

/** The draw or redeal that the stock allows now, if any. */
export function stockMove(position: Position, rules: Rules): Move | undefined {
  if (position.stock.length > 0) return DRAW;
  return whyNoRedeal(position, rules) ? undefined : REDEAL;
}

export function legalMoves(position: Position, rules: Rules): Move[] {
  const { columns, waste, foundations } = position;
  const moves: Move[] = [];
  const offer = (card: Card, from: Place, mayGoUp: boolean): void => {
    if (mayGoUp && canGoUp(position, card)) moves.push(cardMove(card, from, FOUNDATION));
    for (let to = 0; to < columns.length; to++) {
      if (to !== from && columnTakes(columns[to], card, rules)) moves.push(cardMove(card, from, to));
    }
  };
  columns.forEach((column, from) => {
    const { cards } = column;
    for (let i = runStart(column); i < cards.length; i++) offer(cards[i], from, i === cards.length - 1);
  });
  if (waste.length > 0) offer(waste[waste.length - 1], WASTE, true);
  if (rules.worryBack) {
    foundations.forEach((top, pile) => {
      const card = cardOf(top, pile % SUIT_COUNT);
      if (top > 0 && foundationAt(position, card, top) === pile) offer(card, FOUNDATION, false);
    });
  }
  const turn = stockMove(position, rules);
  if (turn) moves.push(turn);
  return moves;
}

/** How many cards the next draw takes from the stock. */
export const drawSize = ({ stock, columns }: Position, rules: Rules): number =>
  Math.min(GAMES[rules.game].stockDealsTo === 'columns' ? columns.length : rules.draw, stock.length);

function drawCards(position: Position, rules: Rules): void {
  const { stock, waste, columns } = position;
  const ontoColumns = GAMES[rules.game].stockDealsTo === 'columns';
  const count = drawSize(position, rules);
  for (let i = 0; i < count; i++) (ontoColumns ? columns[i].cards : waste).push(stock.shift() as Card);
}

function moveCards(position: Position, { card, from, to }: CardMove): void {
  const { columns, foundations } = position;
  if (to === FOUNDATION) foundations[foundationAt(position, card, rankOf(card) - 1)]++;
  else columns[to].cards.push(card);

  if (from === WASTE) position.waste.pop();
  else if (from === FOUNDATION) foundations[foundationAt(position, card, rankOf(card))]--;
  else {
    const source = columns[from];
    const index = indexInPile(source.cards, card);
    for (let i = index + 1; i < source.cards.length; i++) columns[to].cards.push(source.cards[i]);
    while (source.cards.length > index) source.cards.pop();
    if (index > 0 && source.covered === index) source.covered--;
  }
}

/** Changes the position in place. The move must be legal. */
export function applyMove(position: Position, move: Move, rules: Rules): void {
  if (move.kind === 'card') moveCards(position, move);
  else if (move.kind === 'draw') drawCards(position, rules);
  else {
    [position.stock, position.waste] = [position.waste, position.stock];
    position.pass++;
  }
}

/** In the order in which a hint offers moves that are equally near. */
export const MOVE_KINDS = [
  'column to foundation',
  'waste to foundation',
  'uncovering a card',
  'waste to column',
  'emptying a column',
  'hop',
  'worrying back',
  'draw',
  'redeal',
] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

/** A hop takes a run off a face-up card that it fits, so it can always hop back. */
export function kindOfMove(position: Position, move: Move): MoveKind {
  if (move.kind !== 'card') return move.kind;
  if (move.to === FOUNDATION) return move.from === WASTE ? 'waste to foundation' : 'column to foundation';
  if (move.from === WASTE) return 'waste to column';
  if (move.from === FOUNDATION) return 'worrying back';
  const { cards, covered } = position.columns[move.from];
  const index = cards.lastIndexOf(move.card);
  if (index === 0) return 'emptying a column';
  return index > covered && fitsOn(move.card, cards[index - 1]) ? 'hop' : 'uncovering a card';
}

/**
 * Whether the move uses up something of which a game has only so much: a card of the stock, a card that lies
 * where it could not be put, or a step of a foundation that cannot be taken back.
 */
export function makesProgress(position: Position, move: Move, rules: Rules): boolean {
  const { stockDealsTo } = GAMES[rules.game];
  if (move.kind !== 'card') return stockDealsTo === 'columns';
  if (move.from === FOUNDATION) return false;
  if (move.from === WASTE || (move.to === FOUNDATION && !rules.worryBack)) return true;
  const { cards, covered } = position.columns[move.from];
  const index = cards.lastIndexOf(move.card);
  if (index === 0) return !anyCardFills(rules) && rankOf(move.card) !== KING;
  return index === covered || !fitsOn(move.card, cards[index - 1]);
}

/** Columns are interchangeable, unless the stock has yet to deal onto them. */
export const columnOrderMatters = (stockSize: number, { game }: Rules): boolean =>
  stockSize > 0 && GAMES[game].stockDealsTo === 'columns';
