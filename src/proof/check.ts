import { formatCard } from '../game/cards.js';
import { InputError } from '../game/input-error.js';
import { type Covers, type Exit, Exits } from './exits.js';
import { afterRedeal, type Facts, follows, type Proof } from './facts.js';
import { isUnmoved, type Start } from './start.js';

/** These bound the time and memory that any proof can take. A step compares one case with one dead end. */
export const MOST_DEAD_ENDS = 2_000_000;
const STEPS_PER_DEAD_END = 2_000;
const SPARE_STEPS = 1_000_000;

export const flaw = (problem: string): InputError => new InputError('bad-certificate', problem);

const describeExit = ({ card, to }: Exit): string =>
  `${formatCard(card)} ${{ column: 'moving to a column', foundation: 'going up', anywhere: 'being played' }[to]}`;

/** What is wrong with the facts themselves, whatever the moves. */
function whyUnfit(
  { worryBack, unseen, unseenPlaces, seals }: Start,
  { suits, stock }: Facts,
): string | undefined {
  if (suits.every(({ notUp }) => notUp === 0)) return 'holds in a won position';
  if (worryBack && suits.some(({ up }) => up !== 0))
    return 'needs a card to stay up, but these rules let it come back';
  const namesUnseen = suits.some(({ unmoved }, suit) => unmoved & unseen[suit]);
  if (namesUnseen && !seals?.every((seal) => isUnmoved(seal, suits)))
    return 'needs an unseen card to stay where it is, but nothing keeps it covered';
  if (namesUnseen && stock.inReach & unseenPlaces)
    return 'needs an unseen card to stay where it is, but the draws may reach it';
  return undefined;
}

/**
 * Throws unless the proof shows that no play from the start can win: the first dead end holds there, none holds in
 * a won position, and every move from one leads to another. `onUse` hears of each link that the argument needed.
 */
export function checkProof(start: Start, proof: Proof, onUse?: (from: number, to: number) => void): void {
  if (proof.length === 0 || !follows(proof[0], start.facts.suits, start.facts.stock))
    throw flaw('the first dead end does not hold in this position, under these rules');

  let stepsLeft = SPARE_STEPS + STEPS_PER_DEAD_END * proof.length;
  proof.forEach((deadEnd, index) => {
    const fault = whyUnfit(start, deadEnd);
    if (fault) throw flaw(`dead end ${index} ${fault}`);
    const missing = deadEnd.next.find((target) => !proof[target]);
    if (missing !== undefined) throw flaw(`dead end ${index} leads to dead end ${missing}, which is missing`);

    const covers: Covers = (suits, stock) => {
      stepsLeft -= deadEnd.next.length + 1;
      if (stepsLeft < 0) throw new InputError('too-large', 'the proof takes more steps than its size allows');
      for (const target of deadEnd.next) {
        if (!follows(proof[target], suits, stock)) continue;
        onUse?.(index, target);
        return true;
      }
      return follows(deadEnd, suits, stock);
    };
    if (deadEnd.stock.redeals > 0 && !covers(deadEnd.suits, afterRedeal(start, deadEnd.stock)))
      throw flaw(`dead end ${index} does not account for a redeal`);
    const exits = new Exits(start, deadEnd);
    const open = exits.all.find((exit) => exits.leadsOut(exit, covers));
    if (open) throw flaw(`dead end ${index} does not account for ${describeExit(open)}`);
  });
}
