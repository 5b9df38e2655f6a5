import { useLayoutEffect, useRef } from 'preact/hooks';
import { Terms } from './controls.js';

/** Text fields and dialogs keep every key. A list or a slider keeps the arrows, or a letter would change its choice. */
function isForTarget({ target, key }: KeyboardEvent): boolean {
  const within = (selector: string) => (target as Element).closest(selector) !== null;
  return (
    within('[type=text], textarea, dialog') || (key.startsWith('Arrow') && within('select, [type=range]'))
  );
}

/** Single-key shortcuts, named as `KeyboardEvent.key` in lower case. They yield to the browser's own. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const action = latest.current[event.key.toLowerCase()];
      if (!action || isForTarget(event) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}

const KEYS: [string, string][] = [
  ['D', 'Draw, or turn the waste over'],
  [
    '1 … 9 0 W',
    'Lift from a column or the waste, then name the column to land on. The same key twice plays the card.',
  ],
  ['F', 'Put the card in hand on its foundation'],
  [
    '← → ↑ ↓ Enter',
    'On the board: go from pile to pile, lift and put down. Up and down take more or less of a run.',
  ],
  ['Esc', 'Let go'],
  ['U R', 'Undo, redo'],
  ['H', 'Show a hint; again to play it'],
  ['B', 'Go back to where the game was lost'],
  ['A', 'Finish, when the cards only have to go up'],
];

export function KeyHelp() {
  return (
    <details class="grow">
      <summary>Keys</summary>
      <Terms terms={KEYS} />
    </details>
  );
}
