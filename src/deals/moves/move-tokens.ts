import { InputError, quote } from '../../game/input-error.js';
import { shortenCardWords, splitNames, splitWords, tryParseCard } from '../../game/notation.js';
import { parseJson } from '../formats/json-objects.js';
import { contentLines, LineError, likelyWord } from '../formats/lines.js';
import type { MoveNotation } from './notations.js';
import { KLONDIKE_SOLVER, MINIMAL_KLONDIKE, OUR_NOTATION, PHRASE } from './notations.js';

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
