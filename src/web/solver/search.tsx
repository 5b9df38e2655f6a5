import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { formatCount } from '../../report/figures.js';
import { Button, Fault } from '../controls.js';
import { type WatchedSolver, watchedSolver } from './questions.js';

/** A search that ends sooner shows no progress, which would only flicker. */
const SLOW_MS = 300;

type Job<Result> = (solver: WatchedSolver) => Promise<Result>;

/** One question to the solver, as the page watches it. */
export class Search<Result> {
  readonly state = signal<'idle' | 'running' | 'done' | 'cancelled' | 'failed'>('idle');
  readonly result = signal<Result>();
  readonly failure = signal<string>();
  readonly nodes = signal(0);
  readonly slow = signal(false);
  private stop = new AbortController();

  constructor(private readonly job: Job<Result>) {}

  /** Whether it has ended without a result. */
  get hasStopped(): boolean {
    return this.state.value === 'cancelled' || this.state.value === 'failed';
  }

  /** Gives the result, or undefined if the search was cancelled or failed. */
  readonly start = async (): Promise<Result | undefined> => {
    if (this.state.peek() === 'running') return undefined;
    this.stop = new AbortController();
    const { signal } = this.stop;
    this.state.value = 'running';
    this.nodes.value = 0;
    const timer = setTimeout(() => (this.slow.value = true), SLOW_MS);
    const solver = watchedSolver(signal, (nodes) => {
      this.nodes.value = nodes;
    });
    try {
      this.result.value = await this.job(solver);
      this.state.value = 'done';
      return this.result.peek();
    } catch (error) {
      this.failure.value = signal.aborted ? undefined : (error as Error).message;
      this.state.value = signal.aborted ? 'cancelled' : 'failed';
      return undefined;
    } finally {
      clearTimeout(timer);
      this.slow.value = false;
    }
  };

  readonly cancel = (): void => this.stop.abort();
}

/** A search to start on request. New inputs make a new one, so no answer outlives its question. */
export function useSearchOnRequest<Result>(job: Job<Result>, inputs: unknown[]): Search<Result> {
  const search = useMemo(() => new Search(job), inputs);
  useLayoutEffect(() => search.cancel, [search]);
  return search;
}

/** A search that starts by itself. A delay spares the threads when the inputs change in bursts. */
export function useSearch<Result>(job: Job<Result>, inputs: unknown[], delayMs = 0): Search<Result> {
  const search = useSearchOnRequest(job, inputs);
  useLayoutEffect(() => {
    const timer = setTimeout(search.start, delayMs);
    return () => clearTimeout(timer);
  }, [search]);
  return search;
}

/** The last result stays while the next search is quick, or what shows it would blink at every move. */
export function useSteadyResult<Result>(search: Search<Result>): Result | undefined {
  const shown = useRef<Result>(undefined);
  const result = search.result.value;
  if (result || search.hasStopped || search.slow.value) shown.current = result;
  return shown.current;
}

/** Progress and a way out while a search is slow; a way back in once it has stopped short. */
export function SearchStatus({ search }: { search: Search<unknown> }) {
  if (search.hasStopped) {
    return (
      <div class="row">
        <Button label="Search again" icon="redeal" onClick={search.start} />
        <Fault>{search.failure.value}</Fault>
      </div>
    );
  }
  if (!search.slow.value) return null;
  const nodes = search.nodes.value;
  return (
    <div class="row">
      <Button label="Cancel" icon="close" onClick={search.cancel} />
      <div class="grow muted" aria-live="off">
        <progress aria-label="Searching" />
        {nodes > 0 && <div>{formatCount(nodes)} positions</div>}
      </div>
    </div>
  );
}
