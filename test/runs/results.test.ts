import { closeSync, openSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealList, dealRange } from '../../src/deals/deal-source.js';
import { numberedDeal } from '../../src/deals/numbered-deal.js';
import { chooseRuleSets } from '../../src/game/rules.js';
import { RELEASE } from '../../src/runs/release.js';
import { DealMap } from '../../src/runs/results/best-rows.js';
import { contradiction, goesFurther, LineReader, supersedes } from '../../src/runs/results/result-file.js';
import { ResultStore } from '../../src/runs/results/result-store.js';
import { jsonLines, rowsOf, scratchFile, scratchFolder, textOf } from '../support/result-files.js';

const RULES = '{"game":"klondike","draw":3,"passes":null,"worryBack":false}';
/** As version 1 wrote it. Every later release must open it. */
const VERSION_1 = `\
{"format":"klondike-ceiling results","version":1,"command":"estimate","ruleSets":[${RULES}],"settings":{"scoring":"standard"},"budget":{"maxNodes":100}}
{"deal":"2","rules":${RULES},"verdict":"unknown","nodes":100,"ms":0.1,"budget":{"maxNodes":100}}
{"deal":"1","rules":${RULES},"verdict":"winnable","nodes":50,"ms":0.1}
`;

const open = (path, deals = dealRange(1, 3), budget = { maxNodes: 100 }) =>
  ResultStore.open(
    path,
    { deals, ruleSets: chooseRuleSets({ draw: 3 }), limits: budget },
    { command: 'estimate', settings: { scoring: 'standard' } },
  );

test.each([
  ['as written', VERSION_1],
  ['from Windows', `\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`],
  ['with blank lines', VERSION_1.replaceAll('\n', '\n\n')],
  ['joined with cat', VERSION_1 + VERSION_1],
])('a file of version 1 opens %s', async (_, text) => {
  const path = scratchFile();
  writeFileSync(path, text);
  const store = await open(path);
  expect([0, 1, 2].map((index) => store.recall(index)?.verdict)).toEqual(['winnable', 'unknown', undefined]);
  expect(store.known).toBe(2);
  store.close();
});

const [HEADER, , LAST_ROW] = VERSION_1.split(/(?<=\n)/);

test.each([
  ['a row with no newline', VERSION_1.trim(), VERSION_1],
  ['a torn row', VERSION_1.slice(0, -30), VERSION_1.replace(LAST_ROW, '')],
  ['the zeros that a power cut leaves', `${VERSION_1}\0\0\0`, VERSION_1],
  [
    'a torn header',
    VERSION_1.slice(0, 50),
    HEADER.replace('"command"', `"writtenBy":["${RELEASE.version}"],$&`),
  ],
])('a file that ends in %s keeps every whole row', async (_, text, mended) => {
  const path = scratchFile();
  writeFileSync(path, text);
  (await open(path)).close();
  expect(textOf(path)).toBe(mended);
});

test.each([
  ['is not a klondike result file', 'my notes'],
  ['is not a klondike result file', '{'],
  ['is not a klondike result file', LAST_ROW],
  ['with scoring vegas, not standard', VERSION_1.replace('standard', 'vegas')],
  ['version 2', VERSION_1.replace('"version":1', '"version":2')],
  ['line 1: not JSON', VERSION_1.replaceAll('\n', '\r')],
  ['line 2: not JSON', VERSION_1.replace('"deal":"2"', '"deal":"2')],
  ['line 2: not JSON', HEADER + LAST_ROW.trim().repeat(2)],
  ['line 4: not JSON', `${VERSION_1}my notes`],
  ['line 2: a row for Klondike, draw 1', HEADER + LAST_ROW.replace('"draw":3', '"draw":1')],
  ['line 3: not a row of this file (see its verdict)', VERSION_1.replace('winnable', 'won')],
])('a file is refused, and left untouched: %s', async (complaint, text) => {
  const path = scratchFile();
  writeFileSync(path, text);
  await expect(open(path)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(complaint),
  });
  expect(textOf(path)).toBe(text);
});

test('a file names each release that worked out a row, and no other', async () => {
  const path = scratchFile();
  const answer = { index: 2, deal: '3', ruleSet: 0, result: { verdict: 'winnable' } };
  async function writersAfter(text, answers) {
    writeFileSync(path, text);
    const store = await open(path);
    store.keep(answers);
    store.finish(expect.unreachable);
    store.close();
    return jsonLines(textOf(path)).flatMap(({ writtenBy = [] }) => writtenBy);
  }
  const older = VERSION_1.replace('"command"', '"writtenBy":["0.0.9"],"command"');
  expect(await writersAfter('', [])).toEqual([RELEASE.version]);
  expect(await writersAfter(older, [])).toEqual(['0.0.9']);
  expect(await writersAfter(older, [answer])).toEqual(['0.0.9', RELEASE.version]);
  expect(await writersAfter(older + VERSION_1, [])).toEqual(['0.0.9', '0.1.0']);
});

test('a path that can hold no file is refused', async () => {
  await expect(open(scratchFolder())).rejects.toThrow('it is a folder');
  await expect(open(scratchFile('nowhere/run.jsonl'))).rejects.toThrow('no such file or directory');
});

test('the fingerprint of a position stays what files already hold', async () => {
  const path = scratchFile();
  const store = await open(path, dealList([{ name: 'mine.txt', position: numberedDeal(1, 'klondike') }]));
  store.keep([{ index: 0, deal: 'mine.txt', ruleSet: 0, result: { verdict: 'winnable' } }]);
  store.close();
  expect(rowsOf(path)[0].fingerprint).toMatchInlineSnapshot(`"fd0f2bd0d95caec3"`);
});

test.each([
  [{ maxNodes: 200 }, { maxNodes: 100 }, true],
  [{ maxNodes: 100 }, { maxNodes: 100 }, false],
  [{ maxNodes: 100, timeoutSeconds: 1 }, { maxNodes: 100 }, false],
  [{ maxNodes: 100 }, { timeoutSeconds: 5 }, true],
  [{ timeoutSeconds: 1 }, { timeoutSeconds: 5 }, false],
  [{ maxNodes: 100, memoryMb: 4000 }, { maxNodes: 100 }, true],
  [{ maxNodes: 100 }, { maxNodes: 100, memoryMb: 1 }, true],
])('whether %o goes further than %o', (budget, spent, expected) => {
  expect(goesFurther(budget, spent)).toBe(expected);
});

test.each([
  [{ verdict: 'unwinnable' }, { verdict: 'unknown', nodes: 9 }],
  [
    { verdict: 'unknown', nodes: 9 },
    { verdict: 'unknown', nodes: 8 },
  ],
  [{ verdict: 'unknown' }, {}],
  [
    { verdict: 'unwinnable', score: 3, optimal: true },
    { verdict: 'unwinnable', score: 3, optimal: false },
  ],
  [
    { verdict: 'unknown', score: 8, optimal: false },
    { verdict: 'unknown', score: 3, optimal: false, nodes: 9 },
  ],
])('%o is kept over %o, in either order', (better, worse) => {
  expect([supersedes(better, worse), supersedes(worse, better)]).toEqual([true, false]);
  expect(contradiction(better, worse)).toBeUndefined();
});

test('a payout above one that was proved best is a contradiction', () => {
  const proved = { verdict: 'unwinnable', score: 3, optimal: true };
  expect(contradiction(proved, { verdict: 'unknown', score: 8, optimal: false })).toEqual([
    'worth 3',
    'worth 8',
  ]);
});

test('a deal map holds what a Map would', () => {
  const name = fc.tuple(fc.constantFrom('', 'ks:', 'pysol:'), fc.nat(1200)).map((parts) => parts.join(''));
  const property = fc.property(fc.array(name, { size: 'large' }), name, (names, other) => {
    const [ours, plain] = [new DealMap(), new Map()];
    for (const [i, deal] of names.entries()) {
      ours.set({ deal }, i + 1);
      plain.set(deal, i + 1);
    }
    for (const deal of [...names, other]) expect(ours.get({ deal })).toBe(plain.get(deal) ?? 0);
    expect([...ours.values()].sort()).toEqual([...plain.values()].sort());
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('lines of any length are read in any order', () => {
  const path = scratchFile();
  const property = fc.property(
    fc.array(fc.nat(50_000), { minLength: 1 }),
    fc.array(fc.nat()),
    (lengths, picks) => {
      const lines = lengths.map((length, i) => `${i}${'♠'.repeat(length)}`);
      writeFileSync(path, lines.join('\n'));
      const fd = openSync(path, 'r');
      const reader = new LineReader(fd);
      const offsets = [0];
      for (const i of [...lines.keys(), ...picks.map((pick) => pick % lines.length)]) {
        const { text, next, ended } = reader.lineAt(offsets[i]);
        expect([text === lines[i], ended]).toEqual([true, i < lines.length - 1]);
        offsets[i + 1] = next;
      }
      closeSync(fd);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 30 });
});
