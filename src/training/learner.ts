import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { FIELD_COUNT } from '../players/expert/inputs.js';
import {
  DENSE_COUNT,
  LEAK,
  NARROW,
  NARROW_BIAS,
  Network,
  type NetworkWeights,
  OUTPUT_BIAS,
  OUTPUT_WEIGHTS,
  OUTPUTS,
  SPARSE_COUNT,
  WEIGHT_UNIT,
  WIDE,
} from '../players/expert/network.js';
import type { Stage } from './recipe.js';
import type { Games, Lesson } from './self-play.js';

const COUNT = SPARSE_COUNT + DENSE_COUNT;
const MAX_SPARSE = 127 * WEIGHT_UNIT;
/** Adam's constants. The floor is high, so that an input that is seldom on does not leap about. */
const MOMENTUM = 0.9;
const MEMORY = 0.998;
const FLOOR = 0.05;
const DECAY = 0.03;
/** A weight whose mean squared slope is below this has not been used for thousands of steps. */
const IDLE = 1e-5;

/** Random weights, followed by Adam's two running means for each. */
export function freshMemory(seed: number): Float32Array {
  const random = mersenne(seed);
  const memory = new Float32Array(3 * COUNT);
  // Input 0 stands for an empty field, and keeps a row of zeros.
  for (let i = WIDE; i < COUNT; i++)
    memory[i] = (uniformInt(random, -1e3, 1e3) / 1e3) * (i < SPARSE_COUNT ? 0.02 : 0.25);
  return memory.fill(1, 2 * COUNT);
}

/** To go on from weights whose running means were not kept. */
export function memoryOf({ sparse, dense }: NetworkWeights): Float32Array {
  const memory = new Float32Array(3 * COUNT);
  memory.set(Float32Array.from(sparse, (units) => units * WEIGHT_UNIT));
  memory.set(dense, SPARSE_COUNT);
  return memory.fill(1, 2 * COUNT);
}

/** An input that was never on still has the weights of some earlier stage, which would mislead the next. */
export const withoutIdleWeights = (memory: Float32Array): Float32Array =>
  memory.map((value, i) => (i < SPARSE_COUNT && memory[2 * COUNT + i] < IDLE ? 0 : value));

/** Gradient descent with Adam, on cross-entropy. Games are played with the rounded weights that will be shipped. */
export class Learner {
  /** In shared memory, for the threads that play. */
  readonly weights: NetworkWeights = {
    sparse: new Int8Array(new SharedArrayBuffer(SPARSE_COUNT)),
    dense: new Float32Array(new SharedArrayBuffer(4 * DENSE_COUNT)),
  };
  readonly network: Network;
  private readonly gradient = new Float32Array(COUNT);
  private readonly narrowErrors = new Float64Array(NARROW);
  /** For each afterstate of a lesson, the wide layer's errors summed over all that came before it. */
  private readonly errorsBefore = new Float64Array(64 * WIDE);
  private readonly onSince = new Int32Array(FIELD_COUNT);

  constructor(readonly memory: Float32Array) {
    this.round();
    this.network = new Network(this.weights);
  }

  study({ fields, targets }: Lesson): void {
    const { errorsBefore, onSince } = this;
    const count = targets.length / OUTPUTS;
    onSince.fill(0);
    for (let i = 0; i < count; i++) {
      this.network.evaluate(fields.subarray(i * FIELD_COUNT, (i + 1) * FIELD_COUNT));
      errorsBefore.copyWithin((i + 1) * WIDE, i * WIDE, (i + 1) * WIDE);
      this.blameDense(targets, i);
      // Most inputs stay on for many afterstates, and take the blame for them all at once when they go off.
      for (let field = 0, at = i * FIELD_COUNT; field < FIELD_COUNT; field++, at++) {
        if (i + 1 < count && fields[at] === fields[at + FIELD_COUNT]) continue;
        if (fields[at] !== 0) this.blameInput(fields[at], onSince[field], i + 1);
        onSince[field] = i + 1;
      }
    }
  }

  /** Moves the weights against all that has been studied since the last step. */
  step(rate: number): void {
    const { memory, gradient } = this;
    for (let i = WIDE; i < COUNT; i++) {
      const slope = gradient[i];
      // The tiny term keeps an idle mean from sinking into the denormal numbers, which are slow.
      const mean = MOMENTUM * memory[COUNT + i] + (1 - MOMENTUM) * slope + 1e-20;
      const square = MEMORY * memory[2 * COUNT + i] + (1 - MEMORY) * slope * slope + 1e-20;
      memory[COUNT + i] = mean;
      memory[2 * COUNT + i] = square;
      memory[i] -= (rate * mean) / (Math.sqrt(square) + FLOOR) + rate * DECAY * memory[i];
    }
    gradient.fill(0);
    this.round();
    this.network.load(this.weights);
  }

  private round(): void {
    const { memory } = this;
    const { sparse, dense } = this.weights;
    for (let i = 0; i < SPARSE_COUNT; i++) {
      if (Math.abs(memory[i]) > MAX_SPARSE) memory[i] = Math.sign(memory[i]) * MAX_SPARSE;
      sparse[i] = ((memory[i] / WEIGHT_UNIT + 128.5) | 0) - 128;
    }
    dense.set(memory.subarray(SPARSE_COUNT, COUNT));
  }

  private blameDense(targets: Float32Array, index: number): void {
    const { gradient, narrowErrors, errorsBefore } = this;
    const { dense, narrow, outputs, activeUnits, activeValues, activeCount } = this.network;
    narrowErrors.fill(0);
    for (let output = 0; output < OUTPUTS; output++) {
      const error = outputs[output] - targets[index * OUTPUTS + output];
      gradient[SPARSE_COUNT + OUTPUT_BIAS + output] += error;
      for (let unit = 0, at = OUTPUT_WEIGHTS + output * NARROW; unit < NARROW; unit++, at++) {
        gradient[SPARSE_COUNT + at] += error * narrow[unit];
        narrowErrors[unit] += error * dense[at] * (narrow[unit] > 0 ? 1 : LEAK);
      }
    }
    for (let unit = 0; unit < NARROW; unit++)
      gradient[SPARSE_COUNT + NARROW_BIAS + unit] += narrowErrors[unit];
    for (let i = 0; i < activeCount; i++) {
      let error = 0;
      for (let unit = 0, at = activeUnits[i] * NARROW; unit < NARROW; unit++, at++) {
        gradient[SPARSE_COUNT + at] += narrowErrors[unit] * activeValues[i];
        error += narrowErrors[unit] * dense[at];
      }
      errorsBefore[(index + 1) * WIDE + activeUnits[i]] += error;
    }
  }

  private blameInput(input: number, from: number, to: number): void {
    const { gradient, errorsBefore } = this;
    const row = (input >> 1) * WIDE;
    const swap = (input & 1) * (WIDE / 2);
    for (let unit = 0; unit < WIDE; unit++)
      gradient[row + (unit ^ swap)] += errorsBefore[to * WIDE + unit] - errorsBefore[from * WIDE + unit];
  }
}

/** The games played with one set of weights, and those studied for each step of the weights. */
export const ROUND_GAMES = 128;
const STEP_GAMES = 64;

export interface Lap {
  readonly stage: Stage;
  /** Counted from 0. */
  readonly index: number;
  readonly games: number;
  readonly seed: number;
}

/**
 * Plays and learns from one lap's games, and returns them. `play` may share a round among threads.
 * Studying a game costs a tenth of playing it, so each step also goes over some earlier games of the lap.
 */
export async function runLap(
  learner: Learner,
  { stage, index, games, seed }: Lap,
  play: (games: Games) => Promise<Lesson[]>,
): Promise<Lesson[]> {
  const lessons: Lesson[] = [];
  const first = index * games;
  const random = mersenne(seed + first);
  while (lessons.length < games) {
    const from = first + lessons.length;
    const round = await play({ stage, weights: learner.weights, seed, from, to: from + ROUND_GAMES });
    for (const lesson of round) {
      lessons.push(lesson);
      learner.study(lesson);
      learner.study(lessons[uniformInt(random, 0, lessons.length - 1)]);
      if (lessons.length % STEP_GAMES === 0) learner.step(stage.rate * (1 - from / (stage.laps * games)));
    }
  }
  return lessons;
}
