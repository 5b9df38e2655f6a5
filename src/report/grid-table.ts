import { DEFAULT_CHOICES, describePasses, describeSomeRules, RULE_NAMES, type Rules } from '../game/rules.js';
import type { Survey } from '../studies/estimate.js';
import { countOf, formatCount, formatMoney, formatPercent } from './figures.js';
import { goalWords } from './goal-words.js';
import { type Table, type TableColumn, tableOf } from './table.js';

export const GRID_KEY =
  '± is to the further end of the 95% interval, which allows for any unknown deal either way.';

const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

/** The fewest first. */
export const passLimitsIn = (surveys: readonly Survey[]): Rules['passes'][] =>
  distinct(surveys.map(({ rules }) => rules.passes)).sort((a, b) => (a ?? Infinity) - (b ?? Infinity));

/** As in `10,000 deals`, or `9,990 to 10,000 deals` where a run was cut short. */
export function describeSample(surveys: readonly Survey[]): string {
  const counts = surveys.map(({ deals }) => deals);
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  const unknown = surveys.reduce((sum, survey) => sum + survey.unknown, 0);
  const sample = `${fewest < most ? `${formatCount(fewest)} to ` : ''}${countOf(most, 'deal')}`;
  return `${sample} under each rule set, ${unknown > 0 ? countOf(unknown, 'verdict') : 'none'} unknown`;
}

export function describeShare([survey]: readonly Survey[]): string {
  const { title } = goalWords({ goal: survey?.goal });
  return title ? `The share that can reach the ${title}` : 'The share that can be won';
}

/** All but the passes, which head the columns, and what goes without saying. */
function rowName(rules: Rules): string {
  const said = RULE_NAMES.filter(
    (name) => name !== 'passes' && rules[name] !== (DEFAULT_CHOICES as Partial<Rules>)[name],
  );
  return describeSomeRules(rules, said).replace(/^draw/, 'Draw');
}

const margin = (value: number, [low, high]: readonly number[]): number => Math.max(value - low, high - value);

export const ceilingCell = ({ rate, interval }: Survey): string =>
  `${formatPercent(rate, 2)} ± ${(100 * margin(rate, interval)).toFixed(2)}`;

export function returnCell({ meanReturn }: Survey): string {
  if (!meanReturn) return '';
  const { mean, interval, unproved } = meanReturn;
  return `${unproved > 0 ? '≥ ' : ''}${formatMoney(mean, 2)}${interval ? ` ± ${margin(mean, interval).toFixed(2)}` : ''}`;
}

/** A row for each draw, without worrying back and then with it, and a column for each pass limit. */
export function gridTable(surveys: readonly Survey[], cell: (survey: Survey) => string): Table {
  const inOrder = surveys.toSorted((a, b) => Number(a.rules.worryBack) - Number(b.rules.worryBack));
  const cellAt = (row: string, passes: Rules['passes'], words: typeof cell): string | undefined =>
    surveys.filter(({ rules }) => rowName(rules) === row && rules.passes === passes).map(words)[0];
  const published = ({ published }: Survey): string => (published ? formatPercent(published.rate, 2) : '');
  return tableOf(distinct(inOrder.map(({ rules }) => rowName(rules))), [
    ['', (row) => row],
    ...passLimitsIn(surveys).map(
      (passes): TableColumn<string> => [describePasses(passes), (row) => cellAt(row, passes, cell)],
    ),
    ['published', (row) => cell === ceilingCell && cellAt(row, null, published)],
  ]);
}
