// Ways to fill in the unseen cards of a position, each list such that a plain mean over it is fair.

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { shuffleDown } from '../../deals/deck.js';
import type { Card } from '../../game/cards.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { fillUnseen, missingCards } from '../../game/unseen.js';

/** Takes the cards out of the list, from the last, and puts them in the places of the unseen ones. */
const filledWith = (seen: Position, cards: Card[]): Position => fillUnseen(seen, () => cards.pop() as Card);

function* ordersOf(cards: Card[]): Generator<Card[]> {
  if (cards.length === 0) yield [];
  for (const card of cards)
    for (const rest of ordersOf(cards.filter((other) => other !== card))) yield [card, ...rest];
}

/** Every way. */
export const arrangementsOf = (seen: Position, rules: Rules): Position[] =>
  Array.from(ordersOf(missingCards(seen, rules)), (cards) => filledWith(seen, cards));

/** At least `count` random ways, in which each unseen card has each place equally often. That steadies a mean. */
export function balancedSamples(seen: Position, rules: Rules, count: number): Position[] {
  const random = xoroshiro128plus(1);
  const shuffled = (cards: Card[]): Card[] =>
    shuffleDown([...cards], (choices) => uniformInt(random, 0, choices - 1));
  const cards = missingCards(seen, rules);
  const samples: Position[] = [];
  while (samples.length < count) {
    // Each sample is the one before it, with every unseen card changed for the next in a random ring.
    const ring = shuffled(cards);
    const starts = shuffled([...ring.keys()]);
    for (const turns of ring.keys())
      samples.push(
        filledWith(
          seen,
          starts.map((start) => ring[(start + turns) % ring.length]),
        ),
      );
  }
  return samples;
}
