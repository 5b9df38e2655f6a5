import { expect, test } from 'vitest';
import { klondikeJson, refusal } from '../support/cli.js';
import { scratchFile } from '../support/result-files.js';

test('a result file never mixes goals or house rules', () => {
  const [cards, wins] = [scratchFile(), scratchFile()];
  const run = 'estimate 1-20 --draw 3 --jobs 1 --out';
  const [survey] = klondikeJson(`${run} ${cards} --goal 2h`);
  expect(survey).toMatchObject({ goal: '2H', published: null });
  expect(survey.winnable).toBeGreaterThan(klondikeJson(`${run} ${wins}`)[0].winnable);
  expect(refusal(`${run} ${cards}`)).toMatch(/goal 2H/);
  expect(refusal(`${run} ${wins} --goal 2H`)).toMatch(/not 2H/);
  expect(refusal(`${run} ${wins} --empty-column any`)).toMatch(/any card fills a column/);
  expect(refusal(`merge ${cards} ${wins}`)).toMatch(/has the goal 2H/);
  expect(klondikeJson(`merge ${cards}`)).toMatchObject([{ goal: '2H', winnable: survey.winnable }]);
});

test('a hint counts the points of the moves so far', () => {
  const [{ moves }] = klondikeJson('solve 2 --draw 3 --goal score=50');
  const hint = ['hint', '2', '--draw', '3', '--goal', 'score=50', '--moves', moves.join(' ')];
  expect(klondikeJson(hint)).toMatchObject([{ goal: 'score=50', verdict: 'winnable', move: null }]);
});

test('generate gives deals that reach the goal, and no goal is certified', () => {
  expect(klondikeJson('generate --draw 3 --count 1 --goal cards=3')).toMatchObject([
    { deal: '1', goal: 'cards=3' },
  ]);
  expect(refusal('estimate 1-5 --draw 3 --goal KC --check')).toMatch(/leave out --check/);
});
