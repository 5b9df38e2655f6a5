import type { Card } from '../game/cards.js';
import type { Position } from '../game/position.js';
import { GAMES, type Game, type GameName } from '../game/rules.js';
import { dealInOrder, deckByRank, rowOrder, shuffleDown } from './deck.js';

const STATE_SIZE = 624;
const REACH = 397;

/** One step of the recurrence that spreads a seed over the state. */
export const seedWord = (previous: number, index: number): number =>
  (Math.imul(1812433253, previous ^ (previous >>> 30)) + index) | 0;

/**
 * MT19937 that seeds and twists each word only when an output needs it. A shuffle takes about 51 outputs,
 * so filling and twisting all 624 words first, as libraries do, would be most of the cost of a deal.
 */
export class MersenneTwister {
  private readonly state = new Int32Array(STATE_SIZE);
  private seeded = 0;
  private index = 0;

  seed(seed: number): void {
    const { state } = this;
    state[0] = seed;
    for (let i = 1, word = seed | 0; i < REACH; i++) {
      word = seedWord(word, i);
      state[i] = word;
    }
    this.seeded = REACH;
    this.index = 0;
  }

  /** From 0 to 2³²−1. */
  next(): number {
    const { state, index, seeded } = this;
    if (seeded < STATE_SIZE) state[this.seeded++] = seedWord(state[seeded - 1], seeded);
    this.index = (index + 1) % STATE_SIZE;
    const joined = (state[index] & 0x80000000) | (state[this.index] & 0x7fffffff);
    let word = state[(index + REACH) % STATE_SIZE] ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908b0df);
    state[index] = word;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }
}

export const MAX_DEAL_NUMBER = 2 ** 31 - 1;

/** The unshuffled deck, and the column that each of its first cards goes to. */
function planDealing(game: Game): { deck: Card[]; order: number[] } {
  const even = game.columnSizes.every((size) => size === game.columnSizes[0]);
  const deck = Array.from({ length: game.decks }, () => deckByRank('CHSD')).flat();
  return { deck, order: rowOrder(game, even ? 'left' : 'right').reverse() };
}

const plans: Partial<Record<GameName, ReturnType<typeof planDealing>>> = {};
const twister = new MersenneTwister();

function pickBelow(choices: number): number {
  const bucket = Math.floor(2 ** 32 / choices);
  for (;;) {
    const pick = Math.floor(twister.next() / bucket);
    if (pick < choices) return pick;
  }
}

/** Our deal numbers, which are Solvitaire's seeds: 0 to `MAX_DEAL_NUMBER`. */
export function numberedDeal(number: number, game: GameName = 'klondike'): Position {
  plans[game] ??= planDealing(GAMES[game]);
  const { deck, order } = plans[game];
  twister.seed(number);
  const position = dealInOrder(shuffleDown(deck.slice(), pickBelow), order, GAMES[game]);
  // Solvitaire deals those cards from the last to the first.
  for (const { cards } of position.columns) cards.reverse();
  return position;
}
