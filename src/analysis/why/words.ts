import { type Card, displayCard, displayCards } from '../../game/cards.js';
import { FOUNDATION, kindOfMove, type Move, untilCardMove, WASTE } from '../../game/moves.js';
import type { Position } from '../../game/position.js';
import { GAMES, type Rules } from '../../game/rules.js';
import { findFault, type Sacrifice, type Slip } from './faults.js';
import { describeBreach, type Habit } from './habits.js';
import {
  type Aim,
  type Merit,
  type Purpose,
  parentIn,
  type Reasoning,
  reasonAbout,
  type Step,
  untilNews,
} from './purposes.js';

/** Who chose the way, and so what can be said of a move for which the cards show no reason. */
const BASES = {
  estimate: (what: string) => `only the expert's estimate favours ${what}`,
  arrangements: (what: string) => `only trying arrangements of the unseen cards favours ${what}`,
  search: (what: string) => `only the solver's search vouches for ${what}`,
};
export type Basis = keyof typeof BASES;

const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** A longer way is told by its first steps and its last. */
const MOST_STEPS_TOLD = 7;

function action(step: Step): string {
  const [{ from, to }, card, parent] = [step.move, displayCard(step.move.card), parentIn(step)];
  if (to === FOUNDATION) return `send ${card} up`;
  if (from < 0) return from === WASTE ? `bring ${card} down` : `worry ${card} back`;
  return `move ${card} ${parent === undefined ? 'to the empty column' : `onto ${displayCard(parent)}`}`;
}

function purposeWords({ is, card, parent }: Purpose): string {
  const name = displayCard(card);
  return {
    carry: `to carry ${name}`,
    free: `to free ${name}`,
    bare: `to free ${displayCard(parent ?? card)} for ${name}`,
    room: `to make room for ${name}`,
    foundation: `so that ${name} can follow`,
    reach: `to bring ${name} within reach`,
  }[is];
}

function meritWords(merit: Merit): string {
  if (merit.is === 'place') return `which gives ${displayCard(merit.card)} a place`;
  if (merit.is === 'reach') return `which brings ${displayCard(merit.card)} within reach`;
  return merit.is === 'safe' ? 'as no card needs to lie on it' : 'as this is the last pass';
}

function aimWords(aim: Aim, last: Step | undefined, rules: Rules): string {
  if (aim.is === 'turn')
    return `to turn over the card under ${displayCard(aim.card)}${aim.isDeepest ? ', in the deepest column' : ''}`;
  if (aim.is === 'finish') return 'to finish, as no card is covered';
  if (aim.is === 'look' || !last)
    return GAMES[rules.game].stockDealsTo === 'columns'
      ? 'to bring more cards into play'
      : 'to see more of the stock';
  const { move, before, after } = last;
  const card = displayCard(move.card);
  if (move.from === WASTE) return `to play ${card} from the stock`;
  if (move.to === FOUNDATION) return 'to build up a foundation';
  if (kindOfMove(before, move) === 'emptying a column') return `to empty column ${move.from + 1}`;
  const bared = after.columns[move.from]?.cards.at(-1);
  return bared === undefined ? `to have ${card} in a column` : `to free ${displayCard(bared)}`;
}

const inOrder = (clauses: string[]): string =>
  clauses.length < 2 ? clauses.join('') : `${clauses.slice(0, -1).join(', ')}, then ${clauses.at(-1)}`;

function wordReasoning({ aim, needed, aside }: Reasoning, rules: Rules, basis: Basis): string {
  const last = needed.at(-1);
  const clauses = needed.map((step) => {
    if (step.purpose) return `${action(step)} ${purposeWords(step.purpose)}`;
    return aim.is === 'move' && step.merit ? `${action(step)}, ${meritWords(step.merit)}` : action(step);
  });
  const untold = clauses.length - MOST_STEPS_TOLD + 1;
  if (untold > 1) clauses.splice(MOST_STEPS_TOLD - 2, untold, `make ${untold} more such moves`);
  if (aim.is === 'look')
    clauses.push(aim.isFree ? 'draw, which costs nothing, as passes are unlimited' : 'draw');

  const safe = aside.flatMap(({ move, merit }) => (merit?.is === 'safe' ? move.card : []));
  const merits = aside.flatMap((step) =>
    step.merit && step.merit.is !== 'safe' ? `${action(step)}, ${meritWords(step.merit)}` : [],
  );
  if (safe.length > 0)
    merits.unshift(
      `send ${displayCards(safe)} up, as no card needs to lie on ${safe.length > 1 ? 'them' : 'it'}`,
    );
  const unexplained = [...aside, ...(aim.is === 'move' && last ? [last] : [])].filter(({ merit }) => !merit);
  const cards = [...new Set<Card>(unexplained.map(({ move }) => move.card))];
  return [
    `${aimWords(aim, last, rules)}: ${inOrder(clauses)}`,
    ...(merits.length > 0 ? [`on the way, ${merits.join('; ')}`] : []),
    ...(cards.length > 0
      ? [BASES[basis](`playing ${displayCards(cards)}${aside.length > 0 ? ' as well' : ''}`)]
      : []),
  ]
    .map((sentence) => `${capitalised(sentence)}.`)
    .join(' ');
}

/** Why to play a way, in a sentence or two that lead with its aim. */
export const explainWay = (position: Position, way: readonly Move[], rules: Rules, basis: Basis): string =>
  wordReasoning(reasonAbout(position, way, rules), rules, basis);

/** Why a game's next moves are made: those up to the next card that turns up, or else the first card move. */
export function explainNext(
  position: Position,
  moves: readonly Move[],
  rules: Rules,
  basis: Basis,
): string | undefined {
  const way = untilNews(position, moves, rules) ?? untilCardMove(moves);
  return way.length > 0 ? explainWay(position, way, rules, basis) : undefined;
}

function sacrificeWords(sacrifice: Sacrifice): string {
  if (sacrifice.is === 'no-king') return 'it emptied a column that no king was ready to fill';
  if (sacrifice.is === 'idle')
    return 'it spent a stock card, and did nothing towards turning the next card over';
  if (sacrifice.is === 'depth')
    return `it dug where ${sacrifice.covered === 1 ? '1 card was' : `${sacrifice.covered} cards were`} covered, and not where ${sacrifice.more} were`;
  if (sacrifice.is === 'order')
    return `it came too early: the better way plays ${displayCards(sacrifice.cards)} first`;
  const { is, cards, isWanted, parent } = sacrifice;
  if (is === 'reach')
    return `it left ${displayCards(cards)} out of reach${isWanted ? ' for the better way' : ''}`;
  const need = `${displayCards(cards, 'or')} ${isWanted ? 'needed' : 'may need'}`;
  if (is === 'parent') return `it sent up a card that ${need} to lie on`;
  return `it took ${parent === undefined ? 'the last empty column' : `the place on ${displayCard(parent)}`}, which ${need}`;
}

/** What the move gave up, which rule it broke, and why the other way is better. */
export function explainSlip(slip: Slip, basis: Basis): { why: string; habit?: Habit } {
  const { sacrifice, habit } = findFault(slip);
  const harm = sacrifice
    ? sacrificeWords(sacrifice)
    : `the cards show no plain harm in it, and ${BASES[basis]('the better way')}`;
  const better = explainWay(slip.position, slip.way, slip.rules, basis);
  const rule = habit ? ` ${describeBreach(habit)}` : '';
  return { why: `${capitalised(harm)}.${rule} Better, t${better.slice(1)}`, habit };
}

export const NOT_LOOKING_WHY = `Cards were moved without knowing what the stock offers, though there were passes to spare. ${describeBreach('not looking through the stock')}`;

export const explainGivingUp = (position: Position, way: readonly Move[], rules: Rules): string =>
  `The game stopped with a chance left. ${describeBreach('giving up')} ${explainWay(position, way, rules, 'estimate')}`;
