import { expect, test } from 'vitest';
import { StateTable } from '../../src/solver/table.js';

const STATES = 20_000;

function valuesAfterFilling(memoryMb) {
  const table = new StateTable(2, memoryMb);
  const select = (n) => table.key.set([n & 15, n >> 4]);
  for (let n = 1; n <= STATES; n++) {
    select(n);
    table.set(n);
  }
  return Array.from({ length: 2 * STATES }, (_, i) => {
    select(i + 1);
    return table.get();
  });
}

test('a table with room grows, and keeps nearly every state', () => {
  const values = valuesAfterFilling(16);
  expect(values.filter((value, i) => value === i + 1).length).toBeGreaterThan(0.99 * STATES);
  expect(values.slice(STATES).some(Boolean)).toBe(false);
});

test('a full table forgets states, and never answers for another', () => {
  const values = valuesAfterFilling(0.02);
  expect(values.filter(Boolean).length).toBeLessThan(STATES / 10);
  expect(values.filter((value, i) => value !== 0 && value !== i + 1)).toEqual([]);
});
