import { answerBatch } from '../batch.js';
import { loadTask, type ResultOf, type TaskName } from '../tasks.js';
import { LOCAL_BATCHING, type Workers } from '../work.js';

const nextTurn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Answers on the calling thread, which spares the start of a pool. The event loop has a turn only between batches. */
export const thisThread = <Name extends TaskName>(): Workers<Name> => ({
  lanes: 1,
  batching: LOCAL_BATCHING,
  async answer(batch, signal, onReport) {
    const [task] = await Promise.all([loadTask(batch), nextTurn()]);
    signal.throwIfAborted();
    return answerBatch(task, batch, (report) => {
      onReport(report);
      signal.throwIfAborted();
    });
  },
});

/** By now a pool would have paid for its start. */
const PATIENCE_MS = 300;

/**
 * Answers on the calling thread until the run proves long, and from then on through the pool. A search that is under
 * way at that moment begins again there. With one lane there is no core to gain, so only a long search moves the run.
 */
export function hereAtFirst<Name extends TaskName>(pool: Workers<Name>): Workers<Name> {
  let since = performance.now();
  let hasMoved = false;
  const isLong = (): boolean => performance.now() - since > PATIENCE_MS;
  return {
    get lanes() {
      return hasMoved ? pool.lanes : 1;
    },
    batching: pool.batching,
    async answer(batch, signal, onReport) {
      if (hasMoved) return pool.answer(batch, signal, onReport);
      if (pool.lanes === 1) since = performance.now();
      const move = new AbortController();
      let answered: ResultOf<Name>[] = [];
      try {
        return await thisThread<Name>().answer(batch, move.signal, (report) => {
          answered = report.results;
          if (isLong()) move.abort();
        });
      } catch (error) {
        if (move.signal.aborted) return answered;
        throw error;
      } finally {
        hasMoved = isLong();
      }
    },
  };
}
