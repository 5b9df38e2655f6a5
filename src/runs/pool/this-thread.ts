import { answerBatch } from '../batch.js';
import { loadTask, type ResultOf, type TaskName } from '../tasks.js';
import { LOCAL_BATCHING, type Workers } from '../work.js';
import { poolWorkers } from './pool-workers.js';

/** How long a signal may be kept waiting. That much search is done again, once in a run. */
const PATIENCE_MS = 1000;

const nextTurn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/**
 * Answers on the calling thread, which spares a run of easy deals the start of a pool. If `interruptible`, it
 * moves to the pool at the first question that keeps the event loop, and so Ctrl-C, waiting too long.
 */
export function thisThread<Name extends TaskName>(interruptible: boolean): Workers<Name> {
  let moved = false;
  return {
    lanes: 1,
    batching: LOCAL_BATCHING,
    async answer(batch, signal, onReport) {
      if (moved) return poolWorkers<Name>(1).answer(batch, signal, onReport);
      const [task] = await Promise.all([loadTask(batch), nextTurn()]);
      signal.throwIfAborted();
      const moveAt = performance.now() + PATIENCE_MS;
      let reported: ResultOf<Name>[] = [];
      try {
        return answerBatch(task, batch, (report) => {
          reported = report.results;
          onReport(report);
          signal.throwIfAborted();
          moved = interruptible && performance.now() > moveAt;
          if (moved) throw new Error('the search moves to another thread');
        });
      } catch (error) {
        if (moved) return reported;
        throw error;
      }
    },
  };
}
