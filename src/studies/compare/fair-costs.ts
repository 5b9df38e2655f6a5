import { Course } from '../../analysis/fair/course.js';
import { findGivingUp, findMistakes } from '../../analysis/fair/mistakes.js';
import { HABITS } from '../../analysis/why/habits.js';
import { MOVE_KINDS } from '../../game/moves.js';
import type { Position } from '../../game/position.js';
import type { Rules, ScoringName } from '../../game/rules.js';
import type { PlayedGame } from '../../players/player.js';
import { Solver } from '../../solver/solver.js';
import { type Mean, Moments } from '../../stats/interval.js';

/** A mistake goes by its habit, or if it has none by its kind of move. */
const COST_KINDS = [...HABITS, ...MOVE_KINDS];
export type CostKind = (typeof COST_KINDS)[number];

/** One mistake in a game, with the chance that it gave away, or under Vegas scoring the dollars. */
export type Charge = [kind: CostKind, cost: number];

/** Costs are summed as whole numbers of these parts, so that the order of the deals never shows. */
const PARTS = 10_000;

/** Its work is bounded by the length of the game, so it takes none of the solver's budget. */
export function chargesFor(start: Position, game: PlayedGame, rules: Rules, scoring: ScoringName): Charge[] {
  const solver = new Solver({ scoring });
  const course = new Course(start, game.moves, rules, solver);
  const charges = findMistakes(course).map(({ habit, kind, cost }): Charge => [habit ?? kind, cost]);
  const givingUp = findGivingUp(course);
  return givingUp ? [...charges, ['giving up', givingUp.cost]] : charges;
}

export const areCharges = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.every(
    (charge) => Array.isArray(charge) && COST_KINDS.includes(charge[0]) && Number.isFinite(charge[1]),
  );

export interface FairCosts {
  /** What its mistakes gave away in the mean deal: a chance, or under Vegas scoring dollars. */
  meanCost: Mean;
  /** The same for each kind of mistake, the costliest first. */
  costs: Partial<Record<CostKind, number>>;
}

/** Totals by kind as an object, in an order that does not depend on that of the deals. */
export const largestFirst = (totals: Map<string, number>, scale = (total: number) => total) =>
  Object.fromEntries(
    [...totals]
      .sort(([a, inA], [b, inB]) => inB - inA || (a < b ? -1 : 1))
      .map(([kind, total]) => [kind, scale(total)]),
  );

/** One player's charges so far. */
export class CostTally {
  private readonly totals = new Moments();
  private readonly byKind = new Map<CostKind, number>();

  add(charges: readonly Charge[]): void {
    let total = 0;
    for (const [kind, cost] of charges) {
      const parts = Math.round(cost * PARTS);
      this.byKind.set(kind, (this.byKind.get(kind) ?? 0) + parts);
      total += parts;
    }
    this.totals.add(total);
  }

  summary(): FairCosts {
    const costs = largestFirst(this.byKind, (parts) => parts / PARTS / this.totals.count);
    return { meanCost: this.totals.mean(PARTS), costs };
  }
}
