import { useMemo } from 'preact/hooks';
import type { Hint } from '../../analysis/hint.js';
import type { Card } from '../../game/cards.js';
import { type Move, WASTE } from '../../game/moves.js';
import { isWon } from '../../game/position.js';
import { missingCards, whyNotUnseen } from '../../game/unseen.js';
import { describeSteps } from '../../report/move-words.js';
import { Button } from '../controls.js';
import { useShortcuts } from '../keys.js';
import { type Search, SearchStatus } from '../solver/search.js';
import { type CardAsked, CardQuestion } from './card-question.js';
import { beforeLast, type Correction, type Following, remarkAt, remarkOn } from './following.js';

const NO_MOVES: Move[] = [];

function askAbout(move: Move, steps: number, named: number, needed: number): string {
  if (move.kind === 'card') {
    const pile = move.from === WASTE ? 'the waste' : `column ${move.from + 1}`;
    // The last steps of a long way are out of sight.
    return `Which card turned up in ${pile}${steps > 1 ? `, after step ${steps}` : ''}?`;
  }
  return needed > 1
    ? `Which cards were drawn, the top one last? ${named + 1} of ${needed}`
    : 'Which card was drawn?';
}

/** The question about the last of the moves in hand. Its answer also says that they have all been made. */
function questionAfter(
  inHand: readonly Move[],
  steps: number,
  { game, step, position, make }: Following,
): CardAsked | undefined {
  const last = inHand.at(-1);
  const before = beforeLast(game, inHand);
  const needed = last ? before.cardsNeeded(last) : 0;
  if (!last || needed === 0) return undefined;
  const named = step?.names ?? [];
  const onPick = (card: Card) => {
    const reason = whyNotUnseen(game.position, card, game.rules, named);
    remarkOn(game, reason ? `${reason}. If that was a slip, use Undo or Correct a card.` : '');
    if (!reason) make(inHand, [...named, card]);
  };
  return {
    prompt: askAbout(last, steps, named.length, needed),
    possible: missingCards(position, game.rules),
    onPick,
  };
}

function whyNoQuestion({ position }: Following, advice: Search<Hint>, steps: number): string {
  if (steps > 0) return 'No unseen card turns up.';
  if (isWon(position)) return 'The game is won.';
  if (advice.result.value?.noUsefulMove) return 'No useful move is left.';
  return advice.result.value || advice.hasStopped ? 'There is no advice.' : 'Thinking…';
}

interface AdvicePanelProps {
  following: Following;
  advice: Search<Hint>;
  correction: Correction;
  /** Undefined if there is no review to be had. */
  onReview?: () => void;
}

/** The moves to make, and the question about the card that they turn up. */
export function AdvicePanel({ following, advice, correction, onReview }: AdvicePanelProps) {
  const { game, step, make, show } = following;
  const hint = advice.result.value;
  const inHand = useMemo(() => (step ? [step.move] : (hint?.way ?? NO_MOVES)), [step, hint]);
  const steps = useMemo(() => describeSteps(game.position, inHand, game.rules), [game, inHand]);
  const question = questionAfter(inHand, steps.length, following);
  const asked = correction.asked ?? question;
  const canStep = !step && !correction.asked && steps.length > 0;
  const uncorrected = remarkAt(game)?.uncorrected;

  const next = () => canStep && make(steps[0].moves);
  const undo = () => {
    remarkOn(game, '');
    if (correction.asked) correction.end();
    else if (uncorrected) show(uncorrected);
    else following.undo();
  };
  useShortcuts({ n: next, u: undo });

  return (
    <section class="panel aside stack" aria-label="Advice" aria-busy={!step && !hint && !advice.hasStopped}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long way scrolls, which needs the focus */}
      <section class="steps" aria-label="Moves to make" aria-live="polite" tabIndex={0}>
        {steps.length > 0 && (
          <p class="label">
            {step ? 'You played' : steps.length > 1 ? `Advice, in ${steps.length} steps` : 'Advice'}
          </p>
        )}
        <ol>
          {steps.map(({ words }, index) => (
            <li key={steps.length - index}>{words}</li>
          ))}
        </ol>
        {!step && hint?.noUsefulMove && onReview && (
          <Button label="Review the game" icon="graph" look="primary" onClick={onReview} />
        )}
        <SearchStatus search={advice} />
      </section>
      <CardQuestion
        {...(asked ?? {
          prompt: whyNoQuestion(following, advice, steps.length),
          possible: [],
          onPick: () => {},
        })}
      >
        {correction.asked && <Button label="Cancel" onClick={correction.end} />}
        {canStep && !question && (
          <Button label="Done" icon="check" look="primary" onClick={() => make(inHand)} />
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
          disabled={!step && !uncorrected && game.moves.length === 0}
          onClick={undo}
        />
      </CardQuestion>
    </section>
  );
}
