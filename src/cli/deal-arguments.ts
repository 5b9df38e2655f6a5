import { existsSync } from 'node:fs';
import { parseDealFile, type ReadOptions } from '../deals/deal-file.js';
import { looksLikeDealName, parseDealName } from '../deals/deal-name.js';
import { appendPart, countDeals, type Deal, type DealSource, dealAt } from '../deals/deal-source.js';
import type { CardOrder } from '../deals/formats/card-list.js';
import { looksLikeDigits, parseDigits } from '../deals/formats/digits.js';
import { badDeal, withoutLine } from '../deals/formats/lines.js';
import { holdsWholeLayout } from '../deals/formats/text.js';
import { allLegal, type MoveList, parseMoveList } from '../deals/move-list.js';
import { isLineIn, OUR_NOTATION } from '../deals/move-notations.js';
import { atPlace, conflict, InputError } from '../game/input-error.js';
import { splitWords, tryParseCard } from '../game/notation.js';
import type { Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { claimInput, inputName, readInput, STANDARD_INPUT } from './files.js';
import { complainOfAll } from './output.js';

const MAX_MEGABYTES = { deals: 32, moves: 1 };

export type DealFlags = { order?: CardOrder };

function readFile(argument: string, options: ReadOptions, faults: InputError[]): DealSource {
  const picked = existsSync(argument) ? null : /^(.+)#(\d+)$/.exec(argument);
  const path = picked?.[1] ?? argument;
  const only = picked ? Number(picked[2]) : undefined;
  const file = readInput(path, MAX_MEGABYTES.deals, (text) =>
    parseDealFile(text, { ...options, name: path, only }),
  );
  claimInput(path);
  faults.push(...file.faults.map((fault) => fault.at(inputName(path))));
  return file.source;
}

function readArgument(argument: string, options: ReadOptions, faults: InputError[]): DealSource['parts'] {
  if (looksLikeDigits(argument)) {
    return [{ kind: 'list', deals: [{ name: argument, position: parseDigits(argument, options.game) }] }];
  }
  // `7` is a deal even beside a file of that name, but `2024-01-02` is no deal, so it may be a file.
  const isPlainName = /^(?:[a-z]+:)?\d+(?:-\d+)?$/i.test(argument);
  if (looksLikeDealName(argument) && (isPlainName || !existsSync(argument)))
    return [parseDealName(argument, options.game)];
  return readFile(argument, options, faults).parts;
}

const areCards = (args: readonly string[]): boolean =>
  args.length > 0 &&
  args.every(
    (text) =>
      !existsSync(text) &&
      /\w/.test(text) &&
      splitWords(text).every((word) => tryParseCard(word) !== undefined),
  );

const isLayout = (args: readonly string[]): boolean =>
  args.length === 1 && holdsWholeLayout(args[0]) && !existsSync(args[0]);

/** Such as the seven face-up cards of a fresh game, or a position on one line. */
export function readCards(args: readonly string[], options: ReadOptions): DealSource {
  const name = args.join(' ');
  const { source, faults } = parseDealFile(name, { ...options, name });
  if (faults.length > 0) throw withoutLine(faults[0]);
  return source;
}

/**
 * The deals that the arguments name. A file's bad deal among good ones is reported and left out, and makes the exit
 * status 2. Pass the command's flags, with the `passes` of its rules, and `allowUnseen` if it can work with `?`.
 */
export function readDealArguments(args: readonly string[], options: ReadOptions = {}): DealSource {
  const source: DealSource = { game: options.game ?? 'klondike', parts: [] };
  const faults: InputError[] = [];
  if (args.indexOf(STANDARD_INPUT) !== args.lastIndexOf(STANDARD_INPUT)) {
    throw badDeal('standard input can be read only once: give - once');
  }
  if (areCards(args) || isLayout(args)) return readCards(args, options);
  for (const argument of args) {
    if (argument.trim() === '') throw badDeal('an empty argument names no deal');
    for (const part of readArgument(argument, options, faults)) appendPart(source, part);
  }
  if (source.parts.length === 0) throw faults[0] ?? badDeal('name a deal, such as 7 or 1-1000');
  complainOfAll(faults);
  return source;
}

/** For a command that follows one game. */
export function readOneDeal(args: readonly string[], options: ReadOptions = {}): Deal {
  const source = readDealArguments(args, options);
  const count = countDeals(source);
  if (count > 1)
    throw badDeal(
      `${count} deals are named, but a list of moves belongs to one (FILE#2 picks one from a file)`,
    );
  return dealAt(source, 0);
}

const areMoves = (argument: string): boolean => !existsSync(argument) && isLineIn(OUR_NOTATION, argument);

function readMoveFile(path: string, start: Position, rules: Rules): MoveList {
  if (areMoves(path)) return parseMoveList(path, start, rules);
  return readInput(path, MAX_MEGABYTES.moves, (text) => {
    if (text.trim() === '') throw new InputError('bad-move', 'it is empty: there is no move to read');
    return parseMoveList(text, start, rules);
  });
}

/** One deal, as given, and the moves of `--moves` tried on it. */
export function readGame(args: readonly string[], moves: string, rules: Rules, flags: DealFlags) {
  if (moves === STANDARD_INPUT && args.includes(STANDARD_INPUT))
    throw conflict('the deal and the moves cannot both come from standard input');
  const deal = readOneDeal(args, { ...flags, passes: rules.passes, allowUnseen: true });
  return { deal, list: readMoveFile(moves, deal.position, rules) };
}

/** A game whose moves are all legal. The deal has the cards that they name, and `given` is its position without them. */
export function readPlayedGame(args: readonly string[], moves: string, rules: Rules, flags: DealFlags) {
  const { deal, list } = readGame(args, moves, rules, flags);
  atPlace(areMoves(moves) ? '--moves' : inputName(moves), () => allLegal(list));
  return { deal: { ...deal, position: list.start }, given: deal.position, list };
}
