import { availableParallelism } from 'node:os';
import { countOf } from '../../report/figures.js';
import { JOBS_OPTION, memoryOption, type Subcommand } from '../options.js';
import { complain, EXIT, interruptSignal, note } from '../output.js';
import { connectToQueue, queueOption } from '../queue-client.js';

const REPORT_EVERY_MS = 60_000;

type Flags = { queue: string; jobs?: number; memoryMb?: number };

async function run({ queue, jobs = availableParallelism(), memoryMb }: Flags): Promise<void> {
  const connection = await connectToQueue(queue);
  const { serve } = await import('../../runs/queue/serve.js');
  const signal = interruptSignal(['SIGINT', 'SIGTERM']);
  note(`Solving batches from ${connection.address} on ${countOf(jobs, 'thread')}. Ctrl-C stops.`);
  let answered = 0;
  let nextReport = 0;
  let status: number = EXIT.answered;
  await serve(connection, {
    threads: jobs,
    memoryMb,
    signal,
    onFault: (error) => complain(`a batch failed: ${error.message}`),
    onBatch({ length }) {
      answered += length;
      if (length === 0 || performance.now() < nextReport) return;
      nextReport = performance.now() + REPORT_EVERY_MS;
      note(`${countOf(answered, 'answer')} so far.`);
    },
  }).catch((error) => {
    complain(error.message);
    status = EXIT.failed;
  });
  note(`Stopped after ${countOf(answered, 'answer')}.`);
  // If Redis is away, BullMQ's own connection would go on waiting for it.
  process.exit(status);
}

export const command: Subcommand = {
  description: 'solve batches that estimate --queue hands out',
  noJson: true,
  options: [
    queueOption('the Redis server to take batches from').makeOptionMandatory(),
    JOBS_OPTION,
    memoryOption(),
  ],
  run,
};
