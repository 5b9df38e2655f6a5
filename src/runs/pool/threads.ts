import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { Piscina } from 'piscina';
import type { BatchReply } from '../batch.js';
import { requireInstalled } from '../installed.js';
import type { Batch, Report } from '../work.js';

export const CORES: number = availableParallelism();
export const POOL_SIZE: number = CORES;

/** A thread keeps its tables and its compiled code for this long, in case more is asked. */
const IDLE_MS = 60_000;
/** V8's default would let each thread's garbage take 48 MB, and the searches make little. */
const YOUNG_GENERATION_MB = 6;

function startThreads(entry: string, maxThreads: number): Piscina {
  const installed = requireInstalled();
  const addressOf = (name: string): string => pathToFileURL(installed.resolve(name)).href;
  // A CommonJS bundle has no import.meta.
  const fromSources = import.meta.url?.endsWith('.ts');
  // A thread does not inherit tsx.
  const tsx = fromSources && addressOf('tsx/esm/api').replace(/\.cjs$/, '.mjs');
  const { Piscina }: typeof import('piscina') = installed('piscina');
  return new Piscina({
    filename: addressOf(fromSources ? `./src/runs/pool/${entry}.ts` : `./dist/runs/pool/${entry}.js`),
    minThreads: 0,
    maxThreads,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
    execArgv: tsx
      ? ['--conditions=source', '--import', `data:text/javascript,(await import('${tsx}')).register()`]
      : [],
    recordTiming: false,
    stricterFIFO: true,
  });
}

/** For a user's module. If that fails between two games, the next one starts it anew. */
export const startPlayerThread = (): Piscina => startThreads('player-entry', 1).on('error', () => {});

/** By their size, which is the number of cores unless a run asks for more. */
const pools = new Map<number, Piscina>();
let nextId = 0;

function startPool(size: number): Piscina {
  const pool = startThreads('thread-entry', size).setMaxListeners(0);
  // A thread has failed outside any batch, and those that waited for it would wait for ever.
  return pool.on('error', () => {
    if (pools.get(size) === pool) pools.delete(size);
    void pool.destroy();
  });
}

/** At most `threads` batches may be out at once. A busy thread reads no messages, so aborting ends it. */
export async function sendBatch(
  batch: Batch,
  threads: number,
  signal: AbortSignal,
  onReport: (report: Report) => void,
): Promise<BatchReply> {
  const pool = pools.get(threads) ?? startPool(threads);
  pools.set(threads, pool);
  const id = nextId++;
  let failure: Error | undefined;
  const hear = (message: { id: number; report: Report }): unknown =>
    message.id === id && onReport(message.report);
  const fail = (cause: Error): void => {
    failure = new Error(`a thread of the solver failed: ${cause.message}`, { cause });
  };
  pool.on('message', hear).on('error', fail);
  try {
    return await pool.run({ id, batch }, { signal });
  } catch (error) {
    throw failure ?? error;
  } finally {
    pool.off('message', hear).off('error', fail);
  }
}
