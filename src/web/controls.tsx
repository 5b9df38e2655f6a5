import type { ComponentChildren, ComponentProps } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

/** Joins class names; those in an object count where their value is true. */
export const classes = (...parts: (string | undefined | Record<string, boolean>)[]): string =>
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

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

interface ButtonProps extends Omit<ComponentProps<'button'>, 'icon' | 'disabled' | 'class' | 'onClick'> {
  label: string;
  icon?: IconName;
  look?: 'primary' | 'icon-only';
  /** The key that does the same. */
  shortcut?: string;
  disabled?: boolean;
  onClick?: () => void;
}

/** A disabled button keeps the focus, so that the keyboard is not thrown back to the top of the page. */
export function Button({ label, icon, look, shortcut, disabled, onClick, ...rest }: ButtonProps) {
  return (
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
}

interface SelectProps {
  label: string;
  value: string;
  options: readonly (readonly [value: string, text: string])[];
  disabled?: boolean;
  invalid?: boolean;
  onChange: (value: string) => void;
}

export function Select({ label, value, options, disabled, invalid, onChange }: SelectProps) {
  const id = useId();
  const byPointer = useRef(false);
  // A link may hold a value that the list does not offer.
  const all = options.some(([offered]) => offered === value) ? options : [...options, [value, value]];
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        disabled={disabled}
        aria-invalid={invalid}
        onPointerDown={() => (byPointer.current = true)}
        onKeyDown={() => (byPointer.current = false)}
        onChange={({ currentTarget }) => {
          // Whoever chose by pointer means the next key for the game.
          if (byPointer.current) currentTarget.blur();
          onChange(currentTarget.value);
        }}
      >
        {all.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** `onChange` hears the text once it is entered or left, and undefined if there is none. */
export function TextField(props: {
  label: string;
  value?: string;
  placeholder: string;
  onChange: (value?: string) => void;
}) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <input
        id={id}
        type="text"
        key={props.value}
        defaultValue={props.value}
        placeholder={props.placeholder}
        autocapitalize="off"
        onChange={({ currentTarget }) => props.onChange(currentTarget.value.trim() || undefined)}
      />
    </div>
  );
}

export function Checkbox(props: {
  checked: boolean;
  title?: string;
  onChange: (on: boolean) => void;
  children: ComponentChildren;
}) {
  return (
    <label class="checkbox" title={props.title}>
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>{props.children}</span>
    </label>
  );
}

export function Fault({ id, children }: { id?: string; children?: string }) {
  return children ? (
    <p id={id} class="fault" role="alert">
      {children}
    </p>
  ) : null;
}

export function Terms({ terms }: { terms: [term: string, meaning?: string][] }) {
  return (
    <dl class="terms">
      {terms.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export const sentence = (words: string): string => `${words[0].toUpperCase()}${words.slice(1)}.`;

interface DialogProps extends Pick<ComponentProps<'dialog'>, 'class' | 'children' | 'onKeyDown' | 'onClick'> {
  title: string;
  onClose: () => void;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children, ...rest }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      opener?.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onCancel={onClose} {...rest}>
      <header class="row">
        <h2>{title}</h2>
        <Button label="Close" icon="close" look="icon-only" onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
