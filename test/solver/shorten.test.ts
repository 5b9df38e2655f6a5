import { describe, expect, it } from 'vitest';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { lineLength } from '../../src/game/moves.js';
import { replay } from '../../src/game/replay.js';
import { chooseRules } from '../../src/game/rules.js';
import { Budget } from '../../src/solver/budget.js';
import { Beam } from '../../src/solver/shorten/beam.js';
import { layoutAfter, shortenWin } from '../../src/solver/shorten/shorten.js';
import { Steps } from '../../src/solver/shorten/steps.js';
import { decide, Solver } from '../../src/solver/solver.js';

function won(choices, deal = 2) {
  const rules = chooseRules(choices);
  const start = numberedDeal(deal, rules.game);
  return { rules, start, moves: decide(start, rules).moves };
}

describe('shortening within the memory allowed', () => {
  it.each([{ game: 'double', draw: 1 }, { draw: 1 }, { draw: 3 }])(
    'a beam narrows rather than hold more layouts than it has room for: %o',
    (choices) => {
      const { rules, start, moves } = won(choices);
      const steps = new Steps(rules);
      let most = 0;
      const poll = () => {
        most = Math.max(most, beam.waiting);
      };
      const beam = new Beam(layoutAfter(start, moves, steps), 5000, steps, new Budget({ memoryMb: 4, poll }));
      expect(beam.sweep()).toBe(false);
      expect(beam.width).toBeLessThan(5000);
      expect(most).toBeGreaterThan(0);
      expect(most).toBeLessThanOrEqual(beam.room);
    },
  );

  it.each([0.01, 1])('ends by itself, with a win, once %f MB are too few', (memoryMb) => {
    const { rules, start, moves } = won({ game: 'double', draw: 1 });
    const solver = new Solver({ memoryMb, maxNodes: 3_000_000 });
    const shortened = shortenWin(start, moves, rules, solver);
    expect(solver.budget.isSpent).toBe(false);
    expect(shortened.proved).toBe(false);
    expect(replay(start, shortened.moves, rules).won).toBe(true);
  });
});

describe('a listener', () => {
  it('hears ever shorter wins, down to the one that is returned', () => {
    const { rules, start, moves } = won({ draw: 3 });
    const heard = [];
    const solver = new Solver({ maxNodes: 100_000 });
    const shortened = shortenWin(start, moves, rules, solver, (line) => heard.push(line));
    const lengths = heard.map(lineLength);
    expect(heard.length).toBeGreaterThan(2);
    for (const line of heard) expect(replay(start, line, rules).won).toBe(true);
    expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => b - a));
    expect(lengths.at(-1)).toBe(lineLength(shortened.moves));
  });

  it('hears a line before the sweep that found it is over', () => {
    const { rules, start, moves } = won({ draw: 3 });
    const steps = new Steps(rules);
    const first = layoutAfter(start, moves, steps);
    const heard = [];
    const beam = new Beam(first, 30, steps, new Budget(), ({ length }) => heard.push(length));
    beam.sweep();
    expect(heard[0]).toBeLessThan(first.length);
    expect(heard.at(-1)).toBe(beam.best.length);
  });
});
