import { type Card, cardOf, DECK_SIZE, KING, rankOf, SUIT_LETTERS, suitOf } from '../../game/cards.js';
import type { Position } from '../../game/position.js';
import { GAMES, type GameName } from '../../game/rules.js';
import { validatePosition } from '../../game/validate.js';
import { KLONDIKE_ROWS, rowDeal } from '../deck.js';
import { hasKlondikeLayout, isMicrosoftNumber, needsMicrosoftPrefix } from '../schemes.js';
import { atLine, badDeal, type Line, LineError } from './lines.js';
import { parseCards } from './piles.js';

const SUITS = [...'CDHS'].map((letter) => SUIT_LETTERS.indexOf(letter));
const DIGIT_COUNT = 3 * DECK_SIZE;

/** MinimalKlondike puts `Deal:` first. */
const withoutSeparators = (text: string): string => text.replace(/^deal\s?:|[\s,;|"']/gi, '');

/** Too long for a deal number, so meant as a deck, though perhaps a bad one. */
export const looksLikeDigits = (text: string): boolean =>
  text.length >= 60 &&
  text.length <= 1000 &&
  /^\d[\dA-Z]{59,400}$/i.test(withoutSeparators(text)) &&
  /\d{30}|^(?:\d{3}\D+){20}/.test(text);

/** Whether the next line is more of a deal in digits that stops short. */
export const carriesOnDigits = (soFar: string, next: string): boolean =>
  next.length < DIGIT_COUNT && /^\d+$/.test(next) && withoutSeparators(soFar).length < DIGIT_COUNT;

/** Klondike-Solver's form: three digits a card, dealt in rows. */
export function parseDigits(text: string, game: GameName = 'klondike'): Position {
  const digits = withoutSeparators(text);
  if (!hasKlondikeLayout(GAMES[game])) {
    throw badDeal(`digits are a Klondike layout, so they cannot deal ${GAMES[game].title}`);
  }
  if (digits.length !== DIGIT_COUNT) {
    if (isMicrosoftNumber(text)) throw needsMicrosoftPrefix(text);
    throw badDeal(`a deal in digits has ${DIGIT_COUNT} of them, not ${digits.length}`);
  }
  const deck = Array.from({ length: DECK_SIZE }, (_, index): Card => {
    const code = digits.slice(3 * index, 3 * index + 3);
    const [rank, suit] = [Math.floor(Number(code) / 10), SUITS[(Number(code) % 10) - 1]];
    if (/^\d+$/.test(code) && rank >= 1 && rank <= KING && suit !== undefined) return cardOf(rank, suit);
    throw badDeal(`card ${index + 1} is ${code}, but a card is a rank 01 to 13 and a suit 1 to 4`);
  });
  const position = rowDeal(deck, GAMES[game]);
  validatePosition(position, game);
  return position;
}

function deckOf({ columns, stock }: Position): Card[] {
  const rows = columns.map(() => 0);
  return [...KLONDIKE_ROWS.map((column) => columns[column].cards[rows[column]++]), ...stock];
}

/** Reads digits with any picture of the deal that stands under them, which must show the same cards. */
export function readPicturedDigits(digits: string, picture: Line[], game: GameName): Position {
  const position = parseDigits(digits, game);
  if (picture.length === 0) return position;
  const shown = picture.flatMap(({ number, text }) =>
    atLine(number, () => parseCards(text.replaceAll('+', ' '))),
  );
  if (shown.join() === deckOf(position).join()) return position;
  throw new LineError(
    picture[0].number,
    'these cards are not the fresh deal that the digits above them give',
  );
}

/** Of a fresh Klondike deal. */
export function formatDigits(position: Position): string {
  const codes = deckOf(position).map((card) => 10 * rankOf(card) + SUITS.indexOf(suitOf(card)) + 1);
  return `${codes.map((code) => String(code).padStart(3, '0')).join('')}\n`;
}
