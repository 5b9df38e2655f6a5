import { readSolved, type Solved } from '../analysis/solved.js';
import type { Deal } from '../deals/deal-source.js';
import { printable } from '../game/input-error.js';
import { lineLength, type Move } from '../game/moves.js';
import { parseCard } from '../game/notation.js';
import { describeRules, type Rules } from '../game/rules.js';
import { drawBoard } from '../report/board.js';
import { countOf, formatCount, formatDuration, formatMoney } from '../report/figures.js';
import { describeLine } from '../report/move-words.js';
import { colors, paintVerdict, print } from './output.js';

const movesOf = (solved: Solved): Move[] => readSolved(solved).moves ?? [];

function describeLength(solved: Solved): string {
  const { provedShortest } = solved;
  const length = countOf(lineLength(movesOf(solved)), 'move');
  if (provedShortest === undefined) return length;
  return `${length} (the fewest ${provedShortest ? 'possible' : 'found within the budget'})`;
}

function describeOutcome(solved: Solved): string {
  const { verdict, score = 0, optimal, reason, explanation, nodes, ms } = solved;
  const word = paintVerdict(verdict);
  if (optimal !== undefined) {
    const line = optimal ? 'the best play' : 'the best play found before the budget ran out';
    return `${word}: ${line} returns ${formatMoney(score)} in ${describeLength(solved)}`;
  }
  if (verdict === 'winnable') return `${word} in ${describeLength(solved)}, scoring ${formatCount(score)}`;
  if (reason) return `${word}: ${explanation?.summary ?? reason}`;
  return `${word}: the budget ran out after ${countOf(nodes, 'position')} and ${formatDuration(ms)}`;
}

/** Card by card. A rule set that is lost for the same reason as an earlier one does not repeat it. */
function describeNotes({ explanation, reason, optimal }: Solved, earlier: Solved[]): string[] {
  if (!explanation || earlier.some((other) => other.reason === reason)) return [];
  const notes = explanation.notes.map(({ text }) => text);
  // Beside a payout there was no room for the summary.
  return (optimal === undefined ? notes : [`Why it cannot be won: ${explanation.summary}`, ...notes]).map(
    (text) => `    ${text}.`,
  );
}

const blamedCards = ({ locked = [], explanation }: Solved): string[] =>
  explanation ? [...explanation.stuck, ...explanation.outOfReach] : locked;

export function printBriefly(deal: string, rules: Rules, solved: Solved): void {
  print(`Deal ${printable(deal)} (${describeRules(rules)}): ${describeOutcome(solved)}`);
}

/** The board, then the verdict under each rule set, then the lines. */
export function printSolutions(
  { name, position }: Deal,
  ruleSets: readonly Rules[],
  answers: Solved[],
): void {
  const highlight = answers.flatMap(blamedCards).map(parseCard);
  print(colors.bold(`Deal ${printable(name)}`));
  print(`\n${drawBoard(position, { colors, highlight })}\n`);
  for (const [i, solved] of answers.entries())
    print(
      [
        describeRules(ruleSets[i]),
        `  ${describeOutcome(solved)}`,
        ...describeNotes(solved, answers.slice(0, i)),
      ].join('\n'),
    );
  for (const [i, solved] of answers.entries()) {
    if (!solved.moves?.length) continue;
    const aim = solved.verdict === 'winnable' ? 'How to win' : 'How to be paid most';
    print(`\n${colors.bold(ruleSets.length > 1 ? `${aim} at draw ${ruleSets[i].draw}` : aim)}`);
    print(describeLine(position, movesOf(solved), ruleSets[i]).join('\n'));
  }
}
