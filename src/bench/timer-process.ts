// Each run has a process to itself, so that its peak memory is its own and no other run has shaped its compiled code.
import { type DealSource, eachDeal } from '../deals/deal-source.js';
import { lineLength } from '../game/moves.js';
import type { Position } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { type Limits, roundMs } from '../solver/budget.js';
import { decideLength } from '../solver/shorten/shorten.js';
import { decide, Solver } from '../solver/solver.js';
import type { Timing } from './run.js';

export interface TimerRequest {
  deals: DealSource;
  rules: Rules;
  budget: Limits;
  /** Time the proof of the shortest line. */
  shortest?: boolean;
  /** Time a whole process from its start, as an outside solver's must be timed. */
  cold: boolean;
}

export interface TimerReport {
  timings: Timing[];
  ms: number;
  peakMemoryMb: number;
}

const WARM_UP = { ms: 250, rounds: 20, maxNodes: 20_000 };
const MS_BETWEEN_REPORTS = 200;
const parent = process.ppid;

/** A search never yields to the event loop, so it would not hear that the command has been killed. */
const poll = (): undefined => (process.ppid === parent ? undefined : process.exit());

function warmUp({ deals, rules, budget }: TimerRequest): void {
  const end = performance.now() + WARM_UP.ms;
  for (let round = 0; round < WARM_UP.rounds; round++) {
    for (const { position } of eachDeal(deals)) {
      decide(position, rules, { ...budget, maxNodes: WARM_UP.maxNodes });
      if (performance.now() > end) return;
    }
  }
}

/** A win counts as decided only once its length is proved. */
function proveLength(position: Position, rules: Rules, solver: Solver): Pick<Timing, 'verdict' | 'length'> {
  const { verdict, moves, atLeast } = decideLength(position, rules, solver, { shortest: true });
  if (!moves) return { verdict };
  return lineLength(moves) === atLeast ? { verdict, length: atLeast } : { verdict: 'unknown' };
}

function report(timings: Timing[], ms: number): Promise<void> {
  const peakMemoryMb = Math.round(process.resourceUsage().maxRSS / 1024);
  const message: TimerReport = { timings, ms, peakMemoryMb };
  return new Promise((resolve) =>
    process.send?.(message, (error: Error | null) => (error ? process.exit() : resolve())),
  );
}

process.once('message', async (request: TimerRequest) => {
  if (!request.cold) warmUp(request);
  const options = { ...request.budget, poll };
  let timings: Timing[] = [];
  let since = performance.now();
  for (const { name, position } of eachDeal(request.deals)) {
    const solver = new Solver(options);
    const found = request.shortest
      ? proveLength(position, request.rules, solver)
      : { verdict: solver.attempt(position, request.rules).verdict };
    const { ms, nodes } = solver.budget.cost;
    timings.push({ deal: name, ...found, ms: roundMs(ms), nodes, tableHits: solver.budget.tableHits });
    if (performance.now() - since < MS_BETWEEN_REPORTS) continue;
    await report(timings, performance.now() - since);
    [timings, since] = [[], performance.now()];
  }
  await report(timings, performance.now() - since);
  process.disconnect();
});
