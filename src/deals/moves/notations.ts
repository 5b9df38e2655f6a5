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
} from '../../game/cards.js';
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
} from '../../game/moves.js';
import { CARD_PATTERN, parsePlace, tryParseCard, tryParseMove } from '../../game/notation.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';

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
