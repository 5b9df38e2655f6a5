import { existsSync } from 'node:fs';
import { Option } from 'commander';
import { NOT_LOOKING } from '../../analysis/fair/mistakes.js';
import type { FairReview, Turn } from '../../analysis/fair/review.js';
import type { Review } from '../../analysis/review.js';
import { findHabits, type Habits, type ReviewedGame } from '../../analysis/why/habits.js';
import { dealList } from '../../deals/deal-source.js';
import { formatText } from '../../deals/formats/text.js';
import { InputError } from '../../game/input-error.js';
import type { Move } from '../../game/moves.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { hasUnseen } from '../../game/validate.js';
import { describePlayers, parsePlayer } from '../../players/player.js';
import { describeFinding } from '../../report/advice-words.js';
import {
  describeBalance,
  describeHabit,
  describeMistake,
  describeOtherCost,
  describeTurn,
} from '../../report/fair-review-words.js';
import { countOf } from '../../report/figures.js';
import { describeLine } from '../../report/move-words.js';
import { REVIEW } from '../../runs/tasks/games.js';
import { workFor } from '../../runs/work.js';
import { readPlayedGame } from '../deal-arguments.js';
import { STANDARD_INPUT } from '../files.js';
import { readGameFiles } from '../game-file.js';
import { movesOption, rulesFrom, type Subcommand } from '../options.js';
import { boardWith, colors, dealHeading, print, printJson, printSection } from '../output.js';
import { printEach, questionsFrom, type RunFlags } from '../run-command.js';

const MISTAKES_SHOWN = 3;

type Reviewed = (Review | FairReview) & { player?: string };

type Advised = Pick<Review, 'position' | 'way' | 'why'>;

const withText = <Item extends { position?: Position }>(item: Item) => ({
  ...item,
  position: item.position && formatText(item.position),
});

const asJson = (reviewed: Reviewed): object[] => [
  { ...withText(reviewed), mistakes: 'mistakes' in reviewed ? reviewed.mistakes.map(withText) : undefined },
];

/** The board before `played`, or at the end of the game, and what to play there. */
function printWay({ position, way, why }: Advised, rules: Rules, played?: Move): void {
  if (!position || !way) return;
  print(`\nThe board ${played ? 'before that move' : 'now'}:\n\n${boardWith(position, played && [played])}`);
  printSection(played ? 'Better' : 'Go on with', describeLine(position, way, rules));
  if (why) print(`\n${why}`);
}

function printFairReview(review: FairReview, rules: Rules): void {
  const { mistakes, luckiest, unluckiest } = review;
  const inWords = (turn: Turn): string => describeTurn(turn, review);
  print(describeBalance(review));
  printSection('The luckiest cards', luckiest.map(inWords));
  printSection('The unluckiest cards', unluckiest.map(inWords));
  for (const mistake of mistakes.slice(0, MISTAKES_SHOWN)) {
    print(`\n${colors.bold(describeMistake(mistake, review, rules))}`);
    if (mistake.kind === NOT_LOOKING) print(mistake.why);
    else printWay(mistake, rules, mistake.move);
  }
  const smaller = mistakes
    .slice(MISTAKES_SHOWN)
    .map((one) => `${describeMistake(one, review, rules)} ${one.why}`);
  printSection(countOf(smaller.length, 'smaller mistake'), smaller);
  printWay(review, rules);
}

function printReview(deal: string, rules: Rules, reviewed: Reviewed): void {
  const { player } = reviewed;
  print(dealHeading(deal, rules, player && `, played by ${player}`));
  if ('mistakes' in reviewed) printFairReview(reviewed, rules);
  else {
    print(describeFinding(reviewed, rules, reviewed.move));
    printWay(reviewed, rules, reviewed.move);
  }
}

type Flags = RunFlags & { moves?: string; player?: string; fair?: boolean };

function printHabits(found: Habits, flags: Flags): void {
  print(`\n${colors.bold(`The costliest habits in ${countOf(found.games, 'game')}`)}`);
  for (const habit of found.habits) {
    const { heading, cost, rule, example } = describeHabit(habit, found.games, flags);
    print(`\n${colors.bold(heading)}: ${cost}\n  ${rule}\n  ${example}`);
  }
  print(`\n${describeOtherCost(found, flags)}`);
}

const namesDeal = (argument: string): boolean =>
  argument !== STANDARD_INPUT && !existsSync(argument) && !/[./\\]/.test(argument);

/** A player's game on each deal, one game with its moves, or the games of some files. */
function gamesFrom(args: string[], flags: Flags) {
  if (flags.player !== undefined)
    return { ...questionsFrom(args, flags), ruleSets: [rulesFrom(flags)], hasUnseenCards: false };
  if (flags.moves !== undefined) {
    const rules = rulesFrom(flags);
    const { deal, given, list } = readPlayedGame(args, flags.moves, rules, flags);
    return {
      deals: dealList([{ ...deal, played: list }], rules.game),
      ruleSets: [rules],
      hasUnseenCards: hasUnseen(given),
    };
  }
  if (!args.some(namesDeal)) return readGameFiles(args, flags);
  const problem = 'say which game to review: --moves FILE, --player NAME, or a file of games';
  throw new InputError('missing-option', problem);
}

async function run(args: string[], flags: Flags): Promise<void> {
  const { hasUnseenCards, ...questions } = gamesFrom(args, flags);
  const player = flags.player === undefined ? undefined : parsePlayer(flags.player).name;
  const work = workFor(REVIEW, questions, flags, { player, fair: flags.fair || hasUnseenCards });
  const games: ReviewedGame[] = [];
  await printEach(
    REVIEW,
    work,
    flags,
    asJson,
    ({ name }, reviewed) => printReview(name, work.ruleSets[0], reviewed),
    (deal, reviewed) => {
      if ('mistakes' in reviewed)
        games.push({ deal, mistakes: reviewed.mistakes, givingUp: reviewed.givingUp });
    },
  );
  const isFile = flags.moves === undefined && flags.player === undefined;
  if (games.length === 0 || !(isFile || (games.length > 1 && !flags.json))) return;
  if (flags.json) printJson(findHabits(games));
  else printHabits(findHabits(games), flags);
}

export const command: Subcommand = {
  description:
    'find the move that lost a game, or tell mistakes from luck; given a file of games, the habits too',
  deals: 'required',
  ruleSets: 'one',
  task: REVIEW,
  options: [
    movesOption().conflicts('player'),
    new Option('--player <name>', "review a player's game on each deal, such as plain or careful"),
  ],
  moreHelp: describePlayers(),
  run,
};
