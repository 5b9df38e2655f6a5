import { type Command, Option } from 'commander';
import { type Deal, dealAt } from '../deals/deal-source.js';
import { spell } from '../game/notation.js';
import { fewestPasses } from '../game/rules.js';
import { countOf } from '../report/figures.js';
import { poolFor } from '../runs/pool/pool-workers.js';
import { thisThread } from '../runs/pool/this-thread.js';
import type { ResultStore } from '../runs/results/result-store.js';
import { runWork } from '../runs/schedule.js';
import type { Rows, Task } from '../runs/tasks/task.js';
import type { ResultOf, TaskName } from '../runs/tasks.js';
import { type Answer, countQuestions, type Work, type Workers } from '../runs/work.js';
import type { Limits } from '../solver/budget.js';
import { addDealArguments, type DealFlags, readDealArguments } from './deal-arguments.js';
import { interruptSignal } from './exit.js';
import { addBudgetOptions, flagFor, type JsonFlag, jobsOption, jsonOption } from './options.js';
import { note, print, printJson } from './output.js';
import { claimOutput } from './output-file.js';
import { fingerprintsOf, modulesOf, PLAYERS_HELP } from './players.js';
import { Progress } from './progress.js';
import { addRuleOptions, type RuleFlags, ruleSetsFrom } from './rule-options.js';

const TICK_MS = 100;
/** So few questions are usually answered before a pool could start. */
const FEW_QUESTIONS = 2;

export type RunFlags = RuleFlags &
  DealFlags &
  Limits &
  JsonFlag & { goal?: string; jobs?: number; out?: string };

const outOption = (): Option =>
  new Option(
    '--out <file>',
    'keep a row for each deal in this file, and resume from it if it exists',
  ).argParser((path) => claimOutput('--out', path));

/** Gives a command the flags that follow from its task's declaration. */
export function addOwnOptions(command: Command, task: Task): Command {
  for (const [name, option] of Object.entries(task.options)) command.addOption(flagFor(name, option));
  if (task.players) command.addHelpText('after', PLAYERS_HELP);
  if (task.rows) command.addOption(outOption());
  return command;
}

/** Those, and the flags of every search over deals. */
export function addTaskOptions(
  command: Command,
  task: Task,
  { ruleSets, deals, nodes }: { ruleSets?: 'many' | 'one'; deals?: 'optional'; nodes?: number } = {},
): Command {
  addOwnOptions(command, task).addOption(jsonOption()).addOption(jobsOption());
  return addBudgetOptions(addRuleOptions(addDealArguments(command, deals), ruleSets), nodes);
}

/** The deals and the rule sets that the arguments name. */
export function questionsFrom(args: readonly string[], flags: RunFlags, { allowUnseen }: Partial<Task> = {}) {
  const ruleSets = ruleSetsFrom(flags);
  return {
    deals: readDealArguments(args, { ...flags, passes: fewestPasses(ruleSets), allowUnseen }),
    ruleSets,
  };
}

interface CommandRun<Name extends TaskName> {
  onAnswer(answer: Answer<ResultOf<Name>>): void;
  /** Hears, again and again, the best answer so far to a hard question. */
  onInterim?(answer: Answer<ResultOf<Name>>): void;
  /** Even a run of one question has something to do at Ctrl-C. */
  windsUp?: boolean;
  /** A few words for the progress line. */
  status?: () => string;
  /** In place of this machine's threads. */
  workers?: Workers<Name>;
}

async function openStore<Result>(path: string, work: Work, rows: Rows): Promise<ResultStore<Result>> {
  const { ResultStore } = await import('../runs/results/result-store.js');
  const settings = { ...rows.settings, ...(work.modules && (await fingerprintsOf(work.modules))) };
  const store = await ResultStore.open<Result>(path, work, { ...rows, command: work.task, settings });
  const left = countQuestions(work) - store.known;
  if (store.known > 0)
    note(`Resuming ${path}: ${countOf(store.known, 'row')} found, ${countOf(left, 'row')} to go.`);
  return store;
}

/** A command's run over its deals, with `--jobs`, `--out`, progress and Ctrl-C. */
export async function runCommand<Name extends TaskName>(
  task: Task,
  asked: Work<Name>,
  { jobs, out }: Pick<RunFlags, 'jobs' | 'out'>,
  { onAnswer, onInterim, windsUp, status, workers }: CommandRun<Name>,
): Promise<{ interrupted: boolean }> {
  const work = { ...asked, modules: modulesOf(task.players?.(asked.params) ?? []) };
  const rows = task.rows?.(work.params);
  const store = out !== undefined && rows ? await openStore<ResultOf<Name>>(out, work, rows) : undefined;
  const isShort = countQuestions(work) <= FEW_QUESTIONS;
  const pool = poolFor<Name>(work, jobs ?? (isShort ? 1 : undefined));
  // A search keeps its thread from hearing Ctrl-C, so it runs on this one only if that may as well end the process.
  const staysFree = store || windsUp || workers || (task.fold && !isShort) || pool.lanes > 1;
  const signal = staysFree ? interruptSignal() : undefined;
  const perDeal = work.ruleSets.length;
  let done = store?.known ?? 0;
  const progress = new Progress(countQuestions(work) / perDeal, 'deals', done / perDeal);
  const showProgress = (): void =>
    progress.update(Math.floor(done / perDeal), done > 0 || !task.fold ? status : undefined);
  const ticker = setInterval(showProgress, TICK_MS);
  try {
    await runWork(work, workers ?? (staysFree ? pool : thisThread()), {
      ordered: !task.fold,
      signal,
      store,
      onSearching(_, interim) {
        if (interim) onInterim?.(interim);
        showProgress();
      },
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

/** For a command that follows one rule set, and prints each deal's result as JSON objects or in words. */
export function printEach<Name extends TaskName>(
  task: Task,
  work: Work<Name>,
  flags: RunFlags,
  asJson: (result: ResultOf<Name>) => object[],
  inWords: (deal: Deal, result: ResultOf<Name>) => void,
  onEach?: (deal: string, result: ResultOf<Name>) => void,
): Promise<unknown> {
  return runCommand(task, work, flags, {
    onAnswer({ index, deal, result }) {
      onEach?.(deal, result);
      if (flags.json)
        for (const row of asJson(result)) printJson({ deal, rules: work.ruleSets[0], ...spell(row) });
      else {
        if (index > 0) print();
        inWords(dealAt(work.deals, index), result);
      }
    },
  });
}
