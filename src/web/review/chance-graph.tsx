import type { FairReview } from '../../analysis/fair/review.js';
import { formatEstimate } from '../../report/fair-review-words.js';

/** A move at which the chance changed for a reason worth telling. */
export interface KeyMoment {
  kind: 'mistake' | 'luck';
  /** Of the move, from 1. */
  number: number;
  /** How many moves the board shows for it: a mistake is seen before it is made. */
  at: number;
  /** The chance that it left. */
  chance: number;
}

/** A click this near to a mark is meant for it: a long game has more moves than a phone has room for fingers. */
const SNAP_PIXELS = 10;

interface ChanceGraphProps {
  review: FairReview;
  moments: KeyMoment[];
  /** How many moves the board shows. */
  at: number;
  onGoTo: (count: number) => void;
}

/** The chance after each move. What cards did to it, and what mistakes did, are drawn over it in their own colours. */
export function ChanceGraph({ review, moments, at, onGoTo }: ChanceGraphProps) {
  const { chances, turns, scoring } = review;
  const length = chances.length - 1;
  const levels = [...chances, ...moments.map(({ chance }) => chance)];
  const [low, high] = scoring === 'vegas' ? [Math.min(...levels) - 1, Math.max(...levels) + 1] : [0, 1];
  const across = (number: number): number => (100 * number) / length;
  const down = (chance: number): number => (100 * (high - chance)) / (high - low);
  const point = (number: number, chance: number): string => `${across(number)} ${down(chance)}`;
  const luck = turns.map(
    ({ number, luck }) => `M${point(number, chances[number] - luck)}V${down(chances[number])}`,
  );
  const mistakes = moments
    .filter(({ kind }) => kind === 'mistake')
    .map(({ number, chance }) => `M${point(number - 1, chances[number - 1])}L${point(number, chance)}`);
  const beforeLuck = new Map(turns.map(({ number, luck }) => [number, chances[number] - luck]));
  const line = chances
    .flatMap((chance, number) => [point(number, beforeLuck.get(number) ?? chance), point(number, chance)])
    .join('L');

  const goToClick = (clientX: number, { left, width }: DOMRect) => {
    const clicked = ((clientX - left) / width) * length;
    const pixelsTo = ({ number }: KeyMoment) => (Math.abs(number - clicked) / length) * width;
    const [nearest] = moments.toSorted((a, b) => pixelsTo(a) - pixelsTo(b));
    onGoTo(nearest && pixelsTo(nearest) <= SNAP_PIXELS ? nearest.at : Math.round(clicked));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const to = {
      ArrowLeft: at - 1,
      ArrowDown: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at + 1,
      Home: 0,
      End: length,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    onGoTo(to);
  };

  return (
    <div
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label="Move"
      aria-valuemin={0}
      aria-valuemax={length}
      aria-valuenow={at}
      aria-valuetext={`${at} of ${length}: ${formatEstimate(chances[at], review)}`}
      onClick={(event) => goToClick(event.clientX, event.currentTarget.getBoundingClientRect())}
      onKeyDown={onKeyDown}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="area" d={`M0 100L${line}V100z`} />
        <path class="halfway" d="M0 50H100" />
        <path class="curve" d={`M${line}`} />
        <path class="luck" d={luck.join('')} />
        <path class="mistake" d={mistakes.join('')} />
        <path class="now" d={`M${across(at)} 0V100`} />
      </svg>
      <span class="scale high">{formatEstimate(high, review)}</span>
      <span class="scale low">{formatEstimate(low, review)}</span>
      {moments.map(({ kind, number, chance }) => (
        <span
          key={kind + number}
          class={`mark ${kind}`}
          style={{ left: `${across(number)}%`, top: `${down(chance)}%` }}
        />
      ))}
    </div>
  );
}
