import { formatCard } from '../../game/cards.js';
import { parseCard } from '../../game/notation.js';
import { countUp, type Position } from '../../game/position.js';
import { GAMES, type Game, type GameName } from '../../game/rules.js';
import { columnName } from '../../game/validate.js';
import { type CardOrder, isStockReversed } from './card-list.js';
import { hasBadLabel, namesNoPile, type PileLine, pileLines, splitLabel } from './labels.js';
import { atLine, badDeal, contentLines, type Line, LineError } from './lines.js';
import {
  addUnseenRest,
  emptyPosition,
  formatColumn,
  foundationTops,
  parseCards,
  parseFoundations,
  parseMarkedCards,
  settleLayout,
  toColumn,
} from './piles.js';

const SAYS_EMPTY = /^[\s,;|"]*\(?(?:empty|none|--?|–)\)?$/i;
/** As a board's picture has it after the stock or the waste. */
const TOP_CARD_NOTE = /\((\S{1,4}) is (?:drawn first|on top)\)$/i;
const BETWEEN_PILES = /[;/] *(?=(?:\d\d?|stock|waste|foundations|pass):)/i;

function fillPile(position: Position, pile: string, given: string, game: Game): void {
  const text = SAYS_EMPTY.test(given) ? '' : given;
  if (pile === 'stock' || pile === 'waste')
    position[pile].push(...parseCards(text.replace(TOP_CARD_NOTE, '')));
  else if (pile === 'foundations') position.foundations = parseFoundations(text, game);
  else if (pile === 'pass') position.pass = Number(/^[\s,;|"]*(\d+)$/.exec(text)?.[1]);
  else {
    const index = Number(pile.split(' ')[1]) - 1;
    if (index < 0) throw badDeal('columns are numbered from 1');
    while (position.columns.length <= index) position.columns.push({ cards: [], covered: 0 });
    position.columns[index] = toColumn(parseMarkedCards(text));
  }
}

function checkNote({ stock, waste }: Position, { pile, rest }: PileLine): void {
  const noted = TOP_CARD_NOTE.exec(rest)?.[1];
  if (!noted || parseCard(noted) === (pile === 'stock' ? stock[0] : waste.at(-1))) return;
  const rule = pile === 'stock' ? "the stock's first card is drawn first" : "the waste's last card is on top";
  throw badDeal(`${rule}, but that is not ${noted}`);
}

/** Reads the lines of one position. A pile that has no line is empty or unseen, and a long stock or waste may wrap. */
export function readTextLines(lines: Line[], gameName: GameName, order?: CardOrder): Position {
  const game = GAMES[gameName];
  const position = emptyPosition(game);
  position.columns = game.columnSizes.map(() => ({ cards: [], covered: 0 }));
  const labelled = pileLines(lines, game);
  const piles = new Map<string, number>();
  for (const { number, pile, rest } of labelled) {
    if (!piles.has(pile)) piles.set(pile, number);
    atLine(number, () => fillPile(position, pile, rest, game));
  }
  for (const line of labelled) atLine(line.number, () => checkNote(position, line));
  addUnseenRest(position, game, piles.has('stock'));
  const start = lines[0]?.number ?? 1;
  settleLayout(position, gameName, { start, piles });
  if (labelled.some(({ foreign }) => foreign) && new Set(position.stock).size > 1) {
    if (atLine(piles.get('stock') ?? start, () => isStockReversed(order, 'columns')))
      position.stock.reverse();
  }
  return position;
}

/** Whether one line has all the piles, as `formatTextLine` writes them. */
export const holdsWholeLayout = (text: string): boolean => /^1:.*[;/] *7:/.test(text);

/** Reads one position in our text form, on one line or several, and checks it. */
export const parseText = (text: string, game: GameName = 'klondike', firstLine = 1): Position =>
  readTextLines(
    [...contentLines(text)].flatMap(({ number, text, raw }) =>
      text.split(BETWEEN_PILES).map((pile) => ({ number: firstLine + number - 1, text: pile.trim(), raw })),
    ),
    game,
  );

/** The text form with ` / ` between its piles, for a cell of a table. */
export const formatTextLine = (position: Position): string =>
  formatText(position).trimEnd().replaceAll('\n', ' / ');

const formatLines = (lines: string[][]): string => lines.map((words) => `${words.join(' ')}\n`).join('');

export function formatText({ columns, stock, waste, foundations, pass }: Position): string {
  const lines = columns.map((column, index) => [`${index + 1}:`, ...formatColumn(column)]);
  lines.push(['stock:', ...stock.map(formatCard)]);
  if (waste.length > 0) lines.push(['waste:', ...waste.map(formatCard)]);
  const tops = foundationTops(foundations);
  if (tops.length > 0) lines.push(['foundations:', ...tops.map(formatCard)]);
  if (pass > 1) lines.push(['pass:', String(pass)]);
  return formatLines(lines);
}

/** PySolFC writes `Talon:`. KSolve turns the word round, since its columns run from the exposed card. */
export const TALON_LABEL = /^(talon|nalot|nolat)\s?:/i;

/** Reads a stock line, a line for each column, and any lines for the other piles. */
export function readTalonLines(lines: Line[], gameName: GameName): Position {
  const game = GAMES[gameName];
  const position = emptyPosition(game);
  const piles = new Map<string, number>();
  let exposedFirst = false;
  for (const { number, text } of lines) {
    atLine(number, () => {
      const talon = TALON_LABEL.exec(text);
      const label = splitLabel(text);
      const pile = talon ? 'stock' : (label?.pile ?? columnName(position.columns.length));
      if (piles.has(pile)) throw badDeal(`a second line for ${pile}`);
      piles.set(pile, number);
      if (talon) {
        exposedFirst = talon[1].toLowerCase() !== 'talon';
        position.stock = parseCards(text.slice(talon[0].length).replace(/==>|<==/g, ' '));
      } else if (label) fillPile(position, pile, label.rest, game);
      else if (hasBadLabel(text)) throw badDeal(namesNoPile(text));
      else {
        const cards = parseMarkedCards(text.replace(/^:/, ''));
        position.columns.push(toColumn(exposedFirst ? cards.reverse() : cards));
      }
    });
  }
  const [start, given, needed] = [lines[0].number, position.columns.length, game.columnSizes.length];
  if (given < needed && gameName === 'klondike') {
    throw new LineError(start, `${given} of the ${needed} columns are given: write an empty one as ":"`);
  }
  return settleLayout(position, gameName, { start, piles });
}

export function formatPysol(position: Position): string {
  const { columns, stock, foundations } = position;
  const tops = foundationTops(foundations).map((card) => [...formatCard(card)].reverse().join('-'));
  const margin = columns.some(({ cards }) => cards.length === 0) ? [':'] : [];
  return formatLines([
    ...(countUp(position) > 0 ? [['Foundations:', ...tops]] : []),
    ['Talon:', ...stock.map(formatCard)],
    ...columns.map((column) => [...margin, ...formatColumn(column)]),
  ]);
}
