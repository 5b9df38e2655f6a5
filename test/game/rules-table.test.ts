import { expect, test } from 'vitest';
import { chooseRuleSets, chooseRules } from '../../src/game/rules.js';

test.each([
  [{}, '1/null 3/null'],
  [{ draw: 5, passes: 2 }, '5/2'],
  [{ scoring: 'vegas' }, '1/1 3/3'],
  [{ scoring: 'vegas', draw: 3, passes: null }, '3/null'],
  [{ game: 'westcliff' }, '1/1'],
])('%o gives the draws and passes %s', (choices, expected) => {
  const spelled = chooseRuleSets(choices).map(({ draw, passes }) => `${draw}/${passes}`);
  expect(spelled.join(' ')).toBe(expected);
});

test.each([
  [{}, 'set draw to 1 or 3'],
  [{ draw: 0 }, 'from 1 to 7'],
  [{ draw: 2, scoring: 'vegas' }, 'set passes'],
  [{ game: 'easthaven', passes: 2 }, 'one pass'],
  [{ game: 'constructor' }, 'there is no game'],
])('%o is refused as the rules of one game', (choices, complaint) => {
  expect(() => chooseRules(choices)).toThrow(complaint);
});
