import { fewestPasses } from '../game/rules.js';
import { countOf } from '../report/figures.js';
import { poolFor } from '../runs/pool/pool-workers.js';
import { thisThread } from '../runs/pool/this-thread.js';
import type { ResultStore } from '../runs/results/result-store.js';
import { runWork } from '../runs/schedule.js';
import type { Rows } from '../runs/tasks/task.js';
import type { ResultOf, TaskName } from '../runs/tasks.js';
import { type Answer, countQuestions, type Questions, type Work, type Workers } from '../runs/work.js';
import { type DealFlags, readDealArguments } from './deal-arguments.js';
import { interruptSignal } from './exit.js';
import { type BudgetFlags, type JobsFlag, type JsonFlag, limitsFromFlags, type OutFlag } from './options.js';
import { note } from './output.js';
import { Progress } from './progress.js';
import { type RuleFlags, ruleSetsFrom } from './rule-options.js';

type RowKind<Result> = Rows<Result> & { command: string };

const TICK_MS = 100;
/** So few questions are usually answered before a pool could start. */
const FEW_QUESTIONS = 2;

export type RunFlags = RuleFlags & DealFlags & BudgetFlags & JobsFlag & JsonFlag & OutFlag;

export function questionsFrom(
  args: readonly string[],
  flags: RunFlags & { allowUnseen?: boolean },
): Questions {
  const ruleSets = ruleSetsFrom(flags);
  const passes = fewestPasses(ruleSets);
  return { deals: readDealArguments(args, { ...flags, passes }), ruleSets, limits: limitsFromFlags(flags) };
}

interface CommandRun<Name extends TaskName> {
  onAnswer(answer: Answer<ResultOf<Name>>): void;
  ordered?: boolean;
  /** For a command that has `--out`. */
  rows?: RowKind<ResultOf<Name>>;
  /** The task is quick or polls, so it can run on this thread and still give way to Ctrl-C. */
  givesWay?: boolean;
  /** The task has interim results, so even a run of one question has something to say at Ctrl-C. */
  hasInterims?: boolean;
  /** A few words for the progress line. */
  status?: () => string;
  /** In place of this machine's threads. */
  workers?: Workers<Name>;
}

async function openStore<Result>(
  path: string,
  work: Questions,
  rows: RowKind<Result>,
): Promise<ResultStore<Result>> {
  const { ResultStore } = await import('../runs/results/result-store.js');
  const store = await ResultStore.open<Result>(path, work, rows);
  const left = countQuestions(work) - store.known;
  if (store.known > 0)
    note(`Resuming ${path}: ${countOf(store.known, 'row')} found, ${countOf(left, 'row')} to go.`);
  return store;
}

/** A command's run over its deals, with `--jobs`, `--out`, progress and Ctrl-C. */
export async function runCommand<Name extends TaskName>(
  work: Work<Name>,
  { jobs, out }: JobsFlag & OutFlag,
  { onAnswer, ordered, rows, givesWay, hasInterims, status, workers }: CommandRun<Name>,
): Promise<{ interrupted: boolean }> {
  const store = out !== undefined && rows ? await openStore(out, work, rows) : undefined;
  const isShort = countQuestions(work) <= FEW_QUESTIONS;
  // With so little to report, Ctrl-C may as well end the process, and a hard deal need not change threads.
  const signal = store || hasInterims || workers || !isShort ? interruptSignal() : undefined;
  const pool = poolFor<Name>(work, jobs ?? (isShort ? 1 : undefined));
  // This thread stays free for Ctrl-C, and to write the rows that a hard deal would keep waiting.
  const staysFree = store || hasInterims || (signal && !givesWay);
  const local = pool.lanes > 1 || staysFree ? pool : thisThread<Name>(signal !== undefined);
  const perDeal = work.ruleSets.length;
  let done = store?.known ?? 0;
  const progress = new Progress(countQuestions(work) / perDeal, 'deals', done / perDeal);
  const showProgress = (): void => progress.update(Math.floor(done / perDeal), done > 0 ? status : undefined);
  const ticker = setInterval(showProgress, TICK_MS);
  try {
    await runWork(work, workers ?? local, {
      ordered,
      signal,
      store,
      onSearching: showProgress,
      onAnswer(answer) {
        onAnswer(answer);
        if (!answer.recalled) done++;
      },
    });
    store?.finish(({ message }) => note(`Replaced rows stay in the file for now: ${message}.`));
  } finally {
    clearInterval(ticker);
    progress.stop();
    store?.close();
  }
  const interrupted = signal?.aborted === true;
  if (interrupted && out !== undefined) note(`Stopped. The same command resumes from ${out}.`);
  return { interrupted };
}
