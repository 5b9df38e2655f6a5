// A game judged by what could be seen at each move. It has a board of its own, so the game itself stays as it is.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { FairReview } from '../../analysis/fair/review.js';
import { unnamed } from '../../analysis/game-in-progress.js';
import { isWon } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import type { Rules } from '../../game/rules.js';
import { seenAfter } from '../../game/unseen.js';
import {
  describeBalance,
  describeMistake,
  describeTurn,
  formatEstimate,
} from '../../report/fair-review-words.js';
import { describeSteps } from '../../report/move-words.js';
import { Board } from '../board/board.js';
import { Button } from '../controls.js';
import { SearchStatus, useSearch } from '../solver/search.js';
import { store } from '../state/this-tab.js';
import { type GameProps, Steps } from '../views/game-tools.js';
import { describeLastMove, describeScore } from '../views/words.js';
import { ChanceGraph } from './chance-graph.js';

const HELPED =
  'This game had help that saw every card. Judged by the seen cards alone, such a move can count as a mistake.';

/** Every mistake, and the luckiest and unluckiest cards. What mattered most comes first. */
function momentsOf(review: FairReview, rules: Rules) {
  const { chances, mistakes, turns, luckiest, unluckiest } = review;
  const luckAt = (number: number): number => turns.find((turn) => turn.number === number)?.luck ?? 0;
  return [
    ...mistakes.map((mistake) => {
      const { number, cost: size } = mistake;
      const words = describeMistake(mistake, review, rules, false);
      return {
        kind: 'mistake' as const,
        number,
        at: number - 1,
        chance: chances[number] - luckAt(number),
        size,
        words,
      };
    }),
    ...[...luckiest, ...unluckiest].map((turn) => {
      const { number, luck } = turn;
      const words = describeTurn(turn, review);
      return {
        kind: 'luck' as const,
        number,
        at: number,
        chance: chances[number],
        size: Math.abs(luck),
        words,
      };
    }),
  ].sort((a, b) => b.size - a.size);
}

export function Review({ question, game, onClose }: GameProps & { onClose: () => void }) {
  const { start, moves, rules } = game.followed;
  const asked = { ...question, position: start };
  const search = useSearch((solver) => solver.fairReview(asked, moves), []);
  const review = search.result.value;
  const moments = useMemo(() => (review ? momentsOf(review, rules) : []), [review]);
  /** The board is after `at` moves of the game, and then `taken` steps of the better way from there. */
  const [{ at, taken }, setPlace] = useState({ at: moves.length, taken: 0 });
  const goTo = (count: number) => setPlace({ at: Math.min(Math.max(count, 0), moves.length), taken: 0 });
  // On a phone, the button that opens it and the list of moments lie below the board.
  useLayoutEffect(() => scrollTo(0, 0), [at]);

  const made = moves.slice(0, at);
  const seen = seenAfter(start, made, rules);
  const mistake = review?.mistakes.find(({ number }) => number === at + 1);
  const steps = describeSteps(seen, mistake?.way ?? [], rules);
  const better = steps.slice(0, taken).flatMap(({ moves }) => moves);
  const here = moments.filter((moment) => moment.at === at).map(({ words }) => words);
  const playOn = () => {
    store.act((game) => game.play(unnamed(better), at));
    onClose();
  };
  const caption =
    mistake && (steps[taken - 1]?.words ?? `Before move ${at + 1}. Yours is red, and the better one gold.`);

  return (
    <div class="view stack">
      <Board
        position={replay(seen, better, rules).position}
        rules={rules}
        showCovered={false}
        hint={steps[taken]?.moves[0]}
        played={taken === 0 ? mistake?.move : undefined}
        caption={caption ?? describeLastMove(asked, made) ?? 'The start'}
        score={describeScore(asked, [...made, ...better])}
      />
      <section class="panel aside review stack" aria-label="Review">
        <div class="row">
          <div class="grow">
            {mistake ? (
              <Button
                label={taken < steps.length ? `Better step ${taken + 1} of ${steps.length}` : 'Once more'}
                look="primary"
                onClick={() => setPlace({ at, taken: (taken + 1) % (steps.length + 1) })}
              />
            ) : (
              <h2>{isWon(game.position) ? 'You won' : 'Play and luck'}</h2>
            )}
          </div>
          <Button
            label="Back"
            icon="back"
            look="icon-only"
            disabled={at === 0}
            onClick={() => goTo(at - 1)}
          />
          <Button
            label="Step"
            icon="forward"
            look="icon-only"
            disabled={at === moves.length}
            onClick={() => goTo(at + 1)}
          />
          <Button label="Close the review" icon="close" look="icon-only" onClick={onClose} />
        </div>
        {review && (
          <>
            <ChanceGraph review={review} moments={moments} at={at} onGoTo={goTo} />
            <p class="row legend muted">
              <strong class="grow">
                {at === 0 ? 'At the start' : `After move ${at}`}: {formatEstimate(review.chances[at], review)}
              </strong>
              <span class="mark mistake" /> Mistake <span class="mark luck" /> Luck
            </p>
            <p class="balance" role="status">
              {at < moves.length && here.length > 0 ? here.join(' ') : describeBalance(review)}
            </p>
            {mistake && (
              <>
                <p class="why balance">{mistake.why}</p>
                <p class="label">The better way</p>
                <Steps steps={steps} next={taken} />
                <Button label="Play on from the board as shown" onClick={playOn} />
              </>
            )}
            {store.open.value?.kept.helped && <p class="legend muted">{HELPED}</p>}
            <ol class="moments">
              {moments.map((moment) => (
                <li key={moment.kind + moment.number}>
                  <button type="button" aria-current={moment.at === at} onClick={() => goTo(moment.at)}>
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
