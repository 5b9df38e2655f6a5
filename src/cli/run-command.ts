import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { countDeals, type Deal, dealAt } from '../deals/deal-source.js';
import { InputError } from '../game/input-error.js';
import { spell } from '../game/notation.js';
import { fewestPasses } from '../game/rules.js';
import { isModuleName } from '../players/own-player.js';
import { countOf } from '../report/figures.js';
import { poolFor } from '../runs/pool/pool-workers.js';
import { hereAtFirst, thisThread } from '../runs/pool/this-thread.js';
import type { ResultStore } from '../runs/results/result-store.js';
import { runWork } from '../runs/schedule.js';
import type { Rows, Task } from '../runs/tasks/task.js';
import type { PlayerModules, ResultOf, TaskName } from '../runs/tasks.js';
import { type Answer, countQuestions, type Work, type Workers } from '../runs/work.js';
import type { Limits } from '../solver/budget.js';
import { type DealFlags, readDealArguments } from './deal-arguments.js';
import { type JsonFlag, type RuleFlags, ruleSetsFrom } from './options.js';
import { interruptSignal, note, print, printJson } from './output.js';
import { Progress } from './progress.js';

const TICK_MS = 100;
/** So few deals are often answered before a pool could pay for its start. More would only have to move there. */
const FEW_DEALS = { oneJob: 1000, moreJobs: 20 };

export type RunFlags = RuleFlags &
  DealFlags &
  Limits &
  JsonFlag & { goal?: string; jobs?: number; out?: string };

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

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() === true;

/** The modules among the players that are named. */
function modulesOf(names: readonly string[]): PlayerModules | undefined {
  const paths = names.filter(isModuleName);
  if (paths.length === 0) return undefined;
  const missing = paths.find((path) => !isFile(path));
  if (missing) throw new InputError('bad-player', `${missing}: there is no such file`);
  return Object.fromEntries(paths.map((path) => [path, pathToFileURL(path).href]));
}

/** The file's contents, then those of each file that it names by a relative path in quotes, and so on. */
function codeOf(path: string): string {
  const files = new Set([realpathSync(path)]);
  let code = '';
  for (const file of files) {
    const text = readFileSync(file, 'latin1');
    code += text;
    for (const [, named] of text.matchAll(/['"](\.\.?\/[\w ./-]+\.(?:[cm]?[jt]s|json))['"]/g)) {
      const other = resolve(dirname(file), named);
      if (isFile(other)) files.add(realpathSync(other));
    }
  }
  return code;
}

/** For a result file's settings, so that the games of an edited player are never mixed with those it played before. */
async function fingerprintsOf(modules: PlayerModules): Promise<Record<string, string>> {
  const paths = Object.keys(modules);
  const { h64ToString } = await (await import('xxhash-wasm')).default();
  return Object.fromEntries(paths.map((path) => [`${path} fingerprint`, h64ToString(codeOf(path))]));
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
  const pool = poolFor<Name>(work, jobs);
  const count = countDeals(work.deals);
  // A search keeps its thread from hearing Ctrl-C, so it stays on this one only if that may as well end the process.
  const staysFree = store || windsUp || workers || (task.fold && count > 1) || pool.lanes > 1;
  // Moving a run would load a user's module twice.
  const beginsHere =
    count <= FEW_DEALS[pool.lanes === 1 ? 'oneJob' : 'moreJobs'] && !windsUp && !work.modules;
  const local = staysFree ? (beginsHere ? hereAtFirst(pool) : pool) : thisThread<Name>();
  const signal = staysFree ? interruptSignal() : undefined;
  const perDeal = work.ruleSets.length;
  let done = store?.known ?? 0;
  const progress = new Progress(count, done / perDeal);
  const showProgress = (): void =>
    progress.update(Math.floor(done / perDeal), done > 0 || !task.fold ? status : undefined);
  const ticker = setInterval(showProgress, TICK_MS);
  try {
    await runWork(work, workers ?? local, {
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
