// A position is lost if no play can uncover an unseen card, or bring one to the top of the waste. The main search cannot
// show that, as it takes an unseen card to be free at once. This walks a looser game instead, in which a card that can
// go up is up or down as it suits, so a dead end is little more than the cards that have not moved.

import { type Card, suitOf } from '../../game/cards.js';
import { type Exit, Exits } from '../../proof/exits.js';
import {
  afterPlaying,
  afterRedeal,
  completeSuit,
  type DeadEnd,
  type Facts,
  type Proof,
  rankBit,
  type StockFacts,
} from '../../proof/facts.js';
import { bySuit, type Start } from '../../proof/start.js';
import type { Budget } from '../budget.js';

/** A position that can turn up no card has few moves, so the walk does not go on for long. */
const MOST_WALKED = 5_000;

/** The facts at the start that no move can undo, and that these cards have not moved. */
export function lastingFacts(start: Start, unmoved: readonly number[]): Facts {
  const suits = start.facts.suits.map(({ moved, up }, suit) =>
    completeSuit(unmoved[suit], moved, 0, start.worryBack ? 0 : up),
  );
  return { suits, stock: anyStock(start) };
}

const anyStock = ({ size }: Start): StockFacts => ({
  held: 0,
  taken: 0,
  redeals: Infinity,
  inReach: (1 << size) - 1,
});

function firstFacts(start: Start): Facts {
  const { suits, stock } = start.facts;
  const isStockFree = start.draw === 1 && stock.redeals === Infinity;
  // If every stock card can be had at any time, it makes no difference which have been played.
  const forgotten = bySuit(isStockFree ? start.places : []);
  return {
    suits: suits.map(({ unmoved, moved, up, notUp }, suit) =>
      completeSuit(unmoved & ~forgotten[suit], moved, moved & notUp, start.worryBack ? 0 : up),
    ),
    stock: isStockFree ? anyStock(start) : stock,
  };
}

/** The card is then up or down. Those that began loose stay so, until they are seen to move in their turn. */
function afterMoving(start: Start, facts: Facts, { card, place }: Exit): Facts {
  const { unmoved, moved, up, notUp } = facts.suits[suitOf(card)];
  const loose = start.facts.suits[suitOf(card)].moved & notUp & ~rankBit(card);
  const suit = completeSuit(unmoved & ~rankBit(card), moved | rankBit(card), loose, up);
  const stock = place < 0 ? facts.stock : afterPlaying(start, facts.stock, place);
  return { suits: facts.suits.with(suitOf(card), suit), stock };
}

/** The facts, less that any card is loose which could go up; and the moves that are then left. */
function settled(start: Start, facts: Facts): Facts & { open: Exit[] } {
  const exits = new Exits(start, facts);
  const open = exits.all.filter((exit) => exits.isPossible(exit));
  const rising = open.find(({ card }) => facts.suits[suitOf(card)].moved & rankBit(card));
  return rising ? settled(start, afterMoving(start, facts, rising)) : { ...facts, open };
}

/** A proof, or else the seal that can perhaps be moved, if the walk came to one. */
export function proveSealed(
  start: Start,
  seals: readonly Card[],
  budget: Budget,
): { proof?: Proof; broken?: Card } {
  const found: Facts[] = [];
  const indexes = new Map<string, number>();
  const indexOf = (facts: Facts): number => {
    const suits = facts.suits.map(({ unmoved, notUp }) => `${unmoved} ${notUp}`);
    const key = `${suits} ${facts.stock.inReach} ${facts.stock.redeals}`;
    if (!indexes.has(key)) indexes.set(key, found.push(facts) - 1);
    return indexes.get(key) as number;
  };
  indexOf(firstFacts(start));

  const proof: DeadEnd[] = [];
  for (const reached of found) {
    budget.countNode();
    if (reached.stock.inReach & start.unseenPlaces) return {};
    const { open, ...facts } = settled(start, reached);
    const broken = open.find(({ card }) => seals.includes(card))?.card;
    if (broken !== undefined || found.length > MOST_WALKED) return { broken };
    const next = open.map((exit) => indexOf(afterMoving(start, facts, exit)));
    const { suits, stock } = facts;
    if (stock.held !== 0 && stock.redeals > 0)
      next.push(indexOf({ suits, stock: afterRedeal(start, stock) }));
    proof.push({ suits, stock, next });
  }
  return { proof };
}
