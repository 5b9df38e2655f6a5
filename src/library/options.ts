import { CARD_ORDERS, type CardOrder } from '../deals/formats/card-list.js';
import { badOption, quote } from '../game/input-error.js';
import { CHOICE_NAMES, chooseRules, GAME_NAMES, type RuleChoices, type Rules } from '../game/rules.js';
import { checkValue, JOBS, type Kind, LIMITS, oneOf, type Task } from '../runs/tasks/task.js';
import type { Limits } from '../solver/budget.js';

export interface DealOptions extends Pick<RuleChoices, 'game'> {
  /** How a bare list of cards is dealt. */
  order?: CardOrder;
}

/** The draw has no default, since a guess would answer for the wrong rules. Two games fix their own. */
type DrawGiven = { draw: number } | { game: 'easthaven' | 'westcliff' };

export type GameOptions = DealOptions & RuleChoices & DrawGiven;
export type SearchOptions = GameOptions & Limits;

export interface Cancellable {
  /** Aborting stops the work, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface Watchable {
  /** Called every few milliseconds of a long search. Returning true gives up, as if the budget had run out. */
  onProgress?: (nodes: number) => unknown;
}

export type RunOptions = SearchOptions &
  Cancellable & {
    /** Threads to use. The default is every core. */
    jobs?: number;
    /** Called after each deal. */
    onProgress?: (done: number, total: number) => void;
  };

/** The options that a task declares, with the types and the comments of its params. */
export type Declared<Declaration extends Task, Params> = Pick<
  Params,
  keyof Declaration['options'] & keyof Params
>;

/** The options that a call takes. */
export type Checks = Readonly<Record<string, Kind>>;

const instanceOf = (wanted: string, type: abstract new () => unknown): Kind => ({
  wanted,
  accepts: (value) => value instanceof type,
});
/** For a value that is checked where it is read. */
export const ANYTHING: Kind = { wanted: 'anything', accepts: () => true };
const AN_OBJECT: Kind = {
  wanted: 'an object, such as { draw: 3 }',
  accepts: (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
};

export const DEAL_CHECKS: Checks = { game: oneOf(GAME_NAMES), order: oneOf(CARD_ORDERS) };
const GAME_CHECKS: Checks = {
  ...Object.fromEntries(CHOICE_NAMES.map((name) => [name, ANYTHING])),
  ...DEAL_CHECKS,
};
export const CANCELLABLE: Checks = { signal: instanceOf('an AbortSignal', AbortSignal) };
export const WATCHABLE: Checks = { onProgress: instanceOf('a function', Function) };
export const RUN_CHECKS: Checks = { ...CANCELLABLE, ...WATCHABLE, jobs: JOBS };

/** The limits, and the task's own options. */
export const checksOf = ({ options }: Pick<Task, 'options'>): Checks => ({
  ...LIMITS,
  ...Object.fromEntries(Object.entries(options).map(([name, { kind }]) => [name, kind])),
});

/** A misspelt option is refused, since ignoring `worryback` would answer for the wrong rules. */
export function checkOptions(options: object, checks: Checks): void {
  checkValue('the options', options, AN_OBJECT);
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (Object.hasOwn(checks, name)) checkValue(name, value, checks[name]);
    else if (name === 'signal') {
      const problem =
        'a call that blocks cannot hear a signal: use its Async twin, timeoutSeconds or onProgress';
      throw badOption(problem);
    } else {
      const known = Object.keys(checks).join(', ');
      throw badOption(`there is no option ${quote(name)} here: use ${known}`);
    }
  }
}

/** Checks the options: those of the rules, and the call's `own`. */
export function checkedRules(options: RuleChoices = {}, own: Checks = {}): Rules {
  checkOptions(options, { ...GAME_CHECKS, ...own });
  return chooseRules(options);
}
