import { describeAmong, describeRules } from '../game/rules.js';
import { parsePlayer } from '../players/player.js';
import type { Comparison } from '../studies/compare/comparison.js';
import {
  CHART_KEY,
  describeComparison,
  isExpert,
  playerNotes,
  sectionsOf,
  winsSection,
} from './comparison-tables.js';
import { countOf, formatCount, formatPercent } from './figures.js';
import * as html from './html-page.js';

/** Its best player that sees no more than a person, where there is one, and under the expert the best fixed rules. */
function headline({ rules, deals, ceiling, players }: Comparison): Element {
  const ranked = players.toSorted((a, b) => Number(a.seesAll) - Number(b.seesAll) || b.wins - a.wins);
  const [best] = ranked;
  const fixed = isExpert(best) && ranked.find((player) => !isExpert(player) && !player.seesAll);
  const strong = (share: number): Element => html.element('strong', {}, formatPercent(share, 1));
  return html.paragraph(
    `${describeRules(rules)}. Of ${countOf(deals, 'deal')}, `,
    ceiling ? [ceiling.unknown > 0 && 'at least ', strong(ceiling.rate), ' can be won, and '] : [],
    `${best.name} wins `,
    strong(best.rate),
    best.shareOfCeiling !== null && [', which is ', strong(best.shareOfCeiling), ' of those'],
    '.',
    fixed ? [` By fixed rules, ${fixed.name} wins `, strong(fixed.rate), '.'] : [],
  );
}

function playerList({ players }: Comparison): Element {
  const entries = players.map(({ name }) => {
    const { description, seesAll } = parsePlayer(name);
    return [
      html.element('dt', {}, name),
      html.element('dd', {}, seesAll && 'knows every card, and ', description),
    ];
  });
  return html.element('dl', {}, entries);
}

function method(comparisons: readonly Comparison[], command: string): html.Content {
  const cited = comparisons.flatMap(({ ceiling, players }) =>
    [ceiling, ...players].flatMap((entrant) => entrant?.published?.source ?? []),
  );
  return [
    html.paragraph(
      'Every player plays every deal. A tip changes one rule of the plain player. Unless it is starred, a player ' +
        'sees only what a person sees: no covered card, and no stock card until it is drawn. A player of fixed ' +
        'rules loses when a whole pass through the stock brings no move, or when the stock is spent.',
    ),
    comparisons[0].players.some(isExpert) &&
      html.paragraph(
        'The expert remembers every card that it has seen, and chooses by a network that was trained on other ' +
          'shuffles. Its rate is a lower bound on the best play without peeking.',
      ),
    comparisons[0].ceiling !== null &&
      html.paragraph(
        'The ceiling is the share of the same deals that a solver wins with every card known. Each of its wins ' +
          'is replayed under the rules, and each loss is a proof. No way of playing can do better.',
      ),
    html.paragraph(
      'A rate has Wilson’s 95% interval. A gain has Agresti and Min’s interval for paired measurements, which rests ' +
        'on the deals that it won and plain lost (gained), and the reverse (lost). A game’s length counts card moves and draws.',
    ),
    cited.length > 0 &&
      html.paragraph(
        `Published figures were measured on their authors’ own samples. They are from: ${[...new Set(cited)].join('; ')}.`,
      ),
    html.paragraph('To run it again: ', html.element('code', {}, command)),
  ];
}

/** The report on one contest under one or more rule sets. `command` is the one that made it. */
export function comparisonPage(comparisons: readonly Comparison[], command: string): string {
  const [first] = comparisons;
  const ruleSets = comparisons.map(({ rules }) => rules);
  const reports = comparisons.map((comparison) => ({
    heading:
      comparisons.length > 1
        ? describeAmong(comparison.rules, ruleSets).replace('draw', 'Draw')
        : describeComparison(comparison),
    sections: sectionsOf(comparison, comparisons),
  }));
  const sideBySide = reports[0].sections.map(({ title }, index) => {
    const filled = reports.filter(({ sections }) => sections[index].table.rows.length > 0);
    const shown = filled.map(({ heading, sections }) =>
      html.panel(heading, html.figures(sections[index], heading)),
    );
    return shown.length > 0 && html.section(title, html.panels(shown));
  });
  return html.page(
    first.ceiling ? 'The players under the ceiling' : 'The players compared',
    comparisons.map(headline),
    html.paragraph(CHART_KEY),
    sideBySide,
    html.section('The players', playerList(first)),
    html.section('Method', method(comparisons, command)),
  );
}

/** The players under the ceiling, for each rule set side by side, as an SVG file. */
export function comparisonPicture(comparisons: readonly Comparison[]): string {
  const notes = [CHART_KEY, ...playerNotes(comparisons[0])];
  const charts = comparisons.map((comparison) => {
    const { rules, deals, ceiling } = comparison;
    const unknown = ceiling?.unknown ? `, ${formatCount(ceiling.unknown)} left unknown` : '';
    const chart = html.chart(winsSection(comparison).chart);
    return { heading: describeRules(rules), aside: countOf(deals, 'deal') + unknown, chart };
  });
  return html.pictureOf(charts, notes);
}
