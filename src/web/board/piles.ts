import { type Card, cardOf, SUIT_COUNT, UNSEEN } from '../../game/cards.js';
import { FOUNDATION, type Place, WASTE } from '../../game/moves.js';
import type { Position } from '../../game/position.js';
import { GAMES, type Rules } from '../../game/rules.js';
import { cardName, suitName } from '../cards/card-name.js';

/** One heap of cards on the table. */
export interface Pile {
  /** Such as `column-3` or `stock`. */
  id: string;
  kind: 'stock' | 'waste' | 'foundation' | 'column';
  /** Among the piles of its kind. */
  index: number;
  /** As a move names it. No card move starts or ends at the stock. */
  place?: Place;
  /** In column widths from the left edge. */
  x: number;
  /** From the bottom card to the top one. */
  cards: Card[];
  faceDown: number;
}

/** The top row from the left, then the columns. */
export function pilesOf({ stock, waste, foundations, columns }: Position, rules: Rules): Pile[] {
  const pile = (kind: Pile['kind'], index: number, x: number, cards: Card[], faceDown = 0): Pile => ({
    id: kind === 'stock' || kind === 'waste' ? kind : `${kind}-${index + 1}`,
    kind,
    index,
    place: { stock: undefined, waste: WASTE, foundation: FOUNDATION, column: index }[kind],
    x,
    cards,
    faceDown,
  });
  const width = Math.max(columns.length, foundations.length + 3);
  const margin = (width - columns.length) / 2;
  const built = (top: number, index: number) =>
    Array.from({ length: top }, (_, below) => cardOf(below + 1, index % SUIT_COUNT));
  return [
    pile('stock', 0, 0, stock.toReversed(), stock.length),
    ...(GAMES[rules.game].stockDealsTo === 'waste' ? [pile('waste', 0, 1, waste)] : []),
    ...foundations.map((top, i) => pile('foundation', i, width - foundations.length + i, built(top, i))),
    ...columns.map(({ cards, covered }, i) => pile('column', i, margin + i, cards, covered)),
  ];
}

export function describePile({ kind, index, cards, faceDown }: Pile, showCovered?: boolean): string {
  const top = cards.length > 0 ? cardName(cards[cards.length - 1]) : 'empty';
  const list = (some: Card[]) => some.map(cardName).join(', ');
  if (kind === 'stock') return `Stock: ${cards.length} left`;
  if (kind === 'waste') return `Waste: ${top}`;
  if (kind === 'foundation') return `Foundation of ${suitName(index % SUIT_COUNT)}: ${top}`;
  const known = showCovered ? ` (${list(cards.slice(0, faceDown))})` : '';
  const covered = faceDown > 0 ? `${faceDown} covered${known}, ` : '';
  return `Column ${index + 1}: ${covered}${list(cards.slice(faceDown)) || top}`;
}

/** A card back needs less room in a column than a face, which counts as 1. */
const BACK_STEP = 0.42;
const WASTE_SHOWN = 3;
const WASTE_STEP = 0.36;

interface Spot {
  card: Card;
  faceUp: boolean;
  pile: Pile;
  /** From the bottom of the pile. */
  depth: number;
  x: number;
  /** Steps down the column, and the steps that the whole column takes. The style sheet fits them to the board. */
  fan: number;
  span: number;
}

export interface PlacedCard extends Spot {
  /** Follows one piece of card from position to position, so that it glides. */
  id: number;
  /** Has just arrived, or lies on a card that has, so it travels above the rest. */
  lifted: boolean;
}

/** `shows` says which of a column's covered cards are to be seen. */
export function spotsIn(pile: Pile, draw: number, shows: (card: Card) => boolean): Spot[] {
  const { kind, cards, faceDown } = pile;
  const faces = cards.map(
    (card, depth) => card !== UNSEEN && (depth >= faceDown || (kind === 'column' && shows(card))),
  );
  const fans = [0];
  for (const faceUp of faces)
    fans.push(kind === 'column' ? fans[fans.length - 1] + (faceUp ? 1 : BACK_STEP) : 0);
  const firstSpread = Math.max(cards.length - Math.min(draw, WASTE_SHOWN), 0);
  return cards.map((card, depth) => ({
    card,
    faceUp: faces[depth],
    pile,
    depth,
    x: pile.x + (kind === 'waste' ? Math.max(depth - firstSpread, 0) * WASTE_STEP : 0),
    fan: fans[depth],
    span: Math.max(fans[cards.length - 1], 1),
  }));
}

/** Matches each spot to a card placed before. Of two equal cards, the one that has not moved keeps its place. */
export function placeCards(spots: Spot[], before: readonly PlacedCard[]): PlacedCard[] {
  const unmatched = new Set(before);
  const claim = (matches: (old: PlacedCard) => boolean): number | undefined => {
    const old = [...unmatched].find(matches);
    if (old) unmatched.delete(old);
    return old?.id;
  };
  const stayed = spots.map(({ card, pile, depth }) =>
    claim((old) => old.card === card && old.pile.id === pile.id && old.depth === depth),
  );
  let lastId = Math.max(0, ...before.map(({ id }) => id));
  let lifted = false;
  return spots
    .map((spot, i) => {
      lifted = stayed[i] === undefined || (lifted && spot.depth > 0);
      return { ...spot, lifted, id: stayed[i] ?? claim((old) => old.card === spot.card) ?? ++lastId };
    })
    .sort((a, b) => a.id - b.id);
}
