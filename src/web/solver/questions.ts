import { readSolved, type Solution } from '../../analysis/solve.js';
import { dealList } from '../../deals/deal-source.js';
import type { GoalChoices } from '../../game/goal.js';
import type { Move } from '../../game/moves.js';
import type { Position } from '../../game/position.js';
import type { Rules, ScoringName } from '../../game/rules.js';
import { hasUnseen } from '../../game/validate.js';
import { askPool } from '../../runs/ask.js';
import type { ParamsOf, ResultOf, TaskName } from '../../runs/tasks.js';
import type { LengthParams } from '../../solver/shorten/shorten.js';

export interface Question extends GoalChoices {
  position: Position;
  rules: Rules;
  scoring: ScoringName;
}

/** The players and the expert aim for nothing else, unless the scoring is Vegas's. */
export const forTheWin = (question: Question): Question => ({ ...question, goal: undefined });

const listOf = (moves: readonly Move[]) => ({
  moves: [...moves],
  numbers: moves.map((_, index) => index + 1),
});

/** What the page can ask. These searches have no limits: the user watches them, and may cancel. */
export function watchedSolver(signal: AbortSignal, onSearching: (nodes: number) => void) {
  function ask<Name extends TaskName>(
    task: Name,
    { position, rules, scoring, goal, scored }: Question,
    own: ParamsOf<Name>,
    onInterim?: (interim: ResultOf<Name>) => void,
  ) {
    const deals = dealList([{ name: 'on the page', position }], rules.game);
    return askPool(
      { task, deals, ruleSets: [rules], limits: {}, params: { ...own, scoring, goal, scored } },
      {
        signal,
        onSearching(nodes, interim) {
          onSearching(nodes);
          if (interim) onInterim?.(interim.result);
        },
      },
    );
  }
  return {
    solve: (question: Question) => ask('solve', question, {}).then(readSolved),
    /** As `solve`, without the time spent on making the line a short one. */
    assess: (question: Question) => ask('solve', question, { quick: true }).then(readSolved),
    /** `onBetter` hears the bounds on the line's length as they close in. */
    shortest: (question: Question, lengths: LengthParams, onBetter: (solution: Solution) => void) =>
      ask('solve', question, lengths, (interim) => onBetter(readSolved(interim))).then(readSolved),
    hint: (question: Question, maxMoves?: number) => ask('hint', question, { maxMoves }),
    /** For a position as its player has seen it, without the odds. `fair` keeps the advice coming once all is seen. */
    fairHint: (question: Question) =>
      ask('hint', question, { samples: 0, fair: !hasUnseen(question.position) }),
    review: (question: Question, moves: readonly Move[]) => ask('review', question, { list: listOf(moves) }),
    /** The question's position is the start, and must name every card that the moves turn up. */
    fairReview: (question: Question, moves: readonly Move[]) =>
      ask('fairReview', forTheWin(question), { list: listOf(moves) }),
    play: async (question: Question, player: string) =>
      (await ask('play', question, { players: [player] }))[0],
  };
}

export type WatchedSolver = ReturnType<typeof watchedSolver>;
