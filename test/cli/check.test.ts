import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { certifyLoss } from '../../src/analysis/loss/certificate.js';
import { checkCertificate } from '../../src/analysis/loss/check-certificate.js';
import { parseDealName } from '../../src/deals/deal-name.js';
import { formatText } from '../../src/deals/formats/text.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { chooseRules } from '../../src/game/rules.js';
import { checkResults } from '../../src/runs/queue/remote-workers.js';
import { decideDeal } from '../../src/studies/estimate.js';
import { jsonLines, klondike, klondikeJson, refusal } from '../support/cli.js';
import { rowsOf, scratchFile, textOf } from '../support/result-files.js';

const rules = chooseRules({ draw: 3 });
const [real] = certifyLoss('29', numberedDeal(29), rules, {});

test('solve writes a certificate for each loss, and check passes them and fails one that is cut', () => {
  const file = scratchFile();
  klondikeJson(`solve 14-19 --draw 3 --jobs 1 --certificate ${file}`);
  expect(klondikeJson(`check ${file}`)).toEqual(['15', '19'].map((deal) => ({ deal, rules, valid: true })));

  const { status, stdout } = klondike('check - --json', { input: textOf(file).slice(0, -20) });
  expect(status).toBe(1);
  expect(jsonLines(stdout)).toMatchObject([
    { valid: true },
    { valid: false, error: 'the line is cut short or damaged' },
  ]);
});

test('a file of something else gets one line, and is never overwritten', () => {
  const file = scratchFile();
  writeFileSync(file, '{"deal":"1"}\nsome\nnotes\n');
  expect(klondike(`check ${file}`)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^.*line 1: not valid.*\n$/),
  });
  expect(refusal(`solve 1 --certificate ${file}`)).toContain('would overwrite');
  expect(refusal('check -', { input: '\n' })).toContain('holds no certificate');
  expect(refusal('estimate 1 --game westcliff --check')).toContain('leave out --check');
});

test.each([
  [{ format: 'other' }, 'not a certificate'],
  [{ version: 3 }, 'version 1 or 2'],
  [{ rules: { ...rules, draw: 1 } }, 'does not hold in this position'],
  [{ rules: { ...rules, draw: 9 } }, 'from 1 to 7'],
  [{ rules: { ...rules, game: 'open' } }, 'no proof can be checked for Open Klondike'],
  [{ rules: { ...rules, worryBack: undefined } }, 'the rules must be'],
  [{ rules: { ...rules, freeCells: 4 } }, 'and no others'],
  [{ position: formatText(numberedDeal(2)) }, 'dead end'],
  [{ position: real.position.replace('8C', '8D') }, 'the position: '],
  [{ position: null }, 'the position is missing'],
  [{ deal: '2' }, 'not the deal that it names'],
  [{ proof: [] }, 'does not hold'],
  [{ proof: {} }, 'not a list'],
  [{ proof: [7] }, 'dead end 0 is damaged'],
  [{ proof: [`${'............. '.repeat(4)}[${'o'.repeat(24)}] *`] }, 'holds in a won position'],
  [{ proof: [`${real.proof[0]} 9999`, ...real.proof.slice(1)] }, '9999, which is missing'],
  [{ proof: Array(2_000_001) }, 'more than 2,000,000'],
])('a certificate is not valid with change %#', (change, error) => {
  expect(checkCertificate({ ...real, ...change })).toMatchObject({
    valid: false,
    error: expect.stringContaining(error),
  });
});

test('a deal that is numbered by its caller is not passed off as ours', () => {
  const [certificate] = certifyLoss('2', numberedDeal(29), rules, {});
  expect(checkCertificate(certificate)).toEqual({ deal: '2 (as given)', rules, valid: true });
});

test('the example in the docs is valid', () => {
  const page = readFileSync(new URL('../../docs/proofs.md', import.meta.url), 'utf8');
  expect(checkCertificate(/```json\n(.*?)```/s.exec(page)[1])).toMatchObject({ valid: true });
});

test('estimate --check marks each loss, and does again those that a file holds unchecked', () => {
  const file = scratchFile();
  const run = `estimate 1-20 --draw 3 --jobs 1 --out ${file}`;
  expect(klondikeJson(run)[0]).not.toHaveProperty('checked');
  const { stdout, stderr } = klondike(`${run} --check --json`);
  expect(stderr).toContain('17 rows found, 3 rows to go');
  expect(jsonLines(stdout)).toMatchObject([{ unwinnable: 3, checked: 3 }]);
  expect(rowsOf(file).flatMap(({ deal, checked }) => (checked ? deal : []))).toEqual(['1', '15', '19']);
  expect(klondikeJson(`merge ${file}`)).toMatchObject([{ deals: 20, checked: 3 }]);
});

test("a worker's loss counts only with a proof of that very deal", () => {
  const params = { check: true, withLine: true };
  const batchOf = (deal) => ({
    deals: { game: 'klondike', parts: [parseDealName(deal)] },
    ruleSets: [rules],
    params,
    start: 0,
    end: 1,
  });
  const { proof, ...sent } = decideDeal(numberedDeal(29), rules, params);
  expect(checkResults(batchOf('29'), [{ ...sent, proof }])).toEqual([{ ...sent, checked: true }]);
  expect(() => checkResults(batchOf('2'), [{ ...sent, proof }])).toThrow(
    'a worker called deal 2 unwinnable, but',
  );
  expect(() => checkResults(batchOf('29'), [sent])).toThrow('not a list of dead ends');
});
