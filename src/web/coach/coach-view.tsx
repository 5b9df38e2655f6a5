import type { Hint } from '../../analysis/hint.js';
import type { Position } from '../../game/position.js';
import { GAMES } from '../../game/rules.js';
import { describeOutlook } from '../../report/advice-words.js';
import { PlayBoard } from '../board/play-board.js';
import { Button, Fault } from '../controls.js';
import { useShortcuts } from '../keys.js';
import { ReviewPanel, useReview } from '../review/review-panel.js';
import type { Question } from '../solver/questions.js';
import { useSteadyResult } from '../solver/search.js';
import { visit } from '../state/address.js';
import { useGame } from '../state/game.js';
import { GameTools } from '../views/game-tools.js';
import { VerdictCard } from '../views/verdict-panel.js';
import { describeLastMove, describeStanding } from '../views/words.js';
import { AdvicePanel } from './advice-panel.js';
import { remarkAt, remarkOn, useAdvice, useCorrection, useFollowing } from './following.js';

const HOW_TO = 'Follow the advice, or make your own move here.';

function Outlook({ question, position, hint }: { question: Question; position: Position; hint?: Hint }) {
  const headline = hint?.verdict === 'unknown' ? describeStanding(hint) : undefined;
  return (
    <VerdictCard question={question} verdict={hint?.verdict} headline={headline}>
      <p>{hint && describeOutlook(hint, position)}</p>
    </VerdictCard>
  );
}

/** Follows a game that is played elsewhere, with advice from the cards that have been named. */
export function CoachView({ question }: { question: Question }) {
  const { rules } = question;
  const played = useGame(question);
  const { start, moves, longest, goTo } = played;
  const following = useFollowing(question, played);
  const { game, step, position } = following;
  const advice = useAdvice(question, game);
  const hint = useSteadyResult(advice);
  const correction = useCorrection(following);
  const review = useReview(question, played);
  const canRedo = longest.moves.length > moves.length;
  const redo = () => goTo(moves.length + 1);
  useShortcuts({ r: redo });
  const lastMove = describeLastMove({ ...question, position: start }, moves);

  return (
    <>
      <Outlook question={question} position={game.position} hint={hint} />
      <div class="view stack">
        <Fault>{played.fault}</Fault>
        <PlayBoard
          position={position}
          rules={rules}
          showCovered={false}
          caption={
            remarkAt(game)?.text || (step ? 'Pick the cards marked ?, from the left.' : (lastMove ?? HOW_TO))
          }
          score={hint && describeStanding(hint)}
          hint={advice.result.value?.move ?? undefined}
          frozen={step !== undefined}
          onMove={(move) => following.make([move])}
          onRemark={(text) => remarkOn(game, text)}
        />
        {review.isOpen && !step && !correction.asked ? (
          <ReviewPanel question={question} game={played} onClose={review.close} />
        ) : (
          <AdvicePanel following={following} advice={advice} correction={correction} onReview={review.open} />
        )}
        <GameTools question={question} game={played} onReview={review.open}>
          {GAMES[rules.game].decks === 1 && <Button label="Correct a card" onClick={correction.begin} />}
          <Button label="Redo" icon="redo" shortcut="R" disabled={!canRedo} onClick={redo} />
          <Button
            label="New game"
            icon="cards"
            onClick={() => visit({ view: 'coach', layout: undefined, moves: undefined })}
          />
        </GameTools>
      </div>
    </>
  );
}
