import {
  countDeals,
  type Deal,
  type DealSource,
  dealAt,
  distinctDeals,
  sliceDeals,
} from '../deals/deal-source.js';
import { checkGoal } from '../game/goal.js';
import type { Rules } from '../game/rules.js';
import { type Limits, limitsFrom } from '../solver/budget.js';
import type { Choices, Task } from './tasks/task.js';
import type { ParamsOf, PlayerModules, ResultOf, TaskName } from './tasks.js';

/** Every deal under every rule set. Each such pair is a question, numbered deal by deal from 0. */
export interface Questions {
  deals: DealSource;
  ruleSets: readonly Rules[];
  /** For each question, but for `memoryMb`, which is for all the threads together. */
  limits: Limits;
}

export const countQuestions = ({ deals, ruleSets }: Questions): number => countDeals(deals) * ruleSets.length;

export interface Work<Name extends TaskName = TaskName> extends Questions {
  task: Name;
  params: ParamsOf<Name>;
  modules?: PlayerModules;
}

/**
 * The work that a user's choices ask of a task, or an `InputError` if they conflict. `given` holds the task's
 * inputs that are not options, such as the moves to review.
 */
export function workFor<Name extends TaskName>(
  task: Task & { name: Name },
  { deals, ruleSets }: Omit<Questions, 'limits'>,
  choices: Choices,
  given?: Partial<ParamsOf<NoInfer<Name>>>,
): Work<Name> {
  const own = Object.entries(choices).filter(([name]) => name in task.options);
  const chosen = { scoring: choices.scoring, ...Object.fromEntries(own) };
  if ('goal' in chosen) chosen.goal = checkGoal(choices, ruleSets[0]);
  return {
    task: task.name,
    // A summary counts each deal once.
    deals: task.fold ? distinctDeals(deals) : deals,
    ruleSets,
    limits: limitsFrom(choices),
    params: { ...(task.paramsFrom?.(chosen, ruleSets) ?? chosen), ...given } as ParamsOf<Name>,
  };
}

export interface Answer<Result> {
  /** The question's number. */
  index: number;
  deal: string;
  /** An index into the work's `ruleSets`. */
  ruleSet: number;
  result: Result;
  /** Taken from an earlier run's store. */
  recalled: boolean;
}

/** Where a run keeps its answers, and finds those of the runs before it. */
export interface Store<Result> {
  recall(index: number): Result | undefined;
  keep(answers: readonly Answer<Result>[]): void;
}

/** Questions from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

/** A span of questions, counted from the first of its own deals, as plain data for another thread or machine. */
export interface Batch<Name extends TaskName = TaskName> extends Work<Name>, Span {
  /** No deal is begun after this long. The caller hands out the rest again. */
  sliceMs: number;
}

/** News from a batch that has met a hard question, whose deal is the last that it will answer. */
export interface Report<Result = unknown> {
  /** Of all the questions before that one. */
  results: Result[];
  /** Searched so far for the hard question, with the best result that it has to show. */
  nodes: number;
  interim?: Result;
}

/** Threads or machines that answer batches. */
export interface Workers<Name extends TaskName = TaskName> {
  /** How many batches to keep in hand. */
  readonly lanes: number;
  /** How long a batch may take, and how many questions it may hold. */
  readonly batching: { sliceMs: number; first: number; largest: number };
  /** Gives the results of the batch's first questions. Aborting drops the batch. */
  answer(
    batch: Batch<Name>,
    signal: AbortSignal,
    onReport: (report: Report<ResultOf<Name>>) => void,
  ): Promise<ResultOf<Name>[]>;
}

/** A slice is long enough to hide the cost of a message, and short enough that a kill loses little. */
export const LOCAL_BATCHING: Workers['batching'] = { sliceMs: 50, first: 1, largest: 4096 };

export function batchOf<Name extends TaskName>(
  work: Work<Name>,
  { start, end }: Span,
  sliceMs: number,
): Batch<Name> {
  const { length } = work.ruleSets;
  const firstDeal = Math.floor(start / length);
  const skipped = firstDeal * length;
  const deals = sliceDeals(work.deals, firstDeal, Math.ceil(end / length));
  return { ...work, deals, start: start - skipped, end: end - skipped, sliceMs };
}

/** Each question of the batch in turn. A deal is dealt once for all its rule sets. */
export function* eachQuestion(batch: Questions & Span): Generator<[Deal, Rules]> {
  const { deals, ruleSets, start, end } = batch;
  let deal: Deal | undefined;
  for (let index = start; index < end; index++) {
    const ruleSet = index % ruleSets.length;
    if (!deal || ruleSet === 0) deal = dealAt(deals, Math.floor(index / ruleSets.length));
    yield [deal, ruleSets[ruleSet]];
  }
}
