import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { jsonFields } from '../../deals/formats/json-objects.js';
import { badFile } from '../../game/input-error.js';
import { areStoredRules, describeRules, type Rules, SCORING_NAMES, sameRules } from '../../game/rules.js';
import { DEFAULT_MEMORY_MB } from '../../solver/budget.js';
import { openFailure } from '../files.js';

export const FORMAT = 'klondike-ceiling results';
export const VERSION = 1;
/** The one release whose headers do not name it. */
const FIRST_RELEASE = '0.1.0';

export const count = z.int().nonnegative();
export const verdictSchema = z.enum(['winnable', 'unwinnable', 'unknown']);

const rulesSchema = z.custom<Rules>(areStoredRules);

const budgetSchema = z.object({
  maxNodes: count.optional(),
  timeoutSeconds: z.number().positive().optional(),
  memoryMb: z.number().positive().optional(),
  without: z.array(z.string()).readonly().optional(),
});
export type StoredBudget = z.infer<typeof budgetSchema>;

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  /** The releases that worked out the rows. */
  writtenBy: z.array(z.string()).readonly().default([FIRST_RELEASE]),
  command: z.string(),
  ruleSets: z.array(rulesSchema).min(1).readonly(),
  /** Whatever else changes the rows, such as the players. */
  settings: z.looseObject({
    scoring: z.enum(SCORING_NAMES).optional(),
    goal: z.string().optional(),
    players: z.array(z.string()).readonly().optional(),
    ceiling: z.boolean().optional(),
  }),
  budget: budgetSchema,
});
export type Header = z.infer<typeof headerSchema>;

const NUMBERED = /^([a-z]+:)?(0|[1-9]\d*)$/;

/** The fields that this module acts on. A command may store others. */
export const rowSchema = z
  .object({
    deal: z.string(),
    /** Stands for the cards of a deal that has no number, since a file can be edited or renamed. */
    fingerprint: z.optional(z.string().regex(/^[0-9a-f]{16}$/)),
    /** Those cards in the text format, on one line. The first release did not store them. */
    position: z.string().optional(),
    rules: rulesSchema,
    verdict: verdictSchema.optional(),
    moves: z.array(z.unknown()).optional(),
    score: z.number().optional(),
    optimal: z.boolean().optional(),
    /** The loss has a proof that passed the checker. */
    checked: z.boolean().optional(),
    provedShortest: z.boolean().optional(),
    /** The budget ran out on something that no other field shows. */
    unsettled: z.boolean().optional(),
    nodes: count.optional(),
    ms: z.number().optional(),
    /** On an unsettled row: the budget that ran out. */
    budget: budgetSchema.optional(),
  })
  .refine(({ deal, fingerprint }) => fingerprint !== undefined || NUMBERED.test(deal), { path: ['deal'] });
export type Row = z.infer<typeof rowSchema>;

export const formatRow = (value: Header | Row): string => `${JSON.stringify(value)}\n`;

type Findings = Omit<Row, 'deal' | 'rules'>;

/** No budget could add to it. */
export const isSettled = ({ verdict, optimal, provedShortest, unsettled }: Findings): boolean =>
  verdict !== 'unknown' && optimal !== false && provedShortest !== false && !unsettled;

const LIMITS = ['maxNodes', 'timeoutSeconds'] as const;

/** Whether a search under `budget` could get further than one that ran out of `spent`. */
export const goesFurther = (budget: StoredBudget, spent: StoredBudget): boolean =>
  LIMITS.some((limit) => (budget[limit] ?? Infinity) > (spent[limit] ?? Infinity)) ||
  (budget.memoryMb ?? DEFAULT_MEMORY_MB) > (spent.memoryMb ?? DEFAULT_MEMORY_MB) ||
  String(budget.without ?? []) !== String(spent.without ?? []);

const hasVerdict = ({ verdict }: Findings): boolean => verdict === 'winnable' || verdict === 'unwinnable';

/** What makes one row worth more than another, the weightiest first. */
const merits = (row: Findings): number[] => [
  Number(hasVerdict(row)),
  Number(row.verdict !== undefined),
  Number(isSettled(row)),
  Number(row.checked === true),
  row.optimal === false ? (row.score ?? 0) : 0,
  row.provedShortest === false ? -(row.moves?.length ?? 0) : 0,
  isSettled(row) ? 0 : (row.nodes ?? 0),
  Number(row.position !== undefined),
];

/** Of two rows for one deal and rule set, whether the later is the one to keep. */
export function supersedes(later: Findings, earlier: Findings): boolean {
  const theirs = merits(earlier);
  const lead = merits(later).map((merit, i) => merit - theirs[i]);
  return (lead.find((difference) => difference !== 0) ?? 0) >= 0;
}

const paysMoreThanProved = (a: Findings, b: Findings): boolean =>
  b.optimal === true && a.optimal !== undefined && (a.score ?? 0) > (b.score ?? 0);

/** What each of two rows for one deal and rule set says, if they cannot both be true. */
export function contradiction(a: Findings, b: Findings): [string, string] | undefined {
  if (hasVerdict(a) && hasVerdict(b) && a.verdict !== b.verdict) return [`${a.verdict}`, `${b.verdict}`];
  if (paysMoreThanProved(a, b) || paysMoreThanProved(b, a)) return [`worth ${a.score}`, `worth ${b.score}`];
  return undefined;
}

/** Far above the longest row, which is a solution of a few kilobytes. */
const MAX_LINE_BYTES = 2 ** 20;
const NEWLINE = 0x0a;
/** A line out of sequence is read with few of its neighbours, and one in sequence with many. */
const READ_BYTES = { jump: 2 ** 12, sequence: 2 ** 16 };

export interface FileLine {
  text: string;
  /** The offset of the line after it. */
  next: number;
  /** False if the file, or the room for a line, ended before a newline. */
  ended: boolean;
}

/** Reads lines by their offsets, which is quickest when those run on. */
export class LineReader {
  private buffer = Buffer.allocUnsafe(READ_BYTES.sequence);
  private window = this.buffer.subarray(0, 0);
  private windowStart = 0;

  constructor(private readonly fd: number) {}

  lineAt(offset: number): FileLine {
    const inWindow = offset >= this.windowStart && offset <= this.windowStart + this.window.length;
    let end = inWindow ? this.window.indexOf(NEWLINE, offset - this.windowStart) : -1;
    for (let bytes = inWindow ? READ_BYTES.sequence : READ_BYTES.jump; end < 0; bytes *= 16) {
      this.fill(offset, bytes);
      end = this.window.indexOf(NEWLINE);
      if (this.window.length < bytes || bytes >= MAX_LINE_BYTES) break;
    }
    const ended = end >= 0;
    const stop = ended ? end + 1 : this.window.length;
    const text = this.window.toString('utf8', offset - this.windowStart, stop).trim();
    return { text, next: this.windowStart + stop, ended };
  }

  private fill(offset: number, bytes: number): void {
    if (bytes > this.buffer.length) this.buffer = Buffer.allocUnsafe(bytes);
    this.window = this.buffer.subarray(0, readSync(this.fd, this.buffer, 0, bytes, offset));
    this.windowStart = offset;
  }
}

const HEADER_START = JSON.stringify({ format: FORMAT }).slice(0, -1);

const describeAll = ({ ruleSets }: Header): string => ruleSets.map(describeRules).join(' and ');

/** How the rows under one header differ from those wanted, in words, if they do. */
export function mismatch(found: Header, wanted: Header): string | undefined {
  if (found.command !== wanted.command) return `holds results of ${found.command}, not of ${wanted.command}`;
  if (describeAll(found) !== describeAll(wanted))
    return `holds results for ${describeAll(found)}; these are for ${describeAll(wanted)}`;
  for (const name of Object.keys({ ...found.settings, ...wanted.settings })) {
    const [theirs, ours] = [found.settings[name], wanted.settings[name]];
    if (!isDeepStrictEqual(theirs, ours))
      return `holds results with ${name} ${theirs ?? '(none)'}, not ${ours ?? '(none)'}`;
  }
  return undefined;
}

/** A result file, open for reading. Opening and reading never change it. */
export class ResultFile {
  private readonly fd: number;
  /** Undefined if the file is empty, or was cut off within its header. */
  readonly header: Header | undefined;
  /** Where the last whole row ends, once `rows` has run. A torn line may follow. */
  soundBytes = 0;
  /** The releases that its headers name, once `rows` has run. */
  readonly writtenBy = new Set<string>();
  private isOpen = true;
  private readonly reader: LineReader;
  private readonly size: number;

  /** `accepts` checks the fields that only the row's own command knows. */
  constructor(
    readonly path: string,
    private readonly accepts: (row: Row) => boolean = () => true,
  ) {
    try {
      this.fd = openSync(path, 'r');
    } catch (error) {
      throw openFailure(path, error as Error);
    }
    try {
      const stats = fstatSync(this.fd);
      if (stats.isDirectory()) throw badFile(`${path} is a folder, not a result file`);
      if (stats.isFIFO()) throw badFile(`${path} is a pipe, and a result file must be on disk`);
      this.size = stats.size;
      this.reader = new LineReader(this.fd);
      this.header = this.size === 0 ? undefined : this.readHeader();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Each row with its offset. A damaged line is refused, unless it is the last and has no end. */
  *rows(): Generator<[offset: number, row: Row]> {
    const { header } = this;
    for (let number = 2; header && this.soundBytes < this.size; number++) {
      const offset = this.soundBytes;
      const line = this.reader.lineAt(offset);
      const { text, next } = line;
      const value = jsonFields(text);
      if ((value === undefined && this.isTorn(line)) || next === offset) return;
      this.soundBytes = next;
      if (text === '') continue;
      // A header is repeated where `cat` joined two files, or where another release went on.
      if (value?.format === FORMAT && !mismatch(this.takeHeader(value), header)) continue;
      const fault = this.faultOf(value, header);
      if (fault) throw badFile(`${this.path}, line ${number}: ${fault}. Mend or delete that line`);
      yield [offset, value as Row];
    }
  }

  textAt(offset: number): string {
    return this.reader.lineAt(offset).text;
  }

  close(): void {
    if (this.isOpen) closeSync(this.fd);
    this.isOpen = false;
  }

  private faultOf(value: unknown, { ruleSets, settings }: Header): string | undefined {
    if (value === undefined) return 'not JSON';
    const { data, error } = rowSchema.safeParse(value);
    if (error) return `not a row of this file (see its ${error.issues[0].path.join('.') || 'type'})`;
    if (!data.verdict && settings.ceiling !== false) return 'a row with no verdict';
    if (!this.accepts(value as Row)) return 'not a row of this file';
    if (ruleSets.some((rules) => sameRules(rules, data.rules))) return undefined;
    return `a row for ${describeRules(data.rules)}, which the header does not name`;
  }

  /**
   * A torn line is dropped, so it must be the start of a row or the zeros that a power cut leaves, and not someone's
   * note, or whole rows that have lost the newlines between them.
   */
  private isTorn({ text, next, ended }: FileLine): boolean {
    return !ended && next >= this.size && /^([{\0]|$)/.test(text) && !/\}\s*\{/.test(text);
  }

  private readHeader(): Header | undefined {
    const line = this.reader.lineAt(0);
    const value = jsonFields(line.text);
    if (value === undefined && line.text.startsWith(HEADER_START)) {
      if (this.isTorn(line)) return undefined;
      throw badFile(`${this.path}, line 1: not JSON. Each object needs a line that ends in a newline`);
    }
    this.soundBytes = line.next;
    return this.takeHeader(value);
  }

  private takeHeader(value: Record<string, unknown> | undefined): Header {
    if (value?.format !== FORMAT) throw badFile(`${this.path} is not a klondike result file`);
    if (Number(value.version) > VERSION) {
      throw badFile(
        `${this.path} has version ${value.version} of the format, and this release reads up to ${VERSION}`,
      );
    }
    const { data, error } = headerSchema.safeParse(value);
    for (const release of data?.writtenBy ?? []) this.writtenBy.add(release);
    if (data) return data;
    throw badFile(`${this.path}: the header is damaged (see its ${error.issues[0].path.join('.')})`);
  }
}
