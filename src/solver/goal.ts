/** The front door for challenge goals. */
import { goalValue, takesGoals, type Goal } from '../engine/goals';
import { cardsOf, play, refusalOf, type Move } from '../engine/moves';
import { isWon } from '../engine/outcome';
import type { Position } from '../engine/position';
import { mostOf } from './general/mostOf';
import { Pursuit } from './packed/goals/pursuit';
import { Shortfall } from './packed/goals/shortfall';
import { spellOut } from './packed/line';
import { compile } from './packed/problem';
import { isPackable } from './packed/stocks/choose';
import { PLAIN_COST, type Solution, type Verdict } from './solution';
import { solve } from './solve';

export interface GoalSolution {
  /** Whether the board can be cleared, by this line or any other. */
  readonly verdict: Verdict;
  readonly moves: readonly Move[];
  /** What `moves` gains. */
  readonly value: number;
  /** Whether it is proved that no line gains more. A line that stops at its target seldom is. */
  readonly best: boolean;
  /** Only for a goal with a target. */
  readonly reached?: boolean;
  /** Only where it was asked for: whether it is proved that no shorter line does as well. */
  readonly shortest?: boolean;
}

interface Options {
  readonly limit?: number;
  readonly shortest?: boolean;
  /** Only lines that clear the board count. */
  readonly clear?: boolean;
  /** Told of each better line while the search goes on. */
  readonly onBetter?: (soFar: GoalSolution) => void;
}

const GOAL_LIMIT = 10_000_000;

interface Played {
  readonly moves: readonly Move[];
  readonly value: number;
  /** Twice the value, up to the target, and one more for a cleared board where no target was reached. */
  readonly worth: number;
}

/** A line up to its last gain, or to its first illegal move. */
function playLine(start: Position, goal: Goal, line: readonly Move[]): Played {
  const target = goal.target ?? Infinity;
  let played: Played = { moves: [], value: 0, worth: 0 };
  let position = start;
  for (const [index, move] of line.entries()) {
    if (played.value >= target || refusalOf(position, move)) break;
    position = play(position, move);
    const value = goalValue(goal, start, position);
    const worth = Math.min(2 * target, 2 * value + Number(isWon(position)));
    if (worth > played.worth) played = { moves: line.slice(0, index + 1), value, worth };
  }
  return played;
}

const better = (a: Played, b: Played): Played =>
  (b.worth - a.worth || a.moves.length - b.moves.length) > 0 ? b : a;

/** The search takes every free king on the board, but a line that leaves the board standing may not need them all. */
function withoutIdleKings(start: Position, goal: Goal, line: Played): Played {
  const kings = line.moves.filter((move) => cardsOf(move).length === 1).reverse();
  const without = (best: Played, king: Move): Played =>
    better(
      best,
      playLine(
        start,
        goal,
        best.moves.filter((move) => move !== king),
      ),
    );
  return goal.kind === 'rank' && line.worth % 2 === 0 ? kings.reduce(without, line) : line;
}

/** Only for rules that `takesGoals`. */
export function solveGoal(
  start: Position,
  goal: Goal,
  { limit = GOAL_LIMIT, onBetter, shortest }: Options = {},
): GoalSolution {
  if (!takesGoals(start.rules)) throw new Error('These rules have no challenge goals.');
  const { verdict } = solve(start);
  const answer = ({ moves, value }: Played, best: boolean): GoalSolution => ({
    verdict,
    moves,
    value,
    best,
    ...(goal.target !== undefined && { reached: value >= goal.target }),
  });
  if (!isPackable(start) || isWon(start)) {
    const { moves, complete } = mostOf(start, goal, Math.min(limit, GOAL_LIMIT / 3) / PLAIN_COST);
    return { ...answer(playLine(start, goal, moves), complete), ...(shortest && { shortest: false }) };
  }

  const problem = compile(start, 'most');
  const shortfall = new Shortfall(problem, goal);
  const follow = (path: Pursuit['path']): Played => playLine(start, goal, spellOut(problem, path));
  const pursuit = new Pursuit(problem, shortfall, (path) => onBetter?.(answer(follow(path), false)));
  const enough = goal.target === undefined ? 0 : shortfall.forGain(goal.target);
  pursuit.improve(enough, limit);
  const short = pursuit.shortPath(Math.max(enough, pursuit.reached));
  const line = withoutIdleKings(start, goal, better(follow(pursuit.path), follow(short ?? [])));
  const best = shortfall.forGain(line.value + 1) < pursuit.floor;
  if (!shortest) return answer(line, best);
  const target = Math.min(line.value, goal.target ?? Infinity);
  if (target <= 0) return { ...answer(line, best), moves: [], value: 0, shortest: true };
  const exact = { ...problem, boardKings: 0, shape: shortfall.startShape() };
  const known = playLine(start, { ...goal, target }, line.moves);
  const fewest = new Pursuit(exact, shortfall, () => {}).fewest(
    shortfall.forGain(target),
    known.moves.length,
    limit,
  );
  const found = fewest.path ? playLine(start, { ...goal, target }, spellOut(exact, fewest.path)) : known;
  return { ...answer(found, best && found.value === line.value), shortest: fewest.proved };
}

/** Whether the target can be reached, with some line that does. */
export function canGain(start: Position, goal: Required<Goal>, limit?: number): Solution {
  const { reached, best, moves } = solveGoal(start, goal, { limit });
  return reached ? { verdict: 'winnable', moves } : { verdict: best ? 'unwinnable' : 'unknown', moves: [] };
}

/** The most that can be had, or enough for the target. */
export function mostGain(start: Position, goal: Goal, limit?: number): { value: number; best: boolean } {
  const { value, best } = solveGoal(start, goal, { limit });
  return { value, best };
}

export interface Front {
  /** Each gains more than the one before, in more moves. */
  readonly lines: readonly { readonly value: number; readonly moves: readonly Move[] }[];
  readonly proved: boolean;
}

/** The fewest moves for every gain from `from` up to the target, or to the most that can be had. */
export function goalFront(
  start: Position,
  goal: Goal,
  { from = 1, limit }: { from?: number; limit?: number } = {},
): Front {
  let lines: Front['lines'] = [];
  let proved = true;
  for (let target = Math.max(1, from); target <= (goal.target ?? Infinity);) {
    const { value, moves, reached, best, shortest } = solveGoal(
      start,
      { ...goal, target },
      { limit, shortest: true },
    );
    proved &&= reached ? shortest! : best;
    if (!reached) break;
    lines = [...lines.filter((line) => line.moves.length < moves.length), { value, moves }];
    target = value + 1;
  }
  return { lines, proved };
}
