import { checkGoal, chooseGoal, type GoalChoices, goalAfter, isReached } from '../game/goal.js';
import { faultOf, InputError, quote } from '../game/input-error.js';
import type { Move } from '../game/moves.js';
import { formatNamedMove, splitNames } from '../game/notation.js';
import type { Position } from '../game/position.js';
import { replay } from '../game/replay.js';
import type { Rules } from '../game/rules.js';
import { scoreLine } from '../game/scoring.js';
import { type NamedMove, SeenGame } from '../game/unseen.js';
import { readTokens } from './move-notations.js';

export interface MoveList {
  /** Where the moves are played from: the start as given, with each `?` that a move names filled in. */
  start: Position;
  /** As far as they are legal. */
  moves: Move[];
  /** The same, with the names of the cards that they turn up where the start as given has a `?`. */
  steps: NamedMove[];
  /** For each move, the token that gave it, counted from 1. In other programs' notations a token may give several. */
  numbers: number[];
  illegal?: { number: number; token: string; reason: string };
}

/** All that a review needs of a list. Without `numbers`, each move is a token. */
export type PlayedList = { moves: readonly Move[]; numbers?: readonly number[] };

/** The token that gave a move, both counted from 1. The start is 0, and a move past the last would be a new token. */
export const tokenOf = (move: number, numbers: readonly number[]): number =>
  move === 0 ? 0 : (numbers[move - 1] ?? (numbers.at(-1) ?? 0) + 1);

/**
 * Reads the moves of a game in our notation, Klondike-Solver's or MinimalKlondike's, and plays them from `start`.
 * A token that is no move, or that turns up a `?` without naming it, throws. The first illegal move ends the list.
 */
export function parseMoveList(text: string, start: Position, rules: Rules): MoveList {
  const { tokens, notation } = readTokens(text);
  const game = new SeenGame(start, rules);
  const list: MoveList = { start: game.start, moves: game.moves, steps: game.steps, numbers: [] };
  for (const [index, token] of tokens.entries()) {
    const number = index + 1;
    const { head = token, names = [] } = splitNames(token) ?? {};
    const refused = (reason: string): MoveList => ({ ...list, illegal: { number, token, reason } });
    for (const step of notation.steps(head, game.position, rules)) {
      if (typeof step === 'string') return refused(step);
      const fault = faultOf(() => game.play(step, names));
      if (fault?.code === 'illegal-move') return refused(fault.problem);
      if (fault) throw fault.at(`move ${number}, ${quote(token)}`);
      list.numbers.push(number);
    }
  }
  return list;
}

const describeIllegal = ({ number, token, reason }: NonNullable<MoveList['illegal']>): string =>
  `move ${number}, ${quote(token)}, is illegal: ${reason}`;

/** The same list, or an `InputError` if it holds an illegal move. */
export function allLegal(list: MoveList): MoveList {
  if (list.illegal) throw new InputError('illegal-move', describeIllegal(list.illegal));
  return list;
}

export interface VerifiedLine {
  goal?: string;
  legal: boolean;
  /** With a goal: whether it holds after the last move. */
  won: boolean;
  /** Up to the first illegal move. */
  score: number;
  /** The first illegal move, by its number, with the rule that it breaks. */
  error: string | null;
  /** The legal moves, in our notation, with the names of the unseen cards that they turn up. */
  moves: string[];
  /** After the last of them. */
  position: Position;
}

export function verifyLine(list: MoveList, rules: Rules, choices: GoalChoices = {}): VerifiedLine {
  const { start, moves, steps, illegal } = list;
  const goal = checkGoal(choices, rules);
  const { position } = replay(start, moves, rules);
  return {
    ...(goal && { goal }),
    legal: !illegal,
    won: !illegal && isReached(goalAfter(chooseGoal(choices), start, moves, rules), position),
    score: scoreLine(start, moves, rules, choices.scoring),
    error: illegal ? describeIllegal(illegal) : null,
    moves: steps.map(formatNamedMove),
    position,
  };
}
