// What Play and Coach both have around the board.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { continues, GameInProgress, unnamed } from '../../analysis/game-in-progress.js';
import type { Move } from '../../game/moves.js';
import { countUp, isWon } from '../../game/position.js';
import { supports } from '../../game/rules.js';
import { EXPERT_SUPPORT } from '../../players/expert/networks.js';
import { partingIndex } from '../../players/parting.js';
import { countOf } from '../../report/figures.js';
import { Button } from '../controls.js';
import { MovesImport } from '../setup/moves-import.js';
import type { Question } from '../solver/questions.js';
import { store } from '../state/this-tab.js';

export interface GameProps {
  question: Question;
  game: GameInProgress;
}

export const make = (...moves: Move[]) => store.act((game) => game.play(unnamed(moves)));
export const undo = () => store.act((game) => game.undo());
export const redo = () => store.act((game) => game.redo());

/** A review opens on request or at a win, and closes when the game changes. */
export function useReview({ followed, rules, position, line }: GameInProgress) {
  const [reviewed, setReviewed] = useState<string>();
  // The expert is the judge.
  const open =
    supports(EXPERT_SUPPORT, rules) && followed.moves.length > 0 ? () => setReviewed(line) : undefined;
  useLayoutEffect(() => setReviewed(open && isWon(position) ? line : undefined), [line]);
  return { isOpen: reviewed === line, open, close: () => setReviewed(undefined) };
}

/** A remark, with the move that it recommends, holds only for the line that it was made about. */
export function useNote({ line, remark }: GameInProgress) {
  const [note, setNote] = useState<{ line: string; text: string; move?: Move }>();
  const { text, move } = note?.line === line ? note : { text: '', move: undefined };
  const say = (text: string, move?: Move | null, about = line) =>
    setNote({ line: about, text, move: move ?? undefined });
  return { text: text || remark, move, say };
}

/** The steps of a way, with the one to make next picked out. */
export function Steps({ steps, next = 0 }: { steps: { words: string }[]; next?: number }) {
  return (
    <ol class="way">
      {steps.map(({ words }, index) => (
        <li key={steps.length - index} aria-current={index === next}>
          {words}
        </li>
      ))}
    </ol>
  );
}

/** The lines that a restart, or another move after an undo, has left behind. */
function EarlierTries({ game: { followed, rules, lineAhead } }: { game: GameInProgress }) {
  const lines = store.open.value?.kept.tries.filter((line) => !continues(lineAhead, line)) ?? [];
  const tries = useMemo(
    () =>
      lines.map((line) => GameInProgress.begin(followed.given, rules, line)).filter(({ fault }) => !fault),
    [lines.join(' ')],
  );
  if (tries.length === 0) return null;
  return (
    <details class="grow">
      <summary>Earlier tries ({tries.length})</summary>
      <ul class="stack">
        {tries.map((tried) => {
          const shared = partingIndex(followed.moves, tried.followed.moves) ?? 0;
          return (
            <li key={tried.line} class="row">
              <Button
                label={`Return to move ${tried.followed.moves.length}`}
                icon="redo"
                onClick={() => store.act(() => tried)}
              />
              <span class="muted">
                {countOf(countUp(tried.position), 'card')} up.{' '}
                {shared < followed.moves.length && `It parts from this game at move ${shared + 1}.`}
              </span>
            </li>
          );
        })}
      </ul>
    </details>
  );
}

/** The row under the board. The children are the view's own tools. */
export function GameTools(props: GameProps & { onReview?: () => void; children: ComponentChildren }) {
  const { question, game, onReview } = props;
  const [importing, setImporting] = useState(false);
  return (
    <div class="row beneath">
      <EarlierTries game={game} />
      {props.children}
      <Button label="Review" icon="graph" disabled={!onReview} onClick={onReview} />
      <Button label="Paste moves" icon="file" onClick={() => setImporting(true)} />
      {importing && <MovesImport question={question} line={game.line} onClose={() => setImporting(false)} />}
    </div>
  );
}
