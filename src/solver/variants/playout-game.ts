import { type Card, KING, rankOf, SUIT_COUNT, suitOf } from '../../game/cards.js';
import { pairOf, parentPair } from '../../game/pairs.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { Budget } from '../budget.js';
import {
  GOES_UP,
  GOES_UP_AFTER_LIFTS,
  GOES_UP_THOUGH_IT_COULD_LAND,
  type Habit,
  LANDS,
  LANDS_AFTER_LIFTS,
  LANDS_WITH_ROOM_LEFT,
  rootHabits,
  stockHabits,
  turnHabit,
  wayOf,
} from './habits.js';
import { Lifts, type Trail } from './lifts.js';
import { PLAYOUTS } from './priorities.js';
import { FROM_ROW, rootStep, type SearchStep, stepCard, stepSource, stockStep, UP } from './steps.js';
import { WasteGame } from './waste-game.js';

/** A draw, after a redeal if the stock is out. */
export const TURN: SearchStep = 1 << 23;
/** More than nine roots and the waste can have, at five ways each. */
const MOST_CHOICES = 64;

/**
 * The game as a person plays it, one draw at a time. It never worries back, so every line comes to an end. A loose
 * card goes up only when that is safe or another card needs it to, since until then it can only help as a parent.
 */
export class PlayoutGame extends WasteGame implements Trail {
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
        this.listWays(rootStep(tableau.root(column), column, beneath), rootHabits(column, beneath));
    }
    const top = stock.pointer - 1;
    if (top >= 0) this.listWays(stockStep(stock.cardAt(top), top), stockHabits(stock.firstIndexAt(top)));
    if (stock.canTurn) this.add(TURN, turnHabit(stock.firstIndexAt(stock.pointer % stock.size)));
    return this.count;
  }

  choose(choice: number): void {
    const step = this.steps[choice];
    if (step !== TURN) this.prepare(step, wayOf(this.habits[choice]));
    this.advance(step);
  }

  private listWays(step: SearchStep, habits: Habit): void {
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
          this.tryWay(step, habits, LANDS_AFTER_LIFTS + suit);
      }
    }
    if (!lifts.mayRaise(card)) return;
    if (!this.foundations.takes(card)) this.tryWay(step | UP, habits, GOES_UP_AFTER_LIFTS);
    else this.tryWay(step | UP, habits, lands ? GOES_UP_THOUGH_IT_COULD_LAND : GOES_UP);
  }

  private roomFor(card: Card): number {
    return rankOf(card) === KING ? this.tableau.emptyColumns : this.tableau.places[parentPair(pairOf(card))];
  }

  private tryWay(step: SearchStep, habits: Habit, way: number): void {
    const { length } = this.line;
    if (this.prepare(step, way)) this.add(step, habits + way);
    this.backTo(length);
  }

  /** Makes the lifts that the step needs. False if they cannot be made. */
  private prepare(step: SearchStep, way: number): boolean {
    const { lifts } = this;
    const card = stepCard(step);
    if (step & UP)
      return lifts.raiseBelow(card) && (stepSource(step) === FROM_ROW || lifts.bare(pairOf(card)));
    if (way < LANDS_AFTER_LIFTS) return true;
    return lifts.sendUp(card - suitOf(card) + way - LANDS_AFTER_LIFTS);
  }

  private add(step: SearchStep, habit: Habit): void {
    this.steps[this.count] = step;
    this.habits[this.count++] = habit;
  }
}
