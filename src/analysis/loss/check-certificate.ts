// Reads a certificate's position and rules, and hands its proof to the checker. Nothing here touches the solver.

import { looksLikeDealName, parseDealName } from '../../deals/deal-name.js';
import { dealAt } from '../../deals/deal-source.js';
import { jsonFields } from '../../deals/formats/json-objects.js';
import { parseText } from '../../deals/formats/text.js';
import { atPlace, faultOf, InputError, orFault } from '../../game/input-error.js';
import type { Position } from '../../game/position.js';
import { assertSupports, type Rules, readStoredRules } from '../../game/rules.js';
import { assertPlayable } from '../../game/validate.js';
import { checkCoverage, MOST_CASES, standsFor } from '../../proof/cases.js';
import { checkProof, flaw } from '../../proof/check.js';
import { CERTIFICATE_FORMAT, CERTIFICATE_VERSIONS, parseProof } from '../../proof/format.js';
import { CHECKER_SUPPORT, Start } from '../../proof/start.js';

/** The deal and the rules are missing where the certificate is too damaged to give them. */
export interface CertificateCheck {
  deal?: string;
  rules?: Rules;
  valid: boolean;
  /** Why it proves nothing, in one line. */
  error?: string;
}

export const NOT_A_CERTIFICATE = 'this is not a certificate from klondike';

type Fields = Record<string, unknown>;

function fieldsOf(certificate: unknown): Fields {
  if (typeof certificate !== 'string') return Object(certificate);
  const fields = jsonFields(certificate);
  if (fields) return fields;
  throw flaw(/^\s*\{/.test(certificate) ? 'the line is cut short or damaged' : NOT_A_CERTIFICATE);
}

function positionOf(text: unknown, { passes }: Rules): Position {
  if (typeof text !== 'string') throw flaw('the position is missing');
  return atPlace('the position', () => assertPlayable(parseText(text), { passes, allowUnseen: true }));
}

export function checkLost(position: Position, rules: Rules, proof: unknown): void {
  const start = new Start(position, rules);
  checkProof(start, parseProof(start, proof));
}

function checkCases(whole: Position, rules: Rules, cases: unknown): void {
  if (!Array.isArray(cases)) throw flaw('the cases are not a list');
  if (cases.length > MOST_CASES)
    throw new InputError('too-large', `the proof has more than ${MOST_CASES.toLocaleString('en')} cases`);
  const lost = cases.map((given, index) =>
    atPlace(`case ${index + 1}`, () => {
      const position = positionOf(given?.position, rules);
      checkLost(position, rules, given.proof);
      return position;
    }),
  );
  checkCoverage(whole, rules, lost);
}

/** A true proof under a false name would still mislead. The position may leave some of the deal's cards unseen. */
export function namesOtherCards(name: string, position: Position): boolean {
  if (!looksLikeDealName(name)) return false;
  // A file may have a name such as 2024-01-02, which is no deal's.
  const range = orFault(() => parseDealName(name));
  if (range instanceof InputError) return false;
  return !standsFor(position, dealAt({ game: 'klondike', parts: [range] }, 0).position);
}

/** Takes one line of a file of certificates, as text or parsed. Whatever is wrong with it is reported, never thrown. */
export function checkCertificate(certificate: unknown): CertificateCheck {
  const known: Pick<CertificateCheck, 'deal' | 'rules'> = {};
  const fault = faultOf(() => {
    const { format, version, deal, position: text, rules, proof, cases } = fieldsOf(certificate);
    if (format !== CERTIFICATE_FORMAT) throw flaw(NOT_A_CERTIFICATE);
    if (typeof deal === 'string') known.deal = deal;
    const { whole, byCases } = CERTIFICATE_VERSIONS;
    if (version !== whole && version !== byCases)
      throw flaw(`this release reads only certificates of version ${whole} or ${byCases}`);
    known.rules = readStoredRules(rules);
    assertSupports(CHECKER_SUPPORT, known.rules, 'no proof can be checked for');
    const position = positionOf(text, known.rules);
    if (version === whole) checkLost(position, known.rules, proof);
    else checkCases(position, known.rules, cases);
    if (namesOtherCards(known.deal ?? '', position)) throw flaw('the position is not the deal that it names');
  });
  return { ...known, valid: !fault, ...(fault && { error: fault.problem }) };
}
