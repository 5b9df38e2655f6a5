// The build rewrites the searches for speed, and the tests of their soundness run the sources.
import { solve as solveAsBuilt } from 'klondike-ceiling';
import { expect, test } from 'vitest';
import { solve } from '../../src/library/questions.js';

test.each([
  { draw: 1 },
  { draw: 3, worryBack: true },
  { draw: 1, passes: 1 },
  { draw: 3, passes: 3 },
  { draw: 3, scoring: 'vegas' },
  { draw: 3, goal: 'KC' },
  { draw: 3, shortest: true },
  { game: 'easthaven' },
  { game: 'double', draw: 1, passes: 1 },
])('the build searches node for node as the sources do, with %o', (choices) => {
  const options = { ...choices, maxNodes: 10_000 };
  for (let deal = 1; deal <= 6; deal++)
    expect({ ...solveAsBuilt(deal, options), ms: 0 }).toEqual({ ...solve(deal, options), ms: 0 });
});
