// The tasks about whole games: playing them, and reviewing a user's or a player's.
import { reviewListFairly } from '../../analysis/fair/review.js';
import { playScored, reviewPlayer, reviewPlayerFairly } from '../../analysis/player-game.js';
import { reviewList } from '../../analysis/review.js';
import { InputError } from '../../game/input-error.js';
import { parsePlayer } from '../../players/player.js';
import { BOOLEAN, listOf, PLAYER, type Task } from './task.js';

const DEFAULT_PLAYER = 'careful';

export const PLAY = {
  name: 'play',
  answer: playScored,
  options: {
    player: { flag: '--player <name>', kind: listOf(PLAYER), help: `who plays (default: ${DEFAULT_PLAYER})` },
    players: { flag: '--players <a,b>', kind: listOf(PLAYER), help: 'two players, to see where they part' },
  },
  paramsFrom({ player = [], players = [], ...rest }) {
    const names = [...player, ...players].map((name) => parsePlayer(name).name);
    if (names.length <= 2) return { ...rest, players: names.length > 0 ? names : [DEFAULT_PLAYER] };
    throw new InputError(
      'bad-option',
      `play follows one player or two, not ${names.length}; compare takes any number`,
    );
  },
  players: ({ players }) => players,
} as const satisfies Task<{ players: readonly string[] }, { player?: string[]; players?: string[] }>;

/** Its `fair`, or a deal with unseen cards, asks for `FAIR_REVIEW` instead. */
export const REVIEW = {
  name: 'review',
  answer: reviewList,
  options: {
    fair: {
      flag: '--fair',
      kind: BOOLEAN,
      help: 'judge by what the player had seen, as for a game with unseen cards (?)',
    },
  },
  allowUnseen: true,
} as const satisfies Task<Parameters<typeof reviewList>[2], { fair?: boolean }>;

export const REVIEW_PLAYER = {
  name: 'reviewPlayer',
  answer: reviewPlayer,
  options: {
    ...REVIEW.options,
    player: {
      flag: '--player <name>',
      kind: PLAYER,
      help: "review a player's game on each deal, such as plain or careful",
    },
  },
  paramsFrom: (chosen) => ({ ...chosen, player: parsePlayer(chosen.player).name }),
  players: ({ player }) => [player],
} as const satisfies Task<{ player: string }>;

const FAIRLY = { asksExpert: () => true };
export const FAIR_REVIEW = { ...REVIEW, ...FAIRLY, name: 'fairReview', answer: reviewListFairly } as const;
export const FAIR_REVIEW_PLAYER = {
  ...REVIEW_PLAYER,
  ...FAIRLY,
  name: 'fairReviewPlayer',
  answer: reviewPlayerFairly,
} as const;
