import { legalMoves, type Move } from '../../game/moves.js';
import { isWon, type Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { hasUnseen } from '../../game/validate.js';
import { Expert } from '../../players/expert/expert.js';
import type { Solver } from '../../solver/solver.js';
import { type Advice, adviseExactly, type Choice, type Prospect } from '../advice.js';
import { explainLoss } from '../loss/explain.js';
import { inSentences } from '../loss/words.js';
import { BRISK, type Sampling, THOROUGH, weighOdds } from '../odds.js';
import { anyProgress, isReversible } from '../routes.js';
import { hasFreeLook } from './course.js';
import { NODES_FOR_PROOF, roundEstimate } from './estimates.js';

type Options = Sampling & { all?: boolean };

/** The expert has learnt no other game. */
function adviseByOdds(seen: Position, rules: Rules, solver: Solver, options: Options): Advice {
  if (!hasUnseen(seen)) {
    const advice = adviseExactly(seen, rules, solver, options);
    if (advice.way || advice.verdict === 'unknown') return advice;
    return { ...advice, way: advice.score === undefined ? anyProgress(seen, rules, solver.budget) : [] };
  }
  // Here the advice rests on the samples, so they cannot be left out.
  const samples = options.samples || undefined;
  const { odds, findWay } = weighOdds(seen, rules, { ...options, samples }, solver);
  return { verdict: 'unknown', odds, way: findWay() };
}

/** All that the solver can say of a Klondike position with unseen cards. */
function weighUnseen(seen: Position, rules: Rules, solver: Solver, options: Options): Advice {
  const { samples, all } = options;
  // The advice does not rest on the odds, so they must not keep it waiting unless a number was asked for.
  const effort = samples === undefined ? BRISK : THOROUGH;
  const odds = samples === 0 ? undefined : weighOdds(seen, rules, options, solver, effort).odds;
  const loss = odds?.winnable
    ? 'winnable'
    : explainLoss(seen, rules, { maxNodes: NODES_FOR_PROOF }, solver.budget);
  const reason = typeof loss === 'string' ? undefined : inSentences(loss);
  const verdict = reason ? 'unwinnable' : 'unknown';
  const choices = all ? legalMoves(seen, rules).map((move) => ({ move, verdict }) as const) : undefined;
  return { verdict, reason, choices, odds };
}

function adviseAsExpert(seen: Position, rules: Rules, solver: Solver, options: Options): Advice {
  const expert = new Expert(rules, solver.scoring);
  const forWins = solver.scoring === 'vegas' ? new Expert(rules) : expert;
  const plan = expert.plan(seen);
  const preferred = plan.length > 0 ? plan : undefined;
  const advice = hasUnseen(seen)
    ? { ...weighUnseen(seen, rules, solver, options), way: plan }
    : adviseExactly(seen, rules, solver, { all: options.all, preferred });

  /** Fills in with estimates whatever the solver left open. */
  function estimated({ verdict, score }: Prospect, move?: Move): { chance: number; score?: number } {
    const ask = (judge: Expert): number =>
      roundEstimate(move ? judge.estimateAfter(seen, move) : judge.estimate(seen));
    return {
      chance: verdict === 'unknown' ? ask(forWins) : Number(verdict === 'winnable'),
      score: score ?? (solver.scoring === 'vegas' ? ask(expert) : undefined),
    };
  }
  const now = estimated(advice);
  function estimatedAfter(choice: Choice): Choice {
    if (isReversible(seen, choice.move, rules)) return { ...choice, ...now };
    const after = estimated(choice, choice.move);
    // No move can beat a free look through the stock, so any excess is the error of the estimate.
    const isTooHigh = hasFreeLook(seen, rules) && after.chance > now.chance;
    return { ...choice, ...after, ...(isTooHigh && { chance: now.chance }) };
  }
  const choices = advice.choices?.map(estimatedAfter);
  return { ...advice, ...now, choices, way: advice.way ?? (advice.verdict === 'unknown' ? plan : []) };
}

/** Advice from the cards that are named in the position alone. It goes on in a lost game, while any move is of use. */
export function adviseFairly(seen: Position, rules: Rules, solver: Solver, options: Options): Advice {
  const advise = rules.game === 'klondike' ? adviseAsExpert : adviseByOdds;
  const { way, ...advice } = advise(seen, rules, solver, options);
  if (way?.length !== 0) return { ...advice, way };
  return isWon(seen) ? advice : { ...advice, noUsefulMove: true };
}
