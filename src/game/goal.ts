// What play is for. Searches and advice take one `Goal`, and report/goal-words.ts words it.
import { type Card, DECK_SIZE, formatCard, KING, rankOf, SUIT_COUNT, suitOf, UNSEEN } from './cards.js';
import { badOption, conflict, quote } from './input-error.js';
import { applyMove, type Move } from './moves.js';
import { shortenCardWords, splitWords, tryParseCard } from './notation.js';
import { clonePosition, countUp, isWon, type Position } from './position.js';
import { replay } from './replay.js';
import { GAMES, type Rules, type ScoringName } from './rules.js';
import { pointsOf, scoreLine, vegasReturn } from './scoring.js';

/** Plain data. The best payout is sought whether or not the game can be won. */
export type Goal =
  | { readonly kind: 'win' }
  | { readonly kind: 'payout' }
  | { readonly kind: 'cards'; readonly cards: readonly Card[] }
  | { readonly kind: 'count'; readonly count: number }
  | { readonly kind: 'score'; readonly score: number };

export const WIN: Goal = { kind: 'win' };

/** The goal as a user gives it, and as files store it. */
export interface GoalChoices {
  /** With `vegas`, the goal is the best payout. */
  readonly scoring?: ScoringName;
  /** In place of the win: `KC,5H` on the foundations, `cards=20` there, or a standard `score=450`. */
  readonly goal?: string;
  /** Points that were made before the position, and count towards a score. */
  readonly scored?: number;
}

const isCard = (card: Card | undefined): card is Card => card !== undefined && card !== UNSEEN;

function parseGoal(text: string, scored = 0): Goal {
  if (/^\s*win\s*$/i.test(text)) return WIN;
  const [, name, figure] = /^\s*(cards|score)\s*=\s*(\d{1,9})\s*$/i.exec(text) ?? [];
  if (name?.toLowerCase() === 'cards') return { kind: 'count', count: Number(figure) };
  if (name) return { kind: 'score', score: Number(figure) - scored };
  const cards = splitWords(shortenCardWords(text)).map(tryParseCard);
  if (cards.length > 0 && cards.every(isCard)) return { kind: 'cards', cards: [...new Set(cards)] };
  throw badOption(`${quote(text)} is not a goal: write KC,5H or cards=20 or score=450`);
}

export function chooseGoal({ scoring, goal, scored }: GoalChoices): Goal {
  if (goal === undefined) return scoring === 'vegas' ? { kind: 'payout' } : WIN;
  if (scoring !== 'vegas') return parseGoal(goal, scored);
  throw conflict('Vegas scoring has a goal of its own, the best payout', 'scoring');
}

/** As answers and files give it. The win and the best payout are said by the scoring. */
function formatGoal(goal: Goal): string | undefined {
  if (goal.kind === 'cards') return goal.cards.map(formatCard).join(',');
  if (goal.kind === 'count') return `cards=${goal.count}`;
  return goal.kind === 'score' ? `score=${goal.score}` : undefined;
}

/** Refuses a goal that makes no sense, and otherwise gives its one spelling. */
export function checkGoal({ scoring, goal: text }: GoalChoices, rules: Rules): string | undefined {
  const goal = chooseGoal({ scoring, goal: text });
  const most = cardsNeeded(WIN, rules);
  if (goal.kind === 'count' && (goal.count < 1 || goal.count > most))
    throw badOption(`a goal can ask for 1 to ${most} cards, not ${goal.count}`);
  const { title, stockDealsTo } = GAMES[rules.game];
  if (goal.kind === 'score' && stockDealsTo === 'columns')
    throw conflict(`${title} has no search for a score: ask for cards instead`);
  return formatGoal(goal);
}

/** For each suit, the rank that a foundation must reach. With two decks, either copy of a card will do. */
export function ranksNeeded(goal: Goal): number[] {
  const ranks = Array<number>(SUIT_COUNT).fill(goal.kind === 'win' || goal.kind === 'payout' ? KING : 0);
  if (goal.kind !== 'cards') return ranks;
  for (const card of goal.cards) ranks[suitOf(card)] = Math.max(ranks[suitOf(card)], rankOf(card));
  return ranks;
}

/** The fewest cards that the foundations hold once the goal is reached. */
export function cardsNeeded(goal: Goal, { game }: Rules): number {
  if (goal.kind === 'count') return goal.count;
  if (goal.kind === 'win' || goal.kind === 'payout') return GAMES[game].decks * DECK_SIZE;
  return ranksNeeded(goal).reduce((sum, rank) => sum + rank);
}

/** `score` is that of the line which led here. Only the win is sure to be the best payout. */
export function isReached(goal: Goal, position: Position, score = 0): boolean {
  if (goal.kind === 'score') return score >= goal.score;
  if (goal.kind === 'count') return countUp(position) >= goal.count;
  if (goal.kind !== 'cards') return isWon(position);
  return goal.cards.every((card) =>
    position.foundations.some((top, pile) => suitOf(pile) === suitOf(card) && top >= rankOf(card)),
  );
}

/** What is left of the goal after these legal moves: a score counts their points too. */
export const goalAfter = (goal: Goal, start: Position, moves: readonly Move[], rules: Rules): Goal =>
  goal.kind === 'score' ? { ...goal, score: goal.score - scoreLine(start, moves, rules) } : goal;

/** A legal line as far as the move that first reaches the goal, or undefined if none does. */
export function lineToGoal(
  start: Position,
  moves: readonly Move[],
  rules: Rules,
  goal: Goal,
): Move[] | undefined {
  const position = clonePosition(start);
  let length = 0;
  for (let score = 0; !isReached(goal, position, score); length++) {
    if (length === moves.length) return undefined;
    score += pointsOf(position, moves[length], rules);
    applyMove(position, moves[length], rules);
  }
  return moves.slice(0, length);
}

/** Guards every line that we report: one that does not replay is our fault, never a verdict. */
export function assertReaches(start: Position, moves: readonly Move[], rules: Rules, goal: Goal): void {
  const { position, illegal } = replay(start, moves, rules);
  if (illegal)
    throw new Error(`move ${illegal.index + 1} of the solver's line is illegal: ${illegal.reason}`);
  if (!isReached(goalAfter(goal, start, moves, rules), position))
    throw new Error("the solver's line stops short of its goal");
}

/** What a game that stops here has earned: its payout in dollars, or else 1 for reaching the goal. */
export const worthAt = (goal: Goal, position: Position, rules: Rules): number =>
  goal.kind === 'payout' ? vegasReturn(countUp(position), rules) : Number(isReached(goal, position));

/** What a player can still lose. Once a line is known to pay the most, that is a count of cards, or the win. */
export function goalAtStake(goal: Goal, start: Position, best: readonly Move[], rules: Rules): Goal {
  if (goal.kind !== 'payout') return goal;
  const { position, won } = replay(start, best, rules);
  return won ? WIN : { kind: 'count', count: countUp(position) };
}

/** Whether a user named it, in place of the win or the best payout. */
export const isNamed = ({ kind }: Goal): boolean => kind !== 'win' && kind !== 'payout';
