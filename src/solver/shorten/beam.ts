import { countBits } from '../bits.js';
import { NODE_BITS } from './nodes.js';
import type { Tree } from './tree.js';

/** An entry is a guess, as a positive whole number, and then a node's number, so that entries sort as numbers. */
const NODES = 2 ** NODE_BITS;
const entryFor = (likely: number): number => Math.round(2 ** 14 * (likely + 500)) * NODES;
const guessIn = (entry: number): number => Math.floor(entry / NODES);

/** How many more nodes wait than are expanded, in case the first of them turn out to be lost. */
const RESERVES = 4;
/** In moves, for each card that is in one row and not in the other. */
const COST_OF_STRAYING = 1;

export interface Beam {
  /** How many nodes of each length are expanded. */
  width: number;
  /** Favours the layouts that have played the same cards of the row as the guide, so as to polish its line. */
  nearGuide?: boolean;
  /** Asked about the nodes of each length, the most promising first, until it says no. */
  isLost?: () => boolean;
}

/** The most promising of the nodes that lines of one length reach. */
class Level {
  readonly entries: number[] = [];
  /** An entry must be below this to be let in. */
  bar = Infinity;

  /** With `varied`, it keeps one of the entries with equal guesses. */
  cutTo(size: number, varied: boolean): void {
    const { entries } = this;
    let kept = 0;
    for (const entry of entries.sort((a, b) => a - b)) {
      if (kept === size) break;
      if (!varied || kept === 0 || guessIn(entry) > guessIn(entries[kept - 1])) entries[kept++] = entry;
    }
    entries.length = kept;
    if (kept === size) this.bar = entries[kept - 1];
  }
}

function countChanges(row: Uint16Array, other = row): number {
  let changes = 0;
  for (let word = 0; word < row.length; word++) changes += countBits(row[word] ^ other[word]);
  return changes;
}

/** For each size, the row that the guide had then. */
function rowsOfGuide(tree: Tree): (Uint16Array | undefined)[] {
  const rows: Uint16Array[] = [];
  for (let node = 0; node < tree.nodes.size; node++) {
    tree.goTo(node);
    rows[tree.layout.rowSize] = tree.layout.inRow.slice();
  }
  return rows;
}

/**
 * Looks for a line below the tree's limit, breadth first, but with only so many nodes of each length. The nodes
 * that the tree was planted with are always among them, so a beam that starts badly can still improve a line's end.
 */
export function searchBeam(tree: Tree, { width, nearGuide, isLost }: Beam): void {
  const { layout, distance, nodes } = tree;
  const planted = nodes.size;
  const size = isLost ? RESERVES * width : width;
  // Unless twins are merged, equal guesses mostly differ only in which twin a run lies on.
  const varied = !layout.mergesTwins && !nearGuide;
  const levels = Array.from({ length: tree.limit }, () => new Level());
  const guideRows = nearGuide ? rowsOfGuide(tree) : undefined;
  const offer = (least: number): void => {
    const level = levels[layout.length];
    const strays = guideRows ? countChanges(layout.inRow, guideRows[layout.rowSize]) : 0;
    const entry = entryFor(distance.likely(least) + COST_OF_STRAYING * strays);
    const node = entry < level.bar ? tree.add(least) : -1;
    if (node >= 0 && level.entries.push(entry + node) >= 2 * size) level.cutTo(size, varied);
  };
  const expand = (node: number, isSkipped?: () => boolean): boolean => {
    if (nodes.boundOf(node) >= tree.limit) return false;
    tree.goTo(node);
    if (isSkipped?.()) return false;
    distance.weighRow();
    tree.expand(offer);
    return true;
  };
  for (let length = 0, guide = 0; length < tree.limit; length++) {
    if (guide < planted && nodes.lengthOf(guide) === length) expand(guide++);
    levels[length].cutTo(size, varied);
    let expanded = 0;
    for (const entry of levels[length].entries.splice(0))
      if (expanded < width && expand(entry % NODES, expanded === 0 ? isLost : undefined)) expanded++;
  }
}
