import { useMemo, useState } from 'preact/hooks';
import { useShortcuts } from '../events.js';
import { Board, type BoardProps } from './board.js';
import { Hand } from './hand.js';
import type { Pile } from './piles.js';
import { followPointer } from './pointer.js';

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

/** The board of the open game. While it is `frozen`, it takes no move. */
export function PlayBoard({ frozen, ...props }: BoardProps & { frozen?: boolean }) {
  const hand = useMemo(() => new Hand(props.position, props.rules), [props.position, props.rules]);
  const pointer = useMemo(() => followPointer(hand), [hand]);
  const [focusedId, setFocusedId] = useState('stock');
  const focused = hand.piles.find(({ id }) => id === focusedId) ?? hand.piles[0];
  const grip = hand.grip.value;
  useShortcuts(frozen ? {} : shortcutsFor(hand));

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
  const controls = { hand, board: { ...pointer, onKeyDown }, pile };
  return <Board {...props} hint={grip ? undefined : props.hint} controls={frozen ? undefined : controls} />;
}
