import { readdirSync, readFileSync } from 'node:fs';
import { parseDealFile } from '../deals/deal-file.js';
import { badFile } from '../game/input-error.js';
import { chooseRules, type RuleChoices, sameRules } from '../game/rules.js';
import type { Verdict } from '../solver/outcome.js';
import type { Case } from './run.js';

const FOLDER = new URL('../../data/sets/', import.meta.url);

/** What `data/sets/NAME.json` holds. */
export interface SetFile {
  about: string;
  expected?: Verdict;
  /** `deals` is deal names with spaces between, and `file` a file of deals in the same folder. */
  cases: ({ rules: RuleChoices } & ({ deals: string } | { file: string }))[];
}

const readFromFolder = (file: string): string => readFileSync(new URL(file, FOLDER), 'utf8');

export const setNames = (): string[] =>
  readdirSync(FOLDER).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);

/** A choice of rules narrows the set to the cases that have them. Failing any, it replaces their own. */
export function loadSet(set: string, choices: RuleChoices = {}): Case[] {
  if ((choices.game ?? 'klondike') !== 'klondike')
    throw badFile(`the set ${set} is for Klondike: for another game give deals, such as 1-1000`);
  const { cases, expected }: SetFile = JSON.parse(readFromFolder(`${set}.json`));
  let chosen = cases;
  const given = Object.entries(choices).filter(([, value]) => value !== undefined);
  for (const [rule, value] of given) {
    const having = chosen.filter(
      ({ rules }) => new Map(Object.entries(chooseRules(rules))).get(rule) === value,
    );
    if (having.length > 0) chosen = having;
  }
  const loaded: Case[] = [];
  for (const { rules: own, ...where } of chosen) {
    const rules = chooseRules({ ...own, ...Object.fromEntries(given) });
    if (loaded.some((earlier) => sameRules(earlier.rules, rules))) continue;
    const text = 'file' in where ? readFromFolder(where.file) : where.deals;
    const { source, faults } = parseDealFile(text, { name: set, passes: rules.passes });
    if (faults.length > 0) throw faults[0].at(`the set ${set}`);
    loaded.push({
      set,
      rules,
      deals: source,
      expected: sameRules(rules, chooseRules(own)) ? expected : undefined,
    });
  }
  return loaded;
}
