import { Heap } from 'mnemonist';
import { UNSEEN } from '../game/cards.js';
import { LineWriter } from '../game/line-writer.js';
import {
  type CardMove,
  canGoUp,
  cardMove,
  columnOrderMatters,
  FOUNDATION,
  kindOfMove,
  legalMoves,
  MOVE_KINDS,
  type Move,
  type MoveKind,
  makesProgress,
  type Place,
  stockMove,
  WASTE,
} from '../game/moves.js';
import type { Position } from '../game/position.js';
import { replay } from '../game/replay.js';
import { GAMES, type Rules } from '../game/rules.js';
import { placesInReach } from '../game/stock-reach.js';
import { type Budget, OutOfBudget } from '../solver/budget.js';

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

/** Without a judgement, its moves only rearrange cards, and it is to be explored further. */
interface Candidate {
  cost: number;
  preference: number;
  moves: Move[];
  judgement?: Judgement;
}

/** Bounds a search for a route to a few megabytes. Worrying back, one deck has a thousand or two at the most. */
const MOST_ARRANGEMENTS = 5_000;
/** Less than a step, so that a route is shorter once its first hop is made. */
const FIRST_HOP = 0.5;

/**
 * Tells apart the positions that moves without progress lead to. Which of two twins a run lies on is left out, as it
 * matters only to sending one up, and one hop settles that. There remain the cards that are up, and each column's foot.
 */
function arrangementKey({ columns, foundations, stock }: Position, rules: Rules): string {
  if (columnOrderMatters(stock.length, rules)) return columns.map(({ cards }) => cards.join()).join('/');
  return `${foundations}/${columns.map(({ cards }) => cards[0]).sort()}`;
}

/** The legal card moves, without those that only choose between twins or between empty columns. */
function distinctMoves(position: Position, rules: Rules): CardMove[] {
  const { columns, stock } = position;
  const moves = legalMoves(position, rules).filter((move) => move.kind === 'card');
  if (columnOrderMatters(stock.length, rules)) return moves;
  const isEmpty = (place: Place): boolean => columns[place]?.cards.length === 0;
  return moves.filter(({ card, from, to }, index) => {
    if (isEmpty(to) && columns[from]?.cards[0] === card) return false;
    const isAlike = (other: CardMove): boolean =>
      other.card === card && other.from === from && other.to >= 0 && isEmpty(other.to) === isEmpty(to);
    return to === FOUNDATION || moves.findIndex(isAlike) === index;
  });
}

/** A step is a move that leaves the waste alone, or a hop and then the going up of the card that it bares. */
function tableauSteps(position: Position, rules: Rules): CardMove[][] {
  const moves = distinctMoves(position, rules).filter(({ from }) => from !== WASTE);
  const baring = moves.flatMap((hop) => {
    if (kindOfMove(position, hop) !== 'hop' || position.columns[hop.to].cards.length === 0) return [];
    const { cards } = position.columns[hop.from];
    const bared = cards[cards.lastIndexOf(hop.card) - 1];
    return canGoUp(position, bared) ? [[hop, cardMove(bared, hop.from, FOUNDATION)]] : [];
  });
  return [...moves.map((move) => [move]), ...baring];
}

/** The routes that only use the stock: to play each card that draws can reach, or to see a new one. */
function* stockRoutes(start: Position, rules: Rules): Generator<Route> {
  if (GAMES[rules.game].stockDealsTo === 'columns') {
    const deal = stockMove(start, rules);
    if (deal) yield [deal];
    return;
  }
  const writer = new LineWriter(start, rules);
  for (const { index } of placesInReach(start, rules)) {
    writer.drawTo(index);
    if (writer.position.waste[index] !== UNSEEN) {
      for (const move of distinctMoves(writer.position, rules)) {
        if (move.from === WASTE) yield [...writer.moves, move];
      }
    } else if (writer.moves.length > 0) return yield writer.moves;
  }
}

/**
 * The route of fewest steps and draws that `judge` accepts, or undefined if there is none. After the route's first
 * move, the rest of it is a route too, and a shorter one. So if the judge looks only at where a route leads, asking
 * again after each move reaches a move that makes progress, and never circles.
 */
export function findRoute(
  start: Position,
  rules: Rules,
  budget: Budget,
  judge: (route: Route) => Judgement,
): Route | undefined {
  const candidates = new Heap<Candidate>((a, b) => a.cost - b.cost || a.preference - b.preference);
  const seen = new Set([arrangementKey(start, rules)]);

  function explore(before: Move[], costBefore: number): void {
    const position = replay(start, before, rules).position;
    const offer = (route: Route, cost: number, kind: MoveKind): void => {
      const moves = [...before, ...route];
      candidates.push({ cost, preference: MOVE_KINDS.indexOf(kind), moves, judgement: judge(moves) });
    };
    for (const route of stockRoutes(position, rules))
      offer(route, costBefore + route.length, kindOfMove(position, route[route.length - 1]));
    for (const step of tableauSteps(position, rules)) {
      budget.countNode();
      const cost = costBefore + 1 + (before.length === 0 && step.length > 1 ? FIRST_HOP : 0);
      // A hop takes nothing from under the card that it bares, so the last move can be judged without it.
      const last = step[step.length - 1];
      if (makesProgress(position, last, rules)) {
        offer(step, cost, kindOfMove(position, last));
        continue;
      }
      const key = arrangementKey(replay(position, step, rules).position, rules);
      if (seen.has(key)) continue;
      if (seen.add(key).size > MOST_ARRANGEMENTS) throw new OutOfBudget();
      candidates.push({ cost, preference: MOVE_KINDS.length, moves: [...before, ...step] });
    }
  }

  explore([], 0);
  for (let candidate = candidates.pop(); candidate; candidate = candidates.pop()) {
    const verdict = candidate.judgement?.next();
    if (!verdict) explore(candidate.moves, candidate.cost);
    else if (!verdict.done) candidates.push({ ...candidate, cost: candidate.cost + 1 });
    else if (verdict.value) return candidate.moves;
  }
  return undefined;
}
