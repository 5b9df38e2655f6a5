export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
export const highestBit = (bits: number): number => 31 - Math.clz32(bits);
export const trailingOnes = (bits: number): number => bits & ~(bits + 1);
/** Every bit if the set is empty, and otherwise none. The set must not hold bit 31. */
export const allIfNone = (bits: number): number => (bits - 1) >> 31;
export const allIfAny = (bits: number): number => (0 - bits) >> 31;
/** As `Math.max`, without a branch. */
export const larger = (a: number, b: number): number => a ^ ((a ^ b) & ((a - b) >> 31));

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The next of a fixed run of 30-bit numbers, so that every machine searches alike. Only the high bits are random. */
export const nextSeed = (seed: number): number => (Math.imul(seed, 1664525) + 1013904223) & 0x3fffffff;
