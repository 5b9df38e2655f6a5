import {
  type CertificateCheck,
  checkCertificate,
  NOT_A_CERTIFICATE,
} from '../../analysis/loss/check-certificate.js';
import { badFile, printable } from '../../game/input-error.js';
import { describeRules } from '../../game/rules.js';
import { countOf, formatCount } from '../../report/figures.js';
import { inputName, readLines } from '../files.js';
import type { JsonFlag, Subcommand } from '../options.js';
import { colors, EXIT, print, printJson } from '../output.js';

const MAX_LINE_MEGABYTES = 320;

function describeCheck(place: string, { deal, rules, error }: CertificateCheck): string {
  const claim = `${deal === undefined ? place : `Deal ${printable(deal)}`}${rules ? ` (${describeRules(rules)})` : ''}`;
  if (error === undefined) return `${claim}: ${colors.green('valid')}, so it cannot be won`;
  return `${claim}: ${colors.red('not valid')}: ${printable(error)}${deal === undefined ? '' : ` (${place})`}`;
}

async function* checkFile(path: string): AsyncGenerator<[place: string, CertificateCheck]> {
  let number = 0;
  let last: CertificateCheck | undefined;
  for await (const line of readLines(path, MAX_LINE_MEGABYTES)) {
    number++;
    if (line.trim() === '') continue;
    const check = checkCertificate(line);
    // A file of something else gets one complaint, and not one for each of its lines.
    if (check.error !== NOT_A_CERTIFICATE || last?.error !== NOT_A_CERTIFICATE)
      yield [`${inputName(path)}, line ${number}`, check];
    last = check;
  }
  if (!last) throw badFile(`${inputName(path)} holds no certificate`);
}

async function run(paths: string[], { json }: JsonFlag): Promise<void> {
  let [count, failed] = [0, 0];
  for (const path of paths) {
    for await (const [place, check] of checkFile(path)) {
      count++;
      if (!check.valid) {
        failed++;
        process.exitCode = EXIT.failed;
      }
      if (json) printJson(check);
      else print(describeCheck(place, check));
    }
  }
  if (json || count === 1) return;
  print(
    `\n${countOf(count, 'certificate')}: ${failed === 0 ? 'all valid' : `${formatCount(failed)} not valid`}.`,
  );
}

export const command: Subcommand = {
  description: 'check certificates of losses, without the solver',
  files: 'written by solve --certificate, or - for standard input',
  run,
};
