// The page's controls, its keys and its dialogs.
import { signal } from '@preact/signals';
import type { ComponentProps, TargetedEvent, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

/** Joins class names; those in an object count where their value is true. */
export const classes = (...parts: (string | undefined | Record<string, boolean | undefined>)[]): string =>
  parts
    .flatMap((part) => (typeof part === 'object' ? Object.keys(part).filter((name) => part[name]) : part))
    .filter(Boolean)
    .join(' ');

/** Pen strokes in a box of 24. */
const STROKES = {
  back: 'm15 5-7 7 7 7',
  bulb: 'M9.5 21h5M9 17v-1.5a6.5 6.5 0 1 1 6 0V17z',
  cards: 'M9 4h11v15H9zM5.5 8 3 8.5 5.5 21l5-1',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  close: 'M6 6l12 12M18 6 6 18',
  file: 'M6 3h8l5 5v13H6zm8 0v5h5M9.5 13h6m-6 4h6',
  first: 'm18 5-7 7 7 7M6 5v14',
  forward: 'm9 5 7 7-7 7',
  graph: 'M4 4v16h16M8 15l3.5-5 3 3L20 6',
  last: 'm6 5 7 7-7 7M18 5v14',
  link: 'M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1-1',
  pause: 'M8 5v14m8-14v14',
  play: 'M7 4.5v15L19 12z',
  question: 'M8.5 9a3.5 3.5 0 1 1 5.2 3.1c-1.1.6-1.7 1.2-1.7 2.4M12 18.5h0',
  redeal: 'M19.5 13a7.5 7.5 0 1 1-2.2-6.3L20 9.3M20 4.5v5h-5',
  redo: 'm15 4 5 5-5 5m5-5H9.5a5.5 5.5 0 0 0 0 11H13',
  shuffle: 'M3 7h3c5 0 6 10 11 10h4m-3-3 3 3-3 3M3 17h3c5 0 6-10 11-10h4m-3-3 3 3-3 3',
  undo: 'M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11',
};

export const Icon = ({ name }: { name: keyof typeof STROKES }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={STROKES[name]} />
  </svg>
);

interface ButtonProps extends Omit<ComponentProps<'button'>, 'icon' | 'class' | 'onClick'> {
  label: string;
  icon?: keyof typeof STROKES;
  look?: 'primary' | 'icon-only';
  /** The key that does the same. */
  shortcut?: string;
  onClick?: () => void;
}

/** A disabled button keeps the focus, so that the keyboard is not thrown back to the top of the page. */
export const Button = ({ label, icon, look, shortcut, disabled, onClick, ...rest }: ButtonProps) => (
  <button
    type="button"
    class={classes('button', look)}
    title={shortcut ? `${label} (${shortcut})` : look === 'icon-only' ? label : undefined}
    aria-keyshortcuts={shortcut}
    aria-disabled={disabled}
    onClick={() => disabled || onClick?.()}
    {...rest}
  >
    {icon && <Icon name={icon} />}
    <span class={classes({ spoken: look === 'icon-only' })}>{label}</span>
  </button>
);

export const IconButton = (props: ButtonProps) => <Button look="icon-only" {...props} />;

interface FieldProps<Value> {
  label: string;
  value: Value;
  title?: string;
  placeholder?: string;
  disabled?: boolean;
  'aria-invalid'?: boolean;
  onChange: (value: Value) => void;
}

/** The options of a list of whole numbers, both ends included. */
export const range = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);

export function Select<Value extends string | number>(
  props: FieldProps<Value> & { options: readonly Value[]; textOf?: (value: Value) => string },
) {
  const { label, options, textOf = String, onChange, ...rest } = props;
  const byPointer = useRef(false);
  // A link may hold a value that the list does not offer.
  const all = [...new Set([...options, props.value])];
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select
        {...rest}
        aria-label={label}
        onPointerDown={() => (byPointer.current = true)}
        onKeyDown={() => (byPointer.current = false)}
        onChange={({ currentTarget }) => {
          // Whoever chose by pointer means the next key for the game.
          if (byPointer.current) currentTarget.blur();
          onChange(all[currentTarget.selectedIndex]);
        }}
      >
        {all.map((value) => (
          <option value={value}>{textOf(value)}</option>
        ))}
      </select>
    </label>
  );
}

/** Cards, numbers and names are no prose, so a phone must not mend them. */
export const VERBATIM = { autocapitalize: 'off', autocomplete: 'off', spellcheck: false } as const;

/** `onChange` hears the text once it is entered or left, and undefined if there is none. */
export const TextField = ({ label, value, onChange, ...rest }: FieldProps<string | undefined>) => (
  <label class="field">
    <span class="label">{label}</span>
    <input
      {...rest}
      {...VERBATIM}
      type="text"
      key={value}
      defaultValue={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value.trim() || undefined)}
    />
  </label>
);

export function Checkbox({ label, value, title, onChange }: FieldProps<boolean>) {
  const toggle = ({ currentTarget }: TargetedEvent<HTMLInputElement>) => {
    // The tick follows `value` alone, since the change may be refused.
    currentTarget.checked = value;
    onChange(!value);
  };
  return (
    <label class="checkbox line" title={title}>
      <input type="checkbox" checked={value} onChange={toggle} />
      {label}
    </label>
  );
}

interface EntryProps extends FieldProps<string> {
  hint: string;
  fault?: string;
  action: ButtonProps;
}

/** A line of text with the button that takes it, which Enter presses too. `onChange` hears every key. */
export function Entry({ label, hint, fault, action, onChange, ...rest }: EntryProps) {
  const id = useId();
  return (
    <form class="stack" onSubmit={(event) => event.preventDefault()}>
      <div class="row">
        <input
          {...rest}
          {...VERBATIM}
          type="text"
          class="grow"
          aria-label={label}
          aria-describedby={id}
          aria-invalid={fault !== undefined}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
        <Button type="submit" look="primary" {...action} />
      </div>
      <div id={id} class="stack">
        <Fault>{fault}</Fault>
        <p class="muted">{hint}</p>
      </div>
    </form>
  );
}

export const Fault = ({ id, children }: { id?: string; children?: string | false }) =>
  children ? (
    <p id={id} class="fault" role="alert">
      {children}
    </p>
  ) : null;

export const Terms = ({ terms }: { terms: Record<string, string | undefined> }) => (
  <dl class="terms">
    {Object.entries(terms).map(([term, meaning]) => [<dt>{term}</dt>, <dd>{meaning}</dd>])}
  </dl>
);

export const sentence = (words: string): string => `${words[0].toUpperCase()}${words.slice(1)}.`;

export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener(type, (event) => latest.current(event), listening);
    return () => listening.abort();
  }, []);
}

export const isWithin = ({ target }: Event, selector: string): boolean =>
  (target as Element).closest(selector) !== null;

/** Text fields and dialogs keep every key. A list or a slider keeps the arrows, or a letter would change its choice. */
const isForTarget = (event: KeyboardEvent): boolean =>
  isWithin(event, '[type=text], textarea, dialog') ||
  (event.key.startsWith('Arrow') && isWithin(event, 'select, [type=range]'));

/** Single-key shortcuts, named as `KeyboardEvent.key` in lower case. They yield to the browser's own. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  useWindowEvent('keydown', (event) => {
    const action = actions[event.key.toLowerCase()];
    if (!action || isForTarget(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}

/** The one that is open, which the app shows over the page. */
export const dialog = signal<VNode>();
export const openDialog = (content?: VNode) => (dialog.value = content);
export const closeDialog = () => openDialog(undefined);

/** Modal for as long as it is rendered. */
export function Dialog({ title, children, ...rest }: ComponentProps<'dialog'> & { title: string }) {
  const ref = useRef<HTMLDialogElement>(null);
  // Back may lead to another game than the dialog is about.
  useWindowEvent('popstate', closeDialog);
  useLayoutEffect(() => {
    const element = ref.current;
    element?.showModal();
    // Closing gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  // A file chooser that is dismissed sends a `cancel` too.
  const onCancel = ({ target }: Event) => target === ref.current && closeDialog();
  return (
    <dialog ref={ref} aria-label={title} onCancel={onCancel} {...rest}>
      <header class="row">
        <h2 class="grow">{title}</h2>
        <IconButton label="Close" icon="close" onClick={closeDialog} />
      </header>
      {children}
    </dialog>
  );
}
