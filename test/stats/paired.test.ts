import { expect, test } from 'vitest';
import { pairedInterval } from '../../src/stats/interval.js';
import { seededRandom } from '../support/small-positions.js';

test.each([
  [0.084, 0.039, 500],
  [0.01, 0.005, 300],
  [0.2, 0.06, 40],
])('holds the true difference about 95 times in 100 (%f, %f, %i deals)', (gains, loses, deals) => {
  const random = seededRandom(3);
  const samples = Array.from({ length: 2000 }, () => {
    const draws = Array.from({ length: deals }, () => random(1000) / 1000);
    const count = (test) => draws.filter(test).length;
    return pairedInterval(
      count((x) => x < gains),
      count((x) => x >= 1 - loses),
      deals,
    );
  });
  const held = samples.filter(([low, high]) => low <= gains - loses && gains - loses <= high).length / 2000;
  expect(held).toBeGreaterThan(0.93);
  expect(held).toBeLessThan(0.99);
});

test('stays between -1 and 1, and has width even where the players never differ', () => {
  expect(pairedInterval(1, 0, 1)[1]).toBe(1);
  expect(pairedInterval(0, 1, 1)[0]).toBe(-1);
  expect(pairedInterval(0, 0, 98)[1]).toBeCloseTo(0.0196, 4);
});
