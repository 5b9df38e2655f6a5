import { Heap } from 'mnemonist';
import { UNSEEN } from '../game/cards.js';
import { LineWriter } from '../game/line-writer.js';
import { columnOrderMatters, kindOfMove, MOVE_KINDS, makesProgress } from '../game/move-kinds.js';
import { applyMove, FOUNDATION, legalMoves, type Move, stockMove, WASTE } from '../game/moves.js';
import { clonePosition, type Position } from '../game/position.js';
import { GAMES, type Rules } from '../game/rules.js';
import { stockReach } from '../game/stock-reach.js';
import { type Budget, withinBudget } from '../solver/budget.js';

/**
 * Whether more moves can always bring the position back, so that this one changes nothing worth a search.
 * That is so of a hop, and of a turn of the stock at a place where every pass stops, if passes are unlimited.
 */
export function isReversible(position: Position, move: Move, rules: Rules): boolean {
  if (move.kind === 'card') return move.from >= 0 && move.to >= 0 && !makesProgress(position, move, rules);
  return rules.passes === null && (move.kind === 'redeal' || position.waste.length % rules.draw === 0);
}

/** Moves that only rearrange cards or turn the stock, and then one move that makes progress. */
export type Route = Move[];

/** Accepts or rejects where a route leads. Each time that it yields, the route counts as one move longer. */
export type Judgement = Generator<void, boolean>;

type Candidate = { cost: number; preference: number; moves: Move[] } & (
  | { arrangement: Position }
  | { judgement?: Judgement }
);

const arrangementKey = ({ columns }: Position): string => columns.map(({ cards }) => cards.join()).join('/');

/** The moves of cards other than the waste's, without those that only choose between empty columns. */
function tableauMoves(position: Position, rules: Rules): Move[] {
  const { columns, stock } = position;
  const firstEmpty = columns.findIndex(({ cards }) => cards.length === 0);
  return legalMoves(position, rules).filter((move) => {
    if (move.kind !== 'card' || move.from === WASTE) return false;
    if (move.to === FOUNDATION || columns[move.to].cards.length > 0) return true;
    if (columnOrderMatters(stock.length, rules)) return true;
    return move.to === firstEmpty && (move.from === FOUNDATION || columns[move.from].cards[0] !== move.card);
  });
}

/** The routes that only use the stock: to play each card that draws can reach, or to see a new one. */
function* stockRoutes(start: Position, rules: Rules): Generator<Route> {
  if (GAMES[rules.game].stockDealsTo === 'columns') {
    const deal = stockMove(start, rules);
    if (deal) yield [deal];
    return;
  }
  const { waste, stock, pass } = start;
  const mayRedeal = pass < (rules.passes ?? Infinity);
  const writer = new LineWriter(start, rules);
  for (const { index } of stockReach(waste.length + stock.length, waste.length, rules.draw, mayRedeal)
    .nearestFirst) {
    writer.drawTo(index);
    if (writer.position.waste[index] !== UNSEEN) {
      for (const move of legalMoves(writer.position, rules)) {
        if (move.kind === 'card' && move.from === WASTE) yield [...writer.moves, move];
      }
    } else if (writer.moves.length > 0) return yield writer.moves;
  }
}

/**
 * The shortest route that `judge` accepts, or undefined if there is none. After the route's first move, the rest of it
 * is a route too, and one shorter. So if the judge looks only at where a route leads, asking again after each
 * move reaches a move that makes progress, and never circles.
 */
export function findRoute(
  start: Position,
  rules: Rules,
  budget: Budget,
  judge: (route: Route) => Judgement,
): Route | undefined {
  const candidates = new Heap<Candidate>((a, b) => a.cost - b.cost || a.preference - b.preference);
  const seen = new Set([arrangementKey(start)]);

  const offer = (position: Position, moves: Route): void => {
    const preference = MOVE_KINDS.indexOf(kindOfMove(position, moves[moves.length - 1]));
    candidates.push({ cost: moves.length, preference, moves });
  };
  const explore = (position: Position, before: Move[]): void => {
    for (const route of stockRoutes(position, rules)) offer(position, [...before, ...route]);
    for (const move of tableauMoves(position, rules)) {
      budget.countNode();
      const moves = [...before, move];
      if (makesProgress(position, move, rules)) {
        offer(position, moves);
        continue;
      }
      const arrangement = clonePosition(position);
      applyMove(arrangement, move, rules);
      const key = arrangementKey(arrangement);
      if (seen.has(key)) continue;
      seen.add(key);
      candidates.push({ cost: moves.length, preference: MOVE_KINDS.length, moves, arrangement });
    }
  };

  explore(start, []);
  for (let candidate = candidates.pop(); candidate; candidate = candidates.pop()) {
    if ('arrangement' in candidate) {
      explore(candidate.arrangement, candidate.moves);
      continue;
    }
    const judgement = candidate.judgement ?? judge(candidate.moves);
    const step = judgement.next();
    if (!step.done) candidates.push({ ...candidate, cost: candidate.cost + 1, judgement });
    else if (step.value) return candidate.moves;
  }
  return undefined;
}

// biome-ignore lint/correctness/useYield: it never needs to put a route off
function* acceptAll(): Judgement {
  return true;
}

/**
 * A route for a game whose win is not in sight. It is empty if there is none, and undefined if the budget ran out.
 * Going up must count as progress, or the next hint could undo it, so it never worries back.
 */
export const anyProgress = (
  position: Position,
  rules: Rules,
  budget: Budget,
  judge: (route: Route) => Judgement = acceptAll,
): Route | undefined =>
  withinBudget(() => findRoute(position, { ...rules, worryBack: false }, budget, judge) ?? []);
