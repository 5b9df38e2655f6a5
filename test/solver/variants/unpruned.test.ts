import { describe, expect, it } from 'vitest';
import { decide } from '../../../src/solver/solver.js';
import { DIGGING, RELAXING } from '../../../src/solver/variants/priorities.js';
import { THOROUGHNESS } from '../../support/thoroughness.js';
import { unprunedVerdict } from '../../support/unpruned.js';
import { forNarrowPositions } from './narrow-games.js';

// Small positions are over long before a relaxed game would be tried.
RELAXING.afterNodes = 0;
DIGGING.afterNodes = 0;

const SEEDS = [1, 1000 * THOROUGHNESS];
const FEWER_SEEDS = [1, 150 * THOROUGHNESS];
const MOST_POSITIONS = 3000;
const maxNodes = 50_000;

// The solver replays each win itself, so what is left to check is that it misses none.
describe('against a search with no pruning', () => {
  it.each([
    ['open'],
    ['easthaven'],
    ['westcliff'],
    ['double'],
    ['klondike', 'any'],
    ['double', 'any'],
    ['easthaven', 'king'],
    ['westcliff', 'king'],
  ])('calls no won %s position lost, with empty columns for %s', (game, emptyColumn) => {
    let confirmed = 0;
    forNarrowPositions(
      game,
      emptyColumn ? FEWER_SEEDS : SEEDS,
      ({ seed, position, rules: usual, without }) => {
        const rules = { ...usual, emptyColumn };
        const { verdict } = decide(position, rules, { without, maxNodes });
        if (verdict !== 'unwinnable') return;
        const plain = unprunedVerdict(position, rules, MOST_POSITIONS);
        expect(plain, `seed ${seed}`).not.toBe('winnable');
        if (plain === 'unwinnable') confirmed++;
      },
    );
    expect(confirmed).toBeGreaterThan(emptyColumn ? 2 : 50);
  });
});
