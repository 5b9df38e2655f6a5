import { formatCard } from '../../game/cards.js';
import { quote } from '../../game/input-error.js';
import { CARD_PATTERN } from '../../game/notation.js';
import type { Game } from '../../game/rules.js';
import { columnName, type PileName } from '../../game/validate.js';
import { atLine, type Line, LineError, likelyWord } from './lines.js';
import { parseCards, parseMarkedCards } from './piles.js';

/** Some programs give each foundation a line, under the name of its suit. */
const SUIT_PILES = ['clubs', 'diamonds', 'spades', 'hearts'] as const;

/** The start of a line that names a pile. */
export interface Label {
  pile: PileName | (typeof SUIT_PILES)[number];
  /** The rest of the line. */
  rest: string;
  /** Called `Tableau 1` or `Pile 1`, so by a program whose stock may run either way. */
  foreign: boolean;
}

const GAP = '[\\s,;|"]+';
// Where the colon is left out, what a pile holds must follow, or a title would pass for a pile.
const COLON_OR_CARD = `"?\\s*[:=]|[.)]?${GAP}(?=[<?]|${CARD_PATTERN}(?![a-z:]))`;
const COLUMN = new RegExp(`^(?:col(?:umn)? ?|(tableau|pile) ?)?(\\d{1,2})(?:${COLON_OR_CARD})`, 'i');
const SIDE_PILE = new RegExp(
  `^(?:(stock|waste|foundation)s?(?:${COLON_OR_CARD}|${GAP}(?=empty$|\\d+ cards?$)|$)` +
    `|(pass)(?:"?\\s*[:=]|${GAP}(?=\\d+$))` +
    `|(${SUIT_PILES.join('|')})\\s*:(?=$|\\s*${CARD_PATTERN}))`,
  'i',
);

export function splitLabel(text: string): Label | undefined {
  const column = COLUMN.exec(text);
  const match = column ?? SIDE_PILE.exec(text);
  if (!match) return undefined;
  const rest = text.slice(match[0].length);
  if (column) return { pile: columnName(Number(column[2]) - 1), rest, foreign: column[1] !== undefined };
  const word = (match[1] ?? match[2] ?? match[3]).toLowerCase();
  return { pile: (word === 'foundation' ? 'foundations' : word) as Label['pile'], rest, foreign: false };
}

const PASS_FILLERS = /\b(?:in|on|of|the|this|is|now|no|number|current(?:ly)?)\b/gi;
const ORDINALS = /\d(?:st|nd|rd|th)\b|\b(?:first|second|third|last|final)\b/gi;

/** Such as `pass 3.`, `3rd pass` or `pas: 2`. No count of the cards would miss it, as it would a pile. */
export function couldBePass(text: string): boolean {
  // The letters of cards such as 7H AS 7S come close to the word, but hold no P.
  if (!/p|\b.?ass\b|round|cycle|redeal/i.test(text)) return false;
  if (/^pas+(?:\W+\w{1,3}|\W+three)?\W*$/i.test(text)) return true;
  const counted = text.replace(ORDINALS, '0');
  if (!/\d/.test(counted)) return false;
  const letters = counted.replace(PASS_FILLERS, '').replace(/[^a-z]/gi, '');
  return likelyWord(letters, ['pass', 'passes']) !== undefined || /^(?:round|cycle|redeals?)$/i.test(letters);
}

/** The label that the first word of a line was meant to be. */
export const likelyLabel = (text: string): string | undefined =>
  likelyWord(/^[a-z]*/i.exec(text)?.[0] ?? '', ['stock', 'waste', 'foundations', 'column', 'talon']);

/** For a line in which `splitLabel` finds none. */
export const hasBadLabel = (text: string): boolean =>
  text.includes(':', 1) || couldBePass(text) || likelyLabel(text) !== undefined;

/** For a line that stands among piles, but opens with no label. */
export function namesNoPile(text: string): string {
  const number = /^\D*(\d+)/.exec(text)?.[1] ?? 2;
  const word = couldBePass(text) ? 'pass' : likelyLabel(text);
  const guess = word === 'pass' ? `pass: ${number}` : word === 'column' ? `${number}:` : `${word}:`;
  const advice = word ? `is it "${guess}"?` : 'use 1:, 2:…, stock:, waste:, foundations: or pass:';
  return `${quote(text)} names no pile: ${advice}`;
}

/** A line of a labelled layout. One that carries on a long stock or waste repeats that pile. */
export interface PileLine extends Label {
  number: number;
}

function labelLines(lines: Line[]): PileLine[] {
  const labelled: PileLine[] = [];
  const seen = new Set<string>();
  for (const { number, text } of lines) {
    const label = splitLabel(text);
    const open = labelled.at(-1)?.pile;
    if (label) {
      if (seen.has(label.pile)) throw new LineError(number, `a second line for ${label.pile}`);
      seen.add(label.pile);
      labelled.push({ number, ...label });
    } else if ((open === 'stock' || open === 'waste') && !hasBadLabel(text)) {
      labelled.push({ number, pile: open, rest: text, foreign: false });
    } else throw new LineError(number, namesNoPile(text));
  }
  return labelled;
}

const isColumn = ({ pile }: PileLine): boolean => pile.startsWith('column');
const isOneFoundation = ({ pile }: PileLine): boolean => SUIT_PILES.some((suit) => suit === pile);

/** Klondike-Solver numbers every pile, from the waste as 0. */
const NUMBERED_PILES = new Map<string, Label['pile']>([
  [columnName(-1), 'waste'],
  [columnName(7), 'stock'],
  ...SUIT_PILES.map((suit, i) => [columnName(8 + i), suit] as const),
]);

/** A solver's printout gives each pile from its top card, and puts `-` before a covered one. */
function fromPrintout(lines: PileLine[]): PileLine[] {
  const turned = ({ number, rest }: PileLine): string =>
    atLine(number, () => parseMarkedCards(rest.replace(/-([^-\s]+)/g, '<$1>')))
      .map(({ card, covered }) => (covered ? `<${formatCard(card)}>` : formatCard(card)))
      .reverse()
      .join(' ');
  return lines.map((line) => {
    const pile = NUMBERED_PILES.get(line.pile) ?? line.pile;
    return { number: line.number, pile, rest: pile === 'stock' ? line.rest : turned(line), foreign: false };
  });
}

/** A bar parts a column's covered cards from the rest, unless bars stand between all cards. */
function withBarsAsMarks(lines: PileLine[]): PileLine[] {
  const mostBars = (line: PileLine): number => (isColumn(line) ? 1 : 0);
  if (lines.some((line) => line.rest.includes('<') || line.rest.split('|').length > mostBars(line) + 1))
    return lines;
  return lines.map((line) => ({ ...line, rest: line.rest.replace(/^\s*(\S.*)\|/, '<$1>') }));
}

function withFoundationsJoined(lines: PileLine[]): PileLine[] {
  const single = lines.filter(isOneFoundation);
  if (single.length === 0) return lines;
  const tops = single.flatMap(({ number, rest }) =>
    atLine(number, () => parseCards(rest))
      .sort((a, b) => a - b)
      .slice(-1),
  );
  const others = lines.filter((line) => !isOneFoundation(line));
  if (others.some(({ pile }) => pile === 'foundations')) {
    throw new LineError(single[0].number, 'a second line for foundations');
  }
  return [...others, { ...single[0], pile: 'foundations', rest: tops.map(formatCard).join(' ') }];
}

/** The piles of a labelled layout, each put as our text form would have it. */
export function pileLines(lines: Line[], game: Game): PileLine[] {
  const labelled = labelLines(lines);
  const has = (pile: string): boolean => labelled.some((line) => line.pile === pile);
  const isPrintout =
    game.columnSizes.length === 7 &&
    ((has(columnName(-1)) && has(columnName(7))) ||
      labelled.some((line) => line.foreign && /\w +-\w/.test(line.rest)));
  return withFoundationsJoined(isPrintout ? fromPrintout(labelled) : withBarsAsMarks(labelled));
}
