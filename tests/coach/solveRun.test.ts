import { expect, test } from 'vitest';
import { hintFor } from '../../src/coach/hint';
import { PROOF_LIMIT, mostOfRun, runVerdict, solveRun } from '../../src/coach/solveRun';
import { advance, lengthOf, outcomeOfRun } from '../../src/play/run';
import { fewestMoves, smallRun } from '../support/smallRuns';

const RUNS = Array.from({ length: 108 }, (_, seed) => smallRun(seed));

test('verdict, line and par are those of a search that tries every move', () => {
  const answers = RUNS.map((run) => {
    const fewest = fewestMoves(run);
    const verdict = fewest === null ? 'unwinnable' : 'winnable';
    const [quick, par] = [solveRun(run), solveRun(run, PROOF_LIMIT)];
    expect([runVerdict(run), quick.verdict, par.verdict]).toEqual([verdict, verdict, verdict]);
    if (fewest === null) return verdict;
    expect([lengthOf(par.moves), par.shortest]).toEqual([fewest, true]);
    for (const { moves } of [quick, par]) expect(outcomeOfRun(moves.reduce(advance, run))).toBe('won');
    return par.moves.length > fewest ? 'over several boards' : verdict;
  });
  expect(new Set(answers).size).toBe(3);
});

test('the most that can be had is a goal that can be met, and one more is not', () => {
  for (const run of RUNS.filter(({ goal }) => goal.kind !== 'moves').slice(0, 10)) {
    const { most, proved } = mostOfRun(run);
    const canMeet = (target) => fewestMoves({ ...run, goal: { ...run.goal, target } }) !== null;
    expect([proved, canMeet(most), canMeet(most + 1)]).toEqual([true, true, false]);
  }
});

test('hints meet the goal, each from a new answer', () => {
  for (let run of RUNS.filter((each) => runVerdict(each) === 'winnable')) {
    for (let hints = 0; outcomeOfRun(run) === 'playing' && hints < 100; hints++)
      run = advance(run, hintFor(run, solveRun(run)).move);
    expect(outcomeOfRun(run)).toBe('won');
  }
});
