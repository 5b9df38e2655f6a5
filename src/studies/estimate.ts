import { FixedReverseHeap } from 'mnemonist';
import { chooseGoal } from '../game/goal.js';
import { formatMoves } from '../game/notation.js';
import type { Position } from '../game/position.js';
import { replay } from '../game/replay.js';
import { allowsAllOf, type Rules } from '../game/rules.js';
import { formatProof } from '../proof/format.js';
import { Budget, type Cost } from '../solver/budget.js';
import { proveLoss } from '../solver/certify/cases.js';
import type { Outlook, Verdict } from '../solver/outcome.js';
import { type Decision, decide, type SolverOptions } from '../solver/solver.js';
import { type Estimate, Tally } from './tally.js';

export interface DecideParams extends SolverOptions {
  /** Count a loss only once its proof has passed the checker. */
  check?: boolean;
  /** Send the line too, or with `check` the proof, for someone who will check it. */
  withLine?: boolean;
  /** The deal is asked under many rule sets, whose verdicts may settle each other. */
  grid?: boolean;
}

export interface Decided extends Outlook, Cost {
  line?: string;
  proof?: string[];
  /** The loss has a proof that passed the checker. */
  checked?: boolean;
}

/** The proof is a search of its own, with the same limits. A loss that it cannot confirm does not count. */
function checkLoss(position: Position, rules: Rules, options: DecideParams): Partial<Decided> {
  const cases = proveLoss(position, rules, new Budget(options));
  if (cases === 'winnable') throw new Error('one search found the position lost, and another found a win');
  if (cases === 'unknown') return { verdict: 'unknown' };
  const [{ start, proof }] = cases;
  return { checked: true, ...(options.withLine && { proof: formatProof(start, proof) }) };
}

/** For each deal under way, what its searches have shown so far. A batch deals a position once for all its rule sets. */
const searched = new WeakMap<Position, [Rules, Decision][]>();

/** A loss holds under all stricter rules. A line wins wherever it is legal, which the replay decides. */
function settles(position: Position, rules: Rules, [earlier, found]: [Rules, Decision]): boolean {
  if (found.verdict === 'unwinnable') return allowsAllOf(earlier, rules);
  return found.moves !== undefined && earlier.draw === rules.draw && replay(position, found.moves, rules).won;
}

/** As `decide`, for the win alone, but with no search where the deal's verdict under other rules settles these. */
export function decideInGrid(position: Position, rules: Rules, options: SolverOptions): Decision & Cost {
  const earlier = searched.get(position) ?? [];
  const settled = earlier.findLast((known) => settles(position, rules, known));
  if (settled) return { ...settled[1], nodes: 0, ms: 0 };
  const decision = decide(position, rules, options);
  searched.set(position, [...earlier, [rules, decision]]);
  return decision;
}

export function decideDeal(position: Position, rules: Rules, options: DecideParams): Decided {
  const sharesVerdicts = options.grid && chooseGoal(options).kind === 'win';
  const { moves, locked, ...decided } = (sharesVerdicts ? decideInGrid : decide)(position, rules, options);
  if (options.check && decided.verdict === 'unwinnable')
    Object.assign(decided, checkLoss(position, rules, options));
  return options.withLine && moves ? { ...decided, line: formatMoves(moves) } : decided;
}

const HARDEST_KEPT = 5;
const UNKNOWN_KEPT = 1000;

export interface HardDeal {
  deal: string;
  verdict: Verdict;
  nodes: number;
}

/** An estimate, with the deals that stood out. It does not depend on the order in which they were solved. */
export interface Survey extends Estimate {
  /** How many of the losses passed the checker, if any was to be checked. */
  checked?: number;
  nodes: number;
  /** The decided deals that took the most nodes, hardest first. */
  hardest: HardDeal[];
  /** The first 1,000 of them. */
  unknownDeals: string[];
}

/** Puts deal 9 before deal 10. */
const byName = (a: string, b: string): number => a.length - b.length || Number(a > b) - Number(a < b);
const hardestFirst = (a: HardDeal, b: HardDeal): number => b.nodes - a.nodes || byName(a.deal, b.deal);

/** Sums up the deals of one rule set, in a fixed amount of memory. */
export class SurveyTotals {
  readonly tally: Tally;
  /** The time that the searches took, on all threads together. */
  searchMs = 0;
  private nodes = 0;
  private readonly hardest = new FixedReverseHeap<HardDeal>(Array, hardestFirst, HARDEST_KEPT);
  private readonly unknown = new FixedReverseHeap<string>(Array, byName, UNKNOWN_KEPT);
  private checked: number | undefined;

  constructor(rules: Rules, { check, goal }: Pick<DecideParams, 'check' | 'goal'> = {}) {
    this.tally = new Tally(rules, goal);
    if (check) this.checked = 0;
  }

  add(deal: string, result: Outlook & Partial<Decided>): void {
    const { verdict, nodes = 0, ms = 0 } = result;
    this.tally.add(result);
    if (result.checked) this.checked = (this.checked ?? 0) + 1;
    this.nodes += nodes;
    this.searchMs += ms;
    if (verdict === 'unknown') this.unknown.push(deal);
    else if (nodes > 0) this.hardest.push({ deal, verdict, nodes });
  }

  summary(): Survey {
    return {
      ...this.tally.summary(),
      ...(this.checked !== undefined && { checked: this.checked }),
      nodes: this.nodes,
      hardest: Array.from(this.hardest.toArray() as HardDeal[]),
      unknownDeals: Array.from(this.unknown.toArray() as string[]),
    };
  }
}
