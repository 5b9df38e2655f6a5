import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Card, UNSEEN } from '../../game/cards.js';
import { CARD_PATTERN, parseCard } from '../../game/notation.js';
import { useShortcuts, VERBATIM } from '../controls.js';
import { PickDeck } from '../pick/pick-board.js';

const FIRST_CARD = new RegExp(`^[\\s,;/]*(${CARD_PATTERN})`, 'i');

// The seventh card, or a correction, replaces the view. The typing goes on in the next.
const typed = signal('');
let wasTyping = false;

export interface CardAsked {
  prompt: string;
  /** The cards that could be the answer. With none, nothing is being asked. */
  possible: Card[];
  /** Whether the answer also says that advice has been played, which a name typed ahead of the advice cannot mean. */
  followsAdvice?: boolean;
  /** Hears an impossible card too, so that it can say why. */
  onPick?: (card: Card) => void;
  /** Buttons, beside the question. */
  children?: ComponentChildren;
}

/** Asks for one card, by a tap on the deck or by its name. */
export function CardQuestion({ prompt, possible, followsAdvice, onPick, children }: CardAsked) {
  const field = useRef<HTMLInputElement>(null);
  const lastTapped = useRef(UNSEEN);
  useShortcuts({ c: () => field.current?.focus() });
  useLayoutEffect(() => {
    const input = field.current;
    if (wasTyping) input?.focus({ preventScroll: true });
    return () => {
      wasTyping = document.activeElement === input;
    };
  }, []);

  const takeTyped = () => {
    const [whole, name] = FIRST_CARD.exec(typed.value) ?? [];
    if (!whole || !onPick) return;
    typed.value = typed.value.slice(whole.length);
    // The next key may come before the next render.
    if (field.current) field.current.value = typed.value;
    onPick(parseCard(name));
  };
  // Names that came before their questions are taken in turn, or wait for Enter.
  useLayoutEffect(() => {
    if (!followsAdvice) takeTyped();
  });
  const type = (text: string) => {
    const isWaiting = FIRST_CARD.test(typed.value) && text.startsWith(typed.value);
    typed.value = text;
    if (!isWaiting) takeTyped();
  };
  const tap = (card: Card, { detail }: MouseEvent) => {
    // The second half of a double tap would answer the next question.
    if (detail > 1 && card === lastTapped.current) return;
    lastTapped.current = card;
    typed.value = '';
    onPick?.(card);
  };

  return (
    <>
      <div class="asking line tight">
        <strong class="grow" role="status">
          {prompt}
        </strong>
        {children}
      </div>
      <PickDeck left={possible} onPick={tap} />
      <label class="row typed-card muted">
        {FIRST_CARD.test(typed.value) ? 'Press Enter once the moves are made' : 'Or type it, as in QH'}
        <input
          ref={field}
          type="text"
          value={typed.value}
          aria-keyshortcuts="C"
          aria-invalid={typed.value.trim().length > 2 && !FIRST_CARD.test(typed.value)}
          {...VERBATIM}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={({ key, currentTarget }) => {
            if (key === 'Enter') takeTyped();
            if (key === 'Escape') currentTarget.blur();
          }}
        />
      </label>
    </>
  );
}
