import type { BarChart } from './bar-chart.js';

/** Figures in words, for a terminal or a page. The first column names the row. */
export interface Table {
  head: string[];
  rows: string[][];
}

/** A column's heading, and its cell for each item. */
export type TableColumn<Item> = [heading: string, cell: (item: Item) => string | null | undefined | false];

/** A column with nothing to say is left out. */
export function tableOf<Item>(items: readonly Item[], columns: readonly TableColumn<Item>[]): Table {
  const filled = columns.filter(([, cell]) => items.some(cell));
  return {
    head: filled.map(([heading]) => heading),
    rows: items.map((item) => filled.map(([, cell]) => cell(item) || '')),
  };
}

/** One part of a report. The terminal, the HTML report and the page each draw it in their own way. */
export interface Section {
  title: string;
  /** A section whose table has no rows is left out. */
  table: Table;
  /** The table's main figure, with a bar for each row. */
  chart?: BarChart;
  /** What a reader of these figures must know. */
  notes?: string[];
}

/** The table in HTML, made by `h`: Preact's for the page, and `element` for a file. */
export function htmlTable<Node>(
  { head, rows }: Table,
  h: (tag: string, attributes: object, ...content: (Node | string)[]) => Node,
): Node {
  const headings = head.map((text) => h('th', { scope: 'col' }, text));
  const row = ([name, ...cells]: string[]) =>
    h('tr', {}, h('th', { scope: 'row' }, name), ...cells.map((text) => h('td', {}, text)));
  return h('table', {}, h('thead', {}, h('tr', {}, ...headings)), h('tbody', {}, ...rows.map(row)));
}

const GAP = '  ';
const EIGHTHS = ' ▏▎▍▌▋▊▉';

/** A line for the headings and one for each row: names to the left, figures to the right. */
export function textTable({ head, rows }: Table): string[] {
  const lines = [head, ...rows];
  const widths = head.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  return lines.map((cells) =>
    cells
      .map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column])))
      .join(GAP)
      .trimEnd(),
  );
}

/** A share as a bar of `width` letters, to an eighth of one. Dots fill the room up to `limit`. */
export function textBar(share: number, limit: number, width: number): string {
  const eighths = Math.round(8 * width * share);
  const bar = '█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7].trim();
  return bar.padEnd(Math.ceil(width * limit), '·').padEnd(width);
}
