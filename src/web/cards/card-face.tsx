import { useMemo } from 'preact/hooks';
import {
  ACE,
  type Card,
  RANK_LETTERS,
  rankOf,
  SUIT_LETTERS,
  type Suit,
  suitOf,
  UNSEEN,
} from '../../game/cards.js';
import { classes } from '../controls.js';
import { cardName } from './card-name.js';
import { rankSprite, suitSprite } from './sprites.js';

const MIDDLE = 70;
const TURNED = `rotate(180 50 ${MIDDLE})`;

/** For the two to the ten: the heights of the pips down each side, then of those down the centre. */
const PIP_ROWS = [
  [[], [40, 100]],
  [[], [38, 70, 102]],
  [[43, 97], []],
  [[43, 97], [70]],
  [[41, 70, 99], []],
  [[41, 70, 99], [55.5]],
  [
    [41, 70, 99],
    [55.5, 84.5],
  ],
  [[39, 59.7, 80.3, 101], [70]],
  [
    [39, 59.7, 80.3, 101],
    [49.3, 90.7],
  ],
];

function Pip({ suit, x, y, size }: { suit: Suit; x: number; y: number; size: number }) {
  return <use href={suitSprite(suit)} transform={`translate(${x} ${y}) scale(${size})`} />;
}

function Pips({ card }: { card: Card }) {
  const [sides, centre] = PIP_ROWS[rankOf(card) - 2];
  const size = sides.length > 3 ? 0.95 : 1.1;
  const spots = [
    ...sides.flatMap((y) => [
      [29, y],
      [71, y],
    ]),
    ...centre.map((y) => [50, y]),
  ];
  return (
    <>
      {spots.map(([x, y]) => (
        <Pip key={`${x} ${y}`} suit={suitOf(card)} x={x} y={y} size={y > MIDDLE ? -size : size} />
      ))}
    </>
  );
}

function Picture({ card }: { card: Card }) {
  const rank = rankOf(card);
  if (rank === ACE) return <Pip suit={suitOf(card)} x={50} y={MIDDLE} size={2.6} />;
  if (rank <= 10) return <Pips card={card} />;
  const figure = `#court-${RANK_LETTERS[rank - 1]}`;
  return (
    <>
      <use href={figure} />
      <use href={figure} transform={TURNED} />
    </>
  );
}

/** Rank and suit share the top edge, which is all that shows of a card in a column. The style sheet sizes them. */
function Index({ card }: { card: Card }) {
  return (
    <>
      <use class="index-rank" href={rankSprite(card)} />
      <use class="index-suit" href={suitSprite(suitOf(card))} />
    </>
  );
}

/** Holds a full face and a bold one for small cards; the style sheet shows whichever suits the width. */
export function CardFace({ card }: { card: Card }) {
  return useMemo(
    () => (
      <svg class={`face suit-${SUIT_LETTERS[suitOf(card)]}`} viewBox="0 0 100 140" aria-hidden="true">
        <g class="full">
          <Picture card={card} />
          <Index card={card} />
          <g transform={TURNED}>
            <Index card={card} />
          </g>
        </g>
        <g class="bold">
          {rankOf(card) > 10 ? (
            <use
              href={`#court-${RANK_LETTERS[rankOf(card) - 1]}`}
              transform="translate(-14 45) scale(1.28)"
            />
          ) : (
            <Pip suit={suitOf(card)} x={50} y={90} size={3.2} />
          )}
          <Index card={card} />
        </g>
      </svg>
    ),
    [card],
  );
}

export function SuitIcon({ suit }: { suit: Suit }) {
  return (
    <svg class="suit-icon" viewBox="-11 -11 22 22" aria-hidden="true">
      <use href={suitSprite(suit)} />
    </svg>
  );
}

/** Just the index of a card, for lists of them. */
export function Chip({ card, marks }: { card: Card; marks?: string }) {
  return (
    <span class={classes('chip', marks)} role="img" aria-label={cardName(card)}>
      {card === UNSEEN ? (
        '?'
      ) : (
        <svg class={`face suit-${SUIT_LETTERS[suitOf(card)]}`} viewBox="0 0 50 34" aria-hidden="true">
          <use href={rankSprite(card)} transform="translate(6.5 7.5) scale(0.95)" />
          <Pip suit={suitOf(card)} x={36.5} y={17} size={1} />
        </svg>
      )}
    </span>
  );
}
