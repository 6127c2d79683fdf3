/** The solver's front door: it chooses a search that supports the position. `docs/solver.md` gives the method. */
import { isWon } from '../engine/outcome';
import type { Position } from '../engine/position';
import { hasChoices, turnSize } from '../engine/rules';
import { searchPlainly } from './general/search';
import { playOut } from './noChoice';
import { spellOut } from './packed/line';
import { compile } from './packed/problem';
import { shorten, questFor, type Shorter } from './packed/shortest/shorten';
import { isPackable } from './packed/stocks/choose';
import { findWin } from './packed/verdict';
import { PLAIN_COST, type ShortSolution, type Solution } from './solution';

export type { ShortSolution, Solution, Verdict } from './solution';

/** Limits count states, not seconds, so that every device gives the same answer. */
const VERDICT_LIMIT = 3_000_000;
/** By the game's goal. Clearing the board has a strong lower bound, so there more states do bring a proof. */
const SHORTEST_LIMITS = { board: 10_000_000, pack: 2_000_000 };

export function solve(position: Position, limit: number = VERDICT_LIMIT): Solution {
  if (!hasChoices(position.rules)) return playOut(position);
  if (!isPackable(position)) return searchPlainly(position, limit / PLAIN_COST);
  const problem = compile(position, 'win');
  const found = findWin(problem, limit);
  if (typeof found === 'string') return { verdict: found, moves: [] };
  return { verdict: 'winnable', moves: spellOut(problem, found) };
}

/** For a winnable position: the shortest win of fewer moves than `beat`, or one of only `enough` moves. */
function shorterWin(position: Position, beat: number, limit: number, enough = -1): Shorter {
  const { rules } = position;
  // With nothing to turn and every card to go, all wins are equally long.
  if (isWon(position) || (turnSize(rules) === 0 && rules.goal === 'pack'))
    return { moves: null, proved: true };
  if (isPackable(position)) return shorten([questFor(compile(position, 'shortest'))], beat, limit, enough);
  const { verdict, moves } = searchPlainly(position, Math.min(limit, VERDICT_LIMIT) / PLAIN_COST, 'nearest');
  const proved = verdict === 'winnable';
  return { moves: proved && moves.length < beat ? moves : null, proved };
}

/** `limit` bounds the proof. Even with 0 there is one narrow sweep, which gives a short, natural line. */
export function solveShortest(
  position: Position,
  limit: number = SHORTEST_LIMITS[position.rules.goal],
): ShortSolution {
  const first = solve(position);
  if (first.verdict !== 'winnable') return { ...first, shortest: false };
  const { moves, proved } = shorterWin(position, first.moves.length, limit);
  return { ...first, moves: moves ?? first.moves, shortest: proved };
}

/** Whether there is a win in at most `most` moves. The line is short enough, but need not be the shortest. */
export function winWithin(
  position: Position,
  most: number,
  limit: number = SHORTEST_LIMITS[position.rules.goal],
): Solution {
  const first = solve(position);
  if (first.verdict !== 'winnable' || first.moves.length <= most) return first;
  const { moves, proved } = shorterWin(position, most + 1, limit, most);
  return moves ? { verdict: 'winnable', moves } : { verdict: proved ? 'unwinnable' : 'unknown', moves: [] };
}
