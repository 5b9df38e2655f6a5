import { useEffect, useRef, useState } from 'preact/hooks';
import { UNSEEN } from '../../game/cards.js';
import { tryParseCard } from '../../game/notation.js';
import type { Position } from '../../game/position.js';
import { GAMES, type GameName } from '../../game/rules.js';
import { findFault } from '../../game/validate.js';
import { countOf } from '../../report/figures.js';
import { Button, closeDialog, Dialog, isWithin, sentence } from '../controls.js';
import { Stored } from '../state/stored.js';
import { store } from '../state/this-tab.js';
import { erase, insert, isBlank, type Picks, place, remove, startAt, type } from './edits.js';
import { PickBoard, PickDeck, pileSizes } from './pick-board.js';
import { blankDeal, cardsLeft, slotsOf, withLastCard } from './slots.js';

const SEPARATOR = /^(Enter|[\s,;])$/;
const ENDS_IN_SUIT = /.[cdsh]$/i;
/** Enough to take back every pick of two decks, and as many corrections. */
const MAX_STEPS = 250;

/** For each game of the family: the present picks first, then those that Undo brings back. */
const stored = new Stored<Partial<Record<GameName, { drafts: Picks[] }>>>('device', 'picks', {});

function resume([last, ...older]: Picks[], blank: Picks): Picks[] {
  if (!last || isBlank(last)) return [blank, ...older];
  return [{ ...last, remark: 'These cards are from last time. Clear starts again.' }, ...older];
}

/** The picks with their history. Each change is stored, so that nothing loses a pick. */
function usePicks(game: GameName, blank: Picks) {
  const [[picks, ...older], setHistory] = useState(() => resume(stored.value[game]?.drafts ?? [], blank));
  const [refusal, refuse] = useState<string>();
  const keep = (...changed: Picks[]) => {
    const drafts = changed.slice(0, MAX_STEPS);
    stored.update((all) => ({ ...all, [game]: { drafts } }));
    setHistory(drafts);
    refuse(undefined);
  };
  return {
    picks,
    remark: refusal ?? picks.remark,
    edit: (next: Picks | string) => (typeof next === 'string' ? refuse(next) : keep(next, picks, ...older)),
    moveTo: (cursor: number) => keep({ ...picks, cursor, justPicked: false, remark: undefined }, ...older),
    undo: older.length > 0 ? () => keep(...older) : undefined,
  };
}

function whyNotOpen(position: Position, game: GameName): string | undefined {
  const empty = slotsOf(position).all.find(({ card, faceUp }) => faceUp && card === UNSEEN);
  if (empty) return `${empty.name} is face up, so it must be given.`;
  const fault = findFault(position, game);
  return fault && sentence(fault.reason);
}

/** For a game `inProgress`, it asks first for the sizes of the piles. */
export function Picker({ inProgress }: { inProgress?: boolean }) {
  const game = store.gameName.value;
  const blank = startAt(blankDeal(GAMES[game]), inProgress);
  const { picks, remark, edit, moveTo, undo } = usePicks(game, blank);
  const { position, slips = {}, cursor, justPicked } = picks;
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
  const takeBack = () => (justPicked && undo ? undo() : edit(erase(picks)));
  const step = (by: number) => moveTo((cursor + by + slots.length) % slots.length);
  const takeTyping = (text: string, ended: boolean) => {
    if (!ended && tryParseCard(text) === undefined) setTyped(text);
    else if (text) edit(type(picks, text));
  };
  const actionOf = ({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent) => {
    if (ctrlKey || metaKey || altKey) return key === 'z' ? undo : undefined;
    if (SEPARATOR.test(key)) return target === desk.current ? () => takeTyping(typed, true) : undefined;
    if (key.length === 1) return () => takeTyping(typed + key, ENDS_IN_SUIT.test(typed + key));
    return {
      Backspace: () => (typed ? setTyped(typed.slice(0, -1)) : takeBack()),
      Insert: () => edit(insert(picks)),
      Delete: () => edit(remove(picks)),
      ArrowLeft: () => step(-1),
      ArrowUp: () => step(-1),
      ArrowRight: () => step(1),
      ArrowDown: () => step(1),
    }[key];
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const action = actionOf(event);
    if (!action || isWithin(event, 'select')) return;
    event.preventDefault();
    focusDesk();
    setTyped('');
    action();
  };
  const onClick = (event: MouseEvent) => {
    setTyped('');
    if (event.detail > 0 && !isWithin(event, 'select')) focusDesk();
  };
  const open = () => {
    // The next visit must not begin with these cards, though Undo still brings them back.
    edit(blank);
    store.openPosition(complete);
    closeDialog();
  };

  return (
    <Dialog title="Pick the cards" class="picker" onKeyDown={onKeyDown} onClick={onClick}>
      <div ref={desk} class="pick-desk stack" tabIndex={-1} autofocus={!inProgress}>
        <div class="pick-sheet stack">
          <details open={inProgress}>
            <summary>A game in progress</summary>
            {pileSizes(position, (next) => edit(startAt(next, true)))}
          </details>
          <PickBoard picks={picks} complete={complete} onChoose={moveTo} />
          <p class="muted">
            Click a card or type it, as in <kbd>QH</kbd>. Over another card, one that is in use swaps with it.
            Insert and Remove shift the cards that follow. A face-down place left empty counts as unseen.
          </p>
          {openDeal && <Button label="Copy the open deal" onClick={() => edit(startAt(openDeal))} />}
        </div>
        <div class="stack">
          <p role="status">
            <strong>{slots[cursor]?.name ?? 'Done'}.</strong>{' '}
            {typed ? <kbd>{typed}</kbd> : (remark ?? slips[cursor] ?? `${countOf(left, 'card')} left.`)}
          </p>
          <PickDeck
            left={cardsLeft(position)}
            canSwap={slots[cursor]?.card !== UNSEEN}
            onPick={(card) => edit(place(picks, card))}
          />
          <div class="pick-tools line fill">
            <Button label="Erase" shortcut="Backspace" onClick={takeBack} />
            <Button label="Insert" shortcut="Insert" onClick={() => edit(insert(picks))} />
            <Button label="Remove" shortcut="Delete" onClick={() => edit(remove(picks))} />
            <Button label="Clear" onClick={() => edit(blank)} />
            <Button label="Undo" disabled={!undo} onClick={undo} />
          </div>
        </div>
      </div>
      <footer class="line">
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
