import { type Card, UNSEEN } from '../../game/cards.js';
import { type Goal, WIN } from '../../game/goal.js';
import type { Move } from '../../game/moves.js';
import { clonePosition, isWon, type Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { applySeenMove, cardsTurnedUp, hideUnseen } from '../../game/unseen.js';
import { countThought, Expert, hasFreeLook } from '../../players/expert/expert.js';
import type { Solver } from '../../solver/solver.js';
import { isReversible, type Route } from '../routes.js';
import { adviseIfKnown, isProvedLost, roundEstimate } from './advice.js';

/** In standard deviations of a game's outcome: 3 points at an even chance, and less towards either end. */
const ERROR = 0.06;
const LEAST_ERROR = 0.01;
const ERROR_IN_DOLLARS = 3;

/** By how much the expert's estimates of two positions near this one can differ, and mean nothing. */
export const errorOf = (estimate: number, goal: Goal): number =>
  goal.kind === 'payout'
    ? ERROR_IN_DOLLARS
    : Math.max(ERROR * Math.sqrt(estimate * (1 - estimate)), LEAST_ERROR);

/**
 * A game as its player saw it, with what a hint would have said at each point. Positions are counted by the moves
 * played before them. Each is valued only when asked for, which throws `OutOfBudget` once the budget is spent.
 */
export class Course {
  readonly seen: Position[];
  /** For each move, the cards that it showed for the first time. */
  readonly shown: Card[][];
  /** The fewest moves after which the game is proved lost however the unseen cards lie. */
  readonly lostAfter?: number;
  private readonly expert: Expert;
  private readonly chances: number[] = [];
  private readonly ways: Route[] = [];
  private readonly blindChances: number[] = [];

  /** The moves must be legal, and `start` must name every card that they turn up. The expert's weights must be loaded. */
  constructor(
    start: Position,
    readonly moves: readonly Move[],
    readonly rules: Rules,
    readonly solver: Solver,
  ) {
    const position = clonePosition(start);
    const now = hideUnseen(start);
    this.expert = new Expert(rules, solver.goal, solver.budget);
    this.seen = [clonePosition(now)];
    this.shown = moves.map((move) => {
      const expected = cardsTurnedUp(now, move, rules);
      const cards = cardsTurnedUp(position, move, rules).filter((_, index) => expected[index] === UNSEEN);
      applySeenMove(position, now, move, rules);
      this.seen.push(clonePosition(now));
      return cards;
    });
    this.lostAfter = this.findLoss();
  }

  /** Of a win, or where the goal is the payout the mean return. */
  chanceAt(played: number): number {
    if (this.isOver(played)) return Number(isWon(this.seen[played]));
    const isAsBefore = played > 0 && this.shown[played - 1].length === 0 && this.isFree(played - 1);
    this.chances[played] ??= isAsBefore
      ? this.chanceAt(played - 1)
      : this.think(() => this.expert.rate(this.seen[played]).value);
    return this.chances[played];
  }

  /** Once the next move is made, and before any card that it shows is known. */
  blindChanceAfter(played: number): number {
    if (this.shown[played].length === 0) return this.chanceAt(played + 1);
    if (this.isFree(played) || this.isOver(played)) return this.chanceAt(played);
    this.blindChances[played] ??= this.think(
      () => this.expert.rateAfter(this.seen[played], this.moves[played]).value,
    );
    return this.blindChances[played];
  }

  /** Of the cards that the next move showed. */
  luckAfter(played: number): number {
    const { expert, seen, moves } = this;
    if (this.isOver(played)) return 0;
    if (!expert.hidesOrder(seen[played]))
      return this.think(() => expert.luckOf(seen[played], moves[played], seen[played + 1]));
    return roundEstimate(this.chanceAt(played + 1) - this.blindChanceAfter(played));
  }

  /** It is empty if no move is of any use. */
  wayAt(played: number): Route {
    if (this.isOver(played)) return [];
    const seen = this.seen[played];
    this.ways[played] ??= adviseIfKnown(seen, this.rules, this.solver)?.way ?? this.expert.plan(seen);
    return this.ways[played];
  }

  /** Whether the next move can cost nothing. */
  isFree(played: number): boolean {
    const [seen, move] = [this.seen[played], this.moves[played]];
    return isReversible(seen, move, this.rules) || (move.kind === 'draw' && hasFreeLook(seen, this.rules));
  }

  /** A lost game goes on only for its payout. */
  isOver(played: number): boolean {
    return (
      this.solver.goal.kind === 'win' && (played >= (this.lostAfter ?? Infinity) || isWon(this.seen[played]))
    );
  }

  private think(work: () => number): number {
    const value = work();
    countThought(this.solver.budget);
    return roundEstimate(value);
  }

  /** A lost game stays lost, so this bisects. */
  private findLoss(): number | undefined {
    const { seen, rules, solver } = this;
    const forWins = solver.goal.kind === 'win' ? this.expert : new Expert(rules, WIN, solver.budget);
    const isLost = (played: number): boolean => !isWon(seen[played]) && isProvedLost(seen[played], forWins);
    let [open, lost] = [-1, seen.length - 1];
    if (!isLost(lost)) return undefined;
    while (lost - open > 1) {
      const middle = (open + lost) >> 1;
      if (isLost(middle)) lost = middle;
      else open = middle;
    }
    return lost;
  }
}
