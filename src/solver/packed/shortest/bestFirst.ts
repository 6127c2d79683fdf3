/**
 * A* search. Nodes wait in a list for each estimate of the whole line, and the lists are emptied in order,
 * so the first line found is a shortest one. A child that waits long for its cards is not made until the
 * search has come up to its level, since most are never needed.
 */
import type { Tree } from './tree';

/** In place of an estimate: the node has all its children below the level at which it waits. */
const GROWN = 0;

/** More than the removals of any game. */
const DEPTHS = 32;

export class BestFirst {
  /** For each level, a list for each number of removals to come. The nearest to an end go first, and often spare the rest. */
  private readonly lists = new Int32Array(256 * DEPTHS);
  /** No list before this one has a node. */
  private first = 0;
  private listed = 0;

  constructor(readonly tree: Tree) {}

  /** Tries every line of at most `level` moves, given that no shorter one exists. False if it grew past `limit` nodes. */
  search(level: number, limit: number): boolean {
    const { tree, lists } = this;
    const { nodes } = tree;
    const end = (level + 1) * DEPTHS;
    while (level < tree.beat) {
      for (let node = nodes.size; node > this.listed; node--)
        this.list(node, Math.max(level, nodes.estimateOf(node)), nodes.estimateOf(node));
      this.listed = nodes.size;
      while (this.first < end && lists[this.first] === 0) this.first++;
      if (this.first === end) break;
      if (nodes.size > limit) return false;
      const node = lists[this.first]!;
      lists[this.first] = nodes.linkOf(node);
      const next = tree.grow(node, nodes.estimateOf(node) === GROWN ? level : 0, level);
      if (next < tree.beat) this.list(node, next, GROWN);
    }
    return true;
  }

  private list(node: number, level: number, estimate: number): void {
    const list = level * DEPTHS + this.tree.removalsAt(node);
    this.tree.nodes.mark(node, this.lists[list]!, estimate);
    this.lists[list] = node;
    this.first = Math.min(this.first, list);
  }
}
