import { type Card, DECK_SIZE, UNSEEN } from '../../game/cards.js';
import { chooseGoal, type Goal, WIN, worthAt } from '../../game/goal.js';
import { LineWriter } from '../../game/line-writer.js';
import {
  applyMove,
  DRAW,
  FOUNDATION,
  legalMoves,
  type Move,
  makesProgress,
  stockMove,
} from '../../game/moves.js';
import { clonePosition, countCovered, countUp, type Position } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import type { Rules, ScoringName } from '../../game/rules.js';
import { vegasReturn } from '../../game/scoring.js';
import { applySeenMove, cardsTurnedUp, hidingPiles, missingCards, sampleUnseen } from '../../game/unseen.js';
import { Budget, withinBudget } from '../../solver/budget.js';
import { cardAt, hasSlot, slotOf, withTwins } from '../../solver/klondike/card-sets.js';
import { Solver } from '../../solver/solver.js';
import { type PlayedGame, positionKey, refereeGame } from '../referee.js';
import { calibrate } from './calibration.js';
import { arrangementsOf, Ending, shortestSteps } from './ending.js';
import { DEFAULT_LEVEL, LEVELS, type Level } from './levels.js';
import { trainedNetwork } from './network.js';
import { looksFirst } from './networks.js';
import { StepNode, slotsOf } from './node.js';
import { Planner } from './planner.js';
import { type CardStep, DRAW_UNSEEN, RAISE, SeenState, Setting } from './seen-state.js';

/** The fewest arrangements that a mean is taken over. */
const SAMPLES = 20;
/** With more cards unseen than this, rating each that might turn up takes too long, and luck is judged at a glance. */
const MOST_RATED_OUTCOMES = 14;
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

/** What could be worked out of a position with few cards unseen. */
interface Solution {
  /** The value with every card known. */
  ceiling?: number;
  value?: number;
  findWay?(): Move[];
}

/** Whether the stock should be looked through before anything else, as passes are to spare. */
export const hasFreeLook = ({ stock, waste, pass }: Position, rules: Rules): boolean =>
  looksFirst(rules) && pass + 1 < (rules.passes ?? Infinity) && [...stock, ...waste].includes(UNSEEN);

/** The strongest player that does not peek. Each answer depends only on the position, in which any card may be `UNSEEN`. */
export class Expert {
  private readonly level: Level;
  private readonly setting: Setting;
  private readonly planner: Planner;
  /** Values samples, which are many, without looking ahead. */
  private readonly glancer: Planner;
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
    this.glancer = new Planner(this.planner.network, this.setting, LEVELS[0]);
    this.solver = new Solver({}, budget, goal);
  }

  /**
   * Its next moves, at most as far as the first that shows an unseen card. There are none if no move can do any good.
   * While two cards or more are unseen, planning afresh after each move never circles.
   */
  plan(seen: Position): Move[] {
    const { rules } = this;
    const { findWay } = this.solve(seen, this.level.exactCards);
    const best = findWay && this.withinLimit(findWay);
    if (best) return best;
    const turn = stockMove(seen, rules);
    if (turn && hasFreeLook(seen, rules)) return [turn];
    if (turn && this.hidesOrder(seen)) return [this.bestBySamples(seen)];
    const guess = this.guess(seen);
    const steps = steadyPlan(this.planner, this.load(guess, seen));
    // The planner leaves out steps that seldom matter, and may have planned for the wrong guess.
    const isStuck = !this.planner.afterstate && (steps.length === 0 || !this.setting.paysPerCard);
    // Where the planner sends cards up to be paid, bringing one down for a far aim could circle.
    const setting = this.setting.paysPerCard
      ? new Setting({ ...rules, worryBack: false }, this.goal)
      : this.setting;
    return this.spell((isStuck && this.stepsToGain(seen, guess, setting)) || steps, seen, guess);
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
    if (last && cardsTurnedUp(beforeLast, last, rules).includes(UNSEEN))
      return hidesOrder ? rating : this.rateAfter(beforeLast, last);
    const end = last ? replay(beforeLast, [last], rules).position : seen;
    const exact = this.stepsToGain(seen, this.guess(seen), this.setting, countUp(end)) === null;
    const worth = worthAt(this.goal, end, rules);
    return { value: exact || this.setting.paysPerCard ? worth : this.publish(worth, seen), exact };
  }

  /** Once a legal move is made, before any card that it turns up is known. */
  rateAfter(seen: Position, move: Move): Rating {
    const { rules, setting } = this;
    if (this.countUnseen(seen) <= this.level.exactCards) return this.meanRating(this.outcomesOf(seen, move));
    if (this.hidesOrder(seen))
      return { value: this.publish(this.meanOfSamples(seen, move), seen), exact: false };
    if (!cardsTurnedUp(seen, move, rules).includes(UNSEEN))
      return this.rate(replay(seen, [move], rules).position);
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
      isNearEnd ? this.rate(position).value : this.publish(this.glancer.value(this.load(position)), position);
    return measure(outcome) - mean(this.outcomesOf(seen, move).map(measure));
  }

  private countUnseen(seen: Position): number {
    return missingCards(seen, this.rules).length;
  }

  private withinLimit<Result>(work: () => Result): Result | undefined {
    return withinBudget(() => this.budget.capped(this.level.exactNodes, work));
  }

  private solve(seen: Position, mostUnseen: number): Solution {
    const { rules, solver, solutions } = this;
    const unseen = this.countUnseen(seen);
    if (unseen > mostUnseen) return {};
    const key = positionKey(seen, rules);
    const solution = solutions.get(key) ?? {};
    if (solutions.has(key)) return solution;
    solutions.set(key, solution);
    const position = clonePosition(seen);
    this.withinLimit(() => {
      // One unseen card is as good as seen.
      if (unseen <= 1) {
        const { verdict, score, optimal, moves = [] } = solver.settle(arrangementsOf(seen, rules)[0], rules);
        if (verdict === 'unknown' || optimal === false) return;
        solution.value = score ?? Number(verdict === 'winnable');
        solution.findWay = () => untilShown(moves, position, rules);
        return;
      }
      const ending = new Ending(position, rules, solver);
      solution.ceiling = ending.ceiling;
      if (ending.ceiling === worthAt(this.goal, seen, rules))
        Object.assign(solution, { value: ending.ceiling, findWay: () => [] });
      if (solution.findWay || unseen > this.level.exactCards || seen.waste.includes(UNSEEN)) return;
      solution.value = ending.value();
      solution.findWay = () => this.spell(ending.steps(), position);
    });
    return solution;
  }

  /** To show a card, win, or be paid for more than `cardsUp`. Null if no play can, and undefined if that stays open. */
  private stepsToGain(
    seen: Position,
    guess: Position,
    setting: Setting,
    cardsUp = countUp(seen),
  ): CardStep[] | null | undefined {
    const start = new SeenState();
    start.load(guess, this.countUndrawn(seen), this.rules, setting);
    const enough = setting.paysPerCard ? cardsUp + 1 : DECK_SIZE;
    const gains = (state: SeenState): boolean =>
      state.turning !== 0 || state.cardsUp >= enough || (guess !== seen && state.places !== start.places);
    return this.withinLimit(() => shortestSteps(start, setting, this.budget, gains) ?? null);
  }

  private guess(seen: Position): Position {
    return this.hidesOrder(seen) ? sampleUnseen(seen, this.rules, 0).next().value : seen;
  }

  /** How many stock cards the networks take as chance. */
  private countUndrawn({ stock }: Position): number {
    return !looksFirst(this.rules) && stock.includes(UNSEEN) ? stock.length : 0;
  }

  /** Whether some stock or waste card is unseen, beyond those that the networks take as chance in a first pass. */
  hidesOrder({ stock, waste }: Position): boolean {
    return waste.includes(UNSEEN) || (looksFirst(this.rules) && stock.includes(UNSEEN));
  }

  /** `position` may have cards filled in that are unseen in `seen`. */
  private load(position: Position, seen = position): SeenState {
    const state = new SeenState();
    state.load(position, this.countUndrawn(seen), this.rules, this.setting);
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
      return this.glancer.value(this.load(sample, next));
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
    const share = calibrate(value, countCovered(seen), this.rules, this.goal);
    if (this.setting.paysPerCard) return vegasReturn(Math.max(share * DECK_SIZE, countUp(seen)), this.rules);
    return Math.min(Math.max(share, LEAST_DOUBT), 1 - LEAST_DOUBT);
  }

  /** The steps were planned for `guess`, which is `seen`, perhaps with unseen cards filled in. */
  private spell(steps: readonly CardStep[], seen: Position, guess = seen): Move[] {
    const writer = new LineWriter(guess, this.rules);
    for (const step of steps) {
      if (step === DRAW_UNSEEN) writer.play(DRAW);
      else if (step & RAISE) writer.sendUp(cardAt(step ^ RAISE));
      else writer.sendToTableau(cardAt(step));
    }
    return guess === seen ? writer.moves : untilShown(writer.moves, seen, this.rules);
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

const stepOf = (move: Move): CardStep =>
  move.kind === 'card' ? slotOf(move.card) | (move.to === FOUNDATION ? RAISE : 0) : DRAW_UNSEEN;

/** The moves as far as the first that shows an unseen card. */
export function untilShown(moves: Move[], seen: Position, rules: Rules): Move[] {
  const position = clonePosition(seen);
  const last = moves.findIndex((move) => {
    if (cardsTurnedUp(position, move, rules).includes(UNSEEN)) return true;
    applyMove(position, move, rules);
    return false;
  });
  return moves.slice(0, last < 0 ? undefined : last + 1);
}

/** At least `count` random arrangements, in which each unseen card has each place equally often. That steadies a mean. */
function balancedSamples(seen: Position, rules: Rules, count: number): Position[] {
  const supply = sampleUnseen(seen, rules, 0);
  const wasUnseen = hidingPiles(seen)
    .flat()
    .map((card) => card === UNSEEN);
  const samples: Position[] = [];
  while (samples.length < count) {
    // Each sample is the one before it, with every unseen card changed for the next in a random ring.
    const ring = hidingPiles(supply.next().value)
      .flat()
      .filter((_, place) => wasUnseen[place]);
    const successors = new Map(ring.map((card, index) => [card, ring[(index + 1) % ring.length]]));
    const renamed = (card: Card): Card => successors.get(card) ?? card;
    const sample = supply.next().value;
    for (const _ of ring) {
      for (const pile of hidingPiles(sample)) pile.splice(0, pile.length, ...pile.map(renamed));
      samples.push(clonePosition(sample));
    }
  }
  return samples;
}

/**
 * The planner's steps, made safe to follow one at a time with a fresh plan after each. Only worrying back could
 * circle, by a plan that sends up the card that the last one brought down. So in a state that another plan
 * reaches by bringing a card down, that plan goes on, and it next puts a card on that one for good.
 */
function steadyPlan(planner: Planner, state: SeenState): CardStep[] {
  const { setting } = planner;
  const steps = planner.plan(state);
  if (!setting.worryBack || steps.length === 0 || !canBeUndone(steps[0], state)) return steps;
  const node = StepNode.at(state);
  node.findSteps(setting);
  const carriers0 = node.raise0 & node.loose0 & (withTwins(node.lay0) << 2);
  const carriers1 = node.raise1 & node.loose1 & (withTwins(node.lay1) << 2);
  for (const slot of slotsOf(carriers0, carriers1)) {
    const [first, ...others] = steadyPlan(planner, node.after(RAISE | slot, setting));
    if (first === slot) return others;
  }
  return steps;
}

const canBeUndone = (step: CardStep, { loose0, loose1, up0, up1 }: SeenState): boolean =>
  step & RAISE ? hasSlot(loose0, loose1, step ^ RAISE) : step < RAISE && hasSlot(up0, up1, step);
