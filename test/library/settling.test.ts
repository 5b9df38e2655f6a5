import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { compare, estimate, hintAsync, solveAsync } from 'klondike-ceiling';
import { expect, onTestFinished, test, vi } from 'vitest';

const RULES = { draw: 3 };
/** A search that only its signal ends. */
const endless = (signal) =>
  solveAsync(2, {
    game: 'double',
    draw: 3,
    shortest: true,
    timeoutSeconds: Infinity,
    memoryMb: 4000,
    signal,
  });
const outcomeOf = (promise) =>
  promise.then(
    () => 'answered',
    (error) => (error.code === 'bad-player' ? error.code : error.name),
  );

test('a call that waits behind aborted ones is answered', async () => {
  const stop = new AbortController();
  const long = Array.from({ length: availableParallelism() }, () => outcomeOf(endless(stop.signal)));
  const waiting = solveAsync(2, RULES);
  await sleep(500);
  stop.abort();
  expect(new Set(await Promise.all(long))).toEqual(new Set(['AbortError']));
  expect((await waiting).verdict).toBe('winnable');
});

test('any number of calls may share a signal', async () => {
  const onWarning = vi.fn();
  process.on('warning', onWarning);
  onTestFinished(() => process.off('warning', onWarning));
  const { signal } = new AbortController();
  await Promise.all(Array.from({ length: 30 }, () => solveAsync(2, { ...RULES, signal })));
  expect(onWarning).not.toHaveBeenCalled();
});

/** Each call, and how it ends if no abort comes first. */
const CALLS = [
  [endless, 'AbortError'],
  [(signal) => solveAsync(2, { ...RULES, signal }), 'answered'],
  [(signal) => hintAsync(2, { ...RULES, signal }), 'answered'],
  [(signal) => estimate('1-20', { ...RULES, signal }), 'answered'],
  [(signal) => solveAsync('no deal', { ...RULES, signal }), 'InputError'],
  [(signal) => compare('1-4', { game: 'open', draw: 3, players: ['expert'], signal }), 'InputError'],
  [(signal) => compare('1-4', { ...RULES, players: [() => 'no move'], signal }), 'bad-player'],
  [(signal) => estimate('1-20', { ...RULES, signal, onProgress: () => JSON.parse('') }), 'SyntaxError'],
];

test('in any mix of calls, aborts and errors, every promise settles', async () => {
  const step = fc.record({
    call: fc.nat(CALLS.length - 1),
    pause: fc.nat(30),
    abortAfter: fc.option(fc.nat(200), { freq: 2 }),
  });
  const outcomes = [];
  for (const { call, pause, abortAfter } of fc.sample(fc.noBias(step), { seed: 1, numRuns: 40 })) {
    const [begin, unaborted] = CALLS[call];
    const stop = new AbortController();
    const aborts = abortAfter !== null || begin === endless;
    if (aborts) setTimeout(() => stop.abort(), abortAfter ?? 300);
    const allowed = aborts ? [unaborted, 'AbortError'] : [unaborted];
    outcomes.push(outcomeOf(begin(stop.signal)).then((outcome) => ({ allowed, outcome })));
    await sleep(pause);
  }
  for (const { allowed, outcome } of await Promise.all(outcomes)) expect(allowed).toContain(outcome);
  expect((await solveAsync(2, RULES)).verdict).toBe('winnable');
});
