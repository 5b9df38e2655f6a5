// Questions to the solver, as the page watches them. They have no limits, since the user may cancel.
import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { FollowedGame } from '../analysis/fair/followed-game.js';
import type { FairReview } from '../analysis/fair/review.js';
import type { Review } from '../analysis/review.js';
import { readSolved, type Solution } from '../analysis/solve.js';
import { dealList } from '../deals/deal-source.js';
import type { Move } from '../game/moves.js';
import { hasUnseen } from '../game/validate.js';
import { formatCount } from '../report/figures.js';
import { askPool } from '../runs/ask.js';
import type { ParamsOf, ResultOf, TaskName } from '../runs/tasks.js';
import { Button, Fault } from './controls.js';
import { forTheWin, type Question } from './state/question.js';

/** A search that ends sooner shows no progress, which would only flicker. */
const SLOW_MS = 300;

function watchedSolver(signal: AbortSignal, nodes: Signal<number>) {
  function ask<Name extends TaskName>(
    task: Name,
    { position, rules, scoring, goal, scored }: Question,
    own: ParamsOf<Name>,
    onInterim?: (interim: ResultOf<Name>) => void,
  ) {
    const deals = dealList([{ name: 'on the page', position }], rules.game);
    const work = { task, deals, ruleSets: [rules], limits: {}, params: { ...own, scoring, goal, scored } };
    const onSearching = (searched: number, interim?: { result: ResultOf<Name> }) => {
      nodes.value = searched;
      if (interim) onInterim?.(interim.result);
    };
    return askPool(work, { signal, onSearching });
  }
  return {
    ask,
    /** `onBetter` hears the bounds on a line's length as they close in. */
    solve: (question: Question, own: ParamsOf<'solve'> = {}, onBetter?: (solution: Solution) => void) =>
      ask('solve', question, own, (interim) => onBetter?.(readSolved(interim))).then(readSolved),
    /** For a position as its player has seen it, without the odds. `fair` keeps the advice coming once all is seen. */
    fairHint: (question: Question) =>
      ask('hint', question, { samples: 0, fair: !hasUnseen(question.position) }),
    review: (question: Question, moves: readonly Move[]) =>
      ask('review', question, { list: { moves } }) as Promise<Review>,
    /** Of a game whose start names every card that its moves turn up. */
    fairReview: (question: Question, { start, moves }: FollowedGame) =>
      ask('review', forTheWin({ ...question, position: start }), {
        list: { moves },
        fair: true,
      }) as Promise<FairReview>,
  };
}

/** Gives no promise where there is nothing to ask. */
type Job<Result> = (solver: ReturnType<typeof watchedSolver>) => Promise<Result> | false | undefined;

export class Search<Result> {
  readonly state = signal<'idle' | 'running' | 'slow' | 'done' | 'cancelled' | 'failed'>('idle');
  readonly result = signal<Result>();
  readonly failure = signal<string>();
  readonly nodes = signal(0);
  private stop = new AbortController();

  constructor(private readonly job: Job<Result>) {}

  get isRunning(): boolean {
    return this.state.value === 'running' || this.isSlow;
  }

  get isSlow(): boolean {
    return this.state.value === 'slow';
  }

  /** Whether it has ended without a result. */
  get hasStopped(): boolean {
    return this.state.value === 'cancelled' || this.state.value === 'failed';
  }

  /** Gives the result, or undefined if the search was cancelled or failed. */
  readonly start = async (): Promise<Result | undefined> => {
    if (this.isRunning) return undefined;
    this.stop = new AbortController();
    const { signal } = this.stop;
    this.state.value = 'running';
    this.nodes.value = 0;
    const timer = setTimeout(() => (this.state.value = 'slow'), SLOW_MS);
    try {
      this.result.value = await (this.job(watchedSolver(signal, this.nodes)) || undefined);
      this.state.value = 'done';
      return this.result.value;
    } catch (error) {
      this.failure.value = signal.aborted ? undefined : (error as Error).message;
      this.state.value = signal.aborted ? 'cancelled' : 'failed';
    } finally {
      clearTimeout(timer);
    }
  };

  readonly cancel = (): void => this.stop.abort();
}

/** A search to start on request. New inputs make a new one, so no answer outlives its question. */
export function useSearchOnRequest<Result>(inputs: unknown[], job: Job<Result>): Search<Result> {
  const search = useMemo(() => new Search(job), inputs);
  useLayoutEffect(() => search.cancel, [search]);
  return search;
}

/** A search that starts by itself. A delay spares the threads when the inputs change in bursts. */
export function useSearch<Result>(inputs: unknown[], job: Job<Result>, delayMs = 0): Search<Result> {
  const search = useSearchOnRequest(inputs, job);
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
  if (result || search.hasStopped || search.isSlow) shown.current = result;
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
  if (!search.isSlow) return null;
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
