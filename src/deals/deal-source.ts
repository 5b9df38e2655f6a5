import type { Position } from '../game/position.js';
import { GAMES, type GameName } from '../game/rules.js';
import type { PlayedList } from './move-list.js';
import { numberedDeal } from './numbered-deal.js';
import { SCHEMES, type SchemeName } from './schemes.js';

export interface Deal {
  /** As an argument would name it: `1010`, `greenfelt:815`, `deals.txt#3`. */
  name: string;
  position: Position;
  /** In a file of games: what was played from it. */
  played?: PlayedList;
}

export type DealRange =
  | { kind: 'numbers'; first: number; count: number }
  /** `first` is in decimal, since some programs' numbers pass 2⁵³. */
  | { kind: 'scheme'; scheme: SchemeName; first: string; count: number };

export type DealPart = DealRange | { kind: 'list'; deals: Deal[] };

/** Deals in order, as plain JSON data that can go to a worker. A range is dealt only as it is read. */
export interface DealSource {
  game: GameName;
  parts: DealPart[];
}

/** Our numbers from `first` to `last`, both included. */
export const dealRange = (first: number, last: number, game: GameName = 'klondike'): DealSource => ({
  game,
  parts: [{ kind: 'numbers', first, count: last - first + 1 }],
});

export const dealList = (deals: Deal[], game: GameName = 'klondike'): DealSource => ({
  game,
  parts: [{ kind: 'list', deals }],
});

const sizeOf = (part: DealPart): number => (part.kind === 'list' ? part.deals.length : part.count);

/** For whoever is building a source. Neighbouring numbers join into a range, and listed deals into one list. */
export function appendPart({ parts }: DealSource, part: DealPart): void {
  const last = parts.at(-1);
  if (last?.kind === 'list' && part.kind === 'list') for (const deal of part.deals) last.deals.push(deal);
  else if (last?.kind === 'numbers' && part.kind === 'numbers' && last.first + last.count === part.first) {
    last.count += part.count;
  } else parts.push(part);
  partStarts.delete(parts);
}

// Without this, cutting a file of a million scattered numbers into batches would take quadratic time.
const partStarts = new WeakMap<DealPart[], number[]>();

/** The index of each part's first deal, and last of all the count. */
function startsOf(parts: DealPart[]): number[] {
  let starts = partStarts.get(parts);
  if (!starts) {
    starts = [0];
    for (const [i, part] of parts.entries()) starts.push(starts[i] + sizeOf(part));
    partStarts.set(parts, starts);
  }
  return starts;
}

export const countDeals = ({ parts }: DealSource): number => startsOf(parts)[parts.length];

function partHolding(starts: number[], index: number): number {
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle] <= index) low = middle;
    else high = middle - 1;
  }
  return low;
}

function slicePart(part: DealPart, start: number, end: number): DealPart {
  if (part.kind === 'list') return { kind: 'list', deals: part.deals.slice(start, end) };
  if (part.kind === 'numbers') return { ...part, first: part.first + start, count: end - start };
  return { ...part, first: String(BigInt(part.first) + BigInt(start)), count: end - start };
}

/** The deals from index `start` up to, but not including, `end`. */
export function sliceDeals({ game, parts }: DealSource, start: number, end = Infinity): DealSource {
  const sliced: DealPart[] = [];
  const starts = startsOf(parts);
  for (let i = partHolding(starts, start); i < parts.length && starts[i] < end; i++) {
    const from = Math.max(start - starts[i], 0);
    const to = Math.min(end - starts[i], sizeOf(parts[i]));
    if (from < to) sliced.push(slicePart(parts[i], from, to));
  }
  return { game, parts: sliced };
}

function nameInPart(part: DealPart, index: number): string {
  if (part.kind === 'list') return part.deals[index].name;
  if (part.kind === 'numbers') return String(part.first + index);
  return `${part.scheme}:${BigInt(part.first) + BigInt(index)}`;
}

function dealInPart(part: DealPart, index: number, game: GameName): Deal {
  if (part.kind === 'list') return part.deals[index];
  const name = nameInPart(part, index);
  if (part.kind === 'numbers') return { name, position: numberedDeal(part.first + index, game) };
  return { name, position: SCHEMES[part.scheme].deal(BigInt(part.first) + BigInt(index), GAMES[game]) };
}

/** A listed position is shared with the source, so clone it before changing it. */
export function* eachDeal({ game, parts }: DealSource): Generator<Deal> {
  for (const part of parts) for (let i = 0; i < sizeOf(part); i++) yield dealInPart(part, i, game);
}

/** The names alone, without the cost of dealing. */
export function* eachDealName({ parts }: DealSource): Generator<string> {
  for (const part of parts) for (let i = 0; i < sizeOf(part); i++) yield nameInPart(part, i);
}

/** The part that holds the deal at this index, and its index there. */
function locate({ parts }: DealSource, index: number): [DealPart, number] {
  const starts = startsOf(parts);
  const at = partHolding(starts, index);
  return [parts[at], index - starts[at]];
}

export const dealAt = (source: DealSource, index: number): Deal =>
  dealInPart(...locate(source, index), source.game);
export const dealNameAt = (source: DealSource, index: number): string => nameInPart(...locate(source, index));

const numberingOf = (range: DealRange): string => (range.kind === 'scheme' ? range.scheme : '');

/**
 * Takes out the numbers that are named more than once, since a deal that counts twice makes an interval look
 * narrower than it is. Of overlapping ranges, the one that starts lower keeps the overlap.
 */
export function distinctDeals({ game, parts }: DealSource): DealSource {
  const kept: (DealPart | undefined)[] = [...parts];
  const ranges = parts.flatMap((part, at) =>
    part.kind === 'list' ? [] : { part, at, first: BigInt(part.first) },
  );
  const reached = new Map<string, bigint>();
  for (const { part, at, first } of ranges.sort((a, b) => Number(a.first - b.first))) {
    const end = first + BigInt(part.count);
    const from = reached.get(numberingOf(part)) ?? first;
    if (end > from) reached.set(numberingOf(part), end);
    if (from > first) kept[at] = from < end ? slicePart(part, Number(from - first), part.count) : undefined;
  }
  return { game, parts: kept.filter((part) => part !== undefined) };
}
