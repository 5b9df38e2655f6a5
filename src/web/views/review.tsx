// A game judged by what could be seen at each move. It has a board of its own, so the game itself stays as it is.
import { signal } from '@preact/signals';
import type { TargetedMouseEvent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { FairReview } from '../../analysis/fair/review.js';
import { type GameInProgress, unnamed } from '../../analysis/game-in-progress.js';
import { isWon } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import { type Rules, supports } from '../../game/rules.js';
import { seenAfter } from '../../game/unseen.js';
import { EXPERT_SUPPORT } from '../../players/expert/networks.js';
import { describeBalance, describeMistake, describeTurn } from '../../report/fair-review-words.js';
import { goalWords } from '../../report/goal-words.js';
import { describeSteps } from '../../report/move-words.js';
import { Board } from '../board/board.js';
import { Button, IconButton } from '../controls.js';
import { SearchStatus, useSearch } from '../search.js';
import { type GameProps, isForPayout } from '../state/question.js';
import { store } from '../state/this-tab.js';
import { describeLastMove, describeScore } from './words.js';

const HELPED =
  'This game had help that saw every card. Judged by the seen cards alone, such a move can count as a mistake.';

/** The expert is the judge. */
export const canReview = ({ rules, followed }: GameInProgress): boolean =>
  supports(EXPERT_SUPPORT, rules) && followed.moves.length > 0;

const reviewed = signal<GameInProgress>();
export const openReview = () => (reviewed.value = store.open.value?.game);
const closeReview = () => (reviewed.value = undefined);

/** A review takes the place of its game's view, on request or at a win, until the game changes. */
export function useReview({ question, game }: GameProps) {
  useLayoutEffect(() => {
    if (canReview(game) && isWon(game.position)) openReview();
  }, [game.line]);
  return reviewed.value === game && <Review question={question} game={game} />;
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

/**
 * Every mistake, and the luckiest and unluckiest cards. What mattered most comes first.
 * `at` is how many moves the board shows for it: a mistake is seen before it is made.
 */
function momentsOf(review: FairReview, rules: Rules) {
  const mistakes = review.mistakes.map((mistake) => {
    const words = describeMistake(mistake, review, rules, false);
    return { kind: 'mistake', number: mistake.number, at: mistake.number - 1, size: mistake.cost, words };
  });
  const turns = [...review.luckiest, ...review.unluckiest].map((turn) => {
    const { number, luck } = turn;
    return { kind: 'luck', number, at: number, size: Math.abs(luck), words: describeTurn(turn, review) };
  });
  return [...mistakes, ...turns].sort((a, b) => b.size - a.size);
}
type Moment = ReturnType<typeof momentsOf>[number];

/** A click this near to a mark is meant for it: a long game has more moves than a phone has room for fingers. */
const SNAP_PIXELS = 10;

/** The chance after each move. What cards did to it, and what mistakes did, are drawn over it in their own colours. */
function chanceGraph(review: FairReview, moments: Moment[], at: number, goTo: (at: number) => void) {
  const { chances, turns, mistakes } = review;
  const { formatEstimate } = goalWords(review);
  const length = chances.length - 1;
  const beforeLuck = [...chances];
  for (const { number, luck } of turns) beforeLuck[number] -= luck;
  const levelOf = ({ kind, number }: Moment): number => (kind === 'luck' ? chances : beforeLuck)[number];
  const levels = [...chances, ...moments.map(levelOf)];
  const [low, high] = isForPayout(review) ? [Math.min(...levels) - 1, Math.max(...levels) + 1] : [0, 1];
  const across = (move: number): number => (100 * move) / length;
  const down = (chance: number): number => (100 * (high - chance)) / (high - low);
  const played = (move: number): string => `${across(move)} ${down(beforeLuck[move])}`;
  const turned = (move: number): string => `${across(move)} ${down(chances[move])}`;
  const line = chances.map((_, move) => `${played(move)}L${turned(move)}`).join('L');
  const luck = turns.map(({ number }) => `M${played(number)}L${turned(number)}`);
  const slips = mistakes.map(({ number }) => `M${turned(number - 1)}L${played(number)}`);

  const goToClick = ({ clientX, currentTarget }: TargetedMouseEvent<HTMLElement>) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const clicked = ((clientX - left) / width) * length;
    const pixelsTo = ({ number }: Moment) => (Math.abs(number - clicked) / length) * width;
    const [nearest] = moments.toSorted((a, b) => pixelsTo(a) - pixelsTo(b));
    goTo(nearest && pixelsTo(nearest) <= SNAP_PIXELS ? nearest.at : Math.round(clicked));
    currentTarget.querySelector('input')?.focus({ preventScroll: true });
  };

  return [
    // biome-ignore lint/a11y: the slider within it takes the keys
    <div class="graph" onClick={goToClick}>
      <input
        type="range"
        class="spoken"
        aria-label="Move"
        aria-valuetext={`${at} of ${length}: ${formatEstimate(chances[at])}`}
        max={length}
        value={at}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" fill="none" aria-hidden="true">
        <path d={`M0 100L${line}V100z`} fill="var(--accent)" opacity="0.22" />
        <path d="M0 50H100" stroke="var(--edge)" stroke-dasharray="2 4" />
        <path d={`M${line}`} stroke="var(--accent)" stroke-width="1.25" />
        <path d={luck.join('')} stroke="var(--luck)" stroke-width="2.5" />
        <path d={slips.join('')} stroke="var(--bad)" stroke-width="2.5" />
        <path d={`M${across(at)} 0V100`} stroke="var(--text)" stroke-width="1.5" />
      </svg>
      <span>{formatEstimate(high)}</span>
      <span>{formatEstimate(low)}</span>
      {moments.map((moment) => (
        <span
          class={`mark ${moment.kind}`}
          style={{ left: `${across(moment.number)}%`, top: `${down(levelOf(moment))}%` }}
        />
      ))}
    </div>,
    <p class="row muted">
      <strong class="grow">
        {at === 0 ? 'At the start' : `After move ${at}`}: {formatEstimate(chances[at])}
      </strong>
      <span class="mark mistake" /> Mistake <span class="mark luck" /> Luck
    </p>,
  ];
}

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
            {chanceGraph(review, moments, at, goTo)}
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
