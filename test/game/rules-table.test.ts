import { describe, expect, test } from 'vitest';
import { certifyLoss } from '../../src/analysis/loss/certificate.js';
import { checkCertificate } from '../../src/analysis/loss/check-certificate.js';
import { parseText } from '../../src/deals/formats/text.js';
import {
  allowsAllOf,
  areStoredRules,
  chooseRuleSets,
  chooseRules,
  loosestFirst,
  sameRules,
} from '../../src/game/rules.js';
import { decideInGrid } from '../../src/studies/estimate.js';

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

test("a house rule is kept only where it is not the game's own", () => {
  expect(chooseRules({ draw: 3, emptyColumn: 'king' })).toStrictEqual(chooseRules({ draw: 3 }));
  expect(chooseRules({ game: 'westcliff', emptyColumn: 'any' })).not.toHaveProperty('emptyColumn');
  expect(chooseRules({ game: 'westcliff', emptyColumn: 'king' }).emptyColumn).toBe('king');
});

test('stored rules are read whole or not at all', () => {
  const usual = chooseRules({ draw: 3 });
  const { passes, ...partial } = usual;
  expect([usual, { ...usual, emptyColumn: 'any' }].map(areStoredRules)).toEqual([true, true]);
  for (const stored of [partial, { ...usual, freeCells: 4 }, { ...usual, emptyColumn: 'queen' }, null, 3])
    expect(areStoredRules(stored), JSON.stringify(stored)).toBe(false);
});

describe('where any card fills a column', () => {
  const [kings, any] = [undefined, 'any'].map((emptyColumn) => chooseRules({ draw: 1, emptyColumn }));
  const blocked = () => parseText('4: <JC> <KC> QC\nfoundations: TC KS KD KH');

  test('a loss is a loss with kings alone, but not the other way round', () => {
    expect([allowsAllOf(any, kings), allowsAllOf(kings, any), sameRules(kings, any)]).toEqual([
      true,
      false,
      false,
    ]);
    expect([kings, any].sort(loosestFirst)).toEqual([any, kings]);
  });

  test('neither verdict is taken for the other, in either order', () => {
    for (const order of [
      [kings, any],
      [any, kings],
    ]) {
      const position = blocked();
      for (const rules of order)
        expect(decideInGrid(position, rules, {}).verdict).toBe(rules === any ? 'winnable' : 'unwinnable');
    }
  });

  test('a proof for kings alone does not pass', () => {
    const [certificate] = certifyLoss('blocked', blocked(), kings, {});
    expect(checkCertificate(certificate).valid).toBe(true);
    expect(checkCertificate({ ...certificate, rules: any })).toMatchObject({ valid: false });
  });
});
