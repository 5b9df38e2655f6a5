import { expect, test } from 'vitest';
import { freshMemory, Learner, runLap } from '../../src/training/learner.js';
import { LAP_GAMES, RECIPE } from '../../src/training/recipe.js';
import playGames from '../../src/training/self-play.js';

const stage = { ...RECIPE.find(({ network }) => network === 'draw-1'), laps: 10 };
const lap = (index, games) => ({ stage, index, games, seed: 1 });
const alone = async (games) => playGames(games);

test('the weights are the same however the games are shared out, and after a stop', async () => {
  const inHalves = async (games) => {
    const later = playGames({ ...games, from: games.from + 50 });
    return [...playGames({ ...games, to: games.from + 50 }), ...later];
  };
  const straight = new Learner(freshMemory(1));
  for (const index of [0, 1]) await runLap(straight, lap(index, 128), alone);
  const stopped = new Learner(freshMemory(1));
  await runLap(stopped, lap(0, 128), inHalves);
  const resumed = new Learner(stopped.memory.slice());
  await runLap(resumed, lap(1, 128), inHalves);
  expect(Buffer.from(resumed.memory.buffer).equals(Buffer.from(straight.memory.buffer))).toBe(true);
});

test('studying games brings the estimates close to their targets', () => {
  const learner = new Learner(freshMemory(1));
  const lessons = playGames({ stage, weights: learner.weights, seed: 1, from: 0, to: 8 });
  const squaredError = () =>
    lessons.reduce((sum, { fields, targets }) => {
      learner.network.evaluate(fields);
      return sum + (learner.network.outputs[0] - targets[0]) ** 2;
    }, 0);
  for (const [index, { targets }] of lessons.entries()) targets.fill(index % 2);
  expect(squaredError()).toBeGreaterThan(1);
  for (let step = 0; step < 60; step++) {
    for (const lesson of lessons) learner.study(lesson);
    learner.step(0.002);
  }
  expect(squaredError()).toBeLessThan(0.1);
});

test('no two stages share a shuffle, and each follows the one that it goes on from', () => {
  for (const [index, { from, firstShuffle }] of RECIPE.entries()) {
    const earlier = RECIPE.slice(0, index);
    if (from) expect(earlier.map(({ name }) => name)).toContain(from);
    for (const other of earlier)
      expect(other.firstShuffle + other.laps * LAP_GAMES).toBeLessThan(firstShuffle);
  }
});
