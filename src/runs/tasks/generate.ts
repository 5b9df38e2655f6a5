import { DIFFICULTIES, type RateOptions, rateDeal } from '../../analysis/difficulty.js';
import { MAX_COUNT, type Wanted } from '../../studies/generate.js';
import { GOAL, oneOf, type Task, TEXT, whole } from './task.js';

/** For the command. The library's default is one deal. */
export const DEFAULT_COUNT = 10;

/** Run it with `generateDeals`, which picks the deals to try and knows when it has enough. */
export const GENERATE = {
  name: 'generate',
  answer: rateDeal,
  options: {
    goal: GOAL,
    count: {
      flag: '--count <n>',
      kind: whole(1, MAX_COUNT),
      help: `how many deals (default: ${DEFAULT_COUNT})`,
    },
    difficulty: {
      flag: '--difficulty <level>',
      kind: oneOf(DIFFICULTIES),
      help: 'for a person (default: any)',
    },
    seed: {
      flag: '--seed <text>',
      kind: TEXT,
      help: 'any text, such as a date, that picks where among our numbers to begin',
    },
  },
} as const satisfies Task<RateOptions, Wanted>;
