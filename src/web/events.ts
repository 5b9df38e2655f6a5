import { useLayoutEffect, useRef } from 'preact/hooks';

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
