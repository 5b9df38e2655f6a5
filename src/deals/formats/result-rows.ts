import { atPlace, InputError, quote } from '../../game/input-error.js';
import type { Position } from '../../game/position.js';
import { GAME_NAMES, type GameName } from '../../game/rules.js';
import { parseDealName } from '../deal-name.js';
import type { DealRange } from '../deal-source.js';
import { looksLikeDigits, parseDigits } from './digits.js';
import { badDeal } from './lines.js';
import { holdsWholeLayout, parseText } from './text.js';

function cellsOf(raw: string, separator: string): string[] {
  const cell = new RegExp(`(?:^|${separator}) *(?:"((?:[^"]|"")*)"|([^${separator}]*))`, 'g');
  return Array.from(raw.matchAll(cell), ([, quoted, plain]) => (quoted ?? plain).trim());
}

const namesOf = (header: string, separator: string): string[] =>
  cellsOf(header.trim().toLowerCase(), separator);

/** The character between a table's cells, if the line is the header of one with a `deal` column, as our CSV is. */
export function tableSeparator(raw: string): string | undefined {
  const separator = /[,;\t]/.exec(raw)?.[0];
  if (!separator || /\d/.test(raw)) return undefined;
  const names = namesOf(raw, separator).filter(Boolean);
  return names.length > 1 && names.includes('deal') ? separator : undefined;
}

/** A row's cells by the names in its table's header. Empty ones are left out. */
export function rowOfTable(header: string, raw: string): Record<string, string> {
  const separator = tableSeparator(header) ?? ',';
  const names = namesOf(header, separator);
  return Object.fromEntries(cellsOf(raw, separator).flatMap((cell, i) => (cell ? [[names[i], cell]] : [])));
}

const readPosition = (text: string, game: GameName): Position =>
  atPlace('in the position', () => parseText(text, game));

/** The deal that a row of our own results is about, in JSON or in a table. */
export function readResultRow(row: Record<string, unknown>, game: GameName): Position | DealRange {
  const said = row.game ?? (row.rules as { game?: unknown } | null | undefined)?.game ?? game;
  if (said !== game) {
    const values = GAME_NAMES.filter((name) => name === said);
    const problem = `the deal is for the game ${quote(JSON.stringify(said).replaceAll('"', ''))}`;
    throw new InputError('conflicting-options', problem, values[0] && { option: 'game', values });
  }
  if (typeof row.position === 'string') return readPosition(row.position, game);
  if (typeof row.deal !== 'string' && typeof row.deal !== 'number') {
    throw badDeal('it has no "tableau piles", "position" or "deal"');
  }
  const deal = String(row.deal);
  if (holdsWholeLayout(deal)) return readPosition(deal, game);
  return looksLikeDigits(deal) ? parseDigits(deal, game) : parseDealName(deal, game);
}
