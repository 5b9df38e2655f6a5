import { expect, test } from 'vitest';
import { jsonLines, klondike, klondikeJson } from '../support/cli.js';

const QUICK = '--max-nodes 500';

test('the counts are those of solve, on any number of threads', () => {
  const { stdout } = klondike(`solve 1-100 --draw 3 ${QUICK} --jobs 1 --brief`);
  const solved = Array.from(stdout.matchAll(/^Deal (\d+) .*?\): (\w+)/gm), ([, deal, verdict]) => ({
    deal,
    verdict,
  }));
  const dealsThatAre = (wanted) => solved.filter(({ verdict }) => verdict === wanted).map(({ deal }) => deal);
  const [one, two] = [1, 2].map((jobs) => klondikeJson(`estimate 1-100 --draw 3 ${QUICK} --jobs ${jobs}`)[0]);
  expect(one).toEqual(two);
  expect(one).toMatchObject({
    deals: 100,
    winnable: dealsThatAre('winnable').length,
    unwinnable: dealsThatAre('unwinnable').length,
    unknownDeals: dealsThatAre('unknown'),
    rate: dealsThatAre('winnable').length / 100,
    published: { rate: 0.81524 },
  });
  expect(one.hardest).toHaveLength(5);
  expect(one.hardest[0].nodes).toBeGreaterThanOrEqual(one.hardest[4].nodes);
});

test('a person gets each rule set beside its published figure, or word that there is none', () => {
  expect(klondike(`estimate 1-20 ${QUICK} --jobs 1`).stdout).toMatch(
    /draw 1, .*20 deals.*95% interval.*90\.204% by Blake and Gent.*draw 3, .*81\.524%/s,
  );
  expect(klondike(`estimate 1-20 --draw 2 --passes 2 ${QUICK} --jobs 1`).stdout).toContain(
    'no figure for these rules',
  );
});

test('a deal that is named twice counts once', () => {
  expect(klondikeJson(`estimate 1-10 6-15 7 --draw 3 ${QUICK} --jobs 1`)[0].deals).toBe(15);
});

test('the Vegas return is the mean of the best payouts', () => {
  const flags = '1-8 --draw 1 --scoring vegas --max-nodes 3000 --jobs 1';
  const scores = jsonLines(klondike(`solve ${flags} --json`).stdout).map(({ score }) => score);
  expect(klondikeJson(`estimate ${flags}`)[0].meanReturn.mean).toBe(scores.reduce((a, b) => a + b) / 8);
});
