import { type Remote, wrap } from 'comlink';
import type { BatchReply } from '../batch.js';
import type { Batch, Report } from '../work.js';
import type { AnswerInWorker } from './web-worker-entry.js';

export const CORES: number = globalThis.navigator?.hardwareConcurrency ?? 1;
/** A page may ask several things at once, and a hard one must not keep the others waiting. */
export const POOL_SIZE: number = Math.max(CORES, 4);

/** Workers are kept between batches, since a warm solver is several times as fast as a new one. */
const idle: { worker: Worker; answer: Remote<AnswerInWorker> }[] = [];

const NOT_LOADED =
  'the solver could not be loaded: check the connection, and reload. Under esbuild, bundle klondike-ceiling/worker as web-worker-entry.js';

function startWorker(): (typeof idle)[number] {
  // Bundlers find the worker by just this form of words.
  const worker = new Worker(new URL('./web-worker-entry.js', import.meta.url), { type: 'module' });
  return { worker, answer: wrap(worker) };
}

/** A worker's reply. A busy worker reads no messages, so aborting ends it. */
function replyFrom(worker: Worker, reply: Promise<BatchReply>, signal: AbortSignal): Promise<BatchReply> {
  return new Promise((resolve, reject) => {
    const fail = (reason: unknown): void => {
      worker.terminate();
      reject(reason);
    };
    const abort = (): void => fail(signal.reason);
    worker.onerror = () => fail(new Error(NOT_LOADED));
    signal.addEventListener('abort', abort);
    reply.then(resolve, fail).finally(() => signal.removeEventListener('abort', abort));
  });
}

export async function sendBatch(
  batch: Batch,
  _threads: number,
  signal: AbortSignal,
  onReport: (report: Report) => void,
): Promise<BatchReply> {
  const { worker, answer } = idle.pop() ?? startWorker();
  worker.onmessage = ({ data }) => data.report && onReport(data.report);
  const reply = await replyFrom(worker, answer(batch), signal);
  idle.push({ worker, answer });
  return reply;
}

export function startPlayerThread(): { run(job: unknown, options: object): Promise<never> } {
  throw new Error("only the command loads a player's module");
}
