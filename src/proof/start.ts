import { type Card, KING, rankOf, SUIT_COUNT, suitOf, UNSEEN } from '../game/cards.js';
import type { Position } from '../game/position.js';
import type { Rules, Support } from '../game/rules.js';
import {
  ALL_RANKS,
  completeSuit,
  type Facts,
  type Places,
  type Ranks,
  rankBit,
  reach,
  type SuitFacts,
  type Turning,
} from './facts.js';

export const CHECKER_SUPPORT: Support = {
  game: ['klondike'],
  draw: 'all',
  passes: 'all',
  worryBack: 'all',
  emptyColumn: 'usual',
  redealPoints: 'all',
};

/** The position that a proof is about, and its rules. Any of its cards may be unseen. */
export class Start implements Turning {
  readonly draw: number;
  readonly worryBack: boolean;
  readonly size: number;
  /** For each column, its seen cards from the foot to the first that is face up. */
  readonly columns: Card[][];
  /** The card of each stock place. */
  readonly places: Card[];
  /** Kings at the foot of a column. One is as good in any other column, and counts as unmoved there too. */
  readonly footKings: Card[];
  /** For each suit, the unseen cards, and the cards that may begin in a column. */
  readonly unseen: Ranks[];
  readonly inColumns: Ranks[];
  readonly unseenPlaces: Places;
  /** If no unseen card is face up in a column: the seen cards that keep them covered, one for each column that has any. */
  readonly seals: Card[] | undefined;
  /** All that is true at the start. */
  readonly facts: Facts;

  constructor({ columns, waste, stock, foundations, pass }: Position, { draw, passes, worryBack }: Rules) {
    const dealt = columns.map(({ cards, covered }) => cards.slice(0, covered + 1));
    this.draw = draw;
    this.worryBack = worryBack;
    this.columns = dealt.map((cards) => cards.filter((card) => card !== UNSEEN));
    this.footKings = dealt.flatMap(([foot = UNSEEN]) => (rankOf(foot) === KING ? foot : []));
    this.places = [...waste, ...stock];
    this.size = this.places.length;
    this.unseenPlaces = this.places.reduce((set, card, place) => set | (Number(card === UNSEEN) << place), 0);

    const rooted = bySuit(dealt.flat());
    const stocked = bySuit(this.places);
    const built = bySuit(columns.flatMap(({ cards, covered }) => cards.slice(covered + 1)));
    const up = foundations.map((top) => (1 << top) - 1);
    this.unseen = up.map((ranks, suit) => ALL_RANKS & ~(ranks | rooted[suit] | stocked[suit] | built[suit]));

    const hiding = columns.filter(({ cards }) => cards.includes(UNSEEN));
    this.inColumns = rooted.map((ranks, suit) => (hiding.length > 0 ? ranks | this.unseen[suit] : ranks));
    const isSealed = hiding.every(({ cards, covered }) => !cards.includes(UNSEEN, covered));
    this.seals = isSealed ? hiding.map(({ cards }) => cards[cards.lastIndexOf(UNSEEN) + 1]) : undefined;

    const suits = up.map((ranks, suit) =>
      completeSuit(rooted[suit] | stocked[suit] | (isSealed ? this.unseen[suit] : 0), 0, built[suit], ranks),
    );
    const held = (1 << this.size) - 1;
    const redeals = Math.max((passes ?? Infinity) - pass, 0);
    this.facts = { suits, stock: { held, taken: 0, redeals, inReach: reach(this, held, 0, waste.length) } };
  }

  /** The stock places of the unmoved cards. Any unseen card could be in an unseen place, so that takes them all. */
  heldPlaces(suits: readonly SuitFacts[]): Places {
    const keepsUnseen = this.unseen.every((ranks, suit) => (ranks & ~suits[suit].unmoved) === 0);
    let held = keepsUnseen ? this.unseenPlaces : 0;
    for (let index = 0; index < this.size; index++) {
      if (isUnmoved(this.places[index], suits)) held |= 1 << index;
    }
    return held;
  }
}

export const isUnmoved = (card: Card, suits: readonly SuitFacts[]): boolean =>
  card !== UNSEEN && (suits[suitOf(card)].unmoved & rankBit(card)) !== 0;

/** The seen cards of a list, as a set for each suit. */
export function bySuit(cards: readonly Card[]): Ranks[] {
  const sets: Ranks[] = Array(SUIT_COUNT).fill(0);
  for (const card of cards) if (card !== UNSEEN) sets[suitOf(card)] |= rankBit(card);
  return sets;
}
