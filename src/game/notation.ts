import { type Card, cardOf, formatCard, RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS, UNSEEN } from './cards.js';
import { InputError, quote } from './input-error.js';
import { cardMove, DRAW, FOUNDATION, type Move, type Place, REDEAL, WASTE } from './moves.js';
import type { NamedMove } from './unseen.js';

const SUIT_SIGNS = `${SUIT_LETTERS}${SUIT_SYMBOLS}♧♢♤♡`;
const CARD_MOVE = /^([^:]+):(W|F|[1-9]\d?)(?:-|–|->|→)(W|F|[1-9]\d?)$/i;

/** For regular expressions: a card with its rank first. */
export const CARD_PATTERN = '(?:10|[2-9ATJQK])[CDHS♠-♧][\\ufe0e\\ufe0f]?';

const CARD_SPELLINGS = new Map([
  ['?', UNSEEN],
  ['??', UNSEEN],
]);
for (const rankSign of [...RANK_LETTERS, '10']) {
  for (const [index, suitSign] of [...SUIT_SIGNS].entries()) {
    const card = cardOf(RANK_LETTERS.indexOf(rankSign.replace('10', 'T')) + 1, index % SUIT_LETTERS.length);
    CARD_SPELLINGS.set(rankSign + suitSign, card).set(suitSign + rankSign, card);
  }
}

/** Reads `TS`, `10s`, `10♠`, `ST` or `?`. Anything else is undefined. */
export const tryParseCard = (text: string): Card | undefined =>
  // Phones put a variation selector after a suit symbol.
  CARD_SPELLINGS.get(text) ?? CARD_SPELLINGS.get(text.toUpperCase().replace(/\ufe0e|\ufe0f/, ''));

export const RANK_WORDS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const RANK_WORD = `(${RANK_WORDS.join('|')}|10|[2-9ATJQK])`;
const SUIT_WORD = '(club|diamond|spade|heart)s?';
const HAS_SUIT_WORD = new RegExp(SUIT_WORD, 'i');
const CARD_IN_WORDS = new RegExp(
  `(?<![a-z\\d])(?:${RANK_WORD}[ _-](?:of[ _-])?${SUIT_WORD}|${SUIT_WORD}[ _-]${RANK_WORD})(?![a-z\\d])`,
  'gi',
);

/** Rewrites each `ten of clubs`, `10 of clubs` or `Clubs Ten` in a text as `TC`. */
export function shortenCardWords(text: string): string {
  if (!HAS_SUIT_WORD.test(text)) return text;
  return text.replace(CARD_IN_WORDS, (_, rankFirst, suitLast, suitFirst, rankLast) => {
    const rank: string = rankFirst ?? rankLast;
    const suit: string = suitLast ?? suitFirst;
    return ((RANK_LETTERS[RANK_WORDS.indexOf(rank.toLowerCase())] ?? rank) + suit[0]).toUpperCase();
  });
}

export function parseCard(text: string): Card {
  const card = tryParseCard(text);
  if (card === undefined) throw new InputError('bad-card', `unknown card ${quote(text)}`);
  return card;
}

const formatPlace = (place: Place): string =>
  place === WASTE ? 'W' : place === FOUNDATION ? 'F' : String(place + 1);

export const parsePlace = (text: string): Place =>
  ({ W: WASTE, F: FOUNDATION })[text.toUpperCase()] ?? Number(text) - 1;

/** `draw`, `redeal` or `6D:4-2`. */
export const formatMove = (move: Move): string =>
  move.kind === 'card'
    ? `${formatCard(move.card)}:${formatPlace(move.from)}-${formatPlace(move.to)}`
    : move.kind;

export const formatMoves = (moves: readonly Move[]): string => moves.map(formatMove).join(' ');

export function tryParseMove(text: string): Move | undefined {
  const match = CARD_MOVE.exec(text);
  if (!match) return [DRAW, REDEAL].find(({ kind }) => kind === text.toLowerCase());
  const card = tryParseCard(match[1]);
  if (card === undefined || card === UNSEEN) return undefined;
  return cardMove(card, parsePlace(match[2]), parsePlace(match[3]));
}

/** `8S:2-4=9S` or `draw=8D/4D/7H`, and the plain move where it names no card. */
export const formatNamedMove = ({ move, names }: NamedMove): string =>
  formatMove(move) + (names.length > 0 ? `=${names.map(formatCard).join('/')}` : '');

/** Parts `draw=8D/4D/7H` into the move's own text and its names. Undefined if a name is no card. */
export function splitNames(text: string): { head: string; names: Card[] } | undefined {
  const at = text.indexOf('=');
  if (at < 0) return { head: text, names: [] };
  const names = text
    .slice(at + 1)
    .split('/')
    .map((name) => tryParseCard(name) ?? UNSEEN);
  return names.includes(UNSEEN) ? undefined : { head: text.slice(0, at), names };
}

/** `number` is the move's place in its line, for the message. */
export function parseMove(text: string, number?: number): Move {
  const move = tryParseMove(text);
  if (move) return move;
  const place = number === undefined ? '' : `move ${number}: `;
  throw new InputError(
    'bad-move',
    `${place}${quote(text)} is not a move: write draw, redeal or CARD:FROM-TO, as in 6D:4-2`,
  );
}

/** Spaces, commas and the quotes that spreadsheets add all just separate words. */
export const splitWords = (text: string): string[] => text.split(/[\s,;|"]+/).filter(Boolean);

export const parseMoves = (text: string): Move[] => splitWords(text).map((word, i) => parseMove(word, i + 1));

/** The same data with every move in our notation. */
export type Spelled<T> = T extends Move
  ? string
  : T extends object
    ? { [Key in keyof T]: Spelled<T[Key]> }
    : T;

const isMove = (value: object): value is Move =>
  'kind' in value && ('card' in value || Object.keys(value).length === 1);

function spellAny(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(spellAny);
  if (isMove(value)) return formatMove(value);
  const given = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(given.map(([key, item]) => [key, spellAny(item)]));
}

export const spell = <T>(value: T): Spelled<T> => spellAny(value) as Spelled<T>;
