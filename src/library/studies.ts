import { DIFFICULTIES, type Difficulty } from '../analysis/difficulty.js';
import { assertCertifiable } from '../analysis/loss/certificate.js';
import { countDeals } from '../deals/deal-source.js';
import { distinctDeals } from '../deals/distinct-deals.js';
import type { Rules } from '../game/rules.js';
import { spell } from '../game/spelled.js';
import { generateDeals } from '../runs/generate-deals.js';
import { poolFor, poolWorkers } from '../runs/pool/pool-workers.js';
import { thisThread } from '../runs/pool/this-thread.js';
import { runWork } from '../runs/schedule.js';
import type { ResultOf, TaskName } from '../runs/tasks.js';
import type { Questions, Work } from '../runs/work.js';
import { limitsFrom } from '../solver/budget.js';
import type { Comparison } from '../studies/compare/comparison.js';
import { chooseContest } from '../studies/compare/contest.js';
import { Standings } from '../studies/compare/standings.js';
import { type Survey, SurveyTotals } from '../studies/estimate.js';
import type { Fold } from '../studies/fold.js';
import { MAX_COUNT } from '../studies/generate.js';
import { aBoolean, anything, aString, type Checks, listOf, oneOf, whole } from './checks.js';
import { type DealsInput, toDeals } from './inputs.js';
import { checkedRules, RUN_CHECKS, type RunOptions } from './options.js';
import { aPlayer, namePlayers, type PlayerInput } from './players.js';

export type EstimateOptions = RunOptions & {
  /** Count a loss only once its proof has passed the checker. */
  check?: boolean;
};

export type CompareOptions = RunOptions & {
  /** The default is plain, the four tips and careful. */
  players?: readonly PlayerInput[];
  /** False plays the deals without solving them. */
  ceiling?: boolean;
  /** Total the kinds of move that lose each player its winnable deals. */
  mistakes?: boolean;
  /** With `mistakes`: total what each kind costs, judged by the cards seen. */
  fair?: boolean;
};

export type GenerateOptions = RunOptions & {
  /** The default is 1. */
  count?: number;
  /** Left out, any winnable deal will do. */
  difficulty?: Difficulty;
  /** The deals to choose from, in order. The default is our numbers, from 1. */
  deals?: DealsInput;
  /** Any text, such as a date, that picks where among our numbers to begin. */
  seed?: string;
};

export interface Generated {
  deal: string;
  rules: Rules;
  difficulty: Difficulty;
  moves: string[];
}

function checkQuestions(deals: DealsInput, options: RunOptions, own?: Checks): Questions {
  const rules = checkedRules(options, { ...RUN_CHECKS, ...own });
  const source = toDeals(deals, { ...options, passes: rules.passes });
  return { deals: distinctDeals(source), ruleSets: [rules], limits: limitsFrom(options) };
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
  const questions = checkQuestions(deals, options, { check: aBoolean });
  const params = { scoring: options.scoring, check: options.check };
  if (params.check) assertCertifiable(questions.ruleSets[0], 'check');
  return summarise(
    { ...questions, task: 'estimate', params },
    new SurveyTotals(questions.ruleSets[0], params.check),
    options,
  );
}

/** Players beside the ceiling, on every core. */
export async function compare(deals: DealsInput, options: CompareOptions): Promise<Comparison> {
  const questions = checkQuestions(deals, options, {
    players: listOf(aPlayer),
    ceiling: aBoolean,
    mistakes: aBoolean,
    fair: aBoolean,
  });
  const { players, own } = namePlayers(options.players ?? []);
  const params = { ...chooseContest({ ...options, players: options.players && players }), own };
  // A function cannot go to another thread.
  const workers = Object.keys(own).length > 0 ? thisThread<'compare'>(false) : undefined;
  return summarise(
    { ...questions, task: 'compare', params },
    new Standings(questions.ruleSets[0], params),
    options,
    workers,
  );
}

/** The first winnable deals of a difficulty, with their solutions; fewer than `count` if the deals run out. */
export async function generate(options: GenerateOptions): Promise<Generated[]> {
  const rules = checkedRules(options, {
    ...RUN_CHECKS,
    count: whole(1, MAX_COUNT),
    difficulty: oneOf(DIFFICULTIES),
    deals: anything,
    seed: aString,
  });
  const { count = 1, difficulty, deals, seed, jobs, signal, onProgress } = options;
  const named = deals === undefined ? undefined : toDeals(deals, { ...options, passes: rules.passes });
  const found: Generated[] = [];
  await generateDeals({ rules, count, difficulty, deals: named, seed, limits: options }, poolWorkers(jobs), {
    signal,
    onFound: (generated) => found.push(spell(generated)),
    onTried: () => onProgress?.(found.length, count),
  });
  signal?.throwIfAborted();
  return found;
}
