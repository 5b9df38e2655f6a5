import { type Signal, signal } from '@preact/signals';

/** A static host may serve other pages from the same origin. The number changes with the shape of what is stored. */
const PREFIX = 'klondike-ceiling/1/';

/** A signal that outlives a reload. Where the browser's storage is blocked or full, it lasts as long as the page. */
export class Stored<Value> {
  private readonly latest: Signal<Value>;
  /** As last read or written, to tell when another tab has changed it. */
  private text: string | null = null;

  constructor(
    private readonly scope: 'tab' | 'device',
    private readonly name: string,
    initial: Value,
    private readonly owner: Window = window,
  ) {
    this.latest = signal(initial);
    this.refresh();
  }

  get value(): Value {
    return this.latest.value;
  }

  set value(value: Value) {
    this.latest.value = value;
    this.withStorage((storage, key) => {
      storage.setItem(key, JSON.stringify(value));
      this.text = storage.getItem(key);
    });
  }

  update(change: (value: Value) => Value): void {
    this.refresh();
    this.value = change(this.latest.peek());
  }

  /** Takes in what other tabs have stored meanwhile. */
  refresh(): void {
    this.withStorage((storage, key) => {
      const text = storage.getItem(key);
      if (text !== null && text !== this.text) this.latest.value = JSON.parse(text);
      this.text = text;
    });
  }

  private withStorage(use: (storage: Storage, key: string) => void): void {
    try {
      use(this.scope === 'tab' ? this.owner.sessionStorage : this.owner.localStorage, PREFIX + this.name);
    } catch {
      // The signal still holds the value.
    }
  }
}
