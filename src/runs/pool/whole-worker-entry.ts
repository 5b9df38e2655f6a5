// `klondike-ceiling/worker`, for a bundler that does not follow addresses. So it holds the expert's weights too.
import { expose } from 'comlink';
import { supports } from '../../game/rules.js';
import { EXPERT_SUPPORT } from '../../players/expert/networks.js';
import { replyTo } from '../batch.js';
import { loadWeightsNow } from '../tasks.js';
import type { Batch } from '../work.js';

expose((batch: Batch) => {
  for (const rules of batch.ruleSets) if (supports(EXPERT_SUPPORT, rules)) loadWeightsNow(rules);
  return replyTo(batch, (report) => postMessage({ report }));
});
