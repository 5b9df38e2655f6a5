import { useMemo } from 'preact/hooks';
import { formatLine } from '../../analysis/game-in-progress.js';
import type { Solution } from '../../analysis/solve.js';
import { chooseGoal, isReached } from '../../game/goal.js';
import { lineLength, runStart } from '../../game/moves.js';
import type { Position } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import { scoreLine } from '../../game/scoring.js';
import { seenAfter } from '../../game/unseen.js';
import { PlayBoard } from '../board/play-board.js';
import { Button, Fault } from '../controls.js';
import { KeyHelp, useShortcuts } from '../keys.js';
import { Review } from '../review/review.js';
import { forTheWin } from '../solver/questions.js';
import { SearchStatus, useSearch, useSearchOnRequest } from '../solver/search.js';
import { store } from '../state/this-tab.js';
import { type GameProps, GameTools, make, redo, undo, useNote, useReview } from './game-tools.js';
import { CoveredSwitch, playCovered } from './playback.js';
import { FairSwitch, Light, Meter } from './standing.js';
import { adviceFor, describeLastMove, describeScore, describeSlip } from './words.js';

/** Lets a held key run on without starting a search at every position that it passes. */
const LIGHT_DELAY_MS = 60;

const isMopUp = ({ stock, waste, columns }: Position): boolean =>
  stock.length + waste.length === 0 && columns.every((column) => runStart(column) === 0);

function hasSlipped(now: Solution | undefined, atStart: Solution | undefined): boolean {
  if (now?.verdict !== 'unwinnable') return false;
  if (atStart?.verdict !== 'unwinnable') return true;
  return (now.score ?? 0) < (atStart.score ?? 0);
}

const goBackTo = (count: number) => store.act((game) => game.play([], count));

export function PlayView({
  question,
  game,
  solution,
  fair = false,
  maxMoves,
}: GameProps & { solution?: Solution; fair?: boolean; maxMoves?: number }) {
  const { position, rules, followed } = game;
  const { start, moves } = followed;
  const scored = scoreLine(start, moves, rules);
  const won = isReached(chooseGoal(question), position, scored);
  /** All that hints and the light may know. */
  const now = useMemo(
    () => ({ ...question, scored, position: fair ? seenAfter(start, moves, rules) : position }),
    [game.line],
  );
  const note = useNote(game);
  const review = useReview(game);

  // A mop-up hides no card, so even in fair play the solver may finish it.
  const mayAssess = !fair || isMopUp(position);
  const light = useSearch(
    async (solver) => (mayAssess ? solver.assess(now) : undefined),
    [now],
    LIGHT_DELAY_MS,
  );
  const meter = useSearch(async (solver) => (fair ? solver.fairHint(now) : undefined), [now], LIGHT_DELAY_MS);
  const hint = useSearchOnRequest(
    (solver) =>
      fair
        ? solver.fairHint(now)
        : solver.hint(now, maxMoves === undefined ? undefined : maxMoves - lineLength(moves)),
    [now],
  );
  const slip = useSearchOnRequest(
    async (solver) => {
      const found = await solver.review(question, moves);
      const position = replay(start, moves.slice(0, found.losingMove ?? 0), rules).position;
      return { found, after: await solver.assess(forTheWin({ ...question, position })) };
    },
    [now],
  );
  const outlook = light.result.value;
  const ending = !won && isMopUp(position) ? outlook?.moves : undefined;
  const slipped = !fair && moves.length > 0 && hasSlipped(outlook, solution);

  const askHint = async () => {
    const found = won ? undefined : await hint.start();
    if (!found) return;
    if (!fair) store.mark({ helped: true });
    note.say(adviceFor(found, now), found.move);
  };
  const playHint = () => note.move && make(note.move);
  const takeBack = async () => {
    const { found, after } = (slipped && (await slip.start())) || {};
    if (!found || !after) return;
    const kept = found.losingMove ? found.losingMove - 1 : moves.length;
    note.say(
      describeSlip(found, after, moves, question),
      found.better,
      formatLine(followed.steps.slice(0, kept)),
    );
    goBackTo(kept);
    store.mark({ helped: true });
  };
  const finish = () => ending && make(...ending);
  useShortcuts({
    u: undo,
    r: redo,
    ...(!review.isOpen && { h: note.move ? playHint : askHint, b: takeBack, a: finish }),
  });

  if (review.isOpen) return <Review question={question} game={game} onClose={review.close} />;
  const waitedFor = [slip, hint].find(({ slow }) => slow.value) ?? (fair ? meter : light);
  return (
    <div class="view stack">
      <div class="panel toolbar row">
        <div class="row standing">
          {fair ? <Meter search={meter} won={won} /> : <Light search={light} atStart={solution} won={won} />}
          {meter.result.value?.noUsefulMove && review.open && (
            <Button label="No useful move is left: review" look="primary" onClick={review.open} />
          )}
          {slipped && (
            <Button label="Take me back to where I lost it" look="primary" shortcut="B" onClick={takeBack} />
          )}
          {ending && <Button label="Finish" icon="last" look="primary" shortcut="A" onClick={finish} />}
          {/* Apart from Hint, so that a double-click on that plays nothing. */}
          {note.move && <Button label="Play it" look="primary" shortcut="H" onClick={playHint} />}
          <SearchStatus search={waitedFor} />
        </div>
        <div class="row actions">
          <Button label="Hint" icon="bulb" shortcut="H" disabled={won} onClick={askHint} />
          <Button label="Undo" icon="undo" shortcut="U" disabled={!game.canUndo} onClick={undo} />
          <Button
            label="Redo"
            icon="redo"
            look="icon-only"
            shortcut="R"
            disabled={!game.canRedo}
            onClick={redo}
          />
          <Button
            label="Restart"
            icon="first"
            look="icon-only"
            disabled={!game.line}
            onClick={() => goBackTo(0)}
          />
        </div>
      </div>
      <Fault>{game.fault ?? hint.failure.value ?? slip.failure.value}</Fault>
      <PlayBoard
        position={position}
        rules={rules}
        showCovered={playCovered.value && !fair}
        caption={note.text ?? describeLastMove(question, moves) ?? 'Click or drag a card, or turn the stock.'}
        score={describeScore(question, moves)}
        hint={note.move}
        onMove={make}
        onRemark={note.say}
      />
      <GameTools question={question} game={game} onReview={review.open}>
        <KeyHelp />
        {!fair && <CoveredSwitch shown={playCovered} />}
        <FairSwitch fair={fair} />
      </GameTools>
    </div>
  );
}
