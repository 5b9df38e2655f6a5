// Cards, put together from the shapes in sprites.svg.
import { useMemo } from 'preact/hooks';
import { ACE, type Card, formatCard, rankOf, UNSEEN } from '../../game/cards.js';
import { classes } from '../controls.js';
import { cardName } from './card-name.js';

const MIDDLE = 70;
const TURNED = `rotate(180 50 ${MIDDLE})`;

/** For the two to the ten: the heights of the pips down each side, and of those down the centre. */
const PIP_ROWS = [
  { sides: [], centre: [40, 100] },
  { sides: [], centre: [38, 70, 102] },
  { sides: [43, 97], centre: [] },
  { sides: [43, 97], centre: [70] },
  { sides: [41, 70, 99], centre: [] },
  { sides: [41, 70, 99], centre: [55.5] },
  { sides: [41, 70, 99], centre: [55.5, 84.5] },
  { sides: [39, 59.7, 80.3, 101], centre: [70] },
  { sides: [39, 59.7, 80.3, 101], centre: [49.3, 90.7] },
];

/** A shape with its origin at this point. A size below 0 turns it upside down. */
const shape = (id: string, x: number, y: number, size: number) => (
  <use href={`#${id}`} transform={`translate(${x} ${y}) scale(${size})`} />
);

function picture(card: Card) {
  const [rank, suit] = formatCard(card);
  if (rankOf(card) === ACE) return shape(`suit-${suit}`, 50, MIDDLE, 2.6);
  if (rankOf(card) > 10) return [shape(`court-${rank}`, 0, 0, 1), shape(`court-${rank}`, 100, 140, -1)];
  const { sides, centre } = PIP_ROWS[rankOf(card) - 2];
  const size = sides.length > 3 ? 0.95 : 1.1;
  const pipAt = (x: number) => (y: number) => shape(`suit-${suit}`, x, y, y > MIDDLE ? -size : size);
  return [sides.map(pipAt(29)), sides.map(pipAt(71)), centre.map(pipAt(50))];
}

/** Holds a full face and a bold one for small cards; the style sheet shows whichever suits the width. */
function face(card: Card) {
  const [rank, suit] = formatCard(card);
  // Rank and suit share the top edge, which is all that shows of a card in a column. The style sheet sizes them.
  const index = [
    <use class="index-rank" href={`#rank-${rank}`} />,
    <use class="index-suit" href={`#suit-${suit}`} />,
  ];
  return (
    <svg class={`face suit-${suit}`} viewBox="0 0 100 140" aria-hidden="true">
      <g class="full">
        {picture(card)}
        {index}
        <g transform={TURNED}>{index}</g>
      </g>
      <g class="bold">
        {rankOf(card) > 10 ? shape(`court-${rank}`, -14, 45, 1.28) : shape(`suit-${suit}`, 50, 90, 3.2)}
        {index}
      </g>
    </svg>
  );
}

export const CardFace = ({ card }: { card: Card }) => useMemo(() => face(card), [card]);

export const SuitIcon = ({ suit }: { suit: string }) => (
  <svg viewBox="0 0 22 22" fill="currentColor" aria-hidden="true">
    {shape(`suit-${suit}`, 11, 11, 1)}
  </svg>
);

/** Just the index of a card, for lists of them. */
export function Chip({ card, marks }: { card: Card; marks?: string }) {
  const [rank, suit] = formatCard(card);
  const index = (
    <svg class={`face suit-${suit}`} viewBox="0 0 50 34" aria-hidden="true">
      {shape(`rank-${rank}`, 6.5, 7.5, 0.95)}
      {shape(`suit-${suit}`, 36.5, 17, 1)}
    </svg>
  );
  return (
    <span class={classes('chip', marks)} role="img" aria-label={cardName(card)}>
      {card === UNSEEN ? '?' : index}
    </span>
  );
}
