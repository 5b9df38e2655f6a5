import { SCHEMES } from '../../deals/schemes.js';
import { Button, Entry, openDialog, useWindowEvent } from '../controls.js';
import { Picker } from '../pick/picker.js';
import { store } from '../state/this-tab.js';
import { DealImport } from './deal-import.js';
import { YourGames } from './your-games.js';

/** The deals that the published figures count. */
const RANDOM_DEALS = 1_000_000;
const randomDeal = () => String(1 + Math.floor(Math.random() * RANDOM_DEALS));
const SCHEME_HINT = Object.keys(SCHEMES).map((name) => `${name}:`);

/** Takes a file dropped anywhere on the page, which the browser would otherwise open in its place. */
function takeFile(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (event.type === 'drop' && file) openDialog(<DealImport dropped={file} />);
}

function openTyped(): void {
  store.openTyped();
  // The next key is meant for the game.
  if (!store.refusal.value) (document.activeElement as HTMLElement).blur();
}

/** On the number that has been typed, or else a random one: the open deal's answer may have been seen. */
function playFairly(): void {
  if (!store.hasTypedName) store.typedName.value = randomDeal();
  store.openTyped({ view: 'play', fair: 'true' });
}

export function DealPanel() {
  useWindowEvent('dragover', takeFile);
  useWindowEvent('drop', takeFile);
  return (
    <section class="panel deal stack" aria-label="Deal">
      <h2>Deal</h2>
      <Entry
        label="Deal number"
        placeholder="Number"
        value={store.typedName.value}
        hint={`Another program’s number takes a prefix: ${SCHEME_HINT.join(' ')}`}
        fault={store.refusal.value}
        action={{ label: 'Open', onClick: openTyped }}
        onChange={(text) => (store.typedName.value = text)}
      />
      <div class="sources row fill">
        <Button label="Random" icon="shuffle" onClick={() => store.openNamed(randomDeal())} />
        <Button label="Paste" icon="file" onClick={() => openDialog(<DealImport />)} />
        <Button label="Pick" icon="cards" onClick={() => openDialog(<Picker />)} />
        <Button label="New fair game" icon="play" onClick={playFairly} />
        <Button label="Your games" icon="undo" onClick={() => openDialog(<YourGames />)} />
      </div>
    </section>
  );
}
