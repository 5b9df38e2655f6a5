import { type Card, UNSEEN } from '../../game/cards.js';
import type { Position } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { missingCards } from '../../game/unseen.js';
import { hasUnseen } from '../../game/validate.js';
import type { Proof } from '../../proof/facts.js';
import { Start } from '../../proof/start.js';
import { type Budget, withinBudget } from '../budget.js';
import type { DeadEnd } from '../dead-end-index.js';
import { bit0, bit1, slotOf } from '../klondike/card-sets.js';
import { type Extras, search, WON } from '../klondike/depth-first.js';
import { origin } from '../klondike/origin.js';
import type { Tuning } from '../klondike/tuning.js';
import { Derivations, translate, translateKept } from './derivations.js';

const seen = (cards: Card[]): Card[] => cards.filter((card) => card !== UNSEEN);

interface SeenPart {
  /** It lacks the `loose` and the `absent` cards. */
  position: Position;
  /** Face-up cards that lie on another, which may be one that is left out. */
  loose: Card[];
  /** Unseen cards that may be in a column. */
  absent: Card[];
  /** The cards that it shows at the foot of a column, though unseen cards lie under them. */
  onUnseen: Card[];
  /** How many stock cards come before the first unseen one. The order of the others is not known. */
  ordered: number;
}

/** What the search is given in place of a position with unseen cards. It allows all that any filling of them does. */
function seenPart(position: Position, rules: Rules): SeenPart {
  const { columns } = position;
  const places = [...position.waste, ...position.stock];
  const ordered = places.includes(UNSEEN) ? places.indexOf(UNSEEN) : places.length;
  const missing = hasUnseen(position) ? missingCards(position, rules) : [];
  const [waste, stock] = [seen(position.waste), seen(position.stock)];
  if (!columns.some(({ cards }) => cards.includes(UNSEEN))) {
    // Every missing card is in the stock, so it needs a parent like any other that comes from there.
    return {
      position: { ...position, waste, stock: [...stock, ...missing] },
      loose: [],
      absent: [],
      onUnseen: [],
      ordered,
    };
  }
  const rooted = columns.map(({ cards, covered }) => seen(cards.slice(0, covered + 1)));
  return {
    position: {
      ...position,
      waste,
      stock,
      columns: rooted.map((cards) => ({ cards, covered: Math.max(cards.length - 1, 0) })),
    },
    loose: seen(columns.flatMap(({ cards, covered }) => cards.slice(covered + 1))),
    absent: missing,
    onUnseen: rooted.flatMap((cards, index) => (columns[index].cards[0] === UNSEEN ? cards.slice(0, 1) : [])),
    ordered,
  };
}

const family0 = (cards: Card[]): number => cards.reduce((set, card) => set | bit0(slotOf(card)), 0);
const family1 = (cards: Card[]): number => cards.reduce((set, card) => set | bit1(slotOf(card)), 0);

/** Why there is no proof. With unseen cards the win is in a looser game, and so shows nothing. */
type NoProof = 'won' | 'unknown';

/** A dead end that holds however the unseen cards lie. */
function findDeadEnd(position: Position, rules: Rules, budget: Budget, extras?: Extras): DeadEnd | NoProof {
  const part = seenPart(position, rules);
  search.load(part.position, rules, budget, extras);
  const { state } = search.frames[0];
  origin.unseen0 = family0(part.absent);
  origin.unseen1 = family1(part.absent);
  origin.footKings0 &= ~family0(part.onUnseen);
  origin.footKings1 &= ~family1(part.onUnseen);
  state.loose0 |= family0(part.loose);
  state.loose1 |= family1(part.loose);
  state.keepOrderOf(part.ordered);
  const result = withinBudget(() => search.decide());
  return result === WON ? 'won' : (result ?? 'unknown');
}

/** As `findProof`, for a guess that a proof will confirm: nothing is recorded. */
export const seemsLost = (position: Position, rules: Rules, budget: Budget): boolean =>
  typeof findDeadEnd(position, rules, budget) === 'number';

/** The dead ends that a search finds within the budget. They show where play comes to a stop, and prove nothing. */
export function sampleDeadEnds(position: Position, rules: Rules, budget: Budget): Proof {
  findDeadEnd(position, rules, budget);
  return translateKept(new Start(position, rules));
}

/** A proof, not yet checked, that a Klondike position is lost however its unseen cards lie, if it has any. */
export function findProof(
  position: Position,
  rules: Rules,
  budget: Budget,
  tuning?: Tuning,
): Proof | NoProof {
  const recorder = new Derivations(budget.proofMemoryMb);
  const root = findDeadEnd(position, rules, budget, { tuning, recorder });
  return typeof root === 'string' ? root : translate(new Start(position, rules), recorder, root);
}
