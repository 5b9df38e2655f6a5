import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Solution } from '../../analysis/solve.js';
import { type Move, runStart } from '../../game/moves.js';
import type { Position } from '../../game/position.js';
import { seenAfter } from '../../game/unseen.js';
import { PlayBoard } from '../board/play-board.js';
import { Button, Fault } from '../controls.js';
import { KeyHelp, useShortcuts } from '../keys.js';
import { ReviewPanel, useReview } from '../review/review-panel.js';
import type { Question } from '../solver/questions.js';
import { SearchStatus, useSearch, useSearchOnRequest } from '../solver/search.js';
import { formatLine, useGame } from '../state/game.js';
import { GameTools } from './game-tools.js';
import { CoveredSwitch, playCovered } from './playback.js';
import { FairSwitch, Light, Meter, playsFair } from './standing.js';
import { adviceFor, describeLastMove, describeReview, describeScore } from './words.js';

/** Lets a held key run on without starting a search at every position that it passes. */
const LIGHT_DELAY_MS = 60;

/** A remark, with the move that it recommends, holds only for the line that it was made about. */
interface Note {
  line: string;
  text: string;
  move?: Move | null;
}

const isMopUp = ({ stock, waste, columns }: Position): boolean =>
  stock.length + waste.length === 0 && columns.every((column) => runStart(column) === 0);

function hasSlipped(now: Solution | undefined, atStart: Solution | undefined): boolean {
  if (now?.verdict !== 'unwinnable') return false;
  if (atStart?.verdict !== 'unwinnable') return true;
  return (now.score ?? 0) < (atStart.score ?? 0);
}

export function PlayView({ question, solution }: { question: Question; solution?: Solution }) {
  const game = useGame(question);
  const { start, moves, line, position, won, fault, goTo, play } = game;
  const longest = game.longest.moves;
  const fair = playsFair.value;
  /** All that hints and the light may know. */
  const now = useMemo(
    () => ({ ...question, position: fair ? seenAfter(start, moves, question.rules) : position }),
    [position, fair],
  );
  const [lastNote, setNote] = useState<Note>();
  const note = lastNote?.line === line ? lastNote : undefined;
  useLayoutEffect(() => setNote(undefined), [fair]);

  // A mop-up hides no card, so even in fair play the solver may finish it.
  const mayAssess = !fair || isMopUp(position);
  const light = useSearch(
    async (solver) => (mayAssess ? solver.assess(now) : undefined),
    [now],
    LIGHT_DELAY_MS,
  );
  const meter = useSearch(async (solver) => (fair ? solver.fairHint(now) : undefined), [now], LIGHT_DELAY_MS);
  const hint = useSearchOnRequest((solver) => (fair ? solver.fairHint(now) : solver.hint(now)), [now]);
  const loss = useSearchOnRequest((solver) => solver.review(question, moves), [now]);
  const review = useReview(question, game);
  const outlook = light.result.value;
  const ending = !won && isMopUp(position) ? outlook?.moves : undefined;
  const slipped = moves.length > 0 && hasSlipped(outlook, solution);

  const askHint = async () => {
    if (note?.move) return play(note.move);
    const found = won ? undefined : await hint.start();
    if (found) setNote({ line, text: adviceFor(found, now), move: found.move });
  };
  const takeBack = async () => {
    const found = slipped ? await loss.start() : undefined;
    if (!found) return;
    const kept = found.losingMove ? found.losingMove - 1 : moves.length;
    const text = describeReview(found, moves, question);
    setNote({ line: formatLine({ start, moves: moves.slice(0, kept) }, question), text, move: found.better });
    goTo(kept);
  };
  const finish = () => ending && play(...ending);
  const undo = () => goTo(moves.length - 1);
  const redo = () => goTo(moves.length + 1);
  useShortcuts({ u: undo, r: redo, h: askHint, b: takeBack, a: finish });

  const unplayed = moves.length === 0;
  const canRedo = longest.length > moves.length;
  const waitedFor = [loss, hint].find(({ slow }) => slow.value) ?? (fair ? meter : light);
  return (
    <div class="view stack">
      <div class="panel toolbar row">
        <div class="row standing">
          {fair ? <Meter search={meter} won={won} /> : <Light search={light} atStart={solution} won={won} />}
          {meter.result.value?.noUsefulMove && review.open && !review.isOpen && (
            <Button label="No useful move is left: review" look="primary" onClick={review.open} />
          )}
          {slipped && (
            <Button label="Take me back to where I lost it" look="primary" shortcut="B" onClick={takeBack} />
          )}
          {unplayed && canRedo && (
            <Button
              label={`Resume at move ${longest.length}`}
              icon="last"
              onClick={() => goTo(longest.length)}
            />
          )}
          {ending && <Button label="Finish" icon="last" look="primary" shortcut="A" onClick={finish} />}
          <SearchStatus search={waitedFor} />
        </div>
        <div class="row actions">
          <Button
            label={note?.move ? 'Play it' : 'Hint'}
            icon="bulb"
            shortcut="H"
            disabled={won}
            onClick={askHint}
          />
          <Button label="Undo" icon="undo" shortcut="U" disabled={unplayed} onClick={undo} />
          <Button label="Redo" icon="redo" look="icon-only" shortcut="R" disabled={!canRedo} onClick={redo} />
          <Button label="Restart" icon="first" look="icon-only" disabled={unplayed} onClick={() => goTo(0)} />
        </div>
      </div>
      <Fault>{fault ?? hint.failure.value ?? loss.failure.value}</Fault>
      <PlayBoard
        position={position}
        rules={question.rules}
        showCovered={playCovered.value && !fair}
        caption={
          note?.text || (describeLastMove(question, moves) ?? 'Click or drag a card, or turn the stock.')
        }
        score={describeScore(question, moves)}
        hint={note?.move ?? undefined}
        onMove={play}
        onRemark={(text) => setNote({ line, text })}
      />
      {review.isOpen && <ReviewPanel question={question} game={game} onClose={review.close} />}
      <GameTools question={question} game={game} onReview={review.open}>
        <KeyHelp />
        {!fair && <CoveredSwitch shown={playCovered} />}
        <FairSwitch />
      </GameTools>
    </div>
  );
}
