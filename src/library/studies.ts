// The calls about many deals, all of them public.
import { countDeals } from '../deals/deal-source.js';
import { type Spelled, spell } from '../game/notation.js';
import { generateDeals } from '../runs/ask.js';
import { poolFor, poolWorkers } from '../runs/pool/pool-workers.js';
import { thisThread } from '../runs/pool/this-thread.js';
import { runWork } from '../runs/schedule.js';
import { COMPARE } from '../runs/tasks/compare.js';
import { ESTIMATE } from '../runs/tasks/estimate.js';
import { GENERATE } from '../runs/tasks/generate.js';
import type { Fold, Task } from '../runs/tasks/task.js';
import type { ResultOf, TaskName } from '../runs/tasks.js';
import { type Work, workFor } from '../runs/work.js';
import type { Comparison } from '../studies/compare/comparison.js';
import type { DecideParams, Survey } from '../studies/estimate.js';
import type { GeneratedDeal, Wanted } from '../studies/generate.js';
import { type DealsInput, namePlayers, type PlayerInput, toDeals } from './inputs.js';
import { ANYTHING, checkedRules, checksOf, type Declared, RUN_CHECKS, type RunOptions } from './options.js';

export type EstimateOptions = RunOptions & Declared<typeof ESTIMATE, DecideParams>;

export type CompareOptions = RunOptions & {
  /** The default is plain, the four tips, careful and shrewd. */
  players?: readonly PlayerInput[];
  /** False plays the deals without solving them. */
  ceiling?: boolean;
  /** Total the kinds of move that lose each player its winnable deals. */
  mistakes?: boolean;
  /** With `mistakes`: total what each kind costs, judged by the cards seen. */
  fair?: boolean;
};

export type GenerateOptions = RunOptions &
  Partial<Declared<typeof GENERATE, Wanted>> & {
    /** The deals to choose from, in order. The default is our numbers, from 1. */
    deals?: DealsInput;
  };
export type Generated = Spelled<GeneratedDeal>;

function checkQuestions(task: Task, deals: DealsInput, options: RunOptions) {
  const rules = checkedRules(options, { ...checksOf(task), ...RUN_CHECKS });
  return { deals: toDeals(deals, { ...options, passes: rules.passes }), ruleSets: [rules] };
}

async function summarise<Name extends TaskName, Summary>(
  work: Work<Name>,
  fold: Fold<ResultOf<Name>, Summary>,
  { jobs, signal, onProgress }: RunOptions,
  workers = poolFor<Name>(work, jobs),
): Promise<Summary> {
  let done = 0;
  await runWork(work, workers, {
    signal,
    onAnswer({ deal, result }) {
      fold.add(deal, result);
      done++;
      onProgress?.(done, countDeals(work.deals));
    },
  });
  // A caller could mistake the part that was done for the whole.
  signal?.throwIfAborted();
  return fold.summary();
}

/** The winnable share of the deals, on every core. */
export async function estimate(deals: DealsInput, options: EstimateOptions): Promise<Survey> {
  const work = workFor(ESTIMATE, checkQuestions(ESTIMATE, deals, options), options);
  return summarise(work, ESTIMATE.fold(work.ruleSets[0], work.params), options);
}

/** Players beside the ceiling, on every core. */
export async function compare(deals: DealsInput, options: CompareOptions): Promise<Comparison> {
  const questions = checkQuestions(COMPARE, deals, options);
  const { players, own } = namePlayers(options.players ?? []);
  const choices = { ...options, players: options.players && players };
  const work = workFor(COMPARE, questions, choices, { own });
  // A function cannot go to another thread.
  const workers = Object.keys(own).length > 0 ? thisThread<'compare'>() : undefined;
  return summarise(work, COMPARE.fold(work.ruleSets[0], work.params), options, workers);
}

/** The first winnable deals of a difficulty, with their solutions; fewer than `count` if the deals run out. */
export async function generate(options: GenerateOptions): Promise<Generated[]> {
  const rules = checkedRules(options, { ...checksOf(GENERATE), ...RUN_CHECKS, deals: ANYTHING });
  const { count = 1, jobs, signal, onProgress } = options;
  const deals = options.deals === undefined ? undefined : toDeals(options.deals, { ...options, ...rules });
  const found: Generated[] = [];
  await generateDeals({ ...options, rules, count, deals }, poolWorkers(jobs), signal, (generated) => {
    if (generated) found.push(spell(generated));
    onProgress?.(found.length, count);
  });
  signal?.throwIfAborted();
  return found;
}
