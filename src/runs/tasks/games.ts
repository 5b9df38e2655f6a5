// The tasks about whole games: playing them, and reviewing a user's or a player's.
import { type GameToReview, playScored, reviewListOrPlayer } from '../../analysis/player-game.js';
import { badOption } from '../../game/input-error.js';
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
    throw badOption(`play follows one player or two, not ${names.length}; compare takes any number`);
  },
  players: ({ players }) => players,
} as const satisfies Task<{ players: readonly string[] }, { player?: string[]; players?: string[] }>;

/** The caller sets `fair` too for a game that began with unseen cards. */
export const REVIEW = {
  name: 'review',
  answer: reviewListOrPlayer,
  options: {
    fair: {
      flag: '--fair',
      kind: BOOLEAN,
      help: 'judge by what the player had seen, as for a game with unseen cards (?)',
    },
  },
  allowUnseen: true,
  players: ({ player }) => (player === undefined ? [] : [player]),
  asksExpert: ({ fair }) => fair,
} as const satisfies Task<GameToReview>;
