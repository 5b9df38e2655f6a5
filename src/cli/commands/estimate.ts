import { countDeals } from '../../deals/deal-source.js';
import { countOf, formatDuration, formatPercent } from '../../report/figures.js';
import { ESTIMATE, isGrid } from '../../runs/tasks/estimate.js';
import { workFor } from '../../runs/work.js';
import type { Subcommand } from '../options.js';
import { colors, note, print } from '../output.js';
import { SURVEY_OPTIONS, type SurveyFlags, showSurveys } from '../print-survey.js';
import { connectToQueue, queueOption } from '../queue-client.js';
import { questionsFrom, type RunFlags, runCommand } from '../run-command.js';

const DEFAULT_DEALS = '1-1000';

type Flags = RunFlags & SurveyFlags & { queue?: string };

async function workersOn(url: string) {
  const connection = await connectToQueue(url);
  const { RemoteWorkers } = await import('../../runs/queue/remote-workers.js');
  const onDeserted = (): void =>
    note(`No worker is on ${connection.address}. Start one with: klondike worker --queue URL`);
  return new RemoteWorkers(connection, onDeserted);
}

async function run(args: string[], flags: Flags): Promise<void> {
  const { queue, json } = flags;
  const named = questionsFrom(args.length > 0 ? args : [DEFAULT_DEALS], flags);
  const work = workFor(ESTIMATE, named, flags);
  const { deals, ruleSets } = work;
  const repeats = countDeals(named.deals) - countDeals(deals);
  if (args.length === 0) note(`No deals are named, so these are deals ${DEFAULT_DEALS}.`);
  if (repeats > 0) note(`Left out ${countOf(repeats, 'repeat')}: each deal counts once.`);

  const totals = ruleSets.map((rules) => ESTIMATE.fold(rules, work.params));
  const rates = (): string[] => totals.map(({ tally }) => formatPercent(tally.summary().rate, 1));
  const workers = queue === undefined ? undefined : await workersOn(queue);
  const { interrupted } = await runCommand(ESTIMATE, work, flags, {
    status: isGrid(ruleSets) ? undefined : () => `${rates().join(' and ')} winnable`,
    workers,
    onAnswer: ({ deal, ruleSet, result }) => totals[ruleSet].add(deal, result),
  }).finally(() => workers?.close());
  if (interrupted)
    note(`Interrupted: these are the deals done so far, of ${countOf(countDeals(deals), 'deal')}.`);
  // A part of the run must not replace the files of a whole one.
  await showSurveys(totals, interrupted ? { json } : flags);
  if (!json) print(colors.dim(`\nThis run took ${formatDuration(performance.now())}.`));
}

export const command: Subcommand = {
  description: 'measure the share of deals that can be won, beside the published figure',
  deals: 'optional',
  ruleSets: 'many',
  task: ESTIMATE,
  options: [...SURVEY_OPTIONS, queueOption('hand the deals to workers through this Redis server')],
  run,
};
