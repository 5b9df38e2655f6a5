import { useRef, useState } from 'preact/hooks';
import { formatLine, type GameInProgress } from '../../analysis/game-in-progress.js';
import type { Hint } from '../../analysis/hint.js';
import { GAMES } from '../../game/rules.js';
import { describeOutlookBriefly } from '../../report/advice-words.js';
import { PlayBoard } from '../board/play-board.js';
import { Button, Fault } from '../controls.js';
import { useShortcuts } from '../keys.js';
import { Review } from '../review/review.js';
import { type Search, useSearch, useSteadyResult } from '../solver/search.js';
import { store } from '../state/this-tab.js';
import { type GameProps, GameTools, make, redo, useNote, useReview } from '../views/game-tools.js';
import { VerdictCard } from '../views/verdict-panel.js';
import { describeLastMove, describeScore, describeStanding } from '../views/words.js';
import { AdvicePanel, type Correction } from './advice-panel.js';

const HOW_TO = 'Follow the advice, or make your own move here.';

function useAdvice({ question, game }: GameProps): Search<Hint> {
  const last = useRef<{ hint: Hint; game: GameInProgress }>(undefined);
  return useSearch(
    async (solver) => {
      const rest = last.current && game.restOf(last.current.hint, last.current.game);
      if (rest) return rest;
      const hint = await solver.fairHint({ ...question, position: game.followed.position });
      last.current = { hint, game };
      return hint;
    },
    [formatLine(game.followed.steps)],
  );
}

/** Follows a game that is played elsewhere, with advice from the cards that have been named. */
export function CoachView({ question, game }: GameProps) {
  const { followed, unfinished, rules } = game;
  const advice = useAdvice({ question, game });
  const hint = useSteadyResult(advice);
  const note = useNote(game);
  const review = useReview(game);
  const [correction, setCorrection] = useState<Correction>();
  useShortcuts({ r: redo });

  const played = { ...question, position: followed.start };
  const standing = hint && describeStanding(hint);
  const money = question.scoring === 'vegas' && describeScore(played, followed.moves);
  const lastMove = unfinished
    ? 'Pick the cards marked ?, from the left.'
    : describeLastMove(played, followed.moves);
  const beginCorrection = () => {
    setCorrection(!unfinished && advice.result.value?.move ? 'advice played?' : 'which card?');
    // On a phone, this button lies below the deck.
    scrollTo(0, 0);
  };

  return (
    <>
      <VerdictCard
        question={question}
        verdict={hint?.verdict}
        headline={hint?.verdict === 'unknown' ? standing : undefined}
      >
        <p>{hint && describeOutlookBriefly(hint, followed.position)}</p>
      </VerdictCard>
      {review.isOpen ? (
        <Review question={question} game={game} onClose={review.close} />
      ) : (
        <div class="view stack">
          <Fault>
            {game.fault &&
              `The cards may now lie otherwise than yours: ${game.fault}. Take back as much, or Undo.`}
          </Fault>
          <PlayBoard
            position={game.position}
            rules={rules}
            showCovered={false}
            caption={note.text ?? lastMove ?? HOW_TO}
            score={[money, standing].filter(Boolean).join('\n')}
            hint={unfinished ? undefined : (advice.result.value?.move ?? undefined)}
            frozen={unfinished !== undefined}
            onMove={make}
            onRemark={note.say}
          />
          <AdvicePanel
            game={game}
            advice={advice}
            correction={correction}
            onCorrection={setCorrection}
            onRemark={note.say}
            onReview={review.open}
          />
          <GameTools question={question} game={game} onReview={review.open}>
            {GAMES[rules.game].decks === 1 && <Button label="Correct a card" onClick={beginCorrection} />}
            <Button label="Redo" icon="redo" shortcut="R" disabled={!game.canRedo} onClick={redo} />
            <Button label="New game" icon="cards" onClick={() => store.newCoachGame()} />
          </GameTools>
        </div>
      )}
    </>
  );
}
