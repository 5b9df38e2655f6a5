import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { klondike, klondikeJson, scratchFolder } from '../support/cli.js';

// A goal of a few cards keeps every proof short.
const GAME = ['2', '--draw', '3', '--goal', 'cards=6'];

test('a limit on the moves is met at the shortest length, and refuted just below it', () => {
  const [{ moves, atLeast, provedShortest }] = klondikeJson(['solve', ...GAME, '--shortest']);
  expect([provedShortest, moves.filter((move) => move !== 'redeal').length]).toEqual([true, atLeast]);
  const [below] = klondikeJson(['solve', ...GAME, '--max-moves', String(atLeast - 1)]);
  expect(below).toMatchObject({ verdict: 'unwinnable', maxMoves: atLeast - 1, atLeast });

  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'game.txt'), moves.slice(0, 2).join(' '));
  const hint = (limit) =>
    klondikeJson(['hint', ...GAME, '--moves', 'game.txt', '--max-moves', String(limit)], { cwd })[0];
  expect(hint(atLeast)).toMatchObject({
    verdict: 'winnable',
    movesLeft: atLeast - 2,
    move: expect.any(String),
  });
  expect(hint(atLeast - 1)).toMatchObject({ verdict: 'unwinnable', move: null });
});

test.each(['solve --scoring vegas', 'hint --fair'])('%s refuses a limit on the moves', (command) => {
  const { status, stderr } = klondike([...command.split(' '), '2', '--draw', '3', '--max-moves', '100']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('--max-moves')]);
});
