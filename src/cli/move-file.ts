import { existsSync } from 'node:fs';
import { Option } from 'commander';
import { type MoveList, parseMoveList } from '../deals/move-list.js';
import { isLineIn } from '../deals/moves/move-tokens.js';
import { OUR_NOTATION } from '../deals/moves/notations.js';
import { InputError } from '../game/input-error.js';
import type { Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { inputName, readInput } from './read-input.js';

const MAX_FILE_MEGABYTES = 1;

export const movesOption = (): Option =>
  new Option(
    '--moves <file>',
    "the moves, in our notation, Klondike-Solver's or MinimalKlondike's; - is standard input; or, in quotes, the moves themselves",
  );

const areMoves = (argument: string): boolean => !existsSync(argument) && isLineIn(OUR_NOTATION, argument);

/** For a fault's message. */
export const movesName = (argument: string): string => (areMoves(argument) ? '--moves' : inputName(argument));

export function readMoveFile(path: string, start: Position, rules: Rules): MoveList {
  if (areMoves(path)) return parseMoveList(path, start, rules);
  return readInput(path, MAX_FILE_MEGABYTES, (text) => {
    if (text.trim() === '') throw new InputError('bad-move', 'it is empty: there is no move to read');
    return parseMoveList(text, start, rules);
  });
}
