import { type Card, displayCard, UNSEEN } from '../game/cards.js';
import { type CardMove, FOUNDATION, lineLength, type Move, WASTE } from '../game/moves.js';
import { formatMove } from '../game/notation.js';
import type { Position } from '../game/position.js';
import { replay } from '../game/replay.js';
import { GAMES, type Rules } from '../game/rules.js';
import { countOf } from './figures.js';

const NUMBER_WIDTH = '100-123.'.length;

const nameOf = (card: Card): string => (card === UNSEEN ? 'an unseen card' : displayCard(card));

function destination({ columns }: Position, { to }: CardMove): string {
  if (to === FOUNDATION) return 'to its foundation';
  const top = columns[to].cards.at(-1);
  return top === undefined ? `to the empty column ${to + 1}` : `onto ${displayCard(top)} in column ${to + 1}`;
}

function describeCardMove(position: Position, move: CardMove): string {
  const [card, where] = [displayCard(move.card), destination(position, move)];
  if (move.from === WASTE) return `Move ${card} from the waste ${where}`;
  if (move.from === FOUNDATION) return `Worry ${card} back ${where}`;
  const { cards, covered } = position.columns[move.from];
  const index = cards.lastIndexOf(move.card);
  const carried = cards.length - 1 - index;
  const run = carried > 0 ? `${card} and ${countOf(carried, 'card')}` : card;
  const turned = index > 0 && index === covered ? `, turning up ${nameOf(cards[index - 1])}` : '';
  return `Move ${run} from column ${move.from + 1} ${where}${turned}`;
}

/** `position` is the one in which the last of the draws is made. */
function describeDraws({ stock }: Position, times: number, rules: Rules): string {
  const often = ['', ' twice'][times - 1] ?? ` ${times} times`;
  if (GAMES[rules.game].stockDealsTo === 'columns') return `Deal from the stock onto the columns${often}`;
  return `Draw${often}, showing ${nameOf(stock[Math.min(rules.draw, stock.length) - 1])}`;
}

/** A legal move in words: `Move 6♦ from column 4 onto 7♠ in column 2, turning up 8♠`. */
export function describeMove(position: Position, move: Move, rules: Rules): string {
  if (move.kind === 'card') return describeCardMove(position, move);
  return move.kind === 'draw' ? describeDraws(position, 1, rules) : 'Turn the waste over';
}

/** Legal moves in words, as steps. Draws in a row make one step, and every other move its own. */
export function describeSteps(start: Position, moves: readonly Move[], rules: Rules) {
  const steps: { moves: Move[]; words: string }[] = [];
  replay(start, moves, rules, (position, move) => {
    const last = steps.at(-1);
    if (move.kind === 'draw' && last?.moves[0].kind === 'draw') {
      last.moves.push(move);
      last.words = describeDraws(position, last.moves.length, rules);
    } else steps.push({ moves: [move], words: describeMove(position, move, rules) });
  });
  return steps;
}

/** A row for each step, with its numbers, notation and words, and any reason given for its first move. */
export function describeLine(
  start: Position,
  moves: readonly Move[],
  rules: Rules,
  firstNumber = 1,
  reasons: readonly string[] = [],
): string[] {
  let next = firstNumber;
  return describeSteps(start, moves, rules).map(({ moves, words }) => {
    const first = next;
    next += moves.length;
    const [number, notation] =
      moves.length > 1
        ? [`${first}-${next - 1}.`, `draw ×${moves.length}`]
        : [`${first}.`, formatMove(moves[0])];
    const reason = reasons[first - 1] ? ` (${reasons[first - 1]})` : '';
    return `${number.padStart(NUMBER_WIDTH)} ${notation.padEnd(8)} ${words}${reason}`;
  });
}

/** A game's length leaves out redeals, but playback steps through them, so both are given. */
export function describeLength(moves: readonly Move[]): string {
  const length = lineLength(moves);
  const redeals = moves.length - length;
  return countOf(length, 'move') + (redeals > 0 ? ` and ${countOf(redeals, 'redeal')}` : '');
}

export const cardsOf = (moves: readonly Move[]): Card[] =>
  moves.flatMap((move) => (move.kind === 'card' ? move.card : []));

/** What is known of the shortest line, while its bounds have yet to meet. */
export const describeBounds = ({ moves, atLeast = 0 }: { moves?: Move[]; atLeast?: number }): string =>
  `the shortest line has ${moves ? `${atLeast} to ${lineLength(moves)} moves` : `at least ${countOf(atLeast, 'move')}`}`;
