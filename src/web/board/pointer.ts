import { useLayoutEffect, useRef } from 'preact/hooks';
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
function pileUnder(card: Element, board: HTMLElement, piles: Pile[], hand: Hand): Pile | undefined {
  const cardBox = card.getBoundingClientRect();
  const touched = [...board.querySelectorAll('.pile')]
    .map((element, i) => ({ pile: piles[i], area: overlap(cardBox, element.getBoundingClientRect()) }))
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

/** Gives the handler of a press on the board, which follows it to its end as a click or a drag. */
export function usePointer(piles: Pile[], hand: Hand) {
  /** The end of the last click that moved a card. */
  const movingClick = useRef<PointerEvent>(undefined);
  const abandon = useRef<() => void>(undefined);
  // A key may change the position in the middle of a press.
  useLayoutEffect(() => () => abandon.current?.(), [hand]);

  const click = (grip: Grip, press: PointerEvent, release: PointerEvent) => {
    const first = movingClick.current;
    const isSoon = first && press.timeStamp - first.timeStamp < DOUBLE_CLICK_MS;
    if (isSoon && distance(first, press) < DOUBLE_CLICK_PIXELS) return;
    hand.click(grip);
    // Every click on the stock is a draw, however quick.
    if (hand.hasMoved && grip.pile.kind !== 'stock') movingClick.current = release;
  };

  return (press: PointerEvent, board: HTMLElement): void => {
    if (press.button !== 0 || !press.isPrimary) return;
    abandon.current?.();
    const element = pressedElement(press, board);
    const pile = piles.find(({ id }) => id === element?.dataset.pile);
    if (!element || !pile) {
      hand.release();
      return;
    }
    const grip: Grip = { pile, depth: Number(element.dataset.depth ?? -1) };
    const listening = new AbortController();
    let dragging = false;

    const shift = (cards: string, by: string) => {
      for (const card of board.querySelectorAll<HTMLElement>(cards)) card.style.translate = by;
    };
    const stop = () => {
      listening.abort();
      delete board.dataset.dragging;
      shift('.card', '');
    };
    const move = (event: PointerEvent) => {
      if (!dragging && (distance(press, event) < DRAG_THRESHOLD || !hand.canLift(grip))) return;
      if (!dragging) hand.lift(grip);
      dragging = true;
      board.dataset.dragging = '';
      shift('.held', `${event.clientX - press.clientX}px ${event.clientY - press.clientY}px`);
    };
    const end = (release: PointerEvent) => {
      const target = dragging ? pileUnder(element, board, piles, hand) : undefined;
      const isClick = !dragging && distance(press, release) < element.offsetWidth;
      stop();
      if (release.type === 'pointercancel') hand.release();
      else if (isClick) click(grip, press, release);
      else if (target && target.kind !== 'stock') hand.drop(target);
      else hand.release();
    };
    abandon.current = stop;
    addEventListener('pointermove', move, listening);
    addEventListener('pointerup', end, listening);
    addEventListener('pointercancel', end, listening);
  };
}
