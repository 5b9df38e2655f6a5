import { type Card, RANK_LETTERS, rankOf, SUIT_LETTERS, type Suit } from '../../game/cards.js';

/** In the order of `SUIT_LETTERS`, each 20 units across and centred on the origin. */
const SUIT_SHAPES = [
  'M-1.1 2.2C-3 7.4-9.8 6.6-9.8 1.4c0-4 4.2-5.7 6.8-3.5C-6.6-5.4-4-10 0-10s6.6 4.6 3 7.9c2.6-2.2 6.8-.5 6.8 3.5 0 5.2-6.8 6-8.7.8Q1.2 7.6 3.8 10h-7.6q2.6-2.4 2.7-7.8z',
  'M0-10.5Q3.4-4.6 8.2 0 3.4 4.6 0 10.5-3.4 4.6-8.2 0-3.4-4.6 0-10.5z',
  'M0-10.5C2.4-5.4 9-2.6 9 2.4c0 4.6-6 5.6-8.1 1.4Q1.2 8 3.8 10h-7.6Q-1.2 8-.9 3.8C-3 8-9 7-9 2.4c0-5 6.6-7.8 9-12.9z',
  'M0 10C-2.6 4.6-9.5.8-9.5-4.3-9.5-10.4-1.6-11.4 0-5c1.6-6.4 9.5-5.4 9.5.7C9.5.8 2.6 4.6 0 10z',
];

/** Ace to king as pen strokes in a box of 14 by 20, so that cards look the same whatever fonts there are. */
const RANK_STROKES = [
  'M.5 20 7 0l6.5 20M3 14h8',
  'M1.5 5.5c0-7.3 11-7.3 11 0 0 5.5-11 7.5-11 14.5H13',
  'M1.5 0H12L6 8c9-1 9 12 1 12q-4.2 0-6-3',
  'M10.5 20V0L0 14h14',
  'M12 0H3L2 9c5-3.5 11-1 11 4.5C13 21 4 22 1 17',
  'M10.5 0C4 1 1.2 7 1.2 14A5.9 6 0 1 0 13 14a5.9 6 0 1 0-11.8 0',
  'M1 3V0h12Q6 10 5.5 20',
  'M7 9A5 4.5 0 1 0 7 0a5 4.5 0 1 0 0 9 6 5.5 0 1 0 0 11A6 5.5 0 1 0 7 9',
  'M3.5 20C10 19 12.8 13 12.8 6A5.9 6 0 1 0 1 6a5.9 6 0 1 0 11.8 0',
  'M.5 0v20M7 5a5 5 0 0 1 10 0v10a5 5 0 0 1-10 0z',
  'M6 0h7m-3 0v14.5C10 22 1 22 1 15',
  'M1 6a6 6 0 0 1 12 0v8a6 6 0 0 1-12 0zm6.5 8 7 7',
  'M2 0v20M12.5 0 2 12.5M6 8l7 12',
];

export const rankSprite = (card: Card): string => `#rank-${RANK_LETTERS[rankOf(card) - 1]}`;
export const suitSprite = (suit: Suit): string => `#suit-${SUIT_LETTERS[suit]}`;

/** Every shape that cards share, defined once for the page. */
export function Sprites() {
  return (
    <svg class="sprites" aria-hidden="true">
      <defs>
        {SUIT_SHAPES.map((shape, suit) => (
          <path key={shape} id={`suit-${SUIT_LETTERS[suit]}`} d={shape} />
        ))}
        {RANK_STROKES.map((stroke, index) => (
          <path key={stroke} id={`rank-${RANK_LETTERS[index]}`} class="rank-stroke" d={stroke} />
        ))}
        <CourtSprites />
      </defs>
    </svg>
  );
}

// Each figure is the upper half of a card of 100 by 140. The suit sets the colours of its clothes.

const GOLD = '#e9b949';
const SKIN = '#fbe3c8';
const INK = '#2a2438';
const LINEN = '#fffdf7';
const ROBE = 'var(--robe)';
const TRIM = 'var(--trim)';
const HAIR = 'var(--hair)';

function Robe() {
  return (
    <>
      <path fill={ROBE} d="M12 70c1-13 12-18 27-22h22c15 4 26 9 27 22" />
      <path fill={TRIM} d="m38 70 3-22h18l3 22" />
      <path fill={GOLD} d="m32 70 2-20.5 7-1.5-3 22m24 0-3-22 7 1.5L68 70" />
      <path fill="none" stroke={GOLD} d="M19 70q1-11 11-15M25 70q0-6 5-9m51 9q-1-11-11-15m5 15q0-6-5-9" />
      <path fill={LINEN} stroke="none" d="m50 64 4 6h-8z" />
    </>
  );
}

function Face() {
  return (
    <>
      <path fill={SKIN} d="M40.5 23h19v11c0 7-5 11.5-9.5 11.5S40.5 41 40.5 34z" />
      <path fill="none" d="M43 28.6q2.4-1.6 4.8 0m4.4 0q2.4-1.6 4.8 0M50 31l-1.2 5h2" />
      <circle cx="45.5" cy="31.3" r="1.1" fill={INK} stroke="none" />
      <circle cx="54.5" cy="31.3" r="1.1" fill={INK} stroke="none" />
    </>
  );
}

function King() {
  return (
    <>
      <Robe />
      <path fill={LINEN} d="M27 52q5-5 13-6h20q8 1 13 6-9 9-23 9t-23-9z" />
      <path stroke-width="1.5" d="M34 51v2m6 2v2m20-2v2m6-6v2" />
      <path fill={HAIR} d="M39 22c-4 7-2 13-5 19-1 5 5 7 8 4h16c3 3 9 1 8-4-3-6-1-12-5-19z" />
      <Face />
      <path fill={HAIR} d="M40.5 35q2 4 5 4h9q3 0 5-4c2 10-3 17-9.5 22-6.5-5-11.5-12-9.5-22z" />
      <path fill={HAIR} d="M50 37.5c-3-1-4 3-8 2.5 2 3 6 2 8 0 2 2 6 3 8 0-4 .5-5-3.5-8-2.5z" />
      <path fill="none" d="M48 43.5h4M46 46l1.5 4m6.5-4-1.5 4M50 47v6" />
      <path fill={ROBE} d="M39 20c0-12 22-12 22 0z" />
      <path fill={GOLD} d="m38.5 24-4-13 9 7L50 7l6.5 11 9-7-4 13z" />
      <path fill={GOLD} d="M38 21.5h24v4H38z" />
      <circle cx="50" cy="17" r="1.8" fill={TRIM} />
      <path fill="#dfe6ee" d="M78.5 58V37l2.5-5 2.5 5v21z" />
      <path fill={GOLD} d="M74 57h14v3h-5.5v10h-3V60H74z" />
      <circle cx="81" cy="64.5" r="3.2" fill={SKIN} />
    </>
  );
}

function Queen() {
  return (
    <>
      <Robe />
      <path fill={HAIR} d="M40 20c-7 6-4 15-7 22s1 13 8 12h18c7 1 11-5 8-12s0-16-7-22z" />
      <path fill={SKIN} d="M46 42v5l-6 3q3 9 10 9t10-9l-6-3v-5z" />
      <path fill="none" stroke={TRIM} stroke-width="1.8" stroke-dasharray="0 2.4" d="M44.5 49q5.5 8 11 0" />
      <Face />
      <path fill={HAIR} d="M39.5 32V22h21v10Q58 25 50 23.5 42 25 39.5 32z" />
      <path fill="#c8283c" stroke="none" d="M46.8 39.7q1.8-1.7 3.2-.7 1.4-1 3.2.7-3.2 3.4-6.4 0z" />
      <path stroke="#f3b3a6" stroke-width="3.2" d="M44 36h0m12 0h0" />
      <path fill={GOLD} d="m40 23-4-10q5 5 7-2 4 6 7-3 3 9 7 3 2 7 7 2l-4 10q-10-3.5-20 0z" />
      <circle cx="50" cy="16.5" r="1.8" fill={ROBE} />
      <path fill="#4f9a62" d="M80 63V43m0 11q1-6 7-6-1 6-7 6" />
      <path
        fill={TRIM}
        d="M77.5 37a3.1 3.1 0 1 1 5 0 3.1 3.1 0 1 1 1.5 4.7 3.1 3.1 0 1 1-4 3 3.1 3.1 0 1 1-4-3 3.1 3.1 0 1 1 1.5-4.7z"
      />
      <circle cx="80" cy="40.5" r="2" fill={GOLD} />
      <circle cx="80" cy="64" r="3" fill={SKIN} />
    </>
  );
}

function Jack() {
  return (
    <>
      <Robe />
      <path fill={HAIR} d="M39 22c-3 6-1 12-4 17s3 8 7 5h16c4 3 10 0 7-5s-1-11-4-17z" />
      <path fill={LINEN} d="M43 43h14l7 8-8 5-6-5-6 5-8-5z" />
      <Face />
      <path fill="none" stroke="#a8323e" d="M47 39.6q3 2 6 0" />
      <path fill={LINEN} d="M53 17C54 8 62 5 70 7c-2 7-8 11-17 10zm0 0q5-6 12-8" />
      <path fill={ROBE} d="M39 23c-9-3-5-11 8-11 9 0 22 5 14 11z" />
      <path fill={GOLD} d="M38.5 21.5h23v4h-23z" />
      <circle cx="56" cy="18.5" r="2" fill={TRIM} />
      <path fill={GOLD} d="M79 70V42h2.4v28" />
      <path fill="#dfe6ee" d="m80.2 31 2.3 8 6.5-2q2 5.5 0 11l-6.5-3H78l-4-3 4-3z" />
      <circle cx="80.2" cy="63" r="3.2" fill={SKIN} />
      <path stroke={GOLD} stroke-width="2.2" d="M50 56h0m0 4.5h0" />
    </>
  );
}

function CourtSprites() {
  return (
    <>
      {Object.entries({ J: Jack, Q: Queen, K: King }).map(([letter, Figure]) => (
        <g key={letter} id={`court-${letter}`} class="court-lines">
          <Figure />
        </g>
      ))}
    </>
  );
}
