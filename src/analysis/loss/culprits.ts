// Reads the cards to blame off a proof. Play never leaves its dead ends, so what is true in each is always true.

import { type Card, DECK_SIZE, isRed, rankOf, suitOf, UNSEEN } from '../../game/cards.js';
import { type Exit, Exits } from '../../proof/exits.js';
import { type DeadEnd, lowestOf, rankBit } from '../../proof/facts.js';
import { isUnmoved, type Start } from '../../proof/start.js';
import type { LostCase } from '../../solver/certify/cases.js';

/** A few of the candidates, with one at least in each of the sets. Of two that do as well, it takes the earlier. */
function oneFromEach(sets: readonly Card[][], candidates: readonly Card[]): Card[] {
  let chosen: Card[] = [];
  for (let missed = sets; missed.length > 0; ) {
    const counts = candidates.map((card) => missed.filter((set) => set.includes(card)).length);
    const best = candidates[counts.indexOf(Math.max(...counts))];
    chosen.push(best);
    missed = missed.filter((set) => !set.includes(best));
  }
  // A later choice may have made an earlier one needless, or have let an earlier candidate take its place.
  for (const card of chosen) {
    const others = chosen.filter((other) => other !== card);
    const missed = sets.filter((set) => !others.some((other) => set.includes(other)));
    const substitute = candidates.find((other) => missed.every((set) => set.includes(other)));
    chosen = missed.length === 0 ? others : [...others, substitute ?? card];
  }
  return candidates.filter((card) => chosen.includes(card));
}

/** Play that gets stuck in this many ways has shown which cards are wanted. */
const MOST_ENDINGS_READ = 2_000;

/** The moves that stock cards could make, if only the draws brought them to the top. */
function missedMoves(start: Start, deadEnd: DeadEnd): Exit[] {
  const { suits, stock } = deadEnd;
  const exits = new Exits(start, deadEnd);
  return start.places
    .flatMap((card, place): Exit[] => {
      if ((stock.held & ~stock.inReach & (1 << place)) === 0) return [];
      const isNextUp = lowestOf(suits[suitOf(card)].notUp) === rankBit(card);
      return [
        { card, place, to: 'column' },
        ...(isNextUp ? [{ card, place, to: 'foundation' } as const] : []),
      ];
    })
    .filter((exit) => exits.isPossible(exit));
}

/** How many ranks lie between a move and the card that waits for it, or Infinity if the card has no use for it. */
function distance({ card, to }: Exit, waiting: Card): number {
  const gap = rankOf(card) - rankOf(waiting);
  if (to === 'foundation') return suitOf(card) === suitOf(waiting) && gap < 0 ? -gap : Infinity;
  // A run alternates in colour, so it leads down to the waiting card only if the gap and the colours agree.
  return gap > 0 && (gap % 2 === 1) === (isRed(card) !== isRed(waiting)) ? gap : Infinity;
}

/** Of the stock cards that are out of reach but could be played, those that come nearest to freeing a column. */
function mostWanted(start: Start, deadEnd: DeadEnd): Card[] {
  const tops = start.columns.flatMap(
    (cards) => cards.findLast((card) => isUnmoved(card, deadEnd.suits)) ?? [],
  );
  const missed = missedMoves(start, deadEnd);
  const distances = missed.map((exit) => Math.min(...tops.map((top) => distance(exit, top))));
  const nearest = Math.min(...distances);
  return missed.filter((_, index) => distances[index] === nearest).map(({ card }) => card);
}

const keepsUnmoved = (earlier: DeadEnd, later: DeadEnd): boolean =>
  earlier.suits.every(({ unmoved }, suit) => (unmoved & ~later.suits[suit].unmoved) === 0);

/** For each dead end in which play comes to a stop for want of stock cards, the ones that it wants most. */
const wantedSets = ({ start, proof }: LostCase): Card[][] =>
  proof
    .filter((deadEnd) => deadEnd.next.every((index) => keepsUnmoved(deadEnd, proof[index])))
    .slice(0, MOST_ENDINGS_READ)
    .map((deadEnd) => mostWanted(start, deadEnd))
    .filter((cards) => cards.length > 0);

export interface Reading {
  /**
   * - `lock`: none of the `stuck` cards can ever move.
   * - `one-of`: however the game is played, at least one of them never moves.
   * - `stock-order`: either of those, in a position that could be won if any stock card could be had at any time.
   */
  kind: 'lock' | 'one-of' | 'stock-order';
  stuck: Card[];
  /** Tableau cards that no play can move, at most one for each column. If there are any, `stuck` is these. */
  locked: Card[];
  /** Seen stock cards that play comes to want, and that cannot be played now. */
  outOfReach: Card[];
  /** Every card that the proof shows can never move. */
  pinned: Card[];
  /** Those of them that never even come to the top of the waste, or if unseen, of a column. */
  neverOnTop: Card[];
  /** The cards that never move in any game in which all the stuck cards but this one do. */
  pinnedWith(card: Card): Card[];
}

/** Under a pass limit half the stock may be wanted in one line or another, and so long a list says nothing. */
const MOST_NAMED = 4;

/** The cards that are best named come first: those high in their columns, then the stock, then any other. */
function inOrderOfNaming({ columns, places, footKings }: Start): Card[] {
  const inColumns = columns
    .flatMap((cards) => cards.toReversed())
    .filter((card) => !footKings.includes(card));
  const deck = Array.from({ length: DECK_SIZE }, (_, card) => card);
  return [...new Set([...inColumns, ...places, ...deck])].filter((card) => card !== UNSEEN);
}

/** For each dead end, the candidates that it has unmoved. Many share one set, and it is listed once. */
function unmovedSets(deadEnds: readonly DeadEnd[], candidates: readonly Card[]): Card[][] {
  const keyOf = ({ suits }: DeadEnd): number =>
    suits.reduce((key, { unmoved }) => key * 2 ** 13 + unmoved, 0);
  const distinct = new Map(deadEnds.map((deadEnd) => [keyOf(deadEnd), deadEnd]));
  return Array.from(distinct.values(), ({ suits }) => candidates.filter((card) => isUnmoved(card, suits)));
}

const inEvery = (sets: readonly Card[][], candidates: readonly Card[]): Card[] =>
  sets.length === 0 ? [] : candidates.filter((card) => sets.every((set) => set.includes(card)));

/** The stock cards that are wanted most often, of those that may be blamed. */
function blameStock(cases: readonly LostCase[], blamable: readonly Card[]): Card[] {
  const wanted = cases
    .flatMap(wantedSets)
    .map((set) => set.filter((card) => blamable.includes(card)))
    .filter((set) => set.length > 0);
  const timesWanted = (card: Card): number => wanted.filter((set) => set.includes(card)).length;
  return [...new Set([...inEvery(wanted, blamable), ...oneFromEach(wanted, blamable)])]
    .sort((a, b) => timesWanted(b) - timesWanted(a))
    .slice(0, MOST_NAMED);
}

/** `blamable` is given where the order of the stock is to blame. It holds the cards that may be named for that. */
export function readProof(start: Start, cases: readonly LostCase[], blamable?: readonly Card[]): Reading {
  const candidates = inOrderOfNaming(start);
  const deadEnds = cases.flatMap(({ proof }) => proof);
  const unmoved = unmovedSets(deadEnds, candidates);
  const pinned = inEvery(unmoved, candidates);
  // A king at the foot of a column is in no card's way, and may well move to another.
  const isInTheWay = (card: Card): boolean => !start.footKings.includes(card);
  const locked = start.columns
    .flatMap((cards) => cards.findLast((card) => pinned.includes(card)) ?? [])
    .filter(isInTheWay);
  const stuck = locked.length > 0 ? locked : oneFromEach(unmoved, candidates.filter(isInTheWay));
  const isOneOf = !pinned.includes(stuck[0]);

  const everInReach = deadEnds.reduce((places, { stock }) => places | stock.inReach, 0);
  // A case may name an unseen card that is uncovered and then never moves. A single proof names only covered ones.
  const neverOnTop = pinned.filter((card) =>
    start.places.includes(card)
      ? (everInReach & (1 << start.places.indexOf(card))) === 0
      : cases.length === 1 && (start.unseen[suitOf(card)] & rankBit(card)) !== 0,
  );
  // Such a game ends up in a dead end that keeps none of the others unmoved.
  const pinnedWith = (card: Card): Card[] =>
    isOneOf
      ? inEvery(
          unmoved.filter((set) => stuck.every((other) => other === card || !set.includes(other))),
          candidates,
        )
      : pinned;

  const kind = blamable ? 'stock-order' : isOneOf ? 'one-of' : 'lock';
  const outOfReach = blamable ? blameStock(cases, blamable) : [];
  return { kind, stuck, locked, outOfReach, pinned, neverOnTop, pinnedWith };
}
