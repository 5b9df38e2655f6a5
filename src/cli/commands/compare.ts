import { describePlayers } from '../../players/player.js';
import { describeComparison, sectionsOf } from '../../report/comparison-tables.js';
import { COMPARE } from '../../runs/tasks/compare.js';
import { workFor } from '../../runs/work.js';
import type { Comparison } from '../../studies/compare/comparison.js';
import { fileOption, type OutputFile, REPORT_OPTION } from '../files.js';
import type { Subcommand } from '../options.js';
import { commandLine, print, printJson, printReport } from '../output.js';
import { questionsFrom, type RunFlags, runCommand } from '../run-command.js';

type Flags = RunFlags & { report?: OutputFile; chart?: OutputFile };

async function writeReports(comparisons: Comparison[], { report, chart }: Flags): Promise<void> {
  if (!report && !chart) return;
  const { comparisonPage, comparisonPicture } = await import('../../report/comparison-page.js');
  report?.write(comparisonPage(comparisons, commandLine()));
  chart?.write(comparisonPicture(comparisons));
}

async function run(args: string[], flags: Flags): Promise<void> {
  const work = workFor(COMPARE, questionsFrom(args, flags), flags);
  const standings = work.ruleSets.map((rules) => COMPARE.fold(rules, work.params));
  const { interrupted } = await runCommand(COMPARE, work, flags, {
    onAnswer: ({ deal, ruleSet, result }) => standings[ruleSet].add(deal, result),
  });
  const comparisons = standings.map((totals) => totals.summary());
  for (const [index, comparison] of comparisons.entries()) {
    if (index > 0 && !flags.json) print();
    if (flags.json) printJson(comparison);
    else printReport(describeComparison(comparison), comparison.deals > 0 ? sectionsOf(comparison) : []);
  }
  // A part of the run must not replace the report of a whole one.
  if (!interrupted) await writeReports(comparisons, flags);
}

export const command: Subcommand = {
  description: 'set players beside the ceiling, on the same deals',
  deals: 'required',
  ruleSets: 'many',
  task: COMPARE,
  options: [REPORT_OPTION, fileOption('--chart', 'chart', 'also write the chart of the wins as a picture')],
  moreHelp: describePlayers(),
  run,
};
