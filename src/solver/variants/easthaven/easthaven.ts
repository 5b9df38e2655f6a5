import { type Card, PAIR_COUNT, pairOf, parentPair, SUIT_COUNT } from '../../../game/cards.js';
import { type Goal, WIN } from '../../../game/goal.js';
import type { Position } from '../../../game/position.js';
import type { Rules } from '../../../game/rules.js';
import { lowestBit } from '../../bits.js';
import type { Budget } from '../../budget.js';
import { Foundations } from '../foundations.js';
import { BEFORE_DEAL, DIGGING, NOISE, TABLEAU } from '../priorities.js';
import { NO_STEP, type SearchStep, type Space, type StepList, stepCard } from '../space.js';
import { Tableau, TableauPlay } from '../tableau.js';
import {
  AS_DEALT,
  AT_BASE,
  Columns,
  DEAL,
  exactStep,
  isExact,
  LINK_WORDS,
  ON_FOUNDATION,
  PILE,
  stepFrom,
  stepOldLink,
  stepTo,
} from './columns.js';
import { DiggingBoard } from './digging-board.js';
import { DiggingGame } from './digging-game.js';

/** Play on the columns once it no longer matters which twin holds a run. */
class AfterLastDeal {
  readonly tableauPlay: TableauPlay;
  /** The links of each column's cards as far as `linked`, kept because few roots move between two keys. */
  private readonly links = new Int32Array(LINK_WORDS);
  private readonly linked: Int32Array;

  /** The tableau must share the columns' cards. */
  constructor(
    private readonly columns: Columns,
    private readonly tableau: Tableau,
    private readonly foundations: Foundations,
  ) {
    this.tableauPlay = new TableauPlay(tableau, foundations);
    this.linked = new Int32Array(columns.count);
  }

  /** Starts from the columns as they stand. They must not change while the ending is played. */
  begin(): void {
    const { count, heights, covered } = this.columns;
    this.tableau.clear();
    for (let word = 0; word < LINK_WORDS; word++) this.links[word] = 0;
    for (let column = 0; column < count; column++) {
      this.tableau.load(column, heights[column], covered[column]);
      this.linked[column] = -1;
    }
  }

  /** The links of the roots and the cards beneath them, and the foundations in the spare bits. */
  writeKey(key: Int32Array): void {
    const { columns, links, linked } = this;
    for (let column = 0; column < columns.count; column++) {
      const root = this.tableau.roots[column];
      while (linked[column] < root) columns.toggleLink(columns.cardAt(column, ++linked[column]), links);
      while (linked[column] > root) columns.toggleLink(columns.cardAt(column, linked[column]--), links);
    }
    for (let word = 0; word < LINK_WORDS; word++) key[word] = links[word];
    key[LINK_WORDS - 1] |= ~this.foundations.code << 16;
  }
}

/**
 * A deal covers whatever tops each column, so it matters which twin holds a run and every hop is a step.
 * Once the stock is out it no longer does, and the ending is played on a `Tableau` like any other game.
 */
export class Easthaven implements Space {
  readonly keyWords = LINK_WORDS;
  readonly cyclic = true;
  readonly noise = NOISE.easthaven;
  readonly slack = 1;
  private readonly columns: Columns;
  private readonly tableau: Tableau;
  private readonly foundations: Foundations;
  private readonly ending: AfterLastDeal;
  private readonly stock: readonly Card[];
  /** Where the next deal begins in the stock. */
  private dealt = 0;
  /** For each pair, a bit for each column that it tops. */
  private readonly topped = new Int32Array(PAIR_COUNT + 2);
  private emptyColumns = 0;
  /** Set at the start and by each deal, until the relaxed game is asked or a step is undone. */
  private justDealt = true;
  private readonly relaxAt: number;
  private digging?: DiggingGame;

  constructor(
    position: Position,
    rules: Rules,
    private readonly budget: Budget,
    goal: Goal = WIN,
  ) {
    const tableau = new Tableau(rules);
    this.tableau = tableau;
    this.relaxAt =
      goal.kind === 'win' && budget.uses('last-deal') ? budget.nodes + DIGGING.afterNodes : Infinity;
    this.columns = new Columns(position, tableau.cards);
    this.foundations = new Foundations(position, rules, budget, goal);
    this.ending = new AfterLastDeal(this.columns, tableau, this.foundations);
    this.stock = position.stock;
    if (this.stockIsOut) this.ending.begin();
  }

  get won(): boolean {
    return this.foundations.meetGoal;
  }

  writeKey(key: Int32Array): void {
    if (this.stockIsOut) this.ending.writeKey(key);
    else for (let word = 0; word < LINK_WORDS; word++) key[word] = this.columns.links[word];
  }

  safeStep(): SearchStep {
    if (this.stockIsOut) return this.ending.tableauPlay.safeStep();
    const { columns } = this;
    for (let column = 0; column < this.columns.count; column++) {
      const top = columns.heights[column] - 1;
      if (top >= 0 && this.foundations.takesSafely(columns.top(column)))
        return columns.stepFrom(column, top, PILE);
    }
    return NO_STEP;
  }

  listSteps(list: StepList): void {
    if (this.stockIsOut) this.ending.tableauPlay.listSteps(list);
    else if (!this.isDoomed()) {
      this.noteTops();
      list.offer(DEAL, BEFORE_DEAL.deal);
      for (let column = 0; column < this.columns.count; column++) this.listColumn(list, column);
      for (let suit = 0; suit < SUIT_COUNT; suit++)
        this.listWorryBacks(list, this.foundations.next(suit) - SUIT_COUNT);
    }
  }

  isIrreversible(step: SearchStep): boolean {
    if (!isExact(step)) return this.ending.tableauPlay.isIrreversible(step);
    return (
      step === DEAL ||
      stepOldLink(step) === AS_DEALT ||
      (stepTo(step) === PILE && !this.foundations.worryBack)
    );
  }

  play(step: SearchStep): void {
    this.justDealt ||= step === DEAL;
    if (!isExact(step)) this.ending.tableauPlay.play(step);
    else if (step === DEAL) {
      for (let column = 0; column < this.dealSize; column++)
        this.columns.deal(column, this.stock[this.dealt + column]);
      this.dealt += this.columns.count;
      if (this.stockIsOut) this.ending.begin();
    } else {
      this.columns.play(step);
      if (stepTo(step) === PILE) this.foundations.add(stepCard(step));
      if (stepFrom(step) === PILE) this.foundations.remove(stepCard(step));
    }
  }

  undo(step: SearchStep): void {
    this.justDealt = false;
    if (!isExact(step)) this.ending.tableauPlay.undo(step);
    else if (step === DEAL) {
      this.dealt -= this.columns.count;
      for (let column = 0; column < this.dealSize; column++) this.columns.undeal(column);
    } else {
      this.columns.undo(step);
      if (stepTo(step) === PILE) this.foundations.remove(stepCard(step));
      if (stepFrom(step) === PILE) this.foundations.add(stepCard(step));
    }
  }

  private get stockIsOut(): boolean {
    return this.dealt >= this.stock.length;
  }

  private get dealSize(): number {
    return Math.min(this.columns.count, this.stock.length - this.dealt);
  }

  private isDoomed(): boolean {
    const { columns, budget, stock, dealt } = this;
    const isFew = stock.length - dealt <= DIGGING.mostDealsLeft * columns.count;
    if (!this.justDealt || !isFew || budget.nodes < this.relaxAt) return false;
    this.justDealt = false;
    this.digging ??= new DiggingGame(new DiggingBoard(columns, this.foundations, stock), budget);
    return this.digging.isLost(dealt);
  }

  private noteTops(): void {
    this.topped.fill(0);
    this.emptyColumns = 0;
    for (let column = 0; column < this.columns.count; column++) {
      if (this.columns.heights[column] === 0) this.emptyColumns |= 1 << column;
      else this.topped[pairOf(this.columns.top(column))] |= 1 << column;
    }
  }

  /** A bit for each column that takes the card. */
  private targets(card: Card): number {
    const pair = pairOf(card);
    return this.topped[parentPair(pair)] | (this.tableau.fillsColumn(pair) ? this.emptyColumns : 0);
  }

  private listColumn(list: StepList, column: number): void {
    const { columns, foundations } = this;
    const top = columns.heights[column] - 1;
    for (let at = top; at >= 0; at--) {
      const card = columns.cardAt(column, at);
      const link = columns.link(card);
      if (at === top && foundations.takes(card))
        list.offer(columns.stepFrom(column, at, PILE), this.upPriority(card, link));
      for (let targets = this.targets(card); targets !== 0; targets &= targets - 1) {
        const to = lowestBit(targets);
        list.offer(columns.stepFrom(column, at, to), this.runPriority(column, at, link, to));
      }
      if (link === AS_DEALT) return;
    }
  }

  private upPriority(card: Card, link: number): number {
    const lead = TABLEAU.perRankAhead * this.foundations.lead(card);
    if (link === AS_DEALT) return TABLEAU.rootUp + lead;
    return (link >= AT_BASE ? BEFORE_DEAL.emptiesColumn : BEFORE_DEAL.looseUp) + lead;
  }

  private runPriority(column: number, at: number, link: number, to: number): number {
    const fillsColumn = this.columns.heights[to] === 0;
    if (link >= AT_BASE) return fillsColumn ? BEFORE_DEAL.hop : BEFORE_DEAL.emptiesColumn;
    const room = fillsColumn ? TABLEAU.fillsColumn : 0;
    if (link === AS_DEALT) return TABLEAU.rootOnto + room;
    const baresNextUp = this.foundations.takes(this.columns.cardAt(column, at - 1));
    return (baresNextUp ? BEFORE_DEAL.baresNextUp : BEFORE_DEAL.hop) + room;
  }

  private listWorryBacks(list: StepList, card: Card): void {
    if (!this.foundations.mayWorryBack(card)) return;
    for (let targets = this.targets(card); targets !== 0; targets &= targets - 1)
      list.offer(exactStep(card, PILE, lowestBit(targets), 1, ON_FOUNDATION), TABLEAU.worryBack);
  }
}
