import { formatText } from '../../deals/formats/text.js';
import type { Position } from '../../game/position.js';
import { assertSupports, type Rules } from '../../game/rules.js';
import { hasUnseen } from '../../game/validate.js';
import { CERTIFICATE_FORMAT, CERTIFICATE_VERSION, formatProof } from '../../proof/format.js';
import { CHECKER_SUPPORT } from '../../proof/start.js';
import { Budget, type WatchedLimits } from '../../solver/budget.js';
import { proveLoss, withFreeStock } from '../../solver/certify/cases.js';
import { namesOtherCards } from './check-certificate.js';

/** A claim that a position is lost, and its proof. docs/proofs.md gives the format. */
export interface Certificate {
  format: typeof CERTIFICATE_FORMAT;
  version: typeof CERTIFICATE_VERSION;
  deal: string;
  /** In the text format. */
  position: string;
  rules: Rules;
  proof: string[];
}

/** `option` is the one that asked for proofs. */
export const assertCertifiable = (rules: Rules, option: string): void =>
  assertSupports(CHECKER_SUPPORT, rules, 'losses cannot be certified in', option);

/** A caller may have numbered deals of its own, and that must not pass for one of ours. */
const wholeName = (deal: string, position: Position): string =>
  namesOtherCards(deal, position) ? `${deal} (as given)` : deal;

/**
 * One certificate, or none if no proof is found within the limits. With unseen cards there may be one for each case,
 * named so that it cannot pass for a proof of the whole.
 */
export function certifyLoss(
  deal: string,
  position: Position,
  rules: Rules,
  limits: WatchedLimits,
): Certificate[] {
  let cases = proveLoss(position, rules, new Budget(limits));
  // `explainLoss` tries these rules too, and what it calls lost must have a certificate.
  if (cases === 'unknown' && hasUnseen(position))
    cases = proveLoss(position, withFreeStock(rules), new Budget(limits));
  if (typeof cases === 'string') return [];
  return cases.map((lost, index, { length }) => ({
    format: CERTIFICATE_FORMAT,
    version: CERTIFICATE_VERSION,
    deal: length > 1 ? `${deal} (case ${index + 1} of ${length})` : wholeName(deal, lost.position),
    position: formatText(lost.position),
    rules,
    proof: formatProof(lost.start, lost.proof),
  }));
}
