import { expect, test } from 'vitest';
import { describeLight } from '../../src/web/views/words.js';

test.each([
  [{ verdict: 'winnable' }, 'No longer winnable'],
  [{ verdict: 'unwinnable' }, 'Lost from the start'],
  [{ verdict: 'unknown' }, 'Unwinnable'],
  [undefined, 'Unwinnable'],
])('a lost game that began as %o is called %s', (atStart, words) => {
  expect(describeLight({ verdict: 'unwinnable' }, atStart)).toBe(words);
});
