// The node-count signature. A refactor must leave these counts alone. After a change to a search, renew them with
// `npx vitest run signature --update`.
import { expect, test } from 'vitest';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { chooseRules } from '../../src/game/rules.js';
import { decide } from '../../src/solver/solver.js';

/** The nodes that the first deals take. The cap keeps a hard deal from costing the test its time. */
function nodes(choices, deals = 40, options = {}) {
  const rules = chooseRules(choices);
  const limits = { maxNodes: 20_000, scoring: choices.scoring, ...options };
  let sum = 0;
  for (let deal = 1; deal <= deals; deal++)
    sum += decide(numberedDeal(deal, rules.game), rules, limits).nodes;
  return sum;
}

test('Klondike', () => {
  expect({
    draw1: nodes({ draw: 1 }),
    draw3: nodes({ draw: 3 }),
    draw1WorryBack: nodes({ draw: 1, worryBack: true }),
    draw3WorryBack: nodes({ draw: 3, worryBack: true }),
    draw1ThreePasses: nodes({ draw: 1, passes: 3 }),
    draw3OnePass: nodes({ draw: 3, passes: 1 }),
    draw3ThreePasses: nodes({ draw: 3, passes: 3 }),
  }).toMatchInlineSnapshot(`
    {
      "draw1": 886,
      "draw1ThreePasses": 6034,
      "draw1WorryBack": 812,
      "draw3": 7387,
      "draw3OnePass": 3059,
      "draw3ThreePasses": 36030,
      "draw3WorryBack": 10848,
    }
  `);
});

test('Vegas', () => {
  expect({
    draw1: nodes({ draw: 1, scoring: 'vegas' }, 20),
    draw3: nodes({ draw: 3, scoring: 'vegas' }, 20),
    draw3WorryBack: nodes({ draw: 3, scoring: 'vegas', worryBack: true }, 20),
  }).toMatchInlineSnapshot(`
    {
      "draw1": 54384,
      "draw3": 45310,
      "draw3WorryBack": 37116,
    }
  `);
});

test('the variants', () => {
  expect({
    open: nodes({ game: 'open', draw: 3 }, 20),
    openInTheGeneralSearch: nodes({ game: 'open', draw: 3 }, 5, { without: ['open-as-klondike'] }),
    easthaven: nodes({ game: 'easthaven' }, 10),
    easthavenWorryBack: nodes({ game: 'easthaven', worryBack: true }, 10),
    westcliff: nodes({ game: 'westcliff' }, 10),
    doubleDraw3: nodes({ game: 'double', draw: 3 }, 5),
    doubleDraw1OnePass: nodes({ game: 'double', draw: 1, passes: 1 }, 3),
  }).toMatchInlineSnapshot(`
    {
      "doubleDraw1OnePass": 50193,
      "doubleDraw3": 942,
      "easthaven": 24482,
      "easthavenWorryBack": 29423,
      "open": 2587,
      "openInTheGeneralSearch": 21123,
      "westcliff": 846,
    }
  `);
});
