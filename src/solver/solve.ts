/** The solver's front door: it chooses a search that supports the position. `docs/solver.md` gives the method. */
import type { Position } from '../engine/position';
import { hasChoices, turnSize } from '../engine/rules';
import { searchPlainly } from './general/search';
import { playOut } from './noChoice';
import { spellOut } from './packed/line';
import { compile } from './packed/problem';
import { shorten } from './packed/shortest';
import { isPackable } from './packed/stocks/choose';
import { findWin } from './packed/verdict';
import { PLAIN_COST, type ShortSolution, type Solution } from './solution';

export type { ShortSolution, Solution, Verdict } from './solution';

/** Limits count states, not seconds, so that every device gives the same answer. */
const VERDICT_LIMIT = 3_000_000;
/** By the game's goal. Clearing the board has a strong lower bound, so there more states do bring a proof. */
const SHORTEST_LIMITS = { board: 10_000_000, pack: 1_500_000 };

export function solve(position: Position, limit: number = VERDICT_LIMIT): Solution {
  if (!hasChoices(position.rules)) return playOut(position);
  if (!isPackable(position)) return searchPlainly(position, limit / PLAIN_COST);
  const problem = compile(position, 'win');
  const found = findWin(problem, limit);
  if (typeof found === 'string') return { verdict: found, moves: [] };
  return { verdict: 'winnable', moves: spellOut(problem, found) };
}

/** `limit` bounds the proof. Even with 0 there is one narrow sweep, which gives a short, natural line. */
export function solveShortest(
  position: Position,
  limit: number = SHORTEST_LIMITS[position.rules.goal],
): ShortSolution {
  const first = solve(position);
  const { rules } = position;
  // With nothing to turn and every card to go, all wins are equally long.
  if (first.moves.length === 0 || (turnSize(rules) === 0 && rules.goal === 'pack'))
    return { ...first, shortest: first.verdict === 'winnable' };
  if (isPackable(position))
    return { ...first, ...shorten(compile(position, 'shortest'), first.moves, limit) };
  const nearest = searchPlainly(position, Math.min(limit, VERDICT_LIMIT) / PLAIN_COST, 'nearest');
  return nearest.verdict === 'winnable' ? { ...nearest, shortest: true } : { ...first, shortest: false };
}

/** Whether there is a win in at most `most` moves. The line is short enough, but need not be the shortest. */
export function winWithin(position: Position, most: number, limit?: number): Solution {
  let line = solveShortest(position, 0);
  if (line.moves.length > most && !line.shortest) line = solveShortest(position, limit);
  if (line.moves.length <= most) return { verdict: line.verdict, moves: line.moves };
  return { verdict: line.shortest ? 'unwinnable' : 'unknown', moves: [] };
}
