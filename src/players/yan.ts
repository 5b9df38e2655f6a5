import { type Card, KING, rankOf, SUIT_COUNT } from '../game/cards.js';
import {
  applyMove,
  type CardMove,
  canGoUp,
  cardMove,
  FOUNDATION,
  legalMoves,
  type Move,
  runStart,
  sameMove,
  WASTE,
} from '../game/moves.js';
import { clonePosition, type Position } from '../game/position.js';
import { replay } from '../game/replay.js';
import type { Rules } from '../game/rules.js';
import type { Budget } from '../solver/budget.js';
import { type Moment, movableRuns, moveToColumn, moveWholeRun, playOut, type Strategy } from './play-out.js';
import { type PlayedGame, positionKey } from './referee.js';

/** The paper's 5 points, scaled so that no priority outweighs them. */
const SCORES = 500;
/** A draw scores 0 with priority 0, and loses a tie to a card move. */
const DRAW_WORTH = -0.5;

function queenIsCovered({ columns }: Position, king: Card): boolean {
  const queen = king - SUIT_COUNT;
  return columns.some(({ cards, covered }) => cards.includes(queen) && cards.indexOf(queen) < covered);
}

/** The best move by score, then priority; of equals the leftmost, with the waste last. */
function choose(position: Position, rules: Rules, moment: Moment): CardMove | undefined {
  const { columns, waste } = position;
  let best: CardMove | undefined;
  let bestWorth = DRAW_WORTH;
  const offer = (move: CardMove | undefined, worth: number): void => {
    if (!move || worth <= bestWorth) return;
    best = move;
    bestWorth = worth;
  };

  const movable = moment === 'drew' ? 0 : movableRuns(position, rules);
  for (let from = 0; moment !== 'drew' && from < columns.length; from++) {
    const { cards } = columns[from];
    if (cards.length === 0) continue;
    const top = cards[cards.length - 1];
    const goesUp = canGoUp(position, top);
    if (!goesUp && !(movable & (1 << from))) continue;
    const buried = runStart(columns[from]);
    if (goesUp)
      offer(cardMove(top, from, FOUNDATION), SCORES + (buried === cards.length - 1 ? buried + 1 : 0));
    else if (buried + 1 > bestWorth) offer(moveWholeRun(position, from, rules), buried + 1);
  }
  if (waste.length > 0) {
    const card = waste[waste.length - 1];
    const move = moveToColumn(position, card, WASTE, rules);
    if (move) offer(move, rankOf(card) === KING && queenIsCovered(position, card) ? SCORES - 1 : SCORES + 1);
    if (canGoUp(position, card)) offer(cardMove(card, WASTE, FOUNDATION), 0);
  }
  return best;
}

/** The heuristic of Yan, Diaconis, Rusmevichientong and Van Roy. Worrying back scores −10, so it never does. */
export const YAN: Strategy = { seesAll: true, waits: false, choose };

export const MAX_ROLLOUT_LEVEL = 5;
/** About 100 MB. Forgetting costs time and changes no game. */
const MAX_REMEMBERED = 500_000;

function movesWholeRun({ columns }: Position, move: Move): boolean {
  if (move.kind !== 'card' || move.from < 0 || move.to === FOUNDATION) return true;
  const source = columns[move.from];
  const start = runStart(source);
  return source.cards[start] === move.card && (start > 0 || columns[move.to].cards.length > 0);
}

/**
 * Level N takes level N−1's move unless another one wins, and once a line wins it follows that line.
 * So its game is Yan's own, up to the first position from which some other move lets level N−1 win.
 */
class Rollouts {
  /** The highest level that has lost from each position. */
  private readonly lostAt = new Map<string, number>();

  constructor(
    private readonly rules: Rules,
    private readonly budget?: Budget,
  ) {}

  /** `own` is Yan's game from `start`. */
  winningLine(start: Position, level: number, own = playOut(start, this.rules, YAN)): Move[] | undefined {
    if (own.won) return own.moves;
    for (let depth = 1; depth <= level; depth++) {
      const line = this.depart(start, own.moves, depth);
      if (line) return line;
    }
    return undefined;
  }

  private depart(start: Position, ownMoves: readonly Move[], level: number): Move[] | undefined {
    const { rules, lostAt } = this;
    const position = clonePosition(start);
    for (let index = 0; index <= ownMoves.length; index++) {
      const key = positionKey(position, rules);
      if ((lostAt.get(key) ?? 0) >= level) break;
      if (lostAt.size >= MAX_REMEMBERED) lostAt.clear();
      // Marked early, since only lower levels run before this walk ends, and they have lost here already.
      lostAt.set(key, level);
      const ownMove = ownMoves.at(index);
      for (const move of legalMoves(position, rules)) {
        if (!movesWholeRun(position, move) || (ownMove && sameMove(move, ownMove))) continue;
        this.budget?.countNode();
        const next = clonePosition(position);
        applyMove(next, move, rules);
        const rest = this.winningLine(next, level - 1);
        if (rest) return [...ownMoves.slice(0, index), move, ...rest];
      }
      if (ownMove) applyMove(position, ownMove, rules);
    }
    return undefined;
  }
}

export function playRollout(start: Position, rules: Rules, level: number, budget?: Budget): PlayedGame {
  const own = playOut(start, rules, YAN);
  const moves = !own.won && new Rollouts(rules, budget).winningLine(start, level, own);
  if (!moves) return own;
  const { won, position } = replay(start, moves, rules);
  return { won, moves, position };
}
