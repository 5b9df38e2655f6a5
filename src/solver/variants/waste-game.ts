import {
  type Card,
  cardOfPair,
  DECK_SIZE,
  PAIR_COUNT,
  type PairSet,
  pairOf,
  parentPair,
  SUIT_COUNT,
  twinOf,
} from '../../game/cards.js';
import { type Goal, WIN } from '../../game/goal.js';
import type { Position } from '../../game/position.js';
import { anyCardFills, GAMES, type Rules } from '../../game/rules.js';
import { POINTS } from '../../game/scoring.js';
import { stockReach } from '../../game/stock-reach.js';
import { lowestBit } from '../bits.js';
import type { Budget } from '../budget.js';
import { Foundations } from './foundations.js';
import { LastPass } from './last-pass.js';
import { FOR_POINTS, LIMITED_STOCK, NOISE, STOCK, TABLEAU } from './priorities.js';
import {
  AFTER_REDEAL,
  FROM_FOUNDATION,
  FROM_ROW,
  NO_STEP,
  type SearchStep,
  type Space,
  type StepList,
  stepIndex,
  stepSource,
  stockStep,
  UP,
} from './space.js';
import { Stock } from './stock.js';
import { Tableau, TableauPlay } from './tableau.js';

/** Any game of the family whose stock is drawn to a waste. */
export class WasteGame implements Space {
  readonly keyWords: number;
  readonly cyclic: boolean;
  readonly noise = NOISE.wasteGame;
  protected readonly tableau: Tableau;
  protected readonly foundations: Foundations;
  protected readonly stock: Stock;
  /** Whether a stock card waits until another step needs it. */
  private readonly onDemand: boolean;
  private readonly lastPass?: LastPass;
  private readonly tableauPlay: TableauPlay;
  protected readonly priorities: typeof STOCK;
  /** The roots make one number of at most 22 bits, in which each column is a digit with its own base. */
  private readonly bases: number[];

  constructor(position: Position, rules: Rules, budget: Budget, goal: Goal = WIN) {
    const game = GAMES[rules.game];
    this.tableau = new Tableau(rules);
    this.tableau.write(position);
    this.tableau.reload(position);
    this.foundations = new Foundations(position, rules, budget, goal);
    this.stock = new Stock(position, rules);
    this.tableauPlay = new TableauPlay(this.tableau, this.foundations);
    this.keyWords = 2 + this.stock.left.length;
    this.cyclic = rules.worryBack;
    // These two rest on every card's having to move, and on columns that only kings fill.
    const isUsual = goal.kind === 'win' && !anyCardFills(rules);
    this.onDemand = isUsual && this.stock.atHand && budget.uses('stock-on-demand');
    if (isUsual && rules.passes !== null && budget.uses('last-pass'))
      this.lastPass = new LastPass(this.tableau, this.foundations, this.stock);
    this.priorities = rules.passes === null ? STOCK : LIMITED_STOCK;
    this.bases = game.columnSizes.map((size) => size + 1);
  }

  get won(): boolean {
    return this.foundations.meetGoal;
  }

  get slack(): number {
    return this.stock.slack;
  }

  writeKey(key: Int32Array): void {
    const { bases, tableau, stock } = this;
    let roots = 0;
    for (let column = 0; column < bases.length; column++)
      roots = roots * bases[column] + tableau.roots[column] + 1;
    key[0] = (roots << 8) | stock.track;
    key[1] = this.foundations.code;
    for (let word = 0; word < stock.left.length; word++) key[2 + word] = stock.left[word];
  }

  safeStep(): SearchStep {
    const { stock } = this;
    const step = this.tableauPlay.safeStep();
    if (step !== NO_STEP || stock.draw > 1) return step;
    // With a limit, only a card that can be had without passing over another.
    const top = stock.pointer - 1;
    const end = stock.atHand ? stock.size : Math.min(top + 2, stock.size);
    for (let index = stock.atHand ? 0 : Math.max(top, 0); index < end; index++) {
      const card = stock.cardAt(index);
      if (this.foundations.takesSafely(card))
        return stockStep(card, index) | UP | (index < top ? AFTER_REDEAL : 0);
    }
    return NO_STEP;
  }

  listSteps(list: StepList): void {
    const { stock } = this;
    if (stock.redealsLeft === 0 && this.lastPass?.isLost()) return;
    const wanted = this.withChains(this.tableauPlay.listSteps(list));
    const { nearestFirst } = stockReach(stock.size, stock.pointer, stock.draw, stock.redealsLeft > 0);
    for (let nearer = 0; nearer < nearestFirst.length; nearer++) {
      const { index, redeals } = nearestFirst[nearer];
      this.listStockCard(list, index, redeals * AFTER_REDEAL, wanted, nearer);
      const mayStop = stock.draw === 1 && redeals === 0 && index < stock.size - 1;
      if (mayStop && this.foundations.takesSafely(stock.cardAt(index))) return;
    }
  }

  isIrreversible(step: SearchStep): boolean {
    return this.tableauPlay.isIrreversible(step);
  }

  play(step: SearchStep): void {
    if (stepSource(step) === FROM_ROW) this.stock.take(stepIndex(step), (step & AFTER_REDEAL) !== 0);
    this.tableauPlay.play(step);
  }

  undo(step: SearchStep): void {
    this.tableauPlay.undo(step);
    if (stepSource(step) === FROM_ROW) this.stock.putBack();
  }

  /** A wanted card in the stock that has nowhere to land makes its parents wanted too. */
  private withChains(wanted: PairSet): PairSet {
    const { holds } = this.stock;
    let all = wanted;
    for (let rest = wanted; rest !== 0; rest &= rest - 1) {
      const pair = lowestBit(rest);
      if (pair >= PAIR_COUNT) break;
      const card = cardOfPair(pair);
      if (holds[card] + holds[twinOf(card)] > 0 && !this.tableau.hasParent(pair))
        rest |= 1 << parentPair(pair);
      all |= rest;
    }
    return all;
  }

  /** Whether the stock holds the cards of its suit from this one on, up to a face-up card or to the end. */
  private opensSuit(card: Card): boolean {
    for (let next = card + SUIT_COUNT; next < DECK_SIZE; next += SUIT_COUNT) {
      if (this.tableau.isFaceUp(next)) return true;
      if (this.stock.holds[next] === 0) return false;
    }
    return true;
  }

  private listStockCard(list: StepList, index: number, redeal: number, wanted: PairSet, draws: number): void {
    const { tableau, foundations, priorities } = this;
    const card = this.stock.cardAt(index);
    const pair = pairOf(card);
    const step = stockStep(card, index) | redeal;
    const reach = index * priorities.perIndex + draws * priorities.perDraw;
    if (foundations.takes(card) && (!this.onDemand || this.opensSuit(card)))
      list.offer(step | UP, priorities.up + reach + TABLEAU.perRankAhead * foundations.lead(card));
    if (!tableau.canLand(pair)) return;
    if ((wanted >> pair) & 1) list.offer(step, priorities.wanted + reach);
    else if (!this.onDemand) {
      const room = tableau.hasParent(pair) ? 0 : TABLEAU.fillsColumn;
      list.offer(step, priorities.other + reach + room + priorities.perRank * (card >> 2));
    }
  }
}

/**
 * The game for a score, in which redeals are free. The points of the cards' moves follow from the position, but for
 * those that a line wastes.
 */
export class ScoreGame extends WasteGame {
  override readonly keyWords = 3 + this.stock.left.length;
  /** Every way back to a position wastes points, which are part of the key. */
  override readonly cyclic = false;
  protected override readonly priorities = FOR_POINTS;
  private wasted = 0;
  private readonly target: number;

  /** No line may put up more than `mostUp` cards. */
  constructor(
    position: Position,
    rules: Rules,
    budget: Budget,
    score: number,
    private readonly mostUp: number,
  ) {
    super(position, rules, budget, { kind: 'score', score });
    this.target = this.standing + score;
  }

  override get won(): boolean {
    return this.standing >= this.target;
  }

  override writeKey(key: Int32Array): void {
    super.writeKey(key);
    key[this.keyWords - 1] = this.wasted;
  }

  override listSteps(list: StepList): void {
    if (POINTS.toFoundation * this.mostUp - this.wasted >= this.target) super.listSteps(list);
  }

  override isIrreversible(): boolean {
    return true;
  }

  override play(step: SearchStep): void {
    super.play(step);
    this.wasted += wastedBy(step);
  }

  override undo(step: SearchStep): void {
    super.undo(step);
    this.wasted -= wastedBy(step);
  }

  /** The score, counted so that a game with nothing covered, no stock and nothing up stands at 0. */
  private get standing(): number {
    const toCome = POINTS.turnOver * this.tableau.cardsCovered + POINTS.wasteToColumn * this.stock.size;
    return POINTS.toFoundation * this.foundations.cardsUp - toCome - this.wasted;
  }
}

/** A card that goes up without landing misses those points, and one that comes back loses more than it had won. */
function wastedBy(step: SearchStep): number {
  if (stepSource(step) === FROM_FOUNDATION) return -POINTS.worryBack - POINTS.toFoundation;
  return stepSource(step) === FROM_ROW && step & UP ? POINTS.wasteToColumn : 0;
}
