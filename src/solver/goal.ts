/** The front door for challenge goals. All of it is only for rules that `takesGoals`. */
import { goalValue, takesGoals, type Goal } from '../engine/goals';
import { play, type Move } from '../engine/moves';
import { isWon } from '../engine/outcome';
import type { Position } from '../engine/position';
import { everyGain, type Gain } from './general/everyGain';
import { Pursuit } from './packed/goals/pursuit';
import type { Clearing } from './packed/goals/shortfall';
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
  /** Only where it was asked for: whether it is proved that no shorter line gains as much, or reaches the target. */
  readonly shortest?: boolean;
}

interface Options {
  /** For the value, and again for the fewest moves. */
  readonly limit?: number;
  /** Seek the fewest moves. Without it the line is short, and of equal results one that clears the board. */
  readonly shortest?: boolean;
  /** Only lines that clear the board count. Where none is found there are no moves. */
  readonly clear?: boolean;
  /** Told of each line that gains more, while the search goes on. */
  readonly onBetter?: (soFar: GoalSolution) => void;
}

const GOAL_LIMIT = 10_000_000;
const NOTHING: Gain = { value: 0, moves: [], cleared: false };

/** The packed search, or null where the position needs the general one. */
function pursue(start: Position, goal: Goal, clearing: Clearing): Pursuit | null {
  if (!takesGoals(start.rules)) throw new Error('These rules have no challenge goals.');
  return isPackable(start) && !isWon(start) ? new Pursuit(start, goal, clearing) : null;
}

/** Of lines in order of length, the first that is worth most: by its value up to the target, then by clearing. */
function bestOf(gains: readonly Gain[], { target = Infinity }: Goal, clearing: Clearing): Gain {
  const worth = ({ value, cleared }: Gain): number =>
    Math.min(2 * target, 2 * value + Number(cleared && clearing === 'preferred'));
  const allowed = gains.filter(({ cleared }) => cleared || clearing !== 'required');
  return allowed.reduce((best, gain) => (worth(gain) > worth(best) ? gain : best), allowed[0] ?? NOTHING);
}

/** A line, less any moves at its end that add nothing. */
function trimmed(start: Position, goal: Goal, clearing: Clearing, line: readonly Move[]): Gain {
  let position = start;
  const gains = line.map((move, index) => {
    position = play(position, move);
    return {
      value: goalValue(goal, start, position),
      moves: line.slice(0, index + 1),
      cleared: isWon(position),
    };
  });
  return bestOf([NOTHING, ...gains], goal, clearing);
}

/** By the general search, whose lines are all shortest. */
function plainly(
  start: Position,
  goal: Goal,
  clearing: Clearing,
  limit: number,
): Gain & { best: boolean; proved: boolean } {
  const isEnough = ({ value, cleared }: Gain): boolean =>
    value >= (goal.target ?? Infinity) && (cleared || clearing !== 'required');
  const { gains, complete } = everyGain(start, goal, Math.min(limit, GOAL_LIMIT / 3) / PLAIN_COST, isEnough);
  const line = bestOf(gains, goal, clearing);
  return { ...line, best: complete, proved: line !== NOTHING };
}

export function solveGoal(
  start: Position,
  goal: Goal,
  { limit = GOAL_LIMIT, shortest, clear, onBetter }: Options = {},
): GoalSolution {
  const clearing = clear ? 'required' : shortest ? 'ignored' : 'preferred';
  const pursuit = pursue(start, goal, clearing);
  const { verdict } = solve(start);
  const answer = ({ moves, value, cleared }: Gain, best: boolean, proved: boolean): GoalSolution => ({
    verdict,
    moves,
    value,
    best,
    ...(goal.target !== undefined && { reached: value >= goal.target && (cleared || !clear) }),
    ...(shortest && { shortest: proved }),
  });
  if (clear && verdict !== 'winnable') return answer(NOTHING, verdict === 'unwinnable', false);
  if (!pursuit) {
    const line = plainly(start, goal, clearing, limit);
    return answer(line, line.best, line.proved);
  }

  const soFar = (): Gain => trimmed(start, goal, clearing, pursuit.moves);
  pursuit.improve(limit, onBetter && (() => onBetter(answer(soFar(), false, false))));
  if (clear && !pursuit.cleared) return answer(soFar(), false, false);
  const gain = Math.min(pursuit.value, Math.max(0, goal.target ?? Infinity));
  const clears = clear || (!shortest && pursuit.cleared && gain !== goal.target);
  const { moves, proved } = pursuit.shorten(gain, clears, pursuit.moves.length, shortest ? limit : 0);
  const line = moves ? trimmed(start, goal, clearing, moves) : soFar();
  return answer(line, pursuit.rulesOut(line.value + 1), proved);
}

/** Whether the target can be reached: `winnable` comes with a line that does, of any length. */
export function canGain(start: Position, goal: Required<Goal>, limit: number = GOAL_LIMIT): Solution {
  const pursuit = pursue(start, goal, 'ignored');
  pursuit?.reach(goal.target, limit);
  const { value, moves, best } = pursuit
    ? { ...trimmed(start, goal, 'ignored', pursuit.moves), best: pursuit.rulesOut(goal.target) }
    : plainly(start, goal, 'ignored', limit);
  return value >= goal.target
    ? { verdict: 'winnable', moves }
    : { verdict: best ? 'unwinnable' : 'unknown', moves: [] };
}

/** The most that can be had, or else at least the target; and whether it is proved that nothing gains more. */
export function mostGain(
  start: Position,
  goal: Goal,
  limit: number = GOAL_LIMIT,
): { value: number; best: boolean } {
  const pursuit = pursue(start, goal, 'ignored');
  pursuit?.improve(limit);
  const { value, best } = pursuit
    ? { value: pursuit.value, best: pursuit.rulesOut(pursuit.value + 1) }
    : plainly(start, goal, 'ignored', limit);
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
  const most = mostGain(start, goal, limit);
  const last = Math.min(most.value, goal.target ?? Infinity);
  let lines: Front['lines'] = [];
  let proved = most.best || last === goal.target;
  for (let target = Math.max(1, from); target <= last;) {
    const { value, moves, reached, shortest } = solveGoal(
      start,
      { ...goal, target },
      { limit, shortest: true },
    );
    if (!reached) return { lines, proved: false };
    proved &&= shortest!;
    lines = [...lines.filter((line) => line.moves.length < moves.length), { value, moves }];
    target = value + 1;
  }
  return { lines, proved };
}
