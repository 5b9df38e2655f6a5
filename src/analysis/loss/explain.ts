// Finds the simplest proof of a loss, and the fewest cards that it rests on.

import { formatText } from '../../deals/formats/text.js';
import { type Card, formatCard, UNSEEN } from '../../game/cards.js';
import type { Position } from '../../game/position.js';
import { type Rules, sameRules, supports } from '../../game/rules.js';
import { playableInReach } from '../../game/stock-reach.js';
import { Exits } from '../../proof/exits.js';
import type { Facts } from '../../proof/facts.js';
import { bySuit, CHECKER_SUPPORT, isUnmoved, Start } from '../../proof/start.js';
import { Budget, type WatchedLimits } from '../../solver/budget.js';
import {
  type CaseFinding,
  checkedCase,
  type LostCase,
  proveLoss,
  withFreeStock,
} from '../../solver/certify/cases.js';
import { sampleDeadEnds, seemsLost } from '../../solver/certify/prove.js';
import { lastingFacts } from '../../solver/certify/sealed.js';
import { type Reading, readProof } from './culprits.js';
import { type Wording, wordLoss } from './words.js';

/** The dead end in which these cards, and those under them, have not moved. */
function lockFacts(start: Start, lock: readonly Card[]): Facts {
  const pinned = start.columns.flatMap((cards) =>
    cards.slice(0, cards.findLastIndex((card) => lock.includes(card)) + 1),
  );
  return lastingFacts(start, bySuit([...lock, ...pinned]));
}

function movable(start: Start, lock: readonly Card[]): Card[] {
  const exits = new Exits(start, lockFacts(start, lock));
  return exits.all.filter((exit) => exits.isPossible(exit)).map(({ card }) => card);
}

/** A lock is a few tableau cards, at most one in a column, none of which can move until another of them has. */
const isLock = (start: Start, lock: readonly Card[]): boolean =>
  lock.every((card) => start.columns.some((cards) => cards.includes(card))) &&
  movable(start, lock).length === 0;

/** The columns, less every card that could move if the others stayed. Any lock lies within what is left. */
function peel(start: Start): Card[][] {
  let columns = start.columns;
  for (;;) {
    const leaving = movable(
      start,
      columns.flatMap((cards) => cards.slice(-1)),
    );
    if (leaving.length === 0) return columns;
    columns = columns.map((cards) => cards.filter((card) => !leaving.includes(card)));
  }
}

/** Every choice of one card from each of `count` columns. */
function* choices(columns: Card[][], count: number): Generator<Card[]> {
  if (count === 0) yield [];
  else {
    for (const [index, cards] of columns.entries()) {
      for (const others of choices(columns.slice(index + 1), count - 1)) {
        for (const card of cards) yield [card, ...others];
      }
    }
  }
}

/** A lock with the fewest cards, if there is any. */
function smallestLock(start: Start): Card[] | undefined {
  const columns = peel(start).filter((cards) => cards.length > 0);
  for (let count = 1; count <= columns.length; count++) {
    for (const lock of choices(columns, count)) if (isLock(start, lock)) return lock;
  }
  return undefined;
}

/** The position with only these cards left seen, wherever they lie. */
function showing(position: Position, shown: ReadonlySet<Card>): Position {
  const hide = (cards: Card[]): Card[] => cards.map((card) => (shown.has(card) ? card : UNSEEN));
  const columns = position.columns.map(({ cards, covered }) => ({ cards: hide(cards), covered }));
  return { ...position, columns, stock: hide(position.stock), waste: hide(position.waste) };
}

const inView = ({ columns, waste }: Position): Card[] => [
  ...columns.flatMap(({ cards, covered }) => cards.slice(covered)),
  ...waste.slice(-1),
];

/** The seen cards that are not up, in the order in which to try doing without them. */
function cardsInPlay(position: Position): Card[] {
  const { columns, waste, stock } = position;
  const covered = columns.flatMap(({ cards, covered }) => cards.slice(0, covered).reverse());
  // A stock card shifts all that come after it, so the last goes first.
  const cards = new Set([...covered, ...[...waste, ...stock].reverse(), ...inView(position)]);
  cards.delete(UNSEEN);
  return [...cards];
}

/** Hides one card after another, face-up cards too, and keeps each hidden if the position is still shown to be lost. */
function shrink(position: Position, isLost: (smaller: Position) => boolean): Position {
  const shown = new Set(cardsInPlay(position));
  for (const card of [...shown]) {
    shown.delete(card);
    if (!isLost(showing(position, shown))) shown.add(card);
  }
  return showing(position, shown);
}

/** Why a position is lost. Its cards are named as files spell them. */
export interface Explanation extends Wording {
  kind: Reading['kind'];
  stuck: string[];
  outOfReach: string[];
  /** The cards in play that the loss rests on. It is lost however the others are shuffled among their places. */
  matters: string[];
}

export interface ExplainedLoss extends Explanation {
  /** Tableau cards that no play can move. */
  locked: string[];
  /** The position in the text format, with `?` for each covered or stock card that does not matter. */
  core: string;
}

/** What may be spent on finding the cards that do not matter. Those that are left untried are kept. */
const NODES_FOR_SHRINKING = 40_000;
/** A smaller position may take this many times the nodes that the whole one took, and a few more. */
const SLOWDOWN = 3;
const SPARE_NODES = 1_000;

/** Nearly every deal is decided within a few hundred nodes when the order of the stock is no object. */
const NODES_FOR_FREE_STOCK = 1_000_000;

function proveLock(position: Position, rules: Rules, brief: boolean): LostCase | undefined {
  const lock = smallestLock(new Start(position, rules));
  if (!lock) return undefined;
  const core = brief ? position : shrink(position, (smaller) => isLock(new Start(smaller, rules), lock));
  const start = new Start(core, rules);
  return checkedCase(start, core, [{ ...lockFacts(start, lock), next: [] }]);
}

/** Proves the loss, and then again with as few cards seen as will do. */
function proveCore(position: Position, rules: Rules, budget: Budget, options: ExplainOptions): CaseFinding {
  const { maxNodes = Infinity, brief } = options;
  const before = budget.nodes;
  const whole = budget.capped(maxNodes, () => proveLoss(position, rules, budget));
  const cost = budget.nodes - before;
  if (brief || typeof whole === 'string' || whole.length > 1 || cost > NODES_FOR_SHRINKING) return whole;
  const cap = SLOWDOWN * cost + SPARE_NODES;
  const core = budget.capped(NODES_FOR_SHRINKING, () =>
    shrink(position, (smaller) => budget.capped(cap, () => seemsLost(smaller, rules, budget))),
  );
  if (cardsInPlay(core).length === cardsInPlay(position).length) return whole;
  const smaller = budget.capped(cap, () => proveLoss(core, rules, budget));
  return typeof smaller === 'string' ? whole : smaller;
}

/** A few thousand dead ends show which stock cards are wanted. */
const NODES_FOR_SAMPLE = 10_000;

/** To be read in place of a proof: a dead end for each list of locked cards, and some of those that play runs into. */
function outline(position: Position, rules: Rules, budget: Budget, locked: Card[][]): LostCase {
  const start = new Start(position, rules);
  const locks = locked.map((cards) => ({ ...lockFacts(start, cards), next: [] }));
  const sample = budget
    .capped(NODES_FOR_SAMPLE, () => sampleDeadEnds(position, rules, budget))
    .filter(({ suits }) => locked.some((cards) => cards.every((card) => isUnmoved(card, suits))));
  return { start, position, proof: [...locks, ...sample] };
}

export interface ExplainOptions extends WatchedLimits {
  /** Spare the searches for the fewest cards that matter, which are most of the cost. */
  brief?: boolean;
  /** The `locked` cards of the search that found the loss. They are named on its word, where a proof would take long. */
  locked?: Card[][];
}

/** The simplest proof that can be found: a lock, or else one that holds in any order of the stock, or else any. */
function proveSimply(position: Position, rules: Rules, budget: Budget, options: ExplainOptions) {
  const { maxNodes = Infinity, brief = false, locked = [] } = options;
  const lock = proveLock(position, rules, brief);
  if (lock) return { cases: [lock] };
  const free = withFreeStock(rules);
  const inAnyOrder = sameRules(free, rules)
    ? 'unknown'
    : proveCore(position, free, budget, { brief, maxNodes: Math.min(maxNodes, NODES_FOR_FREE_STOCK) });
  if (typeof inAnyOrder !== 'string') return { cases: inAnyOrder };
  const cases =
    locked.length > 0
      ? [outline(position, rules, budget, locked)]
      : proveCore(position, rules, budget, options);
  return { cases, blamesStock: inAnyOrder === 'winnable' };
}

/**
 * Why a position of Klondike is lost, from a proof that has passed the checker. With unseen cards, that is a proof that
 * it is lost however they lie. Gives `winnable` if it is not, and `unknown` if that is not settled within the limits.
 * `maxNodes` is for each of its searches. Pass a `budget` without one to learn what they cost.
 */
export function explainLoss(
  position: Position,
  rules: Rules,
  options: ExplainOptions = {},
  budget = new Budget({ ...options, maxNodes: undefined }),
): ExplainedLoss | 'winnable' | 'unknown' {
  if (!supports(CHECKER_SUPPORT, rules)) return 'unknown';
  const { cases, blamesStock } = proveSimply(position, rules, budget, options);
  if (typeof cases === 'string') return cases;
  const rested = cases.length === 1 ? cases[0].position : position;
  const matters = cardsInPlay(rested);
  const start = new Start(rested, rules);
  const playable = playableInReach(position, rules);
  const blamable = start.places.filter((card) => card !== UNSEEN && !playable.includes(card));
  const reading = readProof(start, cases, blamesStock ? blamable : undefined);
  return {
    kind: reading.kind,
    ...wordLoss(position, rules, start, reading),
    stuck: reading.stuck.map(formatCard),
    locked: reading.locked.map(formatCard),
    outOfReach: reading.outOfReach.map(formatCard),
    matters: matters.map(formatCard),
    core: formatText(showing(position, new Set([...matters, ...inView(position)]))),
  };
}
