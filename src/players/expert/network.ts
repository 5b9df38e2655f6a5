import type { Rules } from '../../game/rules.js';
import { FIELD_COUNT, INPUT_COUNT } from './inputs.js';
import { type NetworkName, networkFor, suppliedWeights } from './networks.js';

/** The widths of the two hidden layers. */
export const WIDE = 64;
export const NARROW = 16;
/** The outputs: the chance of a win, and the share of the cards not yet up that will go up. */
export const OUTPUTS = 2;
/** A first-layer weight is a whole number of these. */
export const WEIGHT_UNIT = 1 / 256;
/** What the narrow layer lets through below zero, so that none of its few units stops learning. */
export const LEAK = 1 / 16;

/** Where each part starts in `NetworkWeights.dense`. */
export const NARROW_BIAS = WIDE * NARROW;
export const OUTPUT_WEIGHTS = NARROW_BIAS + NARROW;
export const OUTPUT_BIAS = OUTPUT_WEIGHTS + OUTPUTS * NARROW;
export const DENSE_COUNT = OUTPUT_BIAS + OUTPUTS;
export const SPARSE_COUNT = INPUT_COUNT * WIDE;

export interface NetworkWeights {
  /** The first layer: a row for each input. The other family's input has the same row with its halves swapped. */
  readonly sparse: Int8Array;
  readonly dense: Float32Array;
}

/** Four units share the 53 bits of a number, so one addition serves them all. */
const WORDS = WIDE / 4;
const HALF_ROW = WORDS / 2;
const LANE_BITS = 13;
const LANE = 2 ** LANE_BITS;
const TWO_LANES = LANE * LANE;
/** What each lane holds when its sum is 0, so that a sum below 0 borrows nothing from the next lane. */
const LANE_ZERO = LANE / 2;
const WORD_ZERO = LANE_ZERO * (1 + LANE) * (1 + TWO_LANES);

/**
 * Values afterstates. It adds up only the inputs that differ from the last one's. The sums are whole numbers,
 * so the answer does not depend on what came before.
 */
export class Network {
  /** The layers and outputs of the last evaluation. The wide layer lists only its units that are above zero. */
  readonly activeUnits = new Int32Array(WIDE);
  readonly activeValues = new Float64Array(WIDE);
  activeCount = 0;
  readonly narrow = new Float64Array(NARROW);
  readonly outputs = new Float64Array(OUTPUTS);
  readonly dense = new Float64Array(DENSE_COUNT);
  private readonly rows = new Float64Array(INPUT_COUNT * WORDS);
  private readonly sums = new Float64Array(WORDS);
  private readonly held = new Int16Array(FIELD_COUNT);
  /** Pairs of a row to add and a row to take away. Family 1 points at the middle of its row, so `^` swaps the halves. */
  private readonly changes = new Int32Array(2 * FIELD_COUNT);

  constructor(weights: NetworkWeights) {
    this.load(weights);
  }

  load({ sparse, dense }: NetworkWeights): void {
    const { rows } = this;
    for (let at = 0; at < SPARSE_COUNT; at += 4)
      rows[at >> 2] =
        sparse[at] + sparse[at + 1] * LANE + (sparse[at + 2] + sparse[at + 3] * LANE) * TWO_LANES;
    this.dense.set(dense);
    this.sums.fill(WORD_ZERO);
    this.held.fill(0);
  }

  evaluate(fields: Int16Array): void {
    this.sumInputs(fields);
    this.listActive();
    for (let first = 0; first < NARROW; first += 8) this.sumEightNarrow(first);
    const { dense, narrow } = this;
    for (let output = 0; output < OUTPUTS; output++) {
      let sum = dense[OUTPUT_BIAS + output];
      for (let unit = 0; unit < NARROW; unit++)
        sum += narrow[unit] * dense[OUTPUT_WEIGHTS + output * NARROW + unit];
      this.outputs[output] = 1 / (1 + Math.exp(-sum));
    }
  }

  private sumInputs(fields: Int16Array): void {
    const { held, changes } = this;
    let count = 0;
    for (let field = 0; field < FIELD_COUNT; field++) {
      if (fields[field] === held[field]) continue;
      changes[count++] = fields[field] * HALF_ROW;
      changes[count++] = held[field] * HALF_ROW;
      held[field] = fields[field];
    }
    for (let first = 0; first < WORDS; first += 4) this.changeFourWords(first, count);
  }

  // This and `sumEightNarrow` keep their sums in variables, which is twice as fast as in an array.
  private changeFourWords(first: number, count: number): void {
    const { rows, changes, sums } = this;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let i = 0; i < count; i += 2) {
      const on = (changes[i] ^ first) & 0xffffff;
      const off = (changes[i + 1] ^ first) & 0xffffff;
      a += rows[on] - rows[off];
      b += rows[on + 1] - rows[off + 1];
      c += rows[on + 2] - rows[off + 2];
      d += rows[on + 3] - rows[off + 3];
    }
    sums[first] += a;
    sums[first + 1] += b;
    sums[first + 2] += c;
    sums[first + 3] += d;
  }

  private listActive(): void {
    const { sums } = this;
    let count = 0;
    for (let word = 0; word < WORDS; word++) {
      const high = (sums[word] / TWO_LANES) | 0;
      const low = (sums[word] - high * TWO_LANES) | 0;
      count = this.listIfActive(count, 4 * word, low & (LANE - 1));
      count = this.listIfActive(count, 4 * word + 1, low >> LANE_BITS);
      count = this.listIfActive(count, 4 * word + 2, high & (LANE - 1));
      count = this.listIfActive(count, 4 * word + 3, high >> LANE_BITS);
    }
    this.activeCount = count;
  }

  /** Writes every unit down and counts only an active one, since a branch would often be mispredicted. */
  private listIfActive(count: number, unit: number, lane: number): number {
    this.activeUnits[count] = unit;
    this.activeValues[count] = (lane - LANE_ZERO) * WEIGHT_UNIT;
    return count + ((LANE_ZERO - lane) >>> 31);
  }

  private sumEightNarrow(first: number): void {
    const { dense, activeUnits, activeValues, activeCount } = this;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    for (let i = 0; i < activeCount; i++) {
      const value = activeValues[i];
      const row = (activeUnits[i] * NARROW + first) & 0xffffff;
      a += value * dense[row];
      b += value * dense[row + 1];
      c += value * dense[row + 2];
      d += value * dense[row + 3];
      e += value * dense[row + 4];
      f += value * dense[row + 5];
      g += value * dense[row + 6];
      h += value * dense[row + 7];
    }
    this.setNarrow(first, a);
    this.setNarrow(first + 1, b);
    this.setNarrow(first + 2, c);
    this.setNarrow(first + 3, d);
    this.setNarrow(first + 4, e);
    this.setNarrow(first + 5, f);
    this.setNarrow(first + 6, g);
    this.setNarrow(first + 7, h);
  }

  private setNarrow(unit: number, sum: number): void {
    const biased = sum + this.dense[NARROW_BIAS + unit];
    this.narrow[unit] = biased > 0 ? biased : biased * LEAK;
  }
}

/**
 * From base 64: the dense weights as little-endian floats, then the sparse ones as bytes. A network for unlimited passes
 * may leave off the last rows, whose inputs it never has on.
 */
export function decodeWeights(text: string): NetworkWeights {
  const binary = atob(text);
  const bytes = new Int8Array(4 * DENSE_COUNT + SPARSE_COUNT);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return { dense: new Float32Array(bytes.buffer, 0, DENSE_COUNT), sparse: bytes.subarray(4 * DENSE_COUNT) };
}

const networks = new Map<NetworkName, Network>();

export function trainedNetwork(rules: Rules): Network {
  const name = networkFor(rules);
  const text = suppliedWeights.get(name);
  if (text === undefined) throw new Error(`the expert's ${name} weights have not been loaded`);
  const network = networks.get(name) ?? new Network(decodeWeights(text));
  networks.set(name, network);
  return network;
}
