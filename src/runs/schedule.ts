import { dealNameAt } from '../deals/deal-source.js';
import type { ResultOf, TaskName } from './tasks.js';
import {
  type Answer,
  batchOf,
  countQuestions,
  type Report,
  type Span,
  type Store,
  type Work,
  type Workers,
} from './work.js';

/** How far an ordered run may go past a hard deal. The answers in between wait in memory. */
const MAX_AHEAD = 2 ** 15;
/** Recalled answers to deliver before the event loop gets a turn. */
const RECALLS_PER_TURN = 2 ** 13;

export interface Delivery<Result> {
  onAnswer(answer: Answer<Result>): void;
  /** Hears how far a long search has come, with the best answer that it has so far. */
  onSearching?(nodes: number, interim?: Answer<Result>): void;
  /** Asked after each answer. True ends the run. */
  isComplete?(): boolean;
  /** Deliver the answers in the order of the questions, rather than as they come. */
  ordered?: boolean;
  /** Ends the run early. Only the interim results of the searches under way are delivered after that. */
  signal?: AbortSignal;
  store?: Store<Result>;
}

/** The runs that each signal would stop. They share one listener, since Node warns of a signal that has eleven. */
const stoppers = new WeakMap<AbortSignal, Set<() => void>>();

function stoppersOf(signal: AbortSignal): Set<() => void> {
  const stops = stoppers.get(signal) ?? new Set();
  if (!stoppers.has(signal))
    signal.addEventListener('abort', () => {
      for (const stop of stops) stop();
    });
  stoppers.set(signal, stops);
  return stops;
}

/**
 * Answers every question of the work, in memory that does not grow with their number. It resolves when all are
 * delivered or the signal aborts, and rejects if the task or `onAnswer` throws.
 */
export const runWork = <Name extends TaskName>(
  work: Work<Name>,
  workers: Workers<NoInfer<Name>>,
  delivery: Delivery<ResultOf<Name>>,
): Promise<void> => new Schedule(work, workers, delivery).run();

/** Hands out a run's questions in batches that grow while they are answered in time, and gathers the answers. */
class Schedule<Name extends TaskName> {
  private readonly total: number;
  /** The first question that was never handed out. */
  private next = 0;
  /** Questions that came back unanswered, earliest first. */
  private readonly returned: Span[] = [];
  private readonly waiting = new Map<number, Answer<ResultOf<Name>>>();
  /** For each hard question under way, the best result so far. */
  private readonly interims = new Map<number, Answer<ResultOf<Name>>>();
  /** For each batch that is out, what drops it. */
  private readonly busy = new Set<AbortController>();
  private delivered = 0;
  private batchSize: number;
  private paused = false;
  private ended = false;
  private end: (error?: unknown) => void = () => {};

  constructor(
    private readonly work: Work<Name>,
    private readonly workers: Workers<Name>,
    private readonly delivery: Delivery<ResultOf<Name>>,
  ) {
    this.total = countQuestions(work);
    this.batchSize = workers.batching.first;
  }

  run(): Promise<void> {
    const { signal } = this.delivery;
    return new Promise((resolve, reject) => {
      const stop = (): void => this.step(() => this.windUp());
      const stops = signal && stoppersOf(signal).add(stop);
      this.end = (error) => {
        this.ended = true;
        stops?.delete(stop);
        if (!error) return resolve();
        this.dropBatches();
        reject(error);
      };
      if (signal?.aborted) stop();
      this.step();
    });
  }

  /** Every event ends in a step, which takes it in and keeps the workers busy. */
  private step(takeIn?: () => void): void {
    try {
      if (!this.ended) takeIn?.();
      while (!this.ended && this.busy.size < this.workers.lanes) {
        const span = this.takeReturned() ?? this.takeFresh();
        if (!span) break;
        this.handOut(span);
      }
      if (this.delivered === this.total) this.end();
    } catch (error) {
      this.end(error);
    }
  }

  /** Batches end with a deal, so that one worker sees all its rule sets, however the run is cut up. */
  private endOfDeal(index: number): number {
    const { length } = this.work.ruleSets;
    return Math.ceil(index / length) * length;
  }

  private takeReturned(): Span | undefined {
    if (this.returned.length === 0) return undefined;
    const [{ start, end }] = this.returned;
    const cut = this.endOfDeal(start + this.batchSize);
    if (end <= cut) return this.returned.shift();
    this.returned[0].start = cut;
    return { start, end: cut };
  }

  /** The next questions that the store cannot answer. Those that it can are delivered on the way. */
  private takeFresh(): Span | undefined {
    const { ordered, store } = this.delivery;
    let start = this.next;
    for (let recalls = 0; !this.ended && !this.paused && this.next < this.total; ) {
      const isFull =
        this.next - start >= this.batchSize || (ordered && this.next - this.delivered >= MAX_AHEAD);
      if (isFull && this.next === this.endOfDeal(this.next)) break;
      const result = store?.recall(this.next);
      if (result !== undefined && this.next > start) break;
      this.next++;
      if (result === undefined) continue;
      this.deliver(this.answersFrom(start++, [result], true));
      if (++recalls === RECALLS_PER_TURN) this.pause();
    }
    return this.next > start ? { start, end: this.next } : undefined;
  }

  private pause(): void {
    this.paused = true;
    setTimeout(() => {
      this.paused = false;
      this.step();
    });
  }

  private handOut(span: Span): void {
    const { workers, delivery } = this;
    const dropper = new AbortController();
    let received = 0;
    let held = span.end;
    const receive = (results: ResultOf<Name>[], goesOn: boolean): void => {
      const answers = this.answersFrom(span.start + received, results.slice(received), false);
      this.interims.delete(span.start + received);
      received = results.length;
      const kept = goesOn ? Math.min(this.endOfDeal(span.start + received + 1), held) : span.start + received;
      this.takeBack({ start: kept, end: held });
      held = kept;
      delivery.store?.keep(answers);
      this.deliver(answers);
    };
    const hear = ({ results, nodes, interim }: Report<ResultOf<Name>>): void => {
      // After a run that had enough, only a batch that drags on is dropped, since that costs a warm thread.
      if (this.ended) dropper.abort();
      this.step(() => {
        receive(results, true);
        const [answer] =
          interim === undefined ? [] : this.answersFrom(span.start + received, [interim], false);
        if (answer) this.interims.set(answer.index, answer);
        delivery.onSearching?.(nodes, answer);
      });
    };
    const finish = (results: ResultOf<Name>[]): void => {
      this.busy.delete(dropper);
      if (results.length < span.end - span.start) this.batchSize = Math.ceil(this.batchSize / 2);
      else if (results.length >= this.batchSize)
        this.batchSize = Math.min(2 * this.batchSize, workers.batching.largest);
      receive(results, false);
    };
    this.busy.add(dropper);
    workers
      .answer(batchOf(this.work, span, workers.batching.sliceMs), dropper.signal, hear)
      .then((results) => this.step(() => finish(results)), this.end);
  }

  /** An interim result is never stored, so a resumed run asks its question again. */
  private windUp(): void {
    this.dropBatches();
    this.deliver([...this.interims.values()]);
    this.end();
  }

  private dropBatches(): void {
    for (const dropper of this.busy) dropper.abort();
  }

  private takeBack(span: Span): void {
    if (span.start >= span.end) return;
    this.returned.push(span);
    this.returned.sort((a, b) => a.start - b.start);
  }

  private answersFrom(start: number, results: ResultOf<Name>[], recalled: boolean): Answer<ResultOf<Name>>[] {
    const { deals, ruleSets } = this.work;
    return results.map((result, offset) => {
      const index = start + offset;
      const deal = dealNameAt(deals, Math.floor(index / ruleSets.length));
      return { index, deal, ruleSet: index % ruleSets.length, result, recalled };
    });
  }

  private deliver(answers: Answer<ResultOf<Name>>[]): void {
    const { waiting, delivery } = this;
    for (const answer of answers) {
      waiting.set(delivery.ordered ? answer.index : this.delivered, answer);
      for (let due = waiting.get(this.delivered); due && !this.ended; due = waiting.get(this.delivered)) {
        waiting.delete(this.delivered++);
        delivery.onAnswer(due);
        if (delivery.isComplete?.()) this.end();
      }
    }
  }
}
