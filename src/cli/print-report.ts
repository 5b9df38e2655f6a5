import { type Section, type Table, textBar, textTable } from '../report/table.js';
import { colors, print } from './output.js';

/** Keeps the default table within 80 letters. */
const BAR_WIDTH = 14;

/** A terminal draws only the charts of shares, as a column after the names. */
function withBars({ table, chart }: Section): Table {
  if (!chart?.shares) return table;
  const bars = chart.bars.map(({ value }) => textBar(value, chart.limit ?? 1, BAR_WIDTH));
  return {
    head: table.head.toSpliced(1, 0, ''),
    rows: table.rows.map((row, index) => row.toSpliced(1, 0, bars[index])),
  };
}

export function printReport(heading: string, sections: readonly Section[]): void {
  print(colors.bold(heading));
  for (const section of sections.filter(({ table }) => table.rows.length > 0)) {
    const [headings, ...lines] = textTable(withBars(section));
    print(`\n${section.title}\n${colors.dim(headings)}`);
    for (const line of lines) print(line.replace(/[█-▏]+/, colors.cyan).replace(/·+/, colors.dim));
    for (const line of section.notes ?? []) print(line);
  }
}
