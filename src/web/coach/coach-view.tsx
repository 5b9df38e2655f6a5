// Follows a game that is played elsewhere, with advice from the cards that have been named.
import { useRef, useState } from 'preact/hooks';
import { formatLine, type GameInProgress } from '../../analysis/game-in-progress.js';
import type { Hint } from '../../analysis/hint.js';
import { type Card, displayCard } from '../../game/cards.js';
import { type Move, WASTE } from '../../game/moves.js';
import { isWon } from '../../game/position.js';
import { GAMES } from '../../game/rules.js';
import { hideUnseen, missingCards } from '../../game/unseen.js';
import { hasUnseen } from '../../game/validate.js';
import { describeOutlookBriefly } from '../../report/advice-words.js';
import { describeSteps } from '../../report/move-words.js';
import { PlayBoard } from '../board/play-board.js';
import { Button, Fault, IconButton, sentence, useShortcuts } from '../controls.js';
import { DECK } from '../pick/slots.js';
import { type Search, SearchStatus, useSearch, useSteadyResult } from '../search.js';
import { check, type GameProps, isForPayout } from '../state/question.js';
import { store } from '../state/this-tab.js';
import { GameTools } from '../views/game-tools.js';
import { canReview, openReview, Steps, useReview } from '../views/review.js';
import { VerdictCard } from '../views/verdict-panel.js';
import { describeScore, describeStanding } from '../views/words.js';
import { type CardAsked, CardQuestion } from './card-question.js';

const HOW_TO = 'Follow the advice, or make your own move here.';

/** How far a correction has got. New advice will follow it, so it first asks whether the old was played. */
type Correction = 'advice played?' | 'which card?' | { wrong: Card };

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

function askCorrection(game: GameInProgress, correction: Correction, goOn: (next?: Correction) => void) {
  if (correction === 'advice played?') return { prompt: 'Have you made the moves above?', possible: [] };
  if (correction === 'which card?') {
    const unseen = missingCards(game.position, game.rules);
    // A card that is named only among moves that are set aside may be the wrong one too.
    const possible = DECK.filter((card) => game.fault || !unseen.includes(card));
    const onPick = (wrong: Card) => possible.includes(wrong) && goOn({ wrong });
    return { prompt: 'Which card did you give wrongly?', possible, onPick };
  }
  const { wrong } = correction;
  const possible = DECK.filter((card) => card !== wrong);
  const onPick = (right: Card) => {
    if (right === wrong) return;
    goOn();
    const { fault } = check(() => store.act((now) => now.correct(wrong, right)));
    if (fault) store.say(sentence(fault.problem));
  };
  return { prompt: `What is ${displayCard(wrong)} really?`, possible, onPick };
}

function whyNoQuestion(game: GameInProgress, advice: Search<Hint>, steps: number): string {
  if (steps > 0) return 'No unseen card turns up.';
  if (isWon(game.position)) return 'The game is won.';
  if (advice.result.value?.noUsefulMove) return 'No useful move is left.';
  return advice.result.value || advice.hasStopped ? 'There is no advice.' : 'Thinking…';
}

function useAdvice({ question, game }: GameProps): Search<Hint> {
  const { position, steps } = game.followed;
  const last = useRef<{ hint: Hint; game: GameInProgress }>(undefined);
  return useSearch([formatLine(steps)], async (solver) => {
    const rest = last.current && game.restOf(last.current.hint, last.current.game);
    if (rest) return rest;
    last.current = { game, hint: await solver.fairHint({ ...question, position }) };
    return last.current.hint;
  });
}

export function CoachView({ question, game }: GameProps) {
  const advice = useAdvice({ question, game });
  const review = useReview({ question, game });
  const outlook = useSteadyResult(advice);
  const standing = outlook && describeStanding(outlook);
  const { followed, unfinished, rules, fault } = game;
  const [correction, setCorrection] = useState<Correction>();
  const hint = unfinished ? undefined : advice.result.value;
  const inHand = game.inHand(hint?.way);
  // A deal that came with all its cards is still advised by the seen ones.
  const seen = hasUnseen(followed.given) ? followed.position : hideUnseen(followed.position);
  const steps = describeSteps(seen, inHand, rules);
  const turnedUp = askTurnedUp(game, inHand, steps.length);
  const asked = correction ? askCorrection(game, correction, setCorrection) : turnedUp;
  const canStep = !unfinished && !correction && steps.length > 0;
  const adviceTitle = steps.length > 1 ? `Advice, in ${steps.length} steps` : 'Advice';
  const money =
    isForPayout(question) && describeScore({ ...question, position: followed.start }, followed.moves);
  const score = [money, standing].filter(Boolean).join('\n');
  const isBusy = !unfinished && !hint && !advice.hasStopped;

  const next = () => canStep && store.make(...steps[0].moves);
  const takeBack = () => (correction ? setCorrection(undefined) : store.undo());
  const beginCorrection = () => {
    setCorrection(hint?.move ? 'advice played?' : 'which card?');
    // On a phone, this button lies below the deck.
    scrollTo(0, 0);
  };
  const playedAll = () => {
    store.make(...inHand);
    setCorrection('which card?');
  };
  useShortcuts({ r: store.redo, u: takeBack, n: review ? undefined : next });

  const correctionButtons = [
    correction === 'advice played?' && <Button label="All" onClick={playedAll} />,
    correction === 'advice played?' && <Button label="None" onClick={() => setCorrection('which card?')} />,
    <Button label="Cancel" onClick={takeBack} />,
  ];
  const adviceButtons = [
    canStep && !turnedUp && (
      <Button label="Done" icon="check" look="primary" onClick={() => store.make(...inHand)} />
    ),
    <IconButton label="Next step" icon="forward" shortcut="N" disabled={!canStep} onClick={next} />,
    <IconButton label="Undo" icon="undo" shortcut="U" disabled={!game.canUndo} onClick={store.undo} />,
  ];
  const coaching = (
    <div class="view stack">
      <Fault>
        {fault && `The cards may now lie otherwise than yours: ${fault}. Take back as much, or Undo.`}
      </Fault>
      <PlayBoard game={game} howTo={HOW_TO} score={score} hint={hint?.move ?? undefined} />
      <section class="panel aside stack" aria-label="Advice" aria-busy={isBusy}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long way scrolls, which needs the focus */}
        <section class="steps" aria-label="Moves to make" aria-live="polite" tabIndex={0}>
          <p class="label" hidden={steps.length === 0}>
            {unfinished ? `You played, as move ${followed.moves.length + 1}` : adviceTitle}
          </p>
          <Steps steps={steps} />
          {hint?.why && <p class="why muted">{hint.why}</p>}
          {hint?.noUsefulMove && canReview(game) && (
            <Button label="Review the game" icon="graph" look="primary" onClick={openReview} />
          )}
          <SearchStatus search={advice} />
        </section>
        <CardQuestion {...(asked ?? { prompt: whyNoQuestion(game, advice, steps.length), possible: [] })}>
          {correction ? correctionButtons : adviceButtons}
        </CardQuestion>
      </section>
      <GameTools game={game}>
        {GAMES[rules.game].decks === 1 && <Button label="Correct a card" onClick={beginCorrection} />}
        <Button label="Redo" icon="redo" shortcut="R" disabled={!game.canRedo} onClick={store.redo} />
        <Button label="New game" icon="cards" onClick={() => store.newCoachGame()} />
      </GameTools>
    </div>
  );
  return (
    <>
      <VerdictCard question={question} verdict={outlook?.verdict} ifUnknown={standing}>
        <p>{outlook && describeOutlookBriefly(outlook, followed.position)}</p>
      </VerdictCard>
      {review || coaching}
    </>
  );
}
