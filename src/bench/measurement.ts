import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { describeRules, type Rules } from '../game/rules.js';
import { type Limits, roundMs } from '../solver/budget.js';
import { LENGTH_TECHNIQUES, type TechniqueName, VERDICT_TECHNIQUES } from '../solver/techniques.js';
import { type Case, type Contrast, contrast, isDecided, type Run } from './run.js';
import { type OutsideSolver, timeOutside } from './time-outside.js';
import type { TimerReport, TimerRequest } from './timer-process.js';

/** A run to set beside ours. */
export interface Rival {
  kind: 'ablation' | 'outside' | 'saved';
  /** The technique that is off, the command, or the file. */
  name: string;
  run: Run;
  contrast: Contrast;
}

/** All that was measured on one case. */
export interface Measurement extends Omit<Case, 'deals'> {
  ours: Run;
  rivals: Rival[];
}

export interface MeasurementPlan {
  budget: Limits;
  shortest?: boolean;
  ablation?: boolean;
  outside?: OutsideSolver;
  saved?: Pick<Rival, 'name' | 'run'>;
  /** Gives a listener for each run as it starts. */
  watch(label: string): (done: number) => void;
}

export function rivalLabel({ kind, name }: Rival): string {
  if (kind === 'ablation') return `without ${name}`;
  return kind === 'outside' ? 'the outside solver' : 'the saved run';
}

const techniquesFor = ({ game }: Rules, { without = [] }: Limits, shortest?: boolean): TechniqueName[] =>
  (shortest ? LENGTH_TECHNIQUES : VERDICT_TECHNIQUES).flatMap(({ name, games }) =>
    games.includes(game) && !without.includes(name) ? name : [],
  );

const TIMER = fileURLToPath(new URL('./timer-process.js', import.meta.url));

/** Times our search on one core. `onProgress` hears how many deals are done. */
async function timeOurs(request: TimerRequest, onProgress: (done: number) => void): Promise<Run> {
  const run: Run = { timings: [], totalMs: 0 };
  const startedAt = performance.now();
  const timer = fork(TIMER, { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  timer.on('message', ({ timings, ms, peakMemoryMb }: TimerReport) => {
    for (const timing of timings) run.timings.push(timing);
    run.totalMs += ms;
    run.peakMemoryMb = peakMemoryMb;
    onProgress(run.timings.length);
  });
  timer.send(request);
  const [status, signal] = await once(timer, 'close');
  if (status !== 0) throw new Error(`the timed process ended with ${signal ?? `status ${status}`}`);
  return { ...run, totalMs: roundMs(request.cold ? performance.now() - startedAt : run.totalMs) };
}

/** The runs follow one another, since side by side they would slow each other. */
export async function measureCase(benchCase: Case, plan: MeasurementPlan): Promise<Measurement> {
  const { budget, shortest, ablation, outside, saved, watch } = plan;
  const { deals, ...about } = benchCase;
  const request = { deals, rules: about.rules, budget, shortest, cold: outside !== undefined };
  const ours = await timeOurs(request, watch('ours'));
  const rivals: Rival[] = [];
  const add = (kind: Rival['kind'], name: string, run: Run): void => {
    rivals.push({ kind, name, run, contrast: contrast(ours, run, kind === 'saved' ? 'deals' : 'totals') });
  };
  for (const name of ablation ? techniquesFor(about.rules, budget, shortest) : []) {
    const lacking = { ...budget, without: [...(budget.without ?? []), name] };
    add('ablation', name, await timeOurs({ ...request, budget: lacking }, watch(`without ${name}`)));
  }
  rivals.sort((a, b) => (b.contrast.nodeRatio ?? 0) - (a.contrast.nodeRatio ?? 0));
  if (outside)
    add('outside', outside.command, await timeOutside(benchCase, outside, watch('the outside solver')));
  if (saved) add('saved', saved.name, saved.run);
  return { ...about, ours, rivals };
}

/** A line for each verdict that contradicts another run, or what the set knows. */
export function contradictionsIn({ rules, expected, ours, rivals }: Measurement): string[] {
  const unexpected = ours.timings.filter(
    (timing) => expected && isDecided(timing) && timing.verdict !== expected,
  );
  return [
    ...unexpected.map(({ deal, verdict }) => `deal ${deal} is ${verdict}, but its set has it as ${expected}`),
    ...rivals.flatMap((rival) =>
      rival.contrast.contradictions.map(({ deal, ours, other }) => {
        const where = rival.kind === 'ablation' ? rivalLabel(rival) : `by ${rivalLabel(rival)}`;
        return `deal ${deal} is ${ours}, but ${other} ${where}`;
      }),
    ),
  ].map((line) => `${line} (${describeRules(rules)})`);
}
