import { InputError } from '../game/input-error.js';
import { type Switches, switchesWithout, type TechniqueName } from './techniques.js';

/** Nodes a deal, unless the user sets a limit. Nodes rather than seconds, so that every machine gives the same answer. */
export const DEFAULT_MAX_NODES = 200_000_000;
export const DEFAULT_MEMORY_MB = 256;
const NODES_BETWEEN_CHECKS = 1 << 13;

/** What one question about a deal may cost, as plain data that can travel to another thread or machine. */
export interface Limits {
  /** Give up after this many nodes. The outcome is the same on every machine. */
  maxNodes?: number;
  timeoutSeconds?: number;
  /** The most that the tables may take. */
  memoryMb?: number;
  /** Techniques to switch off. */
  without?: readonly TechniqueName[];
}

export interface WatchedLimits extends Limits {
  /** Called every few milliseconds. Returning true gives up. */
  poll?: (nodes: number) => boolean | undefined;
}

/** Picks the limits out of a user's options. A timeout given alone is the only limit. */
export const limitsFrom = (
  { maxNodes, timeoutSeconds, memoryMb, without }: Limits,
  defaultNodes = DEFAULT_MAX_NODES,
): Limits => ({
  maxNodes: maxNodes ?? (timeoutSeconds === undefined ? defaultNodes : undefined),
  timeoutSeconds,
  memoryMb,
  without,
});

/** What a question cost, over all the searches behind its answer. */
export interface Cost {
  nodes: number;
  ms: number;
}

/** To the microsecond, which keeps a row of results short. */
export const roundMs = (ms: number): number => Math.round(ms * 1000) / 1000;

/** Unwinds a search whose budget ran out. */
export class OutOfBudget extends Error {}

/** The result of the work, or undefined if a budget ran out first. */
export function withinBudget<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
}

const ALL_ON = switchesWithout([]);

/** The searches reuse their memory from deal to deal, so one must not begin while another is waiting for its poll. */
let isPolling = false;

/** The limits of one question, and what its searches have spent so far. */
export class Budget {
  nodes = 0;
  tableHits = 0;
  /** Nothing is left, for the current search or any later one. */
  isSpent = false;
  readonly memoryMb: number;
  /** A proof can forget nothing, so only a limit that the user has set binds it. */
  readonly proofMemoryMb: number;
  readonly switches: Switches;
  private readonly startedAt = performance.now();
  private nextCheck = 0;
  private nextPoll = NODES_BETWEEN_CHECKS;
  /** The node count at which a capped search ends. */
  private capAt = Infinity;

  constructor(private readonly limits: WatchedLimits = {}) {
    if (isPolling) throw new InputError('bad-option', 'onProgress cannot start another search');
    this.switches = limits.without ? switchesWithout(limits.without) : ALL_ON;
    this.memoryMb = limits.memoryMb ?? DEFAULT_MEMORY_MB;
    this.proofMemoryMb = limits.memoryMb ?? Infinity;
  }

  get cost(): Cost {
    return { nodes: this.nodes, ms: roundMs(performance.now() - this.startedAt) };
  }

  /** Infinite if only time limits the search. */
  get nodesLeft(): number {
    return Math.min(this.limits.maxNodes ?? Infinity, this.capAt) - this.nodes;
  }

  /** The nodes that the limits are likely to allow yet, at the pace so far. */
  get nodesExpected(): number {
    const shareUsed = this.cost.ms / (1000 * (this.limits.timeoutSeconds ?? Infinity));
    return Math.min(this.nodesLeft, (this.nodes + 1) / shareUsed - this.nodes);
  }

  uses(technique: TechniqueName): boolean {
    return this.switches[technique];
  }

  /** Throws `OutOfBudget` when no node is left. */
  countNode(): void {
    if (this.nodes >= this.nextCheck) this.check();
    this.nodes++;
  }

  /** Does the work with at most `cap` more nodes. */
  capped<Result>(cap: number, work: () => Result): Result {
    const outerCap = this.capAt;
    this.capAt = Math.min(outerCap, this.nodes + cap);
    this.nextCheck = 0;
    try {
      return work();
    } finally {
      this.capAt = outerCap;
    }
  }

  private poll(): boolean {
    isPolling = true;
    try {
      return this.limits.poll?.(this.nodes) === true;
    } finally {
      isPolling = false;
    }
  }

  private check(): void {
    const { maxNodes = Infinity, timeoutSeconds = Infinity } = this.limits;
    this.isSpent ||= this.nodes >= maxNodes;
    if (this.nodes >= this.nextPoll) {
      this.nextPoll = this.nodes + NODES_BETWEEN_CHECKS;
      this.isSpent ||= this.cost.ms > timeoutSeconds * 1000 || this.poll();
    }
    if (this.isSpent || this.nodes >= this.capAt) throw new OutOfBudget();
    this.nextCheck = Math.min(this.nextPoll, maxNodes, this.capAt);
  }
}
