/** The solver's front door. `docs/solver.md` gives the method. */
import { hasChoices } from '../engine/games';
import { legalMoves, play, type Move } from '../engine/moves';
import { isWon } from '../engine/outcome';
import { leavesAlone, type Position } from '../engine/position';
import { spellOut } from './line';
import { compile } from './problem';
import { Sweeps } from './shortest';
import { findWin } from './verdict';

/** `unwinnable` is proved; `unknown` means that a limit was reached. */
export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export interface Solution {
  readonly verdict: Verdict;
  /** The whole winning line, turns and redeals included; empty for any other verdict. */
  readonly moves: readonly Move[];
}

export interface ShortSolution extends Solution {
  /** Whether the line is proved shortest, and not just the best found within the limit. */
  readonly shortest: boolean;
}

/** Limits count states, not seconds, so that every device gives the same answer. */
const VERDICT_LIMIT = 3_000_000;
/** By the game's goal. Clearing the board has a strong lower bound, so there more states do bring a proof. */
const SHORTEST_LIMITS = { board: 10_000_000, pack: 1_500_000 };

const NARROW = 128;
const NARROW_STATES = 4_000;

/** Where no choice matters, any order of moves gives the verdict, and every win is as long as any other. */
function playOut(start: Position): Solution {
  const moves: Move[] = [];
  let position = start;
  for (let move = legalMoves(position)[0]; move; move = legalMoves(position)[0]) {
    moves.push(move);
    position = play(position, move);
  }
  return isWon(position) ? { verdict: 'winnable', moves } : { verdict: 'unwinnable', moves: [] };
}

export function solve(position: Position, limit: number = VERDICT_LIMIT): Solution {
  if (!hasChoices(position.game)) return playOut(position);
  const problem = compile(position, false);
  const found = findWin(problem, limit);
  if (typeof found === 'string') return { verdict: found, moves: [] };
  return { verdict: 'winnable', moves: spellOut(position, problem, found) };
}

/** `limit` bounds the proof. Even with 0 there is one narrow sweep, which gives a short, natural line. */
export function solveShortest(
  position: Position,
  limit: number = SHORTEST_LIMITS[position.game.goal],
): ShortSolution {
  const first = solve(position);
  const { game, board, stock, waste } = position;
  if (first.moves.length === 0 || !hasChoices(game))
    return { ...first, shortest: first.verdict === 'winnable' };

  const problem = compile(position, true);
  const mustGo = game.goal === 'pack' ? [...board, ...stock, ...waste] : board;
  const kings = mustGo.filter((card) => card && leavesAlone(game, card)).length;
  const sweeps = new Sweeps(problem, first.moves.length - kings);
  const shortest = sweeps.sweep(NARROW, NARROW_STATES) || (limit > 0 && sweeps.sweep(limit, limit));
  const moves = sweeps.path ? spellOut(position, problem, sweeps.path) : first.moves;
  return { verdict: 'winnable', moves, shortest };
}
