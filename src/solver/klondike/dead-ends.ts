import { type DeadEnd, DeadEndIndex, PROVISIONAL } from '../learning/dead-end-index.js';
import { couldBeUp } from './card-sets.js';
import * as Fact from './facts.js';
import type { Frame } from './frame.js';
import { UNLIMITED } from './state.js';

/** After a dead end's facts, a word for each family: the cards that stay rooted whatever is played. */
export const LOCKED = Fact.FACT_WORDS;
/** And two for the rooted cards that a named one covers, which would take a loop to work out again. */
export const COVERED = LOCKED + 2;

/** Turns a frame's draft into a dead end. */
export class DeadEnds extends DeadEndIndex {
  constructor() {
    super(Fact.FACT_WORDS, 4, 32 * Fact.FEW_REDEALS + UNLIMITED);
  }

  keep(frame: Frame, nodes: number): DeadEnd {
    return this.write(this.add(nodes), frame);
  }

  suppose(frame: Frame): DeadEnd {
    return this.write(PROVISIONAL, frame);
  }

  private write(at: DeadEnd, { facts, draft, state }: Frame): DeadEnd {
    const { rows } = this;
    const { named0, named1, fixed0, fixed1 } = draft;
    rows[at + Fact.UNMOVED] = named0;
    rows[at + Fact.UNMOVED + 1] = named1;
    rows[at + Fact.FREED] = facts[Fact.FREED] & (draft.blamed0 | fixed0);
    rows[at + Fact.FREED + 1] = facts[Fact.FREED + 1] & (draft.blamed1 | fixed1);
    // A card that a named one blocks cannot be up, so there is no need to say so.
    rows[at + Fact.STUCK] = facts[Fact.STUCK] & fixed0 & couldBeUp(~named0, ~named1);
    rows[at + Fact.STUCK + 1] = facts[Fact.STUCK + 1] & fixed1 & couldBeUp(~named1, ~named0);
    rows[at + Fact.GONE] = facts[Fact.GONE] & fixed0;
    rows[at + Fact.GONE + 1] = facts[Fact.GONE + 1] & fixed1;
    rows[at + Fact.FEW_REDEALS] = 1 << draft.redeals;
    rows[at + Fact.NOT_AT_HAND] = draft.buried;
    rows[at + LOCKED] = draft.locked0 & named0;
    rows[at + LOCKED + 1] = draft.locked1 & named1;
    rows[at + COVERED] = draft.hidden0 & state.rooted0;
    rows[at + COVERED + 1] = draft.hidden1 & state.rooted1;
    return at;
  }
}
