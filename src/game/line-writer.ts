import { type Card, DECK_SIZE, fitsOn } from './cards.js';
import {
  applyMove,
  cardMove,
  columnTakes,
  FOUNDATION,
  type Move,
  type Place,
  runStart,
  stockMove,
  WASTE,
} from './moves.js';
import { type Column, clonePosition, EMPTY_COLUMN, type Position } from './position.js';
import type { Rules } from './rules.js';

/**
 * Spells a search's steps as moves of the plain rules. A step says only which card goes up or onto the tableau.
 * The writer puts back the draws that reach the card, and the hops of runs that make way for it.
 */
export class LineWriter {
  readonly moves: Move[] = [];
  /** After the moves so far. */
  readonly position: Position;
  /** Where each card is, with the stock counted as waste. With two decks, or deals onto the columns, give `from`. */
  private readonly places = new Int8Array(DECK_SIZE).fill(FOUNDATION);

  constructor(
    start: Position,
    private readonly rules: Rules,
  ) {
    this.position = clonePosition(start);
    start.columns.forEach(({ cards }, column) => {
      for (const card of cards) this.places[card] = column;
    });
    for (const card of start.stock) this.places[card] = WASTE;
    for (const card of start.waste) this.places[card] = WASTE;
  }

  play(move: Move): void {
    this.moves.push(move);
    applyMove(this.position, move, this.rules);
    if (move.kind !== 'card') return;
    this.places[move.card] = move.to;
    if (move.to === FOUNDATION) return;
    const { cards } = this.position.columns[move.to];
    for (let at = cards.length - 1; cards[at] !== move.card; at--) this.places[cards[at]] = move.to;
  }

  /** Turns the stock until the waste's top card has this index in the row. See `stockReach`. */
  drawTo(index: number): void {
    while (this.position.waste.length !== index + 1) this.turnStock();
  }

  sendUp(card: Card, from: Place = this.places[card]): void {
    this.places[card] = from;
    if (from !== WASTE) this.bare(card);
    this.send(card, this.places[card], FOUNDATION);
  }

  /** Onto a parent if one is bare, and otherwise into an empty column. */
  sendToTableau(card: Card, from: Place = this.places[card]): void {
    this.send(card, from, this.makeRoom(card));
  }

  /** Whether the column is one run that could have been moved there. */
  isOneMovedRun(column: Column): boolean {
    return (
      column.cards.length > 0 &&
      runStart(column) === 0 &&
      columnTakes(EMPTY_COLUMN, column.cards[0], this.rules)
    );
  }

  private turnStock(): void {
    this.play(stockMove(this.position, this.rules) as Move);
  }

  private drawUntil(card: Card): void {
    const { position } = this;
    while (position.waste.length === 0 || position.waste[position.waste.length - 1] !== card)
      this.turnStock();
  }

  private send(card: Card, from: Place, to: Place): void {
    if (from === WASTE) this.drawUntil(card);
    this.play(cardMove(card, from, to));
  }

  private bare(card: Card): void {
    const { cards } = this.position.columns[this.places[card]];
    if (cards[cards.length - 1] === card) return;
    const child = cards[cards.lastIndexOf(card) + 1];
    // Making room may carry both cards to another column.
    const to = this.makeRoom(child);
    this.play(cardMove(child, this.places[card], to));
  }

  private findParent(card: Card): Place {
    const { columns } = this.position;
    for (let to = 0; to < columns.length; to++) {
      const { cards } = columns[to];
      if (cards.length > 0 && fitsOn(card, cards[cards.length - 1])) return to;
    }
    return -1;
  }

  /** A search counts a column as empty when its run could move onto a parent, so that may have to come first. */
  private makeRoom(card: Card): Place {
    const { columns } = this.position;
    let to = this.findParent(card);
    if (to < 0) to = columns.findIndex((column) => columnTakes(column, card, this.rules));
    if (to >= 0) return to;
    const from = columns.findIndex(
      (column) => this.isOneMovedRun(column) && this.findParent(column.cards[0]) >= 0,
    );
    this.sendToTableau(columns[from].cards[0], from);
    return this.makeRoom(card);
  }
}
