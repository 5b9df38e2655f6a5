import { useState } from 'preact/hooks';
import type { GameName } from '../../game/rules.js';
import { Stored } from '../state/stored.js';
import { type Edit, isBlank, type Picks } from './edits.js';

/** Enough to take back every pick of two decks, and as many corrections. */
const MAX_STEPS = 250;

/** The present picks first, then those that Undo brings back. */
type History = Picks[];

const stored = new Stored<Partial<Record<GameName, { drafts: History }>>>('device', 'picks', {});

function resume([last, ...older]: History, blank: Picks): History {
  if (!last || isBlank(last)) return [blank, ...older];
  return [{ ...last, remark: 'These cards are from last time. Clear starts again.' }, ...older];
}

/** The picks for a game of the family, with their history. Each change is stored, so that nothing loses a pick. */
export function usePicks(game: GameName, blank: Picks) {
  const [history, setHistory] = useState(() => resume(stored.value[game]?.drafts ?? [], blank));
  const [refusal, refuse] = useState<string>();
  const [picks, ...older] = history;

  const keep = (changed: History) => {
    const drafts = changed.slice(0, MAX_STEPS);
    stored.update((all) => ({ ...all, [game]: { drafts } }));
    setHistory(drafts);
    refuse(undefined);
  };
  const edit = (change: Edit) => {
    const next = change(picks);
    if (typeof next === 'string') refuse(next);
    else keep([next, ...history]);
  };
  return {
    ...picks,
    remark: refusal ?? picks.remark,
    edit,
    moveTo: (cursor: number) => keep([{ ...picks, cursor, justPicked: false, remark: undefined }, ...older]),
    undo: older.length > 0 ? () => keep(older) : undefined,
  };
}
