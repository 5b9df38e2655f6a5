import { describe, expect, it } from 'vitest';
import { numberedDeal } from '../../../src/deals/numbered-deal.js';
import { chooseRules } from '../../../src/game/rules.js';
import { decide } from '../../../src/solver/solver.js';

const maxNodes = 100_000;
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

function solve(deal, choices, options = {}) {
  const rules = chooseRules(choices);
  return decide(numberedDeal(deal, rules.game), rules, { maxNodes, ...options });
}

describe("Solvitaire's verdicts", () => {
  it.each([
    [{ game: 'easthaven', worryBack: true }, 'unwinnable', [1, 11, 13, 15, 31, 34, 49, 54, 55]],
    [{ game: 'easthaven', worryBack: true }, 'winnable', [2, 3, 10, 17, 18, 19, 21, 23, 25]],
    [{ game: 'westcliff' }, 'winnable', [2, 3, 9, 10, 11, 13, 14, 18, 26]],
    [{ game: 'double', draw: 3, worryBack: true }, 'winnable', [1, 2, 3, 5, 6, 7, 9, 11, 13]],
  ])('%o: %s', (choices, verdict, deals) => {
    for (const deal of deals) expect(solve(deal, choices).verdict, `deal ${deal}`).toBe(verdict);
  });
});

describe('on whole deals', () => {
  it.each([
    ['variant-safe-moves', { game: 'easthaven' }, upTo(12)],
    ['last-deal', { game: 'easthaven', worryBack: true }, [14, 837, 900]],
    ['last-pass', { game: 'open', draw: 1, passes: 1 }, [1, 2, 3, 4], ['open-as-klondike']],
    ['stock-at-hand', { game: 'open', draw: 3 }, [1, 116, 145], ['open-as-klondike']],
    ['open-as-klondike', { game: 'open', draw: 3 }, upTo(20)],
    ['open-as-klondike', { game: 'open', draw: 1, worryBack: true }, upTo(60)],
    ['playouts', { game: 'double', draw: 3, passes: 3 }, [9, 10]],
    ['stock-on-demand', { game: 'double', draw: 1 }, upTo(20)],
    ['stock-on-demand', { game: 'open', draw: 1 }, upTo(20), ['open-as-klondike']],
  ])('%s saves nodes, and changes no answer', (technique, choices, deals, without = []) => {
    let saved = 0;
    for (const deal of deals) {
      const used = solve(deal, choices, { without });
      const unused = solve(deal, choices, { without: [technique, ...without] });
      saved += unused.nodes - used.nodes;
      if (unused.verdict === 'unknown') continue;
      expect(used.verdict, `deal ${deal}`).toBe(unused.verdict);
    }
    expect(saved).toBeGreaterThan(0);
  });

  it.each([2514, 2959])(
    'Easthaven deal %i is won with worrying back, which a looser digging game hid',
    (deal) => {
      expect(solve(deal, { game: 'easthaven', worryBack: true }, { maxNodes: 1e6 }).verdict).toBe('winnable');
    },
  );

  it('a run that was dealt face up wins a deal that Klondike loses', () => {
    expect(solve(15, { game: 'klondike', draw: 1 }).verdict).toBe('unwinnable');
    expect(solve(15, { game: 'open', draw: 1 }).verdict).toBe('winnable');
  });

  it('a table too small for the search costs only nodes', () => {
    const choices = { game: 'easthaven', worryBack: true };
    const roomy = solve(54, choices, { without: ['last-deal'] });
    const cramped = solve(54, choices, { without: ['last-deal'], memoryMb: 0.01, maxNodes: 10 * maxNodes });
    expect([cramped.verdict, roomy.verdict]).toEqual(['unwinnable', 'unwinnable']);
    expect(cramped.nodes).toBeGreaterThan(roomy.nodes);
  });
});
