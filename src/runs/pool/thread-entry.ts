import { parentPort } from 'node:worker_threads';
import { type BatchReply, replyTo } from '../batch.js';
import type { Batch } from '../work.js';

/** All the pool's threads report on one channel, so `id` says which batch a report is from. */
export default ({ id, batch }: { id: number; batch: Batch }): Promise<BatchReply> =>
  replyTo(batch, (report) => parentPort?.postMessage({ id, report }));
