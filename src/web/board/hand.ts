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
import { type Pile, placeOf } from './piles.js';

/** A card in the player's hand, with all that lies on it. */
export interface Grip {
  pile: Pile;
  depth: number;
}

const cardIn = ({ pile, depth }: Grip): Card => pile.cards[depth];
export const topOf = (pile: Pile): Grip => ({ pile, depth: pile.cards.length - 1 });
export const holds = (grip: Grip | undefined, { pile, depth }: Grip): boolean =>
  grip?.pile.id === pile.id && depth >= grip.depth;

/** The legal moves of the cards in a pile. */
function movesFrom(pile: Pile, position: Position, rules: Rules): CardMove[] {
  return legalMoves(position, rules).filter(
    (move): move is CardMove =>
      move.kind === 'card' &&
      move.from === placeOf(pile) &&
      (pile.kind === 'column' || move.card === pile.cards.at(-1)),
  );
}

/** The legal moves of the very card in hand, the one to its foundation first. */
function movesOf(grip: Grip, position: Position, rules: Rules): CardMove[] {
  const card = cardIn(grip);
  // With two decks, a move names the uppermost of two equal cards in a column.
  if (grip.pile.cards.lastIndexOf(card) !== grip.depth) return [];
  return movesFrom(grip.pile, position, rules).filter((move) => move.card === card);
}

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
  return move.from === placeOf(pile) && start >= 0 && depth >= start && reachable;
}

export function endsAt({ card, to }: CardMove, pile: Pile): boolean {
  if (to !== placeOf(pile) || to === WASTE) return false;
  const isItsFoundation = pile.index % SUIT_COUNT === suitOf(card) && pile.cards.length === rankOf(card) - 1;
  return to !== FOUNDATION || isItsFoundation;
}

export interface HandEvents {
  onMove: (move: Move) => void;
  /** Tells the player what is in hand, or why nothing happened. */
  onRemark: (text: string) => void;
}

/** Turns clicks, drops and keys into legal moves, for one position. */
export class Hand {
  readonly grip = signal<Grip>();
  hasMoved = false;
  /** Whether a key named the pile and no card, so that any part of its run may be meant. */
  private holdsAnyPart = false;

  constructor(
    private readonly position: Position,
    private readonly rules: Rules,
    private readonly events: HandEvents,
  ) {}

  canLift({ pile, depth }: Grip): boolean {
    if (depth < 0 || pile.kind === 'stock') return false;
    if (pile.kind === 'column') return depth >= runStart(this.position.columns[pile.index]);
    return depth === pile.cards.length - 1 && (pile.kind === 'waste' || this.rules.worryBack);
  }

  /** Where the card in hand may go. */
  get moves() {
    const grip = this.grip.value;
    return grip ? movesOf(grip, this.position, this.rules) : [];
  }

  lift(grip: Grip): void {
    if (!this.canLift(grip)) return;
    this.grip.value = grip;
    this.holdsAnyPart = false;
    this.events.onRemark(`Holding the ${cardName(cardIn(grip))}: choose where it goes.`);
  }

  release(): void {
    this.grip.value = undefined;
    this.events.onRemark('');
  }

  turnStock(): void {
    const { stock, waste } = this.position;
    this.attempt(stock.length === 0 && waste.length > 0 ? REDEAL : DRAW);
  }

  /** Puts down what is in hand, or nothing. */
  drop(target: Pile): void {
    const grip = this.grip.value;
    const to = placeOf(target);
    if (!grip || to === undefined) return;
    const meant = this.holdsAnyPart ? movesFrom(grip.pile, this.position, this.rules) : [];
    this.attempt(
      meant.find((move) => move.to === to) ?? cardMove(cardIn(grip), placeOf(grip.pile) as number, to),
    );
  }

  /** A click plays a card that has one place to go, and otherwise lifts it. */
  click(clicked: Grip): void {
    const held = this.grip.value;
    if (held?.pile.id === clicked.pile.id && held.depth !== clicked.depth) this.release();
    if (this.grip.value || clicked.pile.kind === 'stock') this.choose(clicked.pile);
    else if (this.canLift(clicked)) {
      const moves = movesOf(clicked, this.position, this.rules);
      const move = obviousMove(moves, this.position);
      if (move) this.attempt(move);
      else if (moves.length > 0) this.lift(clicked);
      else this.events.onRemark(`The ${cardName(cardIn(clicked))} has nowhere to go.`);
    }
  }

  /** The first pile chosen is where a move starts, and the second where it ends. The same pile twice plays the card. */
  choose(pile: Pile): void {
    const held = this.grip.value;
    if (pile.kind === 'stock') this.turnStock();
    else if (!held) this.liftFrom(pile);
    else if (held.pile.id !== pile.id) this.drop(pile);
    else if (this.moves.length > 0) this.attempt(this.moves[0]);
    else this.release();
  }

  /** Lifts the longest part of the pile that can move, else its top card. */
  private liftFrom(pile: Pile): void {
    const [longest] = movesFrom(pile, this.position, this.rules);
    this.lift(longest ? { pile, depth: pile.cards.lastIndexOf(longest.card) } : topOf(pile));
    this.holdsAnyPart = true;
  }

  private attempt(move: Move): void {
    this.release();
    const fault = whyIllegal(this.position, move, this.rules);
    if (fault) this.events.onRemark(`Not allowed: ${fault}.`);
    else {
      this.hasMoved = true;
      this.events.onMove(move);
    }
  }
}
