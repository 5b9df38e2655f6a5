import fc from 'fast-check';
import { mersenne } from 'pure-rand/generator/mersenne';
import { describe, expect, it } from 'vitest';
import { parseDealName } from '../../src/deals/deal-name.js';
import {
  countDeals,
  dealAt,
  dealRange,
  eachDeal,
  eachDealName,
  sliceDeals,
} from '../../src/deals/deal-source.js';
import { formatText } from '../../src/deals/formats/text.js';
import { MAX_DEAL_NUMBER, MersenneTwister, numberedDeal } from '../../src/deals/numbered-deal.js';
import { SCHEMES } from '../../src/deals/schemes.js';
import { GAME_NAMES, GAMES } from '../../src/game/rules.js';
import { findFault } from '../../src/game/validate.js';
import layouts from '../fixtures/deal-layouts.json';

const sourceOf = (names, game = 'klondike') => ({
  game,
  parts: names.map((name) => parseDealName(name, game)),
});

describe('deal numbers', () => {
  it.each(layouts)('$deal $game matches its reference', ({ deal, game, text }) => {
    const { name, position } = dealAt(sourceOf([deal], game), 0);
    expect([name, formatText(position)]).toEqual([deal, text]);
  });

  it('twists lazily to the outputs of a full MT19937', () => {
    const twister = new MersenneTwister();
    for (const seed of [0, 1, 5489, MAX_DEAL_NUMBER]) {
      const full = mersenne(seed);
      twister.seed(seed);
      const outputs = (next) => Array.from({ length: 1500 }, next);
      expect(outputs(() => twister.next())).toEqual(outputs(() => full.next() >>> 0));
    }
  });

  it('deals a whole deck in every game, and at both ends of every scheme', () => {
    for (const game of GAME_NAMES) {
      for (const number of [0, 77, MAX_DEAL_NUMBER])
        expect(findFault(numberedDeal(number, game), game)).toBeUndefined();
    }
    for (const { lowest, highest, deal } of Object.values(SCHEMES)) {
      for (const number of [lowest, highest])
        expect(findFault(deal(number, GAMES.klondike), 'klondike')).toBeUndefined();
    }
  });

  it.each([
    ['5-3', 'runs backwards'],
    ['2147483648', 'from 0 to 2147483647'],
    ['kpat:0', 'from 1 to'],
    ['-4', 'not a deal number'],
    ['1.5', 'not a deal number'],
    ['1,000', 'not a deal number'],
    ['constructor:1', 'unknown numbering scheme'],
    ['pysol:1-99999999999', 'holds more than'],
  ])('refuses %s', (name, message) => expect(() => parseDealName(name)).toThrow(message));

  it("refuses another program's number for a game with another layout", () => {
    expect(() => parseDealName('ks:1', 'westcliff')).toThrow('cannot deal Westcliff');
  });
});

describe('a source of deals', () => {
  it('deals a range only as it is read', () => {
    const [first] = eachDeal(dealRange(1, MAX_DEAL_NUMBER));
    expect(first.position).toEqual(numberedDeal(1));
  });

  it('slices like an array', () => {
    const source = sourceOf(['3-9', 'pysol:10000000000000000007-10000000000000000010', '1', 'ks:4-6']);
    const names = [...eachDealName(source)];
    expect(countDeals(source)).toBe(15);
    fc.assert(
      fc.property(fc.nat(17), fc.nat(17), (start, end) => {
        expect([...eachDealName(sliceDeals(source, start, end))]).toEqual(names.slice(start, end));
      }),
      { seed: 1 },
    );
  });
});
