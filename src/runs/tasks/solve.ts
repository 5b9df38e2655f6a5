import { readSolved, type Solved, type SolveParams, solveAndSpell } from '../../analysis/solve.js';
import { BOOLEAN, GOAL, type Task } from './task.js';

function isWhole(stored: Solved): boolean {
  try {
    return readSolved(stored).moves !== undefined || stored.verdict !== 'winnable';
  } catch {
    return false;
  }
}

export const SOLVE = {
  name: 'solve',
  answer: solveAndSpell,
  options: {
    goal: GOAL,
    shortest: {
      flag: '--shortest',
      kind: BOOLEAN,
      help: 'go on to the shortest winning line, as far as the budget allows',
    },
  },
  allowUnseen: true,
  rows: ({ scoring, goal, shortest = false }) => ({
    settings: { scoring, goal, shortest },
    accepts: isWhole,
  }),
} as const satisfies Task<Omit<SolveParams, 'onInterim'>>;
