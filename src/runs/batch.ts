import { InputError } from '../game/input-error.js';
import { describeRules, type Rules } from '../game/rules.js';
import { type Answering, loadTask, type ResultOf, type TaskName } from './tasks.js';
import { type Batch, eachQuestion, type Report } from './work.js';

const REPORT_EVERY_MS = 100;

/** Answers until the batch or its time ends. A search that outlasts the time keeps reporting. */
export async function answerBatch<Name extends TaskName>(
  task: Answering<Name>,
  batch: Batch<Name>,
  onReport: (report: Report<ResultOf<Name>>) => void,
): Promise<ResultOf<Name>[]> {
  const users = (batch.modules || 'own' in batch.params) && (await import('./own-players.js'));
  const results: ResultOf<Name>[] = [];
  const deadline = performance.now() + batch.sliceMs;
  let nextReport = deadline;
  let interim: ResultOf<Name> | undefined;
  const options = {
    ...batch.params,
    ...batch.limits,
    onInterim(result: ResultOf<Name>): void {
      interim = result;
    },
    poll(nodes: number): undefined {
      if (performance.now() < nextReport) return;
      nextReport = performance.now() + REPORT_EVERY_MS;
      onReport({ results, nodes, interim });
    },
  };
  for (const [{ name, position, played }, rules] of eachQuestion(batch)) {
    interim = undefined;
    if (users) {
      const own = await users.playOwnGames(batch, position, rules).catch((error) => {
        throw withDealName(error, name, rules);
      });
      Object.assign(options, { own });
    }
    results.push(
      aboutDeal(name, rules, () => task(position, rules, played ? { ...options, list: played } : options)),
    );
    if (rules === batch.ruleSets.at(-1) && performance.now() >= deadline) break;
  }
  return results;
}

/** A task knows only the cards, so what it throws is given the deal's name here. */
function withDealName(error: unknown, name: string, rules: Rules): Error {
  if (error instanceof InputError) return error.at(`deal ${name}`);
  return new Error(`deal ${name} (${describeRules(rules)}): ${(error as Error).message}`, { cause: error });
}

export function aboutDeal<Result>(name: string, rules: Rules, answer: () => Result): Result {
  try {
    return answer();
  } catch (error) {
    throw withDealName(error, name, rules);
  }
}

/** The results, or the user's fault as plain data, since an error loses its class and fields between threads. */
export type BatchReply = unknown[] | Pick<InputError, 'code' | 'problem' | 'remedy'>;

/** What a pool's thread does with a batch. */
export async function replyTo(batch: Batch, onReport: (report: Report) => void): Promise<BatchReply> {
  try {
    return await answerBatch(await loadTask(batch), batch, onReport);
  } catch (error) {
    if (error instanceof InputError)
      return { code: error.code, problem: error.problem, remedy: error.remedy };
    throw error;
  }
}
