import { describe, expect, it } from 'vitest';
import { numberedDeal } from '../../../src/deals/numbered-deal.js';
import { replay } from '../../../src/game/replay.js';
import { chooseRules } from '../../../src/game/rules.js';
import { Budget } from '../../../src/solver/budget.js';
import { decide } from '../../../src/solver/solver.js';
import { Columns } from '../../../src/solver/variants/easthaven/columns.js';
import { DiggingBoard } from '../../../src/solver/variants/easthaven/digging-board.js';
import { DiggingGame } from '../../../src/solver/variants/easthaven/digging-game.js';
import { Foundations } from '../../../src/solver/variants/foundations.js';
import { COLUMN_SPAN } from '../../../src/solver/variants/tableau.js';
import { THOROUGHNESS } from '../../support/thoroughness.js';

const DEALS = 100 * THOROUGHNESS;

function isLostByDigging(position, rules) {
  const budget = new Budget();
  const columns = new Columns(position, new Int8Array(position.columns.length * COLUMN_SPAN));
  const board = new DiggingBoard(
    columns,
    new Foundations(position, rules, budget, { kind: 'win' }),
    position.stock,
  );
  return new DiggingGame(board, budget).isLost(0);
}

describe.each([false, true])("Easthaven's relaxed game, worrying back %s", (worryBack) => {
  const rules = chooseRules({ game: 'easthaven', worryBack });

  it('calls no position of a winning line lost, and refutes some lost deals outright', () => {
    let checked = 0;
    let refuted = 0;
    for (let deal = 1; deal <= DEALS; deal++) {
      const start = numberedDeal(deal, 'easthaven');
      const { moves } = decide(start, rules, { without: ['last-deal'], maxNodes: 10_000 });
      if (!moves) refuted += Number(isLostByDigging(start, rules));
      replay(start, moves ?? [], rules, (position, _, index) => {
        if (position.stock.length > 17 || index % 3 !== 0) return;
        expect(isLostByDigging(position, rules), `deal ${deal}, move ${index}`).toBe(false);
        checked++;
      });
    }
    expect(checked).toBeGreaterThan(1000);
    expect(refuted).toBeGreaterThan(0);
  });
});
