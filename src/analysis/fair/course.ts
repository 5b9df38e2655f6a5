import { type Card, UNSEEN } from '../../game/cards.js';
import type { Move } from '../../game/moves.js';
import { clonePosition, isWon, type Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { applySeenMove, cardsTurnedUp, hideUnseen } from '../../game/unseen.js';
import type { Budget } from '../../solver/budget.js';
import { proveLoss } from '../../solver/certify/cases.js';
import { NODES_FOR_PROOF } from './estimates.js';

/** A game as its player saw it. */
export interface Course {
  moves: readonly Move[];
  /** At the start, and after each move. */
  seen: Position[];
  /** For each move, the cards that it showed for the first time. */
  shown: Card[][];
}

/** The moves must be legal, and `start` must name every card that they turn up. */
export function courseOf(start: Position, moves: readonly Move[], rules: Rules): Course {
  const position = clonePosition(start);
  const now = hideUnseen(start);
  const seen = [clonePosition(now)];
  const shown = moves.map((move) => {
    const expected = cardsTurnedUp(now, move, rules);
    const cards = cardsTurnedUp(position, move, rules).filter((_, index) => expected[index] === UNSEEN);
    applySeenMove(position, now, move, rules);
    seen.push(clonePosition(now));
    return cards;
  });
  return { moves, seen, shown };
}

/** Whether the stock could still be looked through for nothing, to learn a card of it. */
export const hasFreeLook = ({ stock, waste }: Position, { passes }: Rules): boolean =>
  passes === null && (stock.includes(UNSEEN) || waste.includes(UNSEEN));

/** The fewest moves after which the game is proved lost however the unseen cards lie. It stays lost, so this bisects. */
export function findLoss({ seen }: Course, rules: Rules, budget: Budget): number | undefined {
  const isLost = (played: number): boolean =>
    !isWon(seen[played]) &&
    typeof budget.capped(NODES_FOR_PROOF, () => proveLoss(seen[played], rules, budget)) !== 'string';
  let [open, lost] = [-1, seen.length - 1];
  if (!isLost(lost)) return undefined;
  while (lost - open > 1) {
    const middle = (open + lost) >> 1;
    if (isLost(middle)) lost = middle;
    else open = middle;
  }
  return lost;
}
