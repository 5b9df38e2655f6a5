import { describeValue, InputError } from '../game/input-error.js';
import type { Move } from '../game/moves.js';
import { formatMove } from '../game/notation.js';
import type { Position } from '../game/position.js';
import type { Rules, ScoringName } from '../game/rules.js';
import { type PlayedGame, refereeGame, refereeTurns, type View } from './referee.js';

/** All that a user's player is told before a move, with the moves in our notation. It is the player's own copy. */
export interface PlayerView extends Omit<View, 'legalMoves'> {
  /** Never empty. */
  legalMoves: string[];
  /** The game so far. */
  moves: string[];
}

/** A player that a user wrote. It gives one of the view's legal moves, or null to give up. */
export type OwnPlayer = (view: PlayerView) => string | null | Promise<string | null>;
export type OwnGame = PlayedGame | 'out of time';
/** By their names. A task cannot wait, so a run plays their games beforehand, and gives the task those instead. */
export type OwnPlayers = Readonly<Record<string, OwnPlayer | OwnGame | undefined>>;

export const isModuleName = (name: string): boolean => /[\\/]|\.[cm]?[jt]s$/i.test(name);
/** A module goes by its path, and a function by its name and `()`, so neither can be taken for a player of ours. */
export const isOwnName = (name: string): boolean => isModuleName(name) || name.endsWith('()');

/** Puts a game's views to a user's player in our notation, and checks its replies. */
class Interpreter {
  private readonly played: string[] = [];

  constructor(
    private readonly name: string,
    private readonly player: OwnPlayer,
  ) {}

  fault(what: string): InputError {
    return new InputError('bad-player', `${this.name}, at move ${this.played.length + 1}, ${what}`);
  }

  ask(view: View): ReturnType<OwnPlayer> {
    const { player } = this;
    const fail = (error: unknown): never => {
      throw this.fault(`threw ${error}`);
    };
    try {
      const reply = player({ ...view, legalMoves: view.legalMoves.map(formatMove), moves: [...this.played] });
      return reply instanceof Promise ? reply.catch(fail) : reply;
    } catch (error) {
      return fail(error);
    }
  }

  read(reply: unknown, { legalMoves }: View): Move | null {
    if (reply === null) return null;
    const move = legalMoves.find((legal) => formatMove(legal) === reply);
    if (move) {
      this.played.push(formatMove(move));
      return move;
    }
    const given = Object(reply) === reply ? 'an object' : describeValue(reply);
    throw this.fault(`returned ${given}, which is neither one of the legal moves nor null`);
  }
}

/** The game that was played beforehand, or that of a player who answers at once. */
export function playOwn(
  name: string,
  own: OwnPlayers[string],
  start: Position,
  rules: Rules,
  scoring: ScoringName,
): PlayedGame {
  if (!own)
    throw new InputError('bad-player', `${name} is not loaded: only the command loads a player's module`);
  if (own === 'out of time') throw new InputError('bad-player', `${name} was still playing at the timeout`);
  if (typeof own !== 'function') return own;
  const interpreter = new Interpreter(name, own);
  return refereeGame(start, rules, scoring, (view) => {
    const reply = interpreter.ask(view);
    if (!(reply instanceof Promise)) return interpreter.read(reply, view);
    // The caller hears of this fault, so a later one must not end their process.
    reply.catch(() => {});
    throw interpreter.fault('returned a promise: call playAsync');
  });
}

/** The game of a player who may be async. `isLate` is asked after each of its replies. */
export async function awaitOwn(
  name: string,
  player: OwnPlayer,
  game: Parameters<typeof refereeTurns>,
  isLate = (): boolean => false,
): Promise<OwnGame> {
  const interpreter = new Interpreter(name, player);
  const turns = refereeTurns(...game);
  let turn = turns.next();
  while (!turn.done) {
    const reply = await interpreter.ask(turn.value);
    if (isLate()) return 'out of time';
    turn = turns.next(interpreter.read(reply, turn.value));
  }
  return turn.value;
}
