import { answerBatch } from '../batch.js';
import { loadTask, type TaskName } from '../tasks.js';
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
