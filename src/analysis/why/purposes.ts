// What a way aims at, and what each of its moves is for. Every claim is read off the positions that the way passes
// through, so none rests on a card that the given position leaves unseen.

import { ACE, type Card, cardOf, fitsOn, isRed, rankOf, suitOf, twinOf, UNSEEN } from '../../game/cards.js';
import { applyMove, type CardMove, FOUNDATION, kindOfMove, type Move, WASTE } from '../../game/moves.js';
import { clonePosition, countCovered, EMPTY_COLUMN, type Position } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import { GAMES, type Rules } from '../../game/rules.js';
import { cardsInReach, playableInReach, stockReach } from '../../game/stock-reach.js';

/** One card move of a way. */
export interface Step {
  /** Its place among the way's moves, from 0. */
  number: number;
  move: CardMove;
  before: Position;
  after: Position;
}

/**
 * What a step does for the `card` of a later one:
 * - `carry`: it brings down the card that the other is put on.
 * - `free`: it bares the card, which then moves.
 * - `bare`: it bares the `parent` that the other is put on.
 * - `room`: it empties the column that the other is put in.
 * - `foundation`: it goes up just below the other.
 * - `reach`: without it, the draws would not bring the other to the top.
 */
export interface Purpose {
  is: 'carry' | 'free' | 'bare' | 'room' | 'foundation' | 'reach';
  card: Card;
  parent?: Card;
}

/**
 * What a step is good for, though the way does not go on to use it:
 * - `safe`: it goes up, and no card can need to lie on it.
 * - `place`: `card` lies on covered cards, and now has somewhere to go.
 * - `reach`: `card` can be played, and has come within reach.
 * - `last-pass`: it comes from the stock, with no redeal left.
 */
export type Merit = { is: 'safe' | 'last-pass' } | { is: 'place' | 'reach'; card: Card };

export type Aim =
  /** `card` lies on this many covered ones. */
  | { is: 'turn'; card: Card; covered: number; isDeepest: boolean }
  /** The way ends by turning the stock. With `isFree`, passes are unlimited and no card has to be played for it. */
  | { is: 'look'; isFree: boolean }
  /** No card is covered, or in the stock, and the last move goes up. */
  | { is: 'finish' }
  /** Nothing but the last move itself. */
  | { is: 'move' };

export interface Reasoning {
  aim: Aim;
  /** The steps that the aim needs, in order. The last of them reaches it, and alone has no purpose. */
  needed: (Step & { purpose?: Purpose; merit?: Merit })[];
  /** The other steps. */
  aside: (Step & { merit?: Merit })[];
}

export function stepsOf(start: Position, way: readonly Move[], rules: Rules): Step[] {
  const steps: Step[] = [];
  replay(start, way, rules, (position, move, number) => {
    if (move.kind !== 'card') return;
    steps.push({
      number,
      move,
      before: clonePosition(position),
      after: replay(position, [move], rules).position,
    });
  });
  return steps;
}

/** The card that the move puts its own on, if any. */
export const parentIn = ({ move, before }: Step): Card | undefined => before.columns[move.to]?.cards.at(-1);

/** The face-up cards that lie on covered ones. */
export const headsIn = ({ columns }: Position): Card[] =>
  columns.flatMap(({ cards, covered }) => (covered > 0 && cards[covered] !== UNSEEN ? cards[covered] : []));

/** The cards that may need to lie on this one. One that is up does not, nor one that can go up and is not needed itself. */
export function childrenInNeed(position: Position, card: Card): Card[] {
  if (rankOf(card) === ACE) return [];
  const child = cardOf(rankOf(card) - 1, isRed(card) ? 0 : 1);
  return [child, twinOf(child)].filter((one) => {
    const lowest = Math.min(...position.foundations.filter((_, pile) => suitOf(pile) === suitOf(one)));
    return lowest < rankOf(one) - 1 || (lowest < rankOf(one) && childrenInNeed(position, one).length > 0);
  });
}

/** The first of these steps whose stock card the draws miss, when they are made from `position` with no other. */
export function firstMissed(position: Position, steps: readonly Step[], rules: Rules): Step | undefined {
  const row = [...position.waste, ...position.stock];
  let [turned, pass] = [position.waste.length, position.pass];
  return steps.find(({ move }) => {
    if (move.from !== WASTE) return false;
    const { nearestFirst } = stockReach(row.length, turned, rules.draw, pass < (rules.passes ?? Infinity));
    const reach = nearestFirst.find(({ index }) => row[index] === move.card);
    if (!reach) return true;
    row.splice(reach.index, 1);
    [turned, pass] = [reach.index, pass + reach.redeals];
    return false;
  });
}

/** What the step does for a later one, if anything. */
function service({ move, after }: Step, later: Step): Purpose | undefined {
  const { card, from, to } = later.move;
  const parent = parentIn(later);
  if (
    move.to === FOUNDATION &&
    to === FOUNDATION &&
    card === cardOf(rankOf(move.card) + 1, suitOf(move.card))
  )
    return { is: 'foundation', card };
  if (move.from === FOUNDATION && from === FOUNDATION && move.card === cardOf(rankOf(card) + 1, suitOf(card)))
    return { is: 'free', card };
  if (move.from < 0) return move.to >= 0 && parent === move.card ? { is: 'carry', card } : undefined;
  const bared = after.columns[move.from].cards.at(-1);
  if (bared === undefined) return to === move.from && parent === undefined ? { is: 'room', card } : undefined;
  if (bared === parent) return { is: 'bare', card, parent };
  // A card with a run on it can move to a column as it is.
  const wasHeld = to === FOUNDATION || !fitsOn(move.card, bared) || later.before.columns[from]?.covered > 0;
  return bared === card && from >= 0 && wasHeld ? { is: 'free', card } : undefined;
}

function purposeOf(step: Step, later: Step[], needed: Step[], rules: Rules): Purpose | undefined {
  const served = needed.map((other) => service(step, other)).find(Boolean);
  if (served || step.move.from !== WASTE) return served;
  const missed = firstMissed(step.before, later, rules);
  return missed && needed.some(({ number }) => number === missed.number)
    ? { is: 'reach', card: missed.move.card }
    : undefined;
}

function meritOf(
  [{ move, before, after }, ...later]: Step[],
  end: Position,
  rules: Rules,
): Merit | undefined {
  if (move.to === FOUNDATION && childrenInNeed(before, move.card).length === 0) return { is: 'safe' };
  if (move.from !== WASTE) return undefined;
  const isBare = end.columns.some(({ cards }) => cards.at(-1) === move.card);
  const child = headsIn(end).find((card) => fitsOn(card, move.card));
  if (move.to >= 0 && isBare && child !== undefined) return { is: 'place', card: child };
  const [was, ...since] = [before, after, ...later.map((step) => step.after)].map((one) =>
    cardsInReach(one, rules),
  );
  const card = playableInReach(end, rules).find(
    (one) => !was.includes(one) && since.every((cards) => cards.includes(one)),
  );
  if (card !== undefined) return { is: 'reach', card };
  return before.pass === rules.passes ? { is: 'last-pass' } : undefined;
}

function aimOf(way: readonly Move[], steps: Step[], rules: Rules): Aim {
  if (way.at(-1)?.kind !== 'card') return { is: 'look', isFree: rules.passes === null && steps.length === 0 };
  const { move, before } = steps[steps.length - 1];
  const { cards, covered } = before.columns[move.from] ?? EMPTY_COLUMN;
  if (covered > 0 && kindOfMove(before, move) !== 'hop' && cards.lastIndexOf(move.card) === covered) {
    const isDeepest = before.columns.every((other, index) => index === move.from || other.covered < covered);
    return { is: 'turn', card: move.card, covered, isDeepest: isDeepest && countCovered(before) > covered };
  }
  const isAllInView = countCovered(before) + before.stock.length + before.waste.length === 0;
  return {
    is: move.to === FOUNDATION && isAllInView && GAMES[rules.game].dealtFaceUp === 'top' ? 'finish' : 'move',
  };
}

/** Works back from the last move: a step is needed if it does something for one that is. The way must be legal. */
export function reasonAbout(start: Position, way: readonly Move[], rules: Rules): Reasoning {
  const steps = stepsOf(start, way, rules);
  const end = replay(start, way, rules).position;
  const needed: Reasoning['needed'] = [];
  const aside: Reasoning['aside'] = [];
  for (const [index, step] of [...steps.entries()].reverse()) {
    const purpose = purposeOf(step, steps.slice(index + 1), needed, rules);
    const isLast = step.number === way.length - 1;
    const merit = purpose ? undefined : meritOf(steps.slice(index), end, rules);
    if (purpose || isLast) needed.unshift({ ...step, purpose, merit });
    else aside.unshift({ ...step, merit });
  }
  return { aim: aimOf(way, steps, rules), needed, aside };
}

/** The moves as far as the first that turns a card over or shows an unseen one, if any does. */
export function untilNews(start: Position, moves: readonly Move[], rules: Rules): Move[] | undefined {
  const position = clonePosition(start);
  const last = moves.findIndex((move) => {
    applyMove(position, move, rules);
    const tops = [position.waste, ...position.columns.map(({ cards }) => cards)].map((cards) => cards.at(-1));
    return countCovered(position) < countCovered(start) || tops.includes(UNSEEN);
  });
  return last < 0 ? undefined : moves.slice(0, last + 1);
}

/** Whether the way turns a card over, and needs its first card move for that. */
export function turnsByFirstMove({ aim, needed, aside }: Reasoning): boolean {
  return aim.is === 'turn' && aside.every(({ number }) => number > needed[0].number);
}
