import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Piscina } from 'piscina';
import type { BatchReply } from '../batch.js';
import type { Batch, Report } from '../work.js';

export const CORES: number = availableParallelism();
export const POOL_SIZE: number = CORES;

/** A thread keeps its tables and its compiled code for this long, in case more is asked. */
const IDLE_MS = 60_000;
const EXTENSION = extname(import.meta.url);

/** For running from the sources, since a thread does not inherit tsx. */
function flagsForSources(): string[] {
  const api = pathToFileURL(
    createRequire(import.meta.url)
      .resolve('tsx/esm/api')
      .replace(/\.cjs$/, '.mjs'),
  );
  return ['--conditions=source', '--import', `data:text/javascript,(await import('${api}')).register()`];
}

/** By their size, which is the number of cores unless a run asks for more. */
const pools = new Map<number, Promise<Piscina>>();
const listeners = new Map<number, (report: Report) => void>();
let nextId = 0;

async function startThreads(entry: string, maxThreads: number): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: new URL(`${entry}${EXTENSION}`, import.meta.url).href,
    minThreads: 0,
    maxThreads,
    idleTimeout: IDLE_MS,
    execArgv: EXTENSION === '.ts' ? flagsForSources() : [],
    recordTiming: false,
    stricterFIFO: true,
  });
}

const startPool = async (maxThreads: number): Promise<Piscina> =>
  (await startThreads('thread-entry', maxThreads)).on('message', ({ id, report }) =>
    listeners.get(id)?.(report),
  );

/** For a user's module. If that fails between two games, the next one starts it anew. */
export const startPlayerThread = async (): Promise<Piscina> =>
  (await startThreads('player-entry', 1)).on('error', () => {});

/** At most `threads` batches may be out at once. A busy thread reads no messages, so aborting ends it. */
export async function sendBatch(
  batch: Batch,
  threads: number,
  signal: AbortSignal,
  onReport: (report: Report) => void,
): Promise<BatchReply> {
  const pool = pools.get(threads) ?? startPool(threads);
  const id = nextId++;
  pools.set(threads, pool);
  listeners.set(id, onReport);
  try {
    return await (await pool).run({ id, batch }, { signal });
  } finally {
    listeners.delete(id);
  }
}
