import { nextSeed } from '../bits.js';
import type { Budget } from '../budget.js';
import { firstWeights, type PlayoutGame } from './playout-game.js';
import { PLAYOUTS } from './priorities.js';
import type { SearchStep } from './space.js';

interface Playout {
  readonly unmoved: number;
  /** For each choice that it made: the number of habits to choose from, those habits, and the one chosen. */
  readonly choices: Int32Array;
}

/** Makes each choice of the playout likelier, and the habits that it passed over less likely. */
function reinforce(weights: Float64Array, { choices }: Playout): void {
  for (let at = 0; at < choices.length; at++) {
    const end = at + choices[at] + 1;
    let sum = 0;
    for (let option = at + 1; option < end; option++) sum += weights[choices[option]];
    for (at++; at < end; at++) {
      const habit = choices[at];
      weights[habit] *= 1 + PLAYOUTS.learningRate * (Number(habit === choices[end]) - weights[habit] / sum);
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
  /** Those of the playout under way, with room for a game of the most passes. */
  private readonly choices = new Int32Array(1 << 17);
  private noted = 0;
  private readonly learning = this.learnForEver();

  constructor(
    private readonly game: PlayoutGame,
    private readonly budget: Budget,
  ) {}

  /** Goes on from where it stopped, for about this many nodes. */
  findWin(nodes: number): SearchStep[] | undefined {
    const limit = this.budget.nodes + nodes;
    while (!this.game.won && this.budget.nodes < limit) this.learning.next();
    return this.game.won ? this.game.line : undefined;
  }

  private *learnForEver(): Generator<void> {
    for (;;) yield* this.learn(PLAYOUTS.levels, firstWeights());
  }

  /** Each level learns from the best lines of the level beneath, on a copy of the weights. Yields after each playout. */
  private *learn(level: number, given: Float64Array): Generator<void, Playout> {
    const weights = given.slice();
    let best: Playout = { unmoved: Infinity, choices: this.choices };
    for (let vainTries = 0; vainTries < PLAYOUTS.patience; ) {
      const toBeat = best.unmoved;
      if (level > 1) {
        const playout = yield* this.learn(level - 1, weights);
        if (playout.unmoved <= toBeat) best = playout;
      } else {
        const unmoved = this.playOut(weights);
        if (unmoved <= toBeat) best = { unmoved, choices: this.choices.slice(0, this.noted) };
        yield;
      }
      vainTries = best.unmoved < toBeat ? 0 : vainTries + 1;
      reinforce(weights, best);
    }
    return best;
  }

  private playOut(weights: Float64Array): number {
    const { game } = this;
    this.noted = 0;
    game.restart();
    for (;;) {
      // Even a game with no choice costs a node, or the budget would never end.
      this.budget.countNode();
      const count = game.listChoices();
      if (count === 0) return game.unmoved;
      game.choose(count === 1 ? 0 : this.pick(count, weights));
    }
  }

  /** One of the listed choices at random, by their weights. It is noted in `choices`. */
  private pick(count: number, weights: Float64Array): number {
    const { choices } = this;
    const { habits } = this.game;
    choices[this.noted++] = count;
    let sum = 0;
    for (let choice = 0; choice < count; choice++) {
      choices[this.noted++] = habits[choice];
      sum += weights[habits[choice]];
    }
    this.seed = nextSeed(this.seed);
    let picked = 0;
    let rest = (sum * this.seed) / 2 ** 30 - weights[habits[0]];
    while (rest > 0 && picked < count - 1) rest -= weights[habits[++picked]];
    choices[this.noted++] = habits[picked];
    return picked;
  }
}
