import { signal } from '@preact/signals';
import { h, type VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { parsePlayer } from '../../players/player.js';
import type { BarChart, barChart } from '../../report/bar-chart.js';
import { CEILING, CHART_KEY, describeComparison, sectionsOf } from '../../report/comparison-tables.js';
import { countOf, formatCount, formatDuration } from '../../report/figures.js';
import { htmlTable, type Section } from '../../report/table.js';
import { Button, Fault, Terms } from '../controls.js';
import { check } from '../state/question.js';
import { type ComparisonRun, stopper } from './comparison-run.js';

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

const drawChart = signal<typeof barChart>();

/** The chart library is larger than the rest of the page, so only the comparison's view loads it. */
export function loadCharts(): void {
  import('../../report/bar-chart.js').then((loaded) => (drawChart.value = loaded.barChart));
}

function Chart({ chart }: { chart: BarChart }) {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const draw = drawChart.value;
  useEffect(() => {
    const observer = new ResizeObserver(([{ target }]) => setWidth(target.clientWidth));
    observer.observe(frame.current as Element);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (draw && width > 0) frame.current?.replaceChildren(draw(chart, { width }));
  }, [draw, chart, width]);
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
  const sections = useMemo(() => (comparison ? sectionsOf(comparison) : []), [comparison]).filter(
    ({ table }) => table.rows.length > 0,
  );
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
      {comparison && (
        <p class="muted">{[CHART_KEY, ...sections.flatMap(({ notes = [] }) => notes)].join(' ')}</p>
      )}
      {comparison && <Key names={comparison.players.map(({ name }) => name)} headings={headings} />}
    </div>
  );
}
