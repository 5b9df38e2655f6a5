import type { Choice } from '../analysis/advice.js';
import type { Hint } from '../analysis/hint.js';
import type { Chances, Odds } from '../analysis/odds.js';
import type { Review } from '../analysis/review.js';
import type { Move } from '../game/moves.js';
import { formatMove } from '../game/notation.js';
import { isWon, type Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { countOf, formatChance, formatCount, formatInterval, formatMoney, formatPercent } from './figures.js';
import { goalWords } from './goal-words.js';
import { describeMove } from './move-words.js';

function describeBracket({ winnableAfter, lostAfter, payout }: Review): string {
  if (winnableAfter === undefined) return 'The budget ran out before the deal was decided.';
  const aim = payout ? 'The best payout was within reach' : 'The deal could be won';
  const kept = `${aim} ${winnableAfter === 0 ? 'at the start' : `after move ${winnableAfter}`}`;
  const lost = lostAfter === undefined ? '' : `, and no longer after move ${lostAfter}`;
  return `${kept}${lost}. The budget ran out before more was known.`;
}

/** What a review found, in a sentence or two. `played` is the losing move, if there is one. */
export function describeFinding(review: Review, rules: Rules, played?: Move): string {
  const { finding, verdict, losingMove, position, payout } = review;
  const [best, paid] = [payout?.best, payout?.paid].map((dollars) => formatMoney(dollars ?? 0));
  if (losingMove && position && played) {
    const harm = verdict === 'winnable' ? 'lost the game' : 'cost money';
    const money = payout ? ` The deal could pay ${best}, and this game returned ${paid}.` : '';
    return `Move ${losingMove}, ${formatMove(played)}, ${harm}: ${describeMove(position, played, rules)}.${money}`;
  }
  if (finding === 'won') return 'The game was won.';
  if (finding === 'lost from the start') return 'The deal was lost from the start: no move was to blame.';
  if (finding === 'still winnable') return 'No move has lost the game: it can still be won.';
  if (finding === 'paid in full')
    return `The deal cannot be won, and no play pays more than this game's ${paid}.`;
  if (finding === 'still payable in full')
    return `The deal cannot be won, but no move has cost money: it can still pay ${best}.`;
  return describeBracket(review);
}

function describeOdds({ samples, seed, winnable, unknown, interval, score }: Odds, goal?: string): string {
  if (samples === 0) return 'Some cards are unseen, and no arrangement of them was tried.';
  const tried = `Of ${countOf(samples, 'random arrangement')} of the unseen cards (seed ${seed})`;
  const undecided = unknown > 0 ? `, and ${formatCount(unknown)} stayed undecided` : '';
  const share = `${formatInterval(interval, 0)} of all`;
  const pay = score === undefined ? '' : ` The best payout found averages ${formatMoney(score, 2)}.`;
  const caveat = 'This is an upper estimate: each is solved with every card known.';
  return `${tried}, ${formatCount(winnable)} can ${goal ? 'reach the goal' : 'be won'}${undecided}: ${share}.${pay}\n${caveat}`;
}

function describeVerdict({ goal, verdict, score, move, movesLeft }: Hint): string {
  const { subject, reached } = goalWords({ goal });
  const within = movesLeft === undefined ? '' : ` within ${countOf(movesLeft, 'more move')}`;
  if (verdict === 'unknown') return 'The budget ran out before the position was decided.';
  if (verdict === 'winnable') return `The ${subject} can be ${reached}${within}.`;
  if (score === undefined) return `The ${subject} cannot be ${reached}${within}, whatever is played.`;
  const pay = move ? `it can pay ${formatMoney(score)}` : `no move adds to its ${formatMoney(score)}`;
  return `The game cannot be won, ${move ? 'but' : 'and'} ${pay}.`;
}

function describeChance(chance: number, exact = false): string {
  if (!exact) return `The expert's chance of a win from here is ${formatChance(chance)}.`;
  if (chance === 1) return 'The best play wins, however the unseen cards lie.';
  return `The best play wins ${formatChance(chance)} of the time, over every arrangement of the unseen cards.`;
}

function describeReturn({ score = 0, exact, noUsefulMove }: Hint): string {
  if (noUsefulMove) return `It returns ${formatMoney(score)}.`;
  return `${exact ? "The best play's" : "The expert's"} mean return is ${formatMoney(score, 2)}.`;
}

function describeUnseen(hint: Hint): (string | false | undefined)[] {
  const { chance, score, exact, reason, odds } = hint;
  return [
    reason
      ? `The game cannot be won, however the unseen cards lie: ${reason}.`
      : chance !== undefined && describeChance(chance, exact),
    score !== undefined && describeReturn(hint),
    hint.uncalibrated && "No estimate is given: the expert's have not been checked under these rules.",
    odds && (!reason || odds.score !== undefined) && describeOdds(odds, hint.goal),
  ];
}

/** How the game stands, before the hint's move. */
export function describeOutlook(hint: Hint, position: Position): string {
  if (hint.goal && hint.verdict === 'winnable' && !hint.move) return 'The goal is reached.';
  if (isWon(position) && !hint.goal) return 'The game is won.';
  const usedUnseen =
    hint.odds ||
    hint.reason ||
    hint.uncalibrated ||
    (hint.verdict === 'unknown' && hint.chance !== undefined);
  const lines = usedUnseen ? describeUnseen(hint) : [describeVerdict(hint)];
  const end = hint.verdict === 'unwinnable' ? 'The game is over.' : 'No useful move is left.';
  return [...lines, hint.noUsefulMove && end].filter(Boolean).join('\n');
}

export function describeChoice({ verdict, score, chance }: Choice, { goal }: Hint): string {
  const words = { winnable: goalWords({ goal }).keeps, unwinnable: 'loses', unknown: 'unknown' };
  if (score !== undefined) return formatMoney(score, Number.isInteger(score) ? 0 : 2);
  return verdict === 'unknown' && chance !== undefined ? formatChance(chance) : words[verdict];
}

export function describeChances({ winnable, unknown, score }: Chances, samples: number): string {
  if (score !== undefined) return formatMoney(score, 2);
  const [least, most] = [winnable, winnable + unknown].map((count) => formatPercent(count / samples, 0));
  return least === most ? least : `${least} to ${most}`;
}

/** For where it is told at every move, and the whole reason for a loss is too long. */
export const describeOutlookBriefly = (hint: Hint, position: Position): string =>
  describeOutlook({ ...hint, reason: hint.reason?.split('. ')[0] }, position);
