import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { QueueBase } from 'bullmq';
import { Redis } from 'ioredis';
import { badOption } from '../../game/input-error.js';
import type { Batch } from '../work.js';

export const QUEUE_NAME = 'klondike';
/** Raised whenever a job or its results change shape. A new rule or goal counts, since an older worker would ignore it. */
export const PROTOCOL = 3;

/** A job's result is a list for the batch's first questions. The run hands out the others again. */
export interface JobData {
  protocol: number;
  run: string;
  batch: Batch<'estimate'>;
}

/** Exists while the run does, so that workers spend nothing on the batches of one that has ended or died. */
export const heartbeatKey = (run: string): string => `${QUEUE_NAME}:run:${run}`;

/** Exists while any worker does. BullMQ's own count needs CLIENT LIST, and takes in other databases. */
export const WORKERS_KEY = `${QUEUE_NAME}:workers`;

/** How long Redis keeps what no run has collected. */
export const LEFTOVER_SECONDS = 600;

/** BullMQ's version check needs INFO, which many users may not call. */
export const bullOptions = (connection: Redis) => ({ connection, skipVersionCheck: true });

/** BullMQ logs every job's events to a stream that nothing here reads. Call this after adding to it. */
export const expireEvents = (redis: Redis, queue: QueueBase): Promise<unknown> =>
  redis.expire(queue.keys.events, LEFTOVER_SECONDS);

const FAREWELL_MS = 2000;

/** For tidying up at the end, which must not hang or fail if Redis is away. */
export async function briefly(farewell: Promise<unknown>): Promise<void> {
  await Promise.race([farewell.catch(() => {}), sleep(FAREWELL_MS, undefined, { ref: false })]);
}

/** The system's codes, such as ECONNRESET, but not Node's own or those of a bad certificate. */
const NETWORK_CODE = /^E(?!RR_)[A-Z_]+$/;
/** ioredis's words for a command that a lost connection cut off. */
const CUT_OFF = /^(Connection is closed|Command aborted due to connection close)/;
/** BullMQ's words for a job that is no longer this worker's: it stalled, or Redis lost it. */
const JOB_LOST = /^(could not renew lock|Missing (key|lock) for job|Lock mismatch|Job \S+ is not in the)/;

/** An outage or a lost job. BullMQ reports these in the same way as the faults that will never end. */
export const mendsItself = ({ code, message }: NodeJS.ErrnoException): boolean =>
  NETWORK_CODE.test(String(code)) || CUT_OFF.test(message) || JOB_LOST.test(message);

export const redisFailure = (address: string, { message, code }: NodeJS.ErrnoException): Error =>
  new Error(`cannot use Redis at ${address}: ${message || code}`);

const RETRY_MS = 500;
const CONNECT_TIMEOUT_MS = 10_000;
/** The replies of a server that is still reading its data, or is held up by someone's script. */
const NOT_READY = /^(LOADING|BUSY) /;
/** What ioredis's `reconnectOnError` returns to have the command sent again. */
const RESEND = 2;

export interface Connection {
  redis: Redis;
  /** Host and port alone, which is all that any message may show of the URL. */
  address: string;
}

function parseUrl(text: string): URL {
  try {
    const url = new URL(text);
    decodeURIComponent(url.username + url.password);
    if (/^rediss?:$/.test(url.protocol) && url.hostname && /^\/?\d*$/.test(url.pathname)) return url;
  } catch {}
  throw badOption('the queue must be a URL such as redis://HOST:6379, with any password percent-encoded');
}

/** Fails if the server cannot be used now. Once it has been, an outage is waited out, and reported to `log`. */
export async function connect(text: string, log: (line: string) => void): Promise<Connection> {
  const url = parseUrl(text);
  const address = `${url.hostname}:${url.port || 6379}`;
  const host = url.hostname.replace(/^\[|\]$/g, '');
  let state: 'starting' | 'up' | 'down' = 'starting';
  const redis = new Redis({
    host,
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    username: decodeURIComponent(url.username) || undefined,
    password: decodeURIComponent(url.password) || process.env.KLONDIKE_QUEUE_PASSWORD,
    // Neither ioredis nor Node names the server unasked, and TLS forbids an address as a name.
    tls: url.protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
    // The ready check needs INFO, which many users may not call.
    enableReadyCheck: false,
    reconnectOnError: ({ message }) => NOT_READY.test(message) && RESEND,
    // BullMQ copies these options, and never recovers if a lazy connection's first attempt fails.
    lazyConnect: false,
    maxRetriesPerRequest: null,
    disconnectTimeout: 0,
    retryStrategy: () => (state === 'starting' ? null : RETRY_MS),
  });
  try {
    await new Promise((resolve, reject) => {
      const late = new Error(`no answer in ${CONNECT_TIMEOUT_MS / 1000} s`);
      setTimeout(reject, CONNECT_TIMEOUT_MS, late).unref();
      redis.once('ready', resolve).on('error', reject);
      redis.once('end', () => reject(new Error('it closed the connection')));
    });
  } catch (error) {
    redis.disconnect();
    throw redisFailure(address, error as Error);
  }
  state = 'up';
  redis.on('reconnecting', () => {
    if (state === 'down') return;
    state = 'down';
    log(`Lost Redis at ${address}. Waiting for it to come back.`);
    // This waits through every attempt, until one finds the server ready. Other commands report a refusal.
    redis.exists(WORKERS_KEY).then(
      () => {
        state = 'up';
        log(`Redis at ${address} is back.`);
      },
      () => {},
    );
  });
  return { redis, address };
}
