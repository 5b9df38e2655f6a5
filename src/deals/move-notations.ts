// The notations in which moves are written, and how a text is cut into their tokens.
import {
  type Card,
  cardOf,
  displayCard,
  fitsOn,
  KING,
  rankOf,
  SUIT_LETTERS,
  SUIT_SYMBOLS,
  suitOf,
  UNSEEN,
} from '../game/cards.js';
import { InputError, quote } from '../game/input-error.js';
import {
  type CardMove,
  cardMove,
  DRAW,
  FOUNDATION,
  type Move,
  type Place,
  REDEAL,
  runStart,
  WASTE,
  whyIllegal,
} from '../game/moves.js';
import {
  CARD_PATTERN,
  parsePlace,
  shortenCardWords,
  splitNames,
  splitWords,
  tryParseCard,
  tryParseMove,
} from '../game/notation.js';
import type { Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { parseJson } from './formats/json-objects.js';
import { contentLines, LineError, likelyWord } from './formats/lines.js';

/** A move, or why a token names none. */
export type Step = Move | string;

export interface MoveNotation {
  /** A token that is well formed, for messages. */
  readonly example: string;
  accepts(token: string): boolean;
  /** The moves that a token stands for. The caller plays each on `position` before it asks for the next. */
  steps(token: string, position: Position, rules: Rules): Iterable<Step>;
}

const TARGET = `${CARD_PATTERN}|(?:column |col )?\\d\\d?|F|foundations?|empty(?: column)?|space`;

/** A move in words, which leaves out where the card is: `8S on 9H`, `AH to foundation`, `KS to 3`. */
export const PHRASE = `(?:move )?(${CARD_PATTERN})(?: (?:on|onto|on to|to) | ?(?:->|→) ?)(?:the |its |an )?(${TARGET})`;
const WHOLE_PHRASE = new RegExp(`^${PHRASE}$`, 'i');

/** Where the card lies in view. With two decks there may be two such places. */
function placesShowing({ columns, waste }: Position, card: Card): Place[] {
  const inColumns = columns.flatMap(({ cards, covered }, index) =>
    cards.includes(card, covered) ? index : [],
  );
  return waste.at(-1) === card ? [WASTE, ...inColumns] : inColumns;
}

function placesCalled({ columns }: Position, target: string): Place[] {
  const parent = tryParseCard(target);
  if (parent !== undefined)
    return columns.flatMap(({ cards }, index) => (cards.at(-1) === parent ? index : []));
  if (/^f/i.test(target)) return [FOUNDATION];
  const number = /\d+/.exec(target);
  if (number) return [parsePlace(number[0])].filter((place) => place >= 0);
  return [columns.findIndex(({ cards }) => cards.length === 0)].filter((place) => place >= 0);
}

function movePhrased(phrase: string, position: Position, rules: Rules): Step {
  const [, name = '', target = ''] = WHOLE_PHRASE.exec(phrase) ?? [];
  const card = tryParseCard(name) ?? UNSEEN;
  const targets = placesCalled(position, target);
  if (targets.length === 0) {
    return tryParseCard(target) === undefined ? 'there is no such column' : `no column ends in ${target}`;
  }
  const from = (places: Place[]): CardMove[] =>
    places.flatMap((at) => targets.map((to) => cardMove(card, at, to)));
  const meant = from(placesShowing(position, card));
  const legal = [...meant, ...from([FOUNDATION])].filter((move) => !whyIllegal(position, move, rules));
  if (legal.length > 1) return 'it could be more than one move: name the places, as in 6D:4-2';
  return legal[0] ?? meant[0] ?? `${displayCard(card)} is not free to move`;
}

export const OUR_NOTATION: MoveNotation = {
  example: 'draw, redeal, 6D:4-2 or 6D on 7S',
  accepts: (token) => tryParseMove(token) !== undefined || WHOLE_PHRASE.test(token),
  steps: (token, position, rules) => [tryParseMove(token) ?? movePhrased(token, position, rules)],
};

/** These notations name a foundation by its suit, and never the card that moves. */
interface NamedPlace {
  place: Place;
  suit?: number;
}

function namedPlace(letter: string, waste: string, foundations: string, columns: string): NamedPlace {
  if (letter === waste) return { place: WASTE };
  const suit = foundations.indexOf(letter);
  return suit >= 0 ? { place: FOUNDATION, suit } : { place: columns.indexOf(letter) };
}

/** How many cards of its run the source must give for the move to fit. */
function impliedCount({ columns }: Position, from: Place, to: Place): number {
  if (to < 0 || !columns[to]) return 1;
  const { cards } = columns[from];
  const start = runStart(columns[from]);
  const parent = columns[to].cards.at(-1);
  const head = cards.findIndex(
    (card, i) => i >= start && (parent === undefined ? rankOf(card) === KING : fitsOn(card, parent)),
  );
  return cards.length - (head >= 0 ? head : parent === undefined ? start : cards.length - 1);
}

function cardLeaving(position: Position, from: NamedPlace, to: Place, count?: number): number | string {
  if (from.place === WASTE) return position.waste.at(-1) ?? 'the waste is empty';
  if (from.suit !== undefined) {
    const top = position.foundations[from.suit];
    return top > 0 ? cardOf(top, from.suit) : `the ${SUIT_SYMBOLS[from.suit]} foundation is empty`;
  }
  const { cards } = position.columns[from.place];
  if (cards.length === 0) return `column ${from.place + 1} is empty`;
  return (
    cards.at(-(count ?? impliedCount(position, from.place, to))) ??
    `column ${from.place + 1} has fewer than ${count} cards`
  );
}

function moveBetween(position: Position, from: NamedPlace, to: NamedPlace, count?: number): Step {
  if (from.place < 0 && (count ?? 1) > 1) return 'only a column can give several cards';
  const card = cardLeaving(position, from, to.place, count);
  if (typeof card === 'string') return card;
  if (to.suit !== undefined && to.suit !== suitOf(card)) {
    return `the card there does not belong on the ${SUIT_SYMBOLS[to.suit]} foundation`;
  }
  return cardMove(card, from.place, to.place);
}

/** `@` draws, with a redeal where one is needed, and two letters move a card or a run. */
export const MINIMAL_KLONDIKE: MoveNotation = {
  example: '@@AG',
  accepts: (token) =>
    /^[@A-L]+$/i.test(token) && token.split('@').every((letters) => letters.length % 2 === 0),
  *steps(token, position) {
    for (const [step] of token.toUpperCase().matchAll(/@|../g)) {
      if (step === '@') {
        if (position.stock.length === 0) yield REDEAL;
        yield DRAW;
      } else {
        const [from, to] = [...step].map((letter) => namedPlace(letter, 'A', 'BCDE', 'FGHIJKL'));
        yield moveBetween(position, from, to);
      }
    }
  },
};

const KLONDIKE_SOLVER_TOKEN = /^(?:DR([1-9]\d?)|(NEW)|F([1-7])|([1-7WCDSH])([1-7CDSH])(?:-([1-9]\d?))?)$/;

const withSuitLetters = (token: string): string =>
  token.toUpperCase().replace(/([♣♦♠♥])\ufe0f?/g, (_, symbol) => SUIT_LETTERS[SUIT_SYMBOLS.indexOf(symbol)]);

/** `DR2`, `NEW`, `F3`, `W1`, `4C`, `13-2`. */
export const KLONDIKE_SOLVER: MoveNotation = {
  example: '13-2',
  accepts: (token) => KLONDIKE_SOLVER_TOKEN.test(withSuitLetters(token)),
  *steps(token, position) {
    const [, draws, redeal, , source, target, count] =
      KLONDIKE_SOLVER_TOKEN.exec(withSuitLetters(token)) ?? [];
    // `Fk` gives no move, since our covered cards turn up by themselves.
    if (draws) yield* Array<Move>(Number(draws)).fill(DRAW);
    else if (redeal) yield REDEAL;
    else if (source) {
      const [from, to] = [source, target].map((letter) => namedPlace(letter, 'W', SUIT_LETTERS, '1234567'));
      yield moveBetween(position, from, to, Number(count ?? 1));
    }
  },
};

const MAX_TOKENS = 100_000;
const NOTATIONS = [OUR_NOTATION, KLONDIKE_SOLVER, MINIMAL_KLONDIKE];

const TOKEN = new RegExp(`${PHRASE}(?![^ =])\\S*|\\S+`, 'gi');
const MOVE_NUMBER = /^\d+[.):]$/;
/** As we print a line: `2-8. draw ×7  Draw 7 times, showing A♥`. */
export const PRINTED_ROW = /^\d+(?:-\d+)?\. +(\S+)(?: ×(\d{1,3}))? +(?:Move|Worry|Draw|Deal|Turn)[ ,]/;
const HEADING = /^(?:deal|game|moves?|solution|line):?$/i;

/** The words of a line that stand for moves. */
interface TokenLine {
  line: number;
  tokens: string[];
}

/** A JSON list of moves, or an object with one, such as `solve --json` prints. */
function tokensOfJson(text: string): TokenLine[] {
  if (/\}\s*\n\{/.test(text))
    throw new InputError('bad-move', 'there are several JSON lines, but only one game can be read');
  const json = parseJson(text, 'bad-move');
  const tokens = Array.isArray(json) ? json : (json as { moves?: unknown }).moves;
  if (Array.isArray(tokens) && tokens.every((token) => typeof token === 'string'))
    return [{ line: 1, tokens }];
  throw new InputError('bad-move', 'the JSON must be a list of moves, or have one as "moves"');
}

/** Each word is a token, but a phrase such as `8S on 9H` stays whole, and so do the names after `=`. */
function tokensOf(text: string): string[] {
  const row = PRINTED_ROW.exec(text);
  if (row) return Array(Number(row[2] ?? 1)).fill(row[1]);
  const words = splitWords(shortenCardWords(text.replace(/^moves?\s?:/i, ''))).join(' ');
  return words.replace(/ ?([=/]) ?/g, '$1').match(TOKEN) ?? [];
}

/** Only our notation names the cards that a move turns up. */
const isToken = (notation: MoveNotation, token: string): boolean =>
  notation.accepts(notation === OUR_NOTATION ? (splitNames(token)?.head ?? '') : token);

/** Whether the line holds moves in this notation, and nothing else. */
export function isLineIn(notation: MoveNotation, text: string): boolean {
  const tokens = tokensOf(text).filter((word) => !MOVE_NUMBER.test(word));
  return tokens.length > 0 && tokens.every((token) => isToken(notation, token));
}

/** Letters that are a word of their own, and not a move gone wrong. */
function isPlainWord(token: string, notation: MoveNotation): boolean {
  const word = /^\(?(\p{L}{3,})\p{P}?$/u.exec(token)?.[1];
  if (!word || likelyWord(word, ['draw', 'redeal', 'new']) || /draw/i.test(word)) return false;
  return notation !== MINIMAL_KLONDIKE || word.replace(/[A-L]/gi, '').length > 1;
}

/** A title is mostly plain words, with no card or move among them. It may name the rules, as in `draw 3`. */
function isTitle({ tokens }: TokenLine, notation: MoveNotation): boolean {
  if (/^draw: \d$/i.test(tokens.join(' '))) return true;
  const words = splitWords(tokens.join(' ').replace(/\bdraw[ -](?:\d|one|three)\b/gi, ''));
  const plain = words.filter((word) => HEADING.test(word) || isPlainWord(word, notation));
  // A short word by itself, such as `deal` or `undo`, is more likely meant as a move.
  if (tokens.length === 1) return plain.length === 1 && /^moves?|^line|^.{5}/i.test(plain[0]);
  const namesCard = (word: string): boolean =>
    word.split(/[:=]/).some((part) => /[^a-z]$|\d/.test(part) && tryParseCard(part) !== undefined);
  const moves = words.filter((word) => !HEADING.test(word) && isToken(notation, word));
  return (
    plain.length > 0 &&
    2 * moves.length < words.length &&
    !words.some((word) => namesCard(word) || isToken(OUR_NOTATION, word))
  );
}

function notAMove(tokens: string[], index: number, notation: MoveNotation): string {
  const token = tokens[index];
  const guesses = [
    `${token}:${tokens[index + 1]}`,
    token.replace(/^(10.|..)[^:]?(?=\w\w?-)/, '$1:'),
    likelyWord(token, ['draw', 'redeal']),
  ];
  const guess = guesses.find((text) => text && isToken(OUR_NOTATION, text));
  return guess ? `is not a move: is it ${guess}?` : `is not a move such as ${notation.example}`;
}

/** The tokens of a list of moves, less its title and numbers, and the notation that they are all in. */
export function readTokens(text: string): { tokens: string[]; notation: MoveNotation } {
  const isJson = /^\s*[[{]/.test(text);
  const all = isJson
    ? tokensOfJson(text.trim())
    : Array.from(contentLines(text), ({ number, text }) => ({ line: number, tokens: tokensOf(text) }));
  const words = all.flatMap(({ tokens }) => tokens).filter((word) => !MOVE_NUMBER.test(word));
  if (words.length > MAX_TOKENS) throw new InputError('too-large', 'there are more than 100,000 moves');
  const votes = NOTATIONS.map((notation) => words.filter((word) => isToken(notation, word)).length);
  const notation = NOTATIONS[votes.indexOf(Math.max(...votes))];
  const first = isJson ? 0 : all.findIndex((line) => line.tokens.length > 0 && !isTitle(line, notation));
  const lines = all.slice(Math.max(first, 0));
  // Unless the first move has a number, `2.` is a slip for a move such as `24`.
  const numbered = notation === OUR_NOTATION || MOVE_NUMBER.test(lines[0].tokens[0]);
  let count = 0;
  for (const given of lines) {
    if (numbered) given.tokens = given.tokens.filter((word) => !MOVE_NUMBER.test(word));
    const bad = given.tokens.findIndex((token) => !isToken(notation, token));
    if (bad >= 0) {
      const problem = `move ${count + bad + 1}, ${quote(given.tokens[bad])}, ${notAMove(given.tokens, bad, notation)}`;
      throw new LineError(given.line, new InputError('bad-move', problem));
    }
    count += given.tokens.length;
  }
  return { tokens: lines.flatMap(({ tokens }) => tokens), notation };
}
