import { expect, it } from 'vitest';
import { contradictionsIn } from '../../src/bench/measurement.js';
import { contrast, summarize } from '../../src/bench/run.js';
import { chooseRules } from '../../src/game/rules.js';

const runOf = (totalMs, ...rows) => ({
  totalMs,
  timings: rows.map(([deal, verdict, nodes, ms]) => ({ deal, verdict, nodes, ms })),
});

it('sums up a run', () => {
  const rows = Array.from({ length: 200 }, (_, i) => [`${i}`, i < 10 ? 'unknown' : 'winnable', 5, 200 - i]);
  expect(summarize(runOf(500, ...rows))).toEqual({
    deals: 200,
    decided: 190,
    winnable: 190,
    unwinnable: 0,
    unknown: 10,
    nodes: 1000,
    nodesPerSecond: 2000,
    totalMs: 500,
    medianMs: 100,
    p99Ms: 198,
    worstMs: 200,
    worstDeal: '0',
    tableHits: null,
    peakMemoryMb: null,
  });
});

it('sets two runs side by side on the deals that they share', () => {
  const ours = runOf(
    10,
    ['1', 'winnable', 10, 1],
    ['2', 'winnable', 10, 1],
    ['3', 'unwinnable', 10, 1],
    ['4', 'winnable', 9, 5],
  );
  const other = runOf(40, ['3', 'winnable', 20, 2], ['2', 'unknown', 90, 6], ['1', 'winnable', 10, 1]);
  expect(contrast(ours, other, 'deals')).toEqual({
    sharedDeals: 3,
    nodeRatio: 4,
    timeRatio: 3,
    contradictions: [{ deal: '3', ours: 'unwinnable', other: 'winnable' }],
    onlyOursDecided: 1,
    onlyOtherDecided: 0,
    changedDeals: 2,
    mostChanged: [
      { deal: '2', ours: 10, other: 90 },
      { deal: '3', ours: 10, other: 20 },
    ],
  });
  expect(contrast(ours, other, 'totals').timeRatio).toBe(4);
});

it("finds a verdict that contradicts its set's", () => {
  const ours = runOf(1, ['1', 'unknown', 1, 1], ['2', 'unwinnable', 1, 1]);
  const measurement = {
    set: 'wins',
    rules: chooseRules({ draw: 3 }),
    expected: 'winnable',
    ours,
    rivals: [],
  };
  expect(contradictionsIn(measurement)).toEqual([
    expect.stringContaining('deal 2 is unwinnable, but its set has it as winnable'),
  ]);
});
