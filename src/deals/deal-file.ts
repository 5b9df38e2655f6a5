import { DECK_SIZE } from '../game/cards.js';
import { faultOf, InputError, orFault, quote } from '../game/input-error.js';
import { GAMES, type GameName } from '../game/rules.js';
import { assertPlayable, type Demands } from '../game/validate.js';
import { appendPart, type DealPart, type DealSource } from './deal-source.js';
import type { CardOrder } from './formats/card-list.js';
import { type Entry, splitEntries } from './formats/entries.js';
import { looksLikeXml, readKPatience } from './formats/kpatience.js';
import { atLine, badDeal, contentLines, inLayoutFrom, type Line, LineError } from './formats/lines.js';

const MAX_LINES = 2_000_000;
/** A file with more is no file of deals. */
const MAX_FAULTS = 1000;
const OPENSPIEL_STATE = /^TABLEAUS {2,}:/m;

export interface ReadOptions extends Demands {
  game?: GameName;
  /** Needed where the text does not say how its cards are dealt, or which way its stock runs. */
  order?: CardOrder;
}

interface DealFileOptions extends ReadOptions {
  /** The deals are called `name#1`, `name#2`…, or just `name` if there is one. */
  name?: string;
  /** Read only this entry, counted from 1. */
  only?: number;
}

export interface DealFile {
  source: DealSource;
  /** One for each bad deal, which names its line. */
  faults: InputError[];
}

function findEntries(text: string, game: GameName): Entry[] {
  if (looksLikeXml(text)) return [{ line: 1, read: () => readKPatience(text, game) }];
  if (OPENSPIEL_STATE.test(text))
    throw badDeal(
      "this is OpenSpiel's solitaire, which is another game: its draws offer stock cards 1, 4, 7 and so on, and ours 3, 6, 9",
    );
  const lines: Line[] = [];
  for (const line of contentLines(text)) {
    if (lines.push(line) > MAX_LINES)
      throw new InputError('too-large', 'there are more than 2,000,000 lines: split the file');
  }
  if (lines.length === 0) throw badDeal('it is empty: there is no deal to read');
  const entries = splitEntries(lines, GAMES[game].decks * DECK_SIZE);
  if (entries.length > 0) return entries;
  throw new LineError(lines[0].number, `${quote(lines[0].text)} starts no deal in any format that we read`);
}

/** Reads any number of deals, in any mix of formats. A bad one becomes a fault, and costs no other. */
export function parseDealFile(text: string, options: DealFileOptions = {}): DealFile {
  const { game = 'klondike', name = 'deal', only, order } = options;
  const entries = findEntries(text, game);
  if (only !== undefined && !entries[only - 1]) {
    throw badDeal(`there is no deal #${only}: they run from #1 to #${entries.length}`);
  }
  const file: DealFile = { source: { game, parts: [] }, faults: [] };
  function partOf({ line, read }: Entry, name: string): DealPart {
    const found = atLine(line, () => read({ game, order, alone: entries.length === 1 }));
    if ('kind' in found) return found;
    const unfit = faultOf(() => assertPlayable(found, options));
    if (unfit) throw inLayoutFrom(line, unfit);
    return { kind: 'list', deals: [{ name, position: found }] };
  }
  for (const [index, entry] of entries.entries()) {
    if (only !== undefined && index !== only - 1) continue;
    const part = orFault(() => partOf(entry, entries.length > 1 ? `${name}#${index + 1}` : name));
    if (!(part instanceof InputError)) appendPart(file.source, part);
    else if (file.faults.push(part) > MAX_FAULTS)
      throw badDeal(`${file.faults[0].problem}; more than ${MAX_FAULTS} deals are bad, so none is read`);
  }
  return file;
}
