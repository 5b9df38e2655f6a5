import { quote } from '../../game/input-error.js';
import { atLine, type Line, LineError, withoutComment } from './lines.js';
import { parseMarkedCards } from './piles.js';

const TAB_WIDTH = 8;
/** How far, in characters, a card may stray from under the first card of its column. */
const LEEWAY = 2;

interface Cell {
  text: string;
  centre: number;
}

function cellsOf({ raw }: Line): Cell[] {
  const row = withoutComment(raw)
    .replace(/\ufe0e|\ufe0f/g, '')
    .replace(/[^\t]*\t/gy, (cell) => cell.trimEnd().padEnd(TAB_WIDTH * Math.ceil(cell.length / TAB_WIDTH)));
  return Array.from(row.matchAll(/[^\s"]+/g), ({ 0: text, index }) => ({
    text,
    centre: index + text.length / 2,
  }));
}

/** Turns the picture of a board, which is a row of column numbers over rows of cards, into a line for each column. */
export function columnsOfPicture([header, ...rows]: Line[]): Line[] {
  const numbers = header.text.split(/\s+/);
  if (numbers.some((number, index) => number !== String(index + 1))) {
    throw new LineError(
      header.number,
      `${quote(header.text)} stands over cards, but does not number their columns from 1`,
    );
  }
  // The header's indent is often lost in copying, so the columns are where the first row has them.
  const firstRow = cellsOf(rows[0]);
  if (firstRow.length !== numbers.length) {
    throw new LineError(
      rows[0].number,
      `the first row must have a card, or --, for each of ${numbers.length} columns`,
    );
  }
  const columns = firstRow.map((): string[] => []);
  for (const [depth, row] of rows.entries()) {
    for (const { text, centre } of cellsOf(row)) {
      if (text === '--') continue;
      const column = columns[firstRow.findIndex((first) => Math.abs(first.centre - centre) <= LEEWAY)];
      if (column?.length !== depth) {
        throw new LineError(row.number, `${quote(text)} does not line up under a card of the row above`);
      }
      atLine(row.number, () => parseMarkedCards(text));
      column.push(text);
    }
  }
  return columns.map((cards, index) => ({ ...rows[0], text: `${index + 1}: ${cards.join(' ')}` }));
}
