// The games, and the table of rules. Flags, address fields, the page's controls, checks, descriptions and
// comparisons all follow from that table.
import { badOption, conflict, describeValue, faultOf, hyphenated, InputError } from './input-error.js';

export const GAME_NAMES = ['klondike', 'open', 'easthaven', 'westcliff', 'double'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const SCORING_NAMES = ['standard', 'vegas'] as const;
export type ScoringName = (typeof SCORING_NAMES)[number];

export const MAX_DRAW = 7;
export const MAX_PASSES = 25;

export interface Rules {
  readonly game: GameName;
  /** Cards turned per draw. Unused where the stock deals onto the columns. */
  readonly draw: number;
  /** Times through the stock, or null for no limit. */
  readonly passes: number | null;
  readonly worryBack: boolean;
  /** What may fill an empty column, where that is not the game's own rule. */
  readonly emptyColumn?: Game['emptyColumnTakes'];
  /** What a redeal adds to the standard score, where that is not the usual. */
  readonly redealPoints?: number;
}

/** What sets one game of the family apart from the others. */
export interface Game {
  readonly title: string;
  readonly decks: number;
  /** How many cards each column is dealt. */
  readonly columnSizes: readonly number[];
  readonly dealtFaceUp: 'top' | 'all';
  readonly emptyColumnTakes: 'king' | 'any';
  readonly stockDealsTo: 'waste' | 'columns';
  /** Set where the game leaves the player no choice of draw or passes. */
  readonly fixedStock?: Pick<Rules, 'draw' | 'passes'>;
}

const KLONDIKE: Game = {
  title: 'Klondike',
  decks: 1,
  columnSizes: [1, 2, 3, 4, 5, 6, 7],
  dealtFaceUp: 'top',
  emptyColumnTakes: 'king',
  stockDealsTo: 'waste',
};

const WESTCLIFF: Game = {
  ...KLONDIKE,
  title: 'Westcliff',
  columnSizes: Array(10).fill(3),
  emptyColumnTakes: 'any',
  fixedStock: { draw: 1, passes: 1 },
};

export const GAMES: Readonly<Record<GameName, Game>> = {
  klondike: KLONDIKE,
  open: { ...KLONDIKE, title: 'Open Klondike', dealtFaceUp: 'all' },
  easthaven: { ...WESTCLIFF, title: 'Easthaven', columnSizes: Array(7).fill(3), stockDealsTo: 'columns' },
  westcliff: WESTCLIFF,
  double: { ...KLONDIKE, title: 'Double Klondike', decks: 2, columnSizes: [1, 2, 3, 4, 5, 6, 7, 8, 9] },
};

/** The rules as a user gives them: whatever is left out takes its default. Null `passes` lifts even Vegas's limit. */
export interface RuleChoices extends Partial<Rules> {
  readonly scoring?: ScoringName;
}
export type RuleName = keyof Rules;
export type ChoiceName = keyof RuleChoices;
type Value = RuleChoices[ChoiceName];

/** Something that a user chooses: one of some `titles`, a whole number in a `range`, or else true or false. */
export interface Choice {
  /** Beside its control on the page. */
  readonly label: string;
  /** Beside its flag. */
  readonly help: string;
  readonly titles?: Readonly<Record<string, string>>;
  readonly range?: readonly [lowest: number, highest: number];
  /** The word for null, where that is a value. */
  readonly noLimit?: string;
  /** For a house rule: the value in force unless another is chosen. `Rules` holds only another. */
  usual?(rules: Rules): Value;
}

interface Rule extends Choice {
  /** Its part in the name of a rule set, if any. */
  words(rules: Rules): string | undefined;
  /** Grows as the rule allows fewer lines. */
  strictness(rules: Rules): number;
  /** Whether it allows every line under `loose` that it does under `strict`, where being no stricter is not enough. */
  allows?(loose: Rules, strict: Rules): boolean;
}

export const anyCardFills = ({ game, emptyColumn }: Rules): boolean =>
  (emptyColumn ?? GAMES[game].emptyColumnTakes) === 'any';

export const describePasses = (passes: Rules['passes']): string =>
  passes === 1 ? '1 pass' : `${passes ?? 'unlimited'} passes`;

export const RULES: Readonly<Record<RuleName, Rule>> = {
  game: {
    label: 'Game',
    help: 'the game to play',
    titles: Object.fromEntries(GAME_NAMES.map((name) => [name, GAMES[name].title])),
    words: ({ game }) => GAMES[game].title,
    strictness: ({ game }) => GAME_NAMES.indexOf(game),
    allows: (loose, strict) => loose.game === strict.game,
  },
  draw: {
    label: 'Draw',
    help: `cards turned per draw, 1 to ${MAX_DRAW}`,
    range: [1, MAX_DRAW],
    words: ({ game, draw }) => (GAMES[game].fixedStock ? undefined : `draw ${draw}`),
    strictness: ({ draw }) => draw,
    // Several small draws do what one large draw does.
    allows: (loose, strict) => strict.draw % loose.draw === 0,
  },
  passes: {
    label: 'Passes',
    help: `times through the stock, 1 to ${MAX_PASSES}`,
    range: [1, MAX_PASSES],
    noLimit: 'unlimited',
    words: ({ game, passes }) => (GAMES[game].fixedStock ? undefined : describePasses(passes)),
    strictness: ({ passes }) => -(passes ?? MAX_PASSES + 1),
  },
  worryBack: {
    label: 'Worry back from the foundations',
    help: "let a foundation's top card return to the tableau",
    words: ({ worryBack }) => (worryBack ? 'worrying back' : 'no worrying back'),
    strictness: ({ worryBack }) => Number(!worryBack),
  },
  emptyColumn: {
    label: 'Empty column',
    help: "what may fill an empty column (default: the game's own rule)",
    titles: { king: 'Kings only', any: 'Any card' },
    words: ({ emptyColumn }) =>
      emptyColumn && `${emptyColumn === 'any' ? 'any card' : 'only a king'} fills a column`,
    strictness: (rules) => Number(!anyCardFills(rules)),
    usual: ({ game }) => GAMES[game].emptyColumnTakes,
  },
  redealPoints: {
    label: 'Redeal points',
    help: 'what a redeal adds to the standard score, such as -20 (default: -100 at draw 3, else 0)',
    range: [-1000, 0],
    words: ({ redealPoints }) => (redealPoints === undefined ? undefined : `${redealPoints} points a redeal`),
    strictness: () => 0,
    usual: ({ draw }) => (draw === 3 ? -100 : 0),
  },
};
export const RULE_NAMES = Object.keys(RULES) as RuleName[];

/** Scoring is chosen with the rules, but it makes no move legal or illegal. */
export const CHOICES: Readonly<Record<ChoiceName, Choice>> = {
  ...RULES,
  scoring: {
    label: 'Scoring',
    help: 'vegas also limits the passes: 1 at draw 1, 3 at draw 3',
    titles: { standard: 'Standard', vegas: 'Vegas' },
  },
};
export const CHOICE_NAMES = Object.keys(CHOICES) as ChoiceName[];

export const describeSomeRules = (rules: Rules, names: readonly RuleName[]): string =>
  RULE_NAMES.flatMap((name) => (names.includes(name) && RULES[name].words(rules)) || []).join(', ');

/** As every answer names them: `Klondike, draw 3, unlimited passes, no worrying back`. */
export const describeRules = (rules: Rules): string => describeSomeRules(rules, RULE_NAMES);

/** Just enough to tell the rules from the others of a run: `draw 3`, or `draw 3, worrying back`. */
export function describeAmong(rules: Rules, ruleSets: readonly Rules[]): string {
  const rivals = ruleSets.filter(({ draw }) => draw === rules.draw);
  const differing = RULE_NAMES.filter((name) => rivals.some((rival) => rival[name] !== rules[name]));
  return [`draw ${rules.draw}`, describeSomeRules(rules, differing)].filter(Boolean).join(', ');
}

export const sameRules = (a: Rules, b: Rules): boolean => RULE_NAMES.every((name) => a[name] === b[name]);

/** Whether every line of `strict` can be played under `loose`. */
export const allowsAllOf = (loose: Rules, strict: Rules): boolean =>
  Object.values(RULES).every(
    ({ allows, strictness }) => allows?.(loose, strict) ?? strictness(loose) <= strictness(strict),
  );

/** An order in which rules come before all that they allow. */
export const loosestFirst = (a: Rules, b: Rules): number =>
  Object.values(RULES).reduce((order, { strictness }) => order || strictness(a) - strictness(b), 0);

/** A position must be possible under every rule set of a run, so the fewest passes count. */
export const fewestPasses = (ruleSets: readonly Rules[]): Rules['passes'] =>
  ruleSets.reduce((a, b) => (RULES.passes.strictness(b) > RULES.passes.strictness(a) ? b : a)).passes;

/**
 * The values of each rule for which a search, the checker or a player was written. No rule may be left out, so
 * a new rule does not compile until each of them has said what it makes of it.
 */
export type Support = { readonly [Name in RuleName]-?: readonly Rules[Name][] | 'all' | 'usual' };

const unsupportedIn = (support: Support, rules: Rules): RuleName | undefined =>
  RULE_NAMES.find((name) => {
    const values: readonly Value[] | string = support[name];
    return values === 'usual'
      ? rules[name] !== undefined
      : values !== 'all' && !(values as Value[]).includes(rules[name]);
  });

export const supports = (support: Support, rules: Rules): boolean => !unsupportedIn(support, rules);

/** `refusal` goes before the rule at fault, as in `the expert cannot play`. `option` is one that could be left out. */
export function assertSupports(support: Support, rules: Rules, refusal: string, option?: string): void {
  const name = unsupportedIn(support, rules);
  if (!name) return;
  const where = name === 'game' ? '' : ` where ${RULES[name].words(rules)}`;
  const problem = `${refusal} ${GAMES[rules.game].title}${where}`;
  const values =
    option || support[name] === 'usual'
      ? 'none'
      : (support[name] as Value[]).map((value) => formatChoice(name, value));
  throw new InputError('conflicting-options', problem, { option: option ?? name, values });
}

/** Throws unless the choice can have this value. `calledAs` is its name as the user knows it. */
function checkChoice(name: ChoiceName, value: unknown, calledAs: string = name): void {
  const { label, titles, range, noLimit } = CHOICES[name];
  const given = describeValue(value);
  if (titles) {
    if (typeof value === 'string' && Object.hasOwn(titles, value)) return;
    const remedy = { option: name, values: Object.keys(titles) };
    throw new InputError('bad-option', `there is no ${label.toLowerCase()} ${given}`, remedy);
  }
  if (range) {
    const fits = Number.isInteger(value) && (value as number) >= range[0] && (value as number) <= range[1];
    if (!fits && !(noLimit && value === null))
      throw badOption(`${calledAs} must be a whole number from ${range.join(' to ')}, not ${given}`);
  } else if (typeof value !== 'boolean') throw badOption(`${calledAs} must be true or false, not ${given}`);
}

/** Reads the value of a flag or of a field of an address. */
export function parseChoice(name: ChoiceName, text: string, calledAs?: string): Value {
  const { titles, range, noLimit } = CHOICES[name];
  let value: unknown = text;
  if (text === noLimit) value = null;
  else if (range && /^-?\d+$/.test(text)) value = Number(text);
  else if (!titles && !range && /^(|[01]|true|false|on|off|yes|no)$/i.test(text))
    value = !/^(0|false|off|no)$/i.test(text);
  checkChoice(name, value, calledAs);
  return value as Value;
}

export const formatChoice = (name: ChoiceName, value: Value): string =>
  String(value ?? CHOICES[name].noLimit);

/** The columns that name these rule sets in a table, as `worry_back` and its cell. A rule that none has gets none. */
export const ruleColumns = (ruleSets: readonly Rules[]): [heading: string, cell: (rules: Rules) => Value][] =>
  RULE_NAMES.filter((name) => ruleSets.some((rules) => name in rules)).map((name) => [
    hyphenated(name).replace('-', '_'),
    (rules) => rules[name],
  ]);

export const DEFAULT_CHOICES = { game: 'klondike', scoring: 'standard', worryBack: false } as const;
const USUAL_DRAWS = [1, 3];
const VEGAS_PASSES: Readonly<Record<number, number | undefined>> = { 1: 1, 3: 3 };

function checkFixedStock(game: GameName, { draw, passes }: RuleChoices): void {
  const { title, fixedStock, stockDealsTo } = GAMES[game];
  if (!fixedStock) return;
  if (draw !== undefined && draw !== fixedStock.draw) {
    const how = stockDealsTo === 'columns' ? 'deals one card onto each column' : 'turns one card at a time';
    throw conflict(`${title}'s stock ${how}`, 'draw');
  }
  if (passes !== undefined && passes !== fixedStock.passes)
    throw conflict(`${title} has one pass through the stock`, 'passes');
}

function usualPasses(draw: number, scoring?: ScoringName): number | null {
  const passes = scoring === 'vegas' ? VEGAS_PASSES[draw] : null;
  if (passes !== undefined) return passes;
  throw new InputError('missing-option', `Vegas has no usual pass limit at draw ${draw}`, {
    option: 'passes',
  });
}

function withHouseRules(rules: Rules, choices: RuleChoices): Rules {
  const unusual = RULE_NAMES.filter((name) => {
    const { usual } = RULES[name];
    return usual && choices[name] !== undefined && choices[name] !== usual(rules);
  });
  return { ...rules, ...Object.fromEntries(unusual.map((name) => [name, choices[name]])) };
}

/** The rule sets to answer for: draw 1 and draw 3, unless the choices or the game settle the draw. */
export function chooseRuleSets(choices: RuleChoices = {}): Rules[] {
  for (const name of CHOICE_NAMES) if (choices[name] !== undefined) checkChoice(name, choices[name]);
  const { game = DEFAULT_CHOICES.game, scoring, worryBack = false, draw, passes } = choices;
  checkFixedStock(game, choices);
  const { title, fixedStock } = GAMES[game];
  if (scoring === 'vegas' && game !== 'klondike')
    throw conflict(`the Vegas stakes are set for Klondike, not for ${title}`, 'scoring');
  const stocks = fixedStock
    ? [fixedStock]
    : (draw ? [draw] : USUAL_DRAWS).map((draw) => ({
        draw,
        passes: passes === undefined ? usualPasses(draw, scoring) : passes,
      }));
  return stocks.map((stock) => withHouseRules({ game, ...stock, worryBack }, choices));
}

/** The one rule set of a game that is followed move by move, where a guess at the draw would mislead. */
export function chooseRules(choices: RuleChoices = {}): Rules {
  const [rules, ...others] = chooseRuleSets(choices);
  if (others.length > 0)
    throw new InputError('missing-option', 'say how many cards a draw turns', {
      option: 'draw',
      values: USUAL_DRAWS,
    });
  return rules;
}

/**
 * Rules as a file stores them. None may be left to a default, or be unknown to this release: a stored verdict is
 * only as good as the rules that it was reached under. Throws an `InputError`.
 */
export function readStoredRules(stored: unknown): Rules {
  const given = Object(stored);
  const rules = chooseRuleSets(given)[0];
  if (sameRules(rules, given) && Object.keys(given).every((name) => name in rules)) return rules;
  throw badOption(`the rules must be ${Object.keys(rules).join(', ')}, and no others`);
}

export const areStoredRules = (stored: unknown): stored is Rules => !faultOf(() => readStoredRules(stored));
