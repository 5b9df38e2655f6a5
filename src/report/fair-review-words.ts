import { type FairMistake, NOT_LOOKING } from '../analysis/fair/mistakes.js';
import type { FairReview, Turn } from '../analysis/fair/review.js';
import { describeBreach, type HabitCost, type Habits } from '../analysis/why/habits.js';
import { displayCard } from '../game/cards.js';
import { chooseGoal } from '../game/goal.js';
import { printable } from '../game/input-error.js';
import { formatMove, parseCard } from '../game/notation.js';
import type { Rules } from '../game/rules.js';
import { countOf } from './figures.js';
import { goalWords } from './goal-words.js';
import { describeMove } from './move-words.js';

type Scored = Pick<FairReview, 'scoring'>;

const amount = (change: number, review: Scored): string => goalWords(review).formatChange(Math.abs(change));

const effect = (change: number, review: Scored): string =>
  `${change < 0 ? 'cost' : 'added'} ${amount(change, review)}`;

function describeEnd(review: FairReview): string {
  const { finding, lostAfter, chances, way } = review;
  if (finding === 'won') return 'The game was won.';
  if (finding === 'unknown')
    return `The budget ran out after ${countOf(Math.max(chances.length - 1, 0), 'move')}.`;
  if (finding === 'unfinished') return way ? 'The game is not over.' : 'No useful move is left.';
  return `The game was lost ${lostAfter ? `after move ${lostAfter}` : 'from the start'}, however the unseen cards lay.`;
}

/** How the game ended, and how much of that was play and how much luck. */
export function describeBalance(review: FairReview): string {
  const { chances, mistakes, play, luck } = review;
  if (chances.length < 2 || (review.lostAfter === 0 && chooseGoal(review).kind === 'win'))
    return describeEnd(review);
  const [first, last] = [chances[0], chances[chances.length - 1]];
  const { measure, leastChange, formatEstimate } = goalWords(review);
  const played =
    mistakes.length > 0
      ? `${countOf(mistakes.length, 'mistake')} ${effect(play, review)}`
      : 'No move was a mistake';
  const rest = last - first - play - luck;
  return [
    review.uncalibrated
      ? `${describeEnd(review)} The figures are rough: the expert's have not been checked under these rules.`
      : `${describeEnd(review)} ${measure} went from ${formatEstimate(first)} to ${formatEstimate(last)}.`,
    `${played}, and the cards that turned up ${effect(luck, review)}.`,
    ...(Math.abs(rest) >= leastChange
      ? [`Differences too small to judge ${effect(rest, review)} in all.`]
      : []),
  ].join('\n');
}

/** One sentence for what it cost, and one for what was played. `withNotation` adds the move as files spell it. */
export function describeMistake(mistake: FairMistake, review: Scored, rules: Rules, withNotation = true) {
  const { number, move, cost, kind, times = 1, position } = mistake;
  const named = withNotation ? `${number} (${formatMove(move)})` : number;
  const played = describeMove(position, move, rules);
  if (kind !== NOT_LOOKING) return `Move ${named} cost ${amount(cost, review)}: ${played}.`;
  const which =
    times > 1 ? `Of the ${times} cards moved before that, move ${named} cost most` : `That was move ${named}`;
  return `Not looking through the stock first cost ${amount(cost, review)}. ${which}: ${played}.`;
}

/** `9♠ at move 12 added 14 percentage points.` */
export const describeTurn = ({ number, cards, luck }: Turn, review: Scored): string =>
  `${cards.map((card) => displayCard(parseCard(card))).join(' ')} at move ${number} ${effect(luck, review)}.`;

/** A habit's cost, its rule and its worst example, as a sentence or two for each. */
export function describeHabit({ kind, times, cost, example }: HabitCost, games: number, review: Scored) {
  const { formatCost, costUnit } = goalWords(review);
  const breach = describeBreach(kind);
  return {
    heading: `${kind[0].toUpperCase()}${kind.slice(1)}`,
    cost: `${countOf(times, 'time')}, costing ${formatCost(cost / games)} ${costUnit}.`,
    rule: breach,
    example: `Deal ${printable(example.deal)}, move ${example.number}: ${example.why.replace(` ${breach}`, '')}`,
  };
}

export function describeOtherCost({ games, habits, otherCost }: Habits, review: Scored): string {
  const { formatCost, costUnit } = goalWords(review);
  if (otherCost === 0) return habits.length > 0 ? 'There was no other mistake.' : 'No move was a mistake.';
  return `Mistakes that no rule covers cost ${formatCost(otherCost / games)} ${costUnit}.`;
}
