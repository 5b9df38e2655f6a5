import type { Command } from 'commander';
import { verifyLine } from '../../deals/move-list.js';
import { DECK_SIZE } from '../../game/cards.js';
import type { GoalChoices } from '../../game/goal.js';
import { lineLength } from '../../game/moves.js';
import { countUp } from '../../game/position.js';
import { GAMES } from '../../game/rules.js';
import { drawBoard } from '../../report/board.js';
import { countOf } from '../../report/figures.js';
import { goalWords } from '../../report/goal-words.js';
import { GOAL } from '../../runs/tasks/task.js';
import { addDealArguments, type DealFlags, movesOption, readGame } from '../deal-arguments.js';
import { EXIT } from '../exit.js';
import { flagFor, type JsonFlag, jsonOption } from '../options.js';
import { colors, dealHeading, print, printJson } from '../output.js';
import { addRuleOptions, type RuleFlags, rulesFrom } from '../rule-options.js';

type Flags = DealFlags & RuleFlags & JsonFlag & GoalChoices & { moves: string };

function verify(args: string[], flags: Flags): void {
  const rules = rulesFrom(flags);
  const { deal, list } = readGame(args, flags.moves, rules, flags);
  const { name, position: start } = deal;
  const { position, ...verified } = verifyLine(start, list, rules, flags);
  const { won, score, error } = verified;
  if (error) process.exitCode = EXIT.failed;
  if (flags.json) {
    printJson({ deal: name, rules, ...verified });
    return;
  }
  const length = countOf(lineLength(list.moves), 'move');
  const { formatScore, reached } = goalWords(flags);
  const points = `Score: ${formatScore(score)}.`;
  print(dealHeading(name, rules, '', flags.goal));
  if (error) print(`${colors.red('Not legal')}: ${error}. The board at that point:`);
  else if (won) print(`${colors.green(`Legal, and ${reached}`)} in ${length}. ${points}`);
  else {
    const up = `${countUp(position)} of ${GAMES[rules.game].decks * DECK_SIZE} cards are up`;
    print(`${colors.yellow(`Legal, but not ${reached}`)}: ${up} after ${length}. ${points}`);
  }
  if (!won) print(`\n${drawBoard(position, { colors })}`);
}

export function register(program: Command): void {
  const command = program.command('verify').description('replay a line of moves under the plain rules');
  addDealArguments(command).addOption(movesOption().makeOptionMandatory()).addOption(jsonOption());
  addRuleOptions(command.addOption(flagFor('goal', GOAL)), 'one').action(verify);
}
