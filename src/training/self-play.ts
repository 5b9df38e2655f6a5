import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { shuffleDown } from '../deals/deck.js';
import { DECK_SIZE } from '../game/cards.js';
import type { Position } from '../game/position.js';
import { GAMES } from '../game/rules.js';
import { FIELD_COUNT } from '../players/expert/inputs.js';
import { LEVELS } from '../players/expert/levels.js';
import { Network, type NetworkWeights, OUTPUTS } from '../players/expert/network.js';
import { looksFirst } from '../players/expert/networks.js';
import { Planner } from '../players/expert/planner.js';
import { DRAWING, SeenState, Setting } from '../players/expert/seen-state.js';
import { slotOf } from '../solver/klondike/card-sets.js';
import { type Practice, practiceOf, type Stage } from './recipe.js';

/** How much of an afterstate's target is the next one's target, rather than the next one's estimate. */
const LAMBDA = 0.5;
const STOCK_SIZE = 24;

/** The afterstates of one game, and what the network should have said of each. */
export interface Lesson {
  readonly fields: Int16Array;
  readonly targets: Float32Array;
  readonly cardsUp: number;
}

function shuffledDeck(seed: number): number[] {
  const random = xoroshiro128plus(seed);
  // Generators with close seeds start alike.
  random.jump();
  const deck = Array.from({ length: DECK_SIZE }, (_, card) => card);
  return shuffleDown(deck, (choices) => uniformInt(random, 0, choices - 1));
}

/** Plays a game from a shuffle of its own. The cards that turn up come off the rest of the deck. */
function practise(
  planner: Planner,
  { rules, goal }: Practice,
  seed: number,
  beforeTurning: (afterstate: SeenState) => void,
): number {
  const deck = shuffledDeck(seed);
  const setting = new Setting(rules, goal);
  const undrawn = looksFirst(rules) ? 0 : STOCK_SIZE;
  const start: Position = {
    columns: GAMES.klondike.columnSizes.map((size) => ({
      cards: Array(size).fill(deck.pop()),
      covered: size - 1,
    })),
    stock: undrawn ? deck.slice(-STOCK_SIZE) : [],
    waste: undrawn ? [] : deck.splice(-STOCK_SIZE),
    foundations: [0, 0, 0, 0],
    pass: 1,
  };
  const state = new SeenState();
  const nextSlot = (): number => slotOf(deck.pop() as number);
  state.load(start, undrawn, rules, setting);
  planner.setting = setting;
  for (planner.plan(state); planner.afterstate; planner.plan(state)) {
    state.copy(planner.afterstate);
    beforeTurning(state);
    if (state.turning !== DRAWING) state.turnUp(nextSlot(), setting);
    else for (let i = 0; i < rules.draw && state.undrawn !== 0; i++) state.drawUnseen(nextSlot(), setting);
  }
  return planner.cardsUpAtEnd;
}

const MAX_AFTERSTATES = 45;
const scratch = new Int16Array(MAX_AFTERSTATES * FIELD_COUNT);

/** Temporal-difference learning: each afterstate's target comes from those that followed it. */
function playLesson(planner: Planner, practice: Practice, seed: number): Lesson {
  const seen: { chance: number; share: number; up: number }[] = [];
  const cardsUp = practise(planner, practice, seed, (afterstate) => {
    planner.estimate(afterstate);
    scratch.set(planner.describer.fields, seen.length * FIELD_COUNT);
    const { outputs } = planner.network;
    seen.push({ chance: outputs[0], share: outputs[1], up: afterstate.cardsUp });
  });
  const targets = new Float32Array(seen.length * OUTPUTS);
  let chanceAhead = cardsUp === DECK_SIZE ? 1 : 0;
  let cardsAhead = cardsUp;
  for (let i = seen.length - 1; i >= 0; i--) {
    const { chance, share, up } = seen[i];
    targets[i * OUTPUTS] = chanceAhead;
    targets[i * OUTPUTS + 1] = Math.max(cardsAhead - up, 0) / (DECK_SIZE - up);
    chanceAhead = LAMBDA * chanceAhead + (1 - LAMBDA) * chance;
    cardsAhead = LAMBDA * cardsAhead + (1 - LAMBDA) * (up + share * (DECK_SIZE - up));
  }
  return { fields: scratch.slice(0, seen.length * FIELD_COUNT), targets, cardsUp };
}

export interface Games {
  readonly stage: Stage;
  readonly weights: NetworkWeights;
  readonly seed: number;
  /** The numbers of the games within the stage. The last is left out. */
  readonly from: number;
  readonly to: number;
}

let planner: Planner | undefined;

/** What a training thread does. A game depends only on the weights, the seed and its number. */
export default function playGames({ stage, weights, seed, from, to }: Games): Lesson[] {
  const { rules, goal } = practiceOf(stage, from);
  planner?.network.load(weights);
  planner ??= new Planner(new Network(weights), new Setting(rules, goal), LEVELS[0]);
  planner.level = { ...LEVELS[0], extent: stage.extent };
  const lessons: Lesson[] = [];
  for (let game = from; game < to; game++)
    lessons.push(playLesson(planner, practiceOf(stage, game), seed + game));
  return lessons;
}
