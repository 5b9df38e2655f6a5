import { DECK_SIZE } from './cards.js';
import { FOUNDATION, type Move, WASTE } from './moves.js';
import { countUp, type Position } from './position.js';
import { replay } from './replay.js';
import { GAMES, RULES, type Rules, type ScoringName } from './rules.js';

export const POINTS = { toFoundation: 10, wasteToColumn: 5, turnOver: 5, worryBack: -15 };

export const redealPointsOf = (rules: Rules): number =>
  rules.redealPoints ?? (RULES.redealPoints.usual?.(rules) as number);

const VEGAS_PAY_PER_CARD = 5;

/** What Vegas pays for this many cards on the foundations, net of the stake, which is 1 for each card of the deal. */
export const vegasReturn = (cardsUp: number, { game }: Rules): number =>
  VEGAS_PAY_PER_CARD * cardsUp - DECK_SIZE * GAMES[game].decks;

/** What a legal move adds to the standard score, with the card that it turns over. */
export function pointsOf({ columns }: Position, move: Move, rules: Rules): number {
  if (move.kind !== 'card') return move.kind === 'redeal' ? redealPointsOf(rules) : 0;
  if (move.from === FOUNDATION) return POINTS.worryBack;
  const landing = move.to === FOUNDATION ? POINTS.toFoundation : 0;
  if (move.from === WASTE) return landing || POINTS.wasteToColumn;
  const { cards, covered } = columns[move.from];
  return landing + (covered > 0 && cards.lastIndexOf(move.card) === covered ? POINTS.turnOver : 0);
}

/**
 * The score of a line, up to its first illegal move. Standard scoring counts from 0 at `start`, may go
 * below it and has no time bonus. Vegas pays for every card on the foundations, however it came there.
 */
export function scoreLine(
  start: Position,
  moves: readonly Move[],
  rules: Rules,
  scoring: ScoringName = 'standard',
): number {
  let points = 0;
  const { position } = replay(start, moves, rules, (before, move) => {
    points += pointsOf(before, move, rules);
  });
  return scoring === 'vegas' ? vegasReturn(countUp(position), rules) : points;
}
