// A command's flags: those that follow from its task and from the table of rules, and those that many share.
import { type Command, Option } from 'commander';
import { CARD_ORDERS } from '../deals/formats/card-list.js';
import { badOption, conflict, hyphenated } from '../game/input-error.js';
import {
  CHOICE_NAMES,
  CHOICES,
  type ChoiceName,
  chooseRuleSets,
  chooseRules,
  DEFAULT_CHOICES,
  type GameName,
  loosestFirst,
  parseChoice,
  type RuleChoices,
  type Rules,
  type ScoringName,
} from '../game/rules.js';
import { formatCount } from '../report/figures.js';
import {
  checkValue,
  type Option as Declared,
  JOBS,
  type Kind,
  LIMITS,
  type Task,
} from '../runs/tasks/task.js';
import { DEFAULT_MAX_NODES, DEFAULT_MEMORY_MB } from '../solver/budget.js';
import { TECHNIQUE_NAMES } from '../solver/techniques.js';
import { claimOutput } from './files.js';

function readValue(flag: string, text: string, kind: Kind): unknown {
  const value = kind.read ? kind.read(text) : text;
  checkValue(flag, value, kind, text);
  return value;
}

/** The flag for an option. The action gets its value under `name`, which is the option's name in the library. */
export function flagFor(name: string, { flag, kind, help }: Declared): Option {
  const option = Object.assign(new Option(flag, help), { attributeName: () => name });
  const { names, item } = kind;
  if (names) return option.choices(names);
  if (!option.required) return option;
  return option.argParser((text, earlier: unknown = []) =>
    item
      ? [
          ...(earlier as unknown[]),
          ...text.split(',').map((word) => readValue(`each item of ${option.long}`, word.trim(), item)),
        ]
      : readValue(`${option.long}`, text, kind),
  );
}

const limitFlag = (name: keyof typeof LIMITS, flag: string, help: string): Option =>
  flagFor(name, { flag, kind: LIMITS[name], help });

export const memoryOption = (): Option =>
  limitFlag(
    'memoryMb',
    '--memory <mb>',
    `for all the search tables together (default: ${DEFAULT_MEMORY_MB} a thread)`,
  );

export const timeoutOption = (): Option =>
  limitFlag('timeoutSeconds', '--timeout <seconds>', 'give up on a deal after this long');

/** The action gets them as `Limits`, for `limitsFrom` to fill in the defaults. */
function budgetOptions(defaultNodes = DEFAULT_MAX_NODES): Option[] {
  const nodesDefault = `default: ${formatCount(defaultNodes)}, unless --timeout is given`;
  return [
    limitFlag('maxNodes', '--max-nodes <n>', `give up on a deal after this many positions (${nodesDefault})`),
    timeoutOption(),
    memoryOption(),
    limitFlag('without', '--without <names>', `switch off techniques: ${TECHNIQUE_NAMES.join(', ')}`),
  ].map((option) => option.helpGroup('Search:'));
}

export const JOBS_OPTION = flagFor('jobs', {
  flag: '--jobs <n>',
  kind: JOBS,
  help: 'threads to use (default: every core)',
});

export type JsonFlag = { json?: boolean };
const JSON_OPTION = new Option('--json', 'print one JSON object per line, and nothing else');

const DEALS_HELP = 'such as 7, 1-1000, greenfelt:815, a file, or - for standard input';
const ORDER_OPTION = new Option('--order <order>', 'how a list of cards is dealt, where it does not say');
const OUT_HELP = 'keep a row for each deal in this file, and resume from it if it exists';

export const movesOption = (): Option =>
  new Option(
    '--moves <file>',
    "the moves, in our notation, Klondike-Solver's or MinimalKlondike's; - is standard input; or, in quotes, the moves themselves",
  );

/** The flags that follow from a task's declaration. */
export const ownOptions = ({ options, rows }: Task): Option[] => [
  ...Object.entries(options).map(([name, option]) => flagFor(name, option)),
  ...(rows ? [new Option('--out <file>', OUT_HELP).argParser((path) => claimOutput('--out', path))] : []),
];

export interface RuleFlags extends Omit<RuleChoices, 'draw' | 'passes'> {
  game: GameName;
  scoring: ScoringName;
  draw?: number[];
  /** Null is no limit. */
  passes?: (number | null)[];
  worryBackToo?: boolean;
}

/** The flags that take a list, and what their help adds where a command answers for many rule sets, or for one. */
const LISTS: Partial<Record<ChoiceName, Record<'many' | 'one', string>>> = {
  draw: { many: ', or a list such as 1-3,5 (default: 1,3)', one: ' (needed unless the game fixes it)' },
  passes: { many: ', or a list such as 1-3,unlimited (default: unlimited)', one: ' (default: unlimited)' },
};

/** One item of a list: a value, or a range of counts. */
function valuesIn(name: ChoiceName, flag: string, item: string): unknown[] {
  const ends = /^(\d+)-(\d+)$/.exec(item)?.slice(1);
  if (!ends) return [parseChoice(name, item, flag)];
  const [first, last] = ends.map((end) => parseChoice(name, end, flag) as number);
  if (last < first) throw badOption(`${flag} ${item} runs backwards: write ${last}-${first}`);
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

export function ruleOption(name: ChoiceName, ruleSets: 'many' | 'one' = 'one'): Option {
  const { help, titles, range } = CHOICES[name];
  const flag = `--${hyphenated(name)}`;
  if (titles)
    return new Option(`${flag} <name>`, help)
      .choices(Object.keys(titles))
      .default((DEFAULT_CHOICES as RuleChoices)[name]);
  if (!range) return new Option(flag, help);
  const option = new Option(`${flag} <n>`, help + (LISTS[name]?.[ruleSets] ?? ''));
  if (!LISTS[name]) return option.argParser((text) => parseChoice(name, text, flag));
  // A repeated flag adds to the list.
  return option.argParser((text, earlier: unknown[] = []) => [
    ...new Set([...earlier, ...text.split(',').flatMap((item) => valuesIn(name, flag, item.trim()))]),
  ]);
}

function ruleOptions(ruleSets: 'many' | 'one'): Option[] {
  const options = CHOICE_NAMES.map((name) => ruleOption(name, ruleSets));
  const both = new Option('--worry-back-too', 'answer both with worrying back and without');
  if (ruleSets === 'many') options.push(both.conflicts('worryBack'));
  return options.map((option) => option.helpGroup('Rules:'));
}

/** Every combination of the flags' lists. */
export function choicesFrom(flags: RuleFlags): RuleChoices[] {
  const values = { ...flags, worryBack: flags.worryBackToo ? [false, true] : flags.worryBack };
  return CHOICE_NAMES.reduce<RuleChoices[]>(
    (all, name) => all.flatMap((some) => [values[name]].flat().map((value) => ({ ...some, [name]: value }))),
    [{}],
  );
}

export const ruleSetsFrom = (flags: RuleFlags): Rules[] =>
  choicesFrom(flags).flatMap(chooseRuleSets).sort(loosestFirst);

export function rulesFrom(flags: RuleFlags): Rules {
  const [choices, ...others] = choicesFrom(flags);
  if (others.length === 0) return chooseRules(choices);
  throw conflict('this command follows one game, so --draw and --passes take one value each');
}

/** What a module of cli/commands exports, as `command`. */
export interface Subcommand {
  description: string;
  /** Its arguments are deals, or else files with this help. `run` gets them as a list, before the flags. */
  deals?: 'required' | 'optional';
  files?: string;
  /** Whether it reads the rules with `ruleSetsFrom` (many) or `rulesFrom` (one). */
  ruleSets?: 'many' | 'one';
  /** Brings the task's own flags, `--jobs` and those of the budget. */
  task?: Task;
  /** The default of `--max-nodes`. It too brings the flags of the budget. */
  nodes?: number;
  options?: Option[];
  noJson?: true;
  moreHelp?: string;
  run(...values: never[]): unknown;
}

export function setUp(command: Command, declared: Subcommand): void {
  const { description, deals, files, ruleSets, task, nodes, options = [], noJson, moreHelp, run } = declared;
  command.description(description).action(run as () => void);
  if (deals) command.argument(deals === 'required' ? '<deals...>' : '[deals...]', DEALS_HELP);
  if (files) command.argument('<files...>', files);
  if (moreHelp) command.addHelpText('after', moreHelp);
  for (const option of [
    ...options,
    ...(task ? [...ownOptions(task), JOBS_OPTION] : []),
    ...(deals ? [ORDER_OPTION.choices(CARD_ORDERS)] : []),
    ...(noJson ? [] : [JSON_OPTION]),
    ...(ruleSets ? ruleOptions(ruleSets) : []),
    ...(task || nodes ? budgetOptions(nodes) : []),
  ])
    command.addOption(option);
}
