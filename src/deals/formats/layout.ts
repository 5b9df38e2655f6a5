import { type Card, DECK_SIZE, UNSEEN } from '../../game/cards.js';
import { runStart } from '../../game/moves.js';
import { countUp, type Position } from '../../game/position.js';
import { GAME_NAMES, GAMES, type Game, type GameName } from '../../game/rules.js';
import { columnName, dealtToStock, findFault, type PositionFault } from '../../game/validate.js';
import { coveredWhenDealt } from '../deck.js';
import { badDeal, inLayoutFrom, LineError } from './lines.js';

const unseenCards = (count: number): Card[] => Array(Math.max(count, 0)).fill(UNSEEN);

/** With one card a column and none up, no card has left the stock and waste, and none is uncovered. */
function showsOnlyDealtCards(position: Position, game: Game, hasStock: boolean): boolean {
  const { columns, stock, waste } = position;
  return (
    columns.length === game.columnSizes.length &&
    columns.every(({ cards, covered }) => cards.length === 1 && covered === 0) &&
    countUp(position) === 0 &&
    (!hasStock || stock.length + waste.length === dealtToStock(game))
  );
}

/**
 * Adds the unseen cards that a player need not type: those under the face-up cards of a fresh game, and a stock
 * that is not given. Where a covered card is named, a missing stock was more likely lost, and is left missing,
 * unless the columns are a whole fresh deal's: at draw 1 those are all that a verdict needs.
 */
export function addUnseenRest(position: Position, game: Game, hasStock: boolean): void {
  const { columns, waste } = position;
  if (showsOnlyDealtCards(position, game, hasStock)) {
    for (const [index, column] of columns.entries()) {
      column.covered = coveredWhenDealt(game, game.columnSizes[index]);
      column.cards.unshift(...unseenCards(column.covered));
    }
  }
  if (hasStock) return;
  const covered = columns.flatMap((column) => column.cards.slice(0, column.covered));
  const placed = columns.reduce((sum, { cards }) => sum + cards.length, waste.length + countUp(position));
  const isAsDealt =
    waste.length + countUp(position) === 0 &&
    game.columnSizes.every((size, index) => columns[index]?.cards.length === size);
  if (covered.length === 0 || (!isAsDealt && covered.some((card) => card !== UNSEEN))) return;
  position.stock = unseenCards(game.decks * DECK_SIZE - placed);
}

/** Where a layout stood in its input. */
interface LayoutLines {
  start: number;
  piles?: ReadonlyMap<string, number>;
}

const hasFreshColumns = ({ columns }: Position, game: Game): boolean =>
  columns.map(({ cards }) => cards.length).join() === game.columnSizes.join();

/** As dealt, with no move made. */
export const isFresh = (position: Position, game: Game): boolean =>
  hasFreshColumns(position, game) &&
  position.columns.every(({ cards, covered }) => covered === coveredWhenDealt(game, cards.length)) &&
  position.waste.length + countUp(position) === 0 &&
  position.pass === 1;

/** A `?` counts as covered, but says nothing of the cards on it. */
const hasMarks = ({ columns }: Position): boolean =>
  columns.some(({ cards, covered }) => cards.slice(0, covered).some((card) => card !== UNSEEN));

function missingMarks(position: Position, game: Game): PositionFault | undefined {
  if (game.dealtFaceUp === 'all' || game.stockDealsTo === 'columns') return undefined;
  if (position.columns.some(({ covered }) => covered > 0)) return undefined;
  const index = position.columns.findIndex((column) => runStart(column) > 0);
  if (index < 0) return undefined;
  const pile = columnName(index);
  return {
    pile,
    reason: `${pile} is not one run, and no card is marked as covered: mark them, as in <4C> AS (in JSON, 4c)`,
  };
}

/** The game whose fresh deal has these columns, if it is not the one asked for. */
function otherGame(position: Position, game: Game): GameName | undefined {
  if (hasFreshColumns(position, game)) return undefined;
  return GAME_NAMES.find((name) => hasFreshColumns(position, GAMES[name]));
}

/** The last step of every reader: covers the cards of a fresh deal that has no marks, then checks everything. */
export function settleLayout(position: Position, gameName: GameName, lines: LayoutLines): Position {
  const game = GAMES[gameName];
  const untouched = hasFreshColumns(position, game) && countUp(position) === 0;
  if (untouched && (game.dealtFaceUp === 'all' || !hasMarks(position))) {
    for (const column of position.columns) column.covered = coveredWhenDealt(game, column.cards.length);
  }
  const found = findFault(position, gameName);
  if (!found) return position;
  const fault = found.reason.includes('out of order') ? (missingMarks(position, game) ?? found) : found;
  const line = fault.pile && lines.piles?.get(fault.pile);
  const fitting = otherGame(position, game);
  const problem = fitting
    ? badDeal(`${fault.reason}; the layout fits ${GAMES[fitting].title}`, {
        option: 'game',
        values: [fitting],
      })
    : fault.reason;
  throw line ? new LineError(line, problem) : inLayoutFrom(lines.start, problem);
}
