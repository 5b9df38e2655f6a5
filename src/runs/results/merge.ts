import { existsSync, statSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import { looksLikeDigits } from '../../deals/formats/digits.js';
import { badFile, printable } from '../../game/input-error.js';
import { describeRules, loosestFirst, type Rules, ruleColumns } from '../../game/rules.js';
import { identityOf } from '../files.js';
import { Appender } from './appender.js';
import { BestRows } from './best-rows.js';
import { type Header, mismatch, ResultFile, type Row } from './result-file.js';

type Headed = ResultFile & { header: Header };

function ruleSetsOf(files: readonly Headed[]): Rules[] {
  const all = files.flatMap(({ header }) => header.ruleSets);
  const distinct = new Map(all.map((rules) => [describeRules(rules), rules]));
  return [...distinct.values()].sort(loosestFirst);
}

/** Result files read as one, in which each deal counts once under each rule set. */
export class Merged extends BestRows {
  /** Why the rows do not all have the same fields, if some file has another command or other settings. */
  readonly oddOneOut: string | undefined;

  constructor(readonly opened: readonly ResultFile[]) {
    const files = opened.filter((file): file is Headed => file.header !== undefined);
    const [first] = files;
    if (!first) throw badFile(`${opened[0].path} is empty`);
    const limited = files.find(({ header }) => header.settings.maxMoves !== undefined);
    if (limited)
      throw badFile(`${limited.path} has a limit on the moves, so its losses say nothing of the ceiling`);
    const goalOf = ({ header: { settings } }: Headed): string =>
      settings.goal ? `the goal ${printable(settings.goal)}` : `${settings.scoring ?? 'standard'} scoring`;
    const odd = files.find((file) => goalOf(file) !== goalOf(first));
    if (odd) throw badFile(`${odd.path} has ${goalOf(odd)}, but ${first.path} has ${goalOf(first)}`);
    const ruleSets = ruleSetsOf(files);
    super(files, { ...first.header, ruleSets });
    for (const { path, header } of files) {
      const difference = mismatch({ ...header, ruleSets }, this.header);
      if (difference) this.oddOneOut ??= `${path} ${difference}`;
    }
  }
}

/** Reads the files as one for `use`. */
export async function readMerged<T>(paths: string[], use: (merged: Merged) => Promise<T>): Promise<T> {
  const files: ResultFile[] = [];
  try {
    for (const path of paths) files.push(new ResultFile(path));
    return await use(new Merged(files));
  } finally {
    for (const file of files) file.close();
  }
}

/** Joins the files in `out`, with whatever that holds already. Gives the number of rows that overlapped. */
export async function joinFiles(paths: string[], out: string): Promise<number> {
  const exists = existsSync(out);
  if (exists && !statSync(out).isFile()) throw badFile(`${out} is not a file on disk`);
  const isOut = (path: string): boolean => existsSync(path) && identityOf(path) === identityOf(out);
  // A new file is not made until the others are known to be sound.
  let writer = exists ? await Appender.open(out) : undefined;
  try {
    return await readMerged(exists && !paths.some(isOut) ? [...paths, out] : paths, async (merged) => {
      if (merged.oddOneOut) throw badFile(`these cannot be joined in one file: ${merged.oddOneOut}`);
      if (!writer) {
        writer = await Appender.open(out);
        if (statSync(out).size > 0) throw badFile(`${out} was made by something else meanwhile`);
      }
      writer.replaceWith(merged.lines(), merged.opened);
      return merged.repeats;
    });
  } finally {
    writer?.close();
  }
}

const ROWS_PER_CHUNK = 1000;
/** A deal's name can be a file's, and a spreadsheet would run one that starts with `=`. */
const CSV_OPTIONS = { escape_formulas: true, cast: { boolean: (value: boolean) => (value ? 'yes' : 'no') } };

type Column = [name: string, cell: (row: Row & Record<string, unknown>) => unknown];

const field = (name: string): Column => [name, (row) => row[name]];

/** `compare` stores a list for each of these, with an entry for each player. */
const PLAYER_FIELDS = ['won', 'moves', 'up', 'covered'];

function ownColumns({ command, settings }: Header): Column[] {
  if (command === 'solve') return [['moves', (row) => row.moves?.join(' ')], field('reason')];
  return (settings.players ?? []).flatMap((player, i) =>
    PLAYER_FIELDS.map((name): Column => [`${player}_${name}`, (row) => (row[name] as unknown[])?.[i]]),
  );
}

/** The name of a deal from a file says nothing sure of its cards, since the file can be edited. */
function cardsOf({ deal, fingerprint, position }: Row): string {
  if (!fingerprint || looksLikeDigits(deal)) return deal;
  return position ?? `${deal} (cards ${fingerprint})`;
}

const NAME_COLUMN: Column = ['name', ({ deal }) => printable(deal)];

function columnsFor(merged: Merged): Column[] {
  const { header, oddOneOut } = merged;
  const scored =
    header.settings.scoring === 'vegas' ? ['score', 'optimal'] : header.command === 'solve' ? ['score'] : [];
  return [
    ['deal', (row) => printable(cardsOf(row))],
    ...ruleColumns(header.ruleSets).map(([name, cell]): Column => [name, ({ rules }) => cell(rules)]),
    ...(header.settings.goal ? [['goal', () => header.settings.goal] as Column] : []),
    ...['verdict', ...scored, 'nodes', 'ms'].map(field),
    ...(oddOneOut ? [] : ownColumns(header)),
    ...(merged.unnumberedRows().next().done ? [] : [NAME_COLUMN]),
  ];
}

/** The rows as CSV, a piece at a time. */
export function* csvChunks(merged: Merged): Generator<string> {
  const columns = columnsFor(merged);
  const records: unknown[][] = [columns.map(([name]) => name)];
  const flush = (): string => stringify(records.splice(0), CSV_OPTIONS);
  for (const row of merged.rows()) {
    if (records.length >= ROWS_PER_CHUNK) yield flush();
    records.push(columns.map(([, cell]) => cell(row)));
  }
  yield flush();
}
