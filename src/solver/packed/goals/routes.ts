/**
 * The ways to gain so much. Each names the cards that must go, so that it has a strong lower bound of its
 * own, and every line that gains enough meets at least one of them.
 */
import { BOARDS, slotsOver } from '../../../engine/boards';
import { RANKS } from '../../../engine/cards';
import { CHALLENGE_POINTS, type Goal } from '../../../engine/goals';
import { before, count, lowest } from '../bits';
import { halvesLeft, withoutFreeKings, type Problem } from '../problem';
import { SHAPE_SLOTS } from '../shapes';

type Route = Pick<Problem, 'mustSlots' | 'mustCards' | 'spare'>;

const { pyramid } = BOARDS;
/** For each slot: itself, and all that lies over it. */
const WITH_COVERS = pyramid.slots.map((_, slot) =>
  [...slotsOver(pyramid, slot)].reduce((set, over) => set | (1 << over), 1 << slot),
);

/** So many rows from the base, and the rest of the points in removals. */
function byRows(problem: Problem, gain: number, clear: boolean): Route[] {
  const { removal, rows } = CHALLENGE_POINTS;
  const filled = problem.shapes.filled[problem.wholeShape]!;
  const halves = halvesLeft(problem, problem.wholeShape, problem.talon);
  const routes: Route[] = [];
  let [mustSlots, points] = [0, 0];
  for (let row = rows.length; row >= 0; row--) {
    const slots = filled & ~mustSlots & ~before((row * (row + 1)) / 2);
    if (row < rows.length && !slots) continue;
    mustSlots |= slots;
    points += rows.at(row) ?? 0;
    const spare = halves - 2 * Math.max(0, Math.ceil((gain - points) / removal));
    if (spare < 0 || (clear && mustSlots !== filled)) continue;
    routes.push({ mustSlots, mustCards: 0, spare });
    if (points >= gain) break;
  }
  return routes;
}

function subsets(set: number, size: number): number[] {
  if (size <= 0) return [0];
  if (count(set) < size) return [];
  const rest = set & (set - 1);
  return [...subsets(rest, size - 1).map((subset) => subset | (set ^ rest)), ...subsets(rest, size)];
}

/** Each choice of `size` cards of a value, from the board and the talon. */
function choices(problem: Problem, value: number, size: number): Route[] {
  const having = (values: readonly number[]): number =>
    values.reduce((set, each, at) => (each === value ? set | (1 << at) : set), 0);
  return Array.from({ length: size + 1 }, (_, onBoard) =>
    subsets(having(problem.boardValues), onBoard).flatMap((slots) => {
      let mustSlots = 0;
      for (let rest = slots; rest; rest &= rest - 1) mustSlots |= WITH_COVERS[lowest(rest)]!;
      return subsets(having(problem.talonValues), size - onBoard).map((mustCards) => ({
        mustSlots,
        mustCards,
        spare: Infinity,
      }));
    }),
  ).flat();
}

/** So many cards of the value, and as many of their partners. A route that asks all that another does is idle. */
function byCards(problem: Problem, value: number, gain: number, clear: boolean): Route[] {
  const partners = choices(problem, 13 - value, value === 13 ? 0 : gain);
  const filled = problem.shapes.filled[problem.wholeShape]!;
  const routes = choices(problem, value, gain).flatMap((own) =>
    partners.map(({ mustSlots, mustCards, spare }) => ({
      mustSlots: filled & (clear ? before(SHAPE_SLOTS) : own.mustSlots | mustSlots),
      mustCards: own.mustCards | mustCards,
      spare,
    })),
  );
  const size = ({ mustSlots, mustCards }: Route): number => count(mustSlots) + count(mustCards);
  const within = (a: Route, b: Route): boolean =>
    !(a.mustSlots & ~b.mustSlots) && !(a.mustCards & ~b.mustCards);
  return routes
    .sort((a, b) => size(a) - size(b))
    .filter((route, at) => !routes.slice(0, at).some((other) => within(other, route)));
}

/** With `clear`, each route also empties the board. */
export function routesTo(problem: Problem, goal: Goal, gain: number, clear: boolean): Problem[] {
  const routes =
    goal.kind === 'score'
      ? byRows(problem, gain, clear)
      : byCards(problem, RANKS.indexOf(goal.rank) + 1, gain, clear);
  return routes.map((route) => {
    // Any other king costs a move that the line may not need.
    const boardKings = problem.boardKings & route.mustSlots;
    return {
      ...problem,
      ...route,
      boardKings,
      shape: withoutFreeKings(problem.shapes, boardKings, problem.wholeShape),
    };
  });
}
