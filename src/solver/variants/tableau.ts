import {
  type Card,
  DECK_SIZE,
  fitsOn,
  isKingPair,
  PAIR_COUNT,
  type Pair,
  type PairSet,
  pairOf,
  parentPair,
  SUIT_COUNT,
} from '../../game/cards.js';
import type { Position } from '../../game/position.js';
import { anyCardFills, GAMES, type Rules } from '../../game/rules.js';
import type { Foundations } from './foundations.js';
import { TABLEAU } from './priorities.js';
import {
  FROM_FOUNDATION,
  FROM_LOOSE,
  FROM_ROOT,
  NO_STEP,
  rootStep,
  type SearchStep,
  type StepList,
  stepCard,
  stepColumn,
  stepIndex,
  stepSource,
  UP,
} from './space.js';

/** Room for a column in `cards`. */
export const COLUMN_SPAN = 64;

/**
 * The tableau with its runs forgotten. The card that heads a column's exposed run is its root, and stays in
 * place, with all beneath it, until it moves. The other face-up cards are loose: runs hop freely between
 * twins, so only how many there are of each pair matters. A run that could have been moved to the base of its
 * column is loose as a whole, and that column is unrooted.
 */
export class Tableau {
  readonly columns: number;
  /** The columns as they were loaded, `COLUMN_SPAN` apart. */
  readonly cards: Int8Array;
  /** For each column, how many cards lie beneath its root, or -1 if it is unrooted. */
  readonly roots: Int32Array;
  /** How many copies of each card are loose. */
  readonly loose = new Int8Array(DECK_SIZE + 4);
  /** Face-up cards of each pair, less its loose children. Below 0, that many children lie at a column's base. */
  readonly places = new Int8Array(PAIR_COUNT + 2);
  emptyColumns = 0;
  private readonly covered: Int32Array;
  private readonly anyCardFills: boolean;

  constructor(rules: Rules) {
    this.columns = GAMES[rules.game].columnSizes.length;
    this.anyCardFills = anyCardFills(rules);
    this.cards = new Int8Array(this.columns * COLUMN_SPAN);
    this.roots = new Int32Array(this.columns).fill(-1);
    this.covered = new Int32Array(this.columns);
  }

  /** Copies the position's columns to `cards`. */
  write({ columns }: Position): void {
    for (const [column, { cards }] of columns.entries()) this.cards.set(cards, column * COLUMN_SPAN);
  }

  /** Starts again from the position that was written. */
  reload({ columns }: Position): void {
    this.clear();
    for (let column = 0; column < columns.length; column++)
      this.load(column, columns[column].cards.length, columns[column].covered);
  }

  clear(): void {
    this.loose.fill(0);
    this.places.fill(0);
    this.emptyColumns = 0;
  }

  /** Takes in a column whose cards have been written to `cards`. */
  load(column: number, height: number, covered: number): void {
    this.covered[column] = covered;
    this.expose(column, height);
  }

  get cardsCovered(): number {
    return this.covered.reduce(
      (sum, count, column) => sum + Math.max(Math.min(count, this.roots[column]), 0),
      0,
    );
  }

  root(column: number): Card {
    return this.cards[column * COLUMN_SPAN + this.roots[column]];
  }

  /** Whether the card that was loaded at this index moves with the one beneath it. */
  isInRun(column: number, index: number): boolean {
    const at = column * COLUMN_SPAN + index;
    return index > this.covered[column] && fitsOn(this.cards[at], this.cards[at - 1]);
  }

  hasParent(pair: Pair): boolean {
    return this.places[parentPair(pair)] > 0;
  }

  isFaceUp(card: Card): boolean {
    for (let column = 0; column < this.columns; column++) {
      if (this.roots[column] >= 0 && this.root(column) === card) return true;
    }
    return this.loose[card] > 0;
  }

  /** Whether a card from elsewhere, or a root, has somewhere to go. */
  canLand(pair: Pair): boolean {
    return this.hasParent(pair) || (this.emptyColumns > 0 && this.fillsColumn(pair));
  }

  /** Whether a face-up card can be rid of the run on it. */
  canBare(pair: Pair): boolean {
    return this.places[pair] > 0 || (this.emptyColumns > 0 && this.anyCardFills);
  }

  addLoose(card: Card): void {
    const pair = pairOf(card);
    this.loose[card]++;
    this.addPlace(pair);
    this.takePlace(parentPair(pair));
  }

  removeLoose(card: Card): void {
    const pair = pairOf(card);
    this.loose[card]--;
    this.takePlace(pair);
    this.addPlace(parentPair(pair));
  }

  /** Takes the root away, and exposes what it lay on. */
  removeRoot(column: number): void {
    this.takePlace(pairOf(this.root(column)));
    this.expose(column, this.roots[column]);
  }

  /** Undoes `removeRoot`, for a root that had this many cards beneath it. */
  restoreRoot(column: number, beneath: number): void {
    const root = this.roots[column];
    for (let at = root + 1; at < beneath; at++) this.removeLoose(this.cards[column * COLUMN_SPAN + at]);
    if (root >= 0) this.takePlace(pairOf(this.root(column)));
    else this.emptyColumns--;
    this.roots[column] = beneath;
    this.addPlace(pairOf(this.root(column)));
  }

  fillsColumn(pair: Pair): boolean {
    return this.anyCardFills || isKingPair(pair);
  }

  private expose(column: number, height: number): void {
    const { cards } = this;
    const base = column * COLUMN_SPAN;
    let root = height - 1;
    while (this.isInRun(column, root)) root--;
    if (root === 0 && this.fillsColumn(pairOf(cards[base]))) root = -1;
    this.roots[column] = root;
    if (root >= 0) this.addPlace(pairOf(cards[base + root]));
    else this.emptyColumns++;
    for (let at = root + 1; at < height; at++) this.addLoose(cards[base + at]);
  }

  private addPlace(pair: Pair): void {
    if (this.places[pair]++ < 0) this.emptyColumns++;
  }

  private takePlace(pair: Pair): void {
    if (--this.places[pair] < 0) this.emptyColumns--;
  }
}

/** The steps among the tableau and the foundations, which every game has. */
export class TableauPlay {
  constructor(
    private readonly tableau: Tableau,
    private readonly foundations: Foundations,
  ) {}

  safeStep(): SearchStep {
    const { tableau, foundations } = this;
    // Only a suit's lower pile takes a card safely.
    for (let pile = foundations.piles - SUIT_COUNT; pile < foundations.piles; pile++) {
      const card = foundations.next(pile);
      if (tableau.loose[card] > 0 && foundations.isSafe(card) && tableau.canBare(pairOf(card)))
        return FROM_LOOSE | UP | card;
    }
    for (let column = 0; column < tableau.columns; column++) {
      if (tableau.roots[column] < 0) continue;
      const card = tableau.root(column);
      if (foundations.takesSafely(card) && tableau.canBare(pairOf(card)))
        return rootStep(card, column, tableau.roots[column]) | UP;
    }
    return NO_STEP;
  }

  /** Returns the pairs that are wanted: some step is blocked for lack of a bare card of that pair. */
  listSteps(list: StepList): PairSet {
    const { foundations } = this;
    const forRoots = this.listRootSteps(list);
    let wanted = forRoots;
    for (let pile = 0; pile < foundations.piles; pile++) {
      if (foundations.repeats(pile)) continue;
      const next = foundations.next(pile);
      if (this.tableau.loose[next] > 0) wanted |= this.listLooseUp(list, next, forRoots);
      if (foundations.mayWorryBack(next - SUIT_COUNT))
        wanted |= this.listWorryBack(list, next - SUIT_COUNT, forRoots);
    }
    return wanted;
  }

  isIrreversible(step: SearchStep): boolean {
    const source = stepSource(step);
    return !this.foundations.worryBack || (source !== FROM_LOOSE && source !== FROM_FOUNDATION);
  }

  /** Leaves the stock's side of a step to the caller. */
  play(step: SearchStep): void {
    const { tableau, foundations } = this;
    const card = stepCard(step);
    const source = stepSource(step);
    if (source === FROM_ROOT) tableau.removeRoot(stepColumn(step));
    else if (source === FROM_LOOSE) tableau.removeLoose(card);
    else if (source === FROM_FOUNDATION) foundations.remove(card);
    if (step & UP) foundations.add(card);
    else tableau.addLoose(card);
  }

  undo(step: SearchStep): void {
    const { tableau, foundations } = this;
    const card = stepCard(step);
    const source = stepSource(step);
    if (step & UP) foundations.remove(card);
    else tableau.removeLoose(card);
    if (source === FROM_ROOT) tableau.restoreRoot(stepColumn(step), stepIndex(step));
    else if (source === FROM_LOOSE) tableau.addLoose(card);
    else if (source === FROM_FOUNDATION) foundations.add(card);
  }

  private listRootSteps(list: StepList): PairSet {
    const { tableau, foundations } = this;
    let wanted = 0;
    for (let column = 0; column < tableau.columns; column++) {
      const beneath = tableau.roots[column];
      if (beneath < 0) continue;
      const card = tableau.root(column);
      const pair = pairOf(card);
      const step = rootStep(card, column, beneath);
      const depth = beneath * TABLEAU.perCardBeneath;
      if (foundations.takes(card)) {
        if (!tableau.canBare(pair)) wanted |= 1 << pair;
        else list.offer(step | UP, TABLEAU.rootUp + depth + TABLEAU.perRankAhead * foundations.lead(card));
      }
      if (tableau.hasParent(pair)) list.offer(step, TABLEAU.rootOnto + depth);
      else if (tableau.canLand(pair)) list.offer(step, TABLEAU.rootOnto + depth + TABLEAU.fillsColumn);
      else wanted |= 1 << parentPair(pair);
    }
    return wanted;
  }

  private listLooseUp(list: StepList, card: Card, forRoots: PairSet): PairSet {
    const pair = pairOf(card);
    if (!this.tableau.canBare(pair)) return 1 << pair;
    const gain = ((forRoots >> parentPair(pair)) & 1) * TABLEAU.givesPlace;
    list.offer(
      FROM_LOOSE | UP | card,
      TABLEAU.looseUp + gain + TABLEAU.perRankAhead * this.foundations.lead(card),
    );
    return 0;
  }

  private listWorryBack(list: StepList, card: Card, forRoots: PairSet): PairSet {
    const pair = pairOf(card);
    if (!this.tableau.canLand(pair)) return 1 << parentPair(pair);
    list.offer(FROM_FOUNDATION | card, TABLEAU.worryBack + ((forRoots >> pair) & 1) * TABLEAU.givesPlace);
    return 0;
  }
}
