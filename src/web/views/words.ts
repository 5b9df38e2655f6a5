import type { Hint } from '../../analysis/hint.js';
import type { Review } from '../../analysis/review.js';
import type { Solution } from '../../analysis/solve.js';
import { lineLength, type Move } from '../../game/moves.js';
import { replay } from '../../game/replay.js';
import { scoreLine } from '../../game/scoring.js';
import { describeChances, describeFinding, describeOutlookBriefly } from '../../report/advice-words.js';
import { countOf, formatChance, formatMoney } from '../../report/figures.js';
import { goalWords } from '../../report/goal-words.js';
import { describeMove, describeSteps } from '../../report/move-words.js';
import type { Question } from '../solver/questions.js';

/** A game's length leaves out redeals, but playback steps through them, so both are given. */
export function describeLength(moves: readonly Move[]): string {
  const length = lineLength(moves);
  const redeals = moves.length - length;
  return countOf(length, 'move') + (redeals > 0 ? ` and ${countOf(redeals, 'redeal')}` : '');
}

export function describeScore({ position, rules, scoring }: Question, moves: readonly Move[]): string {
  const score = scoreLine(position, moves, rules, scoring);
  return `Score ${goalWords({ scoring }).formatScore(score)}`;
}

export function describeLastMove({ position, rules }: Question, moves: readonly Move[]): string | undefined {
  const last = moves.at(-1);
  return (
    last &&
    `${moves.length}. ${describeMove(replay(position, moves.slice(0, -1), rules).position, last, rules)}`
  );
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
export function describeSlip(
  review: Review,
  after: Solution,
  moves: readonly Move[],
  question: Question,
): string {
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
