import { verifyLine } from '../../deals/move-list.js';
import { DECK_SIZE } from '../../game/cards.js';
import type { GoalChoices } from '../../game/goal.js';
import { lineLength } from '../../game/moves.js';
import { countUp } from '../../game/position.js';
import { GAMES } from '../../game/rules.js';
import { countOf } from '../../report/figures.js';
import { goalWords } from '../../report/goal-words.js';
import { GOAL } from '../../runs/tasks/task.js';
import { type DealFlags, readGame } from '../deal-arguments.js';
import {
  flagFor,
  type JsonFlag,
  movesOption,
  type RuleFlags,
  rulesFrom,
  type Subcommand,
} from '../options.js';
import { boardWith, colors, dealHeading, EXIT, print, printJson } from '../output.js';

type Flags = DealFlags & RuleFlags & JsonFlag & GoalChoices & { moves: string };

function run(args: string[], flags: Flags): void {
  const rules = rulesFrom(flags);
  const { deal, list } = readGame(args, flags.moves, rules, flags);
  const { position, ...verified } = verifyLine(list, rules, flags);
  const { won, score, error } = verified;
  if (error) process.exitCode = EXIT.failed;
  if (flags.json) {
    printJson({ deal: deal.name, rules, ...verified });
    return;
  }
  const length = countOf(lineLength(list.moves), 'move');
  const { formatScore, reached } = goalWords(flags);
  const points = `Score: ${formatScore(score)}.`;
  print(dealHeading(deal.name, rules, '', flags.goal));
  if (error) print(`${colors.red('Not legal')}: ${error}. The board at that point:`);
  else if (won) print(`${colors.green(`Legal, and ${reached}`)} in ${length}. ${points}`);
  else {
    const up = `${countUp(position)} of ${GAMES[rules.game].decks * DECK_SIZE} cards are up`;
    print(`${colors.yellow(`Legal, but not ${reached}`)}: ${up} after ${length}. ${points}`);
  }
  if (!won) print(`\n${boardWith(position)}`);
}

export const command: Subcommand = {
  description: 'replay a line of moves under the plain rules',
  deals: 'required',
  ruleSets: 'one',
  options: [movesOption().makeOptionMandatory(), flagFor('goal', GOAL)],
  run,
};
