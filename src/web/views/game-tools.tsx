// What Play and Coach both have around the board.
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { continues, GameInProgress } from '../../analysis/game-in-progress.js';
import { allLegal, parseMoveList } from '../../deals/move-list.js';
import { partingIndex } from '../../game/moves.js';
import { countUp } from '../../game/position.js';
import { countOf } from '../../report/figures.js';
import { Button, closeDialog, openDialog } from '../controls.js';
import { TextDialog } from '../setup/text-dialog.js';
import { Stored } from '../state/stored.js';
import { store } from '../state/this-tab.js';
import { canReview, openReview } from './review.js';

/** The lines that a restart, or another move after an undo, has left behind. */
function EarlierTries({ game: { followed, rules, lineAhead } }: { game: GameInProgress }) {
  const lines = store.open.value?.kept.tries.filter((line) => !continues(lineAhead, line)) ?? [];
  const tries = useMemo(
    () =>
      lines.map((line) => GameInProgress.begin(followed.given, rules, line)).filter(({ fault }) => !fault),
    [lines.join(' ')],
  );
  const row = (tried: GameInProgress) => {
    const { moves } = tried.followed;
    const shared = partingIndex(followed.moves, moves) ?? 0;
    return (
      <li key={tried.line} class="row">
        <Button label={`Return to move ${moves.length}`} icon="redo" onClick={() => store.act(() => tried)} />
        <span class="muted">
          {countOf(countUp(tried.position), 'card')} up.{' '}
          {shared < followed.moves.length && `It parts from this game at move ${shared + 1}.`}
        </span>
      </li>
    );
  };
  return (
    <details hidden={tries.length === 0}>
      <summary>Earlier tries ({tries.length})</summary>
      <ul class="stack">{tries.map(row)}</ul>
    </details>
  );
}

/** Text that has not been opened yet. It outlives a change of deal or rules, which may be what it needs. */
const unopened = new Stored<string | null>('tab', 'moves', null);

function openMoves(text: string): void {
  const { value: question, fault } = store.question.value;
  if (!question) throw fault;
  const { steps } = allLegal(parseMoveList(text, question.position, question.rules));
  unopened.value = null;
  store.setLine(steps);
  closeDialog();
}

const MovesImport = ({ line }: { line: string }) => (
  <TextDialog
    title="The moves of your game"
    label="From the start of the deal, in our notation, Klondike-Solver’s or MinimalKlondike’s."
    placeholder="draw AS:W-F 6D:4-2"
    text={unopened.value ?? line.replaceAll(',', ' ')}
    onInput={(text) => (unopened.value = text)}
    onSubmit={openMoves}
  />
);

/** The row under the board. The children are the view's own tools. */
export const GameTools = ({ game, children }: { game: GameInProgress; children: ComponentChildren }) => (
  <div class="row beneath">
    <EarlierTries game={game} />
    {children}
    <Button label="Review" icon="graph" disabled={!canReview(game)} onClick={openReview} />
    <Button label="Paste moves" icon="file" onClick={() => openDialog(<MovesImport line={game.line} />)} />
  </div>
);
