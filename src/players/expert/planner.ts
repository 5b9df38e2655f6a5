import { DECK_SIZE } from '../../game/cards.js';
import { countBits } from '../../solver/bits.js';
import { hasSlot, withTwins } from '../../solver/klondike/card-sets.js';
import { BestEnd } from './best-end.js';
import { Describer } from './inputs.js';
import { INNER_EXTENT, type Level, MIDGAME_UNSEEN } from './levels.js';
import { type Extent, Listing } from './listing.js';
import type { Network } from './network.js';
import { StepNode } from './node.js';
import { type CardStep, DRAWING, RAISE, SeenState, type Setting, slotsOf } from './seen-state.js';

/** A listing that was cut short before it found any way on is tried again at this size. */
const WIDEST: Extent = { states: 4000, afterstates: 4000 };
/** Limits on the search for the best end: of a game that could go on, inside a look-ahead, and of one that cannot. */
const CASHING_STATES = 60;
const INNER_ENDING_STATES = 300;
const ENDING_STATES = 2000;
const OPENING_COVERED = 21;
const AS_GOOD_AS_WON = 0.99;

/** What the search keeps for each card that it looks ahead. Values run from 0 to 1: the chance of a win, or the share of the deck that goes up. */
class Ply {
  readonly listing = new Listing(WIDEST);
  readonly values = new Float64Array(WIDEST.afterstates);
  readonly state = new SeenState();
  best: StepNode | null = null;
}

/** Chooses among afterstates, by the network and by looking ahead over the cards that could turn up. */
export class Planner {
  readonly describer = new Describer();
  private readonly plies: Ply[] = [];
  private readonly ending = new BestEnd(ENDING_STATES);
  /** What looking ahead has found. Positions a move or two apart share most of their afterstates. */
  private readonly averages = new Map<string, number>();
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
    return this.ending.steps;
  }

  /**
   * The plan, made safe to follow one step at a time with a fresh plan after each. Only worrying back could
   * circle, by a plan that sends up the card that the last one brought down. So in a state that another plan
   * reaches by bringing a card down, that plan goes on, and it next puts a card on that one for good.
   */
  steadyPlan(state: SeenState): CardStep[] {
    const { setting } = this;
    const steps = this.plan(state);
    if (steps.length === 0 || !canBeUndone(steps[0], state, setting)) return steps;
    const node = StepNode.at(state);
    node.findSteps(setting);
    const carriers0 = node.raise0 & node.loose0 & (withTwins(node.lay0) << 2);
    const carriers1 = node.raise1 & node.loose1 & (withTwins(node.lay1) << 2);
    for (const slot of slotsOf(carriers0, carriers1)) {
      const [first, ...others] = this.steadyPlan(node.after(RAISE | slot, setting));
      if (first === slot) return others;
    }
    // Those other plans have overwritten what this one left.
    return carriers0 | carriers1 ? this.plan(state) : steps;
  }

  /** The value of a state in which the player is to move. */
  value(state: SeenState): number {
    const value = this.choose(state, 0, Math.min(this.level.rounds.length, 1), true);
    this.afterstate = this.plies[0].best;
    return value;
  }

  /** As `value`, but without looking ahead. */
  glance(state: SeenState, extent = INNER_EXTENT): number {
    return this.choose(state, 0, 0, true, extent);
  }

  valueOfAfterstate(afterstate: SeenState): number {
    return this.level.rounds.length === 0 ? this.estimate(afterstate) : this.average(afterstate, 0, 1);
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
    const key = depth === 0 ? `${cards} ${afterstate.key(setting)}` : '';
    const known = this.averages.get(key);
    if (known !== undefined) return known;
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
      sum += this.choose(state, depth + 1, cards - 1, true, INNER_EXTENT);
    }
    if (key) this.averages.set(key, sum / unseen.length);
    return sum / unseen.length;
  }

  private ply(depth: number): Ply {
    while (this.plies.length <= depth) this.plies.push(new Ply());
    return this.plies[depth];
  }

  /** Leaves the best afterstate in the ply. Unless `needsValue`, it stops as soon as the choice is clear. */
  private choose(
    state: SeenState,
    depth: number,
    cards: number,
    needsValue: boolean,
    extent = this.level.extent,
  ): number {
    const { setting } = this;
    const ply = this.ply(depth);
    const { listing, values } = ply;
    ply.best = null;
    if ((state.unseen0 | state.unseen1) === 0) return needsValue ? this.endValue(state, depth) : 0;
    listing.list(state, setting, extent);
    if (depth === 0 && listing.afterstateCount === 0 && listing.wasCut) listing.list(state, setting);
    const { afterstates, afterstateCount } = listing;
    if (afterstateCount === 0) return needsValue && setting.paysPerCard ? this.endValue(state, depth) : 0;

    let best = 0;
    for (let i = 0; i < afterstateCount; i++) {
      values[i] = this.estimate(afterstates[i]);
      if (values[i] > values[best]) best = i;
    }
    // Cashing in may pay more than spoiling the stock's order to see one more card.
    const mayCashIn = setting.paysPerCard && state.undrawn === 0;
    ply.best = afterstates[best];
    const value = cards > 0 ? this.lookAhead(ply, depth, cards, needsValue || mayCashIn) : values[best];
    const cashed = mayCashIn ? this.ending.search(state, setting, CASHING_STATES) / DECK_SIZE : 0;
    if (cashed <= value) return value;
    ply.best = null;
    return cashed;
  }

  /** Looks one card further each round, at fewer rivals. Returns the best value of the first round. */
  private lookAhead(ply: Ply, depth: number, cards: number, needsValue: boolean): number {
    const { listing, values } = ply;
    const byValue = (a: number, b: number): number => values[b] - values[a] || a - b;
    const unseen = countBits(listing.states[0].unseen0) + countBits(listing.states[0].unseen1);
    let rivals = [...Array(listing.afterstateCount).keys()].sort(byValue);
    // The one-pass network never practised drawing when it would sooner turn a card, and overrates what follows.
    const isDraw = (rival: number): boolean => listing.afterstates[rival].turning === DRAWING;
    if (listing.states[0].redeals === 0 && !isDraw(rivals[0]))
      rivals = rivals.filter((rival) => !isDraw(rival));
    // With fewer cards unseen a rival costs less to try, and the network's errors are larger.
    const breadth = depth === 0 ? MIDGAME_UNSEEN / Math.min(unseen, OPENING_COVERED) : 1;
    let value = 0;
    for (let ahead = 1; ahead <= cards; ahead++) {
      const {
        width,
        margin,
        mostUnseen = unseen,
      } = depth === 0 ? this.level.rounds[ahead - 1] : this.level.innerRound;
      const best = values[rivals[0]];
      const worstKept = best - breadth * margin * Math.sqrt(best * (1 - best));
      rivals = rivals.slice(0, breadth * width).filter((rival) => values[rival] >= worstKept);
      const isClear = rivals.length === 1 || (ahead > 1 && best > AS_GOOD_AS_WON);
      if (unseen > mostUnseen || (isClear && (ahead > 1 || !needsValue))) break;
      for (const rival of rivals) values[rival] = this.average(listing.afterstates[rival], depth, ahead);
      rivals.sort(byValue);
      if (ahead === 1) value = values[rivals[0]];
    }
    ply.best = listing.afterstates[rivals[0]];
    return value;
  }

  private endValue(state: SeenState, depth: number): number {
    const { setting } = this;
    if (setting.stockIsFree && (state.unseen0 | state.unseen1) === 0) return 1;
    const cardsUp = this.ending.search(state, setting, depth === 0 ? ENDING_STATES : INNER_ENDING_STATES);
    return setting.paysPerCard || cardsUp === DECK_SIZE ? cardsUp / DECK_SIZE : 0;
  }
}

export const canBeUndone = (
  step: CardStep,
  { loose0, loose1, up0, up1 }: SeenState,
  { worryBack }: Setting,
): boolean =>
  worryBack &&
  (step & RAISE ? hasSlot(loose0, loose1, step ^ RAISE) : step < RAISE && hasSlot(up0, up1, step));
