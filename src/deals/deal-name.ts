import { quote } from '../game/input-error.js';
import { GAMES, type GameName } from '../game/rules.js';
import type { DealRange } from './deal-source.js';
import { badDeal, likelyWord } from './formats/lines.js';
import { MAX_DEAL_NUMBER } from './numbered-deal.js';
import {
  hasKlondikeLayout,
  isMicrosoftNumber,
  needsMicrosoftPrefix,
  SCHEMES,
  type SchemeName,
} from './schemes.js';

const OUR_NUMBERS = { lowest: 0n, highest: BigInt(MAX_DEAL_NUMBER) };
const MAX_RANGE_SIZE = 2n ** 32n;
const DEAL_NAME = /^(?:([a-z]+): ?)?(\d{1,80})(?: ?[-–] ?(\d{1,80}))?$/i;
const SCHEME_PREFIX = new RegExp(`^(${Object.keys(SCHEMES).join('|')}):`, 'i');

const KLONDIKE_SOLVER_GAME = /^game\s?:[\s,;|"]*(?=\d+$)/i;
const KSOLVE_SHUFFLE = /^r(?:an)?\s?[: ]\s*\d+$/i;

export const opensWithScheme = (text: string): boolean => SCHEME_PREFIX.test(text);

/** The names on a line of a list, up to `most`. */
export const namesIn = (text: string, most: number): string[] =>
  text
    .replace(KLONDIKE_SOLVER_GAME, 'ks:')
    .replace(/: | [-–] /g, (joint) => joint.trim())
    .split(/,? +/, most);

/** The scheme that the letters of a bad name were meant as, or an empty string for our own numbers. */
export function likelyScheme(text: string): string | undefined {
  const word = likelyWord(text.replace(/[^a-z]/gi, ''), [...Object.keys(SCHEMES), 'game', 'deal']);
  return word === 'game' ? 'ks' : word === 'deal' ? '' : word;
}

/** What a text that is no name was most likely meant as. */
function likelyName(text: string): string | undefined {
  const scheme = likelyScheme(text);
  const digits = text
    .replace(/[lI]/g, '1')
    .replace(/[oO]/g, '0')
    .replace(/(?<=\d)[\s,.'_](?=\d{3}\b)/g, '');
  if (/^\d+$/.test(digits) && /\d/.test(text)) return digits;
  const numbers = /^\D*(\d+(?:-\d+)?)\D*$/.exec(text)?.[1];
  if (numbers && scheme) return `${scheme}:${numbers}`;
  return scheme === '' || /^\d/.test(text) ? numbers : undefined;
}

function whyNotAName(text: string): string {
  if (KSOLVE_SHUFFLE.test(text))
    return "is one of KSolve's own shuffles, which we cannot deal: give its cards";
  if (/#\d/.test(text)) return 'names a deal in another file, which may have changed: give its cards';
  const guess = text.length < 100 ? likelyName(text) : undefined;
  if (guess) return `is not a deal number or range: write ${guess}, and put # before any remark`;
  return 'is not a deal number or range, such as 7, 1-1000 or greenfelt:815';
}

/** Whether the text is meant as a deal number or range, though it may be a bad one. */
export const looksLikeDealName = (text: string): boolean =>
  SCHEME_PREFIX.test(text) || /^[-+]?\d[\d.,e–-]*$/i.test(text) || DEAL_NAME.exec(text)?.[0] === text;

function schemeNamed(name: string, game: GameName): SchemeName {
  const known = Object.keys(SCHEMES);
  const { title } = GAMES[game];
  if (!known.includes(name))
    throw badDeal(`unknown numbering scheme ${quote(name)}: use ${known.join(', ')}`);
  if (!hasKlondikeLayout(GAMES[game]))
    throw badDeal(`${name}: numbers are Klondike layouts, so they cannot deal ${title}`);
  return name as SchemeName;
}

/** Reads `1010`, `1-1000`, `greenfelt:815` or `pysol:32001-32100`. */
export function parseDealName(text: string, game: GameName = 'klondike'): DealRange {
  const match = DEAL_NAME.exec(text);
  if (!match || /^(?:deal|seed|ran|r)$/i.test(match[1] ?? '')) {
    throw badDeal(`${quote(text)} ${whyNotAName(text)}`);
  }
  const scheme = match[1] ? schemeNamed(match[1].toLowerCase(), game) : undefined;
  const { lowest, highest } = scheme ? SCHEMES[scheme] : OUR_NUMBERS;
  const [first, last] = [BigInt(match[2]), BigInt(match[3] ?? match[2])];
  if (last < first) throw badDeal(`the range ${quote(text)} runs backwards`);
  if (first < lowest || last > highest) {
    if (!scheme && isMicrosoftNumber(text)) throw needsMicrosoftPrefix(text);
    throw badDeal(
      `${quote(text)} is out of range: ${scheme ?? 'deal'} numbers run from ${lowest} to ${highest}`,
    );
  }
  if (last - first >= MAX_RANGE_SIZE) {
    throw badDeal(`the range ${quote(text)} holds more than ${MAX_RANGE_SIZE} deals`);
  }
  const count = Number(last - first) + 1;
  return scheme
    ? { kind: 'scheme', scheme, first: String(first), count }
    : { kind: 'numbers', first: Number(first), count };
}
