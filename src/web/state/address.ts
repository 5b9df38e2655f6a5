import { signal } from '@preact/signals';
import { hyphenated } from '../../game/input-error.js';
import { CHOICE_NAMES } from '../../game/rules.js';

export const RULE_FIELDS = [...CHOICE_NAMES.map(hyphenated), 'goal'];
export const QUESTION_FIELDS = ['deal', 'layout', ...RULE_FIELDS];
const QUERY_FIELDS = ['deal', ...RULE_FIELDS, 'max-moves', 'view', 'fair', 'pair', 'deals', 'players'];
/** These can be long, and are the user's own. After the `#`, they never reach the host. */
const FRAGMENT_FIELDS = ['layout', 'moves'];
/** Safari throws after 100 changes of the address in 30 s. */
const REWRITE_GAP_MS = 400;
/** The state of a history entry that the page has shown. A link that has just been followed has none. */
const SHOWN = 'shown';

/** The fields of a link, as text that has not been checked. */
export type Address = Partial<Record<string, string>>;

export const readAddress = ({ search, hash }: Pick<URL, 'search' | 'hash'>): Address =>
  Object.fromEntries([...new URLSearchParams(search), ...new URLSearchParams(hash.slice(1))]);

/** These fields alone. Each is present, so that as a change it also clears those that the address lacks. */
export const pickFields = (address: Address, fields: readonly string[]): Address =>
  Object.fromEntries(fields.map((field) => [field, address[field]]));

function formatFields(address: Address, fields: readonly string[], mark: string): string {
  const given = fields.flatMap((field) => (address[field] === undefined ? [] : [[field, address[field]]]));
  const readable = String(new URLSearchParams(given)).replace(/%(3A|2C|2F|3D)/g, decodeURIComponent);
  return readable && mark + readable;
}

/** The names in a list of players. An address spells a space as `+`, which is also what joins a mix of tips. */
export const playersIn = (list: string): string[] =>
  list.split(',').flatMap((name) => name.trim().replaceAll(' ', '+') || []);

/** The page's address, which the browser's own follows as fast as it is allowed to. */
export class AddressBar {
  readonly fields = signal<Address>({});
  private resting = false;
  private overdue = false;

  constructor(private readonly window: Window) {}

  /** Tells of the present address, and of each later one. `byLink` is false for a reload, Back and Forward. */
  follow(onArrival: (address: Address, byLink: boolean) => void): void {
    const { window } = this;
    const arrive = (byLink: boolean) => {
      this.write('replaceState', window.location.href);
      onArrival(readAddress(window.location), byLink);
    };
    // The entry's state cannot tell a reload: Chromium drops it if the address was rewritten on the way out.
    const [load] = window.performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    arrive(load?.type !== 'reload' && load?.type !== 'back_forward');
    window.addEventListener('popstate', ({ state }) => arrive(state !== SHOWN));
    window.addEventListener('beforeunload', () => this.flush());
  }

  /** The link to the page as it is now, or as it would be after the changes. */
  linkTo(changes?: Address): string {
    const { pathname, href } = this.window.location;
    const address = { ...this.fields.value, ...changes };
    const fields = formatFields(address, QUERY_FIELDS, '?') + formatFields(address, FRAGMENT_FIELDS, '#');
    return new URL(pathname + fields, href).href;
  }

  /** Changes the address in place. */
  amend(changes: Address): void {
    const before = this.linkTo();
    this.fields.value = { ...this.fields.value, ...changes };
    this.overdue ||= this.linkTo() !== before;
    this.rewrite();
  }

  /** Adds an entry to the history, so that Back returns to the deal, the rules and the view that were left. */
  push(changes: Address): void {
    this.flush();
    if (this.linkTo(changes) !== this.window.location.href) this.write('pushState', this.linkTo(changes));
  }

  private flush(): void {
    if (this.overdue) this.write('replaceState', this.linkTo());
  }

  private rewrite(): void {
    if (this.resting || !this.overdue) return;
    this.flush();
    this.resting = true;
    this.window.setTimeout(() => {
      this.resting = false;
      this.rewrite();
    }, REWRITE_GAP_MS);
  }

  private write(how: 'pushState' | 'replaceState', link: string): void {
    try {
      this.window.history[how](SHOWN, '', link);
      this.overdue = false;
    } catch {
      // The browser has had too many changes. The page goes on, and the address catches up.
      this.overdue = true;
    }
  }
}
