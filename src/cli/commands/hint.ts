import type { Choice } from '../../analysis/advice.js';
import type { Hint } from '../../analysis/hint.js';
import { type Deal, dealList } from '../../deals/deal-source.js';
import { lineLength, type Move, sameMove } from '../../game/moves.js';
import { formatMove } from '../../game/notation.js';
import type { Position } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import type { Rules } from '../../game/rules.js';
import { scoreLine } from '../../game/scoring.js';
import { hideUnseen } from '../../game/unseen.js';
import { hasUnseen } from '../../game/validate.js';
import { describeChances, describeChoice, describeOutlook } from '../../report/advice-words.js';
import { describeLine, describeMove } from '../../report/move-words.js';
import { HINT } from '../../runs/tasks/hint.js';
import { workFor } from '../../runs/work.js';
import { readPlayedGame } from '../deal-arguments.js';
import { movesOption, rulesFrom, type Subcommand } from '../options.js';
import { boardWith, colors, dealHeading, print, printSection } from '../output.js';
import { printEach, questionsFrom, type RunFlags } from '../run-command.js';

type Flags = RunFlags & { moves?: string; fair?: boolean; maxMoves?: number };

function printMoves(heading: string, rows: [Move, string][], position: Position, rules: Rules): void {
  const width = Math.max(...rows.map(([, outlook]) => outlook.length));
  const lineFor = ([move, outlook]: [Move, string]): string =>
    `${outlook.padStart(width)}  ${formatMove(move).padEnd(8)} ${describeMove(position, move, rules)}`;
  printSection(heading, rows.map(lineFor));
}

function printInWords({ name, position }: Deal, rules: Rules, hint: Hint): void {
  const { way, choices, odds } = hint;
  print(dealHeading(name, rules, '', hint.goal));
  print(`\n${boardWith(position, way)}\n\n${describeOutlook(hint, position)}`);
  if (way) print(`\n${colors.bold('Hint')}\n${describeLine(position, way, rules).join('\n')}`);
  if (hint.why) print(`\n${hint.why}`);
  if (choices) {
    const byExpert = hint.chance !== undefined;
    const worth = ({ score, chance = 0 }: Choice): number => score ?? chance;
    const isAdvised = ({ move }: Choice): number => Number(way !== undefined && sameMove(move, way[0]));
    const listed = byExpert
      ? choices.toSorted((a, b) => worth(b) - worth(a) || isAdvised(b) - isAdvised(a))
      : choices;
    const rows = listed.map((choice): [Move, string] => [choice.move, describeChoice(choice, hint)]);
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

/** The positions to advise on, with what the moves that led there have scored and used up. */
function positionsFrom(args: string[], rules: Rules, flags: Flags) {
  const { moves, fair } = flags;
  if (moves === undefined) return { deals: questionsFrom(args, flags, HINT).deals, fair };
  const { deal, given, list } = readPlayedGame(args, moves, rules, flags);
  const { position } = replay(deal.position, list.moves, rules);
  // A game that began with unseen cards gets the same kind of answer after the last of them is named.
  const hasShownAll = hasUnseen(given) && !hasUnseen(hideUnseen(position));
  return {
    deals: dealList([{ ...deal, position }], rules.game),
    fair: fair || hasShownAll,
    scored: scoreLine(deal.position, list.moves, rules),
    played: lineLength(list.moves),
  };
}

async function run(args: string[], flags: Flags): Promise<void> {
  const rules = rulesFrom(flags);
  const { deals, fair, scored, played = 0 } = positionsFrom(args, rules, flags);
  const maxMoves = flags.maxMoves === undefined ? undefined : flags.maxMoves - played;
  const work = workFor(HINT, { deals, ruleSets: [rules] }, flags, { fair, scored, maxMoves });
  await printEach(HINT, work, flags, Array.of, ({ name, position }, hint) =>
    printInWords({ name, position: fair ? hideUnseen(position) : position }, rules, hint),
  );
}

export const command: Subcommand = {
  description: 'give a move that keeps the win, or the best by the cards seen',
  deals: 'required',
  ruleSets: 'one',
  task: HINT,
  options: [movesOption()],
  run,
};
