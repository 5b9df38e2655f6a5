import { Option } from 'commander';
import { badOption, conflict } from '../../game/input-error.js';
import { countOf, formatDuration } from '../../report/figures.js';
import type { Merged } from '../../runs/results/merge.js';
import type { Outlook } from '../../solver/outcome.js';
import { SurveyTotals } from '../../studies/estimate.js';
import { claimOutput, OUTPUT_KINDS, OutputFile } from '../files.js';
import type { Subcommand } from '../options.js';
import { colors, note, print } from '../output.js';
import { SURVEY_OPTIONS, type SurveyFlags, showSurveys } from '../print-survey.js';

const STANDARD_OUTPUT = '-';

type Flags = SurveyFlags & { out?: string; csv?: OutputFile | typeof STANDARD_OUTPUT };

const csvTarget = (path: string): Flags['csv'] =>
  path === STANDARD_OUTPUT ? path : new OutputFile('--csv', path, OUTPUT_KINDS.rows);

function outTarget(path: string): string {
  if (!path.toLowerCase().endsWith('.csv')) return claimOutput('--out', path);
  throw badOption('--out writes a result file: for CSV, use --csv');
}

async function summarise(merged: Merged, overlaps: number, flags: Flags): Promise<void> {
  let unsearched = 0;
  const totals = merged.header.ruleSets.map((rules, ruleSet) => {
    const total = new SurveyTotals(rules, { goal: merged.header.settings.goal });
    for (const row of merged.rows(ruleSet)) {
      if (row.verdict) total.add(row.deal, row as Outlook);
      else unsearched++;
    }
    return total;
  });
  if (unsearched > 0)
    note(`Not counted: ${countOf(unsearched, 'row')} of compare --no-ceiling, with no verdict.`);
  await showSurveys(totals, flags);
  if (flags.json) return;
  const searchMs = totals.reduce((sum, total) => sum + total.searchMs, 0);
  const repeats = overlaps > 0 ? ` ${countOf(overlaps, 'overlapping row')} counted once.` : '';
  print(colors.dim(`\nThe searches took ${formatDuration(searchMs)} on all threads together.${repeats}`));
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const { out, csv, json, table, chart } = flags;
  if (csv === STANDARD_OUTPUT && (json || table || chart))
    throw conflict('--csv - prints the rows alone, with no --json, --table or --chart');
  const { csvChunks, joinFiles, readMerged } = await import('../../runs/results/merge.js');
  const overlaps = out === undefined ? undefined : await joinFiles(paths, out);
  if (out !== undefined) note(`Joined in ${out}.`);
  await readMerged(out === undefined ? paths : [out], async (merged) => {
    if (csv === STANDARD_OUTPUT) for (const chunk of csvChunks(merged)) print(chunk.trimEnd());
    else {
      csv?.write(csvChunks(merged));
      await summarise(merged, overlaps ?? merged.repeats, flags);
    }
  });
}

export const command: Subcommand = {
  description: 'join result files, and print their summary',
  files: 'files written by --out, on any machine',
  options: [
    new Option('--out <file>', 'join the rows in this result file, with any that it holds already').argParser(
      outTarget,
    ),
    new Option('--csv <file>', 'export the rows as CSV; - is standard output').argParser(csvTarget),
    ...SURVEY_OPTIONS,
  ],
  run,
};
