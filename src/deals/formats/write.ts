import { InputError } from '../../game/input-error.js';
import type { Position } from '../../game/position.js';
import { GAMES, type GameName } from '../../game/rules.js';
import { hasUnseen } from '../../game/validate.js';
import { hasKlondikeLayout } from '../schemes.js';
import { formatDigits } from './digits.js';
import { isFresh } from './piles.js';
import { formatSolvitaire } from './solvitaire.js';
import { formatPysol, formatText } from './text.js';

const WRITERS = { text: formatText, solvitaire: formatSolvitaire, digits: formatDigits, pysol: formatPysol };

export type FormatName = keyof typeof WRITERS;
export const FORMAT_NAMES = Object.keys(WRITERS) as FormatName[];

/** What the format would lose of the position. */
function whatIsLost(position: Position, format: FormatName, game: GameName): string | undefined {
  if (format === 'text') return undefined;
  if (hasUnseen(position)) return 'unseen cards';
  if (format === 'digits' && !hasKlondikeLayout(GAMES[game])) return `a deal of ${GAMES[game].title}`;
  if (format === 'digits' && !isFresh(position, GAMES[game])) return 'a game in progress';
  if (format === 'pysol' && position.waste.length > 0) return 'a waste';
  return position.pass > 1 ? 'the pass in progress' : undefined;
}

/** Writes a valid position, ending in a newline. Refuses a format that would not read back the same. */
export function formatPosition(position: Position, format: FormatName, game: GameName = 'klondike'): string {
  const lost = whatIsLost(position, format, game);
  if (lost)
    throw new InputError('conflicting-options', `the ${format} format cannot hold ${lost}`, {
      option: 'format',
      values: ['text'],
    });
  return WRITERS[format](position);
}
