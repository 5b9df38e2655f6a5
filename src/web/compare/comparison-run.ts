import { signal } from '@preact/signals';
import { countDeals, type DealSource } from '../../deals/deal-source.js';
import type { Rules } from '../../game/rules.js';
import { poolFor } from '../../runs/pool/pool-workers.js';
import { runWork } from '../../runs/schedule.js';
import { limitsFrom } from '../../solver/budget.js';
import { type Comparison, Standings } from '../../studies/compare/comparison.js';
import type { Contest } from '../../studies/compare/contest.js';
import type { Address } from '../state/address.js';
import { Stored } from '../state/stored.js';

/** Drawing the charts takes a core from the threads. */
const SHOW_EVERY_MS = 500;

export interface ComparisonRun {
  /** The fields that asked for it, and its deals in words. */
  fields: Address;
  range: string;
  total: number;
  threads: number;
  ms: number;
  /** Of the deals done so far. */
  comparison?: Comparison;
  failure?: string;
}

/** It goes on while another view is open. A reload stops it, and keeps what it had found. */
export const latestRun = new Stored<ComparisonRun | null>('tab', 'comparison', null);
/** Undefined unless it is running. */
export const stopper = signal<AbortController>();

/** Runs on every core, in place of the latest run. */
export function runComparison(
  deals: DealSource,
  rules: Rules,
  contest: Contest,
  asked: Pick<ComparisonRun, 'fields' | 'range'>,
): void {
  const questions = { deals, ruleSets: [rules], limits: limitsFrom({}) };
  const workers = poolFor<'compare'>(questions);
  const standings = new Standings(rules, contest);
  const run = { ...asked, total: countDeals(deals), threads: workers.lanes, ms: 0 };
  const startedAt = performance.now();
  const own = new AbortController();
  stopper.value?.abort();
  stopper.value = own;
  latestRun.value = run;

  function show(failure?: string): void {
    const isNews = failure || standings.deals > (latestRun.value?.comparison?.deals ?? 0);
    if (stopper.value !== own || !isNews) return;
    const comparison = standings.deals > 0 ? standings.summary() : undefined;
    latestRun.value = { ...run, comparison, failure, ms: performance.now() - startedAt };
  }
  const timer = setInterval(() => show(), SHOW_EVERY_MS);
  runWork({ ...questions, task: 'compare', params: contest }, workers, {
    signal: own.signal,
    onAnswer: ({ deal, result }) => standings.add(deal, result),
  })
    .then(
      () => show(),
      (error: Error) => show(error.message),
    )
    .finally(() => {
      clearInterval(timer);
      if (stopper.value === own) stopper.value = undefined;
    });
}
