import { registerSW } from 'virtual:pwa-register';
import { signal } from '@preact/signals';
import { render } from 'preact';
import { App } from './app.js';
import sprites from './cards/sprites.svg?raw';
import { Button } from './controls.js';
import './styles/base.css';
import './styles/controls.css';
import './styles/cards.css';
import './styles/board.css';
import './styles/views.css';
import './styles/pick.css';
import './styles/aside.css';
import './styles/page.css';

// A service worker keeps a copy of every file of the page, so that it works with no network.
const isUpdateWaiting = signal(false);
const update = registerSW({ onNeedRefresh: () => (isUpdateWaiting.value = true) });

/** A new release waits to be asked for, or for the last tab to close, so that it never interrupts a game. */
const UpdateNotice = () =>
  isUpdateWaiting.value && (
    <aside class="panel row" aria-label="Update">
      <p class="grow">A new version of this page is ready. Your games are kept.</p>
      <Button label="Update" look="primary" onClick={() => void update()} />
      <Button label="Later" onClick={() => (isUpdateWaiting.value = false)} />
    </aside>
  );

render([<UpdateNotice />, <App />], document.body);
document.body.insertAdjacentHTML('afterbegin', sprites);
