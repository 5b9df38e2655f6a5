import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { FairReview } from '../../analysis/fair/review.js';
import { describeBalance, formatEstimate } from '../../report/fair-review-words.js';
import { Button } from '../controls.js';
import type { Question } from '../solver/questions.js';
import { SearchStatus, useSearch } from '../solver/search.js';
import type { PlayedLine, UsersGame } from '../state/game.js';
import { ChanceGraph, momentsOf } from './chance-graph.js';

/** A review opens on request or at a win. It stays open along its line, and closes when another move is played. */
export function useReview({ rules }: Question, { longest, won }: UsersGame) {
  const [reviewed, setReviewed] = useState<PlayedLine>();
  // The expert, who is the judge, has learnt no other game.
  const open = rules.game === 'klondike' && longest.moves.length > 0 ? () => setReviewed(longest) : undefined;
  useLayoutEffect(() => {
    if (won) open?.();
  }, [won, longest]);
  return { isOpen: reviewed === longest, open, close: () => setReviewed(undefined) };
}

interface Reviewed {
  question: Question;
  game: UsersGame;
}

function Findings({ review, question, game: { moves, goTo } }: Reviewed & { review: FairReview }) {
  const moments = useMemo(() => momentsOf(review, question), [review]);
  const at = moves.length;
  const here = moments.filter(({ number }) => number === at);
  return (
    <>
      <ChanceGraph review={review} moments={moments} at={at} onGoTo={goTo} />
      <p class="row legend muted">
        <strong class="grow">
          {at === 0 ? 'At the start' : `After move ${at}`}: {formatEstimate(review.chances[at], review)}
        </strong>
        <span class="mark mistake" /> Mistake <span class="mark luck" /> Luck
      </p>
      <p class="balance" role="status">
        {here.length > 0 ? here.map(({ words }) => words).join(' ') : describeBalance(review)}
      </p>
      <ol class="moments">
        {moments.map(({ kind, number, words }) => (
          <li key={kind + number}>
            <button type="button" aria-current={number === at} onClick={() => goTo(number)}>
              <span class={`mark ${kind}`} />
              {words}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

/** The whole of the line that the game is on, judged by what could be seen at each move. */
export function ReviewPanel({ question, game, onClose }: Reviewed & { onClose: () => void }) {
  const { longest, moves, goTo } = game;
  const search = useSearch(
    (solver) => solver.fairReview({ ...question, position: longest.start }, longest.moves),
    [longest],
  );
  const review = search.result.value;
  const at = moves.length;
  return (
    <section class="panel aside review stack" aria-label="Review">
      <div class="row">
        <h2 class="grow">Play and luck</h2>
        <Button label="Back" icon="back" look="icon-only" disabled={at === 0} onClick={() => goTo(at - 1)} />
        <Button
          label="Step"
          icon="forward"
          look="icon-only"
          disabled={at === longest.moves.length}
          onClick={() => goTo(at + 1)}
        />
        <Button label="Close the review" icon="close" look="icon-only" onClick={onClose} />
      </div>
      {review && <Findings review={review} question={question} game={game} />}
      <SearchStatus search={search} />
    </section>
  );
}
