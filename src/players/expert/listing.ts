import { lowestBit } from '../../solver/bits.js';
import { bit0, bit1, hasSlot, NO_SLOT } from '../../solver/klondike/card-sets.js';
import { StepNode, Visited, worriedBack } from './node.js';
import { type CardStep, DRAW_UNSEEN, RAISE, type SeenState, type Setting } from './seen-state.js';

/** A listing stops at either limit. Afterstates cost far more than states, since each must be valued. */
export interface Extent {
  readonly states: number;
  readonly afterstates: number;
}

/**
 * Lists, breadth first, the states that steps reach without showing a card, and the afterstates: those in
 * which a card is about to be seen.
 */
export class Listing {
  readonly states: StepNode[] = [new StepNode()];
  stateCount = 0;
  readonly afterstates: StepNode[] = [];
  afterstateCount = 0;
  private extent: Extent;
  private readonly worth = new WorthTaking();
  private readonly visited: Visited;

  /** With no room for afterstates, it finds how far play could go if no card that turned up were any use. */
  constructor(private readonly capacity: Extent) {
    this.extent = capacity;
    this.visited = new Visited(capacity.states + capacity.afterstates);
  }

  /** Whether the limit may have cut the last listing short. */
  get wasCut(): boolean {
    return this.stateCount === this.extent.states;
  }

  list(start: SeenState, setting: Setting, extent = this.capacity): void {
    const { states } = this;
    states[0].copy(start);
    states[0].turning = 0;
    this.stateCount = 1;
    this.afterstateCount = 0;
    this.extent = extent;
    this.visited.clear();
    this.visited.add(states[0].hash());
    // Safe steps at the start make the state after them the true start.
    let first = 0;
    for (let i = 0; i < this.stateCount; i++) {
      if (this.afterstateCount === extent.afterstates && extent.afterstates > 0) return;
      const node = states[i];
      node.findSteps(setting);
      // Nothing more can be added, but each state's steps are still wanted.
      if (this.stateCount === extent.states && extent.afterstates === 0) continue;
      const safe = i === first ? node.safeRaise(setting) : NO_SLOT;
      if (safe !== NO_SLOT) {
        this.offer(node, safe, setting);
        first++;
      } else this.expand(node, i === first ? null : node.parent, setting);
    }
  }

  private expand(node: StepNode, parent: StepNode | null, setting: Setting): void {
    const { worth } = this;
    worth.find(node, parent, setting);
    this.offerEach(node, worth.raise0, RAISE, setting);
    this.offerEach(node, worth.raise1, RAISE | 32, setting);
    this.offerEach(node, worth.lay0, 0, setting);
    this.offerEach(node, worth.lay1, 32, setting);
    if (worth.drawUnseen) this.offer(node, DRAW_UNSEEN, setting);
  }

  private offerEach(node: StepNode, cards: number, kind: CardStep, setting: Setting): void {
    for (let rest = cards; rest !== 0; rest &= rest - 1) this.offer(node, kind | lowestBit(rest), setting);
  }

  private offer(node: StepNode, step: CardStep, setting: Setting): void {
    const { states, afterstates } = this.extent;
    if (afterstates > 0 ? !showsCard(node, step, setting) : step !== DRAW_UNSEEN) {
      if (this.stateCount < states && this.isNew(this.states, this.stateCount, node, step, setting))
        this.stateCount++;
    } else if (this.afterstateCount < afterstates) {
      if (this.isNew(this.afterstates, this.afterstateCount, node, step, setting)) this.afterstateCount++;
    }
  }

  private isNew(nodes: StepNode[], at: number, parent: StepNode, step: CardStep, setting: Setting): boolean {
    if (at === nodes.length) nodes.push(new StepNode());
    nodes[at].follow(parent, step, setting);
    return this.visited.add(nodes[at].hash());
  }
}

const showsCard = ({ tops0, tops1 }: SeenState, step: CardStep, { covering0, covering1 }: Setting): boolean =>
  step === DRAW_UNSEEN || ((step & 32 ? tops1 & covering1 : tops0 & covering0) & (1 << step)) !== 0;

// Steps that can wait are left out of a listing: seeing a card first tells more, and the step will still be there.

const EVERY_CARD = -1;

/** The steps worth taking from one node. */
class WorthTaking {
  lay0 = 0;
  lay1 = 0;
  raise0 = 0;
  raise1 = 0;
  drawUnseen = false;

  /** At the start of a listing nothing can wait, and there is no `parent`. */
  find(node: StepNode, parent: StepNode | null, setting: Setting): void {
    this.lay0 = node.lay0;
    this.lay1 = node.lay1;
    this.raise0 = node.raise0;
    this.raise1 = node.raise1;
    const shiftedStock = tookFromOrder(node, setting);
    this.drawUnseen = node.undrawn !== 0 && (!parent || shiftedStock);
    node.hasWaitingStep = parent !== null && !shiftedStock && stockCardCouldWait(node, parent, setting);
    if (!parent) return;

    const covering0 = node.tops0 & setting.covering0;
    const covering1 = node.tops1 & setting.covering1;
    // Taking a card from an ordered stock matters in itself. Any other step matters only for what it allows.
    if (shiftedStock || halfFrees(node, parent)) this.dropOld(parent, covering0, covering1);
    else this.dropOld(parent, EVERY_CARD, EVERY_CARD);
    if (node.hasWaitingStep) this.dropOld(node, covering0, covering1);
    if (setting.worryBack && worriedBack(node)) this.raise0 = this.raise1 = 0;
    if (setting.draw === 1) this.dropPassed(node, parent, setting);
  }

  /** At draw 1, a card that could have been taken on the way is not worth a redeal. */
  private dropPassed(node: StepNode, parent: StepNode, { stockSlots }: Setting): void {
    for (let passed = parent.inReach & node.afterRedeal; passed !== 0; passed &= passed - 1) {
      const slot = stockSlots[lowestBit(passed)];
      this.dropOld(parent, bit0(slot), bit1(slot));
    }
  }

  /** Drops the steps of these cards that the given node allows too. */
  private dropOld({ lay0, lay1, raise0, raise1 }: StepNode, cards0: number, cards1: number): void {
    this.lay0 &= ~(lay0 & cards0);
    this.lay1 &= ~(lay1 & cards1);
    this.raise0 &= ~(raise0 & cards0);
    this.raise1 &= ~(raise1 & cards1);
  }
}

const tookFromOrder = (node: StepNode, setting: Setting): boolean =>
  node.parent !== null &&
  node.places !== node.parent.places &&
  !setting.stockIsFree &&
  !node.hasSparePasses(setting);

/** Whether the step made a card the next for its foundation, while something that cannot yet move lies on it. */
const halfFrees = (node: StepNode, parent: StepNode): boolean =>
  ((node.next0 & ~parent.next0 & (node.loose0 | node.tops0) & ~node.raise0) |
    (node.next1 & ~parent.next1 & (node.loose1 | node.tops1) & ~node.raise1)) !==
  0;

/** Whether the steps since the last stock card was taken could have come before it. */
function stockCardCouldWait({ step }: StepNode, parent: StepNode, setting: Setting): boolean {
  if (parent.hasWaitingStep) return true;
  const before = parent.parent;
  if (!before || !tookFromOrder(parent, setting)) return false;
  return step & RAISE
    ? hasSlot(before.raise0, before.raise1, step ^ RAISE)
    : hasSlot(before.lay0, before.lay1, step);
}
