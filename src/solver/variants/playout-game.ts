import {
  type Card,
  cardOfPair,
  DECK_SIZE,
  isKingPair,
  KING,
  type Pair,
  pairOf,
  parentPair,
  rankOf,
  SUIT_COUNT,
  suitOf,
  twinOf,
} from '../../game/cards.js';
import { WIN } from '../../game/goal.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { Budget } from '../budget.js';
import { Foundations } from './foundations.js';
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
import { Tableau, TableauPlay } from './tableau.js';

/** A number for a choice that means the same in every line: which very card goes where, or is drawn. */
export type Habit = number;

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
export function firstWeights(): Float64Array {
  return Float64Array.from({ length: TURN_HABITS + LONGEST_ROW }, (_, habit) => {
    if (habit >= TURN_HABITS) return 1;
    const manner = Math.min(mannerOf(habit), LANDS_AFTER_LIFTS);
    if (habit >= STOCK_HABITS) return PLAYOUTS.stockManners[manner];
    const beneath = Math.floor(habit / MANNERS) % LONGEST_COLUMN;
    return PLAYOUTS.rootManners[manner] * PLAYOUTS.perCardBeneath ** beneath;
  });
}

/** A draw, after a redeal if the stock is out. */
const TURN: SearchStep = 1 << 23;
const STALE = -1;
/** More than nine roots and the waste can have, at five manners each. */
const MOST_CHOICES = 64;
/** Each card of two decks lands once at most, and goes up once. */
const MOST_STEPS = 4 * DECK_SIZE;

/**
 * The game as a person plays it, one draw at a time. It never worries back, so every line comes to an end. A loose
 * card goes up only when that is safe or another card needs it to, since until then it can only help as a parent.
 */
export class PlayoutGame {
  /** The choices that were last listed. */
  readonly habits = new Int32Array(MOST_CHOICES);
  private readonly steps = new Int32Array(MOST_CHOICES);
  private count = 0;
  /** How many of them are the roots'. A draw leaves those as they are, and any other step makes this `STALE`. */
  private rootChoices = STALE;
  private readonly played = new Int32Array(MOST_STEPS);
  private length = 0;
  private readonly tableau: Tableau;
  private readonly foundations: Foundations;
  private readonly tableauPlay: TableauPlay;
  /** The waste, a gap left by the cards played, and the stock. An entry packs a card with its place in `firstRow`. */
  private readonly row: Int32Array;
  private readonly firstRow: Int32Array;
  private wasteEnd = 0;
  private stockStart = 0;
  private stockEnd = 0;
  private redealsLeft = 0;
  /** For each card, the last listing of roots at which only loose cards lay between it and a foundation. */
  private readonly mayRiseAt = new Int32Array(DECK_SIZE + SUIT_COUNT);
  private listing = 0;

  /** Safe moves finish each win, so it heeds none of the search's switches. */
  constructor(
    private readonly start: Position,
    private readonly rules: Rules,
  ) {
    this.tableau = new Tableau(rules);
    this.foundations = new Foundations(start, { ...rules, worryBack: false }, new Budget(), WIN);
    this.tableauPlay = new TableauPlay(this.tableau, this.foundations);
    this.firstRow = Int32Array.from([...start.waste, ...start.stock], (card, place) => (place << 6) | card);
    this.row = this.firstRow.slice();
    this.tableau.write(start);
    this.restart();
  }

  restart(): void {
    const { start } = this;
    this.tableau.reload(start);
    this.foundations.load(start);
    this.row.set(this.firstRow);
    this.wasteEnd = this.stockStart = start.waste.length;
    this.stockEnd = this.row.length;
    this.redealsLeft = (this.rules.passes as number) - start.pass;
    this.length = this.listing = 0;
    this.mayRiseAt.fill(0);
    this.rootChoices = STALE;
  }

  get won(): boolean {
    return this.foundations.meetGoal;
  }
  get line(): SearchStep[] {
    return Array.from(this.played.subarray(0, this.length));
  }

  /** The cards that still lie where they were dealt, or in the stock or the waste. */
  get unmoved(): number {
    let unmoved = this.wasteEnd + this.stockEnd - this.stockStart;
    for (const beneath of this.tableau.roots) unmoved += beneath + 1;
    return unmoved;
  }

  /** Makes the safe moves, and gives how many choices there are then. */
  listChoices(): number {
    const { row } = this;
    do if (this.rootChoices === STALE) this.raiseSafeCards();
    while (this.raiseSafeStockCard());
    if (this.rootChoices === STALE) this.listRoots();
    this.count = this.rootChoices;
    const top = this.wasteEnd - 1;
    if (top >= 0) this.listManners(stockStep(row[top] & 63, top), stockHabits(row[top] >> 6));
    if (this.stockStart < this.stockEnd) this.add(TURN, turnHabit(row[this.stockStart] >> 6));
    else if (top >= 0 && this.redealsLeft > 0) this.add(TURN, turnHabit(row[0] >> 6));
    return this.count;
  }

  choose(choice: number): void {
    const step = this.steps[choice];
    if (step === TURN) this.turn();
    else {
      this.prepare(step, mannerOf(this.habits[choice]));
      this.play(step);
    }
  }

  private turn(): void {
    if (this.stockStart === this.stockEnd) {
      this.stockEnd = this.wasteEnd;
      this.wasteEnd = this.stockStart = 0;
      this.redealsLeft--;
    }
    const end = Math.min(this.stockStart + this.rules.draw, this.stockEnd);
    while (this.stockStart < end) this.row[this.wasteEnd++] = this.row[this.stockStart++];
  }

  private play(step: SearchStep): void {
    this.record(step);
    if (stepSource(step) === FROM_ROW) this.wasteEnd--;
    this.rootChoices = STALE;
  }

  /** Plays the tableau's side of a step, which `backTo` can undo. */
  private record(step: SearchStep): void {
    this.played[this.length++] = step;
    this.tableauPlay.play(step);
  }

  private backTo(length: number): void {
    while (this.length > length) this.tableauPlay.undo(this.played[--this.length]);
  }

  private raiseSafeCards(): void {
    for (let step = this.tableauPlay.safeStep(); step !== NO_STEP; step = this.tableauPlay.safeStep())
      this.play(step);
  }

  /** At draw 1, the top of the waste or the next card, which pass over nothing. */
  private raiseSafeStockCard(): boolean {
    const { row, foundations } = this;
    if (this.rules.draw > 1) return false;
    if (this.wasteEnd === 0 || !foundations.takesSafely(row[this.wasteEnd - 1] & 63)) {
      if (this.stockStart === this.stockEnd || !foundations.takesSafely(row[this.stockStart] & 63))
        return false;
      this.turn();
    }
    this.play(stockStep(row[this.wasteEnd - 1] & 63, this.wasteEnd - 1) | UP);
    return true;
  }

  private listRoots(): void {
    const { tableau, foundations, mayRiseAt } = this;
    this.count = 0;
    const listing = ++this.listing;
    for (let pile = 0; pile < foundations.piles; pile++) {
      let card = foundations.next(pile);
      for (; tableau.loose[card] > 0; card += SUIT_COUNT) mayRiseAt[card] = listing;
      mayRiseAt[card] = listing;
    }
    for (let column = 0; column < tableau.columns; column++) {
      const beneath = tableau.roots[column];
      if (beneath >= 0)
        this.listManners(rootStep(tableau.root(column), column, beneath), rootHabits(column, beneath));
    }
    this.rootChoices = this.count;
  }

  private listManners(step: SearchStep, habits: Habit): void {
    const { tableau } = this;
    const card = stepCard(step);
    const pair = pairOf(card);
    const lands = tableau.canLand(pair);
    if (lands) this.add(step, habits + (this.roomFor(pair) > 1 ? LANDS_WITH_ROOM_LEFT : LANDS));
    else {
      // Any king frees a column. Other cards lie on the parents of their own colour alone.
      const stride = rankOf(card) === KING ? 1 : 2;
      for (let suit = card % stride; suit < SUIT_COUNT; suit += stride) {
        const rival = card - suitOf(card) + suit;
        if (this.mayRise(rival) && tableau.loose[rival] > 0)
          this.tryManner(step, habits, LANDS_AFTER_LIFTS + suit);
      }
    }
    if (!this.mayRise(card)) return;
    if (!this.foundations.takes(card)) this.tryManner(step | UP, habits, GOES_UP_AFTER_LIFTS);
    else this.tryManner(step | UP, habits, lands ? GOES_UP_THOUGH_IT_COULD_LAND : GOES_UP);
  }

  private roomFor(pair: Pair): number {
    return isKingPair(pair) ? this.tableau.emptyColumns : this.tableau.places[parentPair(pair)];
  }

  private tryManner(step: SearchStep, habits: Habit, manner: number): void {
    const { length } = this;
    if (this.prepare(step, manner)) this.add(step, habits + manner);
    this.backTo(length);
  }

  /** Makes the lifts that the step needs, and no more. If they cannot be made it gives false, and may leave some made. */
  private prepare(step: SearchStep, manner: number): boolean {
    const card = stepCard(step);
    if (step & UP) return this.raiseBelow(card) && (stepSource(step) === FROM_ROW || this.bare(pairOf(card)));
    if (manner < LANDS_AFTER_LIFTS) return true;
    return this.sendUp(card - suitOf(card) + manner - LANDS_AFTER_LIFTS);
  }

  private add(step: SearchStep, habit: Habit): void {
    this.steps[this.count] = step;
    this.habits[this.count++] = habit;
  }

  private mayRise(card: Card): boolean {
    return this.mayRiseAt[card] === this.listing;
  }

  /** Until a foundation takes the card. */
  private raiseBelow(card: Card): boolean {
    const { foundations } = this;
    while (!foundations.takes(card)) if (!this.lift(foundations.nextOnWayTo(card))) return false;
    return true;
  }

  /** Until a card of the pair has nothing on it. */
  private bare(pair: Pair): boolean {
    if (this.tableau.canBare(pair)) return true;
    const child = cardOfPair(pair ^ 1) - SUIT_COUNT;
    const nearer = this.gapBelow(child) <= this.gapBelow(twinOf(child)) ? child : twinOf(child);
    return this.sendUp(nearer) || this.sendUp(twinOf(nearer));
  }

  /** Until a loose copy of the card is up. If that fails, nothing has moved. */
  private sendUp(card: Card): boolean {
    if (this.tableau.loose[card] === 0 || !this.mayRise(card)) return false;
    const { length } = this;
    if (this.raiseBelow(card) && this.lift(card)) return true;
    this.backTo(length);
    return false;
  }

  private gapBelow(card: Card): number {
    return card - this.foundations.nextOnWayTo(card);
  }

  /** Baring sends up only lower ranks, which leaves the card loose and next. */
  private lift(card: Card): boolean {
    if (this.tableau.loose[card] === 0 || !this.bare(pairOf(card))) return false;
    this.record(FROM_LOOSE | UP | card);
    return true;
  }
}
