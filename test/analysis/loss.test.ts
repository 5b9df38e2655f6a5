import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { certifyLoss } from '../../src/analysis/loss/certificate.js';
import { checkCertificate } from '../../src/analysis/loss/check-certificate.js';
import { explainLoss } from '../../src/analysis/loss/explain.js';
import { inAssumedOrder, readSolved, solveAndSpell, solvePosition } from '../../src/analysis/solve.js';
import { formatText, parseText } from '../../src/deals/formats/text.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { formatCard, UNSEEN } from '../../src/game/cards.js';
import { legalMoves } from '../../src/game/moves.js';
import { parseCard } from '../../src/game/notation.js';
import { clonePosition } from '../../src/game/position.js';
import { replay } from '../../src/game/replay.js';
import { chooseRules } from '../../src/game/rules.js';
import { cardsInReach, playableInReach } from '../../src/game/stock-reach.js';
import { hidingPiles, missingCards, sampleUnseen } from '../../src/game/unseen.js';
import { parsePlayer } from '../../src/players/player.js';
import { decide } from '../../src/solver/solver.js';
import { hideSome, randomCases, timeout } from '../proof/cases.js';
import { RandomGame } from '../proof/true-facts.js';

const DRAW_3 = chooseRules({ draw: 3 });
const names = (cards) => cards.toSorted().join(' ');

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
  [43, '8C JH', 'the order of the stock is to blame: 9♥ can never be reached'],
])('deal %i is lost to %s', (deal, stuck, words) => {
  const { reason, explanation } = solvePosition(numberedDeal(deal), DRAW_3);
  expect(names(explanation.stuck)).toBe(stuck);
  expect(reason).toContain(words);
});

test('the core of a lock is the lock alone, and it survives being stored', () => {
  const solved = solveAndSpell(numberedDeal(15), DRAW_3, {});
  expect(solved.core).toContain('6: <TS> <?> <QD> <QH> <JS> KD\n');
  expect(solved.explanation.matters.toSorted()).toEqual(['JS', 'QD', 'QH', 'TS']);
  expect(JSON.parse(JSON.stringify(solved))).toEqual(solved);
});

test('every reason is true in random play, and every core is lost however it is filled', { timeout }, () => {
  const kinds = new Set();
  for (const { seed, position, rules, random } of randomCases(400, { wholeDeals: 5 })) {
    if (decide(position, rules, { maxNodes: 400 }).verdict !== 'unwinnable') continue;
    const { kind, stuck, locked, outOfReach, notes, core } = explainLoss(position, rules);
    kinds.add(kind);
    expect(stuck.length, `seed ${seed}`).toBeGreaterThan(0);
    expect(
      notes.map(({ card }) => card),
      `seed ${seed}`,
    ).toEqual(expect.arrayContaining([...stuck, ...outOfReach]));

    const game = new RandomGame(position, rules, random);
    for (let step = 0; step < 200; step++)
      expect(locked, `seed ${seed}`).not.toContain(formatCard(game.step()?.card ?? UNSEEN));
    expect(stuck.filter((card) => game.unmoved.has(parseCard(card))).length, `seed ${seed}`).toBeGreaterThan(
      0,
    );

    const fillings = sampleUnseen(parseText(core), rules, seed);
    for (let count = 0; count < 3; count++)
      expect(decide(fillings.next().value, rules, { maxNodes: 2000 }).verdict, `seed ${seed}`).not.toBe(
        'winnable',
      );
    expect(solvePosition(parseText(core), rules).verdict, `seed ${seed}`).toBe('unwinnable');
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
    const [{ cases } = {}] = certificates;
    if (!cases) continue;
    seen.byCases++;
    const without = cases.toSpliced(random(cases.length), 1);
    for (const fewer of [without, [...without, without[0]], []])
      expect(checkCertificate({ ...certificates[0], cases: fewer }).error).toContain('do not cover');
    const whole = formatText({ ...hidden, pass: hidden.pass === 1 ? 2 : 1 });
    expect(checkCertificate({ ...certificates[0], position: whole }).valid).toBe(false);
    expect(
      checkCertificate({ ...certificates[0], cases: cases.with(0, { ...cases[0], proof: [] }) }).error,
    ).toContain('case 1');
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
    expect(solvePosition(sealed, rules).reason).toContain('Neither red three is ever uncovered');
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

test('a game with no card move left is lost, for a player who has seen only the top card of each draw', () => {
  let dead = 0;
  for (let deal = 1; deal <= 150; deal++) {
    const { position, won } = parsePlayer('plain').play(numberedDeal(deal), DRAW_3);
    const hasMove = legalMoves(position, DRAW_3).some(({ kind }) => kind === 'card');
    if (won || hasMove || playableInReach(position, DRAW_3).length > 0) continue;
    const shown = cardsInReach(position, DRAW_3);
    for (const { cards, covered } of position.columns) cards.fill(UNSEEN, 0, covered);
    for (const pile of ['stock', 'waste'])
      position[pile] = position[pile].map((card) => (shown.includes(card) ? card : UNSEEN));
    expect(solvePosition(position, DRAW_3).verdict, `deal ${deal}`).toBe('unwinnable');
    expect(certifyLoss('dead', position, DRAW_3, {}).map(checkCertificate)).toMatchObject([{ valid: true }]);
    dead++;
  }
  expect(dead).toBeGreaterThan(20);
});

test('a proof that an unseen stock card stays there fails where a draw could reach it', () => {
  const position = hiddenButFor(
    '4S 8C QS 4C 6S TC 8S',
    '? ? 2C ? ? 6C ? ? KS ? ? 9C ? ? JS ? ? 3S ? ? 7C ? ? 5S',
  );
  expect(solvePosition(position, DRAW_3).reason).toMatch(
    /^no card in the columns can move, and none that the draws/,
  );
  const [certificate] = certifyLoss('dead', position, DRAW_3, {});
  const proof = certificate.proof.map((line) => line.replaceAll('x', 'o'));
  const rules = chooseRules({ draw: 1 });
  expect(checkCertificate({ ...certificate, rules }).valid).toBe(false);
  expect(checkCertificate({ ...certificate, rules, proof }).error).toContain('the draws may reach it');
});

test('at draw 1 with unlimited passes, the columns alone have the verdict of the deal', () => {
  const rules = chooseRules({ draw: 1 });
  for (let deal = 1; deal <= 25; deal++) {
    const columns = parseText(formatText(numberedDeal(deal)).replace(/stock:.*/, ''));
    const solution = readSolved(solveAndSpell(columns, rules, {}));
    expect(solution.verdict, `deal ${deal}`).toBe(decide(numberedDeal(deal), rules).verdict);
    if (!solution.moves) continue;
    expect(replay(inAssumedOrder(columns, solution), solution.moves, rules).won).toBe(true);
    expect(solution.reason).toContain('The line is for one order');
    expect(solvePosition(columns, { ...rules, passes: 3 }).verdict).toBe('unknown');
  }
});

test('a proof keeps within the memory that is given, and the verdict does without it', () => {
  const [deal, rules, memoryMb] = [numberedDeal(55), chooseRules({ draw: 3, passes: 3 }), 1];
  expect(solvePosition(deal, rules, { memoryMb })).toMatchObject({
    verdict: 'unwinnable',
    reason: 'every line of play loses',
  });
  expect(certifyLoss('hard', deal, rules, { memoryMb })).toEqual([]);
  expect(certifyLoss('hard', deal, rules, { memoryMb: 16 })).toHaveLength(1);
});

test('a case that release 0.2.1 certified on its own still passes, under its own name', () => {
  const line = readFileSync(new URL('../fixtures/release-0.2.1/case.jsonl', import.meta.url), 'utf8');
  expect(checkCertificate(line)).toMatchObject({ valid: true, deal: expect.stringContaining('(case ') });
});
