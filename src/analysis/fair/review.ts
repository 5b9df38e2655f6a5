import { tokenOf } from '../../deals/move-list.js';
import { formatCard } from '../../game/cards.js';
import type { Move } from '../../game/moves.js';
import { isWon, type Position } from '../../game/position.js';
import type { Rules, ScoringName } from '../../game/rules.js';
import { isCalibrated } from '../../players/expert/calibration.js';
import { hasFreeLook } from '../../players/expert/expert.js';
import { type Cost, withinBudget } from '../../solver/budget.js';
import { Solver, type SolverOptions } from '../../solver/solver.js';
import type { Route } from '../routes.js';
import type { Lapse } from '../why/habits.js';
import { explainWay } from '../why/words.js';
import { roundEstimate } from './advice.js';
import { Course, errorOf } from './course.js';
import { type FairMistake, findGivingUp, findMistakes } from './mistakes.js';

const CARDS_NAMED = 3;

/** A move that showed cards for the first time. */
export interface Turn {
  number: number;
  move: Move;
  /** As files spell them, in the order shown. */
  cards: string[];
  /** The chance with these cards, less its mean over all that might have been shown. */
  luck: number;
}

/** Under Vegas scoring, every chance, cost and piece of luck here is in dollars of mean return. */
export interface FairReview extends Cost {
  /** `lost` is proved, however the unseen cards lie. With `unknown`, the budget ran out before the last move. */
  finding: 'won' | 'lost' | 'unfinished' | 'unknown';
  scoring: ScoringName;
  /** The expert's estimates have not been checked under these rules, so only their differences mean much. */
  uncalibrated?: true;
  /** That the expert wins: at the start, and after each move. */
  chances: number[];
  /** The costliest first. */
  mistakes: FairMistake[];
  turns: Turn[];
  luckiest: Turn[];
  unluckiest: Turn[];
  /** What all the mistakes, and all the turns, did to the chance. The rest of its change is too small to judge. */
  play: number;
  luck: number;
  /** The fewest moves after which the game is proved lost. */
  lostAfter?: number;
  /** As seen at the end, with how the expert would go on if that is of any use. */
  position: Position;
  way?: Route;
  why?: string;
  /** What it would cost to stop here. */
  givingUp?: Lapse;
}

const totalOf = (parts: number[]): number => roundEstimate(parts.reduce((sum, part) => sum + part, 0));

/** Tells mistakes from luck in legal moves, using only what the player had seen. The expert's weights must be loaded. */
export function reviewFairly(
  start: Position,
  moves: readonly Move[],
  rules: Rules,
  options: SolverOptions = {},
): FairReview {
  const solver = new Solver(options);
  const course = new Course(start, moves, rules, solver);
  const { lostAfter, shown } = course;
  const chances: number[] = [];
  const turns: Turn[] = [];
  withinBudget(() => {
    chances.push(course.chanceAt(0));
    for (const [played, move] of moves.entries()) {
      course.blindChanceAfter(played);
      const chance = course.chanceAt(played + 1);
      const cards = shown[played].map(formatCard);
      if (cards.length > 0) turns.push({ number: played + 1, move, cards, luck: course.luckAfter(played) });
      chances.push(chance);
    }
  });
  // It needs no value but those just found, so it ends even if the budget has.
  const mistakes = findMistakes(course, Math.max(chances.length - 1, 0));
  // While the stock is unseen, each estimate is from a new sample of its orders, which doubles the error.
  const errorAt = (played: number): number =>
    errorOf(chances[played], solver.goal) * (hasFreeLook(course.seen[played], rules) ? 2 : 1);
  const mostNotable = (sign: number): Turn[] =>
    turns
      .filter(({ number, luck }) => sign * luck > errorAt(number - 1))
      .sort((a, b) => sign * (b.luck - a.luck))
      .slice(0, CARDS_NAMED);
  const position = course.seen[moves.length];
  const ending = isWon(position) ? 'won' : lostAfter === undefined ? 'unfinished' : 'lost';
  const way = course.wayAt(moves.length);
  return {
    finding: chances.length > moves.length ? ending : 'unknown',
    scoring: options.scoring ?? 'standard',
    ...(!isCalibrated(rules, solver.goal) && { uncalibrated: true }),
    chances,
    mistakes,
    turns,
    luckiest: mostNotable(1),
    unluckiest: mostNotable(-1),
    play: totalOf(mistakes.map(({ cost }) => -cost)),
    luck: totalOf(turns.map(({ luck }) => luck)),
    lostAfter,
    position,
    ...(way.length > 0 && { way, why: explainWay(position, way, rules, 'estimate') }),
    givingUp: chances.length > moves.length ? findGivingUp(course) : undefined,
    ...solver.budget.cost,
  };
}

/** The same review with its moves counted by a `MoveList`'s tokens. */
export function fairByTokens(found: FairReview, numbers: readonly number[]): FairReview {
  const renumbered = <Item extends { number: number }>(item: Item): Item => ({
    ...item,
    number: tokenOf(item.number, numbers),
  });
  return {
    ...found,
    // A chance stands until the token of the next move. A token may give several moves, or none.
    chances: found.chances.flatMap((chance, played) =>
      Array<number>(tokenOf(played + 1, numbers) - tokenOf(played, numbers)).fill(chance),
    ),
    mistakes: found.mistakes.map(renumbered),
    givingUp: found.givingUp && { ...found.givingUp, number: tokenOf(numbers.length + 1, numbers) },
    turns: found.turns.map(renumbered),
    luckiest: found.luckiest.map(renumbered),
    unluckiest: found.unluckiest.map(renumbered),
    lostAfter: found.lostAfter && tokenOf(found.lostAfter, numbers),
  };
}
