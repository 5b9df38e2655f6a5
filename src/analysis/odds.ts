import { worthAt } from '../game/goal.js';
import { legalMoves, type Move } from '../game/moves.js';
import type { Position } from '../game/position.js';
import { replay } from '../game/replay.js';
import type { Rules } from '../game/rules.js';
import { sampleUnseen } from '../game/unseen.js';
import { withinBudget } from '../solver/budget.js';
import type { Outlook } from '../solver/outcome.js';
import type { Solver } from '../solver/solver.js';
import { type Interval, winnableInterval } from '../stats/interval.js';
import { findRoute, isReversible, type Judgement, type Route } from './routes.js';

export const DEFAULT_SAMPLES = 100;
export const MAX_SAMPLES = 100_000;
export const DEFAULT_SEED = 1;
export const MAX_SEED = 2 ** 32 - 1;

export interface Sampling {
  /** How many arrangements of the unseen cards to try. Where the expert advises, none are tried unless this is given. */
  samples?: number;
  seed?: number;
}

/** For one search, so that a hard sample cannot starve the others. */
const NODES_PER_SEARCH = 50_000;

/** How many samples could be won, and how many were left undecided. */
export interface Chances {
  winnable: number;
  unknown: number;
  /** With Vegas scoring: the mean over the samples of the best payout found. */
  score?: number;
}

export interface Odds extends Chances {
  /** Each sample is solved with every card known, which the player's are not. */
  upperEstimate: true;
  /** Fewer than were asked for, if the budget ran out. */
  samples: number;
  seed: number;
  /** For the share of all arrangements that can be won. */
  interval: Interval;
  /** Every legal move, the most promising first. */
  moves: (Chances & { move: Move })[];
}

/** What there is to keep: the payout, or else 1 for a win. */
const worthOf = ({ verdict, score }: Outlook): number => score ?? Number(verdict === 'winnable');

function count(chances: Chances, { verdict, score }: Outlook, samples: number): void {
  if (verdict !== 'unwinnable') chances[verdict]++;
  if (score !== undefined) chances.score = ((chances.score ?? 0) * (samples - 1) + score) / samples;
}

/**
 * Rates every move on the same samples. `findWay` then picks a way on which each sample harmed counts as one move
 * more. That way is empty if no move makes progress, and undefined if the budget ran out too soon to say.
 */
export function weighOdds(
  position: Position,
  rules: Rules,
  { samples = DEFAULT_SAMPLES, seed = DEFAULT_SEED }: Sampling,
  solver: Solver,
): { odds: Odds; findWay(): Route | undefined } {
  const moves: Odds['moves'] = legalMoves(position, rules).map((move) => ({ move, winnable: 0, unknown: 0 }));
  const totals = { samples: 0, seed, winnable: 0, unknown: 0 };
  const worthNow = solver.goal.kind === 'payout' ? worthAt(solver.goal, position, rules) : 0;
  // The samples themselves would fill the memory, and the seed gives them again.
  const worths: number[] = [];
  const countPromising = (): number => worths.filter((worth) => worth > worthNow).length;

  const rate = (sample: Position, way: Route): Outlook =>
    solver.after(sample, way, rules).assess(replay(sample, way, rules).position, rules, NODES_PER_SEARCH);

  // Going round the stock again may cost points.
  const isIdle = (move: Move): boolean => solver.goal.kind !== 'score' && isReversible(position, move, rules);

  function addSample(sample: Position): void {
    const now = rate(sample, []);
    const hopeless = now.verdict === 'unwinnable' && worthOf(now) <= worthNow;
    const after = moves.map(({ move }) => (hopeless || isIdle(move) ? now : rate(sample, [move])));
    const best = after.reduce((a, b) => (worthOf(b) > worthOf(a) ? b : a), now);
    worths.push(worthOf(best));
    count(totals, best, ++totals.samples);
    for (const [index, chances] of moves.entries())
      count(chances, after[index] === now ? best : after[index], totals.samples);
  }

  function* keepsSamples(way: Route): Judgement {
    const supply = sampleUnseen(position, rules, seed);
    let unharmed = countPromising();
    for (const worth of worths) {
      const sample = supply.next().value;
      if (worth <= worthNow || worthOf(rate(sample, way)) >= worth) continue;
      if (--unharmed === 0) return false;
      yield;
    }
    return true;
  }

  function findWay(): Route | undefined {
    // Going up must count as progress, or the next hint could undo it, so the way never worries back.
    const strict = { ...rules, worryBack: false };
    const way = withinBudget(() => findRoute(position, strict, solver.budget, keepsSamples) ?? []);
    return !way?.length && countPromising() > 0 ? [moves[0].move] : way;
  }

  withinBudget(() => {
    const supply = sampleUnseen(position, rules, seed);
    while (totals.samples < samples) addSample(supply.next().value);
  });
  moves.sort((a, b) => (b.score ?? b.winnable) - (a.score ?? a.winnable));
  const interval = winnableInterval(totals.winnable, totals.unknown, totals.samples);
  return { odds: { upperEstimate: true, ...totals, interval, moves }, findWay };
}
