import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';

export const jsonLines = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** An empty folder that lasts for the current test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'klondike-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const scratchFile = (name = 'run.jsonl') => join(scratchFolder(), name);
export const textOf = (path) => readFileSync(path, 'utf8');
export const rowsOf = (path) => jsonLines(textOf(path)).slice(1);
export const countRows = (path) => (existsSync(path) ? Math.max(textOf(path).split('\n').length - 2, 0) : 0);

/** What two runs of the same deals must agree on, whatever their order and their times. */
export const verdictsOf = (path) =>
  rowsOf(path)
    .map(({ deal, rules, verdict }) => `${deal} at draw ${rules.draw}: ${verdict}`)
    .sort();

export const until = (condition) => vi.waitUntil(condition, { timeout: 100_000, interval: 5 });
