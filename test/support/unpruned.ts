import { applyMove, legalMoves } from '../../src/game/moves.js';
import { clonePosition, isWon } from '../../src/game/position.js';

export const keyOf = ({ columns, stock, waste, pass }, rules) =>
  `${columns.map(({ cards, covered }) => `${covered}:${cards}`).join('|')}/${stock}/${waste}/${rules.passes ? pass : ''}`;

/** Every position that legal moves can reach, with no pruning at all. */
export function* reachable(start, rules) {
  const seen = new Set([keyOf(start, rules)]);
  const waiting = [start];
  while (waiting.length > 0) {
    const position = waiting.pop();
    yield position;
    // Moves to the foundations are listed first, and trying them first ends a won search soonest.
    for (const move of legalMoves(position, rules).reverse()) {
      const next = clonePosition(position);
      applyMove(next, move, rules);
      const key = keyOf(next, rules);
      if (!seen.has(key)) waiting.push(next);
      seen.add(key);
    }
  }
}

/** The verdict by the plain rules alone, or `unknown` if there are more than `limit` positions. */
export function unprunedVerdict(start, rules, limit = 20_000) {
  let count = 0;
  for (const position of reachable(start, rules)) {
    if (isWon(position)) return 'winnable';
    if (++count > limit) return 'unknown';
  }
  return 'unwinnable';
}
