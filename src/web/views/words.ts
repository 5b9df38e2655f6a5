import type { Hint } from '../../analysis/hint.js';
import type { Review } from '../../analysis/review.js';
import type { Solution } from '../../analysis/solve.js';
import type { Move } from '../../game/moves.js';
import { replay } from '../../game/replay.js';
import { scoreLine } from '../../game/scoring.js';
import { describeChances, describeFinding, describeOutlookBriefly } from '../../report/advice-words.js';
import { formatChance, formatMoney } from '../../report/figures.js';
import { goalWords } from '../../report/goal-words.js';
import { describeBounds, describeLength, describeMove, describeSteps } from '../../report/move-words.js';
import { sentence } from '../controls.js';
import type { Question } from '../state/question.js';

export const describeScore = ({ position, rules, scoring }: Question, moves: readonly Move[]): string =>
  `Score ${goalWords({ scoring }).formatScore(scoreLine(position, moves, rules, scoring))}`;

export function describeLastMove({ position, rules }: Omit<Question, 'scoring'>, moves: readonly Move[]) {
  const last = moves.at(-1);
  const before = replay(position, moves.slice(0, -1), rules).position;
  return last && `${moves.length}. ${describeMove(before, last, rules)}`;
}

/** A way's `why` tells the rest of it. */
const describeFirstStep = (way: readonly Move[], { position, rules }: Question): string =>
  describeSteps(position, way, rules)[0].words;

export function adviceFor(hint: Hint, question: Question): string {
  const { move, way } = hint;
  return move
    ? `Hint: ${describeFirstStep(way ?? [move], question)}. ${hint.why}`
    : describeOutlookBriefly(hint, question.position);
}

/** The move that a review blames, and what should have been played. `after` is how the game stood once it was made. */
export function describeSlip(review: Review, after: Solution, moves: readonly Move[], question: Question) {
  const { losingMove, position, way, payout, verdict } = review;
  if (!losingMove || !position || !way) return describeFinding(review, question.rules);
  const cost = payout && `cost $${payout.best - (after.score ?? 0)}`;
  const harm = [verdict === 'winnable' && `lost the ${goalWords(question).subject}`, cost]
    .filter(Boolean)
    .join(' and ');
  const played = describeMove(position, moves[losingMove - 1], question.rules);
  return `Move ${losingMove} ${harm}: ${played}. ${review.why} Begin: ${describeFirstStep(way, { ...question, position })}.`;
}

/** How a fair hint says that the game stands, in two or three words. */
export function describeStanding({ verdict, chance, score, odds }: Hint): string {
  if (score !== undefined) return `${formatMoney(score)} expected`;
  if (verdict !== 'unknown') return verdict === 'winnable' ? 'Winnable' : 'Unwinnable';
  if (chance !== undefined) return `Chance ${formatChance(chance)}`;
  return odds?.samples ? `${describeChances(odds, odds.samples)} winnable` : 'Not known';
}

/** The same, by every card. */
export function describeLight({ goal, verdict, optimal, score = 0 }: Solution, atStart?: Solution): string {
  if (goal && verdict !== 'unknown') return `Goal ${verdict === 'winnable' ? 'within' : 'out of'} reach`;
  if (verdict === 'winnable') return 'Still winnable';
  if (optimal) return `${formatMoney(score)} at best`;
  if (verdict === 'unknown') return 'Not known';
  if (atStart?.verdict === 'winnable') return 'No longer winnable';
  return atStart?.verdict === 'unwinnable' ? 'Lost from the start' : 'Unwinnable';
}

export function describeShortest(found: Solution, isSearching: boolean): string {
  const { verdict, moves, provedShortest, reason } = found;
  if (verdict === 'unwinnable' && reason) return sentence(reason);
  if (moves && provedShortest) return `${describeLength(moves)}: no line is shorter.`;
  if (moves && provedShortest === undefined) return `${describeLength(moves)}: within the limit.`;
  return `${isSearching ? 'So far' : 'The search ended early'}: ${describeBounds(found)}.`;
}

export function describeSolution({ goal, verdict, moves = [], score = 0, optimal, ...why }: Solution) {
  if (optimal !== undefined) {
    const paid = `returns ${formatMoney(score)}, net of the stake`;
    return optimal ? `The best play ${paid}.` : `The best line found ${paid}, but another may pay more.`;
  }
  if (verdict === 'winnable' && !why.reason)
    return `${goal ? 'Reached' : 'Won'} in ${describeLength(moves)}, with every card known.`;
  return sentence(why.explanation?.summary ?? why.reason ?? 'the search gave up');
}
