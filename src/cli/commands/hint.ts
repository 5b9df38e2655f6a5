import type { Command } from 'commander';
import type { Choice } from '../../analysis/advice.js';
import type { Hint } from '../../analysis/hint.js';
import { DEFAULT_SAMPLES, DEFAULT_SEED, MAX_SAMPLES, MAX_SEED } from '../../analysis/odds.js';
import { type Deal, type DealSource, dealAt, dealList } from '../../deals/deal-source.js';
import { printable } from '../../game/input-error.js';
import type { Move } from '../../game/moves.js';
import { formatMove, spell } from '../../game/notation.js';
import type { Position } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import { describeRules, type Rules } from '../../game/rules.js';
import { hideUnseen } from '../../game/unseen.js';
import { hasUnseen } from '../../game/validate.js';
import { describeChances, describeChoice, describeOutlook } from '../../report/advice-words.js';
import { drawBoard } from '../../report/board.js';
import { describeLine, describeMove } from '../../report/move-words.js';
import { addDealArguments, readDealArguments } from '../deal-arguments.js';
import { movesOption } from '../move-file.js';
import { addBudgetOptions, jobsOption, jsonOption, limitsFromFlags, wholeNumber } from '../options.js';
import { colors, print, printJson } from '../output.js';
import { readPlayedGame } from '../played-game.js';
import { addRuleOptions, rulesFrom } from '../rule-options.js';
import { type RunFlags, runCommand } from '../run-command.js';

type Flags = RunFlags & { moves?: string; all?: boolean; fair?: boolean; samples?: number; seed: number };

function printMoves(heading: string, rows: [Move, string][], position: Position, rules: Rules): void {
  if (rows.length === 0) return;
  const width = Math.max(...rows.map(([, outlook]) => outlook.length));
  print(`\n${colors.bold(heading)}`);
  for (const [move, outlook] of rows)
    print(`${outlook.padStart(width)}  ${formatMove(move).padEnd(8)} ${describeMove(position, move, rules)}`);
}

function printInWords({ name, position }: Deal, rules: Rules, hint: Hint): void {
  const { way, choices, odds } = hint;
  const highlight = way?.flatMap((move) => (move.kind === 'card' ? move.card : []));
  print(`${colors.bold(`Deal ${printable(name)}`)}: ${describeRules(rules)}`);
  print(`\n${drawBoard(position, { colors, highlight })}\n\n${describeOutlook(hint, position)}`);
  if (way) print(`\n${colors.bold('Hint')}\n${describeLine(position, way, rules).join('\n')}`);
  if (choices) {
    const byExpert = hint.chance !== undefined;
    const worth = ({ score, chance = 0 }: Choice): number => score ?? chance;
    const listed = byExpert ? choices.toSorted((a, b) => worth(b) - worth(a)) : choices;
    const rows = listed.map((choice): [Move, string] => [choice.move, describeChoice(choice)]);
    printMoves(byExpert ? "The expert's outlook after each move" : 'Every legal move', rows, position, rules);
  }
  // Beside the expert's advice these would mislead: they favour a move whose sequel depends on unseen cards.
  if (odds?.samples && hint.chance === undefined) {
    const rows = odds.moves.map((rated): [Move, string] => [
      rated.move,
      describeChances(rated, odds.samples),
    ]);
    const measure = odds.score === undefined ? 'The share that stays winnable' : 'The mean best payout';
    printMoves(`${measure} after each move`, rows, position, rules);
  }
}

function positionsFrom(args: string[], rules: Rules, flags: Flags): { deals: DealSource; fair?: boolean } {
  const { moves, fair } = flags;
  if (moves === undefined)
    return { deals: readDealArguments(args, { ...flags, passes: rules.passes, allowUnseen: true }), fair };
  const { deal, given, list } = readPlayedGame(args, moves, rules, flags);
  const { position } = replay(deal.position, list.moves, rules);
  // A game that began with unseen cards gets the same kind of answer after the last of them is named.
  const hasShownAll = hasUnseen(given) && !hasUnseen(hideUnseen(position));
  return { deals: dealList([{ ...deal, position }], rules.game), fair: fair || hasShownAll };
}

async function run(args: string[], flags: Flags): Promise<void> {
  const { scoring, all, samples, seed } = flags;
  const rules = rulesFrom(flags);
  const { deals, fair } = positionsFrom(args, rules, flags);
  const questions = { deals, ruleSets: [rules], limits: limitsFromFlags(flags) };
  await runCommand({ ...questions, task: 'hint', params: { scoring, all, fair, samples, seed } }, flags, {
    ordered: true,
    onAnswer({ index, deal, result }) {
      if (flags.json) return printJson(spell({ deal, rules, ...result }));
      if (index > 0) print();
      const { position } = dealAt(deals, index);
      printInWords({ name: deal, position: fair ? hideUnseen(position) : position }, rules, result);
    },
  });
}

export function register(program: Command): void {
  const command = program
    .command('hint')
    .description('give a move that keeps the win, or the best by the cards seen')
    .addOption(movesOption())
    .option('--fair', 'use only what the player has seen, as for a position with unseen cards (?)')
    .option('--all', 'also list every legal move as winning or losing, or with its chance')
    .option(
      '--samples <n>',
      `arrangements of the unseen cards to solve (default: up to ${DEFAULT_SAMPLES})`,
      wholeNumber('--samples', 0, MAX_SAMPLES),
    )
    .option('--seed <n>', 'for those arrangements', wholeNumber('--seed', 0, MAX_SEED), DEFAULT_SEED)
    .addOption(jsonOption())
    .addOption(jobsOption())
    .action(run);
  addBudgetOptions(addRuleOptions(addDealArguments(command), 'one'));
}
