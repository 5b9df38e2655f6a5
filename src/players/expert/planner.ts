import { DECK_SIZE } from '../../game/cards.js';
import { countBits } from '../../solver/bits.js';
import { hasSlot, slotOf } from '../../solver/klondike/card-sets.js';
import { BestEnd } from './best-end.js';
import { Describer } from './inputs.js';
import { INNER_EXTENT, INNER_ROUND, type Level } from './levels.js';
import { type Extent, Listing } from './listing.js';
import type { Network } from './network.js';
import { type StepNode, slotsOf } from './node.js';
import type { Setting } from './seen-state.js';
import { type CardStep, DRAWING, RAISE, SeenState } from './seen-state.js';

/** A listing that was cut short before it found any way on is tried again at this size. */
const WIDEST: Extent = { states: 4000, afterstates: 4000 };
/** Limits on the search for the best end: of a game that could go on, inside a look-ahead, and of one that cannot. */
const CASHING_STATES = 60;
const INNER_ENDING_STATES = 300;
const ENDING_STATES = 2000;

/** What the search keeps for each card that it looks ahead. Values run from 0 to 1: the chance of a win, or the share of the deck that goes up. */
class Ply {
  readonly listing = new Listing(WIDEST);
  readonly values = new Float64Array(WIDEST.afterstates);
  readonly state = new SeenState();
  /** The afterstates still in the running, by index, best first. */
  readonly rivals: number[] = [];
  best: StepNode | null = null;
}

/** Chooses among afterstates, by the network and by looking ahead over the cards that could turn up. */
export class Planner {
  readonly describer = new Describer();
  private readonly plies: Ply[] = [];
  private readonly ending = new BestEnd(ENDING_STATES);
  /** Of the last choice: its afterstate, or null if it ends the game, and the cards up if it does. */
  afterstate: StepNode | null = null;
  cardsUpAtEnd = 0;

  constructor(
    readonly network: Network,
    public setting: Setting,
    public level: Level,
  ) {}

  /** The steps to the best afterstate, or to the best end. */
  plan(state: SeenState): CardStep[] {
    this.choose(state, 0, this.level.rounds.length, false);
    this.afterstate = this.plies[0].best;
    if (this.afterstate) return this.afterstate.path();
    this.cardsUpAtEnd = this.ending.search(state, this.setting, ENDING_STATES);
    return this.ending.steps.length > 0 || this.cardsUpAtEnd < DECK_SIZE
      ? this.ending.steps
      : lastSteps(state);
  }

  /** The value of a state in which the player is to move. */
  value(state: SeenState): number {
    const value = this.choose(state, 0, this.level.rounds.length, true);
    this.afterstate = this.plies[0].best;
    return value;
  }

  valueOfAfterstate(afterstate: SeenState): number {
    const cards = this.level.rounds.length;
    return cards === 0 ? this.estimate(afterstate) : this.average(afterstate, 0, cards);
  }

  /** The value of an afterstate, by the network alone. */
  estimate(afterstate: SeenState): number {
    const { network, setting } = this;
    network.evaluate(this.describer.describe(afterstate, setting));
    if (!setting.paysPerCard) return network.outputs[0];
    const up = afterstate.cardsUp / DECK_SIZE;
    return up + (1 - up) * network.outputs[1];
  }

  /** The mean over the cards that could turn up, of the value of the best play that follows. */
  private average(afterstate: SeenState, depth: number, cards: number): number {
    const { setting } = this;
    const { state } = this.ply(depth + 1);
    const unseen = slotsOf(afterstate.unseen0, afterstate.unseen1);
    const drawn = Math.min(setting.draw, countBits(afterstate.undrawn));
    // Each card takes its turn on top of a draw. Those beneath it are a fixed way further round the list.
    const stride = Math.floor(unseen.length / Math.max(drawn, 1));
    let sum = 0;
    for (let i = 0; i < unseen.length; i++) {
      state.copy(afterstate);
      if (afterstate.turning !== DRAWING) state.turnUp(unseen[i], setting);
      else
        for (let k = drawn - 1; k >= 0; k--)
          state.drawUnseen(unseen[(i + k * stride) % unseen.length], setting);
      sum += this.choose(state, depth + 1, cards - 1, true);
    }
    return sum / unseen.length;
  }

  private ply(depth: number): Ply {
    while (this.plies.length <= depth) this.plies.push(new Ply());
    return this.plies[depth];
  }

  /** Leaves the best afterstate in the ply. Unless `needsValue`, it stops as soon as the choice is clear. */
  private choose(state: SeenState, depth: number, cards: number, needsValue: boolean): number {
    const { setting, level } = this;
    const ply = this.ply(depth);
    const { listing, values, rivals } = ply;
    ply.best = null;
    if ((state.unseen0 | state.unseen1) === 0) return needsValue ? this.endValue(state, depth) : 0;
    listing.list(state, setting, depth === 0 ? level.extent : INNER_EXTENT);
    if (depth === 0 && listing.afterstateCount === 0 && listing.wasCut) listing.list(state, setting);
    const { afterstates, afterstateCount } = listing;
    if (afterstateCount === 0) return needsValue && setting.paysPerCard ? this.endValue(state, depth) : 0;

    let best = 0;
    for (let i = 0; i < afterstateCount; i++) {
      values[i] = this.estimate(afterstates[i]);
      if (values[i] > values[best]) best = i;
    }
    if (cards > 0) {
      rivals.length = 0;
      for (let i = 0; i < afterstateCount; i++) rivals.push(i);
      best = this.lookAhead(ply, depth, cards, needsValue);
    }
    ply.best = afterstates[best];
    if (!setting.paysPerCard || state.undrawn !== 0) return values[best];
    // Cashing in may pay more than spoiling the stock's order to see one more card.
    const cashed = this.ending.search(state, setting, CASHING_STATES) / DECK_SIZE;
    if (cashed <= values[best]) return values[best];
    ply.best = null;
    return cashed;
  }

  /** Looks one card further each round, at fewer rivals. */
  private lookAhead(
    { listing, values, rivals }: Ply,
    depth: number,
    cards: number,
    needsValue: boolean,
  ): number {
    const byValue = (a: number, b: number): number => values[b] - values[a] || a - b;
    rivals.sort(byValue);
    for (let ahead = 1; ahead <= cards; ahead++) {
      const { width, margin } = depth === 0 ? this.level.rounds[ahead - 1] : INNER_ROUND;
      const best = values[rivals[0]];
      const worstKept = best - margin * Math.sqrt(best * (1 - best));
      let kept = 1;
      while (kept < width && kept < rivals.length && values[rivals[kept]] >= worstKept) kept++;
      rivals.length = kept;
      if (kept === 1 && !needsValue) break;
      for (const rival of rivals) values[rival] = this.average(listing.afterstates[rival], depth, ahead);
      rivals.sort(byValue);
    }
    return rivals[0];
  }

  private endValue(state: SeenState, depth: number): number {
    const { setting } = this;
    if (setting.stockIsFree && (state.unseen0 | state.unseen1) === 0) return 1;
    const cardsUp = this.ending.search(state, setting, depth === 0 ? ENDING_STATES : INNER_ENDING_STATES);
    return setting.paysPerCard || cardsUp === DECK_SIZE ? cardsUp / DECK_SIZE : 0;
  }
}

/** With nothing covered and nothing to draw, the cards go up in rank order. */
const lastSteps = ({ up0, up1 }: SeenState): CardStep[] =>
  Array.from({ length: DECK_SIZE }, (_, card) => slotOf(card)).flatMap((slot) =>
    hasSlot(up0, up1, slot) ? [] : RAISE | slot,
  );
