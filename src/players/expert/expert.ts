import { DECK_SIZE, UNSEEN } from '../../game/cards.js';
import { chooseGoal, type Goal, WIN, worthAt } from '../../game/goal.js';
import { applyMove, legalMoves, type Move, makesProgress, stockMove } from '../../game/moves.js';
import { clonePosition, countUp, type Position } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import type { Rules, ScoringName } from '../../game/rules.js';
import { vegasReturn } from '../../game/scoring.js';
import { applySeenMove, missingCards, sampleUnseen } from '../../game/unseen.js';
import { Budget, withinBudget } from '../../solver/budget.js';
import { Solver } from '../../solver/solver.js';
import { type PlayedGame, positionKey, refereeGame } from '../referee.js';
import { calibrate } from './calibration.js';
import { type Solution, shortestSteps, solveEnding } from './ending.js';
import { DEFAULT_LEVEL, LEVELS, type Level, SAMPLE_EXTENT } from './levels.js';
import { trainedNetwork } from './network.js';
import { looksFirst } from './networks.js';
import { canBeUndone, Planner } from './planner.js';
import { arrangementsOf, balancedSamples } from './samples.js';
import { type CardStep, SeenState, Setting } from './seen-state.js';
import { movesOf, showsUnseen, stepOf, untilShown } from './spelling.js';

/** The fewest arrangements that a mean is taken over. */
const SAMPLES = 16;
/** With more cards unseen than this, rating each that might turn up takes too long, and luck is judged at a glance. */
const MOST_RATED_OUTCOMES = 10;
/** Only a certainty is rated 0 or 1. */
const LEAST_DOUBT = 0.0001;
/** A plan or an estimate takes about as long as this many nodes of a search. Counting them lets a budget end a game. */
const NODES_PER_THOUGHT = 2_000;

export function countThought(budget: Budget): void {
  for (let node = 0; node < NODES_PER_THOUGHT; node++) budget.countNode();
}

/** The chance of a win, or where the goal is the payout the mean net return in dollars. */
export interface Rating {
  value: number;
  /** It is that of the best play, worked out over every arrangement. Otherwise it is an estimate for the expert's play. */
  exact: boolean;
}

/** Whether the stock should be looked through before anything else, as passes are to spare. */
export const hasFreeLook = ({ stock, waste, pass }: Position, rules: Rules): boolean =>
  looksFirst(rules) && pass + 1 < (rules.passes ?? Infinity) && [...stock, ...waste].includes(UNSEEN);

/** The strongest player that does not peek. Each answer depends only on the position, in which any card may be `UNSEEN`. */
export class Expert {
  private readonly level: Level;
  private readonly setting: Setting;
  private readonly planner: Planner;
  private readonly solver: Solver;
  private readonly solutions = new Map<string, Solution>();

  /** The weights for the rules must have been loaded. Once the budget is spent, it works nothing out exactly. */
  constructor(
    readonly rules: Rules,
    readonly goal: Goal = WIN,
    readonly budget = new Budget(),
    level = DEFAULT_LEVEL,
  ) {
    this.level = LEVELS[level];
    this.setting = new Setting(rules, goal);
    this.planner = new Planner(trainedNetwork(rules), this.setting, this.level);
    this.solver = new Solver({}, budget, goal);
  }

  /**
   * Its next moves, at most as far as the first that shows an unseen card. There are none if no move can do any good.
   * While two cards or more are unseen, planning afresh after each move never circles.
   */
  plan(seen: Position): Move[] {
    const { rules, planner, setting } = this;
    const { findWay } = this.solve(seen, this.level.exactCards);
    const best = findWay && this.withinLimit(findWay);
    if (best) return best;
    const turn = stockMove(seen, rules);
    if (turn && hasFreeLook(seen, rules)) return [turn];
    if (turn && this.hidesOrder(seen)) return [this.bestBySamples(seen)];
    const guess = this.guess(seen);
    const start = this.load(guess, seen);
    const steps = planner.steadyPlan(start);
    // The planner leaves out steps that seldom matter, and may have planned for the wrong guess. Cards that it would
    // send up to be paid must wait if a way to more is found, since that way may bring them down again.
    const isStuck =
      !planner.afterstate &&
      (!setting.paysPerCard || steps.every((step) => canBeUndone(step, start, setting)));
    const further = isStuck && this.stepsToGain(seen, planner.cardsUpAtEnd);
    return untilShown(movesOf(further || steps, guess, rules), seen, rules);
  }

  /** Of the play that `plan` begins. */
  rate(seen: Position): Rating {
    const { rules } = this;
    // With one card too many to search, solving each arrangement is still cheap, and bounds the estimate.
    const { value, ceiling = Infinity } = this.solve(seen, this.level.exactCards + 1);
    if (value !== undefined) return { value, exact: true };
    const hidesOrder = this.hidesOrder(seen);
    const estimate = hidesOrder ? this.meanOfSamples(seen) : this.planner.value(this.load(seen));
    const rating = { value: Math.min(this.publish(estimate, seen), ceiling), exact: false };
    if (hidesOrder ? stockMove(seen, rules) : this.planner.afterstate) return rating;
    // The game may be at its end, and then nothing is left to estimate.
    const way = this.plan(seen);
    const last = way.pop();
    const beforeLast = replay(seen, way, rules).position;
    if (last && showsUnseen(beforeLast, last, rules))
      return hidesOrder ? rating : this.rateAfter(beforeLast, last);
    const end = last ? replay(beforeLast, [last], rules).position : seen;
    const exact = this.stepsToGain(seen, countUp(end)) === null;
    const worth = worthAt(this.goal, end, rules);
    return { value: exact || this.setting.paysPerCard ? worth : this.publish(worth, seen), exact };
  }

  /** Once a legal move is made, before any card that it turns up is known. */
  rateAfter(seen: Position, move: Move): Rating {
    const { rules, setting } = this;
    if (this.countUnseen(seen) <= this.level.exactCards) return this.meanRating(this.outcomesOf(seen, move));
    if (this.hidesOrder(seen))
      return { value: this.publish(this.meanOfSamples(seen, move), seen), exact: false };
    if (!showsUnseen(seen, move, rules)) return this.rate(replay(seen, [move], rules).position);
    const afterstate = this.load(seen);
    afterstate.play(stepOf(move), setting);
    return { value: this.publish(this.planner.valueOfAfterstate(afterstate), seen), exact: false };
  }

  /**
   * How much better the cards that a move showed are than those that it might have shown. One measure values them
   * all, so luck averages nothing, whatever that measure's errors. The position must not hide the stock's order.
   */
  luckOf(seen: Position, move: Move, outcome: Position): number {
    const isNearEnd = this.countUnseen(seen) <= MOST_RATED_OUTCOMES;
    const measure = (position: Position): number =>
      isNearEnd
        ? this.rate(position).value
        : this.publish(this.planner.glance(this.load(position)), position);
    return measure(outcome) - mean(this.outcomesOf(seen, move).map(measure));
  }

  private countUnseen(seen: Position): number {
    return missingCards(seen, this.rules).length;
  }

  private withinLimit<Result>(work: () => Result): Result | undefined {
    return withinBudget(() => this.budget.capped(this.level.exactNodes, work));
  }

  private solve(seen: Position, mostUnseen: number): Solution {
    const { rules, solver, solutions, level } = this;
    if (this.countUnseen(seen) > mostUnseen) return {};
    const key = positionKey(seen, rules);
    const solution =
      solutions.get(key) ??
      this.withinLimit(() => solveEnding(clonePosition(seen), rules, solver, level.exactCards)) ??
      {};
    solutions.set(key, solution);
    return solution;
  }

  /** To show a card, win, or be paid for more than `cardsUp`. Null if no play can, and undefined if that stays open. */
  private stepsToGain(seen: Position, cardsUp: number): CardStep[] | null | undefined {
    const { setting } = this;
    const start = this.load(this.guess(seen), seen);
    const enough = setting.paysPerCard ? Math.min(cardsUp + 1, DECK_SIZE) : DECK_SIZE;
    const hidesOrder = this.hidesOrder(seen);
    const gains = (state: SeenState): boolean =>
      state.turning !== 0 || state.cardsUp >= enough || (hidesOrder && state.places !== start.places);
    // On a budget of its own, or a question's limit could make a game seem over.
    const budget = new Budget({ maxNodes: this.level.exactNodes });
    return withinBudget(() => shortestSteps(start, setting, budget, gains) ?? null);
  }

  private guess(seen: Position): Position {
    return this.hidesOrder(seen) ? sampleUnseen(seen, this.rules, 0).next().value : seen;
  }

  /** Whether some stock or waste card is unseen, beyond those that the networks take as chance in a first pass. */
  hidesOrder({ stock, waste }: Position): boolean {
    return waste.includes(UNSEEN) || (looksFirst(this.rules) && stock.includes(UNSEEN));
  }

  /** `position` may have cards filled in that are unseen in `seen`. */
  private load(position: Position, seen = position): SeenState {
    const state = new SeenState();
    const undrawn = !looksFirst(this.rules) && seen.stock.includes(UNSEEN) ? seen.stock.length : 0;
    state.load(position, undrawn, this.rules, this.setting);
    return state;
  }

  /** Of the moves that cannot be undone, so that it never circles. */
  private bestBySamples(seen: Position): Move {
    const rules = { ...this.rules, worryBack: false };
    const moves = legalMoves(seen, rules).filter(
      (move) => move.kind !== 'card' || makesProgress(seen, move, rules),
    );
    const values = moves.map((move) => this.meanOfSamples(seen, move));
    return moves[values.indexOf(Math.max(...values))];
  }

  private meanOfSamples(seen: Position, move?: Move): number {
    const { rules } = this;
    const looks = hasFreeLook(seen, rules);
    const next = move ? replay(seen, [move], rules).position : seen;
    const values = balancedSamples(seen, rules, SAMPLES).map((sample) => {
      if (move) applyMove(sample, move, rules);
      // The look through the stock ends with every card in the waste.
      if (looks) sample.waste.push(...sample.stock.splice(0));
      return this.planner.glance(this.load(sample, next), SAMPLE_EXTENT);
    });
    return mean(values);
  }

  /** What may be seen after a move, all equally likely: every outcome, unless it draws several cards from many. */
  private outcomesOf(seen: Position, move: Move): Position[] {
    const { rules } = this;
    const areFew = this.countUnseen(seen) <= this.level.exactCards;
    return (areFew ? arrangementsOf(seen, rules) : balancedSamples(seen, rules, 1)).map((sample) => {
      const outcome = clonePosition(seen);
      applySeenMove(sample, outcome, move, rules);
      return outcome;
    });
  }

  private meanRating(positions: Position[]): Rating {
    const ratings = positions.map((position) => this.rate(position));
    return { value: mean(ratings.map(({ value }) => value)), exact: ratings.every(({ exact }) => exact) };
  }

  /** From the planner's value, which runs from 0 to 1. */
  private publish(value: number, seen: Position): number {
    const share = calibrate(value, seen, this.rules, this.goal);
    if (this.setting.paysPerCard) return vegasReturn(Math.max(share * DECK_SIZE, countUp(seen)), this.rules);
    return Math.min(Math.max(share, LEAST_DOUBT), 1 - LEAST_DOUBT);
  }
}

/** Throws `OutOfBudget` if the budget ends first. */
export function playExpert(
  start: Position,
  rules: Rules,
  scoring: ScoringName,
  level: number,
  budget = new Budget(),
): PlayedGame {
  const expert = new Expert(rules, chooseGoal({ scoring }), budget, level);
  let planned: Move[] = [];
  return refereeGame(start, rules, scoring, ({ position }) => {
    if (planned.length === 0) {
      planned = expert.plan(position);
      countThought(budget);
    }
    return planned.shift() ?? null;
  });
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
