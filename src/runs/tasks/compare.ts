import { Standings } from '../../studies/compare/comparison.js';
import { type Contest, chooseContest } from '../../studies/compare/contest.js';
import { type DealGames, isRowOf, playContest } from '../../studies/compare/deal-games.js';
import { BOOLEAN, listOf, PLAYER, type Task } from './task.js';

export const COMPARE = {
  name: 'compare',
  answer: playContest,
  options: {
    players: {
      flag: '--players <a,b>',
      kind: listOf(PLAYER),
      help: 'who plays (default: plain, the four tips, careful and shrewd)',
    },
    ceiling: { flag: '--no-ceiling', kind: BOOLEAN, help: 'play the deals without solving them' },
    mistakes: {
      flag: '--mistakes',
      kind: BOOLEAN,
      help: 'total the kinds of move that lose each player its winnable deals',
    },
    fair: {
      flag: '--fair',
      kind: BOOLEAN,
      help: 'with --mistakes: total what each kind costs, judged by the cards seen',
    },
  },
  paramsFrom: (chosen) => chooseContest(chosen),
  players: ({ players }) => players,
  asksExpert: ({ fair }) => fair,
  fold: (rules, contest) => new Standings(rules, contest),
  rows: (contest) => ({ settings: contest, accepts: (row: DealGames) => isRowOf(contest, row) }),
} as const satisfies Task<Contest>;
