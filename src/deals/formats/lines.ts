import { InputError, orFault, type Remedy } from '../../game/input-error.js';

export interface Line {
  /** From 1. */
  number: number;
  /** Without its comment and padding. */
  text: string;
  raw: string;
  /** The lines just above that seem to be padding or comments, but count in JSON: `""`, `"##"` or a comma. */
  above?: string;
}

const PADDING = /[\s,;|"]/;
const COMMENT = /#|\/\//;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes open with one.
const COLOUR_CODE = /\x1b\[[\d;]*m/g;
/** Web pages and mails keep a text's spacing with these. One inside a number is a thousands mark. */
const HARD_SPACE = /(?<!\d)\u00a0|\u00a0(?!\d{3})/g;

/** Spreadsheets pad a row with separators and quotes. */
export function trimPadding(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && PADDING.test(text[start])) start++;
  while (start < end && PADDING.test(text[end - 1])) end--;
  return text.slice(start, end);
}

export const withoutComment = (raw: string): string => raw.split(COMMENT, 1)[0];

/** The lines that hold something besides a `#` comment. */
export function* contentLines(text: string): Generator<Line> {
  let number = 0;
  let above: string | undefined;
  const plain = text.replace(COLOUR_CODE, '').replace(HARD_SPACE, ' ');
  for (const [, raw] of plain.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    const content = raw && trimPadding(withoutComment(raw));
    if (content) {
      yield { number, text: content, raw, above };
      above = undefined;
    } else if (/^\s*(?:,|"(?:##)?")/.test(raw)) above = (above ?? '') + raw;
  }
}

export const badDeal = (problem: string, remedy?: Remedy): InputError =>
  new InputError('bad-deal', problem, remedy);

/** A fault that already names its line. One that is given in words is a `bad-deal`. */
export class LineError extends InputError {
  constructor(line: number, fault: string | InputError, place = `line ${line}`) {
    const { code, problem, remedy } = typeof fault === 'string' ? badDeal(fault) : fault;
    super(code, `${place}: ${problem}`, remedy);
  }
}

/** For a fault of a whole layout, such as a missing card, for which its first line is not to blame. */
export const inLayoutFrom = (line: number, fault: string | InputError): LineError =>
  new LineError(line, fault, `the deal that starts on line ${line}`);

/** Runs `read`, and adds the line to any fault that names none. */
export function atLine<T>(line: number, read: () => T): T {
  const result = orFault(read);
  if (result instanceof InputError) throw result instanceof LineError ? result : new LineError(line, result);
  return result;
}

/** For a text of one line, which needs no number. */
export const withoutLine = ({ code, problem, remedy }: InputError): InputError =>
  new InputError(code, problem.replace(/^[^:]*line 1: /, ''), remedy);

/** Whether the two are alike but for one changed, dropped or added letter, or two that are swapped. */
function withinOneSlip(typed: string, meant: string): boolean {
  if (Math.abs(typed.length - meant.length) > 1) return false;
  let same = 0;
  while (same < typed.length && typed[same].toLowerCase() === meant[same]) same++;
  const [a, b] = [typed.slice(same).toLowerCase(), meant.slice(same)];
  const swapped = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) || swapped;
}

/** The lower-case word that was typed, perhaps with a slip. */
export const likelyWord = <Word extends string>(typed: string, words: readonly Word[]): Word | undefined =>
  words.find((word) => withinOneSlip(typed, word));
