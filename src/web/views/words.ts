import type { Hint } from '../../analysis/hint.js';
import type { Review } from '../../analysis/review.js';
import { lineLength, type Move } from '../../game/moves.js';
import { replay } from '../../game/replay.js';
import { scoreLine } from '../../game/scoring.js';
import { describeChances, describeFinding, describeOutlook } from '../../report/advice-words.js';
import { countOf, formatChance, formatMoney } from '../../report/figures.js';
import { goalWords } from '../../report/goal-words.js';
import { describeMove } from '../../report/move-words.js';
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

/** The first move of a way, and the one that it leads up to. */
export function describeWay(way: readonly Move[], { position, rules }: Question): string {
  const first = describeMove(position, way[0], rules);
  if (way.length === 1) return first;
  const before = replay(position, way.slice(0, -1), rules).position;
  return `${first}. It leads to: ${describeMove(before, way[way.length - 1], rules)}`;
}

export function adviceFor(hint: Hint, question: Question): string {
  const { move, way } = hint;
  return move ? `Hint: ${describeWay(way ?? [move], question)}.` : describeOutlook(hint, question.position);
}

/** What a review of these moves found, and what should have been played. */
export function describeReview(review: Review, moves: readonly Move[], question: Question): string {
  const { losingMove, position, better, way } = review;
  const finding = describeFinding(review, question.rules, losingMove ? moves[losingMove - 1] : undefined);
  if (!better || !position) return finding;
  return `${finding} Better: ${describeWay(way ?? [better], { ...question, position })}.`;
}

/** How a fair hint says that the game stands, in two or three words. */
export function describeStanding({ verdict, chance, score, odds }: Hint): string {
  if (score !== undefined) return `${formatMoney(score)} expected`;
  if (verdict !== 'unknown') return verdict === 'winnable' ? 'Winnable' : 'Unwinnable';
  if (chance !== undefined) return `Chance ${formatChance(chance)}`;
  return odds?.samples ? `${describeChances(odds, odds.samples)} winnable` : 'Not known';
}
