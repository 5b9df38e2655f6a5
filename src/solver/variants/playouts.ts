import type { Budget } from '../budget.js';
import { nextSeed } from '../noise.js';
import { firstWeights } from './habits.js';
import { type PlayoutGame, TURN } from './playout-game.js';
import { PLAYOUTS } from './priorities.js';
import { NO_STEP } from './space.js';
import type { SearchStep } from './steps.js';

interface Playout {
  readonly progress: number;
  /** For each choice that it made: the number of habits to choose from, those habits, and the one chosen. */
  readonly choices: readonly number[];
}

/** Makes each choice of the playout likelier, and the habits that it passed over less likely. */
function reinforce(weights: Float64Array, { choices }: Playout): void {
  const before = weights.slice();
  for (let at = 0; at < choices.length; at++) {
    const end = at + choices[at] + 1;
    let sum = 0;
    for (let option = at + 1; option < end; option++) sum += before[choices[option]];
    for (at++; at < end; at++) {
      const habit = choices[at];
      weights[habit] *= 1 + PLAYOUTS.learningRate * (Number(habit === choices[end]) - before[habit] / sum);
    }
  }
}

/**
 * Looks for a win by playing the game through at random, again and again, with choices that lean ever more towards
 * those of the best line so far. It proves nothing if it finds none. The method is Christopher Rosin's nested
 * rollout policy adaptation.
 */
export class Playouts {
  private seed = 1;
  private readonly learning = this.learnForEver();

  constructor(
    private readonly game: PlayoutGame,
    private readonly budget: Budget,
  ) {}

  /** Goes on from where it stopped, for about this many nodes. */
  findWin(nodes: number): SearchStep[] | undefined {
    const limit = this.budget.nodes + nodes;
    while (!this.game.won && this.budget.nodes < limit) this.learning.next();
    return this.game.won ? this.game.line.filter((step) => step !== TURN) : undefined;
  }

  private *learnForEver(): Generator<void> {
    for (;;) yield* this.learn(PLAYOUTS.levels, firstWeights());
  }

  /** Each level learns from the best lines of the level beneath, on a copy of the weights. Yields after each playout. */
  private *learn(level: number, given: Float64Array): Generator<void, Playout> {
    const weights = given.slice();
    let best: Playout = { progress: -Infinity, choices: [] };
    for (let tries = 0; tries < PLAYOUTS.triesPerLevel; tries++) {
      const playout = level === 1 ? this.playOut(weights) : yield* this.learn(level - 1, weights);
      if (level === 1) yield;
      if (playout.progress >= best.progress) best = playout;
      reinforce(weights, best);
    }
    return best;
  }

  private playOut(weights: Float64Array): Playout {
    const { game } = this;
    const choices: number[] = [];
    game.backTo(0);
    for (;;) {
      for (let safe = game.safeStep(); safe !== NO_STEP; safe = game.safeStep()) game.advance(safe);
      this.budget.countNode();
      const count = game.listChoices();
      if (count === 0) return { progress: game.progress, choices };
      game.choose(count === 1 ? 0 : this.pick(count, weights, choices));
    }
  }

  /** One of the listed choices at random, by their weights. It is noted in `choices`. */
  private pick(count: number, weights: Float64Array, choices: number[]): number {
    const { habits } = this.game;
    choices.push(count);
    let sum = 0;
    for (let choice = 0; choice < count; choice++) {
      choices.push(habits[choice]);
      sum += weights[habits[choice]];
    }
    this.seed = nextSeed(this.seed);
    let picked = 0;
    let rest = (sum * this.seed) / 2 ** 30 - weights[habits[0]];
    while (rest > 0 && picked < count - 1) rest -= weights[habits[++picked]];
    choices.push(habits[picked]);
    return picked;
  }
}
