import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { type Card, DECK_SIZE, displayCard, UNSEEN } from './cards.js';
import { InputError } from './input-error.js';
import { applyMove, type CardMove, drawSize, FOUNDATION, type Move, WASTE, whyIllegal } from './moves.js';
import { cardsUp, clonePosition, type Position } from './position.js';
import { GAMES, type Rules } from './rules.js';
import { listPiles, pilesHolding } from './validate.js';

/** Waste before stock, so that turning the stock leaves each card in the same place of this list. */
export const hidingPiles = ({ columns, waste, stock }: Position): Card[][] => [
  ...columns.map(({ cards }) => cards),
  waste,
  stock,
];

export function missingCards(position: Position, rules: Rules): Card[] {
  const copies: number[] = Array(DECK_SIZE).fill(GAMES[rules.game].decks);
  for (const pile of [...hidingPiles(position), cardsUp(position)])
    for (const card of pile) if (card !== UNSEEN) copies[card]--;
  return copies.flatMap((count, card) => Array<Card>(count).fill(card));
}

/** A copy in which each unseen card, in the order of `hidingPiles`, is the one that `next` gives. */
export function fillUnseen(seen: Position, next: () => Card): Position {
  const position = clonePosition(seen);
  for (const pile of hidingPiles(position))
    for (let index = 0; index < pile.length; index++) if (pile[index] === UNSEEN) pile[index] = next();
  return position;
}

/** An endless supply of the position with its unseen cards filled in, every arrangement equally likely. */
export function* sampleUnseen(position: Position, rules: Rules, seed: number): Generator<Position, never> {
  const missing = missingCards(position, rules);
  const random = mersenne(seed);
  for (;;) {
    const left = missing.slice();
    yield fillUnseen(position, () => left.splice(uniformInt(random, 0, left.length - 1), 1)[0]);
  }
}

/** What a player who sits down to the position sees. After the first pass the stock counts as seen. */
export function hideUnseen(position: Position): Position {
  const seen = clonePosition(position);
  for (const { cards, covered } of seen.columns) cards.fill(UNSEEN, 0, covered);
  if (seen.pass === 1) seen.stock.fill(UNSEEN);
  return seen;
}

const sourceOf = ({ waste, columns }: Position, { from }: CardMove): Card[] =>
  from === WASTE ? waste : columns[from].cards;

/** Makes a legal move in the position and in what its player has seen of it, who forgets nothing. */
export function applySeenMove(position: Position, seen: Position, move: Move, rules: Rules): void {
  if (move.kind === 'draw') {
    for (let i = drawSize(position, rules) - 1; i >= 0; i--) seen.stock[i] = position.stock[i];
  }
  applyMove(position, move, rules);
  applyMove(seen, move, rules);
  if (move.kind !== 'card' || move.from === FOUNDATION) return;
  const pile = sourceOf(position, move);
  if (pile.length > 0) sourceOf(seen, move)[pile.length - 1] = pile[pile.length - 1];
}

/** What the player has seen of the position that legal moves lead to. */
export function seenAfter(start: Position, moves: readonly Move[], rules: Rules): Position {
  const position = clonePosition(start);
  const seen = hideUnseen(start);
  for (const move of moves) applySeenMove(position, seen, move, rules);
  return seen;
}

/** A move with the cards that it turns up, in order, as `8S:2-4=9S` names them. There may be none. */
export interface NamedMove {
  move: Move;
  names: readonly Card[];
}

/** The cards that a legal move brings into view, in order. Any of them may be `UNSEEN`. */
export function cardsTurnedUp(position: Position, move: Move, rules: Rules): Card[] {
  if (move.kind !== 'card')
    return move.kind === 'draw' ? position.stock.slice(0, drawSize(position, rules)) : [];
  if (move.from === WASTE) return position.waste.slice(-2, -1);
  const column = position.columns[move.from];
  const uncovers = column?.covered > 0 && column.cards.lastIndexOf(move.card) === column.covered;
  return uncovers ? [column.cards[column.covered - 1]] : [];
}

const isUnseen = (card: Card): boolean => card === UNSEEN;

/** How many unseen cards a legal move turns up, and so must name. */
export const namesNeeded = (seen: Position, move: Move, rules: Rules): number =>
  cardsTurnedUp(seen, move, rules).filter(isUnseen).length;

/** Why the unseen cards that a move turns up cannot be these. */
export function whyNotUnseen(position: Position, cards: readonly Card[], rules: Rules): string | undefined {
  for (const [index, card] of cards.entries()) {
    const places = pilesHolding(position, card);
    const timesNamed = cards.slice(0, index).filter((other) => other === card).length;
    if (places.length + timesNamed >= GAMES[rules.game].decks)
      return `${displayCard(card)} is ${places.length > 0 ? `already in ${listPiles(places)}` : 'named twice'}`;
  }
  return undefined;
}

const listed = (cards: readonly Card[]): string => cards.map(displayCard).join(' ');

/** Names the unseen card that has `skipped` others before it in the waste and then the stock. */
function nameInTalon({ waste, stock }: Position, skipped: number, card: Card): void {
  const index = [...waste, ...stock].flatMap((at, i) => (isUnseen(at) ? i : []))[skipped];
  if (index < waste.length) waste[index] = card;
  else stock[index - waste.length] = card;
}

/** A game as its player follows it: each move may name the cards that it turns up, and so fill in a `?`. */
export class SeenGame {
  /** The start, with every card named so far in its place. */
  readonly start: Position;
  readonly position: Position;
  readonly moves: Move[] = [];
  /** The same moves. Each that turned up an unseen card names all that it turned up, and no other names any. */
  readonly steps: NamedMove[] = [];

  constructor(
    start: Position,
    private readonly rules: Rules,
  ) {
    this.start = clonePosition(start);
    this.position = clonePosition(start);
  }

  /** The rule that the move breaks, or why it cannot turn up these cards. It may name all, or just the unseen. */
  whyRefused({ move, names }: NamedMove): string | undefined {
    const illegal = whyIllegal(this.position, move, this.rules);
    if (illegal || names.length === 0) return illegal;
    const turned = cardsTurnedUp(this.position, move, this.rules);
    if (names.length !== turned.length && names.length !== turned.filter(isUnseen).length) {
      return `it turns up ${turned.length || 'no'} card${turned.length > 1 ? 's' : ''}, but names ${names.length}`;
    }
    if (names.length === turned.length && turned.some((card, i) => !isUnseen(card) && card !== names[i])) {
      return `it turns up ${listed(turned)}, not ${listed(names)}`;
    }
    return whyNotUnseen(this.position, this.newCards({ move, names }), this.rules);
  }

  /** Throws an `InputError`, and changes nothing, if the move is refused or leaves an unseen card unnamed. */
  play(move: Move, names: readonly Card[] = []): void {
    const reason = this.whyRefused({ move, names });
    if (reason) throw new InputError('illegal-move', reason);
    const needed = namesNeeded(this.position, move, this.rules);
    if (needed > 0 && names.length === 0) {
      const cards = needed > 1 ? `${needed} unseen cards` : 'an unseen card';
      const blanks = Array(needed).fill('CARD').join('/');
      throw new InputError('unseen-cards', `it turns up ${cards}: say which, by adding =${blanks}`);
    }
    for (const card of this.newCards({ move, names })) this.fillIn(move, card);
    this.steps.push({ move, names: needed > 0 ? cardsTurnedUp(this.position, move, this.rules) : [] });
    applyMove(this.position, move, this.rules);
    this.moves.push(move);
  }

  private newCards({ move, names }: NamedMove): readonly Card[] {
    const turned = cardsTurnedUp(this.position, move, this.rules);
    return names.length === turned.length ? names.filter((_, i) => isUnseen(turned[i])) : names;
  }

  /** An unseen card has the same place at the start as now: under its column, or among the other unseen cards. */
  private fillIn(move: Move, card: Card): void {
    const { start, position } = this;
    if (move.kind === 'card' && move.from !== WASTE) {
      const index = position.columns[move.from].covered - 1;
      for (const { columns } of [start, position]) columns[move.from].cards[index] = card;
    } else {
      const inWaste = position.waste.filter(isUnseen).length;
      const skipped = move.kind === 'draw' ? inWaste : inWaste - 1;
      for (const layout of [start, position]) nameInTalon(layout, skipped, card);
    }
  }
}
