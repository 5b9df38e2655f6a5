// A file of games: JSON Lines whose rows hold a `deal` and its `moves`, as `play --json` writes them.
import { type Deal, dealList } from '../deals/deal-source.js';
import { jsonFields } from '../deals/formats/json-objects.js';
import { withoutLine } from '../deals/formats/lines.js';
import { allLegal, parseMoveList } from '../deals/move-list.js';
import { badFile, conflict, faultOf, type InputError } from '../game/input-error.js';
import { describeRules, type Rules, readStoredRules, sameRules } from '../game/rules.js';
import { hasUnseen } from '../game/validate.js';
import { type DealFlags, readOneDeal } from './deal-arguments.js';
import { inputName, readInput, STANDARD_INPUT } from './files.js';
import { type RuleFlags, rulesFrom } from './options.js';
import { complainOfAll } from './output.js';

const MAX_MEGABYTES = 32;

function readRow(line: string): { deal: string; moves: string; rules?: Rules } {
  const row = jsonFields(line);
  if (!row) throw badFile('it is not JSON: a game is one line, such as {"deal": "7", "moves": ["draw"]}');
  const { deal, moves, rules } = row;
  if (!(typeof deal === 'string' || typeof deal === 'number') || deal === STANDARD_INPUT)
    throw badFile('it has no "deal" that names a deal');
  const tokens = [moves].flat();
  if (!tokens.every((token) => typeof token === 'string'))
    throw badFile('it has no "moves", as text or a list of texts');
  return {
    deal: String(deal),
    moves: tokens.join(' '),
    rules: rules === undefined ? undefined : readStoredRules(rules),
  };
}

/** A game's own rules stand for the flags that are not given. */
const rulesFor = (own: Rules | undefined, flags: RuleFlags): Rules =>
  rulesFrom({
    ...(own as object),
    ...flags,
    game: flags.game === 'klondike' ? (own?.game ?? flags.game) : flags.game,
  });

/**
 * The games of some files, under the rules of the first. A bad line among good ones is reported and left out, and makes
 * the exit status 2. `hasUnseenCards` says whether any game began with some.
 */
export function readGameFiles(paths: string[], flags: RuleFlags & DealFlags) {
  const [games, faults]: [Deal[], InputError[]] = [[], []];
  let rules: Rules | undefined;
  let hasUnseenCards = false;

  function addGame(line: string): void {
    const row = readRow(line);
    rules ??= rulesFor(row.rules, flags);
    if (row.rules && !sameRules(row.rules, rules))
      throw conflict(
        `the game is of ${describeRules(row.rules)}, but the review is of ${describeRules(rules)}`,
      );
    const deal = readOneDeal([row.deal], { ...flags, ...rules, allowUnseen: true });
    const { start, moves, numbers } = allLegal(parseMoveList(row.moves, deal.position, rules));
    hasUnseenCards ||= hasUnseen(deal.position);
    games.push({ ...deal, position: start, played: { moves, numbers } });
  }

  for (const path of paths) {
    for (const [index, line] of readInput(path, MAX_MEGABYTES, (text) => text.split(/\r\n?|\n/)).entries()) {
      const fault = line.trim() !== '' && faultOf(() => addGame(line));
      if (fault) faults.push(withoutLine(fault).at(`${inputName(path)}: line ${index + 1}`));
    }
  }
  if (!rules || games.length === 0) throw faults[0] ?? badFile(`${inputName(paths[0])} holds no game`);
  complainOfAll(faults);
  return { deals: dealList(games, rules.game), ruleSets: [rules], hasUnseenCards };
}
