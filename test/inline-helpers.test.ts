import { expect, test } from 'vitest';
import { inlined } from '../inline-helpers.js';

const HELPERS = `
const MASK = 6;
const masked = (bits) => bits & MASK;
const mix = (a, b) => masked(a) * 100 + masked(b) * 10 - a + Math.max(a, b);
`;
const resultOf = (code) => new Function(`${code}; return run(7)`)();

test.each([
  ['nested calls', 'return mix(mix(n, 2), mix(3, n))', false],
  ['arguments with effects', 'return mix(n++, n--) + mix(n, (n = 2))', false],
  ['recursion between the arguments', 'return n === 0 ? 1 : mix(n, run(n - 1))', false],
  ['an inner function', 'return mix(n, [1, 2].map((m) => { return mix(m, n) })[1])', false],
  ['a local that hides what a helper needs', 'const MASK = 1; return mix(n, MASK)', true],
  ['a local that hides the helper', 'const { min: mix } = Math; return mix(n, 2)', true],
  ['spread arguments', 'return mix(...[n, 2], 3)', true],
  ['a default value', 'function of(m = mix(n, 2)) { return m } return of()', true],
])('a helper means the same with %s', (_, body, isStillCalled) => {
  const code = `${HELPERS} function run(n) { ${body} }`;
  expect(resultOf(inlined(code))).toBe(resultOf(code));
  expect(inlined(code).includes('mix(')).toBe(isStillCalled);
});
