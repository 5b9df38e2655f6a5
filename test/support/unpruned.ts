import { applyMove, legalMoves } from '../../src/game/moves.js';
import { clonePosition, isWon } from '../../src/game/position.js';

/** More than any card. */
const MARK = 64;

/** A character for each card. Joining numbers into text would take most of the search's time. */
export function keyOf({ columns, stock, waste, pass }, rules) {
  const codes = [rules.passes ? pass : 0, stock.length];
  for (const { cards, covered } of columns) {
    for (const card of cards) codes.push(card);
    codes.push(MARK + covered);
  }
  for (const card of stock) codes.push(card);
  for (const card of waste) codes.push(card);
  return String.fromCharCode(...codes);
}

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
      if (seen.has(key)) continue;
      seen.add(key);
      waiting.push(next);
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
