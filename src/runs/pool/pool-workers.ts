import PQueue from 'p-queue';
// `#pool` is threads.ts in Node and web-workers.ts in a browser: see "imports" in package.json.
import { CORES, POOL_SIZE, sendBatch } from '#pool';
import { countDeals } from '../../deals/deal-source.js';
import { InputError } from '../../game/input-error.js';
import type { ResultOf, TaskName } from '../tasks.js';
import { LOCAL_BATCHING, type Questions, type Report, type Workers } from '../work.js';

/** Batches wait for a thread here, by the pool's size. In piscina's own queue they would starve once aborts had ended every thread. */
const queues = new Map<number, PQueue>();

/** `lanes` threads of a pool that all runs share. It starts them as they are needed, and keeps no process alive. */
export const poolWorkers = <Name extends TaskName>(lanes = CORES): Workers<Name> => ({
  lanes,
  batching: LOCAL_BATCHING,
  async answer(batch, signal, onReport) {
    const { memoryMb } = batch.limits;
    const own = { ...batch, limits: { ...batch.limits, memoryMb: memoryMb && memoryMb / lanes } };
    const threads = Math.max(lanes, POOL_SIZE);
    const queue = queues.get(threads) ?? new PQueue({ concurrency: threads });
    queues.set(threads, queue);
    const reply = await queue.add(
      () => sendBatch(own, threads, signal, onReport as (report: Report) => void),
      { signal },
    );
    if (Array.isArray(reply)) return reply as ResultOf<Name>[];
    throw new InputError(reply.code, reply.problem, reply.remedy);
  },
});

/** The threads share the memory allowed, so a run takes no more of them than it has deals. */
export const poolFor = <Name extends TaskName>({ deals }: Questions, jobs = CORES): Workers<Name> =>
  poolWorkers(Math.max(Math.min(jobs, countDeals(deals)), 1));
