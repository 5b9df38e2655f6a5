import type { Tree } from './tree.js';

/**
 * A*: every node that could be on a line of one length is expanded before any that needs a longer one. It gives
 * ever higher lengths that no line is shorter than, up to the tree's limit, which a line that it finds lowers.
 */
export function* proveBounds(tree: Tree): Generator<number> {
  tree.plant();
  for (let bound = tree.boundOf(0); bound < tree.limit; yield bound) bound = expandWithin(tree, bound);
}

/** Gives the next bound. New nodes join the end, so one pass over them all takes the place of a queue. */
function expandWithin(tree: Tree, bound: number): number {
  const keep = (least: number): void => void tree.add(least);
  let next = tree.limit;
  for (let node = 0; node < tree.size && bound < tree.limit; node++) {
    if (tree.boundOf(node) > bound) next = Math.min(next, tree.boundOf(node));
    else {
      tree.goTo(node);
      tree.expand(keep);
    }
  }
  return Math.min(next, tree.limit);
}
