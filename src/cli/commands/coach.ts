import { Option } from 'commander';
import type { FollowedGame } from '../../analysis/fair/followed-game.js';
import { formatLine, GameInProgress } from '../../analysis/game-in-progress.js';
import { looksLikeDealName } from '../../deals/deal-name.js';
import { type Deal, dealAt, dealList } from '../../deals/deal-source.js';
import { isFresh } from '../../deals/formats/piles.js';
import { formatTextLine } from '../../deals/formats/text.js';
import { formatCard, UNSEEN } from '../../game/cards.js';
import { conflict, hyphenated } from '../../game/input-error.js';
import { formatNamedMove } from '../../game/notation.js';
import type { Position } from '../../game/position.js';
import {
  CHOICE_NAMES,
  DEFAULT_CHOICES,
  describeRules,
  formatChoice,
  GAMES,
  type RuleChoices,
  type Rules,
  type ScoringName,
} from '../../game/rules.js';
import { hidingPiles, type NamedMove } from '../../game/unseen.js';
import { hasUnseen } from '../../game/validate.js';
import { loadTask } from '../../runs/tasks.js';
import { DEFAULT_MAX_NODES, type Limits, limitsFrom } from '../../solver/budget.js';
import { Coach, isQuit, REPLIES_HELP } from '../coach/coach.js';
import { converse, openTerminal, type Terminal } from '../coach/conversation.js';
import { type DealFlags, readCards, readOneDeal, readPlayedGame } from '../deal-arguments.js';
import { STANDARD_INPUT } from '../files.js';
import { movesOption, type RuleFlags, rulesFrom, type Subcommand } from '../options.js';
import { colors, commandLine, print } from '../output.js';

/** A fresh game of Klondike is its seven face-up cards. Anything else is a position on one line. */
function dealWords(start: Position, { game }: Rules): string[] {
  const named = hidingPiles(start).flatMap((pile) => pile.filter((card) => card !== UNSEEN));
  const isAsDealt =
    game === 'klondike' && isFresh(start, GAMES[game]) && named.length === start.columns.length;
  return isAsDealt ? named.map(formatCard) : [formatTextLine(start)];
}

/** The flags for whatever differs from the defaults. The draw has none, unless the game fixes it. */
function ruleWords(rules: Rules, scoring: ScoringName): string[] {
  const chosen = { ...rules, scoring };
  // Vegas has a pass limit of its own, so there even no limit must be said.
  const passes = scoring === 'standard' ? null : undefined;
  const defaults: RuleChoices = { ...DEFAULT_CHOICES, passes, ...GAMES[rules.game].fixedStock };
  return CHOICE_NAMES.filter((name) => chosen[name] !== defaults[name]).flatMap((name) => [
    `--${hyphenated(name)}`,
    ...(chosen[name] === true ? [] : [formatChoice(name, chosen[name])]),
  ]);
}

/** The command that takes the game up again. Its arguments suit `hint` and `review` too. */
function resumeCommand(
  { given, rules, steps }: FollowedGame,
  name: string,
  scoring: ScoringName,
  fair: boolean,
): string {
  return commandLine([
    'coach',
    ...(!hasUnseen(given) && looksLikeDealName(name) ? [name] : dealWords(given, rules)),
    ...ruleWords(rules, scoring),
    ...(fair ? ['--fair'] : []),
    ...(steps.length > 0 ? ['--moves', steps.map(formatNamedMove).join(' ')] : []),
  ]);
}

type Flags = RuleFlags & DealFlags & Limits & { moves?: string; fair?: boolean };
type Opening = Deal & { steps?: NamedMove[] };

function readOpening(args: string[], rules: Rules, flags: Flags): Opening | undefined {
  if ([...args, flags.moves].includes(STANDARD_INPUT))
    throw conflict('coach reads your replies from standard input, so - cannot be used');
  if (flags.moves !== undefined) {
    const { deal, given, list } = readPlayedGame(args, flags.moves, rules, flags);
    return { name: deal.name, position: given, steps: list.steps };
  }
  return args.length > 0
    ? readOneDeal(args, { ...flags, passes: rules.passes, allowUnseen: true })
    : undefined;
}

const askOpening = (terminal: Terminal, { game, passes }: Rules): Promise<Opening | undefined> =>
  terminal.ask(
    `Which ${GAMES[game].dealtFaceUp === 'top' ? `${GAMES[game].columnSizes.length} ` : ''}cards lie face up, from left to right? Write them as in 5H 8S TS.`,
    (line) => (isQuit(line) ? undefined : dealAt(readCards([line], { game, passes, allowUnseen: true }), 0)),
  );

async function coachGame(opening: Opening, rules: Rules, flags: Flags, terminal: Terminal): Promise<void> {
  const { name, position, steps = [] } = opening;
  const { scoring } = flags;
  const fair = flags.fair === true || !hasUnseen(position);
  const deals = dealList([opening], rules.game);
  const findHint = await loadTask({ task: 'hint', params: { fair: true }, deals, ruleSets: [rules] });
  const coach = new Coach(GameInProgress.begin(position, rules, formatLine(steps)), fair, (seen, fair) =>
    findHint(seen, rules, { ...limitsFrom(flags), scoring, fair, samples: 0 }),
  );
  try {
    await converse(coach, terminal);
  } finally {
    print('\nThe game so far. Put hint or review in place of coach to ask about it:');
    print(resumeCommand(coach.game.followed, name, scoring, fair));
  }
}

async function run(args: string[], flags: Flags): Promise<void> {
  const rules = rulesFrom(flags);
  const given = readOpening(args, rules, flags);
  const terminal = openTerminal();
  try {
    print(`${colors.bold(describeRules(rules))}\nType help to see what you can do, or quit to stop.`);
    const opening = given ?? (await askOpening(terminal, rules));
    if (opening) await coachGame(opening, rules, flags, terminal);
  } finally {
    terminal.close();
  }
}

export const command: Subcommand = {
  description: 'advise on a real game move by move, asking which cards turn up',
  deals: 'optional',
  ruleSets: 'one',
  nodes: DEFAULT_MAX_NODES,
  noJson: true,
  options: [
    movesOption(),
    new Option('--fair', 'ignore any covered card, or undrawn card of the stock, that the deal names'),
  ],
  moreHelp: `\nWith no deal, it asks for the face-up cards.\n\n${REPLIES_HELP}`,
  run,
};
