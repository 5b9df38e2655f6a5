// The player that a person can be. rule-cards.ts has its rules in words.
import { type Card, displayCard, isRed, rankOf, suitOf, twinOf, UNSEEN } from '../../game/cards.js';
import {
  type CardMove,
  DRAW,
  drawSize,
  FOUNDATION,
  type Move,
  runStart,
  stockMove,
  WASTE,
} from '../../game/moves.js';
import { isWon, type Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { placesInReach } from '../../game/stock-reach.js';
import { type PlayedGame, Referee } from '../referee.js';
import { buriedUnder, type Chain, type ChainLimits, Chains, type Purpose, splitsRun } from './chains.js';
import type { ShrewdRule } from './rule-cards.js';

const LONGEST_CHAIN = 4;
/** A plan's score. Each of its moves costs 1 besides. */
const POINTS = { coveredCard: 2, unsafeCard: 2, coveredTwin: 4 };
/** A lower card soon ends its run, so it is not worth a place in a column until a plan needs it. */
const HIGH_RANK = 6;

/** The cards that could go on a safe one can soon go up themselves. */
export function isSafe({ foundations }: Position, card: Card): boolean {
  for (let pile = isRed(card) ? 0 : 1; pile < foundations.length; pile += 2) {
    if (foundations[pile] + 2 < rankOf(card)) return false;
  }
  return true;
}

/** For a player who knows the whole stock, a card that is nowhere to be seen is covered. */
const isCovered = ({ columns, foundations, waste, stock }: Position, card: Card): boolean =>
  foundations[suitOf(card)] < rankOf(card) &&
  !waste.includes(card) &&
  !stock.includes(card) &&
  !columns.some(({ cards }) => cards.includes(card));

/** Why a move is made. A draw that only shows cards has no chain, and one that fetches a card has that card's. */
interface Reason {
  rule: ShrewdRule | 'look';
  chain?: Chain;
}

const LOOK: Reason = { rule: 'look' };

/** The shortest chain that ends on such a move. */
const endingOn = (serves: (move: CardMove) => boolean): Purpose => ({
  most: 0,
  reward: (move) => (serves(move) ? 0 : undefined),
});

const isHighCardDown = ({ card, from, to }: CardMove): boolean =>
  from === WASTE && to !== FOUNDATION && rankOf(card) >= HIGH_RANK;
const ANY_STOCK_CARD = /* @__PURE__ */ endingOn(({ from }) => from === WASTE);
const ANY_CARD_UP = /* @__PURE__ */ endingOn(({ to }) => to === FOUNDATION);

/** One game, under the referee. */
class ShrewdGame {
  readonly referee: Referee;
  /** One for each move, if they are asked for. */
  readonly reasons: Reason[] = [];
  private readonly view: Position;
  /** All that it remembers: for each card of the waste and then the stock, whether its last draw left it on top. */
  private readonly noted: boolean[];
  private readonly limits: ChainLimits;
  /** Whether a look shows every stock card, and costs nothing. */
  private readonly knowsStock: boolean;
  private mustLook = false;

  constructor(
    start: Position,
    private readonly rules: Rules,
    private readonly without: readonly ShrewdRule[],
    private readonly explains = false,
  ) {
    this.referee = new Referee(start, rules);
    this.view = this.referee.seen;
    this.limits = {
      longest: this.follows('plan') ? LONGEST_CHAIN : 1,
      maySplit: this.follows('split'),
      topFirst: rules.passes !== null,
    };
    this.knowsStock = rules.draw === 1 && rules.passes === null;
    this.noted = this.row.map((card) => rules.draw === 1 && card !== UNSEEN);
  }

  playToEnd(): this {
    const looksFreely = this.rules.passes === null;
    if (looksFreely) this.look();
    while (!isWon(this.view)) {
      const choice = this.choose();
      if (!choice) break;
      if (choice.chain) this.start(choice.chain, choice);
      else if (looksFreely) this.look();
      else this.turnStock(choice);
    }
    return this;
  }

  private get row(): Card[] {
    return this.view.waste.concat(this.view.stock);
  }

  private follows(rule: ShrewdRule): boolean {
    return !this.without.includes(rule);
  }

  /** The first rule that gives a move, or undefined to give up. */
  private choose(): Reason | undefined {
    const { view, rules } = this;
    const chains = new Chains(view, rules, this.limits, this.inReach());
    const by = (rule: ShrewdRule, chain?: Chain): Reason | undefined =>
      chain && this.follows(rule) ? { rule, chain } : undefined;
    const isAtHand = ({ card, from }: CardMove): boolean => from !== WASTE || card === view.waste.at(-1);
    const safe = chains.bestMove(
      (move) => move.to === FOUNDATION && isSafe(view, move.card) && (this.knowsStock || isAtHand(move)),
    );
    // Without `wait`, stock cards come before any plan, as most people play them.
    const hasty = this.follows('wait') ? undefined : chains.bestFor(ANY_STOCK_CARD);
    const choice = by('safe', safe) ?? (hasty ? { rule: 'wait', chain: hasty } : this.plan(chains));
    if (choice) return choice;
    if (this.mustLook) {
      const uncovered = chains.bestMove((move) => isHighCardDown(move) && isAtHand(move));
      return by('follow', uncovered) ?? LOOK;
    }
    const mayDraw = rules.passes !== null && stockMove(view, rules);
    return (
      by('wait', chains.bestFor(this.spareCard())) ??
      (mayDraw ? LOOK : by('force', chains.bestFor(ANY_CARD_UP)))
    );
  }

  private plan(chains: Chains): Reason | undefined {
    const { view } = this;
    const most =
      POINTS.coveredCard * view.columns.reduce((deepest, column) => Math.max(deepest, runStart(column)), 0);
    if (most === 0) return undefined;
    const best = (deepest: boolean, twin: boolean): Chain | undefined =>
      chains.bestFor({
        most,
        reward(move) {
          const buried = buriedUnder(view, move);
          return buried > 0 ? Number(deepest) * POINTS.coveredCard * buried : undefined;
        },
        penalty: ({ card, from, to }) => {
          if (to === FOUNDATION) return deepest && !isSafe(view, card) ? POINTS.unsafeCard : 0;
          return twin && from === WASTE && isCovered(view, twinOf(card)) ? POINTS.coveredTwin : 0;
        },
      });
    const deepest = this.follows('deepest');
    const twin = this.follows('twin') && this.knowsStock;
    const chain = best(deepest, twin);
    if (!chain || !this.explains) return chain && { rule: 'plan', chain };
    // A rule that only ranks plans is named where another move would be made without it.
    const differs = (other?: Chain): boolean => other?.[0].card !== chain[0].card;
    if (splitsRun(view, chain[0])) return { rule: 'split', chain };
    if (differs(best(deepest, false))) return { rule: 'twin', chain };
    return { rule: differs(best(false, twin)) ? 'deepest' : 'plan', chain };
  }

  /** Which stock card to play when no plan is left. */
  private spareCard(): Purpose {
    const { draw, passes } = this.rules;
    const { pass, waste } = this.view;
    if (draw === 1 && passes !== null && pass < passes - 1)
      return endingOn((move) => isHighCardDown(move) && move.card === waste.at(-1));
    if (draw === 1 || passes !== null) return ANY_STOCK_CARD;
    // Taking a card shifts only those after it, so the latest keeps the others within reach.
    // The reward stays below 1, so that a shorter chain still comes first.
    const { row } = this;
    return {
      most: 1,
      reward: ({ card, from }) => (from === WASTE ? row.lastIndexOf(card) / row.length : undefined),
    };
  }

  /** The waste's top card, and the noted cards that draws can bring there. */
  private inReach(): Card[] {
    const { waste, stock } = this.view;
    const cards: Card[] = [];
    for (const { index, draws } of placesInReach(this.view, this.rules)) {
      if (this.noted[index] || draws === 0)
        cards.push(index < waste.length ? waste[index] : stock[index - waste.length]);
    }
    return cards;
  }

  /** Draws to the card of the chain's first move, if it must, and makes that move. */
  private start([move]: Chain, reason: Reason): void {
    const { view, noted } = this;
    if (move.from === WASTE) {
      while (view.waste.at(-1) !== move.card) this.turnStock(reason);
      noted.splice(view.waste.length - 1, 1);
      this.mustLook = this.rules.passes === null && this.rules.draw > 1 && noted.length > 0;
    }
    this.play(move, reason);
  }

  /** Finishes any pass that is under way, and goes through the stock once. */
  private look(): void {
    const { view } = this;
    while (view.waste.length > 0) this.turnStock(LOOK);
    while (view.stock.length > 0) this.turnStock(LOOK);
    this.mustLook = false;
  }

  private turnStock(reason: Reason): void {
    const { view, rules, noted } = this;
    const move = stockMove(view, rules) as Move;
    if (move === DRAW && noted.length > 0) {
      const top = view.waste.length + drawSize(view, rules) - 1;
      noted.fill(false, view.waste.length, top)[top] = true;
    }
    this.play(move, reason);
  }

  private play(move: Move, reason: Reason): void {
    this.referee.play(move);
    if (this.explains) this.reasons.push(reason);
  }
}

export const playShrewd = (start: Position, rules: Rules, without: readonly ShrewdRule[] = []): PlayedGame =>
  new ShrewdGame(start, rules, without).playToEnd().referee.game;

function describeAim({ rule, chain }: Reason): string {
  if (!chain) return 'to see what the stock holds';
  const card = displayCard(chain[chain.length - 1].card);
  if (rule === 'safe' || rule === 'force') return `to send ${card} up`;
  if (rule === 'wait' || rule === 'follow') return `to play ${card} from the stock`;
  return `to turn over the card under ${card}`;
}

/** For each move of `playShrewd`'s game, its rule and aim: `split: to turn over the card under 4♦`. */
export const shrewdReasons = (start: Position, rules: Rules, without: readonly ShrewdRule[] = []): string[] =>
  new ShrewdGame(start, rules, without, true)
    .playToEnd()
    .reasons.map((reason) => `${reason.rule}: ${describeAim(reason)}`);
