import type { Command } from 'commander';
import { describeComparison, sectionsOf } from '../../report/comparison-tables.js';
import { COMPARE } from '../../runs/tasks/compare.js';
import { workFor } from '../../runs/work.js';
import type { Comparison } from '../../studies/compare/comparison.js';
import { commandLine, print, printJson } from '../output.js';
import { OUTPUT_KINDS, type OutputFile, outputFileOption, reportOption } from '../output-file.js';
import { printReport } from '../print-report.js';
import { addTaskOptions, questionsFrom, type RunFlags, runCommand } from '../run-command.js';

type Flags = RunFlags & { report?: OutputFile; chart?: OutputFile };

async function writeReports(comparisons: Comparison[], { report, chart }: Flags): Promise<void> {
  if (!report && !chart) return;
  const { comparisonPage, comparisonPicture } = await import('../../report/comparison-page.js');
  report?.write(comparisonPage(comparisons, commandLine()));
  chart?.write(comparisonPicture(comparisons));
}

async function compare(args: string[], flags: Flags): Promise<void> {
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

export function register(program: Command): void {
  const command = program.command('compare').description('set players beside the ceiling, on the same deals');
  addTaskOptions(command, COMPARE)
    .addOption(reportOption())
    .addOption(
      outputFileOption('--chart', OUTPUT_KINDS.chart, 'also write the chart of the wins as a picture'),
    )
    .action(compare);
}
