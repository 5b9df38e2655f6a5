import { InputError, quote } from '../../game/input-error.js';
import type { Position } from '../../game/position.js';
import type { GameName } from '../../game/rules.js';
import { likelyScheme, namesIn, parseDealName } from '../deal-name.js';
import type { DealPart } from '../deal-source.js';
import { columnsOfPicture } from './board-picture.js';
import { type CardOrder, readCardList } from './card-list.js';
import { carriesOnDigits, readPicturedDigits } from './digits.js';
import { cutJsonObjects, parseJson } from './json-objects.js';
import { badDeal, type Line, trimPadding } from './lines.js';
import { type LineKind, Outline } from './outline.js';
import { readResultRow, rowOfTable, tableSeparator } from './result-rows.js';
import { readSolvitaire, TABLEAU_KEY } from './solvitaire.js';
import { parseText, readTalonLines, readTextLines } from './text.js';

const ONE_LINE_DEALS: readonly (LineKind | undefined)[] = ['names', 'digits', 'json', 'layout'];
const DATE =
  /^(?:\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2\d{4})\b|^\d\d?(?:st|nd|rd|th)? [a-z]+,? \d{4}\b/i;
const HEADING = /^(?:deals?|seed|position|hand|game)(?![a-z]|":).*(?:\d|\.\w)/i;
const MISTYPED = [
  /^\S\S?$/, // too short for a title
  /^\D?\d+(?:\D{1,2}\d+)?\D?$/, // `l2`, `1_100`
  /^(?:deal|seed):? \S*\d/i,
  /^r(?:an)?:? \d+$/i, // KSolve's own numbers
  /^[a-z]+:\d+$/i, // a scheme that we lack
  /\d{20}/, // a piece of a deal in digits
  /\w":\s*["[\d]/, // a piece of JSON
];

/** A deal's name with a slip in it, a piece of a deal, or a name such as `deals.txt#3`. */
function isMistypedDeal({ text, raw }: Line): boolean {
  return (
    MISTYPED.some((shape) => shape.test(text)) ||
    /\.\w+#\d/.test(raw) ||
    (/\d/.test(text) && likelyScheme(text) !== undefined)
  );
}

/** Such as `6 easy` or `freecell: 5`, but not `10 hard deals`. */
const opensLikeName = (text: string): boolean =>
  /^(?:[a-z]+: ?)?\d(?!\d*(?:st|nd|rd|th) )/i.test(text) &&
  !/\b(?:deals|games|seeds|hands|numbers|positions)\b/i.test(text);

/**
 * The lines in a stretch of words that are no title or remark, since they could be deals. `before` and `after` are
 * the kinds of the lines on either side, or undefined at an end of the file.
 */
function strayLines(lines: Line[], before: LineKind | undefined, after: LineKind | undefined): Line[] {
  // Amid a list of numbers, any words are a number gone wrong.
  if (before === 'names' && (after ?? 'names') === 'names') return lines;
  // Klondike-Solver's lists have `Game: 7` over a line of digits, so `Game 7` there is a slip.
  const isHeading = ({ text }: Line): boolean =>
    HEADING.test(text) && !(after === 'digits' && /^game/i.test(text));
  const heading = after && after !== 'names' ? lines.findLast(isHeading) : undefined;
  const besideList = ONE_LINE_DEALS.includes(before) || ONE_LINE_DEALS.includes(after);
  return lines.filter(
    (line) =>
      line !== heading &&
      !DATE.test(line.text) &&
      (isMistypedDeal(line) || (besideList && opensLikeName(line.text))),
  );
}

/** What reading an entry needs besides its lines. */
interface Reading {
  game: GameName;
  order?: CardOrder;
  /** Whether the file has no other entry. */
  alone: boolean;
}

/** The stretch of a file that gives one deal, or one range of them. */
export interface Entry {
  line: number;
  read(reading: Reading): Position | DealPart;
}

type Add = (line: number, read: Entry['read']) => void;
/** Adds the entries that open on the line at `start`, and gives the index of the first line that it left. */
type Take = (file: Outline, start: number, add: Add) => number;

const MAX_ENTRIES = 1_000_000;
const SPANS_LINES: readonly (LineKind | undefined)[] = ['talon', 'pile', 'cards', 'picture'];

const withoutTitles = ({ lines, kinds }: Outline, start: number, end: number): Line[] =>
  lines.slice(start, end).filter((line, i) => kinds[start + i] !== 'prose' || isMistypedDeal(line));

const asName =
  (text: string): Entry['read'] =>
  ({ game }) =>
    parseDealName(text, game);

const asFault = (problem: string) => (): never => {
  throw badDeal(problem);
};

const takePiles = (file: Outline, start: number, add: Add, firstPile = start): number => {
  const end = file.pilesEnd(firstPile);
  add(file.lines[start].number, ({ game, order }) =>
    readTextLines(withoutTitles(file, start, end), game, order),
  );
  return end;
};

const takeTalon: Take = (file, start, add) => {
  const end = file.talonEnd(start);
  add(file.lines[start].number, ({ game }) => readTalonLines(withoutTitles(file, start, end), game));
  return end;
};

function whyNumbersUnclear(file: Outline, index: number): string | undefined {
  const { lines, kinds } = file;
  const { text } = lines[index];
  // Such a number may be a deal, the layout's title, or a card cut short.
  const touchesLayout =
    (SPANS_LINES.includes(kinds[index - 1]) && file.touchesAbove(index)) ||
    (SPANS_LINES.includes(kinds[index + 1]) && file.touchesAbove(index + 1));
  if (touchesLayout && /^[\d ]+$/.test(text)) {
    return 'touches a layout: put # before a title, or set a deal number off by a blank line';
  }
  const inColumn = [index - 1, index + 1].some(
    (at) => kinds[at] === 'names' && !lines[at].text.includes(' '),
  );
  if (/^\d{1,3}(?: \d{3}){1,3}$/.test(text) && (inColumn || text.includes(' 0'))) {
    return `may be one number or several: write ${text.replaceAll(' ', '')}, or ${text.replaceAll(' ', ', ')}`;
  }
  return undefined;
}

const takeNames: Take = (file, start, add) => {
  const { number: line, text } = file.lines[start];
  const doubt = whyNumbersUnclear(file, start);
  if (doubt) add(line, asFault(`${quote(text)} ${doubt}`));
  else for (const name of namesIn(text, MAX_ENTRIES + 1)) add(line, asName(name));
  return start + 1;
};

/** A line that is no title is passed on as a deal's name, to be refused as one. */
const takeProse: Take = (file, start, add) => {
  const { lines, kinds } = file;
  const end = file.endOfRun(start, 'prose');
  for (const { number, raw, text } of strayLines(lines.slice(start, end), kinds[start - 1], kinds[end])) {
    add(number, asName(/\S#\d/.test(raw) ? trimPadding(raw) : text));
  }
  return end;
};

const takeTable: Take = ({ lines, kinds }, start, add) => {
  const header = lines[start].raw;
  const separator = tableSeparator(header) ?? '';
  let end = start + 1;
  for (; lines[end]?.raw.includes(separator) && kinds[end] !== 'table' && kinds[end] !== 'json'; end++) {
    const { number, raw } = lines[end];
    add(number, ({ game }) => readResultRow(rowOfTable(header, raw), game));
  }
  return end;
};

/** The rows of a board, and then its stock and other piles. */
const takePicture: Take = (file, start, add) => {
  const { lines, kinds } = file;
  let below = start + 2;
  while (kinds[below] === 'cards' || (kinds[below] !== 'pile' && file.touchesAbove(below))) below++;
  const end = file.pileAt(below)?.startsWith('column') === false ? file.pilesEnd(below, 'column 1') : below;
  add(lines[start].number, ({ game }) =>
    readTextLines([...columnsOfPicture(lines.slice(start, below)), ...withoutTitles(file, below, end)], game),
  );
  return end;
};

/** A few cards just above a layout are one of its piles, with a bad label. */
const takeCards: Take = (file, start, add) => {
  const { end, isPiece } = file.cardsFrom(start);
  if (isPiece && file.kinds[end] === 'pile' && file.touchesAbove(end))
    return takePiles(file, start, add, end);
  const lines = file.lines.slice(start, end);
  add(lines[0].number, ({ game, order, alone }) => readCardList(lines, game, order, alone));
  return end;
};

/** A line of digits may have been wrapped. MinimalKlondike prints a picture of the deal under its `Deal:` line. */
const takeDigits: Take = (file, start, add) => {
  const { lines } = file;
  let [text, end] = [lines[start].text, start + 1];
  for (; file.touchesAbove(end) && carriesOnDigits(text, lines[end].text); end++) text += lines[end].text;
  const top = file.endOfRun(end, 'prose');
  const hasPicture = /^deal/i.test(text) && lines[top]?.text.startsWith('+');
  const picture = hasPicture ? lines.slice(top, file.endOfRun(top, 'cards')) : [];
  add(lines[start].number, ({ game }) => readPicturedDigits(text, picture, game));
  return picture.length > 0 ? top + picture.length : end;
};

const takeJson: Take = ({ lines }, start, add) =>
  cutJsonObjects(lines, start, ({ line, text }) =>
    add(line, ({ game }) => {
      const json = Object(parseJson(text)) as Record<string, unknown>;
      return TABLEAU_KEY in json ? readSolvitaire(json, game, line) : readResultRow(json, game);
    }),
  );

const takeLayout: Take = ({ lines }, start, add) => {
  const { number, text } = lines[start];
  add(number, ({ game }) => parseText(text, game, number));
  return start + 1;
};

const takeMoves: Take = ({ lines }, start, add) => {
  const { number, text } = lines[start];
  add(number, asFault(`${quote(text)} is moves, not a deal: give them by themselves`));
  return start + 1;
};

const TAKE: Record<LineKind, Take> = {
  json: takeJson,
  table: takeTable,
  picture: takePicture,
  talon: takeTalon,
  pile: takePiles,
  layout: takeLayout,
  cards: takeCards,
  digits: takeDigits,
  names: takeNames,
  moves: takeMoves,
  prose: takeProse,
};

/** Splits a file into its entries. It decides only where each ends and what form it has, and leaves the reading for later. */
export function splitEntries(lines: Line[], deckSize: number): Entry[] {
  const file = new Outline(lines, deckSize);
  const entries: Entry[] = [];
  const add: Add = (line, read) => {
    if (entries.push({ line, read }) > MAX_ENTRIES)
      throw new InputError('too-large', 'there are more than 1,000,000 entries: split the file');
  };
  for (let at = 0; at < lines.length; )
    at = TAKE[file.opensTalon(at) ? 'talon' : file.kinds[at]](file, at, add);
  return entries;
}
