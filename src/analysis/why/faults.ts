// What a mistake gave up, and the habit behind it. Like a way's purposes, this is read off the seen cards alone.

import { type Card, KING, rankOf, twinOf, UNSEEN } from '../../game/cards.js';
import { columnTakes, FOUNDATION, kindOfMove, type Move, WASTE } from '../../game/moves.js';
import { EMPTY_COLUMN, type Position } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import type { Rules } from '../../game/rules.js';
import { cardsInReach, playableInReach } from '../../game/stock-reach.js';
import { missingCards } from '../../game/unseen.js';
import { ruleCardFor } from '../../players/shrewd/rule-cards.js';
import { isSafe } from '../../players/shrewd/shrewd.js';
import type { Habit } from './habits.js';
import {
  childrenInNeed,
  firstMissed,
  headsIn,
  parentIn,
  reasonAbout,
  type Step,
  stepsOf,
  turnsByFirstMove,
  untilNews,
} from './purposes.js';

/**
 * What a move denied to the `cards`. With `isWanted`, the better way plays them, and otherwise they may come to be played.
 * - `place`: it took the last place for them: `parent`, or else an empty column.
 * - `parent`: it sent up a card that they could lie on.
 * - `reach`: it left them out of reach.
 */
interface Denial {
  is: 'place' | 'parent' | 'reach';
  cards: Card[];
  isWanted: boolean;
  parent?: Card;
}

export type Sacrifice =
  | Denial
  /** The better way makes the same move, but plays these first. */
  | { is: 'order'; cards: Card[] }
  /** It was for turning over one of `covered` cards in a column, and the better way's column has `more`. */
  | { is: 'depth'; covered: number; more: number }
  /** It came from the stock, and did nothing towards the next card that the player turned over. */
  | { is: 'idle' }
  /** It emptied a column that no king was ready to fill. */
  | { is: 'no-king' };

const DENYING: Record<Denial['is'], Habit> = {
  place: 'taking the place that another card needs',
  parent: 'sending a card up too soon',
  reach: 'putting a needed card out of reach',
};

/** A move that is worse than `way`. `played` begins with it, and goes on as the game did. */
export interface Slip {
  position: Position;
  played: readonly Move[];
  way: readonly Move[];
  rules: Rules;
}

/** The cards that have yet to be put anywhere: those of the stock, the covered ones, and the first on top of those. */
const unplacedIn = (position: Position, rules: Rules): Card[] =>
  [
    ...missingCards(position, rules),
    ...position.waste,
    ...position.stock,
    ...position.columns.flatMap(({ cards, covered }) => (covered > 0 ? cards.slice(0, covered + 1) : [])),
  ].filter((card) => card !== UNSEEN);

/** What the move denies to some of the cards that are wanted, or failing that to any. */
function denials({ position, played: [move], way, rules }: Slip): Denial[] {
  const after = replay(position, [move], rules).position;
  const steps = stepsOf(position, way, rules).filter(
    (step) => move.kind !== 'card' || step.move.card !== move.card,
  );
  const found: Denial[] = [];
  const deny = (is: Denial['is'], wanted: Step | undefined, others: Card[], parent?: Card): void => {
    const cards = wanted ? [wanted.move.card] : [...new Set(others)].sort((a, b) => a - b);
    if (cards.length > 0) found.push({ is, cards, isWanted: wanted !== undefined, parent });
  };
  const unplaced = unplacedIn(after, rules);

  if (move.kind === 'card' && move.to >= 0) {
    const parent = position.columns[move.to].cards.at(-1);
    const hasLostPlace = (card: Card): boolean =>
      columnTakes(position.columns[move.to], card, rules) &&
      !after.columns.some((column) => columnTakes(column, card, rules));
    const wanted = steps.find(
      (step) => step.move.to === move.to && parentIn(step) === parent && hasLostPlace(step.move.card),
    );
    deny('place', wanted, unplaced.filter(hasLostPlace), parent);
  }
  if (move.kind === 'card' && move.to === FOUNDATION && !rules.worryBack) {
    const children = childrenInNeed(after, move.card).filter((card) => unplaced.includes(card));
    deny(
      'parent',
      steps.find((step) => parentIn(step) === move.card),
      children,
    );
  }
  const inReach = cardsInReach(after, rules);
  const left = playableInReach(position, rules).filter(
    (card) => unplaced.includes(card) && !inReach.includes(card),
  );
  // Leaving a card of the better way unplayed can put a later one out of reach, and that is no doing of this move's.
  const missed = firstMissed(position, steps, rules) ? undefined : firstMissed(after, steps, rules);
  deny('reach', missed, left);
  return found;
}

/** The habit is left out where no rule of thumb would have told the move from the better way. */
export function findFault(slip: Slip): { sacrifice?: Sacrifice; habit?: Habit } {
  const { position, played, way, rules } = slip;
  const [move] = played;
  const steps = stepsOf(position, way, rules).map((step) => step.move);
  const again = steps.findIndex(
    (other) => move.kind === 'card' && other.card === move.card && other.to === move.to,
  );
  const order: Sacrifice[] =
    again > 0 ? [{ is: 'order', cards: [...new Set(steps.slice(0, again).map(({ card }) => card))] }] : [];
  // What the better way comes to deny too is no reason against the move.
  const denied = denials(slip).filter(({ isWanted }) => isWanted || again < 0);
  const wanted = denied.find(({ isWanted }) => isWanted);
  const sacrifice = wanted ?? denied.at(0) ?? order.at(0);
  const denying = wanted && DENYING[wanted.is];
  if (move.kind !== 'card') return { sacrifice, habit: denying };

  const { aim } = reasonAbout(position, way, rules);
  const plan = untilNews(position, played, rules);
  const own = plan && reasonAbout(position, plan, rules);
  if (own?.aim.is === 'turn' && turnsByFirstMove(own)) {
    const { covered } = own.aim;
    // A plan may send up what it needs, so that is no habit of its own.
    if (wanted && wanted.is !== 'parent') return { sacrifice, habit: denying };
    if (aim.is === 'turn' && aim.covered > covered)
      return {
        sacrifice: { is: 'depth', covered, more: aim.covered },
        habit: 'digging in a shallower column',
      };
    const shutsOutTwin =
      move.from === WASTE &&
      sacrifice?.is === 'place' &&
      missingCards(position, rules).includes(twinOf(move.card));
    return {
      sacrifice,
      habit: shutsOutTwin && ruleCardFor(rules).rules.twin ? 'leaving no room for a covered twin' : undefined,
    };
  }
  const parent = denied.find(({ is }) => is === 'parent');
  const isSafeUp = move.to === FOUNDATION && isSafe(position, move.card);
  if (parent && !isSafeUp) return { sacrifice: wanted ?? parent, habit: 'sending a card up too soon' };
  if (move.from === WASTE && !isSafeUp && aim.is === 'turn')
    return { sacrifice: sacrifice ?? { is: 'idle' }, habit: 'taking a stock card that no plan needs' };
  const mayHaveKing = [...headsIn(position), ...cardsInReach(position, rules)].some(
    (card) => card === UNSEEN || rankOf(card) === KING,
  );
  const isIdle =
    kindOfMove(position, move) === 'emptying a column' &&
    !mayHaveKing &&
    !columnTakes(EMPTY_COLUMN, move.card, rules);
  return isIdle
    ? { sacrifice: sacrifice ?? { is: 'no-king' }, habit: 'emptying a column with no king' }
    : { sacrifice, habit: denying };
}
