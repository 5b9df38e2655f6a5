import { signal } from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { BarChart, barChart } from '../../report/bar-chart.js';
import { CHART_KEY, describeComparison, sectionsOf } from '../../report/comparison-tables.js';
import { countOf, formatCount, formatDuration } from '../../report/figures.js';
import type { Table } from '../../report/table.js';
import type { Comparison } from '../../studies/compare/comparison.js';
import { Button, Fault } from '../controls.js';
import { type ComparisonRun, stopper } from '../solver/comparison-run.js';
import { Key } from './compare-key.js';

const drawChart = signal<typeof barChart>();

/** The chart library is larger than the rest of the page, so only the comparison's view loads it. */
export function loadCharts(): void {
  import('../../report/bar-chart.js').then((loaded) => {
    drawChart.value = loaded.barChart;
  });
}

function Chart({ chart }: { chart: BarChart }) {
  const frame = useRef<HTMLDivElement>(null);
  const draw = drawChart.value;
  useEffect(() => {
    const element = frame.current;
    if (!element || !draw) return;
    let drawnWidth = 0;
    let drawing = 0;
    const observer = new ResizeObserver(() => {
      // A frame that has left the page has no width.
      if (element.clientWidth === drawnWidth || element.clientWidth === 0) return;
      drawnWidth = element.clientWidth;
      cancelAnimationFrame(drawing);
      drawing = requestAnimationFrame(() => element.replaceChildren(draw(chart, { width: drawnWidth })));
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(drawing);
    };
  }, [draw, chart]);
  // The table beside it gives the same figures.
  return <div class="chart" ref={frame} aria-hidden="true" />;
}

function Figures({ title, table: { head, rows } }: { title: string; table: Table }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a narrow screen it scrolls, which needs the focus
    <section class="figures" aria-label={title} tabIndex={0}>
      <table style={{ '--figures': head.length - 1 }}>
        <thead>
          <tr>
            {head.map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Results({ comparison }: { comparison: Comparison }) {
  const sections = useMemo(
    () => sectionsOf(comparison).filter(({ table }) => table.rows.length > 0),
    [comparison],
  );
  return (
    <>
      {sections.map(({ title, chart, table }) => (
        <div key={title} class="panel">
          <h2>{title}</h2>
          <div class="result">
            {chart && <Chart chart={chart} />}
            <Figures title={title} table={table} />
          </div>
        </div>
      ))}
      <p class="muted">{[CHART_KEY, ...sections.flatMap(({ notes = [] }) => notes)].join(' ')}</p>
      <Key
        names={comparison.players.map(({ name }) => name)}
        headings={sections.flatMap(({ table }) => table.head)}
      />
    </>
  );
}

export function CompareResults({ run }: { run: ComparisonRun }) {
  const { comparison, ms, range } = run;
  const done = comparison?.deals ?? 0;
  const running = stopper.value !== undefined;

  return (
    <div class="view stack" data-running={running}>
      <div class="panel row">
        <div class="grow">
          <strong>{range}</strong>
          <p>{comparison ? describeComparison(comparison) : 'No deal is done'}</p>
          {running && <progress aria-label="Deals done" max={run.total} value={done} />}
          <p class="muted" role="status">
            {running
              ? `Running ${countOf(run.total, 'deal')} on ${countOf(run.threads, 'thread')}…`
              : done < run.total
                ? `Stopped, with ${formatCount(run.total - done)} to go.`
                : `Done in ${formatDuration(ms)} on ${countOf(run.threads, 'thread')}.`}
          </p>
          <Fault>{run.failure}</Fault>
        </div>
        {running && <Button label="Stop" icon="close" onClick={() => stopper.value?.abort()} />}
      </div>
      {comparison && <Results comparison={comparison} />}
    </div>
  );
}
