import { certifyLoss } from '../analysis/loss/certificate.js';
import { dealAt } from '../deals/deal-source.js';
import { printable } from '../game/input-error.js';
import { describeRules } from '../game/rules.js';
import { countOf } from '../report/figures.js';
import { PendingFile } from '../runs/files/pending-file.js';
import type { Answer, Questions } from '../runs/work.js';
import { EXIT } from './exit.js';
import { complain, note } from './output.js';
import type { OutputFile } from './output-file.js';

/** Certifies each loss as it is reported, so one that a result file recalls has its certificate too. */
export class CertificateFile {
  private readonly pending: PendingFile;
  private count = 0;

  constructor(
    private readonly file: OutputFile,
    private readonly questions: Questions,
  ) {
    this.pending = new PendingFile(file.path);
    // However the run ends, even by a closed pipe. After `commit` there is nothing to discard.
    process.once('exit', () => this.pending.discard());
  }

  add({ index, ruleSet }: Answer<unknown>): void {
    const { deals, ruleSets, limits } = this.questions;
    const { name, position } = dealAt(deals, Math.floor(index / ruleSets.length));
    const rules = ruleSets[ruleSet];
    const certificates = certifyLoss(name, position, rules, limits);
    for (const certificate of certificates) this.pending.write(`${JSON.stringify(certificate)}\n`);
    this.count += certificates.length;
    if (certificates.length > 0) return;
    complain(
      `deal ${printable(name)} (${describeRules(rules)}) has no certificate: no proof was found within the limits`,
    );
    process.exitCode ||= EXIT.unknown;
  }

  commit(): void {
    this.pending.commit();
    note(`Wrote ${countOf(this.count, 'certificate')} to ${this.file.path}.`);
  }
}
