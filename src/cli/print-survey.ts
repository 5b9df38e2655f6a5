import { printable } from '../game/input-error.js';
import { countOf, formatCount, formatInterval, formatMoney, formatPercent } from '../report/figures.js';
import { describeGame } from '../report/goal-words.js';
import {
  ceilingCell,
  describeSample,
  describeShare,
  GRID_KEY,
  gridTable,
  returnCell,
} from '../report/grid-table.js';
import { isGrid } from '../runs/tasks/estimate.js';
import { type Published, publishedCeilings } from '../stats/published.js';
import type { Survey, SurveyTotals } from '../studies/estimate.js';
import { fileOption, type OutputFile } from './files.js';
import type { JsonFlag } from './options.js';
import { colors, print, printJson, printReport } from './output.js';

const LABEL_WIDTH = 12;
const UNKNOWN_SHOWN = 20;

/** The label stands beside the first of its lines. */
function printField(label: string, ...lines: string[]): void {
  for (const [i, line] of lines.entries()) print(`  ${(i === 0 ? label : '').padEnd(LABEL_WIDTH)}${line}`);
}

function describePublished({ rate, source, counts }: Published): string {
  const figure = `${formatPercent(rate, 3)} by ${source}`;
  if (!counts) return figure;
  const open = counts.unknown > 0 ? `, ${formatCount(counts.unknown)} unknown` : '';
  return `${figure} (deals ${counts.deals}: ${formatCount(counts.winnable)} winnable${open})`;
}

function describeReturn({ mean, interval, unproved }: NonNullable<Survey['meanReturn']>): string[] {
  const range = interval ? `  (95% interval ${interval.map((end) => formatMoney(end, 2)).join(' to ')})` : '';
  const line = `${colors.bold(formatMoney(mean, 2))} a deal with the best play${range}`;
  return unproved === 0 ? [line] : [line, `a lower bound: ${countOf(unproved, 'deal')} might pay more`];
}

function describeUnknown({ unknown, unknownDeals }: Survey): string[] {
  const more = unknown > UNKNOWN_SHOWN ? ` and ${formatCount(unknown - UNKNOWN_SHOWN)} more` : '';
  return [
    printable(unknownDeals.slice(0, UNKNOWN_SHOWN).join(' ')) + more,
    'The interval allows for these either way. A larger --max-nodes may decide them.',
  ];
}

function describeChecked(surveys: readonly Survey[]): string {
  const losses = surveys.reduce((sum, { unwinnable }) => sum + unwinnable, 0);
  const checked = surveys.reduce((sum, { checked = 0 }) => sum + checked, 0);
  return `${formatCount(checked)} of ${countOf(losses, 'loss', 'losses')} passed the checker`;
}

function printSurvey(survey: Survey): void {
  const { rules, deals, rate, interval, meanReturn, hardest } = survey;
  print(`${colors.bold(describeGame(rules, survey))}: ${countOf(deals, 'deal')}`);
  if (deals === 0) return;
  for (const verdict of ['winnable', 'unwinnable', 'unknown'] as const)
    printField(verdict, formatCount(survey[verdict]).padStart(formatCount(deals).length));
  if (survey.checked !== undefined) printField('checked', describeChecked([survey]));
  const digits = deals < 100_000 ? 2 : 3;
  printField(
    'ceiling',
    `${colors.bold(formatPercent(rate, digits))}  (95% interval ${formatInterval(interval, digits)})`,
  );
  const published = publishedCeilings(rules).map(describePublished);
  if (!survey.goal)
    printField('published', ...(published.length > 0 ? published : ['no figure for these rules']));
  if (meanReturn) printField('Vegas', ...describeReturn(meanReturn));
  printField(
    'hardest',
    ...hardest.map(
      ({ deal, verdict, nodes }) => `${printable(deal)} (${verdict}, ${countOf(nodes, 'position')})`,
    ),
  );
  if (survey.unknown > 0) printField('left open', ...describeUnknown(survey));
}

function printGrid(surveys: readonly Survey[]): void {
  const paid = surveys.filter(({ meanReturn }) => meanReturn);
  printReport(describeSample(surveys), [
    { title: describeShare(surveys), table: gridTable(surveys, ceilingCell) },
    { title: 'The Vegas return a deal, with the best play', table: gridTable(paid, returnCell) },
  ]);
  if (surveys.some(({ checked }) => checked !== undefined)) print(`\n${describeChecked(surveys)}.`);
  print(colors.dim(`\n${GRID_KEY}`));
}

export interface SurveyFlags extends JsonFlag {
  table?: OutputFile;
  chart?: OutputFile;
}

export const SURVEY_OPTIONS = [
  fileOption('--table', 'table', 'also write a line of CSV for each rule set'),
  fileOption('--chart', 'chart', 'also write a chart of the ceilings'),
];

export async function showSurveys(
  totals: readonly SurveyTotals[],
  { json, table, chart }: SurveyFlags,
): Promise<void> {
  const surveys = totals.map((total) => total.summary());
  if (json) surveys.forEach(printJson);
  else if (isGrid(surveys)) printGrid(surveys);
  else {
    for (const [index, survey] of surveys.entries()) {
      if (index > 0) print();
      printSurvey(survey);
    }
  }
  if (!table && !chart) return;
  const { gridCsv, gridPicture } = await import('../report/grid-files.js');
  table?.write(gridCsv(surveys));
  chart?.write(gridPicture(surveys));
}
