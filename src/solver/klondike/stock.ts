// A set of stock places is a 24-bit word. Bit 0 is the card that each pass turns first.

import { MAX_DRAW } from '../../game/rules.js';
import { allIfAny, highestBit } from '../bits.js';

/**
 * For a draw, a count of cards drawn towards it, and eight places: those of them that a draw leaves on top, and from
 * bit 8 the count after them. It is filled in as it is needed, and bit 11 marks an entry that has been.
 */
const STRIDES = new Uint16Array((MAX_DRAW + 1) << 11);

function fillStride(entry: number): number {
  let picked = 1 << 11;
  let count = (entry >> 8) & 7;
  for (let rest = entry & 0xff; rest !== 0; rest &= rest - 1) {
    count = (count + 1) % (entry >> 11);
    if (count === 0) picked |= rest & -rest;
  }
  STRIDES[entry] = picked | (count << 8);
  return STRIDES[entry];
}

const strideAt = (entry: number): number => STRIDES[entry] || fillStride(entry);
const strideOn = (before: number, places: number, draw: number): number =>
  strideAt((draw << 11) | (before & 0x700) | (places & 0xff));

/** Every `draw`th place of the set. */
function stride(places: number, draw: number): number {
  if (draw === 1) return places;
  const low = strideOn(0, places, draw);
  const middle = strideOn(low, places >> 8, draw);
  const high = strideOn(middle, places >> 16, draw);
  return (low & 0xff) | ((middle & 0xff) << 8) | ((high & 0xff) << 16);
}

export const lastPlace = (places: number): number => allIfAny(places) & (1 << highestBit(places));

/**
 * The places that draws alone bring to the top, when those in `turned` are in the waste. It is `stockReach` on
 * bits, which the search cannot afford to convert at every node.
 */
export const reachable = (places: number, turned: number, draw: number): number =>
  lastPlace(places & turned) | stride(places & ~turned, draw) | lastPlace(places);

/** The first `count` places of the set. */
export function firstPlaces(places: number, count: number): number {
  let rest = places;
  for (let i = 0; i < count; i++) rest &= rest - 1;
  return places ^ rest;
}

/** The places, each with the empty ones that follow it. Adding carries a bit through a stretch of empty places. */
export const upToNextCard = (places: number, held: number): number =>
  places | (~((places << 1) + ~held) & ~held);
