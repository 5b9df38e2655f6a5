// The best play over every arrangement of a few unseen cards. Unlike the planner it leaves out no step that could
// matter, and it tells states apart by all that they hold, so what it finds is exact.

import { type Card, DECK_SIZE, UNSEEN } from '../../game/cards.js';
import { worthAt } from '../../game/goal.js';
import type { Move } from '../../game/moves.js';
import type { Position } from '../../game/position.js';
import { MAX_PASSES, type Rules } from '../../game/rules.js';
import { vegasReturn } from '../../game/scoring.js';
import { hidingPiles, missingCards } from '../../game/unseen.js';
import { countBits } from '../../solver/bits.js';
import { type Budget, OutOfBudget, withinBudget } from '../../solver/budget.js';
import { SLOTS, slotOf } from '../../solver/klondike/card-sets.js';
import type { Outlook } from '../../solver/outcome.js';
import type { Solver } from '../../solver/solver.js';
import { StepNode } from './node.js';
import { arrangementsOf } from './samples.js';
import { type CardStep, DRAWING, RAISE, type SeenState, Setting } from './seen-state.js';
import { movesOf, untilShown } from './spelling.js';

/** A deeper search would overflow the call stack. */
const MAX_DEPTH = 1500;
/** How many states may be listed in search of one way that goes all the way to the next card. */
const STATES_FOR_WHOLE_WAY = 2000;

/** Equal for two states of one game, with the same cards seen, only if they are the same. */
const keyOf = ({ up0, up1, loose0, loose1, inReach, waste, redeals }: SeenState): string =>
  // biome-ignore format: a character holds 16 bits
  String.fromCharCode(
    up0, up0 >> 16, up1, up1 >> 16, loose0, loose0 >> 16, loose1, loose1 >> 16,
    inReach, (inReach >> 16) | (redeals << 8), countBits(waste),
  );

/** The fewest steps that show no card before they reach a state that is wanted, if `most` states hold one. */
export function shortestSteps(
  start: SeenState,
  setting: Setting,
  budget: Budget,
  isWanted: (node: StepNode) => boolean,
  most = Infinity,
): CardStep[] | undefined {
  const nodes = [StepNode.at(start)];
  const met = new Set([keyOf(start)]);
  for (let index = 0; index < Math.min(nodes.length, most); index++) {
    for (const step of nodes[index].everyStep(setting)) {
      budget.countNode();
      const next = nodes[index].after(step, setting);
      if (next.turning === 0 && met.has(keyOf(next))) continue;
      if (isWanted(next)) return next.path();
      if (next.turning !== 0) continue;
      met.add(keyOf(next));
      nodes.push(next);
    }
  }
  return undefined;
}

function worthOf({ verdict, score, optimal }: Outlook): number {
  if (verdict === 'unknown' || optimal === false) throw new OutOfBudget();
  return score ?? Number(verdict === 'winnable');
}

/** The cards of `hidingPiles` in one list, and what they are worth to one who knows them all. */
interface Arrangement {
  cards: Card[];
  worth: number;
}

interface Visit {
  /** Summed over the arrangements that are still possible. */
  worth: number;
  /** The earliest open visit that it can get back to. Infinity once its worth is final. */
  returnsTo: number;
}

/** The arrangements that agree with the cards seen so far, and the states met with that knowledge. */
class Knowledge {
  readonly ceiling: number;
  readonly visits = new Map<string, Visit>();
  /** What is known next, for each outcome, by the first place that is shown. */
  readonly next = new Map<number, Knowledge[]>();

  /** `shown` has a card for each place that has been seen since the start. */
  constructor(
    readonly arrangements: Arrangement[],
    readonly shown: (Card | undefined)[],
  ) {
    this.ceiling = arrangements.reduce((sum, { worth }) => sum + worth, 0);
  }
}

/** Worth is 1 for a win, or the payout in dollars. Whatever searches throws `OutOfBudget` when the budget ends. */
class Ending {
  private readonly setting: Setting;
  private readonly start = new StepNode();
  private readonly atStart: Knowledge;
  /** Cards seen in another order leave the same knowledge. */
  private readonly known = new Map<string, Knowledge>();
  private readonly open: Visit[] = [];
  /** For each top, the place of the card beneath it. */
  private readonly beneath = new Uint8Array(SLOTS);
  private readonly placeCount: number;

  /** Solves every arrangement. */
  constructor(
    seen: Position,
    private readonly rules: Rules,
    private readonly solver: Solver,
  ) {
    const undrawn = seen.stock.includes(UNSEEN) ? seen.stock.length : 0;
    // Only under a pass limit does a state say which cards have yet to be drawn.
    const asLimited = { ...rules, passes: rules.passes ?? (undrawn ? MAX_PASSES : null) };
    this.setting = new Setting(asLimited, solver.goal);
    this.setting.spendsPasses = rules.passes !== null;
    const arrangements = arrangementsOf(seen, rules).map((position) => ({
      cards: hidingPiles(position).flat(),
      worth: worthOf(solver.assess(position, rules)),
    }));
    this.atStart = new Knowledge(arrangements, []);
    this.placeCount = arrangements[0].cards.length;
    this.start.load(
      { ...seen, pass: rules.passes === null ? 1 : seen.pass },
      undrawn,
      asLimited,
      this.setting,
    );
    let place = 0;
    for (const { cards, covered } of seen.columns) {
      if (covered > 0) this.beneath[slotOf(cards[covered])] = place + covered - 1;
      place += cards.length;
    }
  }

  /** The mean worth to a player who knew every card. No play does better. */
  get ceiling(): number {
    return this.atStart.ceiling / this.atStart.arrangements.length;
  }

  /** The mean worth of the best play. The whole waste must have been seen. */
  value(): number {
    return this.visit(this.start, this.atStart, 0).worth / this.atStart.arrangements.length;
  }

  /**
   * How the best play begins: the fewest steps to the next card, or failing that to one that cannot be undone.
   * The rest of the fewest steps is the fewest from there, so asking again after each step never circles.
   */
  steps(): CardStep[] {
    const { start, atStart, setting, solver } = this;
    const { worth } = this.visit(start, atStart, 0);
    const isLast = (node: StepNode): boolean =>
      (node.turning === 0
        ? this.worthOfStopping(node, atStart)
        : this.worthOfTurning(node, atStart, 0, worth - 1)) === worth;
    const isLasting = (node: StepNode): boolean =>
      !setting.worryBack ||
      node.places !== start.places ||
      node.tops0 !== start.tops0 ||
      node.tops1 !== start.tops1;
    const keepsWorth = (node: StepNode): boolean =>
      isLast(node) || (node.turning === 0 && isLasting(node) && this.visit(node, atStart, 0).worth === worth);
    if (isLast(start)) return [];
    return (
      shortestSteps(start, setting, solver.budget, isLast, STATES_FOR_WHOLE_WAY) ??
      (shortestSteps(start, setting, solver.budget, keepsWorth) as CardStep[])
    );
  }

  /** Worrying back leads round in circles. States that can reach each other are worth the same, and are closed together. */
  private visit(node: StepNode, knowledge: Knowledge, depth: number): Visit {
    const { open, setting } = this;
    const key = keyOf(node);
    const earlier = knowledge.visits.get(key);
    if (earlier) return earlier;
    this.solver.budget.countNode();
    if (depth > MAX_DEPTH) throw new OutOfBudget();
    const index = open.length;
    const visit = { worth: this.worthOfStopping(node, knowledge), returnsTo: index };
    knowledge.visits.set(key, visit);
    open.push(visit);
    for (const step of visit.worth < knowledge.ceiling ? node.everyStep(setting) : []) {
      const next = node.after(step, setting);
      const { worth, returnsTo } =
        next.turning === 0
          ? this.visit(next, knowledge, depth + 1)
          : { worth: this.worthOfTurning(next, knowledge, depth + 1, visit.worth), returnsTo: Infinity };
      visit.worth = Math.max(visit.worth, worth);
      visit.returnsTo = Math.min(visit.returnsTo, returnsTo);
      if (visit.worth === knowledge.ceiling) break;
    }
    if (visit.returnsTo === index)
      for (const closed of open.splice(index))
        Object.assign(closed, { worth: visit.worth, returnsTo: Infinity });
    return visit;
  }

  private worthOfStopping(node: StepNode, { arrangements }: Knowledge): number {
    const { stockIsFree, paysPerCard } = this.setting;
    // With nothing unseen and no stock card out of reach, the lowest card left can always go up.
    const isAsGoodAsWon = (node.unseen0 | node.unseen1) === 0 && (stockIsFree || node.places === 0);
    const cardsUp = isAsGoodAsWon ? DECK_SIZE : node.cardsUp;
    return (
      arrangements.length * (paysPerCard ? vegasReturn(cardsUp, this.rules) : Number(cardsUp === DECK_SIZE))
    );
  }

  /** Of an afterstate. It gives up, with a sum that is no more than `floor`, once it cannot pass that. */
  private worthOfTurning(afterstate: StepNode, knowledge: Knowledge, depth: number, floor: number): number {
    const { setting, beneath } = this;
    const isDraw = afterstate.turning === DRAWING;
    const undrawn = countBits(afterstate.undrawn);
    const first = isDraw ? this.placeCount - undrawn : beneath[afterstate.step & ~RAISE];
    const count = isDraw ? Math.min(setting.draw, undrawn) : 1;
    let most = knowledge.ceiling;
    for (const outcome of this.outcomesOf(knowledge, first, count)) {
      const node = StepNode.at(afterstate);
      for (const card of outcome.arrangements[0].cards.slice(first, first + count)) {
        if (isDraw) node.drawUnseen(slotOf(card), setting);
        else node.turnUp(slotOf(card), setting);
        beneath[slotOf(card)] = first - 1;
      }
      most -= outcome.ceiling - this.visit(node, outcome, depth).worth;
      if (most <= floor) break;
    }
    return most;
  }

  private outcomesOf(knowledge: Knowledge, first: number, count: number): Knowledge[] {
    if (!knowledge.next.has(first)) {
      const outcomes = new Set<Knowledge>();
      for (const { cards } of knowledge.arrangements) {
        const shown = knowledge.shown.slice();
        for (let place = first; place < first + count; place++) shown[place] = cards[place];
        const agrees = (other: Arrangement): boolean =>
          shown.every((card, place) => other.cards[place] === card);
        const outcome =
          this.known.get(shown.join()) ?? new Knowledge(knowledge.arrangements.filter(agrees), shown);
        this.known.set(shown.join(), outcome);
        outcomes.add(outcome);
      }
      knowledge.next.set(first, [...outcomes]);
    }
    return knowledge.next.get(first) as Knowledge[];
  }
}

/** What could be worked out of a position with few cards unseen. */
export interface Solution {
  /** The value with every card known. */
  ceiling?: number;
  value?: number;
  findWay?(): Move[];
}

/** With more than `mostSearched` cards unseen it gives only what the solver can. Throws `OutOfBudget` if that is nothing. */
export function solveEnding(seen: Position, rules: Rules, solver: Solver, mostSearched: number): Solution {
  const unseen = missingCards(seen, rules).length;
  // One unseen card is as good as seen.
  if (unseen <= 1) {
    const decision = solver.settle(arrangementsOf(seen, rules)[0], rules);
    return { value: worthOf(decision), findWay: () => untilShown(decision.moves ?? [], seen, rules) };
  }
  const ending = new Ending(seen, rules, solver);
  const { ceiling } = ending;
  if (ceiling === worthAt(solver.goal, seen, rules)) return { value: ceiling, findWay: () => [] };
  const value =
    unseen > mostSearched || seen.waste.includes(UNSEEN) ? undefined : withinBudget(() => ending.value());
  return value === undefined ? { ceiling } : { value, findWay: () => movesOf(ending.steps(), seen, rules) };
}
