import { type Card, rankOf, suitOf } from '../../game/cards.js';
import { FOUNDATION, type Place, WASTE } from '../../game/moves.js';
import type { Layout, Plan, Play } from './layout.js';
import { NO_CARD, type SharedPile } from './pile.js';
import type { Steps } from './steps.js';

/** The first column that passes the test, starting from the preferred one, or -1. */
const findColumn = ({ piles }: Layout, preferred: Place, test: (pile: SharedPile) => boolean): Place =>
  preferred >= 0 && test(piles[preferred]) ? preferred : piles.findIndex(test);

function playFromRow(layout: Layout, card: Card, to: Place): boolean {
  layout.readRow();
  const reach = layout.reach.nearestFirst.find(({ index }) => layout.row[index] === card);
  if (!reach || layout.dealsOntoColumns) return false;
  layout.play(reach, to);
  return true;
}

/**
 * Makes a move of a line whose earlier moves may have changed, so its columns are only a preference. A move to a
 * column that cannot be made is passed over. False if a card cannot go up, and is not up.
 */
function attempt(layout: Layout, play: Play, steps: Steps): boolean {
  const { card, from, to } = play;
  if (card === NO_CARD) layout.redo(play);
  else if (to === FOUNDATION) {
    if (!layout.canGoUp(card)) return layout.topOf(suitOf(card)) >= rankOf(card);
    const source = findColumn(layout, from, (pile) => pile.card === card);
    if (source < 0) return playFromRow(layout, card, to);
    layout.move(card, source, to);
  } else {
    const target = findColumn(layout, to, (pile) => steps.takes(pile, card));
    if (target < 0) return true;
    if (from === WASTE) playFromRow(layout, card, target);
    else if (from === FOUNDATION) {
      if (layout.foundationAt(card, rankOf(card)) >= 0) layout.move(card, from, target);
    } else {
      const source = findColumn(layout, from, (pile) => pile.upTo(card) !== undefined);
      if (source >= 0 && source !== target) layout.move(card, source, target);
    }
  }
  return true;
}

/** Leaves out each move that the rest can do without. */
export function trim(plan: Plan, layout: Layout, steps: Steps): Plan {
  let best = plan;
  layout.restart();
  for (let at = 0; at < best.plays.length; ) {
    const { plays, length } = best;
    const isNeeded = plays[at].to === FOUNDATION && plays[at].from !== WASTE && layout.isForWin;
    for (let next = at + 1; !isNeeded && next < plays.length && layout.shortfall > 0; next++)
      if (!attempt(layout, plays[next], steps) || layout.length + layout.shortfall >= length) break;
    const isShorter = layout.shortfall === 0 && layout.length < length;
    if (isShorter) best = layout.planSince();
    layout.undoTo(at);
    if (!isShorter) layout.redo(plays[at++]);
  }
  return best;
}
