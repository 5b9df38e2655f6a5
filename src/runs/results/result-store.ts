import xxhash from 'xxhash-wasm';
import { countDeals, type Deal, type DealSource, dealNameAt } from '../../deals/deal-source.js';
import { formatTextLine } from '../../deals/formats/text.js';
import { badFile, InputError } from '../../game/input-error.js';
import type { Position } from '../../game/position.js';
import { RELEASE } from '../release.js';
import type { Rows } from '../tasks/task.js';
import type { Answer, Questions, Store } from '../work.js';
import { Appender } from './appender.js';
import { BestRows, type DealKey } from './best-rows.js';
import {
  FORMAT,
  formatRow,
  goesFurther,
  type Header,
  isSettled,
  mismatch,
  ResultFile,
  type Row,
  VERSION,
} from './result-file.js';

type ListedDeal = Deal & { fingerprint: string };
type Label = Pick<Row, 'deal' | 'fingerprint' | 'position'>;

/** Its hash is stored in result files, so it must never change. */
const spellOut = ({ columns, stock, waste, foundations, pass }: Position): string =>
  JSON.stringify([columns.map(({ cards, covered }) => [cards, covered]), stock, waste, foundations, pass]);

const labelOf = ({ name, fingerprint, position }: ListedDeal): Label => ({
  deal: name,
  fingerprint,
  position: formatTextLine(position),
});

/** How rows say which of a run's deals they are about: by its number, or else by its cards. */
class DealLabels {
  /** The deals that have no number, by their places among all the deals. */
  private readonly listed = new Map<number, ListedDeal>();

  constructor(
    readonly deals: DealSource,
    hash: (text: string) => string,
  ) {
    let place = 0;
    for (const part of deals.parts) {
      if (part.kind !== 'list') place += part.count;
      else
        for (const deal of part.deals)
          this.listed.set(place++, { ...deal, fingerprint: hash(spellOut(deal.position)) });
    }
  }

  /** A numbered deal's name says it all. */
  at(place: number): Label {
    const listed = this.listed.get(place);
    return listed ? labelOf(listed) : { deal: dealNameAt(this.deals, place) };
  }

  /** New versions of those rows that lack their cards, or whose deal file has changed under their names. */
  *relabel(rows: Iterable<Row>): Generator<Row> {
    const deals = [...this.listed.values()];
    const byName = new Map(deals.map((deal) => [deal.name, deal]));
    const byFingerprint = new Map(deals.map((deal) => [deal.fingerprint, deal]));
    for (const row of rows) {
      const named = byName.get(row.deal);
      const same = named?.fingerprint === row.fingerprint ? named : byFingerprint.get(row.fingerprint ?? '');
      if (same && (same !== named || !row.position)) yield { ...row, ...labelOf(same) };
      else if (named && !same) yield { ...row, deal: `formerly ${row.deal}` };
    }
  }
}

/** Keeps a run's answers in a result file, and recalls those that the file already holds. */
export class ResultStore<Result> implements Store<Result> {
  /** How many of the run's questions the file answers. */
  readonly known: number = 0;
  /** The file holds rows that later ones have replaced. */
  private untidy: boolean;
  /** The file names this release among its writers. */
  private signed: boolean;

  private constructor(
    private readonly labels: DealLabels,
    private readonly header: Header,
    private readonly appender: Appender,
    private readonly file: ResultFile,
    private readonly rows: BestRows,
    private readonly checksLosses: boolean,
  ) {
    this.untidy = rows.repeats > 0;
    this.signed = !file.header || file.writtenBy.has(RELEASE.version);
    if (!file.header) return;
    for (let place = 0; place < countDeals(labels.deals); place++) {
      const key = labels.at(place);
      for (let ruleSet = 0; ruleSet < header.ruleSets.length; ruleSet++) {
        if ((!checksLosses && rows.hasSettled(key, ruleSet)) || this.usableRow(key, ruleSet)) this.known++;
      }
    }
    for (const row of labels.relabel(rows.unnumberedRows())) this.supersede(row);
  }

  /** Refuses a file that holds anything else, or that another run is writing, and leaves it untouched. */
  static async open<Result>(
    path: string,
    { deals, ruleSets, limits: budget }: Questions,
    { command, settings, accepts, checksLosses = false }: Rows<Result> & Pick<Header, 'command'>,
  ): Promise<ResultStore<Result>> {
    const about = { format: FORMAT, version: VERSION, writtenBy: [RELEASE.version], command };
    // As it would be read back, without the fields that are undefined.
    const header: Header = JSON.parse(JSON.stringify({ ...about, ruleSets, settings, budget }));
    const labels = new DealLabels(deals, (await xxhash()).h64ToString);
    const appender = await Appender.open(path);
    let file: ResultFile | undefined;
    try {
      file = new ResultFile(path, accepts as (row: object) => boolean);
      const difference = file.header && mismatch(file.header, header);
      if (difference) throw badFile(`${path} ${difference}`);
      const rows = new BestRows([file], header);
      appender.cutAt(file.soundBytes);
      if (!file.header) appender.append(formatRow(header));
      return new ResultStore(labels, header, appender, file, rows, checksLosses);
    } catch (error) {
      file?.close();
      appender.close();
      throw error;
    }
  }

  recall(index: number): Result | undefined {
    if (this.known === 0) return undefined;
    const { length } = this.header.ruleSets;
    const row = this.usableRow(this.labels.at(Math.floor(index / length)), index % length);
    if (!row) return undefined;
    const { deal, fingerprint, position, rules, budget, ...result } = row;
    return result as Result;
  }

  keep(answers: readonly Answer<Result>[]): void {
    const { ruleSets, budget } = this.header;
    if (answers.length === 0) return;
    if (!this.signed) this.supersede(this.header);
    this.signed = true;
    let text = '';
    for (const { index, ruleSet, result } of answers) {
      const label = this.labels.at(Math.floor(index / ruleSets.length));
      const spent = isSettled(result as object) ? undefined : budget;
      text += formatRow({ ...label, rules: ruleSets[ruleSet], ...result, budget: spent });
      this.untidy ||= this.rows.get(label, ruleSet) !== undefined;
    }
    this.appender.append(text);
  }

  /** Leaves the file on disk with one row for each deal and rule set. Without room for that, it is still sound. */
  finish(onUntidy: (error: Error) => void): void {
    this.appender.sync();
    if (!this.untidy) return;
    this.appender.checkAlone();
    const file = new ResultFile(this.file.path);
    try {
      this.appender.replaceWith(new BestRows([file], this.header).lines(), [file, this.file]);
    } catch (error) {
      if (error instanceof InputError) throw error;
      onUntidy(error as Error);
    } finally {
      file.close();
    }
  }

  close(): void {
    this.file.close();
    this.appender.close();
  }

  /** Appends a line that stands in for an earlier one until the file is tidied. */
  private supersede(line: Header | Row): void {
    this.appender.append(formatRow(line));
    this.untidy = true;
  }

  /** The stored row, unless this run's budget might better it. */
  private usableRow(key: DealKey, ruleSet: number): Row | undefined {
    const row = this.rows.get(key, ruleSet);
    if (this.checksLosses && row?.verdict === 'unwinnable' && !row.checked) return undefined;
    if (!row || isSettled(row)) return row;
    return row.budget && !goesFurther(this.header.budget, row.budget) ? row : undefined;
  }
}
