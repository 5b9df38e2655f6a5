import { DECK_SIZE } from '../../game/cards.js';
import { countBits } from '../../solver/bits.js';
import { couldBeUp, NO_SLOT } from '../../solver/klondike/card-sets.js';
import { StepNode, Visited, worriedBack } from './node.js';
import { type CardStep, RAISE, type SeenState, type Setting, slotsOf } from './seen-state.js';

/** Finds, depth first, the most cards that can go up without another card being seen. */
export class BestEnd {
  /** The steps that do it. */
  steps: CardStep[] = [];
  private most = 0;
  private ceiling = 0;
  private nodesLeft = 0;
  private readonly nodes = [new StepNode()];
  private readonly visited: Visited;

  constructor(capacity: number) {
    this.visited = new Visited(capacity);
  }

  /** Returns the number of cards up at the end. The limit is on states, and at most the capacity. */
  search(start: SeenState, setting: Setting, limit: number): number {
    const free0 = start.up0 | start.loose0 | start.stock0 | (start.tops0 & ~setting.covering0);
    const free1 = start.up1 | start.loose1 | start.stock1 | (start.tops1 & ~setting.covering1);
    this.ceiling = countBits(couldBeUp(free0, free1)) + countBits(couldBeUp(free1, free0));
    this.most = start.cardsUp;
    this.nodesLeft = limit;
    this.visited.clear();
    this.nodes[0].copy(start);
    this.steps = [];
    if (this.most < this.ceiling) this.visit(0, setting);
    return this.most;
  }

  /** Returns whether the search is over. */
  private visit(depth: number, setting: Setting): boolean {
    const node = this.nodes[depth];
    if (!this.visited.add(node.hash())) return false;
    if (this.isOver(depth)) return true;
    node.findSteps(setting);
    const fixed0 = node.tops0 & setting.covering0;
    const fixed1 = node.tops1 & setting.covering1;
    node.raise0 &= ~fixed0;
    node.raise1 &= ~fixed1;
    node.lay0 &= ~fixed0;
    node.lay1 &= ~fixed1;
    if (node.parent && worriedBack(node)) {
      // A card comes back only to carry another.
      node.raise0 = node.raise1 = 0;
      node.lay0 &= ~node.parent.lay0;
      node.lay1 &= ~node.parent.lay1;
    } else {
      const safe = node.safeRaise(setting);
      if (safe !== NO_SLOT) return this.try(depth, safe, setting);
    }
    const raises = slotsOf(node.raise0 & ~node.stock0, node.raise1 & ~node.stock1);
    return (
      raises.some((slot) => this.try(depth, RAISE | slot, setting)) ||
      node.stockSteps(setting).some((step) => this.try(depth, step, setting)) ||
      slotsOf(node.lay0 & ~node.stock0, node.lay1 & ~node.stock1).some((slot) =>
        this.try(depth, slot, setting),
      )
    );
  }

  private isOver(depth: number): boolean {
    const node = this.nodes[depth];
    // With nothing covered and nothing to draw, the lowest card left can always go up.
    const cardsUp = this.ceiling === DECK_SIZE && node.places === 0 ? DECK_SIZE : node.cardsUp;
    if (cardsUp > this.most) {
      this.most = cardsUp;
      this.steps.length = depth;
      for (let i = 0; i < depth; i++) this.steps[i] = this.nodes[i + 1].step;
    }
    return this.most === this.ceiling || --this.nodesLeft <= 0;
  }

  private try(depth: number, step: CardStep, setting: Setting): boolean {
    if (depth + 1 === this.nodes.length) this.nodes.push(new StepNode());
    this.nodes[depth + 1].follow(this.nodes[depth], step, setting);
    return this.visit(depth + 1, setting);
  }
}
