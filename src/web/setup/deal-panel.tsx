import { useEffect, useState } from 'preact/hooks';
import { SCHEMES } from '../../deals/schemes.js';
import { displayCard } from '../../game/cards.js';
import { countUp } from '../../game/position.js';
import { countOf } from '../../report/figures.js';
import { describeGame } from '../../report/goal-words.js';
import { Button, Dialog, Fault } from '../controls.js';
import { Picker } from '../pick/picker.js';
import { Habits } from '../review/habits.js';
import { type KeptGame, reopen } from '../state/kept-games.js';
import { dealNameIn } from '../state/question.js';
import { store } from '../state/this-tab.js';
import { DealImport } from './deal-import.js';

/** The deals that the published figures count. */
const RANDOM_DEALS = 1_000_000;
const randomDeal = () => String(1 + Math.floor(Math.random() * RANDOM_DEALS));
const SCHEME_HINT = Object.keys(SCHEMES).map((name) => `${name}:`);

/** Takes a file dropped anywhere on the page, which the browser would otherwise open in its place. */
function useDroppedFile(onFile: (file: File) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    const listen = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) onFile(file);
    };
    addEventListener('dragover', listen, listening);
    addEventListener('drop', listen, listening);
    return () => listening.abort();
  }, []);
}

const faceUpIn = (kept: KeptGame): string =>
  reopen(kept)
    .question.position.columns.flatMap(({ cards }) => cards.slice(-1))
    .map(displayCard)
    .join(' ');

function KeptGames({ onClose }: { onClose: () => void }) {
  const all = store.keptGames.value;
  return (
    <Dialog title="Your games" onClose={onClose}>
      {all.length === 0 && <p>Each game that you begin in Play or Coach is kept here, on this device.</p>}
      <Habits all={all} nameOf={(kept) => dealNameIn(kept.address) || faceUpIn(kept)} />
      {all.map((kept) => {
        const { question, game } = reopen(kept);
        const name = dealNameIn(kept.address);
        const open = () => {
          store.openKept(kept);
          onClose();
        };
        return (
          <p key={kept.address.game + kept.start} class="row">
            <Button label={name ? `Deal ${name}` : faceUpIn(kept)} onClick={open} />
            <span class="muted">
              {countOf(game.followed.moves.length, 'move')}, {countOf(countUp(game.position), 'card')} up.{' '}
              {describeGame(question.rules, question)}.
            </span>
          </p>
        );
      })}
    </Dialog>
  );
}

/** On the number that has been typed, or else a random one: the open deal's answer may have been seen. */
function playFairly(): void {
  if (!store.hasTypedName) store.typedName.value = randomDeal();
  store.openTyped({ view: 'play', fair: 'true' });
}

export function DealPanel() {
  const [dialog, setDialog] = useState<'import' | 'picker' | 'kept'>();
  const [dropped, setDropped] = useState<File>();
  const fault = store.refusal.value;
  useDroppedFile((file) => {
    setDropped(file);
    setDialog('import');
  });

  const submit = (event: Event) => {
    event.preventDefault();
    store.openTyped();
    // The next key is meant for the game.
    if (!store.refusal.value) (document.activeElement as HTMLElement).blur();
  };
  const close = () => {
    setDialog(undefined);
    setDropped(undefined);
  };

  return (
    <section class="panel deal stack" aria-label="Deal">
      <h2>Deal</h2>
      <form class="row" onSubmit={submit}>
        <input
          type="text"
          class="grow"
          value={store.typedName.value}
          placeholder="Number"
          aria-label="Deal number"
          aria-describedby={fault ? 'deal-fault' : 'deal-schemes'}
          aria-invalid={fault !== undefined}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => (store.typedName.value = event.currentTarget.value)}
        />
        <Button type="submit" label="Open" look="primary" />
      </form>
      <Fault id="deal-fault">{fault}</Fault>
      <p id="deal-schemes" class="muted">
        Another program’s number takes a prefix: {SCHEME_HINT.join(' ')}
      </p>
      <div class="row sources">
        <Button label="Random" icon="shuffle" onClick={() => store.openNamed(randomDeal())} />
        <Button label="Paste" icon="file" onClick={() => setDialog('import')} />
        <Button label="Pick" icon="cards" onClick={() => setDialog('picker')} />
        <Button label="New fair game" icon="play" onClick={playFairly} />
        <Button label="Your games" icon="undo" onClick={() => setDialog('kept')} />
      </div>
      {dialog === 'import' && <DealImport dropped={dropped} onClose={close} />}
      {dialog === 'kept' && <KeptGames onClose={close} />}
      {dialog === 'picker' && <Picker game={store.gameName.value} onClose={close} />}
    </section>
  );
}
