/** The packed search, and each of its short cuts by itself, against searches that take none. */
import assert from 'node:assert/strict';
import { goalValue } from '../../src/engine/goals';
import { play } from '../../src/engine/moves';
import { isWon } from '../../src/engine/outcome';
import { formatGoal } from '../../src/notation/goals';
import { formatPosition } from '../../src/notation/position';
import { mostOf } from '../../src/solver/general/mostOf';
import { searchPlainly } from '../../src/solver/general/search';
import { solveGoal } from '../../src/solver/goal';
import { count, keyOf, latenessOf } from '../../src/solver/packed/bits';
import {
  EARLY_FILTERS,
  LAST_FILTERS,
  LATE_FILTERS,
  filtersFor,
} from '../../src/solver/packed/filters/choose';
import { compile, isWin } from '../../src/solver/packed/problem';
import { BOUNDS } from '../../src/solver/packed/shortest';
import { SHAPE, STEP, Steps, TALON, TIME, WAIT } from '../../src/solver/packed/steps';
import { isPackable } from '../../src/solver/packed/stocks/choose';
import { NEVER } from '../../src/solver/packed/stocks/stock';
import { solve, solveShortest } from '../../src/solver/solve';

export const FILTERS = [...EARLY_FILTERS, ...LATE_FILTERS, ...LAST_FILTERS];

const describe = (position) => `${formatPosition(position)} under ${JSON.stringify(position.rules)}`;
const bump = (tally, name) => (tally[name] = (tally[name] ?? 0) + 1);

/** Every packed state that steps can reach, with its fewest moves to a win: no filter, bound or dominance. */
function everyState(problem) {
  const steps = new Steps(problem);
  const states = new Map();
  function fewest(shape, talon, time) {
    const name = `${shape} ${talon} ${time}`;
    if (isWin(problem, shape, talon)) return 0;
    if (states.has(name)) return states.get(name).fewest;
    steps.end = 0;
    steps.expand(shape, talon, time, 255);
    const data = steps.data.slice(0, steps.end);
    let least = Infinity;
    for (let at = 0; at < data.length; at += STEP) {
      least = Math.min(
        least,
        data[at + WAIT] + 1 + fewest(data[at + SHAPE], data[at + TALON], data[at + TIME]),
      );
    }
    states.set(name, { shape, talon, time, fewest: least });
    return least;
  }
  const atStart = fewest(problem.shape, problem.talon, steps.stock.start);
  return { atStart, states: [...states.values()], stock: steps.stock };
}

/** Every filter that claims the problem is asked about every state, late ones included. */
function checkFilters(problem, states, tally) {
  for (const filter of filtersFor(problem, FILTERS)) {
    for (const { shape, talon, time, fewest } of states) {
      if (filter.passes(shape, talon, time)) continue;
      assert.equal(fewest, Infinity, `${filter.constructor.name} fails a winnable state`);
      bump(tally, filter.constructor.name);
    }
  }
}

function checkBounds(problem, states, tally) {
  for (const Bound of BOUNDS.filter((kind) => kind.supports(problem))) {
    const bound = new Bound(problem);
    for (const { shape, talon, time, fewest } of states) {
      const least = bound.removals(shape, talon) + bound.travel(shape, talon, time, NEVER);
      assert.ok(least <= fewest, `${Bound.name} asks ${least} moves where ${fewest} win`);
      if (least === fewest) bump(tally, Bound.name);
    }
  }
}

function checkDominance(problem, { states, stock }, tally) {
  const groups = new Map();
  for (const state of states) {
    const name = `${keyOf(state.shape, state.time)} ${state.talon}`;
    groups.set(name, [...(groups.get(name) ?? []), state]);
  }
  for (const group of groups.values()) {
    for (const from of group) {
      for (const to of group.filter((other) => other !== from && other.fewest < Infinity)) {
        const [early, late] = [latenessOf(from.time), latenessOf(to.time)];
        if (stock.circular || early <= late) assert.ok(from.fewest < Infinity, 'an earlier state loses');
        const turns = stock.turnsBetween(from.talon, early, late);
        if (problem.purpose === 'shortest' && turns < NEVER)
          assert.ok(from.fewest <= turns + to.fewest, 'turning on costs more');
        bump(tally, stock.constructor.name);
      }
    }
  }
}

function naming(subject, check) {
  try {
    check();
  } catch (error) {
    throw new Error(`${subject}: ${error.message}`, { cause: error });
  }
}

/** Counts into `tally` what was compared and which short cuts bit, so that a caller can see none went untried. */
export function checkSolver(position, tally, limit) {
  const plain = searchPlainly(position, limit, 'nearest');
  bump(tally, plain.verdict);
  if (plain.verdict === 'unknown') return;
  const wins = plain.verdict === 'winnable';
  naming(describe(position), () => {
    const [any, short] = [solve(position), solveShortest(position)];
    assert.deepEqual(
      [any.verdict, short.verdict, short.shortest, short.moves.length],
      [plain.verdict, plain.verdict, wins, plain.moves.length],
    );
    for (const { moves } of [any, short]) assert.equal(isWon(moves.reduce(play, position)), wins);
    if (!isPackable(position) || isWon(position)) return;

    for (const purpose of ['win', 'shortest']) {
      const problem = compile(position, purpose);
      const all = everyState(problem);
      assert.equal(all.atStart < Infinity, wins, 'the steps give another verdict');
      checkFilters(problem, all.states, tally);
      checkDominance(problem, all, tally);
      if (purpose === 'win') continue;
      const kings = count(problem.boardKings) + count(problem.ignoredKings);
      if (wins) assert.equal(all.atStart + kings, plain.moves.length, 'the steps give another length');
      checkBounds(problem, all.states, tally);
    }
  });
}

export function checkGoal(position, goal, tally, limit) {
  const plain = mostOf(position, { ...goal, target: undefined }, limit);
  if (!plain.complete) return bump(tally, 'unknown');
  naming(`${formatGoal(goal)} in ${describe(position)}`, () => {
    const plainEnd = plain.moves.reduce(play, position);
    const most = goalValue(goal, position, plainEnd);
    const { moves, value, best, reached } = solveGoal(position, goal);
    const end = moves.reduce(play, position);
    assert.equal(goalValue(goal, position, end), value);
    assert.equal(reached, goal.target === undefined ? undefined : most >= goal.target);
    if (reached) {
      const before = goalValue(goal, position, moves.slice(0, -1).reduce(play, position));
      assert.ok(
        value >= goal.target && (moves.length === 0 || before < goal.target),
        'the line does not stop at its target',
      );
      assert.ok(!best || value === most, 'it is called best, and is not');
    } else {
      assert.deepEqual([value, best, isWon(end)], [most, true, isWon(plainEnd)]);
      bump(tally, moves.length === plain.moves.length ? 'shortest' : 'longer');
    }
    bump(tally, reached ? 'reached' : isWon(end) ? 'cleared' : 'standing');
  });
}
