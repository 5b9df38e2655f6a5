import { findHint, type HintParams } from '../../analysis/hint.js';
import { DEFAULT_SAMPLES, DEFAULT_SEED, MAX_SAMPLES, MAX_SEED } from '../../analysis/odds.js';
import type { DealSource } from '../../deals/deal-source.js';
import { supports } from '../../game/rules.js';
import { hasUnseen } from '../../game/validate.js';
import { EXPERT_SUPPORT } from '../../players/expert/networks.js';
import { BOOLEAN, GOAL, MAX_MOVES, refuseLengthOfPayout, type Task, whole } from './task.js';

const hasUnseenDeal = ({ parts }: DealSource): boolean =>
  parts.some((part) => part.kind === 'list' && part.deals.some(({ position }) => hasUnseen(position)));

export const HINT = {
  name: 'hint',
  answer: findHint,
  options: {
    goal: GOAL,
    fair: {
      flag: '--fair',
      kind: BOOLEAN,
      help: 'use only what the player has seen, as for a position with unseen cards (?)',
    },
    all: {
      flag: '--all',
      kind: BOOLEAN,
      help: 'also list every legal move as winning or losing, or with its chance',
    },
    samples: {
      flag: '--samples <n>',
      kind: whole(0, MAX_SAMPLES),
      help: `arrangements of the unseen cards to solve (default: none for the expert, otherwise ${DEFAULT_SAMPLES})`,
    },
    seed: {
      flag: '--seed <n>',
      kind: whole(0, MAX_SEED),
      help: `for those arrangements (default: ${DEFAULT_SEED})`,
    },
    maxMoves: MAX_MOVES,
  },
  paramsFrom: refuseLengthOfPayout,
  allowUnseen: true,
  // Other rules and goals get a hint too, from samples alone.
  asksExpert: ({ fair, goal }, { deals, ruleSets }) =>
    !goal && supports(EXPERT_SUPPORT, ruleSets[0]) && (fair || hasUnseenDeal(deals)),
} as const satisfies Task<HintParams>;
