// A file of games: JSON Lines whose rows hold a `deal` and its `moves`, as `play --json` writes them.
import { type Deal, type DealSource, dealList } from '../deals/deal-source.js';
import { withoutLine } from '../deals/formats/lines.js';
import { describeIllegal, parseMoveList } from '../deals/move-list.js';
import { InputError } from '../game/input-error.js';
import { describeRules, type Rules, readStoredRules, sameRules } from '../game/rules.js';
import { hasUnseen } from '../game/validate.js';
import { type DealFlags, readOneDeal } from './deal-arguments.js';
import { EXIT, inCommandWords } from './exit.js';
import { complain } from './output.js';
import { inputName, readInput, STANDARD_INPUT } from './read-input.js';
import { type RuleFlags, rulesFrom } from './rule-options.js';

const MAX_MEGABYTES = 32;

interface Row {
  deal: string;
  moves: string;
  rules?: Rules;
}

function readRow(line: string): Row {
  let row: Record<string, unknown>;
  try {
    row = Object(JSON.parse(line));
  } catch {
    throw new InputError(
      'bad-file',
      'it is not JSON: a game is one line, such as {"deal": "7", "moves": ["draw"]}',
    );
  }
  const { deal, moves, rules } = row;
  if (!(typeof deal === 'string' || typeof deal === 'number') || deal === STANDARD_INPUT)
    throw new InputError('bad-file', 'it has no "deal" that names a deal');
  const tokens = [moves].flat();
  if (!tokens.every((token) => typeof token === 'string'))
    throw new InputError('bad-file', 'it has no "moves", as text or a list of texts');
  return {
    deal: String(deal),
    moves: tokens.join(' '),
    rules: rules === undefined ? undefined : readStoredRules(rules),
  };
}

/** A game's own rules stand for the flags that are not given. */
const rulesFor = (row: Row, flags: RuleFlags): Rules =>
  rulesFrom({
    ...(row.rules as object),
    ...flags,
    game: flags.game === 'klondike' ? (row.rules?.game ?? flags.game) : flags.game,
  });

/**
 * The games of some files, under the rules of the first. A bad line among good ones is reported and left out, and makes
 * the exit status 2. `hasUnseenCards` says whether any game began with some.
 */
export function readGameFiles(
  paths: string[],
  flags: RuleFlags & DealFlags,
): { deals: DealSource; rules: Rules; hasUnseenCards: boolean } {
  const [games, faults]: [Deal[], InputError[]] = [[], []];
  let rules: Rules | undefined;
  let hasUnseenCards = false;

  function readGame(row: Row): Deal {
    rules ??= rulesFor(row, flags);
    if (row.rules && !sameRules(row.rules, rules))
      throw new InputError(
        'conflicting-options',
        `the game is of ${describeRules(row.rules)}, but the review is of ${describeRules(rules)}`,
      );
    const deal = readOneDeal([row.deal], {
      ...flags,
      game: rules.game,
      passes: rules.passes,
      allowUnseen: true,
    });
    const { start, moves, numbers, illegal } = parseMoveList(row.moves, deal.position, rules);
    if (illegal) throw new InputError('illegal-move', describeIllegal(illegal));
    hasUnseenCards ||= hasUnseen(deal.position);
    return { ...deal, position: start, played: { moves, numbers } };
  }

  for (const path of paths) {
    for (const [index, line] of readInput(path, MAX_MEGABYTES, (text) => text.split(/\r\n?|\n/)).entries()) {
      try {
        if (line.trim() !== '') games.push(readGame(readRow(line)));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.push(withoutLine(error).at(`${inputName(path)}: line ${index + 1}`));
      }
    }
  }
  if (!rules || games.length === 0)
    throw faults[0] ?? new InputError('bad-file', `${inputName(paths[0])} holds no game`);
  for (const fault of faults) complain(inCommandWords(fault));
  if (faults.length > 0) process.exitCode = EXIT.badInput;
  return { deals: dealList(games, rules.game), rules, hasUnseenCards };
}
