import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'bullmq';
import type { Decided } from '../../studies/estimate.js';
import { poolWorkers } from '../pool/pool-workers.js';
import {
  briefly,
  bullOptions,
  type Connection,
  expireEvents,
  heartbeatKey,
  type JobData,
  mendsItself,
  PROTOCOL,
  QUEUE_NAME,
  redisFailure,
  WORKERS_KEY,
} from './protocol.js';

/** After an outage, a live run needs a moment to renew its heartbeat. */
const MISSES_ALLOWED = 1;

/** A dead worker's batch is handed out again after this long, and up to as long again. */
const LOCK_MS = 6000;
/** How often a worker says that it is there, and asks whether its runs still are. */
const CHECK_IN = { everyMs: 1000, lastsSeconds: 5 };

/** Unlike an interval, this piles up no commands while Redis is away. */
async function repeat(everyMs: number, until: AbortSignal, step: () => Promise<unknown>): Promise<void> {
  for (; !until.aborted; await sleep(everyMs, undefined, { ref: false })) await step();
}

/** Whoever can write to the queue may ask for verdicts, and never for code to be loaded. */
const ONLY_VERDICTS = { task: 'estimate', modules: undefined } as const;

export interface Service {
  threads: number;
  /** For all the threads together, in place of what each run asks for. */
  memoryMb?: number;
  signal: AbortSignal;
  onBatch: (results: Decided[]) => void;
  onFault: (error: Error) => void;
}

/**
 * Answers batches from the queue until the signal aborts, or throws if Redis refuses a command. Searches run on
 * threads, so job locks stay renewed.
 */
export async function serve({ redis, address }: Connection, service: Service): Promise<void> {
  const { threads, memoryMb, onBatch, onFault } = service;
  const refused = new AbortController();
  const signal = AbortSignal.any([service.signal, refused.signal]);
  // BullMQ would try a refused command again at once, and for ever.
  function onRedisError(error: Error): void {
    if (!mendsItself(error) && !signal.aborted) refused.abort(redisFailure(address, error));
  }
  const workers = poolWorkers<'estimate'>(threads);
  const isLive = async (run: string): Promise<boolean> => (await redis.exists(heartbeatKey(run))) > 0;
  const inHand = new Set<{ run: string; misses: number; search: AbortController }>();

  /** Drops the batches that nobody waits for. */
  async function dropAbandoned(): Promise<void> {
    for (const batch of [...inHand]) {
      batch.misses = (await isLive(batch.run)) ? 0 : batch.misses + 1;
      if (batch.misses > MISSES_ALLOWED) batch.search.abort();
    }
  }

  /** Gives no results if the run has ended or the batch is dropped, and then a live run hands it out again. */
  async function answer({ protocol, run, batch }: JobData): Promise<Decided[]> {
    if (protocol !== PROTOCOL) throw new Error('the run and the worker are different releases of klondike');
    const limits = { ...batch.limits, memoryMb: memoryMb ?? batch.limits.memoryMb };
    if (!(await isLive(run)) || signal.aborted) return [];
    const held = { run, misses: 0, search: new AbortController() };
    inHand.add(held);
    return workers
      .answer({ ...batch, limits, ...ONLY_VERDICTS }, held.search.signal, () => {})
      .catch((error) => (held.search.signal.aborted ? [] : Promise.reject(error)))
      .finally(() => inHand.delete(held));
  }

  const worker = new Worker<JobData, Decided[]>(QUEUE_NAME, (job) => answer(job.data), {
    ...bullOptions(redis),
    concurrency: threads,
    lockDuration: LOCK_MS,
    stalledInterval: LOCK_MS / 2,
    runRetryDelay: 1000,
    // A batch is not at fault for the workers that die holding it.
    maxStalledCount: Number.MAX_SAFE_INTEGER,
  });
  const tidy = (): void => void expireEvents(redis, worker).catch(onRedisError);
  worker.on('completed', (_, results) => onBatch(results)).on('completed', tidy);
  worker.on('failed', (_, error) => onFault(error)).on('failed', tidy);
  worker.on('error', onRedisError);
  const announce = (): Promise<unknown> => redis.set(WORKERS_KEY, '', 'EX', CHECK_IN.lastsSeconds);
  void repeat(CHECK_IN.everyMs, signal, () => Promise.all([announce(), dropAbandoned()]).catch(onRedisError));

  if (!signal.aborted) await once(signal, 'abort');
  for (const { search } of inHand) search.abort();
  await briefly(worker.close());
  redis.disconnect();
  refused.signal.throwIfAborted();
}
