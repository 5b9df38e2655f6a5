import { parseDealFile, type ReadOptions } from '../deals/deal-file.js';
import { parseDealName } from '../deals/deal-name.js';
import {
  appendPart,
  countDeals,
  type Deal,
  type DealPart,
  type DealSource,
  dealAt,
} from '../deals/deal-source.js';
import { badDeal, withoutLine } from '../deals/formats/lines.js';
import { foundationsFromCards, parseFoundations } from '../deals/formats/piles.js';
import { type MoveList, parseMoveList } from '../deals/move-list.js';
import { type Card, UNSEEN } from '../game/cards.js';
import { describeValue, InputError } from '../game/input-error.js';
import { parseCard, shortenCardWords } from '../game/notation.js';
import type { Column, Position } from '../game/position.js';
import { GAMES, type GameName, type Rules } from '../game/rules.js';
import { assertPlayable, validatePosition } from '../game/validate.js';
import type { OwnPlayer, OwnPlayers } from '../players/own-player.js';
import type { PlayerName } from '../players/player.js';
import { type Checks, checkedRules, type GameOptions } from './options.js';

/** A card's number, or its name: `TS`, `10♠`, `ten of spades` or `?`. */
export type CardInput = Card | string;

/** A `Position` as an app is likely to hold it. */
export interface PositionInput {
  /** A column whose cards are all covered has its top card turned up. */
  columns: readonly { cards: readonly CardInput[]; covered: number }[];
  stock: readonly CardInput[];
  waste: readonly CardInput[];
  /** Each one's top rank as in a `Position`, the names of the top cards, or a list of cards for each. */
  foundations: readonly number[] | readonly string[] | readonly (readonly CardInput[])[];
  pass?: number;
}

function isPositionInput(value: unknown): value is PositionInput {
  const { columns, stock, waste, foundations } = (value ?? {}) as Partial<PositionInput>;
  return (
    [columns, stock, waste, foundations].every(Array.isArray) &&
    Array.from(columns ?? []).every((column) => Array.isArray(column?.cards))
  );
}

const toCards = (cards: readonly CardInput[]): Card[] =>
  Array.from(cards, (card) => (typeof card === 'string' ? parseCard(shortenCardWords(card)) : card));

function toColumn({ cards: given, covered }: PositionInput['columns'][number], index: number): Column {
  const cards = toCards(given);
  if (covered === 0 || covered !== cards.length) return { cards, covered };
  if (cards.at(-1) !== UNSEEN) return { cards, covered: covered - 1 };
  throw new InputError('unseen-cards', `column ${index + 1} ends in an unseen card: turn it up, and name it`);
}

function toFoundations(given: readonly unknown[], game: GameName): number[] {
  if (given.every(Array.isArray)) return foundationsFromCards(toCards(given.flat()), GAMES[game]);
  if (given.every((top) => typeof top === 'string')) return parseFoundations(given.join(' '), GAMES[game]);
  return Array.from(given as number[]);
}

/** A checked copy. */
function toPosition(input: PositionInput, game: GameName = 'klondike'): Position {
  const position = {
    columns: input.columns.map(toColumn),
    stock: toCards(input.stock),
    waste: toCards(input.waste),
    foundations: toFoundations(input.foundations, game),
    pass: input.pass ?? 1,
  };
  validatePosition(position, game);
  return position;
}

/** A file's contents, as a string or as its UTF-8 bytes. */
export type TextInput = string | Uint8Array | ArrayBuffer;
/** Our deal number; a name such as `greenfelt:815`; the text of a deal in any format; or a position. */
export type DealInput = number | TextInput | PositionInput | Deal;
/** Here a text may also be a range, such as `1-1000`, or hold many deals. */
export type DealsInput = DealInput | Iterable<DealInput>;
/** In our notation, Klondike-Solver's or MinimalKlondike's. */
export type MovesInput = TextInput | readonly string[];

const MAX_TEXT_LENGTH = 32 * 2 ** 20;

const isText = (input: unknown): input is TextInput =>
  typeof input === 'string' || input instanceof Uint8Array || input instanceof ArrayBuffer;

function toText(input: TextInput): string {
  if ((typeof input === 'string' ? input.length : input.byteLength) > MAX_TEXT_LENGTH)
    throw new InputError('too-large', 'the text is longer than the limit of 32 MB');
  return typeof input === 'string' ? input : new TextDecoder().decode(input);
}

function partsOf(input: DealInput, unnamed: string, options: ReadOptions): DealPart[] {
  if (typeof input === 'number') return [parseDealName(String(input), options.game)];
  if (isText(input)) {
    const text = toText(input);
    const { source, faults } = parseDealFile(text, { ...options, name: unnamed });
    if (faults.length === 0) return source.parts;
    throw /[\r\n]/.test(text) ? faults[0] : withoutLine(faults[0]);
  }
  const { name = unnamed, position: given = input } = (input ?? {}) as Partial<Deal>;
  if (!isPositionInput(given)) {
    throw badDeal(`a deal is a number, a name, its text or a position, not ${describeValue(input)}`);
  }
  const position = toPosition(given, options.game);
  assertPlayable(position, options);
  return [{ kind: 'list', deals: [{ name: String(name), position }] }];
}

const isList = (input: DealsInput): input is Iterable<DealInput> =>
  typeof input === 'object' && input !== null && !isText(input) && Symbol.iterator in input;

export function toDeals(input: DealsInput, options: ReadOptions): DealSource {
  const source: DealSource = { game: options.game ?? 'klondike', parts: [] };
  let count = 0;
  for (const item of isList(input) ? input : [input]) {
    const unnamed = isList(input) ? `deal#${++count}` : 'deal';
    for (const part of partsOf(item, unnamed, options)) appendPart(source, part);
  }
  if (source.parts.length === 0) throw badDeal('the list of deals is empty');
  return source;
}

export function toDeal(input: DealInput, options: ReadOptions): Deal {
  const source = toDeals(input, options);
  const count = countDeals(source);
  if (count > 1) throw badDeal(`${count} deals are given where one is needed`);
  return dealAt(source, 0);
}

/** One deal and its rules, from a call that also takes the `own` options. */
export function checkedDeal(input: DealInput, options: GameOptions, own: Checks, allowUnseen?: boolean) {
  const rules = checkedRules(options, own);
  return { rules, deal: toDeal(input, { ...options, passes: rules.passes, allowUnseen }) };
}

export function toMoves(input: MovesInput, start: Position, rules: Rules): MoveList {
  if (isText(input)) return parseMoveList(toText(input), start, rules);
  if (Array.isArray(input)) return parseMoveList(JSON.stringify(input), start, rules);
  throw new InputError(
    'bad-move',
    `the moves must be a string or a list of strings, not ${describeValue(input)}`,
  );
}

/** One of ours by its name, or a function of the caller's. */
export type PlayerInput = PlayerName | OwnPlayer;

/** Gives each function a name of its own. */
export function namePlayers(inputs: readonly PlayerInput[]): { players: string[]; own: OwnPlayers } {
  const own: Record<string, OwnPlayer> = {};
  const players = inputs.map((input, index) => {
    if (typeof input === 'string') return input;
    const plain = `${input.name.trim()}()`;
    const name = plain === '()' || plain in own ? `${input.name.trim() || 'player'} ${index + 1}()` : plain;
    own[name] = input;
    return name;
  });
  return { players, own };
}
