import { signal } from '@preact/signals';
import { countDeals, type DealSource } from '../../deals/deal-source.js';
import type { Rules } from '../../game/rules.js';
import { poolFor } from '../../runs/pool/pool-workers.js';
import { runWork } from '../../runs/schedule.js';
import { limitsFrom } from '../../solver/budget.js';
import type { Comparison } from '../../studies/compare/comparison.js';
import type { Contest } from '../../studies/compare/contest.js';
import { Standings } from '../../studies/compare/standings.js';

/** Drawing the charts takes a core from the threads. */
const SHOW_EVERY_MS = 500;

/** A comparison that runs on every core, from the moment that it is made. */
export class ComparisonRun {
  readonly total: number;
  readonly threads: number;
  readonly progress = signal<{ comparison: Comparison; ms: number }>();
  readonly running = signal(true);
  readonly failure = signal<string>();
  private readonly standings: Standings;
  private readonly stopper = new AbortController();
  private readonly startedAt = performance.now();

  constructor(deals: DealSource, rules: Rules, contest: Contest) {
    this.total = countDeals(deals);
    const questions = { deals, ruleSets: [rules], limits: limitsFrom({}) };
    const workers = poolFor<'compare'>(questions);
    this.threads = workers.lanes;
    this.standings = new Standings(rules, contest);
    const timer = setInterval(() => this.show(), SHOW_EVERY_MS);
    runWork({ ...questions, task: 'compare', params: contest }, workers, {
      signal: this.stopper.signal,
      onAnswer: ({ deal, result }) => this.standings.add(deal, result),
    })
      .catch((error: Error) => {
        this.failure.value = error.message;
      })
      .finally(() => {
        clearInterval(timer);
        this.show();
        this.running.value = false;
      });
  }

  readonly stop = (): void => this.stopper.abort();

  private show(): void {
    if (this.standings.deals === (this.progress.peek()?.comparison.deals ?? 0)) return;
    this.progress.value = {
      comparison: this.standings.summary(),
      ms: performance.now() - this.startedAt,
    };
  }
}
