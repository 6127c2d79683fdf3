/** The solver's front door. `docs/solver.md` gives the method. */
import { hasChoices } from '../engine/rules';
import { legalMoves, play, type Move } from '../engine/moves';
import { isWon } from '../engine/outcome';
import { leavesAlone, type Position } from '../engine/position';
import { searchPlainly } from './general/search';
import type { ShortSolution, Solution } from './solution';
import { spellOut } from './packed/line';
import { compile } from './packed/problem';
import { Sweeps } from './packed/shortest';
import { findWin } from './packed/verdict';

export type { ShortSolution, Solution, Verdict } from './solution';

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

const isPacked = ({ rules, stock, wastes }: Position): boolean =>
  !rules.cover &&
  stock.length + wastes.flat().length <= 24 &&
  (rules.stock === 'open' || (rules.stock === 'closed' && rules.goal === 'board'));

export function solve(position: Position, limit: number = VERDICT_LIMIT): Solution {
  if (!hasChoices(position.rules)) return playOut(position);
  if (!isPacked(position)) return searchPlainly(position, limit / 30);
  const problem = compile(position, false);
  const found = findWin(problem, limit);
  if (typeof found === 'string') return { verdict: found, moves: [] };
  return { verdict: 'winnable', moves: spellOut(position, problem, found) };
}

/** `limit` bounds the proof. Even with 0 there is one narrow sweep, which gives a short, natural line. */
export function solveShortest(
  position: Position,
  limit: number = SHORTEST_LIMITS[position.rules.goal],
): ShortSolution {
  const first = solve(position);
  const {
    rules: game,
    board,
    stock,
    wastes: [waste = []],
  } = position;
  if (first.moves.length === 0 || !hasChoices(game))
    return { ...first, shortest: first.verdict === 'winnable' };

  if (!isPacked(position)) return { ...first, shortest: false };
  const problem = compile(position, true);
  const mustGo = game.goal === 'pack' ? [...board, ...stock, ...waste] : board;
  const kings = mustGo.filter((card) => card && leavesAlone(game, card)).length;
  const sweeps = new Sweeps(problem, first.moves.length - kings);
  const shortest = sweeps.sweep(NARROW, NARROW_STATES) || (limit > 0 && sweeps.sweep(limit, limit));
  const moves = sweeps.path ? spellOut(position, problem, sweeps.path) : first.moves;
  return { verdict: 'winnable', moves, shortest };
}
