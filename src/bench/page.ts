import * as Plot from '@observablehq/plot';
import { PALETTE } from '../report/bar-chart.js';
import * as html from '../report/html-page.js';
import { contradictionsIn, type Measurement, rivalLabel } from './measurement.js';
import { isDecided, type Run } from './run.js';
import { ablationsOf, describeMeasurement, sectionsOf, worthChart } from './tables.js';

const SHORTEST_MS = 0.001;
/** Points closer than this on the logarithmic axis are drawn as one, so that a page stays small. */
const RESOLUTION = 1.03;
const COLORS = [PALETTE.blue, PALETTE.amber, PALETTE.green, PALETTE.red, '#9a6fd0', '#8b949e'];

function curveOf(label: string, { timings }: Run): { label: string; ms: number; decided: number }[] {
  const times = timings
    .filter(isDecided)
    .map(({ ms }) => Math.max(ms, SHORTEST_MS))
    .sort((a, b) => a - b);
  const bucket = (ms: number): number => Math.floor(Math.log(ms) / Math.log(RESOLUTION));
  return times.flatMap((ms, i) => (bucket(times[i + 1]) === bucket(ms) ? [] : { label, ms, decided: i + 1 }));
}

/** How many deals each run would decide, were each deal allowed only so long. */
function decidedChart(measurement: Measurement): html.Content {
  const ablations = ablationsOf(measurement);
  const rivals = [...measurement.rivals.filter((rival) => !ablations.includes(rival)), ...ablations].slice(
    0,
    COLORS.length - 1,
  );
  const labels = ['ours', ...rivals.map(rivalLabel)];
  const points = [measurement.ours, ...rivals.map(({ run }) => run)].flatMap((run, i) =>
    curveOf(labels[i], run),
  );
  if (points.length === 0) return html.paragraph('No deal was decided.');
  const deals = measurement.ours.timings.length;
  const powers = points.map(({ ms }) => Math.log10(ms));
  const [low, high] = [Math.floor(Math.min(...powers)), Math.floor(Math.max(...powers)) + 1];
  const ticks = Array.from({ length: high - low + 1 }, (_, i) => Number(`1e${low + i}`));
  const ends = labels.flatMap((label) => points.findLast((point) => point.label === label) ?? []);
  const chart = Plot.plot({
    document: html.document,
    width: 460,
    height: 320,
    marginLeft: 60,
    marginRight: 30,
    marginBottom: 44,
    marginTop: 30,
    ariaLabel: `Deals decided against time. ${describeMeasurement(measurement)}`,
    style: { fontSize: '13px' },
    x: {
      type: 'log',
      domain: [ticks[0], ticks[ticks.length - 1]],
      ticks,
      tickFormat: (ms: number) => (ms < 1 ? `${ms * 1000} µs` : ms < 1000 ? `${ms} ms` : `${ms / 1000} s`),
      label: 'time allowed for each deal',
      labelAnchor: 'center',
      labelArrow: false,
      grid: true,
    },
    y: { domain: [0, deals], label: 'deals decided', labelArrow: false, grid: true },
    color: { domain: labels, range: COLORS },
    marks: [
      Plot.ruleY([deals], { strokeDasharray: '3 3', strokeOpacity: 0.5 }),
      Plot.line(points, { x: 'ms', y: 'decided', stroke: 'label', curve: 'step-after', strokeWidth: 2 }),
      Plot.dot(ends, { x: 'ms', y: 'decided', fill: 'label' }),
    ],
  });
  const key = labels.map((label, i) => [
    html.element('span', { style: `color: ${COLORS[i]}` }, '●\u00a0'),
    `${label}\u2003`,
  ]);
  return [chart, html.aside(key)];
}

function trialSection(measurement: Measurement): Element {
  const heading = describeMeasurement(measurement);
  const timeSaved = worthChart(measurement, 'time');
  return html.section(
    heading,
    contradictionsIn(measurement)
      .slice(0, 10)
      .map((line) => html.paragraph(html.element('strong', {}, 'Changed verdict: '), line)),
    html.panels(
      html.panel('Deals decided against time', decidedChart(measurement)),
      sectionsOf(measurement).map(
        (part) => part.table.rows.length > 0 && html.panel(part.title, html.figures(part, heading)),
      ),
      timeSaved && html.panel('What each technique saves in time', html.chart(timeSaved)),
    ),
  );
}

export const benchPage = (
  measurements: readonly Measurement[],
  { command, machine }: { command: string; machine: string },
): string =>
  html.page(
    'The search, timed',
    html.paragraph(`One core of: ${machine}. To run it again: `, html.element('code', {}, command)),
    measurements.map(trialSection),
  );
