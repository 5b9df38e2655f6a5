import { useMemo, useState } from 'preact/hooks';
import { classes } from '../controls.js';
import { useShortcuts } from '../keys.js';
import { Board, type BoardControls, type BoardProps } from './board.js';
import { Hand, type HandEvents, holds } from './hand.js';
import { type Pile, pilesOf } from './piles.js';
import { usePointer } from './pointer.js';

/** The pile that an arrow key leads to: the next one along, or the nearest in the other row. */
function pileTowards(key: string, from: Pile, piles: Pile[]): Pile | undefined {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) return piles.at((piles.indexOf(from) + step) % piles.length);
  const row = piles.filter(({ kind }) => (kind === 'column') === (key === 'ArrowDown'));
  return row.sort((a, b) => Math.abs(a.x - from.x) - Math.abs(b.x - from.x))[0];
}

const focusOn = (pile: Pile | undefined): void =>
  document.querySelector<HTMLElement>(`button[data-pile="${pile?.id}"]`)?.focus({ preventScroll: true });

function shortcutsFor(hand: Hand, piles: Pile[]): Record<string, () => void> {
  const shortcuts: Record<string, () => void> = { escape: () => hand.release() };
  for (const pile of piles) {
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

interface PlayBoardProps extends BoardProps, HandEvents {
  /** Takes no move for now. */
  frozen?: boolean;
}

export function PlayBoard(props: PlayBoardProps) {
  const { position, rules, hint, frozen, onMove, onRemark } = props;
  const piles = useMemo(() => pilesOf(position, rules), [position, rules]);
  const hand = useMemo(() => new Hand(position, rules, { onMove, onRemark }), [position, rules]);
  const [focusedId, setFocusedId] = useState('stock');
  const focused = piles.find(({ id }) => id === focusedId) ?? piles[0];
  const grip = hand.grip.value;
  const onPress = usePointer(piles, hand);
  useShortcuts(frozen ? {} : shortcutsFor(hand, piles));

  const onArrow = (event: KeyboardEvent) => {
    event.preventDefault();
    const along = grip?.pile.id === focused.id && { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const shifted = grip && along ? { ...grip, depth: grip.depth + along } : undefined;
    if (shifted && shifted.depth < focused.cards.length && hand.canLift(shifted)) hand.lift(shifted);
    else focusOn(pileTowards(event.key, focused, piles));
  };

  const controls: BoardControls = {
    boardProps: {
      onPointerDown: (event) => onPress(event, event.currentTarget),
      onKeyDown: (event) => event.key.startsWith('Arrow') && onArrow(event),
    },
    pileProps: (pile) => ({
      tabIndex: pile.id === focused.id ? 0 : -1,
      onFocus: () => setFocusedId(pile.id),
      // Keys and screen readers click with no press; a pointer's click was handled as one.
      onClick: (event) => event.detail === 0 && hand.choose(pile),
    }),
    cardClass: (card) => classes({ movable: hand.canLift(card), held: holds(grip, card) }),
  };
  return (
    <Board
      {...props}
      hint={grip ? undefined : hint}
      landings={hand.moves}
      controls={frozen ? undefined : controls}
    />
  );
}
