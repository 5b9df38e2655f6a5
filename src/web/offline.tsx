// A service worker keeps a copy of every file of the page, so that it works with no network.
import { registerSW } from 'virtual:pwa-register';
import { signal } from '@preact/signals';
import { Button } from './controls.js';

const isUpdateWaiting = signal(false);
const update = registerSW({ onNeedRefresh: () => (isUpdateWaiting.value = true) });

/** A new release waits to be asked for, or for the last tab to close, so that it never interrupts a game. */
export function UpdateNotice() {
  if (!isUpdateWaiting.value) return null;
  return (
    <aside class="panel row" aria-label="Update">
      <p class="grow">A new version of this page is ready. Your games are kept.</p>
      <Button label="Update" look="primary" onClick={() => void update()} />
      <Button label="Later" onClick={() => (isUpdateWaiting.value = false)} />
    </aside>
  );
}
