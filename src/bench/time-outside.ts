import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { countDeals, type Deal, eachDeal, eachDealName, sliceDeals } from '../deals/deal-source.js';
import { jsonFields } from '../deals/formats/json-objects.js';
import { FORMAT_NAMES, formatPosition } from '../deals/formats/write.js';
import { quote } from '../game/input-error.js';
import { type Rules, ruleColumns } from '../game/rules.js';
import { roundMs } from '../solver/budget.js';
import type { Verdict } from '../solver/outcome.js';
import type { Case, Run, Timing } from './run.js';

export const FEED_FORMATS = ['json', 'name', ...FORMAT_NAMES] as const;

export interface OutsideSolver {
  /** The user's own command line, for the shell. No deal's text ever goes into it. */
  command: string;
  format: (typeof FEED_FORMATS)[number];
  timeoutSeconds?: number;
}

const DEALS_PER_WRITE = 1000;
const VERDICTS: readonly unknown[] = ['winnable', 'unwinnable', 'unknown'] satisfies Verdict[];

function feedFor({ name, position }: Deal, rules: Rules, format: OutsideSolver['format']): string {
  if (format === 'name') return `${name}\n`;
  if (format === 'json')
    return `${JSON.stringify({ deal: name, rules, position: formatPosition(position, 'text') })}\n`;
  return formatPosition(position, format, rules.game) + (format === 'text' || format === 'pysol' ? '\n' : '');
}

/** Written out before the clock starts, so that the solver is not charged for it. */
function feedOf({ deals, rules }: Case, format: OutsideSolver['format']): string[] {
  return Array.from({ length: Math.ceil(countDeals(deals) / DEALS_PER_WRITE) }, (_, i) => {
    const some = sliceDeals(deals, i * DEALS_PER_WRITE, (i + 1) * DEALS_PER_WRITE);
    return Array.from(eachDeal(some), (deal) => feedFor(deal, rules, format)).join('');
  });
}

/** A variable for each rule, such as `KLONDIKE_WORRY_BACK`, which is 0 or 1. */
function environmentFor(rules: Rules, timeoutSeconds?: number): NodeJS.ProcessEnv {
  const variables = [
    ...ruleColumns([rules]).map(([name, cell]) => [name, cell(rules)] as const),
    ['timeout', timeoutSeconds] as const,
  ];
  const spelled = variables.map(([name, value]) => [
    `KLONDIKE_${name.toUpperCase()}`,
    String(typeof value === 'boolean' ? Number(value) : (value ?? '')),
  ]);
  return { ...process.env, ...Object.fromEntries(spelled) };
}

function fieldsOf(line: string): Record<string, unknown> {
  if (line.startsWith('{')) return jsonFields(line) ?? {};
  const [verdict, ...figures] = line.split(/\s+/);
  const [nodes, ms] = figures.map(Number);
  return { verdict: verdict.toLowerCase(), nodes, ms };
}

/** `winnable [nodes [ms]]`, or a JSON object with those fields. */
function parseAnswer(line: string, deal: string, msSinceLast: number): Timing {
  const { verdict, nodes, ms = roundMs(msSinceLast) } = fieldsOf(line);
  const isFigure = (value: unknown): value is number =>
    typeof value === 'number' && value >= 0 && value < Infinity;
  if (VERDICTS.includes(verdict) && isFigure(ms) && (nodes === undefined || isFigure(nodes))) {
    return { deal, verdict: verdict as Verdict, ms, nodes };
  }
  throw new Error(
    `the outside solver answered ${quote(line)} for deal ${deal}, not "winnable|unwinnable|unknown [nodes [ms]]"`,
  );
}

/** Feeds one process every deal of the case, and times it from its start to its end. */
export async function timeOutside(
  benchCase: Case,
  solver: OutsideSolver,
  onProgress: (done: number) => void,
): Promise<Run> {
  const names = [...eachDealName(benchCase.deals)];
  const feed = feedOf(benchCase, solver.format);
  const timings: Timing[] = [];
  const startedAt = performance.now();
  const env = environmentFor(benchCase.rules, solver.timeoutSeconds);
  const child = spawn(solver.command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'], env });
  const closed = once(child, 'close');
  // A solver that stops reading is found out by its missing answers.
  Readable.from(feed).pipe(child.stdin.on('error', () => {}));
  try {
    let lastAt = startedAt;
    for await (const line of createInterface({ input: child.stdout })) {
      if (line.trim() === '') continue;
      if (timings.length === names.length)
        throw new Error(`the outside solver went on after the last deal: ${quote(line)}`);
      const now = performance.now();
      onProgress(timings.push(parseAnswer(line.trim(), names[timings.length], now - lastAt)));
      lastAt = now;
    }
  } catch (error) {
    child.stdin.destroy();
    child.stdout.destroy();
    child.kill();
    throw error;
  }
  const [status, signal] = await closed;
  if (timings.length === names.length) return { timings, totalMs: roundMs(performance.now() - startedAt) };
  throw new Error(
    `the outside solver ended with ${signal ?? `status ${status}`} after ${timings.length} of ${names.length} answers`,
  );
}
