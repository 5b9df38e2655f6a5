// What can be done in Pick. Each edit gives the next picks, or the reason that there are none.
import { type Card, UNSEEN } from '../../game/cards.js';
import { quote } from '../../game/input-error.js';
import { tryParseCard } from '../../game/notation.js';
import type { Position } from '../../game/position.js';
import { cardName } from '../cards/card-name.js';
import { cardsInSlots, cardsLeft, slotsOf, withCardsInSlots } from './slots.js';

/** A position as far as it has been picked. */
export interface Picks {
  position: Position;
  /** By slot, why what was typed there was refused. Such a slip holds its slot, so that the later cards do not shift. */
  slips?: Record<number, string>;
  /** The slot that the next card goes into. Once the last is filled, it is past the end. */
  cursor: number;
  /** Whether a card has just been picked, which Backspace would take back. */
  justPicked?: boolean;
  remark?: string;
  /** In a game in progress the face-down cards are seldom known, so the cursor passes over them. */
  inProgress?: boolean;
}

/** What a slot holds: a card, or the reason for a slip. */
type Entry = Card | string;

const entriesOf = ({ position, slips }: Picks): Entry[] =>
  cardsInSlots(position).map((card, slot) => slips?.[slot] ?? card);

function withEntries({ position, cursor, inProgress }: Picks, entries: Entry[]): Picks {
  const cards = entries.map((entry) => (typeof entry === 'string' ? UNSEEN : entry));
  const slips = entries.flatMap((entry, slot) => (typeof entry === 'string' ? [[slot, entry]] : []));
  return {
    position: withCardsInSlots(position, cards),
    slips: Object.fromEntries(slips),
    cursor,
    inProgress,
  };
}

export const isBlank = (picks: Picks): boolean => entriesOf(picks).every((entry) => entry === UNSEEN);

/** The first empty slot after the cursor, going round; with none left, simply the next. */
function nextSlot({ position, slips, cursor, inProgress }: Picks): number {
  const slots = slotsOf(position).all;
  const empty = [...slots.slice(cursor + 1), ...slots].filter(
    ({ card, index }) => card === UNSEEN && !slips?.[index],
  );
  const next = empty.find(({ faceUp }) => faceUp && inProgress) ?? empty.at(0);
  return next?.index ?? cursor + 1;
}

export const startAt = (position: Position, inProgress?: boolean): Picks => ({
  position,
  cursor: nextSlot({ position, cursor: -1, inProgress }),
  inProgress,
});

const ALL_FILLED = 'Every place is filled. Choose one to change its card.';

function enter(picks: Picks, entries: Entry[], entry: Entry, remark?: string): Picks {
  const next = withEntries(picks, entries.with(picks.cursor, entry));
  return { ...next, cursor: nextSlot(next), justPicked: true, remark };
}

/** A card that lies in another slot changes places with the one under the cursor. */
export function place(picks: Picks, card: Card): Picks | string {
  const entries = entriesOf(picks);
  const replaced = cardsInSlots(picks.position).at(picks.cursor);
  if (replaced === undefined) return ALL_FILLED;
  if (card === UNSEEN || card === replaced || cardsLeft(picks.position).includes(card))
    return enter(picks, entries, card);
  if (replaced === UNSEEN || !entries.includes(card)) return `The ${cardName(card)} is on the board already.`;
  const remark = `The ${cardName(card)} and the ${cardName(replaced)} changed places.`;
  return enter(picks, entries.with(entries.lastIndexOf(card), replaced), card, remark);
}

/** A typist is not watching the board, so what is refused stays there as a slip. */
export function type(picks: Picks, text: string): Picks | string {
  const card = tryParseCard(text);
  const placed = card === undefined ? `${quote(text)} is not a card.` : place(picks, card);
  const entries = entriesOf(picks);
  if (typeof placed !== 'string' || picks.cursor >= entries.length) return placed;
  return enter(picks, entries, placed, placed);
}

/** Empties the slot under the cursor or, if that is empty, the one before. */
export function erase(picks: Picks): Picks {
  const entries = entriesOf(picks);
  const isEmpty = (entries[picks.cursor] ?? UNSEEN) === UNSEEN;
  const cursor = isEmpty ? Math.max(picks.cursor - 1, 0) : picks.cursor;
  return { ...withEntries(picks, entries.with(cursor, UNSEEN)), cursor };
}

/** Makes room for a card that was skipped: the cards from the cursor to the next empty slot move along. */
export function insert(picks: Picks): Picks | string {
  const entries = entriesOf(picks);
  const empty = entries.indexOf(UNSEEN, picks.cursor);
  if (empty < 0) return 'There is no empty place after this one for the cards to move into.';
  return withEntries(picks, entries.toSpliced(empty, 1).toSpliced(picks.cursor, 0, UNSEEN));
}

/** Takes out a card too many: the cards after it, as far as the next empty slot, move back. */
export function remove(picks: Picks): Picks | string {
  const entries = entriesOf(picks);
  if (picks.cursor >= entries.length) return ALL_FILLED;
  const end = [...entries, UNSEEN].indexOf(UNSEEN, picks.cursor + 1);
  return withEntries(picks, entries.toSpliced(end, 0, UNSEEN).toSpliced(picks.cursor, 1));
}
