import { expect, test } from 'vitest';
import { certifyLoss } from '../../src/analysis/loss/certificate.js';
import { checkCertificate } from '../../src/analysis/loss/check-certificate.js';
import { explainLoss } from '../../src/analysis/loss/explain.js';
import { readSolved, solveAndSpell, solvePosition } from '../../src/analysis/solve.js';
import { parseText } from '../../src/deals/formats/text.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { displayCard, formatCard, UNSEEN } from '../../src/game/cards.js';
import { chooseRules } from '../../src/game/choose-rules.js';
import { clonePosition } from '../../src/game/position.js';
import { hidingPiles, missingCards, sampleUnseen } from '../../src/game/unseen.js';
import { decide } from '../../src/solver/solver.js';
import { hideSome, randomCases, timeout } from '../proof/cases.js';
import { RandomGame } from '../proof/true-facts.js';

const DRAW_3 = chooseRules({ draw: 3 });
const names = (cards) => cards.map(formatCard).sort().join(' ');

test.each([
  [
    15,
    'JS',
    'J♠ covers both red queens, so it has no place in a column, and it covers 10♠, so it cannot go up',
  ],
  [1, 'JD', 'J♦ covers both red kings, so Q♣ has no place in a column'],
  [22, 'QS', 'Q♠ covers K♥, and Q♣ must move first and stay on K♦, so Q♠ has no place in a column'],
  [145, 'TC TS', '10♣ and 10♠ lock each other'],
  [82, '6C 9H', 'however you play, one of 6♣ and 9♥ never moves'],
  [43, '8C JH', 'the order of the stock is to blame: 9♥ cannot be reached in time'],
])('deal %i is lost to %s', (deal, stuck, words) => {
  const { reason, explanation } = solvePosition(numberedDeal(deal), DRAW_3);
  expect(names(explanation.stuck)).toBe(stuck);
  expect(reason).toContain(words);
});

test('the core of a lock is the lock alone, and it survives being stored', () => {
  const solved = solveAndSpell(numberedDeal(15), DRAW_3, {});
  expect(solved.core).toContain('6: <TS> <?> <QD> <QH> <JS> KD\n');
  expect(solved.explanation.matters.toSorted()).toEqual(['JS', 'QD', 'QH', 'TS']);
  expect(readSolved(JSON.parse(JSON.stringify(solved))).explanation).toEqual(
    explainLoss(numberedDeal(15), DRAW_3),
  );
});

test('every reason is true in random play, and every core is lost however it is filled', { timeout }, () => {
  const kinds = new Set();
  for (const { seed, position, rules, random } of randomCases(400, { wholeDeals: 5 })) {
    if (decide(position, rules, { maxNodes: 400 }).verdict !== 'unwinnable') continue;
    const { kind, stuck, locked, outOfReach, summary, core } = explainLoss(position, rules);
    kinds.add(kind);
    expect(stuck.length, `seed ${seed}`).toBeGreaterThan(0);
    for (const card of [...stuck, ...outOfReach]) expect(summary).toContain(displayCard(card));

    const game = new RandomGame(position, rules, random);
    for (let step = 0; step < 200; step++) expect(locked, `seed ${seed}`).not.toContain(game.step()?.card);
    expect(stuck.filter((card) => game.unmoved.has(card)).length, `seed ${seed}`).toBeGreaterThan(0);

    const fillings = sampleUnseen(core, rules, seed);
    for (let count = 0; count < 3; count++)
      expect(decide(fillings.next().value, rules, { maxNodes: 2000 }).verdict, `seed ${seed}`).not.toBe(
        'winnable',
      );
    expect(solvePosition(core, rules).verdict, `seed ${seed}`).toBe('unwinnable');
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['lock', 'stock-order']));
});

function* everyFilling(position, rules) {
  const missing = missingCards(position, rules);
  if (missing.length === 0) yield position;
  for (const card of missing) {
    const filled = clonePosition(position);
    const pile = hidingPiles(filled).find((cards) => cards.includes(UNSEEN));
    pile[pile.indexOf(UNSEEN)] = card;
    yield* everyFilling(filled, rules);
  }
}

test('with a few unseen cards, a position is unwinnable exactly when every filling is', { timeout }, () => {
  const seen = { lost: 0, open: 0, byCases: 0 };
  for (const { seed, position, rules, random } of randomCases(1500, { ranks: 8 })) {
    const hidden = hideSome(position, random);
    const count = missingCards(hidden, rules).length;
    if (count === 0 || count > 4 || decide(position, rules).verdict === 'winnable') continue;
    const isLost = [...everyFilling(hidden, rules)].every(
      (one) => decide(one, rules).verdict === 'unwinnable',
    );
    expect(solvePosition(hidden, rules).verdict, `seed ${seed}`).toBe(isLost ? 'unwinnable' : 'unknown');
    const certificates = certifyLoss('small', hidden, rules, {});
    expect(certificates.length > 0, `seed ${seed}`).toBe(isLost);
    for (const certificate of certificates) expect(checkCertificate(certificate).error).toBeUndefined();
    seen[isLost ? 'lost' : 'open']++;
    const { length } = certificates;
    for (const [index, { deal }] of certificates.entries())
      expect(deal).toBe(length > 1 ? `small (case ${index + 1} of ${length})` : 'small');
    if (length > 1) seen.byCases++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(2);
});

const hiddenButFor = (tops, stock) =>
  parseText(
    `${tops
      .split(' ')
      .map((top, index) => `${index + 1}: ${'<?> '.repeat(index)}${top}`)
      .join('\n')}\nstock: ${stock}`,
  );

test('a position that can never turn up another card is lost, and one that can is not', () => {
  const tops = 'KS 2S 2C 4S 4C 6S 6C';
  const stock = '8S 8C TS TC QS QC 2H 2D 4H 4D 6H 6D 8H 8D TH TD KH KD KC JS JC 7S 7C 5S';
  for (const rules of [DRAW_3, chooseRules({ draw: 1 }), chooseRules({ draw: 1, worryBack: true })]) {
    const sealed = hiddenButFor(tops, stock);
    expect(solvePosition(sealed, rules).reason).toContain('Neither red three is ever turned up');
    expect(certifyLoss('sealed', sealed, rules, {}).map(checkCertificate)).toMatchObject([{ valid: true }]);
    expect(solvePosition(hiddenButFor(tops, stock.replace('5S', 'AS')), rules).verdict).toBe('unknown');
  }
});

test('the other games call no position with unseen cards lost', () => {
  const rules = chooseRules({ game: 'westcliff' });
  const deal = numberedDeal(2, 'westcliff');
  deal.stock.fill(UNSEEN);
  expect(solvePosition(deal, rules).verdict).toBe('unknown');
});
