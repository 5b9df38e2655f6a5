// The calls that read, write and follow positions, with no search.

import { FollowedGame } from '../analysis/fair/followed-game.js';
import { type Deal, eachDeal } from '../deals/deal-source.js';
import { FORMAT_NAMES, type FormatName, formatPosition } from '../deals/formats/write.js';
import { allLegal } from '../deals/move-list.js';
import { type Card, DECK_SIZE, formatCard, UNSEEN } from '../game/cards.js';
import { describeValue, InputError } from '../game/input-error.js';
import { FOUNDATION, legalMoves, type Move, type Place, WASTE, whyIllegal } from '../game/moves.js';
import { formatMove, formatNamedMove, parseCard, parseMove, shortenCardWords } from '../game/notation.js';
import { clonePosition, type Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { drawBoard } from '../report/board.js';
import { describeMove } from '../report/move-words.js';
import { checkValue, oneOf, whole } from '../runs/tasks/task.js';
import {
  checkedDeal,
  type DealInput,
  type DealsInput,
  type MovesInput,
  toDeal,
  toDeals,
  toMoves,
} from './inputs.js';
import { checkOptions, DEAL_CHECKS, type DealOptions, type GameOptions } from './options.js';

export interface FormatOptions extends DealOptions {
  /** The default is `text`. `board` is a picture for people. */
  format?: FormatName | 'board';
}

/** The checked position of one deal. */
export function readDeal(deal: DealInput, options: DealOptions = {}): Position {
  checkOptions(options, DEAL_CHECKS);
  return toDeal(deal, { ...options, allowUnseen: true }).position;
}

/** All are checked at once, but a range is dealt only as it is read. */
export function readDeals(deals: DealsInput, options: DealOptions = {}): Iterable<Deal> {
  checkOptions(options, DEAL_CHECKS);
  const source = toDeals(deals, { ...options, allowUnseen: true });
  return { [Symbol.iterator]: () => eachDeal(source) };
}

/** The text of one deal, ending in a newline. */
export function formatDeal(deal: DealInput, options: FormatOptions = {}): string {
  checkOptions(options, { ...DEAL_CHECKS, format: oneOf([...FORMAT_NAMES, 'board']) });
  const { format = 'text', ...reading } = options;
  const position = readDeal(deal, reading);
  return format === 'board' ? `${drawBoard(position)}\n` : formatPosition(position, format, options.game);
}

/** A card's name, such as `TS`. */
export function checkedFormatCard(card: Card): string {
  if (Number.isInteger(card) && card >= UNSEEN && card < DECK_SIZE) return formatCard(card);
  throw new InputError(
    'bad-card',
    `a card is a number from 0 to 51, or -1 if unseen, not ${describeValue(card)}`,
  );
}

/** A card's number, from a name such as `TS`, `10♠` or `ten of spades`. */
export function checkedParseCard(name: string): Card {
  if (typeof name === 'string') return parseCard(shortenCardWords(name));
  throw new InputError('bad-card', `a card's name is a string such as "TS", not ${describeValue(name)}`);
}

/** A number is an index into a position's `columns`, so it counts from 0. */
export type MovePlace = number | 'waste' | 'foundation';
export type ParsedMove =
  { kind: 'card'; card: Card; from: MovePlace; to: MovePlace } | { kind: 'draw' } | { kind: 'redeal' };

function toMove(text: string): Move {
  if (typeof text === 'string') return parseMove(text.trim());
  throw new InputError('bad-move', `a move is a string such as "6D:4-2", not ${describeValue(text)}`);
}

const named = (place: Place): MovePlace =>
  place === WASTE ? 'waste' : place === FOUNDATION ? 'foundation' : place;

/** The parts of a move in our notation. */
export function moveParts(text: string): ParsedMove {
  const move = toMove(text);
  if (move.kind !== 'card') return { kind: move.kind };
  return { kind: 'card', card: move.card, from: named(move.from), to: named(move.to) };
}

function checkedPosition(deal: DealInput, options: GameOptions) {
  const checked = checkedDeal(deal, options, {}, true);
  return { rules: checked.rules, position: checked.deal.position };
}

function toLegalMove(text: string, position: Position, rules: Rules): Move {
  const move = toMove(text);
  const fault = whyIllegal(position, move, rules);
  if (fault) throw new InputError('illegal-move', `${formatMove(move)} is illegal: ${fault}`);
  return move;
}

/** A move that is legal in the position, in words: `Move 6♦ from column 4 onto 7♠ in column 2`. */
export function moveInWords(deal: DealInput, text: string, options: GameOptions): string {
  const { rules, position } = checkedPosition(deal, options);
  return describeMove(position, toLegalMove(text, position, rules), rules);
}

export function listMoves(deal: DealInput, options: GameOptions): string[] {
  const { rules, position } = checkedPosition(deal, options);
  return legalMoves(position, rules).map(formatMove);
}

/** A game that is played elsewhere. It never changes: each method gives a new one, or throws an `InputError`. */
export interface Followed {
  /** As it was first told. With `moves`, it is what `review` takes. */
  readonly start: Position;
  /** Each names the cards that it turned up. */
  readonly moves: string[];
  /** After the moves. It is what `hint` takes. */
  readonly position: Position;
  /** The cards that could turn up next. */
  readonly unseenCards: string[];
  /** How many cards the move must name. */
  cardsNeeded(move: string): number;
  play(moves: MovesInput): Followed;
  /** Takes back this many moves, by default one. */
  undo(count?: number): Followed;
  /** Puts right a card that was named wrongly, or swaps two. Any move that this makes illegal is taken back. */
  correct(wrong: string, right: string): Followed;
}

function present(game: FollowedGame): Followed {
  const { given, position, rules, steps } = game;
  return {
    start: clonePosition(given),
    moves: steps.map(formatNamedMove),
    position: clonePosition(position),
    unseenCards: game.unseenCards.map(formatCard),
    cardsNeeded: (move) => game.cardsNeeded(toLegalMove(move, position, rules)),
    play: (moves) => present(game.play(...allLegal(toMoves(moves, position, rules)).steps)),
    undo(count = 1) {
      checkValue('count', count, whole(0));
      return present(game.undo(count));
    },
    correct: (wrong, right) => present(game.correct(checkedParseCard(wrong), checkedParseCard(right))),
  };
}

/** Begins to follow a game, such as one given by its seven face-up cards. */
export function follow(deal: DealInput, options: GameOptions): Followed {
  const { position, rules } = checkedPosition(deal, options);
  return present(new FollowedGame(position, rules));
}
