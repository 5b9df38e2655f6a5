import { useEffect, useRef, useState } from 'preact/hooks';
import { UNSEEN } from '../../game/cards.js';
import { tryParseCard } from '../../game/notation.js';
import type { Position } from '../../game/position.js';
import { GAMES, type GameName } from '../../game/rules.js';
import { findFault } from '../../game/validate.js';
import { countOf } from '../../report/figures.js';
import { Button, Dialog, sentence } from '../controls.js';
import { store } from '../state/this-tab.js';
import { erase, insert, place, remove, startAt, type } from './edits.js';
import { PickBoard, PickDeck } from './pick-board.js';
import { PileSizes } from './pile-sizes.js';
import { blankDeal, cardsLeft, slotsOf, withLastCard } from './slots.js';
import { usePicks } from './use-picks.js';

const SEPARATOR = /^(Enter|[\s,;])$/;
const ENDS_IN_SUIT = /.[cdsh]$/i;

function whyNotOpen(position: Position, game: GameName): string | undefined {
  const empty = slotsOf(position).all.find(({ card, faceUp }) => faceUp && card === UNSEEN);
  if (empty) return `${empty.name} is face up, so it must be given.`;
  const fault = findFault(position, game);
  return fault && sentence(fault.reason);
}

interface PickerProps {
  game: GameName;
  /** Asks first for the sizes of the piles. */
  inProgress?: boolean;
  onClose: () => void;
}

const isInList = ({ target }: Event): boolean => (target as Element).closest('select') !== null;

export function Picker({ game, inProgress, onClose }: PickerProps) {
  const blank = startAt(blankDeal(GAMES[game]), inProgress);
  const { position, slips = {}, cursor, justPicked, remark, edit, moveTo, undo } = usePicks(game, blank);
  const openDeal = inProgress || store.fairGame.value ? undefined : store.question.value.value?.position;
  /** The start of a card's name. */
  const [typed, setTyped] = useState('');
  const desk = useRef<HTMLDivElement>(null);
  const slots = slotsOf(position).all;
  const slipped = slots.find(({ index }) => slips[index]);
  const complete = slipped ? position : withLastCard(position);
  const left = cardsLeft(complete).length;
  const obstacle = slipped ? `${slipped.name}: ${slips[slipped.index]}` : whyNotOpen(complete, game);

  useEffect(() => {
    if (justPicked) desk.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [cursor]);

  // A button that kept the focus would be pressed again by the space between two typed cards.
  const focusDesk = () => desk.current?.focus({ preventScroll: true });
  const takeBack = () => (justPicked && undo ? undo() : edit(erase));
  const step = (by: number) => moveTo((cursor + by + slots.length) % slots.length);
  const takeTyping = (text: string, ended: boolean) => {
    if (!ended && tryParseCard(text) === undefined) setTyped(text);
    else if (text) edit(type(text));
  };
  const actionOf = ({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent) => {
    if (ctrlKey || metaKey || altKey) return key === 'z' ? undo : undefined;
    if (SEPARATOR.test(key)) return target === desk.current ? () => takeTyping(typed, true) : undefined;
    if (key.length === 1) return () => takeTyping(typed + key, ENDS_IN_SUIT.test(typed + key));
    return {
      Backspace: () => (typed ? setTyped(typed.slice(0, -1)) : takeBack()),
      Insert: () => edit(insert),
      Delete: () => edit(remove),
      ArrowLeft: () => step(-1),
      ArrowUp: () => step(-1),
      ArrowRight: () => step(1),
      ArrowDown: () => step(1),
    }[key];
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const action = actionOf(event);
    if (!action || isInList(event)) return;
    event.preventDefault();
    focusDesk();
    setTyped('');
    action();
  };
  const onClick = (event: MouseEvent) => {
    setTyped('');
    if (event.detail > 0 && !isInList(event)) focusDesk();
  };
  const open = () => {
    // The next visit must not begin with these cards, though Undo still brings them back.
    edit(() => blank);
    store.openPosition(complete);
    onClose();
  };

  return (
    <Dialog title="Pick the cards" class="picker" onClose={onClose} onKeyDown={onKeyDown} onClick={onClick}>
      <div ref={desk} class="pick-desk stack" tabIndex={-1} autofocus={!inProgress}>
        <div class="pick-sheet stack">
          <details open={inProgress}>
            <summary>A game in progress</summary>
            <PileSizes game={game} position={position} onEdit={edit} />
          </details>
          <PickBoard
            position={position}
            complete={complete}
            slips={slips}
            cursor={cursor}
            onChoose={moveTo}
          />
          <p class="muted">
            Click a card or type it, as in <kbd>QH</kbd>. Over another card, one that is in use swaps with it.
            Insert and Remove shift the cards that follow. A face-down place left empty counts as unseen.
          </p>
          {openDeal && <Button label="Copy the open deal" onClick={() => edit(() => startAt(openDeal))} />}
        </div>
        <div class="stack">
          <p role="status">
            <strong>{slots[cursor]?.name ?? 'Done'}.</strong>{' '}
            {typed ? <kbd>{typed}</kbd> : (remark ?? slips[cursor] ?? `${countOf(left, 'card')} left.`)}
          </p>
          <PickDeck
            left={cardsLeft(position)}
            canSwap={slots[cursor]?.card !== UNSEEN}
            onPick={(card) => edit(place(card))}
          />
          <div class="row pick-tools">
            <Button label="Erase" shortcut="Backspace" onClick={takeBack} />
            <Button label="Insert" shortcut="Insert" onClick={() => edit(insert)} />
            <Button label="Remove" shortcut="Delete" onClick={() => edit(remove)} />
            <Button label="Clear" onClick={() => edit(() => blank)} />
            <Button label="Undo" disabled={!undo} onClick={undo} />
          </div>
        </div>
      </div>
      <footer>
        <p id="pick-obstacle" class={slipped ? 'fault' : 'muted'}>
          {obstacle}
        </p>
        <Button
          label="Open this deal"
          look="primary"
          aria-describedby="pick-obstacle"
          disabled={obstacle !== undefined}
          onClick={open}
        />
      </footer>
    </Dialog>
  );
}
