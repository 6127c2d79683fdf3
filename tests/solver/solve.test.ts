import { describe, expect, test } from 'vitest';
import { play } from '../../src/engine/moves';
import { isWon } from '../../src/engine/outcome';
import { LastPass } from '../../src/solver/packed/lastPass';
import { compile } from '../../src/solver/packed/problem';
import { ANSWERS } from '../../src/coach/questions';
import { solve, solveShortest } from '../../src/solver/solve';
import { fewestMoves } from '../support/exhaustive';
import { ALL_GAMES, after, dealsThatAre, dealt, position, randomGame } from '../support/positions';

/** Positions from the end of a game backwards, as far as plain search can follow, with their fewest moves. */
function* searchable(game, seeds) {
  for (let seed = 1; seed <= seeds; seed++) {
    const start = dealt(game.id, seed);
    // Random play nearly always loses, so every other game sets out along a winning line.
    const opening = solve(start).moves.slice(0, seed % 2 ? 0 : -10 - (seed % 17));
    const { positions } = randomGame(opening.reduce(play, start), seed);
    for (let index = positions.length - 1; index >= 0; index -= 4) {
      const fewest = fewestMoves(positions[index], 2500);
      if (fewest === null) break;
      yield [positions[index], fewest];
    }
  }
}

describe.each(ALL_GAMES)('$name', (game) => {
  test('verdict and shortest length agree with exhaustive search', () => {
    const seen = { winnable: 0, unwinnable: 0 };
    for (const [from, fewest] of searchable(game, 30)) {
      const verdict = fewest < Infinity ? 'winnable' : 'unwinnable';
      const [any, short] = [solve(from), solveShortest(from)];
      expect([any.verdict, short.verdict, short.shortest]).toEqual([verdict, verdict, fewest < Infinity]);
      expect(short.moves).toHaveLength(fewest < Infinity ? fewest : 0);
      expect([any, short].map(({ moves }) => isWon(moves.reduce(play, from)))).toEqual([
        fewest < Infinity,
        fewest < Infinity,
      ]);
      seen[verdict]++;
    }
    expect(Math.min(seen.winnable, seen.unwinnable)).toBeGreaterThan(10);
  });

  test('lines from the deal replay to a win', () => {
    for (const number of dealsThatAre('winnable', game.id, 25)) {
      const start = dealt(game.id, number);
      for (const { moves } of [solve(start), solveShortest(start, 0)])
        expect(isWon(moves.reduce(play, start))).toBe(true);
    }
  });

  test('the move that a review names leads from a winnable position to a lost one', () => {
    let named = 0;
    for (const number of dealsThatAre('winnable', game.id, 25)) {
      const { positions, moves } = randomGame(dealt(game.id, number), number);
      const point = ANSWERS.turningPoint({ start: positions[0], moves });
      if (point.kind === 'alive') {
        expect(solve(positions.at(-1)).verdict).toBe('winnable');
        continue;
      }
      expect(isWon(point.better.reduce(play, positions[point.index]))).toBe(true);
      expect(solve(positions[point.index + 1]).verdict).toBe('unwinnable');
      named++;
    }
    expect(named > 3).toBe(game.stock !== 'refill');
  });
});

test('the summaries of a last pass are exact by themselves', () => {
  const cheops = ALL_GAMES.find(({ id }) => id === 'cheops');
  const answers = [...searchable(cheops, 40)].map(([from, fewest]) => {
    const problem = compile(from, false);
    const passes = new LastPass(problem).passes(problem.shape, problem.talon, problem.time);
    expect(passes).toBe(fewest < Infinity);
    return passes;
  });
  expect(new Set(answers).size).toBe(2);
});

test('a limit gives unknown, or a line not proved shortest, and never a guess', () => {
  const start = dealt('relaxed', dealsThatAre('winnable', 'relaxed', 1)[0]);
  expect(solve(start, 3)).toEqual({ verdict: 'unknown', moves: [] });
  const hurried = solveShortest(start, 50);
  expect([hurried.verdict, hurried.shortest, isWon(hurried.moves.reduce(play, start))]).toEqual([
    'winnable',
    false,
    true,
  ]);
});

test('a shortest line digs under a king, or leaves it, as is cheaper', () => {
  expect(solveShortest(position('relaxed', { board: '5c', stock: '2c', waste: '8d Kd' })).moves).toHaveLength(
    2,
  );
  expect(solveShortest(position('unlimited', { board: '5c', stock: 'Kd 8d' })).moves).toHaveLength(3);
});

test('a deal that was never winnable has no losing move', () => {
  const start = dealt('relaxed', dealsThatAre('unwinnable', 'relaxed', 1)[0]);
  expect(solve(after(start, 'turn')).verdict).toBe('unwinnable');
  expect(ANSWERS.turningPoint({ start, moves: [{ kind: 'turn' }] })).toEqual({ kind: 'never' });
});
