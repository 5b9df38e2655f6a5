import type { TargetedMouseEvent } from 'preact';
import type { FairReview } from '../../analysis/fair/review.js';
import type { Rules } from '../../game/rules.js';
import { describeMistake, describeTurn, formatEstimate } from '../../report/fair-review-words.js';
import { isForPayout } from '../state/question.js';

/** A move at which the chance changed for a reason worth telling. */
interface Moment {
  kind: 'mistake' | 'luck';
  /** Of the move, from 1. */
  number: number;
  /** How many moves the board shows for it: a mistake is seen before it is made. */
  at: number;
  size: number;
  words: string;
}

/** Every mistake, and the luckiest and unluckiest cards. What mattered most comes first. */
export function momentsOf(review: FairReview, rules: Rules): Moment[] {
  const mistakes = review.mistakes.map((mistake): Moment => {
    const { number, cost: size } = mistake;
    return {
      kind: 'mistake',
      number,
      at: number - 1,
      size,
      words: describeMistake(mistake, review, rules, false),
    };
  });
  const turns = [...review.luckiest, ...review.unluckiest].map((turn): Moment => {
    const { number, luck } = turn;
    return { kind: 'luck', number, at: number, size: Math.abs(luck), words: describeTurn(turn, review) };
  });
  return [...mistakes, ...turns].sort((a, b) => b.size - a.size);
}

/** A click this near to a mark is meant for it: a long game has more moves than a phone has room for fingers. */
const SNAP_PIXELS = 10;

/** The chance after each move. What cards did to it, and what mistakes did, are drawn over it in their own colours. */
export function ChanceGraph(props: {
  review: FairReview;
  moments: Moment[];
  at: number;
  goTo: (at: number) => void;
}) {
  const { review, moments, at, goTo } = props;
  const { chances, turns, mistakes } = review;
  const length = chances.length - 1;
  const beforeLuck = chances.map(
    (chance, move) => chance - (turns.find(({ number }) => number === move)?.luck ?? 0),
  );
  const levelOf = ({ kind, number }: Moment): number => (kind === 'luck' ? chances : beforeLuck)[number];
  const levels = [...chances, ...moments.map(levelOf)];
  const [low, high] = isForPayout(review) ? [Math.min(...levels) - 1, Math.max(...levels) + 1] : [0, 1];
  const across = (move: number): number => (100 * move) / length;
  const down = (chance: number): number => (100 * (high - chance)) / (high - low);
  const played = (move: number): string => `${across(move)} ${down(beforeLuck[move])}`;
  const turned = (move: number): string => `${across(move)} ${down(chances[move])}`;
  const line = chances.map((_, move) => `${played(move)}L${turned(move)}`).join('L');

  const goToClick = ({ clientX, currentTarget }: TargetedMouseEvent<HTMLElement>) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const clicked = ((clientX - left) / width) * length;
    const pixelsTo = ({ number }: Moment) => (Math.abs(number - clicked) / length) * width;
    const [nearest] = moments.toSorted((a, b) => pixelsTo(a) - pixelsTo(b));
    goTo(nearest && pixelsTo(nearest) <= SNAP_PIXELS ? nearest.at : Math.round(clicked));
    currentTarget.querySelector('input')?.focus({ preventScroll: true });
  };

  return (
    // biome-ignore lint/a11y: the slider within it takes the keys
    <div class="graph" onClick={goToClick}>
      <input
        type="range"
        class="spoken"
        aria-label="Move"
        aria-valuetext={`${at} of ${length}: ${formatEstimate(chances[at], review)}`}
        max={length}
        value={at}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" fill="none" aria-hidden="true">
        <path d={`M0 100L${line}V100z`} fill="var(--accent)" opacity="0.22" />
        <path d="M0 50H100" stroke="var(--edge)" stroke-dasharray="2 4" />
        <path d={`M${line}`} stroke="var(--accent)" stroke-width="1.25" />
        <g stroke-width="2.5">
          <path
            d={turns.map(({ number }) => `M${played(number)}L${turned(number)}`).join('')}
            stroke="var(--luck)"
          />
          <path
            d={mistakes.map(({ number }) => `M${turned(number - 1)}L${played(number)}`).join('')}
            stroke="var(--bad)"
          />
        </g>
        <path d={`M${across(at)} 0V100`} stroke="var(--text)" stroke-width="1.5" />
      </svg>
      <span>{formatEstimate(high, review)}</span>
      <span>{formatEstimate(low, review)}</span>
      {moments.map((moment) => (
        <span
          class={`mark ${moment.kind}`}
          style={{ left: `${across(moment.number)}%`, top: `${down(levelOf(moment))}%` }}
        />
      ))}
    </div>
  );
}
