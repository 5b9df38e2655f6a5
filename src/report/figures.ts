import type { Interval } from '../stats/interval.js';

/** `1,234,567`. By hand, since the first use of `Intl` costs a cold start many milliseconds. */
export const formatCount = (count: number): string =>
  String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');

/** `1 deal`, `1,000 deals`. */
export const countOf = (count: number, noun: string, plural = `${noun}s`): string =>
  `${formatCount(count)} ${count === 1 ? noun : plural}`;

/** `81.52%`, from a fraction. */
export const formatPercent = (fraction: number, digits = 2): string => `${(100 * fraction).toFixed(digits)}%`;

/** Only a certainty is shown as 0% or 100%. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.005) return 'under 1%';
  return chance < 1 && chance >= 0.995 ? 'over 99%' : formatPercent(chance, 0);
}

/** `80.16% to 81.70%`. */
export const formatInterval = ([low, high]: Interval, digits = 2): string =>
  `${formatPercent(low, digits)} to ${formatPercent(high, digits)}`;

/** `+$13`, `-$7.25`. */
export function formatMoney(dollars: number, digits = 0): string {
  const size = Math.abs(dollars).toFixed(digits);
  return `${dollars < 0 && Number(size) > 0 ? '-' : '+'}$${size}`;
}

/** `0.05 ms`, `12 ms`, `3.4 s`, `2 min 5 s`, `3 h 20 min`. */
export function formatDuration(ms: number): string {
  if (ms < 999.5) return `${ms.toFixed(ms < 1 ? 2 : ms < 10 ? 1 : 0)} ms`;
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${ms < 9950 ? (ms / 1000).toFixed(1) : seconds} s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  const minutes = Math.round(seconds / 60);
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
