import { isLineIn, readTokens } from '../../deals/moves/move-tokens.js';
import { OUR_NOTATION } from '../../deals/moves/notations.js';
import { type Card, UNSEEN } from '../../game/cards.js';
import { InputError, quote } from '../../game/input-error.js';
import { shortenCardWords, splitWords, tryParseCard } from '../../game/notation.js';

export const REPLIES_HELP = `What you can type:
  9S               the card that turned up once you had made the moves advised
  8D 4D 7H         the cards of a draw, in the order drawn: the top one last
  Enter            you have made the moves advised
  14               you have made them as far as move 14
  8S on 9H         your own move or moves; also AH to foundation, KS to 3, 8S:2-4, draw, redeal
  undo             take back the last thing that you typed
  correct 8S 8C    the card that you gave as 8S is really 8C
  quit             stop, and print the game so far`;

/** A line that the user typed. */
export type Reply =
  | { kind: 'help' | 'quit' | 'undo' }
  /** The moves in hand were made, and showed these cards. There may be none. */
  | { kind: 'played'; cards: Card[] }
  | { kind: 'played up to'; number: number }
  | { kind: 'own moves'; tokens: string[] }
  | { kind: 'correct'; wrong: Card; right: Card };

const QUIT = /^(quit|q|exit|stop)$/i;
const COMMANDS = [
  ['help', /^(help|h|\?)$/i],
  ['quit', QUIT],
  ['undo', /^(undo|u|back)$/i],
] as const;

export const isQuit = (line: string): boolean => QUIT.test(line.trim());

/** Undefined unless every word is a card. */
function cardsIn(text: string): Card[] | undefined {
  const cards = splitWords(shortenCardWords(text).replaceAll('/', ' ')).map(
    (word) => tryParseCard(word) ?? UNSEEN,
  );
  return cards.includes(UNSEEN) ? undefined : cards;
}

export function parseReply(line: string): Reply {
  const text = line.trim();
  const command = COMMANDS.find(([, pattern]) => pattern.test(text));
  if (command) return { kind: command[0] };
  if (/^\d+$/.test(text)) return { kind: 'played up to', number: Number(text) };
  const correction = /^(?:correct|fix)\b(.*)/i.exec(text);
  if (correction) {
    const cards = cardsIn(correction[1].replace(/ (to|is) /i, ' '));
    if (cards?.length === 2) return { kind: 'correct', wrong: cards[0], right: cards[1] };
    throw new InputError('bad-card', 'name the wrong card and then the right one, as in: correct 8S 8C');
  }
  const cards = cardsIn(text);
  if (cards) return { kind: 'played', cards };
  if (isLineIn(OUR_NOTATION, text)) return { kind: 'own moves', tokens: readTokens(text).tokens };
  throw new InputError(
    'bad-move',
    `${quote(text)} is not a card such as 9S, nor a move such as 8S on 9H. Type help for more`,
  );
}
