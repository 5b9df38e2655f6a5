import { badFile } from '../../game/input-error.js';
import { describeRules, sameRules } from '../../game/rules.js';
import {
  contradiction,
  formatRow,
  type Header,
  isSettled,
  type ResultFile,
  type Row,
  supersedes,
} from './result-file.js';

export type DealKey = Pick<Row, 'deal' | 'fingerprint'>;

const PAGE_DIGITS = 2;

/** The name of a numbered deal's page: all but its last digits. */
const pageOf = (deal: string): string =>
  deal.slice(0, Math.max(deal.length - PAGE_DIGITS, deal.indexOf(':') + 1));

/** From deals to numbers other than 0, at about ten bytes a deal where their numbers run on. */
export class DealMap {
  private readonly pages = new Map<string, Float64Array>();
  /** By fingerprint. */
  readonly unnumbered = new Map<string, number>();

  /** 0 if the deal is absent. */
  get({ deal, fingerprint }: DealKey): number {
    if (fingerprint) return this.unnumbered.get(fingerprint) ?? 0;
    const name = pageOf(deal);
    return this.pages.get(name)?.[Number(deal.slice(name.length))] ?? 0;
  }

  set({ deal, fingerprint }: DealKey, value: number): void {
    if (fingerprint) return void this.unnumbered.set(fingerprint, value);
    const name = pageOf(deal);
    const page = this.pages.get(name) ?? new Float64Array(10 ** PAGE_DIGITS);
    page[Number(deal.slice(name.length))] = value;
    this.pages.set(name, page);
  }

  /** Numbered deals in order, then the others as they came. */
  *values(): Generator<number> {
    const { compare } = new Intl.Collator('en', { numeric: true });
    for (const [, page] of [...this.pages].sort(([a], [b]) => compare(a, b))) {
      for (const value of page) if (value !== 0) yield value;
    }
    yield* this.unnumbered.values();
  }
}

/**
 * The best row for each deal and rule set in some result files. The rows stay on disk. Memory holds only each
 * one's place: its offset and its file as one number, negated if the row is unsettled.
 */
export class BestRows {
  /** Rows that repeat a deal and rule set. */
  repeats = 0;
  private readonly places: DealMap[];

  constructor(
    private readonly files: readonly ResultFile[],
    readonly header: Header,
  ) {
    this.places = header.ruleSets.map(() => new DealMap());
    files.forEach((file, number) => {
      for (const [offset, row] of file.rows()) this.add(row, offset * files.length + number);
    });
  }

  get(key: DealKey, ruleSet: number): Row | undefined {
    const place = this.places[ruleSet].get(key);
    return place === 0 ? undefined : this.rowAt(place);
  }

  hasSettled(key: DealKey, ruleSet: number): boolean {
    return this.places[ruleSet].get(key) > 0;
  }

  /** By rule set and then by deal. */
  *rows(ruleSet?: number): Generator<Row> {
    for (const places of ruleSet === undefined ? this.places : [this.places[ruleSet]]) {
      for (const place of places.values()) yield this.rowAt(place);
    }
  }

  /** The rows of the deals that are known by their cards. */
  *unnumberedRows(): Generator<Row> {
    for (const { unnumbered } of this.places) {
      for (const place of unnumbered.values()) yield this.rowAt(place);
    }
  }

  /** The lines of one file that holds them all, each row as it was written. */
  *lines(): Generator<string> {
    const writtenBy = new Set(this.files.flatMap((file) => [...file.writtenBy]));
    yield formatRow({ ...this.header, writtenBy: [...writtenBy] });
    for (const places of this.places) {
      for (const place of places.values()) yield `${this.textAt(place)}\n`;
    }
  }

  private rowAt(place: number): Row {
    return JSON.parse(this.textAt(place));
  }

  private fileAt(place: number): ResultFile {
    return this.files[Math.abs(place) % this.files.length];
  }

  private textAt(place: number): string {
    return this.fileAt(place).textAt(Math.floor(Math.abs(place) / this.files.length));
  }

  private add(row: Row, place: number): void {
    const places = this.places[this.header.ruleSets.findIndex((rules) => sameRules(rules, row.rules))];
    const earlierPlace = places.get(row);
    if (earlierPlace !== 0) {
      this.repeats++;
      const earlier = this.rowAt(earlierPlace);
      const claims = contradiction(earlier, row);
      if (claims) {
        throw badFile(
          `the results contradict each other: deal ${row.deal} (${describeRules(row.rules)}) is ` +
            `${claims[0]} in ${this.fileAt(earlierPlace).path} but ${claims[1]} in ${this.fileAt(place).path}`,
        );
      }
      if (!supersedes(row, earlier)) return;
    }
    places.set(row, isSettled(row) ? place : -place);
  }
}
