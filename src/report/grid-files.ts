import * as Plot from '@observablehq/plot';
import { stringify } from 'csv-stringify/sync';
import { describePasses, describeSomeRules, RULE_NAMES, ruleColumns } from '../game/rules.js';
import type { Survey } from '../studies/estimate.js';
import { PALETTE } from './bar-chart.js';
import { formatPercent } from './figures.js';
import { describeSample, describeShare, passLimitsIn } from './grid-table.js';
import { document, PANEL_WIDTH, pictureOf } from './html-page.js';

/** A line for each rule set. */
export function gridCsv(surveys: readonly Survey[]): string {
  const columns = ruleColumns(surveys.map(({ rules }) => rules));
  return stringify(
    surveys.map(
      ({ rules, goal, deals, winnable, unwinnable, unknown, rate, interval, published, meanReturn }) => ({
        ...Object.fromEntries(columns.map(([heading, cell]) => [heading, cell(rules)])),
        ...(goal && { goal }),
        ...{ deals, winnable, unwinnable, unknown, rate },
        low: interval[0],
        high: interval[1],
        published: published?.rate,
        ...(meanReturn && {
          mean_return: meanReturn.mean,
          return_low: meanReturn.interval?.[0],
          return_high: meanReturn.interval?.[1],
          unproved: meanReturn.unproved,
        }),
      }),
    ),
    { header: true, cast: { boolean: (on) => (on ? 'yes' : 'no') } },
  );
}

function ceilingsChart(surveys: Survey[], passLimits: string[]): Element {
  const point = {
    x: ({ rules }: Survey) => rules.draw,
    y: 'rate',
    stroke: ({ rules }: Survey) => describePasses(rules.passes),
  };
  return Plot.plot({
    document,
    width: PANEL_WIDTH,
    height: 340,
    marginLeft: 44,
    marginBottom: 44,
    ariaLabel: 'The share of deals that can be won, by the draw and the pass limit',
    style: { fontSize: '13px' },
    x: { type: 'point', label: 'Cards turned per draw', labelAnchor: 'center', padding: 0.3 },
    y: { domain: [0, 1], grid: true, label: null, tickFormat: (share) => formatPercent(share, 0) },
    color: { domain: passLimits, range: Object.values(PALETTE) },
    marks: [
      Plot.line(surveys, { ...point, strokeWidth: 2, marker: 'circle' }),
      Plot.dot(surveys, { x: point.x, y: ({ published }) => published?.rate, symbol: 'diamond2', r: 5 }),
      passLimits.map((limit, index) =>
        Plot.text([limit], {
          frameAnchor: 'top-right',
          dy: 6 + 17 * index,
          fill: () => limit,
          fontWeight: 600,
        }),
      ),
    ],
  });
}

/** The ceilings as an SVG file, with a panel for each game, without worrying back and with it. */
export function gridPicture(surveys: readonly Survey[]): string {
  const headingOf = ({ rules }: Survey): string =>
    describeSomeRules(
      rules,
      RULE_NAMES.filter((name) => name !== 'draw' && name !== 'passes'),
    );
  const passLimits = passLimitsIn(surveys).map(describePasses).reverse();
  const panels = [...new Set(surveys.map(headingOf))].sort().map((heading) => {
    const own = surveys.filter((survey) => headingOf(survey) === heading);
    return { heading, aside: describeSample(own), chart: ceilingsChart(own, passLimits) };
  });
  return pictureOf(panels, [`${describeShare(surveys)}. Diamonds are published figures.`]);
}
