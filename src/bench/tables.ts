import { printable } from '../game/input-error.js';
import { describeRules } from '../game/rules.js';
import { countOf, formatCount, formatDuration } from '../report/figures.js';
import { type Section, type Table, tableOf } from '../report/table.js';
import { type Measurement, type Rival, rivalLabel } from './measurement.js';
import { type Summary, summarize } from './run.js';

const formatRatio = (ratio: number): string => `×${ratio < 100 ? ratio.toPrecision(3) : formatCount(ratio)}`;
/** The median deal takes microseconds. */
const formatTime = (ms: number): string => (ms < 0.9995 ? `${Math.round(1000 * ms)} µs` : formatDuration(ms));
const countIfAny = (count: number | null): string | null => (count === null ? null : formatCount(count));

export const describeMeasurement = ({ set, rules, ours }: Measurement): string =>
  `${printable(set)}: ${countOf(ours.timings.length, 'deal')}, ${describeRules(rules)}`;

const FIGURES: [string, (summary: Summary) => string | null][] = [
  ['decided', ({ decided }) => formatCount(decided)],
  ['  winnable', ({ winnable }) => formatCount(winnable)],
  ['unknown', ({ unknown }) => formatCount(unknown)],
  ['nodes', ({ nodes }) => countIfAny(nodes)],
  ['nodes a second', ({ nodesPerSecond }) => countIfAny(nodesPerSecond)],
  ['table hits', ({ tableHits }) => countIfAny(tableHits)],
  ['total time', ({ totalMs }) => formatTime(totalMs)],
  ['median', ({ medianMs }) => formatTime(medianMs)],
  ['99th percentile', ({ p99Ms }) => formatTime(p99Ms)],
  ['worst', ({ worstMs }) => formatTime(worstMs)],
  ['worst deal', ({ worstDeal }) => printable(worstDeal).slice(-24)],
  ['peak memory', ({ peakMemoryMb }) => (peakMemoryMb === null ? null : `${formatCount(peakMemoryMb)} MB`)],
];

/** Ours beside the outside solver and the saved run. */
function figuresTable({ ours, rivals }: Measurement): Table {
  const others = rivals.filter(({ kind }) => kind !== 'ablation');
  const summaries = [ours, ...others.map(({ run }) => run)].map(summarize);
  return {
    head: ['', 'ours', ...others.map(({ kind }) => kind)],
    rows: FIGURES.map(([label, cell]) => [label, ...summaries.map((summary) => cell(summary) ?? '')]),
  };
}

export const ablationsOf = ({ rivals }: Measurement): Rival[] =>
  rivals.filter(({ kind }) => kind === 'ablation');

const ABLATION_KEY =
  'Each ratio is the cost without the technique over the cost with it. ≥ marks a run that gave up on more deals.';

/** In order of worth in nodes. */
function ablationTable(measurement: Measurement): Table {
  const ablations = ablationsOf(measurement);
  const byTime = ablations.toSorted((a, b) => b.run.totalMs - a.run.totalMs);
  const worth = (ratio: number | null, { contrast }: Rival): string =>
    ratio === null
      ? ''
      : `${contrast.onlyOursDecided > contrast.onlyOtherDecided ? '≥ ' : ''}${formatRatio(ratio)}`;
  return tableOf(
    ablations.map((rival) => ({ rival, summary: summarize(rival.run) })),
    [
      ['without', ({ rival }) => rival.name],
      ['nodes', ({ summary }) => countIfAny(summary.nodes)],
      ['ratio', ({ rival }) => worth(rival.contrast.nodeRatio, rival)],
      ['rank', ({ rival }) => String(ablations.indexOf(rival) + 1)],
      ['time', ({ summary }) => formatTime(summary.totalMs)],
      ['ratio', ({ rival }) => worth(rival.contrast.timeRatio, rival)],
      ['rank', ({ rival }) => String(byTime.indexOf(rival) + 1)],
      ['unknown', ({ summary }) => formatCount(summary.unknown)],
    ],
  );
}

function describeRival(rival: Rival): string[] {
  const { sharedDeals, timeRatio, nodeRatio, onlyOursDecided, onlyOtherDecided, changedDeals, mostChanged } =
    rival.contrast;
  const costs = [
    timeRatio && `${formatRatio(timeRatio)} our time`,
    nodeRatio && `${formatRatio(nodeRatio)} our nodes`,
  ];
  const lines = [
    `On ${countOf(sharedDeals, 'deal')}, ${rivalLabel(rival)} took ${costs.filter(Boolean).join(' and ') || 'no time'}.`,
  ];
  if (onlyOursDecided > 0) lines.push(`It left ${countOf(onlyOursDecided, 'deal')} unknown that we decided.`);
  if (onlyOtherDecided > 0)
    lines.push(`It decided ${countOf(onlyOtherDecided, 'deal')} that we left unknown.`);
  if (rival.kind === 'outside') return lines;
  if (changedDeals === 0) return [...lines, 'Every node count is the same.'];
  const changes = mostChanged.map(
    ({ deal, ours, other }) => `${printable(deal)} (${formatCount(other)} → ${formatCount(ours)})`,
  );
  return [...lines, `The nodes changed on ${countOf(changedDeals, 'deal')}, most on ${changes.join(', ')}.`];
}

export function worthChart(measurement: Measurement, cost: 'nodes' | 'time'): Section['chart'] {
  const bars = ablationsOf(measurement)
    .map(({ name, contrast }) => {
      const value = (cost === 'nodes' ? contrast.nodeRatio : contrast.timeRatio) || 1;
      return {
        label: name,
        value,
        text: formatRatio(value),
        color: value < 1 ? ('red' as const) : undefined,
      };
    })
    .sort((a, b) => b.value - a.value);
  const axisLabel = `times the ${cost} without it`;
  if (bars.every(({ value }) => value === 1)) return undefined;
  return { bars, description: `${axisLabel}. ${describeMeasurement(measurement)}`, axisLabel, ratios: true };
}

export const sectionsOf = (measurement: Measurement): Section[] => [
  {
    title: 'Figures',
    table: figuresTable(measurement),
    notes: measurement.rivals.flatMap((rival) => (rival.kind === 'ablation' ? [] : describeRival(rival))),
  },
  {
    title: 'What each technique saves',
    table: ablationTable(measurement),
    chart: worthChart(measurement, 'nodes'),
    notes: [ABLATION_KEY],
  },
];
