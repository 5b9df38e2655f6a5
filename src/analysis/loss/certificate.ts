import { formatText } from '../../deals/formats/text.js';
import { conflict } from '../../game/input-error.js';
import type { Position } from '../../game/position.js';
import { assertSupports, type Rules } from '../../game/rules.js';
import { hasUnseen } from '../../game/validate.js';
import { CERTIFICATE_FORMAT, CERTIFICATE_VERSIONS, formatProof } from '../../proof/format.js';
import { CHECKER_SUPPORT } from '../../proof/start.js';
import { Budget, type WatchedLimits } from '../../solver/budget.js';
import { proveLoss, withFreeStock } from '../../solver/certify/cases.js';
import { namesOtherCards } from './check-certificate.js';

/** A claim that a position is lost, and its proof. docs/proofs.md gives the format. */
export interface Certificate {
  format: typeof CERTIFICATE_FORMAT;
  version: 1 | 2;
  deal: string;
  /** In the text format. */
  position: string;
  rules: Rules;
  /** In version 1. */
  proof?: string[];
  /** In version 2: each names more of the unseen cards, and together they take in every way for them to lie. */
  cases?: { position: string; proof: string[] }[];
}

/** `option` is the one that asked for proofs. */
export function assertCertifiable(rules: Rules, option: string, goal?: string): void {
  assertSupports(CHECKER_SUPPORT, rules, 'losses cannot be certified in', option);
  if (goal === undefined) return;
  const problem = 'a certificate proves that a game cannot be won, and says nothing of another goal';
  throw conflict(problem, option);
}

/** One certificate, or none if no proof is found within the limits. */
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
  const proved = cases.map((lost) => ({
    position: formatText(lost.position),
    proof: formatProof(lost.start, lost.proof),
  }));
  const { whole, byCases } = CERTIFICATE_VERSIONS;
  return [
    {
      format: CERTIFICATE_FORMAT,
      version: proved.length > 1 ? byCases : whole,
      // A caller may have numbered deals of its own, and that must not pass for one of ours.
      deal: namesOtherCards(deal, position) ? `${deal} (as given)` : deal,
      position: proved.length > 1 ? formatText(position) : proved[0].position,
      rules,
      ...(proved.length > 1 ? { cases: proved } : { proof: proved[0].proof }),
    },
  ];
}
