import { signal } from '@preact/signals';
import { ACE, type Card, rankOf, SUIT_COUNT, suitOf } from '../../game/cards.js';
import {
  type CardMove,
  cardMove,
  DRAW,
  FOUNDATION,
  legalMoves,
  type Move,
  REDEAL,
  runStart,
  WASTE,
  whyIllegal,
} from '../../game/moves.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { cardName } from '../cards/card-name.js';
import { store } from '../state/this-tab.js';
import { type Pile, pilesOf } from './piles.js';

/** A card in the player's hand, with all that lies on it. */
export interface Grip {
  pile: Pile;
  depth: number;
}

const cardIn = ({ pile, depth }: Grip): Card => pile.cards[depth];
export const topOf = (pile: Pile): Grip => ({ pile, depth: pile.cards.length - 1 });

/** The move that a single click should make: there is one unless the player has a real choice. */
function obviousMove(moves: CardMove[], { columns }: Position): CardMove | undefined {
  const [first] = moves;
  if (!first) return undefined;
  const isEmpty = ({ to }: CardMove) => columns[to]?.cards.length === 0;
  const aceGoesUp = first.to === FOUNDATION && rankOf(first.card) === ACE;
  return moves.length === 1 || aceGoesUp || moves.every(isEmpty) ? first : undefined;
}

export function startsAt(move: CardMove, { pile, depth }: Grip): boolean {
  const start = pile.cards.lastIndexOf(move.card);
  const reachable = pile.kind === 'column' || start === pile.cards.length - 1;
  return move.from === pile.place && start >= 0 && depth >= start && reachable;
}

export function endsAt({ card, to }: CardMove, pile: Pile): boolean {
  if (to !== pile.place || to === WASTE) return false;
  const isItsFoundation = pile.index % SUIT_COUNT === suitOf(card) && pile.cards.length === rankOf(card) - 1;
  return to !== FOUNDATION || isItsFoundation;
}

/** Turns clicks, drops and keys into moves of the open game, for one position. It says why if nothing happens. */
export class Hand {
  readonly grip = signal<Grip>();
  /** How far the cards in hand have been dragged, in the words of CSS. */
  readonly draggedBy = signal<string>();
  readonly piles: Pile[];
  hasMoved = false;
  private readonly legal: CardMove[];
  /** Whether a key named the pile and no card, so that any part of its run may be meant. */
  private holdsAnyPart = false;

  constructor(
    private readonly position: Position,
    private readonly rules: Rules,
  ) {
    this.piles = pilesOf(position, rules);
    this.legal = legalMoves(position, rules).filter((move) => move.kind === 'card');
  }

  holds({ pile, depth }: Grip): boolean {
    return this.grip.value?.pile.id === pile.id && depth >= this.grip.value.depth;
  }

  canLift({ pile, depth }: Grip): boolean {
    if (depth < 0 || pile.kind === 'stock') return false;
    if (pile.kind === 'column') return depth >= runStart(this.position.columns[pile.index]);
    return depth === pile.cards.length - 1 && (pile.kind === 'waste' || this.rules.worryBack);
  }

  /** Where the card in hand may go. */
  get moves() {
    return this.grip.value ? this.movesOf(this.grip.value) : [];
  }

  lift(grip: Grip): void {
    if (!this.canLift(grip)) return;
    this.grip.value = grip;
    this.holdsAnyPart = false;
    store.say(`Holding the ${cardName(cardIn(grip))}: choose where it goes.`);
  }

  release(): void {
    this.grip.value = undefined;
    store.say('');
  }

  /** Puts down what is in hand, or nothing. */
  drop(target: Pile): void {
    const grip = this.grip.value;
    if (!grip || target.place === undefined) return;
    const meant = this.holdsAnyPart && this.movesFrom(grip.pile).find(({ to }) => to === target.place);
    this.attempt(meant || cardMove(cardIn(grip), grip.pile.place as number, target.place));
  }

  /** A click plays a card that has one place to go, and otherwise lifts it. */
  click(clicked: Grip): void {
    const held = this.grip.value;
    if (held?.pile.id === clicked.pile.id && held.depth !== clicked.depth) this.release();
    if (this.grip.value || clicked.pile.kind === 'stock') this.choose(clicked.pile);
    else if (this.canLift(clicked)) {
      const moves = this.movesOf(clicked);
      const move = obviousMove(moves, this.position);
      if (move) this.attempt(move);
      else if (moves.length > 0) this.lift(clicked);
      else store.say(`The ${cardName(cardIn(clicked))} has nowhere to go.`);
    }
  }

  /** The first pile chosen is where a move starts, and the second where it ends. The same pile twice plays the card. */
  choose(pile: Pile): void {
    const held = this.grip.value;
    const { stock, waste } = this.position;
    if (pile.kind === 'stock') this.attempt(stock.length === 0 && waste.length > 0 ? REDEAL : DRAW);
    else if (!held) this.liftFrom(pile);
    else if (held.pile.id !== pile.id) this.drop(pile);
    else if (this.moves.length > 0) this.attempt(this.moves[0]);
    else this.release();
  }

  private movesFrom({ kind, place, cards }: Pile): CardMove[] {
    return this.legal.filter(
      ({ from, card }) => from === place && (kind === 'column' || card === cards.at(-1)),
    );
  }

  /** The legal moves of the very card in hand, the one to its foundation first. */
  private movesOf({ pile, depth }: Grip): CardMove[] {
    // With two decks, a move names the uppermost of two equal cards in a column.
    return this.movesFrom(pile).filter(({ card }) => pile.cards.lastIndexOf(card) === depth);
  }

  /** Lifts the longest part of the pile that can move, else its top card. */
  private liftFrom(pile: Pile): void {
    const [longest] = this.movesFrom(pile);
    this.lift(longest ? { pile, depth: pile.cards.lastIndexOf(longest.card) } : topOf(pile));
    this.holdsAnyPart = true;
  }

  private attempt(move: Move): void {
    this.release();
    const fault = whyIllegal(this.position, move, this.rules);
    this.hasMoved = !fault;
    if (fault) store.say(`Not allowed: ${fault}.`);
    else store.make(move);
  }
}
