/** The fewest moves. A sweep finds a short line cheaply; a best-first search then finds the shortest, and proves it. */
import type { Move } from '../../../engine/moves';
import { byteOf, withByte, withoutByte } from '../bits';
import { BoardBound } from '../bounds/boardBound';
import type { BoundKind, MakeBound } from '../bounds/bound';
import { PackBound } from '../bounds/packBound';
import { EARLY_FILTERS, filtersFor } from '../filters/choose';
import type { Filter } from '../filters/filter';
import { spellOut } from '../line';
import { isWin, type Problem } from '../problem';
import { Steps } from '../steps';
import { BestFirst } from './bestFirst';
import { MOST_NODES } from './nodes';
import { Tree, type Quest } from './tree';

/** Strongest first. */
export const BOUNDS: readonly BoundKind[] = [BoardBound, PackBound];

/** A node holds its moves in a byte. */
const MOST_MOVES = 255;
/** The widths of the first sweep, and of the one that makes the best of a search that has run out of room. */
const NARROW = 48;
const WIDE = 2048;
/** About what a sweep stores for each place in its width. */
const STATES_PER_WIDTH = 256;

export interface Shorter {
  /** The shortest line found, if any beat the length given. */
  readonly moves: readonly Move[] | null;
  /** Whether it is proved that no line is shorter than that one, or than the length given. */
  readonly proved: boolean;
}

/** The quest to remove all that must go. */
export function questFor(
  problem: Problem,
  filters: Filter[] = filtersFor(problem, EARLY_FILTERS),
  Bound: MakeBound = BOUNDS.find((kind) => kind.supports(problem))!,
): Quest {
  const steps = new Steps(problem);
  return {
    problem,
    steps,
    bound: new Bound(problem, steps.stock),
    filters,
    isReached: (shape, talon) => isWin(problem, shape, talon),
  };
}

/** Breadth first, with only the `width` most promising nodes of each depth. Returns whether it left none out. */
function sweep(tree: Tree, width: number): boolean {
  const { nodes } = tree;
  let complete = true;
  for (let done = 0; done < nodes.size;) {
    const layer = new Uint32Array(nodes.size - done);
    for (let at = 0; at < layer.length; at++) layer[at] = withByte(++done, nodes.estimateOf(done));
    complete &&= layer.length <= width;
    for (const entry of layer.sort().subarray(0, width))
      if (byteOf(entry) < tree.beat) tree.grow(withoutByte(entry), 0, MOST_MOVES);
  }
  return complete;
}

/** All the trees rise through the levels together, so that none is searched beyond the shortest line of any. */
function searchAll(trees: readonly Tree[], beat: number, limit: number): boolean {
  const searches = trees.map((tree) => new BestFirst(tree));
  let room = Math.min(limit, MOST_NODES);
  for (let level = 0; level < beat; level++) {
    for (const search of searches) {
      const { nodes } = search.tree;
      room += nodes.size;
      if (!search.search(level, room)) return false;
      if (search.tree.beat <= level) return true;
      room -= nodes.size;
    }
  }
  return true;
}

/**
 * The shortest line of any of `quests`, if it has fewer moves than `beat`; or one of only `enough` moves.
 * The search stops at `limit` states, but there is a narrow sweep whatever the limit.
 */
export function shorten(quests: readonly Quest[], beat: number, limit: number, enough = -1): Shorter {
  let moves: Move[] | null = null;
  let best = Math.min(beat, MOST_MOVES);
  function note(tree: Tree): void {
    if (tree.end && tree.beat < best)
      [moves, best] = [spellOut(tree.quest.problem, tree.nodes.pathTo(tree.end)), tree.beat];
  }
  function sweepEach(some: readonly Quest[], width: number): Quest[] {
    return some.filter((quest) => {
      const tree = new Tree(quest, best);
      const complete = sweep(tree, width);
      note(tree);
      return !complete;
    });
  }

  let open = sweepEach(quests, NARROW);
  if (limit > 0 && best > enough) {
    const trees = open.map((quest) => new Tree(quest, best));
    const complete = searchAll(trees, best, limit);
    // Letting go of the trees leaves their memory to the wide sweep.
    trees.splice(0).forEach(note);
    open = complete ? [] : sweepEach(open, Math.min(WIDE, Math.floor(limit / STATES_PER_WIDTH)));
  }
  // A line too long for a node, or a step for which there was no room, may have been missed.
  const isWhole =
    quests.every(({ steps }) => !steps.stock.cutShort) && (moves !== null || beat <= MOST_MOVES);
  return { moves, proved: open.length === 0 && isWhole };
}
