// A run of Compare, and its results as they come in.
import { signal } from '@preact/signals';
import { h, type VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { countDeals, type DealSource, dealNameAt } from '../../deals/deal-source.js';
import type { Rules } from '../../game/rules.js';
import { parsePlayer } from '../../players/player.js';
import type { BarChart } from '../../report/bar-chart.js';
import { CEILING, CHART_KEY, describeComparison, sectionsOf } from '../../report/comparison-tables.js';
import { countOf, formatCount, formatDuration } from '../../report/figures.js';
import { htmlTable, type Section } from '../../report/table.js';
import { poolFor } from '../../runs/pool/pool-workers.js';
import { runWork } from '../../runs/schedule.js';
import { limitsFrom } from '../../solver/budget.js';
import { type Comparison, Standings } from '../../studies/compare/comparison.js';
import type { Contest } from '../../studies/compare/contest.js';
import { Button, Fault, Terms } from '../controls.js';
import type { Address } from '../state/address.js';
import { check } from '../state/question.js';
import { Stored } from '../state/stored.js';

/** Drawing the charts takes a core from the threads. */
const SHOW_EVERY_MS = 500;

interface ComparisonRun {
  /** The fields that asked for it, and its deals in words. */
  fields: Address;
  range: string;
  total: number;
  threads: number;
  ms: number;
  /** Of the deals done so far. */
  comparison?: Comparison;
  failure?: string;
}

/** It goes on while another view is open. A reload stops it, and keeps what it had found. */
export const latestRun = new Stored<ComparisonRun | null>('tab', 'comparison', null);
/** Undefined unless it is running. */
export const stopper = signal<AbortController>();

/** `Deals 1 to 20,000`. */
export function describeRange(deals: DealSource): string {
  const [first, last] = [0, countDeals(deals) - 1]
    .map((index) => dealNameAt(deals, index))
    .map((name) => (/^\d+$/.test(name) ? formatCount(Number(name)) : name));
  return first === last ? `Deal ${first}` : `Deals ${first} to ${last}`;
}

/** Runs on every core, in place of the latest run. */
export async function runComparison(deals: DealSource, rules: Rules, contest: Contest, fields: Address) {
  const questions = { deals, ruleSets: [rules], limits: limitsFrom({}) };
  const workers = poolFor<'compare'>(questions);
  const standings = new Standings(rules, contest);
  const run = {
    fields,
    range: describeRange(deals),
    total: countDeals(deals),
    threads: workers.lanes,
    ms: 0,
  };
  const startedAt = performance.now();
  const own = new AbortController();
  stopper.value?.abort();
  stopper.value = own;
  latestRun.value = run;
  loadCharts();

  function show(failure?: string): void {
    const isNews = failure || standings.deals > (latestRun.value?.comparison?.deals ?? 0);
    if (stopper.value !== own || !isNews) return;
    const comparison = standings.deals > 0 ? standings.summary() : undefined;
    latestRun.value = { ...run, comparison, failure, ms: performance.now() - startedAt };
  }
  const timer = setInterval(() => show(), SHOW_EVERY_MS);
  await runWork({ ...questions, task: 'compare', params: contest }, workers, {
    signal: own.signal,
    onAnswer: ({ deal, result }) => standings.add(deal, result),
  }).then(
    () => show(),
    (error: Error) => show(error.message),
  );
  clearInterval(timer);
  if (stopper.value === own) stopper.value = undefined;
}

/** By the heading of a table's column. */
const COLUMNS = {
  rate: 'the share of the deals that it won',
  '95% interval': 'where the figure before it would lie on all deals, with 95% confidence',
  'of ceiling': 'its wins, as a share of the deals that can be won',
  gained: 'deals that it won and plain lost',
  lost: 'deals that it lost and plain won',
  'per 100 deals': 'gained less lost, in every 100 deals',
  mean: 'dollars won a deal, less the stake',
  'over plain': 'dollars a deal more than plain',
  published: 'what others have measured under the same rules',
};

export const describePlayer = (name: string) => check(() => parsePlayer(name)).value?.description;

/** What the players' names mean, and those of the tables' `headings` that need it. */
export function Key({ names, headings = [] }: { names: readonly string[]; headings?: string[] }) {
  const terms = Object.fromEntries([
    [CEILING, 'the solver, which knows every card and wins whenever anyone could'],
    ...names.map((name) => [name, describePlayer(name)]),
    ...Object.entries(COLUMNS).filter(([heading]) => headings.includes(heading)),
  ]);
  return (
    <div class="panel stack">
      <h2>What the words mean</h2>
      <Terms terms={terms} />
    </div>
  );
}

/** The chart library is larger than the rest of the page, so only a comparison loads it. */
const loadCharts = () => import('../../report/bar-chart.js');

function Chart({ chart }: { chart: BarChart }) {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([{ target }]) => setWidth(target.clientWidth));
    observer.observe(frame.current as Element);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (width > 0)
      loadCharts().then(({ barChart }) => frame.current?.replaceChildren(barChart(chart, { width })));
  }, [chart, width]);
  // The table beside it gives the same figures.
  return <div class="chart" ref={frame} aria-hidden="true" />;
}

const drawSection = ({ title, chart, table }: Section) => (
  <div key={title} class="panel result row">
    <h2>{title}</h2>
    {chart && <Chart chart={chart} />}
    {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a narrow screen it scrolls, which needs the focus */}
    <section class="figures" aria-label={title} tabIndex={0} style={{ '--figures': table.head.length - 1 }}>
      {htmlTable<VNode>(table, h)}
    </section>
  </div>
);

function describeProgress({ comparison, total, threads, ms }: ComparisonRun): string {
  const left = total - (comparison?.deals ?? 0);
  if (stopper.value) return `Running ${countOf(total, 'deal')} on ${countOf(threads, 'thread')}…`;
  if (left > 0) return `Stopped, with ${formatCount(left)} to go.`;
  return `Done in ${formatDuration(ms)} on ${countOf(threads, 'thread')}.`;
}

export function CompareResults({ run }: { run: ComparisonRun }) {
  const { comparison } = run;
  const all = useMemo(() => (comparison ? sectionsOf(comparison) : []), [comparison]);
  const sections = all.filter(({ table }) => table.rows.length > 0);
  const notes = [CHART_KEY, ...sections.flatMap(({ notes = [] }) => notes)];
  const headings = sections.flatMap(({ table }) => table.head);
  const running = stopper.value !== undefined;
  return (
    <div class="view stack" data-running={running}>
      <div class="panel row">
        <div class="grow">
          <strong>{run.range}</strong>
          <p>{comparison ? describeComparison(comparison) : 'No deal is done'}</p>
          {running && <progress aria-label="Deals done" max={run.total} value={comparison?.deals ?? 0} />}
          <p class="muted" role="status">
            {describeProgress(run)}
          </p>
          <Fault>{run.failure}</Fault>
        </div>
        {running && <Button label="Stop" icon="close" onClick={() => stopper.value?.abort()} />}
      </div>
      {sections.map(drawSection)}
      {comparison && <p class="muted">{notes.join(' ')}</p>}
      {comparison && <Key names={comparison.players.map(({ name }) => name)} headings={headings} />}
    </div>
  );
}
