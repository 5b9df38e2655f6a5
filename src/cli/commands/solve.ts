import type { Command } from 'commander';
import { assertCertifiable } from '../../analysis/loss/certificate.js';
import { readSolved, type Solved } from '../../analysis/solved.js';
import { type DealSource, dealAt } from '../../deals/deal-source.js';
import { InputError } from '../../game/input-error.js';
import type { Rules } from '../../game/rules.js';
import type { Answer } from '../../runs/work.js';
import { CertificateFile } from '../certificate-file.js';
import { addDealArguments } from '../deal-arguments.js';
import { EXIT } from '../exit.js';
import { addBudgetOptions, jobsOption, jsonOption, outOption } from '../options.js';
import { note, print, printJson } from '../output.js';
import { OUTPUT_KINDS, type OutputFile, outputFileOption } from '../output-file.js';
import { printBriefly, printSolutions } from '../print-solutions.js';
import { addRuleOptions } from '../rule-options.js';
import { questionsFrom, type RunFlags, runCommand } from '../run-command.js';

type Flags = RunFlags & { shortest?: boolean; brief?: boolean; certificate?: OutputFile };

interface Printer {
  add(answer: Answer<Solved>): void;
  flush?(): void;
}

/** Holds a deal back until all its rule sets are answered, so that their verdicts stand together. */
function fullPrinter(deals: DealSource, ruleSets: readonly Rules[]): Printer {
  const held: Solved[] = [];
  let printed = 0;
  function flush(): void {
    if (held.length === 0) return;
    if (printed > 0) print();
    printSolutions(dealAt(deals, printed++), ruleSets, held.splice(0));
  }
  return {
    add({ result }) {
      if (held.push(result) === ruleSets.length) flush();
    },
    flush,
  };
}

function printerFor({ json, brief }: Flags, deals: DealSource, ruleSets: readonly Rules[]): Printer {
  if (json)
    return { add: ({ deal, ruleSet, result }) => printJson({ deal, rules: ruleSets[ruleSet], ...result }) };
  if (brief) return { add: ({ deal, ruleSet, result }) => printBriefly(deal, ruleSets[ruleSet], result) };
  return fullPrinter(deals, ruleSets);
}

function isWhole(stored: Solved): boolean {
  try {
    return readSolved(stored).moves !== undefined || stored.verdict !== 'winnable';
  } catch {
    return false;
  }
}

async function run(args: string[], flags: Flags): Promise<void> {
  const { scoring, shortest = false } = flags;
  if (shortest && scoring === 'vegas')
    throw new InputError(
      'bad-option',
      '--shortest cannot be used with --scoring vegas, which looks for the best payout',
    );
  const questions = questionsFrom(args, { ...flags, allowUnseen: true });
  const { deals, ruleSets } = questions;
  if (flags.certificate) assertCertifiable(ruleSets[0], 'certificate');
  const params = { scoring, shortest };
  const printer = printerFor(flags, deals, ruleSets);
  const certificates = flags.certificate && new CertificateFile(flags.certificate, questions);
  let anyUnknown = false;
  const { interrupted } = await runCommand({ ...questions, task: 'solve', params }, flags, {
    rows: { command: 'solve', settings: params, accepts: isWhole },
    ordered: true,
    givesWay: true,
    // Ctrl-C must not leave an unfinished file of certificates behind.
    hasInterims: shortest || certificates !== undefined,
    onAnswer(answer) {
      anyUnknown ||= answer.result.verdict === 'unknown';
      printer.add(answer);
      if (answer.result.verdict === 'unwinnable') certificates?.add(answer);
    },
  });
  printer.flush?.();
  // A part of the run must not replace the file of a whole one.
  if (!interrupted) certificates?.commit();
  else if (certificates) note('No certificate was written, as the run did not finish.');
  if (anyUnknown) process.exitCode ||= EXIT.unknown;
}

export function register(program: Command): void {
  const command = program
    .command('solve')
    .description('decide whether each deal can be won, and show how')
    .option('--shortest', 'go on to the shortest winning line, as far as the budget allows')
    .option('--brief', 'one line for each verdict, without the board and the moves')
    .addOption(
      outputFileOption(
        '--certificate',
        OUTPUT_KINDS.certificates,
        'also write a proof of each loss, for the check command',
      ),
    )
    .addOption(jsonOption())
    .addOption(jobsOption())
    .addOption(outOption())
    .action(run);
  addBudgetOptions(addRuleOptions(addDealArguments(command)));
}
