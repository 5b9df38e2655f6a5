import { CARD_PATTERN, splitWords, tryParseCard } from '../../game/notation.js';
import { namesIn, opensWithScheme } from '../deal-name.js';
import { isLineIn, KLONDIKE_SOLVER, OUR_NOTATION, PRINTED_ROW } from '../move-notations.js';
import { looksLikeDigits } from './digits.js';
import { opensJson } from './json-objects.js';
import { couldBePass, likelyLabel, splitLabel } from './labels.js';
import type { Line } from './lines.js';
import { partCards, spellOut } from './piles.js';
import { tableSeparator } from './result-rows.js';
import { holdsWholeLayout, TALON_LABEL } from './text.js';

/** What a line is meant as, though it may be a bad one. Only `prose` can be a title or a remark. */
export type LineKind =
  | 'json'
  | 'table'
  | 'picture'
  | 'talon'
  | 'layout'
  | 'pile'
  | 'digits'
  | 'names'
  | 'cards'
  | 'moves'
  | 'prose';

/** Enough of a line to tell what it is. */
const GLANCE = 2000;
/** A sentence with so many cards holds a deal. */
const MANY_CARDS = 8;
const CAPITAL_CARDS = new RegExp(CARD_PATTERN, 'g');
const ONLY_CARDS = new RegExp(`^(?:<?${CARD_PATTERN}>?(?: |$))+$`);
/** Lines that solvers print under a deal, which may name many cards: our verdict, and MinimalKlondike's moves. */
const REPORT = /^(?:un)?winnable\b|^Moves: [@A-L ]+$/;
const ROW_OF_NUMBERS = /^\d\d?(?:,?\s+\d\d?){3,}$/;
const SPACED_COLUMN_NUMBERS = /^1 {3,}2 {3,}3 {3,}4 {3,}5 {3,}6 {3,}7\b/;
const NUMBER_OR_RANGE = /^\d+(?:[-–]\d+)?$/;

const wordsOf = (text: string): string[] =>
  splitWords(spellOut(text.slice(0, GLANCE)).replace(/[<>[\]']/g, ' '));

/** One card or several, perhaps drawn with a frame. */
function isCards(word: string): boolean {
  if (tryParseCard(word) !== undefined) return true;
  const frame = word.replace(CAPITAL_CARDS, '');
  return frame !== word && /^\W*$/.test(frame);
}

/** Near enough to tell where a deck ends. A word that is no card counts as one gone wrong. */
const countCards = (text: string): number => wordsOf(text).flatMap(partCards).length;

function holdsCards(text: string): boolean {
  const words = wordsOf(text);
  const cards = words.filter(isCards).length;
  if (cards === 0) return text.startsWith(':');
  // "as" and "ah" are words as well as cards, while a mistyped card is still short.
  if (2 * cards > words.length || cards >= MANY_CARDS) return true;
  if (words.length <= 2 * cards && words.every((word) => word.length <= 3)) return true;
  const afterLabel = text.includes(':') ? wordsOf(text.slice(text.indexOf(':') + 1)) : words.slice(1);
  return (
    afterLabel.length > 0 &&
    afterLabel.every(isCards) &&
    (text.includes(':') || likelyLabel(text) !== undefined)
  );
}

function kindOf(line: Line): LineKind {
  const text = line.text.slice(0, GLANCE);
  if (ONLY_CARDS.test(text)) return 'cards';
  if (opensJson(line)) return 'json';
  if (TALON_LABEL.test(text)) return 'talon';
  if (splitLabel(text)) return holdsWholeLayout(text) ? 'layout' : 'pile';
  if (looksLikeDigits(text)) return 'digits';
  if (namesIn(text, 10).every((name) => NUMBER_OR_RANGE.test(name) || opensWithScheme(name))) return 'names';
  if (REPORT.test(text) || PRINTED_ROW.test(text)) return 'prose';
  if (/[:=]|draw| on/i.test(text) && isLineIn(OUR_NOTATION, text)) return 'moves';
  // Klondike-Solver's `4C` is a move, but not every word of a line of moves is a card.
  if (holdsCards(text)) return /\bDR\d/.test(text) && isLineIn(KLONDIKE_SOLVER, text) ? 'prose' : 'cards';
  if (tableSeparator(line.raw.slice(0, GLANCE))) return 'table';
  return couldBePass(text) ? 'pile' : 'prose';
}

/** Numbers over a row of cards are the head of a board's picture, and not a list of deals. */
function kindsOf(lines: Line[]): LineKind[] {
  const kinds = lines.map(kindOf);
  for (let index = 0; index + 1 < lines.length; index++) {
    const [{ text }, below] = [lines[index], lines[index + 1]];
    const overCards = kinds[index + 1] === 'cards' || /^--\s+(?:--|<|\w\S{1,2}\s)/.test(below.text);
    if ((overCards ? ROW_OF_NUMBERS : SPACED_COLUMN_NUMBERS).test(text.slice(0, GLANCE)))
      kinds[index] = 'picture';
  }
  return kinds;
}

const SIDE_PILES: readonly (string | undefined)[] = ['waste', 'foundations', 'pass'];

/** A file's lines with the kind of each, and where a layout that opens on one ends. An end is the next line's index. */
export class Outline {
  readonly kinds: LineKind[];

  constructor(
    readonly lines: Line[],
    private readonly deckSize: number,
  ) {
    this.kinds = kindsOf(lines);
  }

  endOfRun(start: number, kind: LineKind): number {
    let end = start;
    while (this.kinds[end] === kind) end++;
    return end;
  }

  /** A line of piles that has no label is a pass gone wrong. */
  pileAt(index: number): string | undefined {
    return this.kinds[index] === 'pile' ? (splitLabel(this.lines[index].text)?.pile ?? 'pass') : undefined;
  }

  /** Whether no blank line or comment parts the line from the one before. */
  touchesAbove(index: number): boolean {
    return this.lines[index]?.number === this.lines[index - 1]?.number + 1;
  }

  opensTalon(index: number): boolean {
    const { kinds } = this;
    return kinds[index] === 'talon' || (kinds[index + 1] === 'talon' && this.pileAt(index) === 'foundations');
  }

  /** Where a list of cards ends, and whether it stops short of a deck. */
  cardsFrom(start: number): { end: number; isPiece: boolean } {
    let [end, cards] = [start, 0];
    for (; this.kinds[end] === 'cards' && cards < this.deckSize; end++)
      cards += countCards(this.lines[end].text);
    return { end, isPiece: end > start && cards < this.deckSize };
  }

  talonEnd(start: number): number {
    const { kinds } = this;
    let end = start + (kinds[start] === 'talon' ? 1 : 2);
    while (kinds[end] === 'cards' || (SIDE_PILES.includes(this.pileAt(end)) && !this.opensTalon(end))) end++;
    return end;
  }

  /** A position ends where its piles start again. A misspelt label stays in it, to be named as a fault. */
  pilesEnd(start: number, first = this.pileAt(start)): number {
    const seen = new Set([first, this.pileAt(start)]);
    let end = start + 1;
    for (; end < this.lines.length && !this.opensTalon(end); end++) {
      const pile = this.pileAt(end);
      if (pile === undefined) {
        if (this.kinds[end] === 'cards') continue;
        const next =
          this.kinds[end] === 'names' && this.touchesAbove(end) ? end + 1 : this.endOfRun(end, 'prose');
        if (!this.carriesOn(next, seen)) break;
        end = next - 1;
      } else if (seen.has(pile) && this.startsAgain(end, first, seen)) return this.paragraphStart(start, end);
      else seen.add(pile);
    }
    return end;
  }

  /** Whether the lines after a remark or a stray number are more of the same position. */
  private carriesOn(start: number, seen: Set<string | undefined>): boolean {
    if (this.cardsFrom(start).isPiece) return true;
    if (this.kinds[start] !== 'pile' || this.opensTalon(start)) return false;
    for (let at = start; this.kinds[at] === 'pile' && (at === start || this.touchesAbove(at)); at++) {
      if (seen.has(this.pileAt(at))) return false;
    }
    return true;
  }

  /** Whether a pile that comes twice opens the next position, and is not a slip within this one. */
  private startsAgain(repeat: number, first: string | undefined, seen: Set<string | undefined>): boolean {
    if (!this.touchesAbove(repeat)) return true;
    const [above, pile, below] = [repeat - 1, repeat, repeat + 1].map((at) => this.pileAt(at));
    if (pile !== first && pile !== 'column 1') return false;
    return (
      (below !== undefined && seen.has(below)) || above?.startsWith('column') !== pile?.startsWith('column')
    );
  }

  /** The piles that stand between a blank line and the next position's columns belong to that position. */
  private paragraphStart(start: number, repeat: number): number {
    for (let index = repeat; index > start + 1; index--) {
      if (!this.touchesAbove(index)) return index;
      if (!SIDE_PILES.includes(this.pileAt(index - 1))) break;
    }
    return repeat;
  }
}
