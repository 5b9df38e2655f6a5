import axe from 'axe-core';
import { expect } from 'vitest';

export async function expectUsable(page) {
  // Contrast is judged only on a page that is painted.
  await page.evaluate('document.adoptedStyleSheets = [], null');
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  const overflows = (boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth);
  expect(await page.locator('html, dialog').evaluateAll(overflows)).toBe(false);
}

export async function expectOnScreen(page, selector: string, where = '') {
  const isWhole = (elements) =>
    elements.map((element) => {
      const { top, bottom, right } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight && right <= innerWidth;
    });
  expect(new Set(await page.locator(selector).evaluateAll(isWhole)), `${selector} ${where}`).toEqual(
    new Set([true]),
  );
}
