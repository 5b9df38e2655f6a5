// A game judged by what could be seen at each move. It has a board of its own, so the game itself stays as it is.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type GameInProgress, unnamed } from '../../analysis/game-in-progress.js';
import { isWon } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import { supports } from '../../game/rules.js';
import { seenAfter } from '../../game/unseen.js';
import { EXPERT_SUPPORT } from '../../players/expert/networks.js';
import { describeBalance, formatEstimate } from '../../report/fair-review-words.js';
import { describeSteps } from '../../report/move-words.js';
import { Board } from '../board/board.js';
import { Button, IconButton } from '../controls.js';
import { SearchStatus, useSearch } from '../search.js';
import type { GameProps } from '../state/store.js';
import { store } from '../state/this-tab.js';
import { describeLastMove, describeScore } from '../views/words.js';
import { ChanceGraph, momentsOf } from './chance-graph.js';

const HELPED =
  'This game had help that saw every card. Judged by the seen cards alone, such a move can count as a mistake.';

/** The expert is the judge. */
export const canReview = ({ rules, followed }: GameInProgress): boolean =>
  supports(EXPERT_SUPPORT, rules) && followed.moves.length > 0;

const reviewed = signal<GameInProgress>();
export const openReview = () => (reviewed.value = store.open.value?.game);
const closeReview = () => (reviewed.value = undefined);

/** A review takes the place of its game's view, on request or at a win, until the game changes. */
export function Reviewable({ question, game, children }: GameProps & { children: VNode }) {
  useLayoutEffect(() => {
    if (canReview(game) && isWon(game.position)) openReview();
  }, [game.line]);
  return reviewed.value === game ? <Review question={question} game={game} /> : children;
}

/** The steps of a way, with the one to make next picked out. */
export const Steps = ({ steps, next = 0 }: { steps: { words: string }[]; next?: number }) => (
  <ol class="way">
    {steps.map(({ words }, index) => (
      <li key={steps.length - index} aria-current={index === next}>
        {words}
      </li>
    ))}
  </ol>
);

function Review({ question, game }: GameProps) {
  const { start, moves, rules } = game.followed;
  const asked = { ...question, position: start };
  const search = useSearch([], (solver) => solver.fairReview(question, game.followed));
  const review = search.result.value;
  const moments = review ? momentsOf(review, rules) : [];
  /** The board is after `at` moves of the game, and then `taken` steps of the better way from there. */
  const [{ at, taken }, setPlace] = useState({ at: moves.length, taken: 0 });
  const goTo = (at: number) => setPlace({ at, taken: 0 });
  // On a phone, the button that opens it and the list of moments lie below the board.
  useLayoutEffect(() => scrollTo(0, 0), [at]);

  const made = moves.slice(0, at);
  const seen = seenAfter(start, made, rules);
  const mistake = review?.mistakes.find(({ number }) => number === at + 1);
  const steps = describeSteps(seen, mistake?.way ?? [], rules);
  const better = steps.slice(0, taken).flatMap(({ moves }) => moves);
  const here = moments.filter((moment) => moment.at === at).map(({ words }) => words);
  const caption =
    mistake && (steps[taken - 1]?.words ?? `Before move ${at + 1}. Yours is red, and the better one gold.`);
  const stepLabel = taken < steps.length ? `Better step ${taken + 1} of ${steps.length}` : 'Once more';
  const takeStep = () => setPlace({ at, taken: (taken + 1) % (steps.length + 1) });
  const playOn = () => store.act((game) => game.play(unnamed(better), at));

  return (
    <div class="view stack">
      <Board
        position={replay(seen, better, rules).position}
        rules={rules}
        hint={steps[taken]?.moves[0]}
        played={taken === 0 ? mistake?.move : undefined}
        caption={caption ?? describeLastMove(asked, made) ?? 'The start'}
        score={describeScore(asked, [...made, ...better])}
      />
      <section class="panel aside review stack" aria-label="Review">
        <div class="row">
          <div class="grow">
            {mistake && <Button label={stepLabel} look="primary" onClick={takeStep} />}
            {!mistake && <h2>{isWon(game.position) ? 'You won' : 'Play and luck'}</h2>}
          </div>
          <IconButton label="Back" icon="back" disabled={at === 0} onClick={() => goTo(at - 1)} />
          <IconButton
            label="Step"
            icon="forward"
            disabled={at === moves.length}
            onClick={() => goTo(at + 1)}
          />
          <IconButton label="Close the review" icon="close" onClick={closeReview} />
        </div>
        {review && (
          <>
            <ChanceGraph review={review} moments={moments} at={at} goTo={goTo} />
            <p class="row muted">
              <strong class="grow">
                {at === 0 ? 'At the start' : `After move ${at}`}: {formatEstimate(review.chances[at], review)}
              </strong>
              <span class="mark mistake" /> Mistake <span class="mark luck" /> Luck
            </p>
            <p role="status">
              {at < moves.length && here.length > 0 ? here.join(' ') : describeBalance(review)}
            </p>
            {mistake && (
              <>
                <p class="why">{mistake.why}</p>
                <div class="label">The better way</div>
                <Steps steps={steps} next={taken} />
                <Button label="Play on from the board as shown" onClick={playOn} />
              </>
            )}
            {store.open.value?.kept.helped && <p class="muted">{HELPED}</p>}
            <ol class="moments small">
              {moments.map((moment) => (
                <li>
                  <button
                    type="button"
                    class="line"
                    aria-current={moment.at === at}
                    onClick={() => goTo(moment.at)}
                  >
                    <span class={`mark ${moment.kind}`} />
                    {moment.words}
                  </button>
                </li>
              ))}
            </ol>
          </>
        )}
        <SearchStatus search={search} />
      </section>
    </div>
  );
}
