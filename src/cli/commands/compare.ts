import type { Command } from 'commander';
import { distinctDeals } from '../../deals/distinct-deals.js';
import { describeComparison, sectionsOf } from '../../report/comparison-tables.js';
import type { Comparison } from '../../studies/compare/comparison.js';
import { chooseContest } from '../../studies/compare/contest.js';
import { isRowOf } from '../../studies/compare/deal-games.js';
import { Standings } from '../../studies/compare/standings.js';
import { commandLine } from '../command-line.js';
import { addDealArguments } from '../deal-arguments.js';
import { addBudgetOptions, jobsOption, jsonOption, outOption } from '../options.js';
import { print, printJson } from '../output.js';
import { OUTPUT_KINDS, type OutputFile, outputFileOption, reportOption } from '../output-file.js';
import { fingerprintsOf, modulesOf } from '../own-players.js';
import { PLAYERS_HELP, playerList } from '../player-list.js';
import { printReport } from '../print-report.js';
import { addRuleOptions } from '../rule-options.js';
import { questionsFrom, type RunFlags, runCommand } from '../run-command.js';

type Flags = RunFlags & {
  players?: string[];
  ceiling: boolean;
  mistakes?: boolean;
  fair?: boolean;
  report?: OutputFile;
  chart?: OutputFile;
};

async function writeReports(comparisons: Comparison[], { report, chart }: Flags): Promise<void> {
  if (!report && !chart) return;
  const { comparisonPage, comparisonPicture } = await import('../../report/comparison-page.js');
  report?.write(comparisonPage(comparisons, commandLine()));
  chart?.write(comparisonPicture(comparisons));
}

async function compare(args: string[], flags: Flags): Promise<void> {
  const contest = chooseContest(flags);
  const modules = modulesOf(contest.players);
  const settings = { ...contest, ...(modules && (await fingerprintsOf(modules))) };
  const questions = questionsFrom(args, flags);
  const standings = questions.ruleSets.map((rules) => new Standings(rules, contest));
  const { interrupted } = await runCommand(
    { ...questions, deals: distinctDeals(questions.deals), task: 'compare', params: contest, modules },
    flags,
    {
      rows: { command: 'compare', settings, accepts: (row) => isRowOf(contest, row) },
      onAnswer: ({ deal, ruleSet, result }) => standings[ruleSet].add(deal, result),
    },
  );
  const comparisons = standings.map((totals) => totals.summary());
  for (const [index, comparison] of comparisons.entries()) {
    if (index > 0 && !flags.json) print();
    if (flags.json) printJson(comparison);
    else printReport(describeComparison(comparison), comparison.deals > 0 ? sectionsOf(comparison) : []);
  }
  // A part of the run must not replace the report of a whole one.
  if (!interrupted) await writeReports(comparisons, flags);
}

export function register(program: Command): void {
  const command = program
    .command('compare')
    .description('set players beside the ceiling, on the same deals')
    .addHelpText('after', PLAYERS_HELP);
  addDealArguments(command)
    .option('--players <a,b>', 'who plays (default: plain, the four tips and careful)', playerList)
    .option('--no-ceiling', 'play the deals without solving them')
    .option('--mistakes', 'total the kinds of move that lose each player its winnable deals')
    .option('--fair', 'with --mistakes: total what each kind costs, judged by the cards seen')
    .addOption(reportOption())
    .addOption(
      outputFileOption('--chart', OUTPUT_KINDS.chart, 'also write the chart of the wins as a picture'),
    )
    .addOption(outOption())
    .addOption(jobsOption())
    .addOption(jsonOption());
  addBudgetOptions(addRuleOptions(command)).action(compare);
}
