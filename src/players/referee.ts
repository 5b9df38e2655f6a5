import { applyMove, legalMoves, type Move, whyIllegal } from '../game/moves.js';
import { formatMove } from '../game/notation.js';
import { clonePosition, isWon, type Position } from '../game/position.js';
import type { Rules, ScoringName } from '../game/rules.js';
import { applySeenMove, hideUnseen } from '../game/unseen.js';

const PILE_END = 255;

/** Equal for two positions only if the same play follows from both. */
export function positionKey({ columns, stock, waste, foundations, pass }: Position, rules: Rules): string {
  const codes = [rules.passes === null ? 0 : pass, ...foundations, ...stock, PILE_END, ...waste];
  for (const { cards, covered } of columns) codes.push(PILE_END, covered, ...cards);
  return String.fromCharCode(...codes);
}

export interface PlayedGame {
  won: boolean;
  moves: Move[];
  /** Where the game ended. */
  position: Position;
}

/** Holds the cards of one game. It checks each move, and keeps what the player has seen. */
export class Referee {
  /** For the player to read. It has every card only if the player may peek. */
  readonly seen: Position;
  private readonly position: Position;
  private readonly moves: Move[] = [];

  constructor(
    start: Position,
    private readonly rules: Rules,
    mayPeek = false,
  ) {
    this.position = clonePosition(start);
    this.seen = mayPeek ? this.position : hideUnseen(start);
  }

  get game(): PlayedGame {
    return { won: isWon(this.position), moves: this.moves, position: this.position };
  }

  play(move: Move): void {
    const { position, seen, rules } = this;
    const reason = whyIllegal(position, move, rules);
    if (reason)
      throw new Error(`a player's move ${this.moves.length + 1}, ${formatMove(move)}, is illegal: ${reason}`);
    if (seen === position) applyMove(position, move, rules);
    else applySeenMove(position, seen, move, rules);
    this.moves.push(move);
  }
}

/** All that a player is told before a move. It is the player's own copy. */
export interface View {
  /** Each card that the player has not seen is `UNSEEN`. */
  position: Position;
  rules: Rules;
  scoring: ScoringName;
  /** Never empty. */
  legalMoves: Move[];
}

/** A player may go round the stock to think again, so a position must come up more often than this to be a circle. */
export const MAX_VISITS = 3;
/** Ends a game that wanders without ever repeating itself. */
export const MAX_MOVES = 5000;

/**
 * The turns of a game: each yields a view, and takes one of its legal moves, or null to give up. The game ends in a
 * win, or when the player gives up, has no move, or circles.
 */
export function* refereeTurns(
  start: Position,
  rules: Rules,
  scoring: ScoringName,
): Generator<View, PlayedGame, Move | null> {
  const referee = new Referee(start, rules);
  const { seen } = referee;
  const visits = new Map<string, number>();
  for (let made = 0; made < MAX_MOVES && !isWon(seen); made++) {
    const key = positionKey(seen, rules);
    const visit = (visits.get(key) ?? 0) + 1;
    visits.set(key, visit);
    const moves = legalMoves(seen, rules).map((move) => ({ ...move }));
    if (visit > MAX_VISITS || moves.length === 0) break;
    const move = yield { position: clonePosition(seen), rules: { ...rules }, scoring, legalMoves: moves };
    if (!move) break;
    referee.play({ ...move });
  }
  return referee.game;
}

export function refereeGame(
  start: Position,
  rules: Rules,
  scoring: ScoringName,
  choose: (view: View) => Move | null,
): PlayedGame {
  const turns = refereeTurns(start, rules, scoring);
  let turn = turns.next();
  while (!turn.done) turn = turns.next(choose(turn.value));
  return turn.value;
}
