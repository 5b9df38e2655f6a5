import { expertLevelOf } from '../players/expert/levels.js';
import type { Interval } from '../stats/interval.js';
import type { Comparison, PlayerResult } from '../studies/compare/comparison.js';
import { BASELINE } from '../studies/compare/contest.js';
import type { Mistake } from '../studies/compare/deal-games.js';
import type { CostKind } from '../studies/compare/fair-costs.js';
import type { Bar } from './bar-chart.js';
import { countOf, formatCount, formatMoney, formatPercent } from './figures.js';
import { describeGame, goalWords } from './goal-words.js';
import { type Section, type Table, type TableColumn, tableOf } from './table.js';

export const CEILING = 'ceiling';
export const CHART_KEY = 'Lines are 95% intervals. Diamonds are published figures.';

type Named = Pick<PlayerResult, 'name' | 'seesAll'>;
/** The ceiling or a player. */
type Entrant = Named &
  Pick<PlayerResult, 'wins' | 'rate' | 'interval'> &
  Partial<Omit<PlayerResult, 'published'>> & { published: { rate?: number; gain?: number } | null };

export const isExpert = ({ name }: { name: string }): boolean => expertLevelOf(name) !== undefined;

/** The expert comes next to the ceiling. Those who know every card come last, apart from those who play as a person must. */
const playersOf = ({ players }: Comparison): PlayerResult[] =>
  players.toSorted(
    (a, b) => Number(a.seesAll) - Number(b.seesAll) || Number(isExpert(b)) - Number(isExpert(a)),
  );

function entrantsOf(comparison: Comparison): Entrant[] {
  const { ceiling } = comparison;
  const best = ceiling ? [{ ...ceiling, name: CEILING, seesAll: true, wins: ceiling.winnable }] : [];
  return [...best, ...playersOf(comparison)];
}

const challengersOf = (comparison: Comparison) =>
  playersOf(comparison).filter(({ name }) => name !== BASELINE);

/** A star marks a player that knows every card. */
const labelOf = ({ name, seesAll }: Named): string => (seesAll && name !== CEILING ? `${name} *` : name);

export const describeComparison = ({ rules, scoring, deals }: Comparison): string =>
  `${describeGame(rules, { scoring })}: ${countOf(deals, 'deal')}`;

/** In wins per 100 deals: `+4.5`. */
function formatGain(gain: number): string {
  const tenths = Math.round(1000 * Math.abs(gain));
  const sign = gain < 0 ? '-' : '+';
  return tenths === 0 ? '0.0' : sign + (tenths / 10).toFixed(1);
}

const between = (interval: Interval | null | undefined, format: (end: number) => string) =>
  interval?.map((end) => format(end)).join(' to ');
const percent = (share?: number | null): string | false => share != null && formatPercent(share, 1);
const money = (dollars: number): string => formatMoney(dollars, 2);

const NAME: TableColumn<Named> = ['player', labelOf];

function barOf(one: Named, value: number, text: string, interval?: Interval | null, reference?: number): Bar {
  const kind = isExpert(one) ? 'violet' : one.seesAll ? 'amber' : 'blue';
  const color = one.name === CEILING ? 'green' : kind;
  return { label: labelOf(one), color, value, text, interval, reference };
}

/** What a reader of the chart of the wins must know. */
export const playerNotes = ({ ceiling, players }: Comparison): string[] => [
  ...(players.some(({ seesAll }) => seesAll) ? ['* knows every card'] : []),
  ...(ceiling && players.some(isExpert)
    ? ['The best play without peeking lies somewhere between the expert and the ceiling.']
    : []),
];

function budgetNotes({ ceiling }: Comparison): string[] {
  const { unknown = 0, meanReturn } = ceiling ?? {};
  return [
    unknown > 0 &&
      `The budget left ${countOf(unknown, 'deal')} unknown: lost in the ceiling's rate, and won at the top of its interval.`,
    meanReturn?.unproved &&
      `The best return is unproved for ${countOf(meanReturn.unproved, 'deal')}, so the ceiling's mean is a lower bound.`,
  ].filter((line) => typeof line === 'string');
}

export const winsSection = (comparison: Comparison) =>
  ({
    title: 'Deals won',
    table: tableOf(entrantsOf(comparison), [
      NAME,
      ['wins', ({ wins }) => formatCount(wins)],
      ['rate', ({ rate }) => percent(rate)],
      ['95% interval', ({ interval }) => between(interval, (end) => (100 * end).toFixed(1))],
      ['of ceiling', ({ shareOfCeiling }) => percent(shareOfCeiling)],
      ['published', ({ published }) => percent(published?.rate)],
    ]),
    chart: {
      bars: entrantsOf(comparison).map((one) =>
        barOf(one, one.rate, formatPercent(one.rate, 1), one.interval, one.published?.rate),
      ),
      description: `Win rates. ${describeComparison(comparison)}`,
      axisLabel: 'deals won',
      shares: true,
      limit: comparison.ceiling?.rate,
    },
    notes: [...playerNotes(comparison), ...budgetNotes(comparison)],
  }) satisfies Section;

function returnsSection(comparison: Comparison): Section {
  const paid = entrantsOf(comparison).flatMap((one) => (one.meanReturn ? { ...one, ...one.meanReturn } : []));
  return {
    title: 'Net return a deal',
    table: tableOf(paid, [
      NAME,
      ['mean', ({ mean }) => money(mean)],
      ['95% interval', ({ interval }) => between(interval, money)],
      ['over plain', ({ name, returnGain }) => name !== BASELINE && returnGain && money(returnGain.mean)],
      ['95% interval', ({ name, returnGain }) => name !== BASELINE && between(returnGain?.interval, money)],
    ]),
    chart: {
      bars: paid.map((one) => barOf(one, one.mean, money(one.mean), one.interval)),
      description: `Mean returns. ${describeComparison(comparison)}`,
      axisLabel: 'net dollars a deal',
    },
  };
}

const gainBars = (comparison: Comparison): Bar[] =>
  challengersOf(comparison).map(({ gain, gainInterval: [low, high], published, ...player }) => {
    const reference = published?.gain && 100 * published.gain;
    const bar = barOf(player, 100 * gain, formatGain(gain), [100 * low, 100 * high], reference);
    return gain < 0 ? { ...bar, color: 'red' } : bar;
  });

const gainsSection = (comparison: Comparison, sideBySide: readonly Comparison[]): Section => ({
  title: 'Against plain, on the same deals',
  table: tableOf(challengersOf(comparison), [
    NAME,
    ['gained', ({ gained }) => formatCount(gained)],
    ['lost', ({ lost }) => formatCount(lost)],
    ['per 100 deals', ({ gain }) => formatGain(gain)],
    ['95% interval', ({ gainInterval }) => between(gainInterval, formatGain)],
    ['published', ({ published }) => published?.gain !== undefined && formatGain(published.gain)],
  ]),
  chart: {
    bars: gainBars(comparison),
    description: `Gains over the plain player. ${describeComparison(comparison)}`,
    axisLabel: 'more wins than plain, per 100 deals',
    spans: sideBySide
      .flatMap(gainBars)
      .flatMap(({ interval, reference = 0 }) => [...(interval ?? []), reference]),
  },
});

const gamesSection = (comparison: Comparison): Section => ({
  title: 'The mean game',
  table: tableOf(playersOf(comparison), [
    NAME,
    ['moves in a win', ({ meanMovesInWin }) => meanMovesInWin?.toFixed(1)],
    ['covered cards in a loss', ({ meanCoveredInLoss }) => meanCoveredInLoss?.toFixed(1)],
  ]),
});

type Row = [name: string, cell: (player: PlayerResult) => string | undefined];

/** A column for each player, where the rows' names are longer than the players'. */
const byPlayer = (corner: string, players: PlayerResult[], rows: Row[]): Table => ({
  head: [corner, ...players.map(labelOf)],
  rows:
    players.length > 0 ? rows.map(([name, cell]) => [name, ...players.map((one) => cell(one) ?? '')]) : [],
});

function mistakesSection(comparison: Comparison): Section {
  const players = playersOf(comparison).filter(({ costs }) => !costs);
  const kinds = new Set(players.flatMap(({ mistakes = {} }) => Object.keys(mistakes) as Mistake[]));
  const rows = [...kinds].map((kind): Row => [kind, ({ mistakes }) => formatCount(mistakes?.[kind] ?? 0)]);
  return { title: 'The move that lost each winnable deal', table: byPlayer('lost by', players, rows) };
}

function costsSection(comparison: Comparison): Section {
  const players = playersOf(comparison).filter(({ costs }) => costs);
  const { formatCost, costUnit } = goalWords(comparison);
  const kinds = new Set(players.flatMap(({ costs = {} }) => Object.keys(costs) as CostKind[]));
  const table = byPlayer(costUnit, players, [
    ...[...kinds].map((kind): Row => [kind, ({ costs }) => formatCost(costs?.[kind] ?? 0)]),
    ['in all', ({ meanCost }) => formatCost(meanCost?.mean ?? 0)],
    ['95% interval', ({ meanCost }) => between(meanCost?.interval, (end) => formatCost(Math.max(end, 0)))],
  ]);
  return { title: 'What mistakes cost in the mean deal, judged by the cards seen', table };
}

/** The whole report on a comparison, in order. Its charts share their scales with those that stand beside them. */
export const sectionsOf = (comparison: Comparison, sideBySide: readonly Comparison[] = []): Section[] =>
  [winsSection, returnsSection, gainsSection, gamesSection, mistakesSection, costsSection].map((section) =>
    section(comparison, sideBySide),
  );
