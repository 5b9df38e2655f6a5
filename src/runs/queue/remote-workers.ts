import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue } from 'bullmq';
import { z } from 'zod';
import { checkLost } from '../../analysis/loss/check-certificate.js';
import { chooseGoal, type Goal, goalAfter, isReached, worthAt } from '../../game/goal.js';
import { parseMoves } from '../../game/notation.js';
import type { Position } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import type { Rules } from '../../game/rules.js';
import type { Decided } from '../../studies/estimate.js';
import { count, verdictSchema } from '../results/result-file.js';
import { type Batch, eachQuestion, type Workers } from '../work.js';
import {
  briefly,
  bullOptions,
  type Connection,
  expireEvents,
  heartbeatKey,
  type JobData,
  LEFTOVER_SECONDS,
  mendsItself,
  PROTOCOL,
  QUEUE_NAME,
  redisFailure,
  WORKERS_KEY,
} from './protocol.js';

const resultsSchema = z.array(
  z.object({
    verdict: verdictSchema,
    score: z.int().optional(),
    optimal: z.boolean().optional(),
    nodes: count,
    ms: z.number(),
    line: z.string().optional(),
    proof: z.unknown().optional(),
  }),
);

function faultOf(position: Position, rules: Rules, goal: Goal, result: Decided): string | undefined {
  if (goal.kind !== 'payout' && result.verdict !== 'winnable') return undefined;
  const moves = parseMoves(result.line ?? '');
  const { position: end, illegal } = replay(position, moves, rules);
  if (illegal) return `move ${illegal.index + 1} is illegal: ${illegal.reason}`;
  const won = isReached(goalAfter(goal, position, moves, rules), end);
  if (won !== (result.verdict === 'winnable')) return `its line ${won ? 'wins' : 'does not win'}`;
  return goal.kind === 'payout' && worthAt(goal, end, rules) !== result.score
    ? 'its line pays another sum'
    : undefined;
}

/**
 * A worker's results, without their lines and proofs, once every line has been replayed. Its losses are taken on
 * trust, unless the run checks them: then that is done here, whatever the worker says that it did.
 */
export function checkResults(batch: Batch<'estimate'>, sent: unknown): Decided[] {
  const { data } = resultsSchema.max(batch.end - batch.start).safeParse(sent);
  if (!data) throw new Error('a worker sent something other than the results of its batch');
  const questions = eachQuestion(batch);
  return data.map(({ line, proof, ...result }) => {
    const [{ name, position }, rules] = questions.next().value;
    const isChecked = batch.params.check && result.verdict === 'unwinnable';
    let fault: string | undefined;
    try {
      if (isChecked) checkLost(position, rules, proof);
      fault = faultOf(position, rules, chooseGoal(batch.params), { ...result, line });
    } catch (error) {
      fault = (error as Error).message;
    }
    if (fault) throw new Error(`a worker called deal ${name} ${result.verdict}, but ${fault}`);
    return isChecked ? { ...result, checked: true } : result;
  });
}

const POLL_MS = 50;
const HEARTBEAT = { everyMs: 5000, lastsSeconds: 15 };
/** What a dead run left behind is cleared by later ones. */
const KEEP_FINISHED = { age: LEFTOVER_SECONDS };

interface Order {
  batch: Batch<'estimate'>;
  resolve: (results: Decided[]) => void;
  reject: (error: unknown) => void;
}

/**
 * The workers on a queue. Redis only carries the batches: this side remembers which are out, asks after them
 * rather than trusting events, and adds them again now and then. So it loses nothing if Redis does.
 */
export class RemoteWorkers implements Workers<'estimate'> {
  readonly lanes = 512;
  readonly batching = { sliceMs: 2000, first: 32, largest: 256 };
  private readonly run = randomUUID();
  private readonly queue: Queue<JobData>;
  /** By job id. An order leaves when it is answered, so a second answer finds nothing to count towards. */
  private readonly orders = new Map<string, Order>();
  private unsent: string[] = [];
  private nextId = 0;
  private closed = false;
  private deserted = false;
  private lastBeat = -Infinity;
  private failure?: Error;

  constructor(
    private readonly connection: Connection,
    /** Called when the last worker has gone, or none has come. */
    private readonly onDeserted: () => void,
  ) {
    this.queue = new Queue(QUEUE_NAME, {
      ...bullOptions(connection.redis),
      streams: { events: { maxLen: 0 } },
      defaultJobOptions: { removeOnComplete: KEEP_FINISHED, removeOnFail: KEEP_FINISHED },
    });
    this.queue.on('error', (error) => this.onRedisError(error));
    void this.tend();
  }

  answer(batch: Batch<'estimate'>): Promise<Decided[]> {
    if (this.failure) return Promise.reject(this.failure);
    const id = `${this.run}-${this.nextId++}`;
    this.unsent.push(id);
    const withLines = { ...batch, params: { ...batch.params, withLine: true } };
    return new Promise((resolve, reject) => this.orders.set(id, { batch: withLines, resolve, reject }));
  }

  async close(): Promise<void> {
    this.closed = true;
    const { redis } = this.connection;
    const withdrawals = [...this.orders.keys()].map((id) => this.queue.remove(id));
    const farewells = Promise.allSettled([redis.del(heartbeatKey(this.run)), ...withdrawals]);
    await briefly(farewells.then(() => expireEvents(redis, this.queue)));
    await briefly(this.queue.close());
    redis.disconnect();
  }

  private fail(error: Error): void {
    this.failure ??= error;
    for (const { reject } of this.orders.values()) reject(this.failure);
  }

  private onRedisError(error: Error): void {
    if (!mendsItself(error)) this.fail(redisFailure(this.connection.address, error));
  }

  private async tend(): Promise<void> {
    for (; !this.closed && !this.failure; await sleep(POLL_MS)) {
      try {
        if (performance.now() - this.lastBeat > HEARTBEAT.everyMs) await this.beat();
        const finished = await this.queue.getRanges(['completed', 'failed'], 0, -1, true);
        await Promise.all(finished.filter((id) => id.startsWith(this.run)).map((id) => this.collect(id)));
        await this.send();
      } catch (error) {
        this.onRedisError(error as Error);
      }
    }
  }

  private async beat(): Promise<void> {
    const { redis } = this.connection;
    // Workers that were started along with the run get until the second beat.
    const deserted = this.lastBeat > 0 && !(await redis.exists(WORKERS_KEY));
    if (deserted && !this.deserted) this.onDeserted();
    this.deserted = deserted;
    this.lastBeat = performance.now();
    await redis.set(heartbeatKey(this.run), '', 'EX', HEARTBEAT.lastsSeconds);
    // BullMQ ignores a job whose id it still has.
    this.unsent = [...this.orders.keys()];
  }

  private async send(): Promise<void> {
    const jobs = this.unsent.splice(0).flatMap((jobId) => {
      const batch = this.orders.get(jobId)?.batch;
      return batch
        ? { name: 'batch', data: { protocol: PROTOCOL, run: this.run, batch }, opts: { jobId } }
        : [];
    });
    if (jobs.length === 0 || this.closed) return;
    await this.queue.addBulk(jobs);
    await expireEvents(this.connection.redis, this.queue);
  }

  private async collect(id: string): Promise<void> {
    const job = await this.queue.getJob(id);
    await this.queue.remove(id);
    const order = this.orders.get(id);
    if (!order || !job?.finishedOn) return;
    try {
      if (job.failedReason) throw new Error(`a worker failed: ${job.failedReason}`);
      order.resolve(checkResults(order.batch, job.returnvalue));
      this.orders.delete(id);
    } catch (error) {
      this.fail(error as Error);
    }
  }
}
