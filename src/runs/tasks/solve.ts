import { readSolved, type Solved, type SolveParams, solveAndSpell } from '../../analysis/solve.js';
import { BOOLEAN, GOAL, MAX_MOVES, refuseLengthOfPayout, type Task } from './task.js';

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
      help: 'find the shortest line and prove it, as far as the budget allows',
    },
    maxMoves: MAX_MOVES,
  },
  paramsFrom: refuseLengthOfPayout,
  allowUnseen: true,
  rows: ({ scoring, goal, shortest = false, maxMoves }) => ({
    settings: { scoring, goal, shortest, maxMoves },
    accepts: isWhole,
  }),
} as const satisfies Task<Omit<SolveParams, 'onInterim'>>;
