import { Store } from '../../src/web/state/store.js';

export const SITE = 'http://127.0.0.1:5252/';

export const fakeStorage = (items = {}) => ({
  getItem: (key) => items[key] ?? null,
  setItem(key, text) {
    items[key] = text;
  },
});

/** As much of a browser's tab as the store uses. Its timers run only when `wait` is called. */
export class FakeTab {
  store: Store;
  /** How many more changes of the address the browser will take before it throws. */
  changesLeft = Infinity;
  private entries: { url: URL; state?: unknown }[];
  private index = 0;
  private listeners = {};
  private timers = [];

  constructor(
    link = '',
    readonly localStorage = fakeStorage(),
    readonly sessionStorage = fakeStorage(),
  ) {
    this.entries = [{ url: new URL(link, SITE) }];
    this.load('navigate');
  }

  get location(): URL {
    return this.entries[this.index].url;
  }

  get game() {
    return this.store.open.value.game;
  }

  history = {
    replaceState: (state, _, link) => this.write(this.index, 1, { state, url: new URL(link) }),
    pushState: (state, _, link) => this.write(this.index + 1, Infinity, { state, url: new URL(link) }),
  };
  performance;
  setTimeout = (run) => this.timers.push(run);
  addEventListener = (name, listener) => Object.assign(this.listeners, { [name]: listener });

  wait() {
    for (const run of this.timers.splice(0)) run();
  }

  /** As on a phone, the page gets no warning. */
  reload() {
    this.load('reload');
  }

  /** Back is -1, and Forward 1. */
  travel(by: number) {
    if (!this.entries[this.index + by]) return;
    this.index += by;
    this.listeners.popstate(this.entries[this.index]);
  }

  private write(index, replaced, entry) {
    if (this.changesLeft-- <= 0) throw new DOMException('too many', 'SecurityError');
    this.entries.splice(index, replaced, entry);
    this.index = index;
  }

  private load(type) {
    this.timers = [];
    this.performance = { getEntriesByType: () => [{ type }] };
    this.store = new Store(this);
  }
}
