import {
  type Card,
  cardOfPair,
  KING,
  type Pair,
  pairOf,
  parentPair,
  rankOf,
  SUIT_COUNT,
  suitOf,
  twinOf,
} from '../../game/cards.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { nextSeed } from '../bits.js';
import { Budget } from '../budget.js';
import type { Foundations } from './foundations.js';
import { PLAYOUTS } from './priorities.js';
import {
  FROM_LOOSE,
  FROM_ROW,
  NO_STEP,
  rootStep,
  type SearchStep,
  stepCard,
  stepSource,
  stockStep,
  UP,
} from './space.js';
import type { Tableau } from './tableau.js';
import { WasteGame } from './waste-game.js';

/** A number for a choice that means the same in every line: which very card goes where, or is drawn. */
type Habit = number;

// A root or a stock card has a habit for each manner of going.
const LANDS = 0;
const LANDS_WITH_ROOM_LEFT = 1;
const GOES_UP = 2;
const GOES_UP_THOUGH_IT_COULD_LAND = 3;
const GOES_UP_AFTER_LIFTS = 4;
/** A loose card of its rank goes up to make room. That card's suit is added to the manner. */
const LANDS_AFTER_LIFTS = 5;
const MANNERS = 9;

const LONGEST_COLUMN = 9;
const LONGEST_ROW = 64;
const STOCK_HABITS = MANNERS * LONGEST_COLUMN * LONGEST_COLUMN;
const TURN_HABITS = STOCK_HABITS + MANNERS * LONGEST_ROW;

/** A card's first habit, to which a manner is added. */
const rootHabits = (column: number, beneath: number): Habit => MANNERS * (column * LONGEST_COLUMN + beneath);
const stockHabits = (firstIndex: number): Habit => STOCK_HABITS + MANNERS * firstIndex;
const turnHabit = (firstIndex: number): Habit => TURN_HABITS + firstIndex;
const mannerOf = (habit: Habit): number => habit % MANNERS;

/** How likely each habit is at first, beside a draw. */
function firstWeights(): Float64Array {
  return Float64Array.from({ length: TURN_HABITS + LONGEST_ROW }, (_, habit) => {
    if (habit >= TURN_HABITS) return 1;
    const manner = Math.min(mannerOf(habit), LANDS_AFTER_LIFTS);
    if (habit >= STOCK_HABITS) return PLAYOUTS.stockManners[manner];
    const beneath = Math.floor(habit / MANNERS) % LONGEST_COLUMN;
    return PLAYOUTS.rootManners[manner] * PLAYOUTS.perCardBeneath ** beneath;
  });
}

/** A draw, after a redeal if the stock is out. */
export const TURN: SearchStep = 1 << 23;
/** More than nine roots and the waste can have, at five manners each. */
const MOST_CHOICES = 64;

/**
 * The game as a person plays it, one draw at a time. It never worries back, so every line comes to an end. A loose
 * card goes up only when that is safe or another card needs it to, since until then it can only help as a parent.
 */
export class PlayoutGame extends WasteGame {
  readonly line: SearchStep[] = [];
  /** The choices that were last listed. */
  readonly habits = new Int32Array(MOST_CHOICES);
  private readonly steps = new Int32Array(MOST_CHOICES);
  private count = 0;
  private readonly lifts = new Lifts(this.tableau, this.foundations, this);

  /** Safe moves finish each win, so it heeds none of the search's switches. */
  constructor(position: Position, rules: Rules) {
    super(position, { ...rules, worryBack: false }, new Budget());
  }

  /** Higher is nearer the win. */
  get progress(): number {
    let unmoved = this.stock.size;
    for (const beneath of this.tableau.roots) unmoved += beneath + 1;
    return PLAYOUTS.perCardUp * this.foundations.cardsUp - unmoved;
  }

  advance(step: SearchStep): void {
    this.line.push(step);
    if (step === TURN) this.stock.turn();
    else this.play(step);
  }

  backTo(length: number): void {
    while (this.line.length > length) {
      const step = this.line.pop() as SearchStep;
      if (step === TURN) this.stock.turnBack();
      else this.undo(step);
    }
  }

  /** Gives how many there are. */
  listChoices(): number {
    const { tableau, stock } = this;
    this.count = 0;
    for (let column = 0; column < tableau.columns; column++) {
      const beneath = tableau.roots[column];
      if (beneath >= 0)
        this.listManners(rootStep(tableau.root(column), column, beneath), rootHabits(column, beneath));
    }
    const top = stock.pointer - 1;
    if (top >= 0) this.listManners(stockStep(stock.cardAt(top), top), stockHabits(stock.firstIndexAt(top)));
    if (stock.canTurn) this.add(TURN, turnHabit(stock.firstIndexAt(stock.pointer % stock.size)));
    return this.count;
  }

  choose(choice: number): void {
    const step = this.steps[choice];
    if (step !== TURN) this.prepare(step, mannerOf(this.habits[choice]));
    this.advance(step);
  }

  private listManners(step: SearchStep, habits: Habit): void {
    const { tableau, lifts } = this;
    const card = stepCard(step);
    const lands = tableau.canLand(pairOf(card));
    if (lands) this.add(step, habits + (this.roomFor(card) > 1 ? LANDS_WITH_ROOM_LEFT : LANDS));
    else {
      // Any king frees a column. Other cards lie on the parents of their own colour alone.
      const stride = rankOf(card) === KING ? 1 : 2;
      for (let suit = card % stride; suit < SUIT_COUNT; suit += stride) {
        const rival = card - suitOf(card) + suit;
        if (tableau.loose[rival] > 0 && lifts.mayRaise(rival))
          this.tryManner(step, habits, LANDS_AFTER_LIFTS + suit);
      }
    }
    if (!lifts.mayRaise(card)) return;
    if (!this.foundations.takes(card)) this.tryManner(step | UP, habits, GOES_UP_AFTER_LIFTS);
    else this.tryManner(step | UP, habits, lands ? GOES_UP_THOUGH_IT_COULD_LAND : GOES_UP);
  }

  private roomFor(card: Card): number {
    return rankOf(card) === KING ? this.tableau.emptyColumns : this.tableau.places[parentPair(pairOf(card))];
  }

  private tryManner(step: SearchStep, habits: Habit, manner: number): void {
    const { length } = this.line;
    if (this.prepare(step, manner)) this.add(step, habits + manner);
    this.backTo(length);
  }

  /** Makes the lifts that the step needs. False if they cannot be made. */
  private prepare(step: SearchStep, manner: number): boolean {
    const { lifts } = this;
    const card = stepCard(step);
    if (step & UP)
      return lifts.raiseBelow(card) && (stepSource(step) === FROM_ROW || lifts.bare(pairOf(card)));
    if (manner < LANDS_AFTER_LIFTS) return true;
    return lifts.sendUp(card - suitOf(card) + manner - LANDS_AFTER_LIFTS);
  }

  private add(step: SearchStep, habit: Habit): void {
    this.steps[this.count] = step;
    this.habits[this.count++] = habit;
  }
}

/** Sends loose cards up for a purpose, and no more of them than it takes. A method that fails may leave some up. */
class Lifts {
  constructor(
    private readonly tableau: Tableau,
    private readonly foundations: Foundations,
    private readonly game: PlayoutGame,
  ) {}

  /** Whether every card between this one and its foundation is loose. */
  mayRaise(card: Card): boolean {
    let next = this.foundations.nextOnWayTo(card);
    while (next < card && this.tableau.loose[next] > 0) next += SUIT_COUNT;
    return next === card;
  }

  /** Until a foundation takes the card. */
  raiseBelow(card: Card): boolean {
    const { foundations } = this;
    while (!foundations.takes(card)) if (!this.lift(foundations.nextOnWayTo(card))) return false;
    return true;
  }

  /** Until a card of the pair has nothing on it. */
  bare(pair: Pair): boolean {
    if (this.tableau.canBare(pair)) return true;
    const child = cardOfPair(pair ^ 1) - SUIT_COUNT;
    const nearer = this.gapBelow(child) <= this.gapBelow(twinOf(child)) ? child : twinOf(child);
    return this.sendUp(nearer) || this.sendUp(twinOf(nearer));
  }

  /** Until a loose copy of the card is up. If that fails, nothing has moved. */
  sendUp(card: Card): boolean {
    if (this.tableau.loose[card] === 0 || !this.mayRaise(card)) return false;
    const { length } = this.game.line;
    if (this.raiseBelow(card) && this.lift(card)) return true;
    this.game.backTo(length);
    return false;
  }

  private gapBelow(card: Card): number {
    return card - this.foundations.nextOnWayTo(card);
  }

  /** Baring sends up only lower ranks, which leaves the card loose and next. */
  private lift(card: Card): boolean {
    if (this.tableau.loose[card] === 0 || !this.bare(pairOf(card))) return false;
    this.game.advance(FROM_LOOSE | UP | card);
    return true;
  }
}

interface Playout {
  readonly progress: number;
  /** For each choice that it made: the number of habits to choose from, those habits, and the one chosen. */
  readonly choices: readonly number[];
}

/** Makes each choice of the playout likelier, and the habits that it passed over less likely. */
function reinforce(weights: Float64Array, { choices }: Playout): void {
  const before = weights.slice();
  for (let at = 0; at < choices.length; at++) {
    const end = at + choices[at] + 1;
    let sum = 0;
    for (let option = at + 1; option < end; option++) sum += before[choices[option]];
    for (at++; at < end; at++) {
      const habit = choices[at];
      weights[habit] *= 1 + PLAYOUTS.learningRate * (Number(habit === choices[end]) - before[habit] / sum);
    }
  }
}

/**
 * Looks for a win by playing the game through at random, again and again, with choices that lean ever more towards
 * those of the best line so far. It proves nothing if it finds none. The method is Christopher Rosin's nested
 * rollout policy adaptation.
 */
export class Playouts {
  private seed = 1;
  private readonly learning = this.learnForEver();

  constructor(
    private readonly game: PlayoutGame,
    private readonly budget: Budget,
  ) {}

  /** Goes on from where it stopped, for about this many nodes. */
  findWin(nodes: number): SearchStep[] | undefined {
    const limit = this.budget.nodes + nodes;
    while (!this.game.won && this.budget.nodes < limit) this.learning.next();
    return this.game.won ? this.game.line.filter((step) => step !== TURN) : undefined;
  }

  private *learnForEver(): Generator<void> {
    for (;;) yield* this.learn(PLAYOUTS.levels, firstWeights());
  }

  /** Each level learns from the best lines of the level beneath, on a copy of the weights. Yields after each playout. */
  private *learn(level: number, given: Float64Array): Generator<void, Playout> {
    const weights = given.slice();
    let best: Playout = { progress: -Infinity, choices: [] };
    for (let tries = 0; tries < PLAYOUTS.triesPerLevel; tries++) {
      const playout = level === 1 ? this.playOut(weights) : yield* this.learn(level - 1, weights);
      if (level === 1) yield;
      if (playout.progress >= best.progress) best = playout;
      reinforce(weights, best);
    }
    return best;
  }

  private playOut(weights: Float64Array): Playout {
    const { game } = this;
    const choices: number[] = [];
    game.backTo(0);
    for (;;) {
      for (let safe = game.safeStep(); safe !== NO_STEP; safe = game.safeStep()) game.advance(safe);
      this.budget.countNode();
      const count = game.listChoices();
      if (count === 0) return { progress: game.progress, choices };
      game.choose(count === 1 ? 0 : this.pick(count, weights, choices));
    }
  }

  /** One of the listed choices at random, by their weights. It is noted in `choices`. */
  private pick(count: number, weights: Float64Array, choices: number[]): number {
    const { habits } = this.game;
    choices.push(count);
    let sum = 0;
    for (let choice = 0; choice < count; choice++) {
      choices.push(habits[choice]);
      sum += weights[habits[choice]];
    }
    this.seed = nextSeed(this.seed);
    let picked = 0;
    let rest = (sum * this.seed) / 2 ** 30 - weights[habits[0]];
    while (rest > 0 && picked < count - 1) rest -= weights[habits[++picked]];
    choices.push(habits[picked]);
    return picked;
  }
}
