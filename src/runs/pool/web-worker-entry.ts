import { expose } from 'comlink';
import { replyTo } from '../batch.js';
import type { Batch } from '../work.js';

const answer = (batch: Batch) => replyTo(batch, (report) => postMessage({ report }));
export type AnswerInWorker = typeof answer;

expose(answer);
