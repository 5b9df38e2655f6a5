import { InputError, quote } from '../game/input-error.js';
import { formatMove } from '../game/notation.js';
import type { Position } from '../game/position.js';
import type { Rules, ScoringName } from '../game/rules.js';
import { type PlayedGame, refereeGame, type View } from './referee.js';

/** All that a user's player is told before a move, with the moves in our notation. It is the player's own copy. */
export interface PlayerView extends Omit<View, 'legalMoves'> {
  /** Never empty. */
  legalMoves: string[];
  /** The game so far. */
  moves: string[];
}

/** A player that a user wrote. It gives one of the view's legal moves, or null to give up. */
export type OwnPlayer = (view: PlayerView) => string | null;
/** By their names. */
export type OwnPlayers = Readonly<Record<string, OwnPlayer | undefined>>;

export const isModuleName = (name: string): boolean => /[\\/]|\.[cm]?[jt]s$/i.test(name);
/** A module goes by its path, and a function by its name and `()`, so neither can be taken for a player of ours. */
export const isOwnName = (name: string): boolean => isModuleName(name) || name.endsWith('()');

function describeReply(reply: unknown): string {
  if (reply instanceof Promise) return 'a promise, but must answer at once';
  const given =
    typeof reply === 'string' ? quote(reply) : Object(reply) === reply ? 'an object' : String(reply);
  return `${given}, which is neither one of the legal moves nor null`;
}

export function playOwn(
  name: string,
  choose: OwnPlayer | undefined,
  start: Position,
  rules: Rules,
  scoring: ScoringName,
): PlayedGame {
  if (!choose)
    throw new InputError('bad-player', `${name} is not loaded: only the command loads a player's module`);
  const played: string[] = [];
  const fault = (what: string): InputError =>
    new InputError('bad-player', `${name}, at move ${played.length + 1}, ${what}`);
  return refereeGame(start, rules, scoring, (view) => {
    const legalMoves = view.legalMoves.map(formatMove);
    let reply: string | null;
    try {
      reply = choose({ ...view, legalMoves: [...legalMoves], moves: [...played] });
    } catch (error) {
      throw fault(`threw ${error}`);
    }
    if (reply === null) return null;
    if (!legalMoves.includes(reply)) throw fault(`returned ${describeReply(reply)}`);
    played.push(reply);
    return view.legalMoves[legalMoves.indexOf(reply)];
  });
}
