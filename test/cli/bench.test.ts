import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { VERDICT_TECHNIQUES } from '../../src/solver/techniques.js';
import { BIN, klondike, klondikeJson, refusal, scratchFolder } from '../support/cli.js';

const SMALL = ['bench', '1-2', '--draw', '3', '--max-nodes', '5000'];
const node = `"${process.execPath}"`;

describe('bench', () => {
  it('times a named set', () => {
    const [run] = klondikeJson('bench mid-game --draw 1 --max-nodes 500');
    expect(run).toMatchObject({ set: 'mid-game', run: 'ours', deals: 300, decided: 300 - run.unknown });
    for (const figure of [
      'nodes',
      'nodesPerSecond',
      'totalMs',
      'medianMs',
      'p99Ms',
      'worstMs',
      'tableHits',
      'peakMemoryMb',
    ]) {
      expect(run[figure], figure).toBeGreaterThan(0);
    }
  });

  it('ranks the techniques, and draws the report', () => {
    const cwd = scratchFolder();
    const names = VERDICT_TECHNIQUES.filter(({ games }) => games.includes('klondike')).map(
      ({ name }) => name,
    );
    const alreadyOff = names.slice(3).flatMap((name) => ['--without', name]);
    const [ours, ...ablations] = klondikeJson([...SMALL, ...alreadyOff, '--ablation', '--report', 'r.html'], {
      cwd,
    });
    expect(ablations.map(({ name }) => name).sort()).toEqual(names.slice(0, 3).sort());
    const ratios = ablations.map(({ nodes }) => nodes / ours.nodes);
    expect(ablations.map(({ nodeRatio }) => nodeRatio)).toEqual(ratios.sort((a, b) => b - a));
    expect(readFileSync(join(cwd, 'r.html'), 'utf8')).toMatch(/<svg[^>]+Deals decided against time/);
  });

  it('compares with a saved run, and fails on a changed verdict without overwriting it', () => {
    const cwd = scratchFolder();
    const again = [...SMALL, '--compare', 'run.json', '--save', 'run.json'];
    klondike([...SMALL, '--save', 'run.json'], { cwd });
    expect(klondike(again, { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Every node count is the same'),
    });
    const changed = readFileSync(join(cwd, 'run.json'), 'utf8').replace('"winnable"', '"unwinnable"');
    writeFileSync(join(cwd, 'run.json'), changed);
    expect(klondike(again, { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('changed verdict: deal 2 is winnable, but unwinnable by the saved run'),
    });
    expect(readFileSync(join(cwd, 'run.json'), 'utf8')).toBe(changed);
    expect(refusal('bench 9 --draw 3 --compare run.json', { cwd })).toContain('none of these deals');
  });

  it('fails on a shortest line whose length has changed since a saved run', () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'end.txt'), '1: KC\n2: KS\n3: KD\n4: KH\nstock:\nfoundations: QC QD QS QH');
    const shortest = 'bench end.txt --draw 3 --shortest';
    klondike(`${shortest} --save run.json`, { cwd });
    const path = join(cwd, 'run.json');
    writeFileSync(path, readFileSync(path, 'utf8').replace('"length":4', '"length":5'));
    expect(klondike(`${shortest} --compare run.json`, { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('winnable in 4 moves, but winnable in 5 moves by the saved run'),
    });
  });

  it('times an outside solver on the same deals', () => {
    const solver = `${node} "${BIN}" solve - --draw $KLONDIKE_DRAW --json`;
    const [, outside] = klondikeJson([...SMALL, '--solver', solver]);
    expect(outside).toMatchObject({ run: 'outside', winnable: 1, unwinnable: 1, contradictions: [] });
  });

  it.each([
    ['sed s/.*/winnable/', 'deal 1 is unwinnable, but winnable by the outside solver'],
    ['echo unknown 5', 'after 1 of 2 answers'],
    ['cat', 'answered "1" for deal 1'],
    ['yes unknown', 'went on after the last deal'],
  ])('fails on the outside solver %s', (solver, message) => {
    const { status, stderr } = klondike([...SMALL, '--solver', solver, '--solver-format', 'name']);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  });

  it('refuses an unknown set, and will not save over another file', () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'deal.json'), '{"tableau piles":[]}');
    expect(refusal('bench hard')).toMatch(/the sets are .*random/);
    expect(refusal([...SMALL, '--save', 'deal.json'], { cwd })).toContain('not a bench run from klondike');
  });
});
