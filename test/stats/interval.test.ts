import { expect, test } from 'vitest';
import { Moments, wilson, winnableInterval } from '../../src/stats/interval.js';

const near = (values) => values.map((value) => expect.closeTo(value, 4));

test("Wilson's interval ends where the score test is just significant", () => {
  for (const [wins, trials] of [
    [1, 29],
    [81, 263],
    [8094, 10_000],
  ]) {
    const scores = wilson(wins, trials).map((p) => (wins - trials * p) / Math.sqrt(trials * p * (1 - p)));
    expect(scores).toEqual(near([1.959964, -1.959964]));
  }
  expect([wilson(0, 20)[0], wilson(20, 20)[1], wilson(0, 0)]).toEqual([0, 1, [0, 1]]);
});

test('unknown deals count as lost at the low end, and as won at the high end', () => {
  expect(winnableInterval(80, 5, 100)).toEqual([wilson(80, 100)[0], wilson(85, 100)[1]]);
});

test('a mean has an interval from the second value on', () => {
  const moments = new Moments();
  moments.add(2);
  expect(moments.mean()).toEqual({ mean: 2, interval: null });
  moments.add(4);
  expect(moments.mean()).toEqual({ mean: 3, interval: near([1.040036, 4.959964]) });
});
