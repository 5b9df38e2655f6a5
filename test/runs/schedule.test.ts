import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { dealList, dealRange, distinctDeals, eachDealName } from '../../src/deals/deal-source.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { InputError } from '../../src/game/input-error.js';
import { chooseRuleSets } from '../../src/game/rules.js';
import { poolFor, poolWorkers } from '../../src/runs/pool/pool-workers.js';
import { hereAtFirst, thisThread } from '../../src/runs/pool/this-thread.js';
import { sendBatch } from '../../src/runs/pool/threads.js';
import { runWork } from '../../src/runs/schedule.js';
import { eachQuestion, LOCAL_BATCHING } from '../../src/runs/work.js';
import { decide } from '../../src/solver/solver.js';
import { TECHNIQUE_NAMES } from '../../src/solver/techniques.js';

vi.mock('../../src/runs/pool/threads.js', { spy: true });

const BOTH = chooseRuleSets();
const DRAW_3 = chooseRuleSets({ draw: 3 });
const limits = { maxNodes: 200 };
const work = (last, ruleSets = BOTH) => ({
  task: 'estimate',
  deals: dealRange(1, last),
  ruleSets,
  params: {},
  limits,
});
const upTo = (count) => Array.from({ length: count }, (_, i) => i);

async function answersOf(work, workers, delivery = {}) {
  const answers = [];
  await runWork(work, workers, { ...delivery, onAnswer: (answer) => answers.push(answer) });
  return answers;
}

describe.each([
  ['this thread', thisThread()],
  ['the pool', poolWorkers(2)],
])('on %s', (_, workers) => {
  test('each question gets its own answer, once and in order', async () => {
    const answers = await answersOf(work(100), workers, { ordered: true });
    expect(answers.map(({ deal, ruleSet, result }) => [deal, ruleSet, result.nodes])).toEqual(
      upTo(200).map((i) => [
        String(1 + (i >> 1)),
        i % 2,
        decide(numberedDeal(1 + (i >> 1)), BOTH[i % 2], limits).nodes,
      ]),
    );
  });

  test('an abort ends a run of billions, and nothing is delivered after it', async () => {
    const controller = new AbortController();
    let count = 0;
    const onAnswer = () => ++count === 100 && controller.abort();
    await runWork(work(2 ** 31), workers, { signal: controller.signal, onAnswer });
    expect(count).toBe(100);
  });

  test("a task that throws fails the run, with the deal's name", async () => {
    const deals = dealList([{ name: 'broken', position: {} }]);
    await expect(answersOf({ ...work(1), deals }, workers)).rejects.toThrow('deal broken (Klondike, draw');
  });

  test("a fault of the user's keeps its class and its code", async () => {
    const error = await answersOf(
      { ...work(1), task: 'play', params: { players: ['nobody'] } },
      workers,
    ).catch((error) => error);
    expect(error).toBeInstanceOf(InputError);
    expect(error.code).toBe('bad-player');
  });
});

test.each([
  [1, 64],
  [2, 32],
  [3, 32],
])('of 64 MB for two threads and %i deals, a search has %i', async (deals, share) => {
  const asked = { ...work(deals), limits: { memoryMb: 64 } };
  await answersOf(asked, poolFor(asked, 2));
  expect(vi.mocked(sendBatch).mock.lastCall[0].limits.memoryMb).toBe(share);
});

test.each([
  { lanes: 1, msPerLook: 0, moves: false },
  { lanes: 2, msPerLook: 0, moves: false },
  { lanes: 1, msPerLook: 200, moves: true },
  { lanes: 2, msPerLook: 200, moves: true },
])('a run that begins on this thread has the same answers whether or not it moves: %o', async (given) => {
  // Without these techniques, some searches last long enough to report.
  const asked = { ...work(3, DRAW_3), limits: { maxNodes: 10_000, without: TECHNIQUE_NAMES } };
  const findings = async (workers) =>
    (await answersOf(asked, workers, { ordered: true })).map(({ deal, result }) => [deal, result.nodes]);
  const expected = await findings(thisThread());
  const pool = { ...thisThread(), lanes: given.lanes };
  vi.spyOn(pool, 'answer');
  let looks = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => given.msPerLook * looks++);
  onTestFinished(() => clock.mockRestore());
  expect(await findings(hereAtFirst(pool))).toEqual(expected);
  expect(pool.answer.mock.calls.length > 0).toBe(given.moves);
});

/** Each result is its deal's name. The deal `hard` has an interim result, and lasts until `ended` resolves. */
const stuckOn = (hard, ended) => ({
  lanes: 2,
  batching: LOCAL_BATCHING,
  async answer(batch, _signal, onReport) {
    const names = [...(await eachQuestion(batch))].map(([{ name }]) => name);
    if (!names.includes(hard)) return names;
    onReport({ results: names.slice(0, names.indexOf(hard)), nodes: 1, interim: 'interim' });
    await ended;
    return names.slice(0, names.indexOf(hard) + 1);
  },
});

test('a hard deal holds up no other, not even those of its own batch', async () => {
  let end = () => {};
  const workers = stuckOn(
    '700',
    new Promise((resolve) => {
      end = resolve;
    }),
  );
  const order = [];
  await runWork(work(2000, DRAW_3), workers, {
    onAnswer: ({ result }) => order.push(result) === 1999 && end(),
  });
  expect(order.at(-1)).toBe('700');
  expect(new Set(order).size).toBe(2000);
});

test('an abort delivers the interim result of a search under way, and does not store it', async () => {
  const stop = new AbortController();
  const kept = [];
  const store = { recall() {}, keep: (answers) => kept.push(...answers.map(({ result }) => result)) };
  const delivery = {
    ordered: true,
    store,
    signal: stop.signal,
    onSearching: () => setTimeout(() => stop.abort()),
  };
  const answers = await answersOf(work(3, DRAW_3), stuckOn('2', new Promise(() => {})), delivery);
  expect(answers.map(({ result }) => result)).toEqual(['1', 'interim', '3']);
  expect(kept).toEqual(['1', '3']);
});

test('whatever the workers leave undone and a store recalls, each question is delivered once', async () => {
  const cases = fc.record({
    deals: fc.integer({ min: 1, max: 60 }),
    lanes: fc.integer({ min: 1, max: 5 }),
    ordered: fc.boolean(),
    stored: fc.uniqueArray(fc.nat(119)),
    dice: fc.infiniteStream(fc.noBias(fc.nat(12))),
  });
  const property = fc.asyncProperty(cases, async ({ deals, lanes, ordered, stored, dice }) => {
    const roll = () => dice.next().value;
    const workers = {
      lanes,
      batching: { sliceMs: 1, first: 3, largest: 16 },
      async answer(batch, _signal, onReport) {
        const results = [...eachQuestion(batch)]
          .slice(0, roll())
          .map(([{ name }, { draw }]) => `${name}/${draw}`);
        for (let turns = roll(); turns > 0; turns--) await null;
        if (results.length > 0 && roll() < 4) onReport({ results: results.slice(0, -1), nodes: 1 });
        for (let turns = roll(); turns > 0; turns--) await null;
        return results;
      },
    };
    const [kept, delivered] = [[], []];
    const right = (index) => `${1 + (index >> 1)}/${index % 2 ? 3 : 1}`;
    const store = {
      recall: (index) => (stored.includes(index) ? right(index) : undefined),
      keep: (answers) => kept.push(...answers.map(({ index }) => index)),
    };
    await runWork(work(deals), workers, {
      ordered,
      store,
      onAnswer: ({ index, result }) => delivered.push([index, result]),
    });
    if (!ordered) delivered.sort(([a], [b]) => a - b);
    expect(delivered).toEqual(upTo(2 * deals).map((index) => [index, right(index)]));
    expect(kept.sort((a, b) => a - b)).toEqual(upTo(2 * deals).filter((index) => !stored.includes(index)));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('overlapping ranges name each deal once', () => {
  const range = fc
    .tuple(fc.boolean(), fc.nat(30), fc.integer({ min: 1, max: 12 }))
    .map(([ours, first, count]) =>
      ours
        ? { kind: 'numbers', first, count }
        : { kind: 'scheme', scheme: 'pysol', first: `${first}`, count },
    );
  const property = fc.property(fc.array(range), (parts) => {
    const source = { game: 'klondike', parts };
    expect([...eachDealName(distinctDeals(source))].sort()).toEqual(
      [...new Set(eachDealName(source))].sort(),
    );
  });
  fc.assert(property, { seed: 1 });
});
