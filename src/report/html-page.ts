import { parseHTML } from 'linkedom';
import { type BarChart, barChart } from './bar-chart.js';
import { htmlTable, type Section } from './table.js';

/** Stands in for a browser's. Charts take it as their `document`. */
export const { document } = parseHTML('<!doctype html><html></html>');

/** A string is always text, never markup. */
export type Content = Element | string | false | undefined | readonly Content[];

export function element(tag: string, attributes: object, ...content: Content[]): Element {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  const add = (item: Content): void => {
    if (Array.isArray(item)) item.forEach(add);
    else if (item) node.append(item as Element | string);
  };
  add(content);
  return node;
}

export const paragraph = (...content: Content[]): Element => element('p', {}, content);
export const aside = (...content: Content[]): Element => element('p', { class: 'aside' }, content);
export const section = (heading: string, ...content: Content[]): Element =>
  element('section', {}, element('h2', {}, heading), content);

/** Side by side where there is room. */
export const panels = (...content: Content[]): Element => element('div', { class: 'panels' }, content);
export const panel = (heading: string, ...content: Content[]): Element =>
  element('div', {}, element('h3', {}, heading), content);

/** A narrow screen scrolls it sideways, which a keyboard must be able to do too. */
const scrolling = (label: string, table: Element): Element =>
  element('div', { class: 'scrolls', role: 'group', 'aria-label': label, tabindex: '0' }, table);

export const chart = (bars: BarChart): Element => barChart(bars, { document, width: PANEL_WIDTH });

export const figures = ({ title, table, chart: bars, notes = [] }: Section, about: string): Content => [
  bars && chart(bars),
  scrolling(`${title}. ${about}`, htmlTable<Element>(table, element)),
  notes.map((line) => aside(line)),
];

const THEME = `
:root { color-scheme: light dark; --paper: #fff; --ink: #1f2328; --faint: #59636e; --line: #d1d9e0; }
@media (prefers-color-scheme: dark) { :root { --paper: #0d1117; --ink: #e6edf3; --faint: #9ea7b3; --line: #30363d; } }`;

const STYLE = `${THEME}
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 64rem; margin: auto; padding: 1.5rem 1rem 4rem; }
h1 { font-size: 2rem; line-height: 1.2; }
h2 { margin-top: 2.5rem; padding-top: 1rem; border-top: 1px solid var(--line); font-size: 1.35rem; }
h3 { margin: 0 0 0.75rem; font-size: 1rem; }
p, dl { max-width: 46rem; }
dt { font-weight: 600; }
dd { margin: 0 0 0.5rem; }
code { overflow-wrap: anywhere; }
.aside { color: var(--faint); font-size: 0.875rem; }
.panels { display: grid; gap: 2rem 3rem; grid-template-columns: repeat(auto-fill, minmax(min(28rem, 100%), 1fr)); }
.scrolls { margin-top: 0.75rem; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 0.8125rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.25rem 0 0.25rem 0.75rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap; }
th { font-weight: normal; }
th:first-child { min-width: 6rem; white-space: normal; padding-left: 0; text-align: left; }
thead th { color: var(--faint); vertical-align: bottom; white-space: normal; }`;

/** One file that needs no other, and runs no script. */
export function page(title: string, ...content: Content[]): string {
  const head = [
    element('meta', { charset: 'utf-8' }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('title', {}, title),
    element('link', { rel: 'icon', href: 'data:,' }),
    element('style', {}, STYLE),
  ];
  const main = element('main', {}, element('h1', {}, title), content);
  const root = element('html', { lang: 'en' }, element('head', {}, head), element('body', {}, main));
  return `<!doctype html>\n${root.outerHTML}\n`;
}

export const PANEL_WIDTH = 460;
const MARGIN = 24;
const LINE_HEIGHT = 22;

// It brings its own paper, so that it can be read whatever the theme of the page that shows it.
const PICTURE_STYLE = `${THEME}
svg { color: var(--ink); fill: currentColor; font: 13px system-ui, sans-serif; }
.paper { fill: var(--paper); stroke: var(--line); }
.heading { font-weight: 600; }
.aside { fill: var(--faint); }`;

/** Charts side by side, with notes beneath them, as an SVG file. */
export function pictureOf(
  panels: readonly { heading: string; aside: string; chart: Element }[],
  notes: readonly string[],
): string {
  const chartTop = MARGIN + 2 * LINE_HEIGHT;
  const chartBottom = chartTop + Number(panels[0].chart.getAttribute('height'));
  const width = MARGIN + panels.length * (PANEL_WIDTH + MARGIN);
  const height = chartBottom + notes.length * LINE_HEIGHT + MARGIN;
  const text = (kind: string, x: number, y: number, words: string) =>
    element('text', { x, y, class: kind }, words);
  const drawn = panels.map(({ heading, aside, chart }, index) => {
    const transform = `translate(${MARGIN + index * (PANEL_WIDTH + MARGIN)} ${chartTop})`;
    const title = text('heading', 0, -1.5 * LINE_HEIGHT, heading);
    return element('g', { transform }, title, text('aside', 0, -0.6 * LINE_HEIGHT, aside), chart);
  });
  const picture = element(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}` },
    element('style', {}, PICTURE_STYLE),
    element('rect', { x: 0.5, y: 0.5, width: width - 1, height: height - 1, rx: 8, class: 'paper' }),
    drawn,
    notes.map((line, index) => text('aside', MARGIN, chartBottom + (index + 1) * LINE_HEIGHT, line)),
  );
  return `${picture.outerHTML}\n`;
}
