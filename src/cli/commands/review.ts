import { existsSync } from 'node:fs';
import type { Command } from 'commander';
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
import { describeFinding } from '../../report/advice-words.js';
import { drawBoard } from '../../report/board.js';
import {
  describeBalance,
  describeHabit,
  describeMistake,
  describeOtherCost,
  describeTurn,
} from '../../report/fair-review-words.js';
import { countOf } from '../../report/figures.js';
import { describeLine } from '../../report/move-words.js';
import { FAIR_REVIEW, FAIR_REVIEW_PLAYER, REVIEW, REVIEW_PLAYER } from '../../runs/tasks/games.js';
import { workFor } from '../../runs/work.js';
import { movesOption, readPlayedGame } from '../deal-arguments.js';
import { readGameFiles } from '../game-file.js';
import { colors, dealHeading, print, printJson } from '../output.js';
import { STANDARD_INPUT } from '../read-input.js';
import { rulesFrom } from '../rule-options.js';
import { addTaskOptions, printEach, questionsFrom, type RunFlags } from '../run-command.js';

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
  const highlight = played?.kind === 'card' ? [played.card] : [];
  print(
    `\nThe board ${played ? 'before that move' : 'now'}:\n\n${drawBoard(position, { colors, highlight })}`,
  );
  print(
    `\n${colors.bold(played ? 'Better' : 'Go on with')}\n${describeLine(position, way, rules).join('\n')}`,
  );
  if (why) print(`\n${why}`);
}

function printFairReview(review: FairReview, rules: Rules): void {
  const { mistakes, luckiest, unluckiest } = review;
  const printTurns = (heading: string, turns: Turn[]): void => {
    if (turns.length > 0)
      print([`\n${colors.bold(heading)}`, ...turns.map((turn) => describeTurn(turn, review))].join('\n'));
  };
  print(describeBalance(review));
  printTurns('The luckiest cards', luckiest);
  printTurns('The unluckiest cards', unluckiest);
  for (const mistake of mistakes.slice(0, MISTAKES_SHOWN)) {
    print(`\n${colors.bold(describeMistake(mistake, review, rules))}`);
    if (mistake.kind === NOT_LOOKING) print(mistake.why);
    else printWay(mistake, rules, mistake.move);
  }
  const smaller = mistakes.slice(MISTAKES_SHOWN);
  if (smaller.length > 0) print(`\n${colors.bold(countOf(smaller.length, 'smaller mistake'))}`);
  for (const mistake of smaller) print(`${describeMistake(mistake, review, rules)} ${mistake.why}`);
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

function taskAndWork(args: string[], flags: Flags) {
  const { moves, player, fair } = flags;
  if (player !== undefined) {
    const task = fair ? FAIR_REVIEW_PLAYER : REVIEW_PLAYER;
    return {
      task,
      work: workFor(task, { ...questionsFrom(args, flags), ruleSets: [rulesFrom(flags)] }, flags),
    };
  }
  if (moves !== undefined) {
    const rules = rulesFrom(flags);
    const { deal, given, list } = readPlayedGame(args, moves, rules, flags);
    const task = fair || hasUnseen(given) ? FAIR_REVIEW : REVIEW;
    return {
      task,
      work: workFor(task, { deals: dealList([deal], rules.game), ruleSets: [rules] }, flags, { list }),
    };
  }
  if (
    args.some((argument) => argument !== STANDARD_INPUT && !existsSync(argument) && !/[./\\]/.test(argument))
  )
    throw new InputError(
      'missing-option',
      'say which game to review: --moves FILE, --player NAME, or a file of games',
    );
  const { deals, rules, hasUnseenCards } = readGameFiles(args, flags);
  const task = fair || hasUnseenCards ? FAIR_REVIEW : REVIEW;
  return { task, work: workFor(task, { deals, ruleSets: [rules] }, flags) };
}

async function run(args: string[], flags: Flags): Promise<void> {
  const { task, work } = taskAndWork(args, flags);
  const games: ReviewedGame[] = [];
  await printEach<typeof task.name>(
    task,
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

export function register(program: Command): void {
  const command = program
    .command('review')
    .description(
      'find the move that lost a game, or tell mistakes from luck; given a file of games, the habits too',
    )
    .addOption(movesOption().conflicts('player'));
  addTaskOptions(command, REVIEW_PLAYER, { ruleSets: 'one' }).action(run);
}
