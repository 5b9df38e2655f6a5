import { type Command, Option } from 'commander';
import { hyphenated, InputError } from '../game/input-error.js';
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
import { addGroup } from './options.js';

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
  if (last < first)
    throw new InputError('bad-option', `${flag} ${item} runs backwards: write ${last}-${first}`);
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

export const gameOption = (): Option => ruleOption('game');

/** `ruleSets` says whether the command reads its flags with `ruleSetsFrom` (many) or `rulesFrom` (one). */
export function addRuleOptions(command: Command, ruleSets: 'many' | 'one' = 'many'): Command {
  const options = CHOICE_NAMES.map((name) => ruleOption(name, ruleSets));
  const both = new Option('--worry-back-too', 'answer both with worrying back and without');
  return addGroup(
    command,
    'Rules:',
    ruleSets === 'many' ? [...options, both.conflicts('worryBack')] : options,
  );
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
  throw new InputError(
    'conflicting-options',
    'this command follows one game, so --draw and --passes take one value each',
  );
}
