import type { Command } from 'commander';
import { assertCertifiable } from '../../analysis/loss/certificate.js';
import { countDeals, distinctDeals } from '../../deals/deal-source.js';
import { countOf, formatDuration, formatPercent } from '../../report/figures.js';
import { SurveyTotals } from '../../studies/estimate.js';
import { dealsIn } from '../../studies/tally.js';
import { addDealArguments } from '../deal-arguments.js';
import { addBudgetOptions, jobsOption, outOption, queueOption } from '../options.js';
import { colors, note, print } from '../output.js';
import { addSurveyOptions, isSweep, type SurveyFlags, showSurveys } from '../print-survey.js';
import { connectToQueue } from '../queue-client.js';
import { addRuleOptions } from '../rule-options.js';
import { questionsFrom, type RunFlags, runCommand } from '../run-command.js';

const DEFAULT_DEALS = '1-1000';

type Flags = RunFlags & SurveyFlags & { queue?: string; check?: boolean };

async function workersOn(url: string) {
  const connection = await connectToQueue(url);
  const { RemoteWorkers } = await import('../../runs/queue/remote-workers.js');
  const onDeserted = (): void =>
    note(`No worker is on ${connection.address}. Start one with: klondike worker --queue URL`);
  return new RemoteWorkers(connection, onDeserted);
}

async function run(args: string[], flags: Flags): Promise<void> {
  const { scoring, queue, check, json } = flags;
  const named = questionsFrom(args.length > 0 ? args : [DEFAULT_DEALS], flags);
  if (check) assertCertifiable(named.ruleSets[0], 'check');
  const deals = distinctDeals(named.deals);
  const repeats = countDeals(named.deals) - countDeals(deals);
  if (args.length === 0) note(`No deals are named, so these are deals ${DEFAULT_DEALS}.`);
  if (repeats > 0) note(`Left out ${countOf(repeats, 'repeat')}: each deal counts once.`);

  const sweep = isSweep(named.ruleSets);
  const totals = named.ruleSets.map((rules) => new SurveyTotals(rules, check));
  const rates = (): string[] =>
    totals.map(({ tally }) => formatPercent(tally.winnable / (dealsIn(tally) || 1), 1));
  const workers = queue === undefined ? undefined : await workersOn(queue);
  const { interrupted } = await runCommand(
    { ...named, deals, task: 'estimate', params: { scoring, sweep, check } },
    flags,
    {
      rows: { command: 'estimate', settings: { scoring }, checksLosses: check },
      // A move to another thread would forget what a deal's earlier rule sets had settled.
      givesWay: !sweep,
      status: sweep ? undefined : () => `${rates().join(' and ')} winnable`,
      workers,
      onAnswer: ({ deal, ruleSet, result }) => totals[ruleSet].add(deal, result),
    },
  ).finally(() => workers?.close());
  if (interrupted)
    note(`Interrupted: these are the deals done so far, of ${countOf(countDeals(deals), 'deal')}.`);
  // A part of the run must not replace the files of a whole one.
  await showSurveys(totals, interrupted ? { json } : flags);
  if (!json) print(colors.dim(`\nThis run took ${formatDuration(performance.now())}.`));
}

export function register(program: Command): void {
  const command = program
    .command('estimate')
    .description('measure the share of deals that can be won, beside the published figure')
    .option('--check', 'count a loss only once its proof has passed the checker')
    .addOption(jobsOption())
    .addOption(outOption())
    .addOption(queueOption('hand the deals to workers through this Redis server'))
    .action(run);
  addBudgetOptions(addRuleOptions(addDealArguments(addSurveyOptions(command), 'optional')));
}
