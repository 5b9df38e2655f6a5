// The calls about one deal, all of them public.
// Each names its own task, so that an app's bundle holds only the tasks that it uses.

import type { FairReview as FairFindings } from '../analysis/fair/review.js';
import type { Hint as Advice, HintParams } from '../analysis/hint.js';
import { assertCertifiable, type Certificate, certifyLoss } from '../analysis/loss/certificate.js';
import type { ScoredGame } from '../analysis/player-game.js';
import type { Review as Findings } from '../analysis/review.js';
import type { Solved, SolveParams } from '../analysis/solve.js';
import { findHabits, type Habits } from '../analysis/why/habits.js';
import { type Deal, dealList } from '../deals/deal-source.js';
import { allLegal, type VerifiedLine, verifyLine } from '../deals/move-list.js';
import type { GoalChoices } from '../game/goal.js';
import { badOption, conflict } from '../game/input-error.js';
import { type Spelled, spell } from '../game/notation.js';
import type { Rules } from '../game/rules.js';
import { hasUnseen } from '../game/validate.js';
import { askPool } from '../runs/ask.js';
import { aboutDeal } from '../runs/batch.js';
import { thisThread } from '../runs/pool/this-thread.js';
import { PLAY, REVIEW } from '../runs/tasks/games.js';
import { HINT } from '../runs/tasks/hint.js';
import { SOLVE } from '../runs/tasks/solve.js';
import { type Choices, GOAL, LIMITS, needsWeights, PLAYER, type Task } from '../runs/tasks/task.js';
import { loadWeightsNow, type ParamsOf, type ResultOf, type TaskName } from '../runs/tasks.js';
import { type Work, workFor } from '../runs/work.js';
import { limitsFrom } from '../solver/budget.js';
import {
  checkedDeal,
  type DealInput,
  type MovesInput,
  namePlayers,
  type PlayerInput,
  toMoves,
} from './inputs.js';
import {
  CANCELLABLE,
  type Cancellable,
  type Checks,
  checksOf,
  type Declared,
  type GameOptions,
  type SearchOptions,
  WATCHABLE,
  type Watchable,
} from './options.js';

/** A caller's question, checked. */
interface Call<Name extends TaskName> {
  task: Task;
  deal: Deal;
  rules: Rules;
  work: Work<Name>;
}

/** A result as callers get it: with what it is about, and its moves spelled out. */
type Named<Result> = { deal: string; rules: Rules } & Spelled<Result>;

function callOn<Name extends TaskName>(
  task: Task & { name: Name },
  { deal, rules }: { deal: Deal; rules: Rules },
  choices: Choices,
  given?: Partial<ParamsOf<NoInfer<Name>>>,
): Call<Name> {
  const questions = { deals: dealList([deal], rules.game), ruleSets: [rules] };
  return { task, deal, rules, work: workFor(task, questions, choices, given) };
}

const checkCall = <Name extends TaskName>(
  task: Task & { name: Name },
  deal: DealInput,
  options: SearchOptions,
  stoppedBy: Checks,
): Call<Name> =>
  callOn(task, checkedDeal(deal, options, { ...checksOf(task), ...stoppedBy }, task.allowUnseen), options);

/** Loads the weights that a blocking call needs. It is kept from `answerNow`, so that only such calls bundle them. */
function withExpert<Name extends TaskName>(call: Call<Name>): Call<Name> {
  if (needsWeights(call.task, call.work)) loadWeightsNow(call.rules);
  return call;
}

function answerNow<Name extends TaskName>(
  { task, deal, rules, work }: Call<Name>,
  { onProgress }: Watchable,
): Named<ResultOf<Name>> {
  const poll = onProgress && ((nodes: number): boolean => onProgress(nodes) === true);
  const result = task.answer(deal.position, rules, { ...work.params, ...work.limits, poll });
  return { deal: deal.name, rules, ...spell(result as ResultOf<Name>) };
}

const answerLater = async <Name extends TaskName>(
  { deal, rules, work }: Call<Name>,
  { signal }: Cancellable,
): Promise<Named<ResultOf<Name>>> => ({ deal: deal.name, rules, ...spell(await askPool(work, { signal })) });

export type SolveOptions = SearchOptions & Declared<typeof SOLVE, SolveParams>;
export type Solution = Named<Solved> &
  ({ verdict: 'winnable'; moves: string[]; score: number } | { verdict: 'unwinnable' | 'unknown' });

/** Whether the deal can be won, with a winning line or the reason why not. */
export const solve = (deal: DealInput, options: SolveOptions & Watchable): Solution =>
  answerNow(checkCall(SOLVE, deal, options, WATCHABLE), options) as Solution;

/** `solve` on another thread. */
export const solveAsync = async (deal: DealInput, options: SolveOptions & Cancellable): Promise<Solution> =>
  answerLater(checkCall(SOLVE, deal, options, CANCELLABLE), options) as Promise<Solution>;

/** A proof that the deal is lost, for `checkCertificate`. The list is empty if it can be won, or no proof is found. */
export function certify(given: DealInput, options: SearchOptions): Certificate[] {
  const { deal, rules } = checkedDeal(given, options, LIMITS, true);
  assertCertifiable(rules, 'game');
  return certifyLoss(deal.name, deal.position, rules, limitsFrom(options));
}

export type HintOptions = SearchOptions & Declared<typeof HINT, HintParams>;
export type Hint = Named<Advice>;

/** A move that keeps the win. With unseen cards or `fair`, the expert's move and its chance. */
export const hint = (deal: DealInput, options: HintOptions & Watchable): Hint =>
  answerNow(withExpert(checkCall(HINT, deal, options, WATCHABLE)), options);

/** `hint` on another thread. */
export const hintAsync = async (deal: DealInput, options: HintOptions & Cancellable): Promise<Hint> =>
  answerLater(checkCall(HINT, deal, options, CANCELLABLE), options);

export type ReviewOptions = SearchOptions & {
  /** Judge by what the player had seen. A deal with unseen cards is always judged so: set this to get its type. */
  fair?: boolean;
};
export type Review = Named<Findings>;
export type FairReview = Named<FairFindings>;
type AnswerFor<Fair> = Fair extends true ? FairReview : Review;

function reviewCall(given: DealInput, moves: MovesInput, options: ReviewOptions, stoppedBy: Checks) {
  const { deal, rules } = checkCall(REVIEW, given, options, stoppedBy);
  const list = allLegal(toMoves(moves, deal.position, rules));
  const fair = options.fair || hasUnseen(deal.position);
  return callOn(REVIEW, { deal: { ...deal, position: list.start }, rules }, options, { list, fair });
}

/** The first move after which the deal could not be won, and a better one. With `fair`, mistakes apart from luck. */
export const review = <Fair extends boolean = false>(
  deal: DealInput,
  moves: MovesInput,
  options: ReviewOptions & Watchable & { fair?: Fair },
): AnswerFor<Fair> =>
  answerNow(withExpert(reviewCall(deal, moves, options, WATCHABLE)), options) as AnswerFor<Fair>;

/** `review` on another thread. */
export const reviewAsync = async <Fair extends boolean = false>(
  deal: DealInput,
  moves: MovesInput,
  options: ReviewOptions & Cancellable & { fair?: Fair },
): Promise<AnswerFor<Fair>> =>
  answerLater(reviewCall(deal, moves, options, CANCELLABLE), options) as Promise<AnswerFor<Fair>>;

/** The costliest habits in some games, from their fair reviews. */
export function habits(reviews: readonly FairReview[]): Habits {
  if (!Array.isArray(reviews) || !reviews.every((one) => Array.isArray(one?.mistakes)))
    throw badOption('habits takes a list of what review gives with fair: true');
  if (reviews.some(({ scoring }) => scoring !== reviews[0].scoring))
    throw conflict('the reviews must have one scoring, as chances and dollars do not add up');
  return findHabits(reviews);
}

export type PlayOptions = GameOptions & {
  /** The default is `careful`, as for the command. */
  player?: PlayerInput;
};

export type Played = Named<ScoredGame>;

function playCall(given: DealInput, options: PlayOptions, checks: Checks = {}): Call<'play'> {
  const question = checkedDeal(given, options, { ...checks, player: PLAYER }, false);
  const { players, own } = namePlayers(options.player === undefined ? [] : [options.player]);
  const choices = { ...options, player: players };
  return callOn(PLAY, question, choices, { own });
}

/** A player's game. */
export function play(given: DealInput, options: PlayOptions): Played {
  const { deal, rules, work } = withExpert(playCall(given, options));
  const [game] = aboutDeal(deal.name, rules, () => PLAY.answer(deal.position, rules, work.params));
  return { deal: deal.name, rules, ...spell(game) };
}

/** `play` for a player that may be async. Ours play on another thread. At the timeout, the game is `unfinished`. */
export async function playAsync(
  given: DealInput,
  options: PlayOptions & Cancellable & Pick<SearchOptions, 'timeoutSeconds'>,
): Promise<Played> {
  const { timeoutSeconds } = LIMITS;
  const { deal, rules, work } = playCall(given, options, { timeoutSeconds, ...CANCELLABLE });
  const workers = typeof options.player === 'function' ? thisThread<'play'>() : undefined;
  const [game] = await askPool(work, { signal: options.signal }, workers);
  return { deal: deal.name, rules, ...spell(game) };
}

/** Replays moves under the plain rules. An illegal move is an answer, not an exception. */
export function verify(
  given: DealInput,
  moves: MovesInput,
  options: GameOptions & Pick<GoalChoices, 'goal'>,
): VerifiedLine {
  const { deal, rules } = checkedDeal(given, options, { goal: GOAL.kind }, true);
  return verifyLine(toMoves(moves, deal.position, rules), rules, options);
}
