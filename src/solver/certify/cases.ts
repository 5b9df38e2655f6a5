import { type Card, UNSEEN } from '../../game/cards.js';
import { clonePosition, type Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { hidingPiles, missingCards, sampleUnseen } from '../../game/unseen.js';
import { hasUnseen } from '../../game/validate.js';
import { checkProof, MOST_DEAD_ENDS } from '../../proof/check.js';
import type { Proof } from '../../proof/facts.js';
import { Start } from '../../proof/start.js';
import { type Budget, withinBudget } from '../budget.js';
import { searchKlondike } from '../klondike/search.js';
import { findProof } from './prove.js';
import { proveSealed } from './sealed.js';

/** A position, and a checked proof that it is lost. */
export interface LostCase {
  start: Start;
  position: Position;
  proof: Proof;
}

/** `winnable` if it can be won, for at least one way in which its unseen cards could lie. */
export type CaseFinding = LostCase[] | 'winnable' | 'unknown';

/** Cases multiply fast, so those that are not settled within this many nodes are hardly ever settled. */
const NODES_FOR_CASES = 200_000;
/** Setting a case up takes about as long as searching this many nodes. */
const NODES_PER_CASE = 100;
/** With more unseen cards than this, and some of them in the stock, the cases are too many to begin on. */
const MOST_UNSEEN_SPLIT = 8;
const FILLINGS_TRIED = 10;
const NODES_PER_FILLING = 5_000;

/** No rules allow more than these, under which any stock card can be had at any time. */
export const withFreeStock = (rules: Rules): Rules => ({ ...rules, draw: 1, passes: null });

/** A proof of our own that fails the check is a bug, and no fault of the user's. */
export function checkedCase(start: Start, position: Position, proof: Proof): LostCase {
  try {
    return { start, position, proof: trimProof(start, proof) };
  } catch (error) {
    throw new Error(`the solver found a loss, but its proof fails: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

/** One position for each card that could be the next to turn up: the one under `seal`, or else the first unseen. */
function splitOn(position: Position, rules: Rules, seal: Card | undefined): Position[] {
  return missingCards(position, rules).map((card) => {
    const filled = clonePosition(position);
    const sealed = filled.columns.find(({ cards }) => seal !== undefined && cards.includes(seal))?.cards;
    const pile = sealed ?? (hidingPiles(filled).findLast((cards) => cards.includes(UNSEEN)) as Card[]);
    const isStock = pile === filled.stock || pile === filled.waste;
    pile[isStock ? pile.indexOf(UNSEEN) : pile.lastIndexOf(UNSEEN)] = card;
    return filled;
  });
}

/** One filling that wins shows that there is no proof to look for. */
function findsWin(position: Position, rules: Rules, budget: Budget, tries: number): boolean {
  const fillings = sampleUnseen(position, rules, budget.nodes);
  const search = () => withinBudget(() => searchKlondike(fillings.next().value, rules, budget));
  for (let left = tries; left > 0; left--) {
    if (budget.capped(NODES_PER_FILLING, search)?.verdict === 'winnable') return true;
  }
  return false;
}

function findCases(position: Position, rules: Rules, budget: Budget): CaseFinding {
  const start = new Start(position, rules);
  const lostBy = (proof: Proof): CaseFinding => [checkedCase(start, position, proof)];
  const proof = findProof(position, rules, budget);
  if (typeof proof !== 'string') return proof.length > MOST_DEAD_ENDS ? 'unknown' : lostBy(proof);
  if (proof === 'unknown') return proof;
  if (!hasUnseen(position)) return 'winnable';

  const areAllCovered = start.seals !== undefined && start.unseenPlaces === 0;
  const mayBeSettled = areAllCovered || missingCards(position, rules).length <= MOST_UNSEEN_SPLIT;
  if (findsWin(position, rules, budget, mayBeSettled ? 1 : FILLINGS_TRIED)) return 'winnable';
  const sealed = start.seals && proveSealed(start, start.seals, budget);
  if (sealed?.proof) return lostBy(sealed.proof);
  if (!mayBeSettled) return 'unknown';

  return budget.capped(NODES_FOR_CASES, () => {
    const cases: LostCase[] = [];
    for (const filled of splitOn(position, rules, sealed?.broken)) {
      for (let node = 0; node < NODES_PER_CASE; node++) budget.countNode();
      const finding = findCases(filled, rules, budget);
      if (typeof finding === 'string') return finding;
      cases.push(...finding);
    }
    return cases;
  });
}

/**
 * Proves that a Klondike position is lost, however its unseen cards lie if it has any. That is nearly always one case.
 * If it takes more, each names some of the unseen cards, and together they take in every way for them to lie.
 */
export const proveLoss = (position: Position, rules: Rules, budget: Budget): CaseFinding =>
  withinBudget(() => findCases(position, rules, budget)) ?? 'unknown';

/** Checks a proof, and keeps only the dead ends and links that the check needed. */
export function trimProof(start: Start, proof: Proof): Proof {
  const used = proof.map((): number[] => []);
  checkProof(start, proof, (from, to) => {
    if (!used[from].includes(to)) used[from].push(to);
  });
  const indexes = new Map([[0, 0]]);
  const renumber = (old: number): number => indexes.get(old) ?? indexes.set(old, indexes.size).size - 1;
  // The map grows as it is walked.
  return Array.from(indexes.keys(), (old) => {
    const { suits, stock, next } = proof[old];
    const needed = next.filter((to, at) => used[old].includes(to) && next.indexOf(to) === at);
    return { suits, stock, next: needed.map(renumber) };
  });
}
