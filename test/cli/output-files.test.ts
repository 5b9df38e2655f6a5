import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  closeSync,
  linkSync,
  lstatSync,
  openSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OUTPUT_KINDS, OutputFile } from '../../src/cli/files.js';
import { BIN, klondike, refusal } from '../support/cli.js';
import { copyOfRelease } from '../support/release-files.js';
import { scratchFile, textOf } from '../support/result-files.js';

const COMPARE = 'compare 1-2 --draw 3 --players careful --no-ceiling --jobs 1';
const BENCH = 'bench 1 --draw 3';

/** Each way to write a file, with a file of that kind from release 0.1.0. */
const WRITERS = [
  ['merge solve.jsonl --csv', 'vegas.csv'],
  ['merge compare.jsonl file-deals.jsonl --csv', 'vegas.csv'],
  ['merge compare.jsonl --csv', 'vegas.csv'],
  [`${COMPARE} --report`, 'bench.html'],
  [`${COMPARE} --chart`, 'chart.svg'],
  [`${BENCH} --report`, 'bench.html'],
  [`${BENCH} --save`, 'bench.json'],
];

test.each(WRITERS)(
  '%s replaces what 0.1.0 wrote, and what it wrote itself, and nothing else',
  (command, name) => {
    const cwd = copyOfRelease();
    const file = join(cwd, name);
    const old = textOf(file);
    expect(klondike(`${command} ${name}`, { cwd }).status).toBe(0);
    expect(textOf(file)).not.toBe(old);
    expect(Object.values(OUTPUT_KINDS).filter(({ start }) => start.test(textOf(file)))).toHaveLength(1);

    writeFileSync(file, '1\n2\n');
    expect(refusal(`${command} ${name}`, { cwd })).toContain(`${name}: that would overwrite`);
    expect(textOf(file)).toBe('1\n2\n');
  },
);

test('a file that someone has added to, or has put there during the run, is kept', () => {
  const path = scratchFile('rows.csv');
  const output = new OutputFile('--csv', path, OUTPUT_KINDS.rows);
  const annotated = 'deal,game,draw,passes,worry_back,verdict,nodes,ms,my notes\n';
  writeFileSync(path, annotated);
  expect(() => output.write('rows')).toThrow('would overwrite');
  expect(textOf(path)).toBe(annotated);
});

test('no output is an input, under any name', () => {
  const cwd = copyOfRelease();
  symlinkSync('deals.txt', join(cwd, 'link'));
  linkSync(join(cwd, 'deals.txt'), join(cwd, 'hard-link'));
  for (const names of ['deals.txt --out ./deals.txt', 'deals.txt#2 --out link', 'link --out hard-link'])
    expect(refusal(`solve ${names}`, { cwd })).toMatch(/--out would overwrite \S+, which this command reads/);
  const stdin = openSync(join(cwd, 'deals.txt'), 'r');
  expect(refusal('solve - --out link', { cwd, stdio: [stdin] })).toContain('the file on standard input');
  closeSync(stdin);
});

test('two outputs cannot be one file, even one that is yet to be made', () => {
  const cwd = copyOfRelease();
  symlinkSync('new.svg', join(cwd, 'link.html'));
  symlinkSync('.', join(cwd, 'here'));
  const names = readdirSync(cwd);
  for (const command of [
    `${COMPARE} --chart new.svg --report link.html`,
    'merge solve.jsonl --out all --csv here/all',
  ])
    expect(refusal(command, { cwd })).toContain('needs a file of its own');
  expect(readdirSync(cwd)).toEqual(names);
});

test('a replaced file keeps its mode and the links to it, and a pipe is written as it is', () => {
  const cwd = copyOfRelease();
  const [file, link] = [join(cwd, 'vegas.csv'), join(cwd, 'link')];
  chmodSync(file, 0o666);
  symlinkSync(file, link);
  klondike('merge estimate.jsonl --csv link', { cwd });
  expect([lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o666]);
  const piped = [
    '-c',
    '"$@" | cat',
    'sh',
    process.execPath,
    BIN,
    'merge',
    'estimate.jsonl',
    '--csv',
    '/dev/stdout',
  ];
  expect(spawnSync('sh', piped, { cwd, encoding: 'utf8' }).stdout).toContain(textOf(file));
});

test.each([
  ['merge solve.jsonl --csv', 'vegas.csv'],
  [`${COMPARE} --report`, 'bench.html'],
  ['merge file-deals.jsonl --out', 'estimate.jsonl'],
])('when %s runs out of room, the old file stays whole and is named', (command, name) => {
  const cwd = copyOfRelease();
  const [names, old] = [readdirSync(cwd), textOf(join(cwd, name))];
  const limited = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, BIN, ...command.split(' '), name];
  const { status, stderr } = spawnSync('sh', limited, { cwd, encoding: 'utf8' });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(`^klondike: cannot write ${name}: .* as it was\n$`),
  ]);
  expect([readdirSync(cwd), textOf(join(cwd, name))]).toEqual([names, old]);
});
