import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Move } from '../../game/moves.js';
import { countUp } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import { partingIndex } from '../../players/parting.js';
import { countOf } from '../../report/figures.js';
import { Button } from '../controls.js';
import { MovesImport } from '../setup/moves-import.js';
import type { Question } from '../solver/questions.js';
import type { UsersGame } from '../state/game.js';
import { readLine, setLine } from '../state/game.js';

function EarlierTry({ question, moves, line }: { question: Question; moves: Move[]; line: string }) {
  const { start, moves: tried } = useMemo(() => readLine(line, question), [line]);
  const up = useMemo(() => countUp(replay(start, tried, question.rules).position), [line]);
  const shared = partingIndex(moves, tried) ?? 0;
  return (
    <li class="row">
      <Button label={`Return to move ${tried.length}`} icon="redo" onClick={() => setLine(tried, start)} />
      <span class="muted">
        {countOf(up, 'card')} up. {shared < moves.length && `It parts from this game at move ${shared + 1}.`}
      </span>
    </li>
  );
}

/** The lines that a restart, or another move after an undo, has left behind. */
function EarlierTries({ others, ...game }: { question: Question; moves: Move[]; others: string[] }) {
  if (others.length === 0) return null;
  return (
    <details class="grow">
      <summary>Earlier tries ({others.length})</summary>
      <ul class="stack">
        {others.map((line) => (
          <EarlierTry key={line} {...game} line={line} />
        ))}
      </ul>
    </details>
  );
}

interface GameToolsProps {
  question: Question;
  game: UsersGame;
  /** Undefined if there is no review to be had. */
  onReview?: () => void;
  children: ComponentChildren;
}

/** The row under the board of Play and Coach. The children are the view's own tools. */
export function GameTools({ question, game: { moves, line, others }, onReview, children }: GameToolsProps) {
  const [importing, setImporting] = useState(false);
  return (
    <div class="row beneath">
      <EarlierTries question={question} moves={moves} others={others} />
      {children}
      <Button label="Review" icon="graph" disabled={!onReview} onClick={onReview} />
      <Button label="Paste moves" icon="file" onClick={() => setImporting(true)} />
      {importing && <MovesImport question={question} line={line} onClose={() => setImporting(false)} />}
    </div>
  );
}
