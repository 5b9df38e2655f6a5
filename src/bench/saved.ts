import { z } from 'zod';
import { parseJson } from '../deals/formats/json-objects.js';
import { badFile } from '../game/input-error.js';
import { areStoredRules, type Rules, sameRules } from '../game/rules.js';
import type { Measurement } from './measurement.js';
import type { Run } from './run.js';

const FORMAT = 'klondike-bench';
const VERSION = 1;

const figure = z.number().nonnegative();
const HEADER = z.object({ format: z.literal(FORMAT), version: z.number() });
const RUNS = z.object({
  runs: z.array(
    z.object({
      rules: z.custom<Rules>(areStoredRules, 'these are not rules that this release knows'),
      timings: z.array(
        z.object({
          deal: z.string(),
          verdict: z.enum(['winnable', 'unwinnable', 'unknown']),
          length: figure.optional(),
          ms: figure,
          nodes: figure,
          tableHits: figure,
        }),
      ),
    }),
  ),
});

export type SavedRuns = z.infer<typeof RUNS>['runs'];

/** JSON with a line for each deal, so that two files can be compared by eye too. */
export function formatSaved(
  measurements: readonly Measurement[],
  about: { command: string; machine: string },
): string {
  const runs = measurements.map(({ set, rules, ours }) => ({ set, rules, ...ours }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...about, runs }).replace(/\{"(?:set|deal)":/g, '\n$&')}\n`;
}

export function parseSaved(text: string): SavedRuns {
  const json = parseJson(text);
  const version = HEADER.safeParse(json).data?.version;
  if (version === undefined) throw badFile('it is not a saved run of the bench');
  if (version > VERSION)
    throw badFile(`it is in version ${version} of the format, which needs a later release`);
  const { data, error } = RUNS.safeParse(json);
  if (data) return data.runs;
  throw badFile(`${z.core.toDotPath(error.issues[0].path)}: ${error.issues[0].message}`);
}

/** Whatever was saved of these deals under these rules, in whichever set. */
export function savedRunFor(saved: SavedRuns, rules: Rules, deals: ReadonlySet<string>): Run | undefined {
  const timings = saved
    .flatMap((run) => (sameRules(run.rules, rules) ? run.timings : []))
    .filter(({ deal }) => deals.has(deal));
  const distinct = [...new Map(timings.map((timing) => [timing.deal, timing])).values()];
  return distinct.length > 0
    ? { timings: distinct, totalMs: distinct.reduce((sum, { ms }) => sum + ms, 0) }
    : undefined;
}
