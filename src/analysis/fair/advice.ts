import { isNamed, WIN } from '../../game/goal.js';
import { legalMoves, type Move, sameMove } from '../../game/moves.js';
import { isWon, type Position } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import { type Rules, supports } from '../../game/rules.js';
import { missingCards, sampleUnseen } from '../../game/unseen.js';
import { hasUnseen } from '../../game/validate.js';
import { isCalibrated } from '../../players/expert/calibration.js';
import { Expert, type Rating } from '../../players/expert/expert.js';
import { EXPERT_SUPPORT } from '../../players/expert/networks.js';
import { showsUnseen, untilShown } from '../../players/expert/spelling.js';
import { proveLoss } from '../../solver/certify/cases.js';
import type { Solver } from '../../solver/solver.js';
import { type Advice, adviseExactly, type Choice, type Prospect } from '../advice.js';
import { explainLoss } from '../loss/explain.js';
import { inSentences } from '../loss/words.js';
import { type Sampling, weighOdds } from '../odds.js';
import { isReversible } from '../routes.js';
import { isOrderIdle } from '../solve.js';

/** For each search for a proof that a game is lost. Nearly every proof that can be found takes far fewer. */
const NODES_FOR_PROOF = 50_000;

export const roundEstimate = (estimate: number): number => Math.round(estimate * 10_000) / 10_000 + 0;

type Options = Sampling & { all?: boolean };

const isNone = ({ value, exact }: Rating): boolean => exact && value === 0;

/** However the unseen cards lie. The expert must be playing for the win. */
export function isProvedLost(seen: Position, expert: Expert): boolean {
  const { rules, budget } = expert;
  const proof = budget.capped(NODES_FOR_PROOF, () => proveLoss(seen, rules, budget));
  return typeof proof !== 'string' || (proof !== 'winnable' && isNone(expert.rate(seen)));
}

/** The solver's advice, if it can settle the position. One unseen card is as good as seen, and so is a stock whose order cannot matter. */
export function adviseIfKnown(
  seen: Position,
  rules: Rules,
  solver: Solver,
  all?: boolean,
): Advice | undefined {
  if (missingCards(seen, rules).length > 1 && !isOrderIdle(seen, rules)) return undefined;
  const advice = adviseExactly(sampleUnseen(seen, rules, 0).next().value, rules, solver, all);
  if (advice.verdict === 'unknown') return undefined;
  const withChance = <Known extends Prospect>(known: Known): Known =>
    known.verdict === 'unknown'
      ? known
      : { ...known, chance: Number(known.verdict === 'winnable'), exact: true };
  const way = untilShown(advice.way ?? [], seen, rules);
  return { ...withChance(advice), way, choices: advice.choices?.map(withChance) };
}

/** For the rules and goals that the expert has not learnt. */
function adviseByOdds(seen: Position, rules: Rules, solver: Solver, options: Options): Advice {
  if (!hasUnseen(seen)) {
    const advice = adviseExactly(seen, rules, solver, options.all);
    return advice.verdict === 'unknown' ? advice : { ...advice, way: advice.way ?? [] };
  }
  // Here the advice rests on the samples, so they cannot be left out.
  const sampling = { ...options, samples: options.samples || undefined };
  const { odds, findWay } = weighOdds(seen, rules, sampling, solver);
  return { verdict: 'unknown', odds, way: findWay() };
}

/** Why the game is lost however the unseen cards lie, if that can be proved. */
function findReason(seen: Position, rules: Rules, { budget }: Solver, chance: Rating): string | undefined {
  if (chance.exact && chance.value > 0) return undefined;
  const loss = explainLoss(seen, rules, { maxNodes: NODES_FOR_PROOF }, budget);
  if (typeof loss !== 'string') return inSentences(loss);
  return chance.exact ? 'every line of play has been tried' : undefined;
}

function adviseAsExpert(seen: Position, rules: Rules, solver: Solver, options: Options): Advice {
  const known = adviseIfKnown(seen, rules, solver, options.all);
  if (known) return known;
  const forWins = new Expert(rules, WIN, solver.budget);
  const forPay = solver.goal.kind === 'payout' ? new Expert(rules, solver.goal, solver.budget) : undefined;
  const chance = forWins.rate(seen);
  const score = forPay?.rate(seen);
  const reason = findReason(seen, rules, solver, chance);
  const way = reason && !forPay ? [] : (forPay ?? forWins).plan(seen);
  const odds = options.samples ? weighOdds(seen, rules, options, solver).odds : undefined;
  // What a finished game has paid is no guess.
  const givesEstimates = isCalibrated(rules, solver.goal) || way.length === 0;

  /** No estimate may pass `most`. */
  function prospectOf(
    chance: Rating | undefined,
    score: Rating | undefined,
    most: Partial<Prospect>,
  ): Prospect {
    const bounded = ({ value, exact }: Rating, bound = Infinity): number | undefined =>
      exact || givesEstimates ? roundEstimate(exact ? value : Math.min(value, bound)) : undefined;
    return {
      verdict: chance ? 'unknown' : 'unwinnable',
      chance: chance ? bounded(chance, most.chance) : 0,
      score: score && bounded(score, most.score),
      ...(chance?.exact !== false && score?.exact !== false && { exact: true }),
    };
  }
  const now = prospectOf(reason ? undefined : chance, score, { chance: odds?.interval[1] });

  /** A position is worth what its best move is. If another move's estimate is higher, that is the estimate's error. */
  function prospectAfter(move: Move): Prospect {
    if (isReversible(seen, move, rules)) return now;
    const isAdvised = way.length > 0 && sameMove(move, way[0]);
    if (isAdvised && !forPay) return now;
    const showsCard = showsUnseen(seen, move, rules);
    const isLost = reason || (!showsCard && isProvedLost(replay(seen, [move], rules).position, forWins));
    return prospectOf(
      isLost ? undefined : forWins.rateAfter(seen, move),
      isAdvised ? score : forPay?.rateAfter(seen, move),
      now,
    );
  }
  const choices = options.all
    ? legalMoves(seen, rules).map((move): Choice => ({ move, ...prospectAfter(move) }))
    : undefined;
  return { ...now, reason, way, choices, odds, ...(!givesEstimates && !now.exact && { uncalibrated: true }) };
}

/** Advice from the cards that are named in the position alone. In a game that is proved lost, it goes on only for a payout. */
export function adviseFairly(seen: Position, rules: Rules, solver: Solver, options: Options): Advice {
  const advise = supports(EXPERT_SUPPORT, rules) && !isNamed(solver.goal) ? adviseAsExpert : adviseByOdds;
  const { way, ...advice } = advise(seen, rules, solver, options);
  if (way?.length !== 0) return { ...advice, way };
  return isWon(seen) ? advice : { ...advice, noUsefulMove: true };
}
