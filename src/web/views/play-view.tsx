import { useMemo } from 'preact/hooks';
import type { Solution } from '../../analysis/solve.js';
import { chooseGoal, isReached } from '../../game/goal.js';
import { isAsGoodAsWon, lineLength } from '../../game/moves.js';
import { replay } from '../../game/replay.js';
import { scoreLine } from '../../game/scoring.js';
import { seenAfter } from '../../game/unseen.js';
import { PlayBoard } from '../board/play-board.js';
import { Button, classes, Fault, IconButton, Terms, useShortcuts } from '../controls.js';
import { SearchStatus, useSearch, useSearchOnRequest, useSteadyResult } from '../search.js';
import { forTheWin, type GameProps, isForPayout } from '../state/question.js';
import { store } from '../state/this-tab.js';
import { GameTools } from './game-tools.js';
import { CoveredSwitch, playCovered } from './playback.js';
import { canReview, openReview, useReview } from './review.js';
import { Badge, FairSwitch } from './verdict-panel.js';
import { adviceFor, describeLight, describeScore, describeSlip, describeStanding } from './words.js';

/** Lets a held key run on without starting a search at every position that it passes. */
const LIGHT_DELAY_MS = 60;
/** Spares the time that goes on making a line a short one. */
const QUICK = { quick: true };

const HOW_TO = 'Click or drag a card, or turn the stock.';
const KEYS = {
  D: 'Draw, or turn the waste over',
  '1 … 9 0 W':
    'Lift from a column or the waste, then name the column to land on. The same key twice plays the card.',
  F: 'Put the card in hand on its foundation',
  '← → ↑ ↓ Enter':
    'On the board: go from pile to pile, lift and put down. Up and down take more or less of a run.',
  Esc: 'Let go',
  'U R': 'Undo, redo',
  H: 'Show a hint; again to play it',
  B: 'Go back to where the game was lost',
  A: 'Finish, when the cards only have to go up',
};

function hasSlipped(now: Solution | undefined, atStart: Solution | undefined): boolean {
  if (now?.verdict !== 'unwinnable') return false;
  return atStart?.verdict !== 'unwinnable' || (now.score ?? 0) < (atStart.score ?? 0);
}

/** Under Vegas scoring, a game that pays is no loss. */
function toneOf(outlook: Solution | undefined, hasStopped: boolean) {
  if (outlook?.optimal !== undefined && (outlook.score ?? 0) > 0) return 'winnable';
  return hasStopped ? 'unknown' : outlook?.verdict;
}

const goBackTo = (count: number) => store.act((game) => game.play([], count));

export function PlayView({ question, game, solution }: GameProps & { solution?: Solution }) {
  const fair = store.fairGame.value !== undefined;
  const { position, rules, followed } = game;
  const { start, moves } = followed;
  const scored = scoreLine(start, moves, rules);
  const won = isReached(chooseGoal(question), position, scored);
  /** All that hints and the light may know. */
  const now = useMemo(
    () => ({ ...question, scored, position: fair ? seenAfter(start, moves, rules) : position }),
    [game.line],
  );
  const limit = isForPayout(question) ? undefined : store.maxMoves.value.value;
  const maxMoves = limit === undefined ? undefined : limit - lineLength(moves);

  // A game that is as good as won hides no card, so even in fair play the solver may finish it.
  const mayAssess = !fair || isAsGoodAsWon(position);
  const light = useSearch([now], (solver) => mayAssess && solver.solve(now, QUICK), LIGHT_DELAY_MS);
  const meter = useSearch([now], (solver) => fair && solver.fairHint(now), LIGHT_DELAY_MS);
  const hint = useSearchOnRequest([now, maxMoves], (solver) =>
    fair ? solver.fairHint(now) : solver.ask('hint', now, { maxMoves }),
  );
  const slip = useSearchOnRequest([now], async (solver) => {
    const found = await solver.review(question, moves);
    const { position } = replay(start, moves.slice(0, found.losingMove ?? 0), rules);
    return { found, after: await solver.solve(forTheWin({ ...question, position }), QUICK) };
  });
  const ending = !won && isAsGoodAsWon(position) ? light.result.value?.moves : undefined;
  const slipped = !fair && moves.length > 0 && hasSlipped(light.result.value, solution);
  const advised = store.note.value?.move;

  // How the game stands: by every card, or in fair play by the seen ones.
  const watched = fair ? meter : light;
  const [outlook, odds] = [useSteadyResult(light), useSteadyResult(meter)];
  const standing = fair ? odds && describeStanding(odds) : outlook && describeLight(outlook, solution);
  const tone = fair ? odds?.verdict : toneOf(outlook, light.hasStopped);
  const success = question.goal ? 'Goal reached' : 'You won';

  const askHint = async () => {
    const found = !won && (await hint.start());
    if (!found) return;
    if (!fair) store.mark({ helped: true });
    store.say(adviceFor(found, now), found.move);
  };
  const playHint = () => advised && store.make(advised);
  const takeBack = async () => {
    const { found, after } = (slipped && (await slip.start())) || {};
    if (!found || !after) return;
    goBackTo(found.losingMove ? found.losingMove - 1 : moves.length);
    store.mark({ helped: true });
    store.say(describeSlip(found, after, moves, question), found.better);
  };
  const finish = () => ending && store.make(...ending);
  const review = useReview({ question, game });
  useShortcuts({ u: store.undo, r: store.redo });
  useShortcuts(review ? {} : { h: advised ? playHint : askHint, b: takeBack, a: finish });

  if (review) return review;
  return (
    <div class="view stack">
      <div class="panel toolbar row">
        <div class="standing line">
          <p
            class={classes('light line', tone)}
            role="status"
            data-light={fair ? undefined : light.result.value?.verdict}
            data-chance={meter.result.value?.chance}
          >
            {!fair && <Badge verdict={tone} />}
            {odds?.chance !== undefined && <span class="meter" style={{ '--chance': odds.chance }} />}
            {won ? success : (standing ?? (watched.hasStopped ? 'Not known' : 'Checking…'))}
          </p>
          {meter.result.value?.noUsefulMove && canReview(game) && (
            <Button label="No useful move is left: review" look="primary" onClick={openReview} />
          )}
          {slipped && (
            <Button label="Take me back to where I lost it" look="primary" shortcut="B" onClick={takeBack} />
          )}
          {ending && <Button label="Finish" icon="last" look="primary" shortcut="A" onClick={finish} />}
          {/* Apart from Hint, so that a double-click on that plays nothing. */}
          {advised && <Button label="Play it" look="primary" shortcut="H" onClick={playHint} />}
          <SearchStatus search={[slip, hint].find(({ isSlow }) => isSlow) ?? watched} />
        </div>
        <div class="actions row tight">
          <Button label="Hint" icon="bulb" shortcut="H" disabled={won} onClick={askHint} />
          <Button label="Undo" icon="undo" shortcut="U" disabled={!game.canUndo} onClick={store.undo} />
          <IconButton label="Redo" icon="redo" shortcut="R" disabled={!game.canRedo} onClick={store.redo} />
          <IconButton label="Restart" icon="first" disabled={!game.line} onClick={() => goBackTo(0)} />
        </div>
      </div>
      <Fault>{game.fault ?? hint.failure.value ?? slip.failure.value}</Fault>
      <PlayBoard
        game={game}
        howTo={HOW_TO}
        score={describeScore(question, moves)}
        hint={advised}
        showCovered={playCovered.value && !fair}
      />
      <GameTools game={game}>
        <details>
          <summary>Keys</summary>
          <Terms terms={KEYS} />
        </details>
        {!fair && <CoveredSwitch shown={playCovered} />}
        <FairSwitch />
      </GameTools>
    </div>
  );
}
