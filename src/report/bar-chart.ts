import * as Plot from '@observablehq/plot';
import type { Interval } from '../stats/interval.js';

/** Each stands out on white and on near black. */
export const PALETTE = {
  blue: '#3f87d4',
  green: '#2f9e6e',
  violet: '#9068d8',
  amber: '#cf8a1d',
  red: '#d6604d',
} as const;

export interface Bar {
  label: string;
  value: number;
  /** The value in words, printed at the right. */
  text: string;
  color?: keyof typeof PALETTE;
  /** Drawn as a whisker. */
  interval?: Interval | null;
  /** Someone else's figure, drawn as a diamond. */
  reference?: number;
}

/** Plain data, so that a report can list its charts without loading the library that draws them. */
export interface BarChart {
  bars: readonly Bar[];
  /** Says what the chart shows, to those who cannot see it. */
  description: string;
  axisLabel: string;
  /** The axis runs from 0% to 100%. */
  shares?: boolean;
  /** Values that the axis must reach, beside those of the bars. */
  spans?: readonly number[];
  /** For ratios: the scale is logarithmic, and bars start from 1. */
  ratios?: boolean;
  /** A value that no bar can pass. The room under it is shaded. */
  limit?: number;
}

const FONT_SIZE = 13;
/** A generous mean, since text cannot be measured outside a browser. */
const LETTER_WIDTH = 7.2;
const ROW_HEIGHT = 28;
const AXIS_HEIGHT = 44;
const GAP = 12;
const TICK_SPACING = 60;

const widthOf = (texts: string[]): number =>
  GAP + LETTER_WIDTH * Math.max(0, ...texts.map((text) => text.length));

function shortened(text: string, width: number): string {
  return widthOf([text]) <= width ? text : `${text.slice(0, (width - GAP) / LETTER_WIDTH - 1)}…`;
}

/** Horizontal bars as an SVG element, in the colour of the page's text. Outside a browser it needs a `document`. */
export function barChart(
  chart: BarChart,
  { document, width = 460 }: { document?: Document; width?: number },
): Element {
  const { bars, description, axisLabel, shares, spans = shares ? [1] : [], ratios, limit } = chart;
  const base = ratios ? 1 : 0;
  const marginLeft = Math.min(widthOf(bars.map(({ label }) => label)), 0.4 * width);
  const marginRight = GAP + widthOf(bars.map(({ text }) => text));
  const ticks = Math.max((width - marginLeft - marginRight) / TICK_SPACING, 2);
  const row = { y: (_: Bar, index: number) => index };
  const band = { ...row, x1: base, insetTop: 4, insetBottom: 4 };
  return Plot.plot({
    document,
    width,
    height: ROW_HEIGHT * bars.length + AXIS_HEIGHT,
    marginTop: 0,
    marginBottom: AXIS_HEIGHT,
    marginLeft,
    marginRight,
    ariaLabel: description,
    style: { fontSize: `${FONT_SIZE}px` },
    x: { type: ratios ? 'log' : 'linear', nice: true },
    y: { type: 'band', padding: 0, axis: null },
    marks: [
      Plot.gridX({ ticks }),
      Plot.axisX({
        ticks,
        tickFormat: shares ? '.0%' : undefined,
        tickSize: 0,
        label: axisLabel,
        labelAnchor: 'center',
        labelArrow: false,
      }),
      limit === undefined
        ? null
        : Plot.barX(bars, { ...band, x2: limit, fill: PALETTE.green, fillOpacity: 0.16 }),
      Plot.barX(bars, { ...band, x2: 'value', fill: (bar: Bar) => PALETTE[bar.color ?? 'blue'] }),
      Plot.ruleX(spans, { stroke: 'none' }),
      Plot.ruleX([base], { strokeOpacity: 0.5 }),
      Plot.ruleY(bars, {
        ...row,
        x1: (bar) => bar.interval?.[0],
        x2: (bar) => bar.interval?.[1],
        strokeWidth: 2,
      }),
      Plot.dot(bars, { ...row, x: (bar) => bar.reference, symbol: 'diamond2', r: 4, strokeWidth: 1.3 }),
      Plot.text(bars, {
        ...row,
        text: ({ label }) => shortened(label, marginLeft),
        title: 'label',
        frameAnchor: 'left',
        textAnchor: 'end',
        dx: -GAP / 2,
      }),
      Plot.text(bars, {
        ...row,
        text: 'text',
        frameAnchor: 'right',
        dx: marginRight - 1,
        fontWeight: 600,
        fontVariant: 'tabular-nums',
      }),
    ],
  });
}
