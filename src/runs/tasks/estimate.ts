import { assertCertifiable } from '../../analysis/loss/certificate.js';
import { type DecideParams, decideDeal, SurveyTotals } from '../../studies/estimate.js';
import { BOOLEAN, GOAL, type Task } from './task.js';

/** More rule sets than the usual two draws make a grid, which is shown as one table. */
export const isGrid = ({ length }: readonly unknown[]): boolean => length > 2;

export const ESTIMATE = {
  name: 'estimate',
  answer: decideDeal,
  options: {
    goal: GOAL,
    check: {
      flag: '--check',
      kind: BOOLEAN,
      help: 'count a loss only once its proof has passed the checker',
    },
  },
  paramsFrom(chosen, ruleSets) {
    if (chosen.check) assertCertifiable(ruleSets[0], 'check', chosen.goal);
    return { ...chosen, grid: isGrid(ruleSets) };
  },
  fold: (rules, params) => new SurveyTotals(rules, params),
  rows: ({ scoring, goal, check }) => ({ settings: { scoring, goal }, checksLosses: check }),
} as const satisfies Task<DecideParams>;
