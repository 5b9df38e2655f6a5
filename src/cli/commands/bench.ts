import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { Option } from 'commander';
import { contradictionsIn, type Measurement, measureCase } from '../../bench/measurement.js';
import { type Case, type Run, summarize } from '../../bench/run.js';
import { loadSet, setNames } from '../../bench/sets.js';
import { describeMeasurement, sectionsOf } from '../../bench/tables.js';
import { FEED_FORMATS, type OutsideSolver } from '../../bench/time-outside.js';
import { countDeals, eachDealName } from '../../deals/deal-source.js';
import { badOption, printable } from '../../game/input-error.js';
import { fewestPasses } from '../../game/rules.js';
import { formatCount } from '../../report/figures.js';
import { identityOf } from '../../runs/files.js';
import { type Limits, limitsFrom } from '../../solver/budget.js';
import { type DealFlags, readDealArguments } from '../deal-arguments.js';
import { fileOption, type OutputFile, REPORT_OPTION, readInput } from '../files.js';
import { choicesFrom, type JsonFlag, type RuleFlags, ruleSetsFrom, type Subcommand } from '../options.js';
import { commandLine, complain, EXIT, note, print, printJson, printReport } from '../output.js';
import { Progress } from '../progress.js';

/** Lower than a solve's, since a bench should end, and a search without a technique often would not. */
const DEFAULT_NODES = { plain: 50_000_000, ablation: 1_000_000 };
const MAX_DEALS = 1_000_000;
const MAX_SAVED_MEGABYTES = 400;
const CONTRADICTIONS_LISTED = 10;

interface Flags extends DealFlags, RuleFlags, Limits, JsonFlag {
  shortest?: boolean;
  ablation?: boolean;
  save?: OutputFile;
  compare?: string;
  report?: OutputFile;
  solver?: string;
  solverFormat: OutsideSolver['format'];
  jobs?: string;
}

function chooseCases(args: string[], flags: Flags): Case[] {
  if (flags.scoring === 'vegas')
    throw badOption('bench times verdicts, not payouts: for the Vegas limits give --passes');
  const known = setNames();
  const named = (args.length > 0 ? args : ['random']).flatMap((arg) => (arg === 'all' ? known : arg));
  const dealArgs = named.filter((arg) => !known.includes(arg));
  const stray = dealArgs.find((arg) => /^[a-z][a-z-]*$/.test(arg) && !existsSync(arg));
  if (stray) throw badOption(`${stray} is no file and no set: the sets are ${known.join(', ')} and all`);
  const cases = [...new Set(named)].flatMap((arg) =>
    known.includes(arg) ? choicesFrom(flags).flatMap((choices) => loadSet(arg, choices)) : [],
  );
  if (dealArgs.length === 0) return cases;
  const ruleSets = ruleSetsFrom(flags);
  const deals = readDealArguments(dealArgs, { ...flags, passes: fewestPasses(ruleSets) });
  if (countDeals(deals) > MAX_DEALS) {
    throw badOption(
      `bench keeps every timing, so it takes at most ${formatCount(MAX_DEALS)} deals: use estimate`,
    );
  }
  const set = dealArgs.length > 3 ? `${dealArgs.slice(0, 3).join(' ')} …` : dealArgs.join(' ');
  return [...cases, ...ruleSets.map((rules) => ({ set, rules, deals }))];
}

/** Each case's share of the saved run. It is looked up first, so that a wrong file costs no long run. */
async function savedRunsFor(cases: Case[], path: string) {
  const { parseSaved, savedRunFor } = await import('../../bench/saved.js');
  const saved = await readInput(path, MAX_SAVED_MEGABYTES, parseSaved);
  const runs = cases.map(({ rules, deals }) => savedRunFor(saved, rules, new Set(eachDealName(deals))));
  if (runs.some(Boolean)) return runs;
  throw badOption(`${printable(path)}: it has none of these deals under these rules`);
}

async function measure(benchCase: Case, flags: Flags, saved?: Run): Promise<Measurement> {
  const { shortest, ablation, solver, solverFormat, timeoutSeconds, compare = '' } = flags;
  let progress: Progress | undefined;
  const measurement = await measureCase(benchCase, {
    budget: limitsFrom(flags, DEFAULT_NODES[ablation ? 'ablation' : 'plain']),
    shortest,
    ablation,
    saved: saved && { name: compare, run: saved },
    outside: solver ? { command: solver, format: solverFormat, timeoutSeconds } : undefined,
    watch(label) {
      progress?.stop();
      progress = new Progress(countDeals(benchCase.deals));
      return (done) => progress?.update(done, () => label);
    },
  });
  progress?.stop();
  return measurement;
}

async function writeFiles(measurements: Measurement[], { save, report }: Flags): Promise<void> {
  const machine = `${cpus()[0]?.model ?? process.arch}, Node ${process.versions.node}`;
  const about = { command: commandLine(), machine };
  if (save) save.write((await import('../../bench/saved.js')).formatSaved(measurements, about));
  if (report) report.write((await import('../../bench/page.js')).benchPage(measurements, about));
}

function printMeasurement(measurement: Measurement): void {
  printReport(describeMeasurement(measurement), sectionsOf(measurement));
  print();
}

/** A line for our run, then one for each run beside it. */
function printMeasurementJson({ set, rules, ours, rivals }: Measurement): void {
  printJson({ set, rules, run: 'ours', ...summarize(ours) });
  for (const { kind, name, run, contrast } of rivals)
    printJson({ set, rules, run: kind, name, ...summarize(run), ...contrast });
}

async function run(args: string[], flags: Flags): Promise<void> {
  const { save, compare } = flags;
  if ((flags.jobs ?? '1') !== '1') throw badOption('bench times one core, so --jobs can only be 1');
  const cases = chooseCases(args, flags);
  const savedRuns = compare ? await savedRunsFor(cases, compare) : [];
  const measurements: Measurement[] = [];
  for (const [index, benchCase] of cases.entries()) {
    const measurement = await measure(benchCase, flags, savedRuns[index]);
    (flags.json ? printMeasurementJson : printMeasurement)(measurement);
    if (compare && !savedRuns[index])
      note(`${printable(compare)} has none of the deals above under their rules.`);
    measurements.push(measurement);
  }
  const contradictions = measurements.flatMap(contradictionsIn);
  const replacesEvidence =
    contradictions.length > 0 && save && compare && identityOf(save.path) === identityOf(compare);
  await writeFiles(measurements, replacesEvidence ? { ...flags, save: undefined } : flags);
  if (contradictions.length === 0) return;
  for (const line of contradictions.slice(0, CONTRADICTIONS_LISTED)) complain(`changed verdict: ${line}`);
  if (contradictions.length > CONTRADICTIONS_LISTED)
    complain(`${formatCount(contradictions.length)} verdicts changed in all`);
  process.exitCode = EXIT.failed;
}

export const command: Subcommand = {
  description: 'time the search, technique by technique',
  deals: 'optional',
  ruleSets: 'many',
  nodes: DEFAULT_NODES.plain,
  options: [
    new Option('--shortest', 'time the proof of the shortest line, rather than the verdict'),
    new Option('--ablation', 'also run without each technique in turn, and rank what each is worth'),
    fileOption('--save', 'benchRun', 'keep the run, deal by deal'),
    new Option('--compare <file>', 'set the run beside a saved one; a changed verdict is an error'),
    new Option('--solver <command>', 'also time this outside solver, which reads deals and prints verdicts'),
    new Option('--solver-format <name>', 'how it is fed the deals').choices(FEED_FORMATS).default('json'),
    new Option('--jobs <n>').hideHelp(),
    REPORT_OPTION,
  ],
  moreHelp: `
In place of deals, name sets: ${setNames().join(', ')} or all (default: random).
With --ablation, the default of --max-nodes is ${formatCount(DEFAULT_NODES.ablation)}.`,
  run,
};
