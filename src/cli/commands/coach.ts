import type { Command } from 'commander';
import { formatLine, GameInProgress } from '../../analysis/game-in-progress.js';
import { looksLikeDealName } from '../../deals/deal-name.js';
import { type Deal, dealAt, dealList } from '../../deals/deal-source.js';
import { InputError } from '../../game/input-error.js';
import { describeRules, GAMES, type Rules } from '../../game/rules.js';
import { type NamedMove, nameMoves } from '../../game/unseen.js';
import { hasUnseen } from '../../game/validate.js';
import { loadTask } from '../../runs/tasks.js';
import { type Limits, limitsFrom } from '../../solver/budget.js';
import { Coach } from '../coach/coach.js';
import { askUntil, converse, openTerminal, type Terminal } from '../coach/conversation.js';
import { isQuit, REPLIES_HELP } from '../coach/replies.js';
import { resumeCommand } from '../coach/resume-command.js';
import {
  addDealArguments,
  type DealFlags,
  movesOption,
  readCards,
  readOneDeal,
  readPlayedGame,
} from '../deal-arguments.js';
import { addBudgetOptions } from '../options.js';
import { colors, print } from '../output.js';
import { STANDARD_INPUT } from '../read-input.js';
import { addRuleOptions, type RuleFlags, rulesFrom } from '../rule-options.js';

type Flags = RuleFlags & DealFlags & Limits & { moves?: string; fair?: boolean };
type Opening = Deal & { steps?: NamedMove[] };

function readOpening(args: string[], rules: Rules, flags: Flags): Opening | undefined {
  if ([...args, flags.moves].includes(STANDARD_INPUT))
    throw new InputError(
      'conflicting-options',
      'coach reads your replies from standard input, so - cannot be used',
    );
  if (flags.moves !== undefined) {
    const { deal, given, list } = readPlayedGame(args, flags.moves, rules, flags);
    return { name: deal.name, position: given, steps: nameMoves(given, list.start, list.moves, rules) };
  }
  return args.length > 0
    ? readOneDeal(args, { ...flags, passes: rules.passes, allowUnseen: true })
    : undefined;
}

const askOpening = (terminal: Terminal, { game, passes }: Rules): Promise<Opening | undefined> =>
  askUntil(
    terminal,
    `Which ${GAMES[game].dealtFaceUp === 'top' ? `${GAMES[game].columnSizes.length} ` : ''}cards lie face up, from left to right? Write them as in 5H 8S TS.`,
    (line) => (isQuit(line) ? undefined : dealAt(readCards([line], { game, passes, allowUnseen: true }), 0)),
  );

async function coachGame(opening: Opening, rules: Rules, flags: Flags, terminal: Terminal): Promise<void> {
  const { name, position, steps = [] } = opening;
  const { scoring } = flags;
  const isKnown = !hasUnseen(position);
  const fair = flags.fair === true || isKnown;
  const deals = dealList([opening], rules.game);
  const findHint = await loadTask({ task: 'hint', params: { fair: true }, deals, ruleSets: [rules] });
  const coach = new Coach(GameInProgress.begin(position, rules, formatLine(steps)), fair, (seen, fair) =>
    findHint(seen, rules, { ...limitsFrom(flags), scoring, fair, samples: 0 }),
  );
  try {
    await converse(coach, terminal);
  } finally {
    const number = isKnown && looksLikeDealName(name) ? name : undefined;
    print('\nThe game so far. Put hint or review in place of coach to ask about it:');
    print(resumeCommand(coach.game.followed, { scoring, fair, number }));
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

export function register(program: Command): void {
  const command = program
    .command('coach')
    .description('advise on a real game move by move, asking which cards turn up')
    .addOption(movesOption())
    .option('--fair', 'ignore any covered card, or undrawn card of the stock, that the deal names')
    .addHelpText('after', `\nWith no deal, it asks for the face-up cards.\n\n${REPLIES_HELP}`)
    .action(run);
  addBudgetOptions(addRuleOptions(addDealArguments(command, 'optional'), 'one'));
}
