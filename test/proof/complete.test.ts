import { expect, test } from 'vitest';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { chooseRules } from '../../src/game/rules.js';
import { checkProof } from '../../src/proof/check.js';
import { formatProof, parseProof } from '../../src/proof/format.js';
import { Start } from '../../src/proof/start.js';
import { Budget } from '../../src/solver/budget.js';
import { trimProof } from '../../src/solver/certify/cases.js';
import { findProof } from '../../src/solver/certify/prove.js';
import { hideSome, proveHastily, randomCases, timeout } from './cases.js';

function countAccepted(cases) {
  let accepted = 0;
  for (const one of cases) {
    const proof = proveHastily(one);
    if (!proof) continue;
    const start = new Start(one.position, one.rules);
    const throughText = () => {
      const lines = formatProof(start, trimProof(start, proof));
      checkProof(start, parseProof(start, lines));
    };
    expect(throughText, `seed ${one.seed}`).not.toThrow();
    accepted++;
  }
  return accepted;
}

test('every loss has a proof that the checker accepts, under any rules and switches', { timeout }, () => {
  expect(countAccepted(randomCases(2000, { wholeDeals: 4 }))).toBeGreaterThan(300);
});

test('so does every loss with unseen cards', { timeout }, () => {
  const cases = Array.from(randomCases(2000, { wholeDeals: 4 }), (one) => ({
    ...one,
    position: hideSome(one.position, one.random),
  }));
  expect(countAccepted(cases)).toBeGreaterThan(80);
});

test('and one in which draws lead to a circle of worry-backs', () => {
  const position = numberedDeal(4070566);
  const rules = chooseRules({ draw: 2, passes: 2, worryBack: true });
  expect(() =>
    checkProof(new Start(position, rules), findProof(position, rules, new Budget())),
  ).not.toThrow();
});
