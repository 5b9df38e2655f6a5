import { useMemo } from 'preact/hooks';
import type { GameInProgress } from '../../analysis/game-in-progress.js';
import type { Hint } from '../../analysis/hint.js';
import { type Card, displayCard } from '../../game/cards.js';
import { type Move, WASTE } from '../../game/moves.js';
import { isWon } from '../../game/position.js';
import { hideUnseen, missingCards } from '../../game/unseen.js';
import { hasUnseen } from '../../game/validate.js';
import { describeSteps } from '../../report/move-words.js';
import { Button, sentence } from '../controls.js';
import { useShortcuts } from '../keys.js';
import { DECK } from '../pick/slots.js';
import { type Search, SearchStatus } from '../solver/search.js';
import { check } from '../state/checked.js';
import { store } from '../state/this-tab.js';
import { make, Steps, undo } from '../views/game-tools.js';
import { type CardAsked, CardQuestion } from './card-question.js';

/** How far a correction has got. New advice will follow it, so it first asks whether the old was played. */
export type Correction = 'advice played?' | 'which card?' | { wrong: Card };

interface AdvicePanelProps {
  game: GameInProgress;
  advice: Search<Hint>;
  correction?: Correction;
  onCorrection: (correction?: Correction) => void;
  onRemark: (text: string) => void;
  /** Undefined if there is no review to be had. */
  onReview?: () => void;
}

/** The question about the last of the moves in hand. Its answer also says that they have all been made. */
function askTurnedUp(game: GameInProgress, way: readonly Move[], steps: number): CardAsked | undefined {
  const owed = game.cardsOwed(way);
  const last = way.at(-1);
  if (!last || owed === 0) return undefined;
  const named = game.unfinished?.names.length ?? 0;
  let prompt = 'Which card was drawn?';
  if (last.kind === 'card') {
    const pile = last.from === WASTE ? 'the waste' : `column ${last.from + 1}`;
    // The last steps of a long way are out of sight.
    prompt = `Which card turned up in ${pile}${steps > 1 ? `, after step ${steps}` : ''}?`;
  } else if (named + owed > 1)
    prompt = `Which cards were drawn, the top one last? ${named + 1} of ${named + owed}`;
  return {
    prompt,
    possible: missingCards(game.position, game.rules),
    followsAdvice: !game.unfinished && (way.length > 1 || last.kind !== 'draw'),
    // A second pick may come before the next render, and is not about these moves.
    onPick: (card) => store.act((now) => (now === game || now.unfinished ? now.name([card], way) : now)),
  };
}

function askCorrection({ game, correction, onCorrection, onRemark }: AdvicePanelProps): CardAsked {
  if (typeof correction === 'object') {
    const { wrong } = correction;
    const onPick = (right: Card) => {
      if (right === wrong) return;
      onCorrection();
      const { fault } = check(() => store.act((now) => now.correct(wrong, right)));
      onRemark(fault ? sentence(fault.problem) : '');
    };
    return {
      prompt: `What is ${displayCard(wrong)} really?`,
      possible: DECK.filter((card) => card !== wrong),
      onPick,
    };
  }
  if (correction === 'advice played?') return { prompt: 'Have you made the moves above?', possible: [] };
  const unseen = missingCards(game.position, game.rules);
  // A card that is named only among moves that are set aside may be the wrong one too.
  const possible = DECK.filter((card) => game.fault || !unseen.includes(card));
  const onPick = (wrong: Card) => possible.includes(wrong) && onCorrection({ wrong });
  return { prompt: 'Which card did you give wrongly?', possible, onPick };
}

function whyNoQuestion({ game, advice }: AdvicePanelProps, steps: number): string {
  if (steps > 0) return 'No unseen card turns up.';
  if (isWon(game.position)) return 'The game is won.';
  if (advice.result.value?.noUsefulMove) return 'No useful move is left.';
  return advice.result.value || advice.hasStopped ? 'There is no advice.' : 'Thinking…';
}

/** The moves to make, and the question about the card that they turn up. */
export function AdvicePanel(props: AdvicePanelProps) {
  const { game, advice, correction, onCorrection, onReview } = props;
  const { followed, unfinished, rules } = game;
  const hint = advice.result.value;
  const inHand = game.inHand(hint?.way);
  const steps = useMemo(
    // A deal that came with all its cards is still advised by the seen ones.
    () =>
      describeSteps(
        hasUnseen(followed.given) ? followed.position : hideUnseen(followed.position),
        inHand,
        rules,
      ),
    [game, hint],
  );
  const question = askTurnedUp(game, inHand, steps.length);
  const asked = correction ? askCorrection(props) : question;
  const canStep = !unfinished && !correction && steps.length > 0;

  const next = () => canStep && make(...steps[0].moves);
  const takeBack = () => (correction ? onCorrection() : undo());
  const answer = (played: readonly Move[]) => {
    make(...played);
    onCorrection('which card?');
  };
  useShortcuts({ n: next, u: takeBack });

  return (
    <section
      class="panel aside stack"
      aria-label="Advice"
      aria-busy={!unfinished && !hint && !advice.hasStopped}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long way scrolls, which needs the focus */}
      <section class="steps" aria-label="Moves to make" aria-live="polite" tabIndex={0}>
        {steps.length > 0 && (
          <p class="label">
            {unfinished
              ? `You played, as move ${followed.moves.length + 1}`
              : steps.length > 1
                ? `Advice, in ${steps.length} steps`
                : 'Advice'}
          </p>
        )}
        <Steps steps={steps} />
        {!unfinished && hint?.why && <p class="why muted">{hint.why}</p>}
        {!unfinished && hint?.noUsefulMove && onReview && (
          <Button label="Review the game" icon="graph" look="primary" onClick={onReview} />
        )}
        <SearchStatus search={advice} />
      </section>
      <CardQuestion {...(asked ?? { prompt: whyNoQuestion(props, steps.length), possible: [] })}>
        {correction === 'advice played?' && (
          <>
            <Button label="All" onClick={() => answer(inHand)} />
            <Button label="None" onClick={() => onCorrection('which card?')} />
          </>
        )}
        {correction ? (
          <Button label="Cancel" onClick={takeBack} />
        ) : (
          <>
            {canStep && !question && (
              <Button label="Done" icon="check" look="primary" onClick={() => make(...inHand)} />
            )}
            <Button
              label="Next step"
              icon="forward"
              look="icon-only"
              shortcut="N"
              disabled={!canStep}
              onClick={next}
            />
            <Button
              label="Undo"
              icon="undo"
              look="icon-only"
              shortcut="U"
              disabled={!game.canUndo}
              onClick={undo}
            />
          </>
        )}
      </CardQuestion>
    </section>
  );
}
