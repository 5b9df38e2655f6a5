import { Option } from 'commander';
import { assertCertifiable, certifyLoss } from '../../analysis/loss/certificate.js';
import { inAssumedOrder, readSolved, type Solved } from '../../analysis/solve.js';
import { countDeals, type Deal, dealAt } from '../../deals/deal-source.js';
import { badOption, conflict, printable } from '../../game/input-error.js';
import { lineLength, type Move } from '../../game/moves.js';
import { parseCard } from '../../game/notation.js';
import { describeAmong, describeRules, type Rules } from '../../game/rules.js';
import { drawBoard } from '../../report/board.js';
import { countOf, formatCount, formatDuration, formatMoney } from '../../report/figures.js';
import { describeGame } from '../../report/goal-words.js';
import { describeBounds, describeLine } from '../../report/move-words.js';
import { PendingFile } from '../../runs/files.js';
import { SOLVE } from '../../runs/tasks/solve.js';
import { type Answer, type Questions, workFor } from '../../runs/work.js';
import { fileOption, type OutputFile } from '../files.js';
import type { Subcommand } from '../options.js';
import { colors, complain, EXIT, note, print, printJson, printSection } from '../output.js';
import { questionsFrom, type RunFlags, runCommand } from '../run-command.js';

const movesOf = (solved: Solved): Move[] => readSolved(solved).moves ?? [];

function describeLength(solved: Solved): string {
  const { moves, provedShortest, atLeast } = solved;
  if (!moves) return '';
  const length = ` in ${countOf(lineLength(movesOf(solved)), 'move')}`;
  if (provedShortest === undefined) return length;
  return `${length} (${provedShortest ? 'the fewest possible' : `the fewest found within the budget; no line has under ${atLeast}`})`;
}

const VERDICT_COLORS = { winnable: colors.green, unwinnable: colors.red, unknown: colors.yellow };

function describeOutcome(solved: Solved): string {
  const { verdict, score = 0, optimal, reason, explanation, nodes, ms } = solved;
  const word = colors.bold(VERDICT_COLORS[verdict](verdict));
  if (optimal !== undefined) {
    const line = optimal ? 'the best play' : 'the best play found before the budget ran out';
    return `${word}: ${line} returns ${formatMoney(score)}${describeLength(solved)}`;
  }
  if (verdict === 'winnable')
    return solved.moves ? `${word}${describeLength(solved)}, scoring ${formatCount(score)}` : word;
  if (reason) return `${word}: ${explanation?.summary ?? reason}`;
  const bound = solved.atLeast === undefined ? '' : `; ${describeBounds(readSolved(solved))}`;
  return `${word}: the budget ran out after ${countOf(nodes, 'position')} and ${formatDuration(ms)}${bound}`;
}

/** Card by card. A rule set that is lost for the same reason as an earlier one does not repeat it. */
function describeNotes({ explanation, reason, optimal, assumed }: Solved, earlier: Solved[]): string[] {
  if (reason && !explanation && assumed) return [`    Note: ${reason}.`];
  if (!explanation || earlier.some((other) => other.reason === reason)) return [];
  const notes = explanation.notes.map(({ text }) => text);
  // Beside a payout there was no room for the summary.
  return (optimal === undefined ? notes : [`Why it cannot be won: ${explanation.summary}`, ...notes]).map(
    (text) => `    ${text}.`,
  );
}

const blamedCards = ({ locked = [], explanation }: Solved): string[] =>
  explanation ? [...explanation.stuck, ...explanation.outOfReach] : locked;

/** The board, then the verdict under each rule set, then the lines. */
function printSolutions({ name, position }: Deal, ruleSets: readonly Rules[], answers: Solved[]): void {
  const highlight = answers.flatMap(blamedCards).map(parseCard);
  print(colors.bold(`Deal ${printable(name)}`));
  print(`\n${drawBoard(position, { colors, highlight })}\n`);
  for (const [i, solved] of answers.entries()) {
    print(`${describeGame(ruleSets[i], solved)}\n  ${describeOutcome(solved)}`);
    for (const line of describeNotes(solved, answers.slice(0, i))) print(line);
  }
  for (const [i, solved] of answers.entries()) {
    const toReach = solved.goal ? 'reach the goal' : 'win';
    const heading = `How to ${solved.verdict === 'winnable' ? toReach : 'be paid most'}`;
    const lines = solved.moves
      ? describeLine(inAssumedOrder(position, solved), movesOf(solved), ruleSets[i])
      : [];
    printSection(
      ruleSets.length > 1 ? `${heading} at ${describeAmong(ruleSets[i], ruleSets)}` : heading,
      lines,
    );
  }
}

/** Certifies each loss as it is reported, so one that a result file recalls has its certificate too. */
class CertificateFile {
  private readonly pending: PendingFile;
  private count = 0;

  constructor(
    private readonly file: OutputFile,
    private readonly questions: Questions,
  ) {
    this.pending = new PendingFile(file.path);
    // However the run ends, even by a closed pipe. After `commit` there is nothing to discard.
    process.once('exit', () => this.pending.discard());
  }

  add({ index, ruleSet }: Answer<unknown>): void {
    const { deals, ruleSets, limits } = this.questions;
    const { name, position } = dealAt(deals, Math.floor(index / ruleSets.length));
    const rules = ruleSets[ruleSet];
    const certificates = certifyLoss(name, position, rules, limits);
    for (const certificate of certificates) this.pending.write(`${JSON.stringify(certificate)}\n`);
    this.count += certificates.length;
    if (certificates.length > 0) return;
    complain(
      `deal ${printable(name)} (${describeRules(rules)}) has no certificate: no proof was found within the limits`,
    );
    process.exitCode ||= EXIT.unknown;
  }

  commit(): void {
    this.pending.commit();
    note(`Wrote ${countOf(this.count, 'certificate')} to ${this.file.path}.`);
  }
}

type Flags = RunFlags & { shortest?: boolean; maxMoves?: number; brief?: boolean; certificate?: OutputFile };

/** A loss that took this long to prove will take a while to explain, so its verdict is told first. */
const SLOW_MS = 300;

async function run(args: string[], flags: Flags): Promise<void> {
  const { scoring, shortest, maxMoves } = flags;
  if (shortest && scoring === 'vegas')
    throw badOption('--shortest cannot be used with --scoring vegas, which looks for the best payout');
  // JSON and result files hold every field, whatever is printed.
  const brief = flags.brief && !flags.json && flags.out === undefined && !shortest;
  const work = workFor(SOLVE, questionsFrom(args, flags, SOLVE), flags, { brief });
  const { deals, ruleSets } = work;
  if (flags.certificate && maxMoves !== undefined)
    throw conflict('a certificate cannot prove a limit on the moves', 'certificate');
  if (flags.certificate) assertCertifiable(ruleSets[0], 'certificate', work.params.goal);
  // A deal is held back until all its rule sets are answered, so that their verdicts stand together.
  const held: Solved[] = [];
  let printed = 0;
  function printHeld(): void {
    if (printed > 0) print();
    printSolutions(dealAt(deals, printed++), ruleSets, held.splice(0));
  }
  const certificates = flags.certificate && new CertificateFile(flags.certificate, work);
  let anyUnknown = false;
  let bounds = '';
  let announced: number | undefined;
  const { interrupted } = await runCommand(SOLVE, work, flags, {
    // Ctrl-C shows the bounds so far, and must not leave an unfinished file of certificates behind.
    windsUp: shortest || maxMoves !== undefined || certificates !== undefined,
    status: () => bounds,
    onInterim({ index, deal, ruleSet, result }) {
      if (result.atLeast !== undefined) {
        if (countDeals(deals) === 1)
          bounds = `at ${describeAmong(ruleSets[ruleSet], ruleSets)} ${describeBounds(readSolved(result))}`;
        return;
      }
      const isSlowLoss = result.verdict === 'unwinnable' && result.ms > SLOW_MS;
      if (!isSlowLoss || index === announced || countDeals(deals) > 1) return;
      announced = index;
      note(`Deal ${deal} (${describeRules(ruleSets[ruleSet])}): unwinnable. Working out why.`);
    },
    onAnswer(answer) {
      const { deal, result } = answer;
      const rules = ruleSets[answer.ruleSet];
      anyUnknown ||= result.verdict === 'unknown';
      if (flags.json) printJson({ deal, rules, ...result });
      else if (flags.brief)
        print(`Deal ${printable(deal)} (${describeGame(rules, result)}): ${describeOutcome(result)}`);
      else if (held.push(result) === ruleSets.length) printHeld();
      if (result.verdict === 'unwinnable' && process.exitCode !== EXIT.interrupted) certificates?.add(answer);
    },
  });
  if (held.length > 0) printHeld();
  // A part of the run must not replace the file of a whole one.
  if (!interrupted) certificates?.commit();
  else if (certificates) note('No certificate was written, as the run did not finish.');
  if (anyUnknown) process.exitCode ||= EXIT.unknown;
}

export const command: Subcommand = {
  description: 'decide whether each deal can be won, and show how',
  deals: 'required',
  ruleSets: 'many',
  task: SOLVE,
  options: [
    new Option('--brief', 'one line for each verdict, without the board and the moves'),
    fileOption('--certificate', 'certificates', 'also write a proof of each loss, for the check command'),
  ],
  run,
};
