import { createRequire } from 'node:module';
import type { SingleBar } from 'cli-progress';
import { countOf, formatCount, formatDuration } from '../report/figures.js';
import { beforeNextOutput, note } from './output.js';

const BAR_WIDTH = 24;
/** A run that ends before the first showing prints no progress, and never loads the bar. */
const SCHEDULE_MS = process.stderr.isTTY ? { first: 400, every: 100 } : { first: 5000, every: 30_000 };

function createBar(): SingleBar {
  const { SingleBar, Presets }: typeof import('cli-progress') = createRequire(import.meta.url)(
    'cli-progress',
  );
  const options = { format: '{bar} {status}', barsize: BAR_WIDTH, clearOnComplete: true, linewrap: true };
  return new SingleBar(options, Presets.shades_classic);
}

/** Shows on standard error how far a run has come: a bar on a terminal, else a line now and then. */
export class Progress {
  private readonly startedAt = performance.now();
  private nextShowing = this.startedAt + SCHEDULE_MS.first;
  private bar?: SingleBar;

  /** `resumed` counts what was done before this run, which says nothing of its pace. */
  constructor(
    private readonly total: number,
    private readonly resumed = 0,
  ) {}

  /** Cheap enough to call for every deal. `detail` is asked for only when it will be shown. */
  update(done: number, detail?: () => string): void {
    const now = performance.now();
    if (now < this.nextShowing) return;
    this.nextShowing = now + SCHEDULE_MS.every;
    const parts = [`${formatCount(done)} of ${countOf(this.total, 'deal')}`];
    if (done > this.resumed && done < this.total) {
      const msLeft = ((now - this.startedAt) / (done - this.resumed)) * (this.total - done);
      parts.push(`about ${formatDuration(Math.max(msLeft, 1000))} left`);
    } else parts.push(`${formatDuration(now - this.startedAt)} so far`);
    const said = detail?.();
    if (said) parts.push(said);
    this.show(done, parts.join(', '));
  }

  /** Wipes the bar. Printing a line does so too, until the next update. */
  stop(): void {
    this.bar?.stop();
    this.bar = undefined;
  }

  private show(done: number, status: string): void {
    if (!process.stderr.isTTY) note(status);
    else if (this.bar) this.bar.update(done, { status });
    else {
      this.bar = createBar();
      this.bar.start(this.total, done, { status });
      beforeNextOutput(() => this.stop());
    }
  }
}
