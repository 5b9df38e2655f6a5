// A file of deals: where each entry begins and ends, and which reader it goes to.

import { DECK_SIZE } from '../game/cards.js';
import { faultOf, InputError, orFault, quote } from '../game/input-error.js';
import type { Position } from '../game/position.js';
import { GAMES, type GameName } from '../game/rules.js';
import { assertPlayable, type Demands } from '../game/validate.js';
import { likelyScheme, namesIn, parseDealName } from './deal-name.js';
import { appendPart, type DealPart, type DealSource } from './deal-source.js';
import { columnsOfPicture } from './formats/board-picture.js';
import { type CardOrder, readCardList } from './formats/card-list.js';
import { carriesOnDigits, readPicturedDigits } from './formats/digits.js';
import { cutJsonObjects, parseJson } from './formats/json-objects.js';
import { looksLikeXml, readKPatience } from './formats/kpatience.js';
import {
  atLine,
  badDeal,
  contentLines,
  inLayoutFrom,
  type Line,
  LineError,
  trimPadding,
} from './formats/lines.js';
import { type LineKind, Outline } from './formats/outline.js';
import { readResultRow, rowOfTable, tableSeparator } from './formats/result-rows.js';
import { readSolvitaire, TABLEAU_KEY } from './formats/solvitaire.js';
import { parseText, readTalonLines, readTextLines } from './formats/text.js';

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
interface Entry {
  line: number;
  read(reading: Reading): Position | DealPart;
}

const MAX_ENTRIES = 1_000_000;
const SPANS_LINES: readonly (LineKind | undefined)[] = ['talon', 'pile', 'cards', 'picture'];

const asName =
  (text: string): Entry['read'] =>
  ({ game }) =>
    parseDealName(text, game);

const asFault = (problem: string) => (): never => {
  throw badDeal(problem);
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

/**
 * Splits a file into its entries. It decides only where each ends and what form it has, and leaves the reading for later.
 * For each kind of line, a method adds the entries that open at `start`, and gives the index of the first line that it left.
 */
class Splitter extends Outline {
  private readonly entries: Entry[] = [];

  split(): Entry[] {
    for (let at = 0; at < this.lines.length; ) at = this[this.opensTalon(at) ? 'talon' : this.kinds[at]](at);
    return this.entries;
  }

  private add({ number }: Pick<Line, 'number'>, read: Entry['read']): void {
    if (this.entries.push({ line: number, read }) > MAX_ENTRIES)
      throw new InputError('too-large', 'there are more than 1,000,000 entries: split the file');
  }

  private withoutTitles(start: number, end: number): Line[] {
    return this.lines
      .slice(start, end)
      .filter((line, i) => this.kinds[start + i] !== 'prose' || isMistypedDeal(line));
  }

  pile(start: number, firstPile = start): number {
    const end = this.pilesEnd(firstPile);
    this.add(this.lines[start], ({ game, order }) =>
      readTextLines(this.withoutTitles(start, end), game, order),
    );
    return end;
  }

  talon(start: number): number {
    const end = this.talonEnd(start);
    this.add(this.lines[start], ({ game }) => readTalonLines(this.withoutTitles(start, end), game));
    return end;
  }

  names(start: number): number {
    const line = this.lines[start];
    const doubt = whyNumbersUnclear(this, start);
    if (doubt) this.add(line, asFault(`${quote(line.text)} ${doubt}`));
    else for (const name of namesIn(line.text, MAX_ENTRIES + 1)) this.add(line, asName(name));
    return start + 1;
  }

  /** A line that is no title is passed on as a deal's name, to be refused as one. */
  prose(start: number): number {
    const end = this.endOfRun(start, 'prose');
    for (const line of strayLines(this.lines.slice(start, end), this.kinds[start - 1], this.kinds[end]))
      this.add(line, asName(/\S#\d/.test(line.raw) ? trimPadding(line.raw) : line.text));
    return end;
  }

  table(start: number): number {
    const { lines, kinds } = this;
    const header = lines[start].raw;
    const separator = tableSeparator(header) ?? '';
    let end = start + 1;
    for (; lines[end]?.raw.includes(separator) && kinds[end] !== 'table' && kinds[end] !== 'json'; end++) {
      const row = lines[end];
      this.add(row, ({ game }) => readResultRow(rowOfTable(header, row.raw), game));
    }
    return end;
  }

  /** The rows of a board, and then its stock and other piles. */
  picture(start: number): number {
    const { lines, kinds } = this;
    let below = start + 2;
    while (kinds[below] === 'cards' || (kinds[below] !== 'pile' && this.touchesAbove(below))) below++;
    const end = this.pileAt(below)?.startsWith('column') === false ? this.pilesEnd(below, 'column 1') : below;
    this.add(lines[start], ({ game }) =>
      readTextLines(
        [...columnsOfPicture(lines.slice(start, below)), ...this.withoutTitles(below, end)],
        game,
      ),
    );
    return end;
  }

  /** A few cards just above a layout are one of its piles, with a bad label. */
  cards(start: number): number {
    const { end, isPiece } = this.cardsFrom(start);
    if (isPiece && this.kinds[end] === 'pile' && this.touchesAbove(end)) return this.pile(start, end);
    const lines = this.lines.slice(start, end);
    this.add(lines[0], ({ game, order, alone }) => readCardList(lines, game, order, alone));
    return end;
  }

  /** A line of digits may have been wrapped. MinimalKlondike prints a picture of the deal under its `Deal:` line. */
  digits(start: number): number {
    const { lines } = this;
    let [text, end] = [lines[start].text, start + 1];
    for (; this.touchesAbove(end) && carriesOnDigits(text, lines[end].text); end++) text += lines[end].text;
    const top = this.endOfRun(end, 'prose');
    const hasPicture = /^deal/i.test(text) && lines[top]?.text.startsWith('+');
    const picture = hasPicture ? lines.slice(top, this.endOfRun(top, 'cards')) : [];
    this.add(lines[start], ({ game }) => readPicturedDigits(text, picture, game));
    return picture.length > 0 ? top + picture.length : end;
  }

  json(start: number): number {
    return cutJsonObjects(this.lines, start, ({ line, text }) =>
      this.add({ number: line }, ({ game }) => {
        const json = Object(parseJson(text)) as Record<string, unknown>;
        return TABLEAU_KEY in json ? readSolvitaire(json, game, line) : readResultRow(json, game);
      }),
    );
  }

  layout(start: number): number {
    const line = this.lines[start];
    this.add(line, ({ game }) => parseText(line.text, game, line.number));
    return start + 1;
  }

  moves(start: number): number {
    const line = this.lines[start];
    this.add(line, asFault(`${quote(line.text)} is moves, not a deal: give them by themselves`));
    return start + 1;
  }
}

const MAX_LINES = 2_000_000;
/** A file with more is no file of deals. */
const MAX_FAULTS = 1000;
const OPENSPIEL_STATE = /^TABLEAUS {2,}:/m;

export interface ReadOptions extends Demands {
  game?: GameName;
  /** Needed where the text does not say how its cards are dealt, or which way its stock runs. */
  order?: CardOrder;
}

interface DealFileOptions extends ReadOptions {
  /** The deals are called `name#1`, `name#2`…, or just `name` if there is one. */
  name?: string;
  /** Read only this entry, counted from 1. */
  only?: number;
}

export interface DealFile {
  source: DealSource;
  /** One for each bad deal, which names its line. */
  faults: InputError[];
}

function findEntries(text: string, game: GameName): Entry[] {
  if (looksLikeXml(text)) return [{ line: 1, read: () => readKPatience(text, game) }];
  if (OPENSPIEL_STATE.test(text))
    throw badDeal(
      "this is OpenSpiel's solitaire, which is another game: its draws offer stock cards 1, 4, 7 and so on, and ours 3, 6, 9",
    );
  const lines: Line[] = [];
  for (const line of contentLines(text)) {
    if (lines.push(line) > MAX_LINES)
      throw new InputError('too-large', 'there are more than 2,000,000 lines: split the file');
  }
  if (lines.length === 0) throw badDeal('it is empty: there is no deal to read');
  const entries = new Splitter(lines, GAMES[game].decks * DECK_SIZE).split();
  if (entries.length > 0) return entries;
  throw new LineError(lines[0].number, `${quote(lines[0].text)} starts no deal in any format that we read`);
}

/** Reads any number of deals, in any mix of formats. A bad one becomes a fault, and costs no other. */
export function parseDealFile(text: string, options: DealFileOptions = {}): DealFile {
  const { game = 'klondike', name = 'deal', only, order } = options;
  const entries = findEntries(text, game);
  if (only !== undefined && !entries[only - 1]) {
    throw badDeal(`there is no deal #${only}: they run from #1 to #${entries.length}`);
  }
  const file: DealFile = { source: { game, parts: [] }, faults: [] };
  function partOf({ line, read }: Entry, name: string): DealPart {
    const found = atLine(line, () => read({ game, order, alone: entries.length === 1 }));
    if ('kind' in found) return found;
    const unfit = faultOf(() => assertPlayable(found, options));
    if (unfit) throw inLayoutFrom(line, unfit);
    return { kind: 'list', deals: [{ name, position: found }] };
  }
  for (const [index, entry] of entries.entries()) {
    if (only !== undefined && index !== only - 1) continue;
    const part = orFault(() => partOf(entry, entries.length > 1 ? `${name}#${index + 1}` : name));
    if (!(part instanceof InputError)) appendPart(file.source, part);
    else if (file.faults.push(part) > MAX_FAULTS)
      throw badDeal(`${file.faults[0].problem}; more than ${MAX_FAULTS} deals are bad, so none is read`);
  }
  return file;
}
