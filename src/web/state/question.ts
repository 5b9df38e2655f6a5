// What an address asks: its rules and its deal.
import type { GameInProgress } from '../../analysis/game-in-progress.js';
import { parseDealName } from '../../deals/deal-name.js';
import { countDeals, dealAt } from '../../deals/deal-source.js';
import { looksLikeDigits, parseDigits } from '../../deals/formats/digits.js';
import { parseText } from '../../deals/formats/text.js';
import { checkGoal, chooseGoal, type GoalChoices } from '../../game/goal.js';
import { hyphenated, InputError, orFault, quote } from '../../game/input-error.js';
import type { Position } from '../../game/position.js';
import {
  CHOICE_NAMES,
  type ChoiceName,
  chooseRules,
  GAME_NAMES,
  GAMES,
  type GameName,
  parseChoice,
  type RuleChoices,
  type Rules,
  type ScoringName,
  supports,
} from '../../game/rules.js';
import { assertPlayable } from '../../game/validate.js';
import { EXPERT_SUPPORT } from '../../players/expert/networks.js';
import { PLAYER_NAMES } from '../../players/player.js';
import { countOf } from '../../report/figures.js';
import { whole } from '../../runs/tasks/task.js';
import type { Address } from './address.js';

export interface Question extends GoalChoices {
  position: Position;
  rules: Rules;
  scoring: ScoringName;
}

export interface GameProps {
  question: Question;
  game: GameInProgress;
}

/** The players and the expert aim for nothing else, unless the scoring is Vegas's. */
export const forTheWin = (question: Question): Question => ({ ...question, goal: undefined });

export const isForPayout = (question: GoalChoices): boolean => chooseGoal(question).kind === 'payout';

/** What the user gave us, read; or what is wrong with it. */
export function check<Value>(read: () => Value): { value?: Value; fault?: InputError } {
  const value = orFault(read);
  return value instanceof InputError ? { fault: value } : { value };
}

export const DEFAULT_DRAW = 3;
/** The first that can be won at the default draw, so that a visitor has something to watch. */
const FIRST_DEAL = '2';

/** Klondike stands in for a game that does not exist, of which `readRules` complains. */
export const gameIn = ({ game }: Address): GameName => GAME_NAMES.find((name) => name === game) ?? 'klondike';

function readChoice(name: ChoiceName, address: Address) {
  const text = address[hyphenated(name)];
  if (text === undefined) return undefined;
  const { value, fault } = check(() => parseChoice(name, text, hyphenated(name)));
  if (fault)
    throw new InputError(fault.code, fault.problem, fault.remedy ?? { option: name, values: 'none' });
  return value;
}

export function readRules(address: Address): Omit<Question, 'position'> {
  const choices: RuleChoices = Object.fromEntries(
    CHOICE_NAMES.map((name) => [name, readChoice(name, address)]),
  );
  const { draw = GAMES[gameIn(address)].fixedStock?.draw ?? DEFAULT_DRAW, scoring = 'standard' } = choices;
  return { rules: chooseRules({ ...choices, draw }), scoring };
}

/** Choices that the present game or scoring has no use for, which come back with the one that has. */
export interface SetAside {
  draw?: string;
  scoring?: string;
  /** By scoring, since Vegas has a limit of its own. */
  passes: Address;
}

export function withChoicesIn(address: Address, earlier: SetAside): SetAside {
  const { draw, passes, scoring } = address;
  if (GAMES[gameIn(address)].fixedStock) return earlier;
  return {
    draw,
    scoring: gameIn(address) === 'klondike' ? scoring : earlier.scoring,
    passes: { ...earlier.passes, [scoring ?? 'standard']: passes },
  };
}

/** All the fields that change with one choice. */
export function ruleChanges(name: ChoiceName, value: string | undefined, aside: SetAside): Address {
  const withScoring = (scoring?: string) => ({ scoring, passes: aside.passes[scoring ?? 'standard'] });
  if (name === 'scoring') return withScoring(value);
  if (name !== 'game') return { [hyphenated(name)]: value };
  const game = gameIn({ game: value });
  const stock = GAMES[game].fixedStock
    ? { scoring: undefined, draw: undefined, passes: undefined }
    : { draw: aside.draw, ...withScoring(game === 'klondike' ? aside.scoring : undefined) };
  // Another game has another start, so the one in progress stays behind.
  return { game: value, ...stock, moves: undefined, fair: undefined };
}

/** Empty for a deal that was pasted or picked. */
export const dealNameIn = ({ deal, layout }: Address): string =>
  layout === undefined ? (deal ?? FIRST_DEAL) : '';

/** A number or a range as people write one, such as `deal 15` or `1 to 20,000`, in the command's spelling. */
export const tidyName = (text: string): string =>
  text
    .trim()
    .replace(/^(deals?)?\s*#?\s*(?=\d)/i, '')
    .replace(/(?<=\d)[,\s](?=\d{3}(?!\d))/g, '')
    .replace(/(?<=\d)\s+to\s+(?=\d)/i, '-');

export function dealNamed(name: string, game: GameName): Position {
  if (looksLikeDigits(name)) return parseDigits(name, game);
  const source = { game, parts: [parseDealName(name, game)] };
  if (countDeals(source) === 1) return dealAt(source, 0).position;
  throw new InputError(
    'bad-deal',
    `${quote(name)} is ${countOf(countDeals(source), 'deal')}: open one, or go to Compare`,
  );
}

export function readQuestion(address: Address): Question {
  const chosen = readRules(address);
  const { game, passes } = chosen.rules;
  const { layout } = address;
  const position = layout === undefined ? dealNamed(dealNameIn(address), game) : parseText(layout, game);
  assertPlayable(position, { passes, allowUnseen: true });
  const { value: goal, fault } = check(() => checkGoal({ ...chosen, goal: address.goal }, chosen.rules));
  if (fault) throw new InputError(fault.code, fault.problem, { option: 'goal', values: 'none' });
  return { position, ...chosen, goal };
}

/** The players to offer. */
export const playersFor = (rules?: Rules): string[] =>
  PLAYER_NAMES.filter((name) => name !== 'expert' || !rules || supports(EXPERT_SUPPORT, rules));

const LIMIT = whole(0);

/** The most moves that Solve's line and Play's hints may take. */
export function readMaxMoves({ 'max-moves': text }: Address): number | undefined {
  const limit = text === undefined ? undefined : LIMIT.read?.(text);
  if (limit === undefined || LIMIT.accepts(limit)) return limit as number | undefined;
  throw new InputError('bad-option', `The limit must be ${LIMIT.wanted}.`);
}
