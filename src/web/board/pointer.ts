import type { TargetedPointerEvent } from 'preact';
import { endsAt, type Grip, type Hand } from './hand.js';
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
export function followPointer(hand: Hand) {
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
