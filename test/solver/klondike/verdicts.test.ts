import { expect, test } from 'vitest';
import { certifyLoss } from '../../../src/analysis/loss/certificate.js';
import { parseText } from '../../../src/deals/formats/text.js';
import { numberedDeal } from '../../../src/deals/numbered-deal.js';
import { formatCard } from '../../../src/game/cards.js';
import { chooseRules } from '../../../src/game/rules.js';
import { decide } from '../../../src/solver/solver.js';
import known from '../../fixtures/known-losses.json';
import witnesses from '../../fixtures/witnesses.json';

const dealsTo = (last) => Array.from({ length: last }, (_, i) => i + 1);

test.each(witnesses)('$why ($source)', ({ position, deal, rules, verdict }) => {
  const start = position ? parseText(position) : numberedDeal(Number(deal));
  expect(decide(start, chooseRules(rules)).verdict).toBe(verdict);
});

test.each(known.cases)('the first deals agree with other solvers under $rules', ({ rules, lost, open }) => {
  const notWon = (deal) =>
    !open.includes(deal) && decide(numberedDeal(deal), chooseRules(rules)).verdict !== 'winnable';
  expect(dealsTo(known.lastDeal).filter(notWon).join(' ')).toBe(lost);
});

test('a loss names the card that covers its own parents and its own suit', () => {
  const position = parseText(`
    1:\n2:\n3:\n4:\n5:\n6:
    7: <QH> <QD> <TS> JS
    stock: QS KS KH KD
    foundations: KC JD 9S JH`);
  const { verdict, locked } = decide(position, chooseRules({ draw: 3 }));
  expect([verdict, locked.flat().map(formatCard)]).toEqual(['unwinnable', ['JS']]);
});

test('the worked dead end of docs/search.md', () => {
  const position = parseText(`
    1: KH\n2: KD\n3: <KC> <KS> JH
    4: <TH> <8C> <8S> 9S
    5: <QC> <QS> <JC> <JS> TD 9C
    6: <TC> <TS> <QH> <QD> JD\n7:
    foundations: 7C 9D 7S 9H`);
  const [{ proof }] = certifyLoss('example', position, chooseRules({ draw: 3 }), {});
  expect(proof).toEqual(['.......SL.... ............. .......SS.... .........S... [] *']);
});

test('a search that runs out of nodes says so, and leaves nothing behind for the next', () => {
  const rules = chooseRules({ draw: 3 });
  const fresh = decide(numberedDeal(2), rules);
  expect(decide(numberedDeal(1680), rules, { maxNodes: 500 })).toMatchObject({
    verdict: 'unknown',
    nodes: 500,
  });
  expect(decide(numberedDeal(2), rules)).toMatchObject({ moves: fresh.moves, nodes: fresh.nodes });
});

test('a poll cannot start another search, which would overwrite this one', () => {
  const rules = chooseRules({ draw: 3 });
  const poll = () => void decide(numberedDeal(2), rules);
  expect(() => decide(numberedDeal(1680), rules, { poll })).toThrow('another search');
  expect(decide(numberedDeal(2), rules).verdict).toBe('winnable');
});
