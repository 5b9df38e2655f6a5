// What a task declares. The command makes its flags from that, and the library its checks.

import type { DealSource } from '../../deals/deal-source.js';
import type { GoalChoices } from '../../game/goal.js';
import { badOption, conflict, describeValue } from '../../game/input-error.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { expertLevelOf } from '../../players/expert/levels.js';
import type { Limits, WatchedLimits } from '../../solver/budget.js';
import type { LengthParams } from '../../solver/shorten/shorten.js';
import { TECHNIQUE_NAMES } from '../../solver/techniques.js';

/** The values that an option takes. */
export interface Kind {
  /** As in "must be a whole number". */
  wanted: string;
  accepts(value: unknown): boolean;
  /** The value that a flag's text stands for, where that is not the text itself. */
  read?(text: string): unknown;
  /** Every value, where they are few. */
  names?: readonly string[];
  /** For a list. A flag sets the items apart by commas, and may be given more than once. */
  item?: Kind;
}

export const BOOLEAN: Kind = { wanted: 'a boolean', accepts: (value) => typeof value === 'boolean' };
export const TEXT: Kind = { wanted: 'a string', accepts: (value) => typeof value === 'string' };
/** A player's name, or in the library a function. */
export const PLAYER: Kind = {
  ...TEXT,
  accepts: (value) => typeof value === 'function' || TEXT.accepts(value),
};

const SECONDS: Kind = {
  wanted: 'a number of seconds above 0',
  accepts: (value) => typeof value === 'number' && value > 0,
  read: (text) => /^\d*\.?\d+$/.test(text) && Number(text),
};

/** A flag takes `1000000`, `1,000,000`, `1_000_000` and `1e6` alike. */
export const whole = (least: number, most = Infinity): Kind => ({
  // Worded only for a fault, since the first use of a locale costs a cold start 10 ms.
  get wanted() {
    return `a whole number from ${least}${most < Infinity ? ` to ${most.toLocaleString('en-US')}` : ''}`;
  },
  accepts: (value) => Number.isSafeInteger(value) && Number(value) >= least && Number(value) <= most,
  read: (text) =>
    /^(\d+|\d{1,3}([,_]\d{3})+|\d+(\.\d+)?e\d+)$/i.test(text) && Number(text.replace(/[,_]/g, '')),
});

export const oneOf = (names: readonly string[]): Kind => ({
  wanted: `one of ${names.join(', ')}`,
  accepts: (value) => names.includes(value as string),
  names,
});

export const listOf = (item: Kind): Kind => ({ wanted: 'a list', accepts: Array.isArray, item });

/** Throws unless the value is of the kind. `typed` is the text of a flag that the value was read from. */
export function checkValue(name: string, value: unknown, kind: Kind, typed = value): void {
  if (!kind.accepts(value)) throw badOption(`${name} must be ${kind.wanted}, not ${describeValue(typed)}`);
  if (kind.item) for (const each of value as unknown[]) checkValue(`each item of ${name}`, each, kind.item);
}

export interface Option {
  /** As the command's help shows it, such as `--samples <n>`. */
  flag: string;
  kind: Kind;
  help: string;
}

export const GOAL: Option = {
  flag: '--goal <goal>',
  kind: TEXT,
  help: 'in place of the win: cards to put up, as in KC,5H, or cards=20, or score=450',
};

export const MAX_MOVES = {
  flag: '--max-moves <n>',
  kind: whole(0),
  help: 'win, or reach the goal, within this many card moves and draws',
} as const;

/** The `paramsFrom` of a task that can be asked about lengths. */
export function refuseLengthOfPayout<Params extends GoalChoices & LengthParams>(params: Params): Params {
  if (params.scoring !== 'vegas' || params.maxMoves === undefined) return params;
  throw conflict('Vegas scoring looks for the best payout, in any number of moves', 'maxMoves');
}

/** What a user chose: these, and the task's own options, under their names in the library. */
export type Choices = Limits & GoalChoices;

/** What the worker adds to a task's own options. */
export interface TaskContext<Result = unknown> extends WatchedLimits {
  /** Hears a result that would do, should the run be stopped before the task can better it. */
  onInterim?: (interim: Result) => void;
}

/** What a result file's rows answer, besides the rules. */
export interface Rows<Result = unknown> {
  /** A file is resumed only if these are the same. */
  settings: object;
  /** Checks the shape of a stored result, in the fields that are the task's own. */
  accepts?(result: Result): boolean;
  /** A stored loss that was not checked is worked out again. */
  checksLosses?: boolean;
}

/** Sums up a task's results under one rule set, as they come. */
export interface Fold<Result, Summary> {
  add(deal: string, result: Result): void;
  summary(): Summary;
}

type Asked = { deals: DealSource; ruleSets: readonly Rules[] };

/** A question about a deal. Its params and its result must be plain data, since they cross between threads. */
export interface Task<Params = object, Chosen = Params> {
  /** Its key in runs/tasks.ts. */
  name: string;
  answer(position: Position, rules: Rules, options: Params): unknown;
  /** What users may choose, besides the rules and the limits. */
  options: { [Name in keyof Chosen]?: Option } & Record<string, Option>;
  /** Whether a deal may have unseen cards. */
  allowUnseen?: boolean;
  /** Fills in defaults and refuses conflicts. Without it, the params are the options as chosen. */
  paramsFrom?(chosen: Chosen, ruleSets: readonly Rules[]): Params;
  /** Those who will play, since the expert and a user's module must be loaded first. */
  players?(params: Params): readonly string[];
  /** Whether the expert judges what can be seen. */
  asksExpert?(params: Params, questions: Asked): boolean | undefined;
  /** For a task whose results are summed up. */
  fold?(rules: Rules, params: Params): Fold<unknown, unknown>;
  /** For a task whose results can be kept in a result file. */
  rows?(params: Params): Rows;
}

export const needsWeights = (task: Task, { params, ...asked }: Asked & { params: object }): boolean =>
  task.asksExpert?.(params, asked) ||
  (task.players?.(params) ?? []).some((name) => expertLevelOf(name) !== undefined);

export const LIMITS: Record<keyof Limits, Kind> = {
  maxNodes: whole(1),
  timeoutSeconds: SECONDS,
  memoryMb: whole(1, 2 ** 20),
  without: listOf(oneOf(TECHNIQUE_NAMES)),
};
export const JOBS = whole(1, 1024);
