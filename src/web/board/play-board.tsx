// The board that can be played: how a pointer and the keys reach the hand.

import type { TargetedPointerEvent } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { GameInProgress } from '../../analysis/game-in-progress.js';
import { useShortcuts } from '../controls.js';
import { store } from '../state/this-tab.js';
import { describeLastMove } from '../views/words.js';
import { Board, type BoardProps } from './board.js';
import { endsAt, type Grip, Hand } from './hand.js';
import type { Pile } from './piles.js';

/** A press that travels fewer pixels is a click. */
const DRAG_THRESHOLD = 6;
/** The usual setting of systems, which a pointer's events do not report. */
const DOUBLE_CLICK_MS = 500;
/** Wide enough for two taps of a finger. */
const DOUBLE_CLICK_PIXELS = 16;
/** A dropped card only grazes a pile that it covers this much less than another. */
const GRAZE = 1 / 3;

const distance = (a: PointerEvent, b: PointerEvent): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

function overlap(a: DOMRect, b: DOMRect): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(across, 0) * Math.max(down, 0);
}

/** The pile that a dropped card covers most, unless it also lies well over one that takes it. */
function pileUnder(card: Element, board: HTMLElement, hand: Hand): Pile | undefined {
  const cardBox = card.getBoundingClientRect();
  const touched = [...board.querySelectorAll('.pile')]
    .map((element, i) => ({ pile: hand.piles[i], area: overlap(cardBox, element.getBoundingClientRect()) }))
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area);
  const [most] = touched;
  if (!most || most.pile.id === hand.grip.value?.pile.id) return undefined;
  const taker = touched.find(
    ({ pile, area }) => area > GRAZE * most.area && hand.moves.some((move) => endsAt(move, pile)),
  );
  return (taker ?? most).pile;
}

/** The card or pile under a press, once every card has landed: one that glides past must not take it. */
function pressedElement({ clientX, clientY }: PointerEvent, board: HTMLElement) {
  for (const glide of board.getAnimations({ subtree: true })) glide.finish();
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-pile]');
}

/** The end of the last click that moved a card. */
let movingClick: PointerEvent | undefined;

function click(hand: Hand, grip: Grip, press: PointerEvent, release: PointerEvent): void {
  const isSoon = movingClick && press.timeStamp - movingClick.timeStamp < DOUBLE_CLICK_MS;
  if (movingClick && isSoon && distance(movingClick, press) < DOUBLE_CLICK_PIXELS) return;
  hand.click(grip);
  // Every click on the stock is a draw, however quick.
  if (hand.hasMoved && grip.pile.kind !== 'stock') movingClick = release;
}

/** The board's handlers, which follow a press to its end as a click or a drag. A new position forgets the press. */
function followPointer(hand: Hand) {
  let press: { event: PointerEvent; element: HTMLElement; grip: Grip; isDrag?: boolean } | undefined;

  function onPointerDown(event: TargetedPointerEvent<HTMLElement>): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const element = pressedElement(event, event.currentTarget);
    const pile = hand.piles.find(({ id }) => id === element?.dataset.pile);
    press =
      element && pile
        ? { event, element, grip: { pile, depth: Number(element.dataset.depth ?? -1) } }
        : undefined;
    if (press) event.currentTarget.setPointerCapture(event.pointerId);
    else hand.release();
  }

  function onPointerMove(event: PointerEvent): void {
    if (!press || !event.isPrimary || !hand.canLift(press.grip)) return;
    if (!press.isDrag && distance(press.event, event) < DRAG_THRESHOLD) return;
    if (!press.isDrag) hand.lift(press.grip);
    press.isDrag = true;
    hand.draggedBy.value = `${event.clientX - press.event.clientX}px ${event.clientY - press.event.clientY}px`;
  }

  function onEnd(release: TargetedPointerEvent<HTMLElement>): void {
    if (!press || !release.isPrimary) return;
    const { event, element, grip, isDrag } = press;
    const target = isDrag && pileUnder(element, release.currentTarget, hand);
    press = undefined;
    hand.draggedBy.value = undefined;
    if (release.type === 'pointercancel') hand.release();
    else if (!isDrag && distance(event, release) < element.offsetWidth) click(hand, grip, event, release);
    else if (target && target.kind !== 'stock') hand.drop(target);
    else hand.release();
  }

  return { onPointerDown, onPointerMove, onPointerUp: onEnd, onPointerCancel: onEnd };
}

/** The pile that an arrow key leads to: the next one along, or the nearest in the other row. */
function pileTowards(key: string, from: Pile, piles: Pile[]): Pile | undefined {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) return piles.at((piles.indexOf(from) + step) % piles.length);
  const row = piles.filter(({ kind }) => (kind === 'column') === (key === 'ArrowDown'));
  return row.sort((a, b) => Math.abs(a.x - from.x) - Math.abs(b.x - from.x))[0];
}

const focusOn = (pile: Pile | undefined): void =>
  document.querySelector<HTMLElement>(`button[data-pile="${pile?.id}"]`)?.focus({ preventScroll: true });

function shortcutsFor(hand: Hand): Record<string, () => void> {
  const shortcuts: Record<string, () => void> = { escape: () => hand.release() };
  for (const pile of hand.piles) {
    const key = { stock: 'd', waste: 'w', foundation: 'f', column: String((pile.index + 1) % 10) }[pile.kind];
    shortcuts[key] = () => {
      if (pile.kind === 'foundation') return hand.drop(pile);
      hand.choose(pile);
      // The arrows go on from here, and can take more or less of a run.
      if (hand.grip.value) focusOn(pile);
    };
  }
  return shortcuts;
}

/** The board of the open game. `howTo` is its caption until there is something to tell. */
export function PlayBoard({
  game,
  howTo,
  ...props
}: Partial<BoardProps> & { game: GameInProgress; howTo: string }) {
  const { position, rules, followed, unfinished } = game;
  const hand = useMemo(() => new Hand(position, rules), [game]);
  const pointer = useMemo(() => followPointer(hand), [hand]);
  const [focusedId, setFocusedId] = useState('stock');
  const focused = hand.piles.find(({ id }) => id === focusedId) ?? hand.piles[0];
  const grip = hand.grip.value;
  useShortcuts(unfinished ? {} : shortcutsFor(hand));

  const onKeyDown = (event: KeyboardEvent) => {
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    const along = grip?.pile.id === focused.id && { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const shifted = grip && along ? { ...grip, depth: grip.depth + along } : undefined;
    if (shifted && shifted.depth < focused.cards.length && hand.canLift(shifted)) hand.lift(shifted);
    else focusOn(pileTowards(event.key, focused, hand.piles));
  };
  const pile = (pile: Pile) => ({
    tabIndex: pile.id === focused.id ? 0 : -1,
    onFocus: () => setFocusedId(pile.id),
    // Keys and screen readers click with no press; a pointer's click was handled as one.
    onClick: (event: MouseEvent) => event.detail === 0 && hand.choose(pile),
  });
  const lastMove = unfinished
    ? 'Pick the cards marked ?, from the left.'
    : describeLastMove({ position: followed.start, rules }, followed.moves);
  return (
    <Board
      {...props}
      position={position}
      rules={rules}
      caption={store.note.value?.text || game.remark || lastMove || howTo}
      hint={grip ? undefined : props.hint}
      controls={unfinished ? undefined : { hand, board: { ...pointer, onKeyDown }, pile }}
    />
  );
}
