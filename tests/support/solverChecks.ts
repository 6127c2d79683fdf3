/** The packed search, and each of its short cuts by itself, against searches that take none. */
import assert from 'node:assert/strict';
import { goalValue } from '../../src/engine/goals';
import { play } from '../../src/engine/moves';
import { isWon } from '../../src/engine/outcome';
import { formatGoal } from '../../src/notation/goals';
import { formatPosition } from '../../src/notation/position';
import { everyGain } from '../../src/solver/general/everyGain';
import { searchPlainly } from '../../src/solver/general/search';
import { canGain, goalFront, mostGain, solveGoal } from '../../src/solver/goal';
import { count, keyOf, latenessOf } from '../../src/solver/packed/bits';
import { hasEndlessThrees, isLostByThrees } from '../../src/solver/packed/endlessThrees';
import {
  EARLY_FILTERS,
  LAST_FILTERS,
  LATE_FILTERS,
  filtersFor,
} from '../../src/solver/packed/filters/choose';
import { shortfallOf } from '../../src/solver/packed/goals/pursuit';
import { compile, isWin } from '../../src/solver/packed/problem';
import { EMPTY } from '../../src/solver/packed/shapes';
import { BOUNDS } from '../../src/solver/packed/shortest/shorten';
import { SHAPE, STEP, Steps, TALON, TIME, WAIT } from '../../src/solver/packed/steps';
import { isPackable } from '../../src/solver/packed/stocks/choose';
import { NEVER } from '../../src/solver/packed/stocks/stock';
import { solve, solveShortest, winWithin } from '../../src/solver/solve';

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
    if (shape === EMPTY && !problem.wholePack) return Infinity;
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

function checkBound(Bound, problem, { states, stock }, tally) {
  const bound = new Bound(problem, stock);
  for (const { shape, talon, time, fewest } of states) {
    const least = bound.removals(shape, talon) + bound.travel(shape, talon, time, NEVER);
    assert.ok(least <= fewest, `${Bound.name} asks ${least} moves where ${fewest} win`);
    if (least === fewest) bump(tally, Bound.name);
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
        if (problem.purpose !== 'win' && turns < NEVER)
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
    const fewest = plain.moves.length;
    const [within, under] = [fewest, fewest - 1].map((most) => winWithin(position, most));
    assert.deepEqual(
      [within.verdict, within.moves.length, isWon(within.moves.reduce(play, position)), under.verdict],
      [plain.verdict, fewest, wins, 'unwinnable'],
    );
    if (!isPackable(position) || isWon(position)) return;

    for (const purpose of ['win', 'shortest']) {
      const problem = compile(position, purpose);
      const all = everyState(problem);
      assert.equal(all.atStart < Infinity, wins, 'the steps give another verdict');
      checkFilters(problem, all.states, tally);
      checkDominance(problem, all, tally);
      if (hasEndlessThrees(problem)) {
        assert.equal(isLostByThrees(problem, Infinity), !wins, 'endless threes give another verdict');
        bump(tally, wins ? 'threesWon' : 'threesLost');
      }
      if (purpose === 'win') continue;
      const kings = count(problem.boardKings) + count(problem.ignoredKings);
      if (wins) assert.equal(all.atStart + kings, plain.moves.length, 'the steps give another length');
      for (const Bound of BOUNDS) if (Bound.supports(problem)) checkBound(Bound, problem, all, tally);
    }
  });
}

const fewestTo = (gains, least) => gains.find(({ value }) => value >= least)?.moves.length;
const mostIn = (gains) => Math.max(...gains.map(({ value }) => value));

/** What a line really gains. */
function replayed(position, goal, moves) {
  const end = moves.reduce(play, position);
  return { gained: goalValue(goal, position, end), cleared: isWon(end) };
}

function checkAnyLine(position, goal, gains, tally) {
  const most = mostIn(gains);
  const { moves, value, best, reached } = solveGoal(position, goal);
  const { gained, cleared } = replayed(position, goal, moves);
  assert.equal(gained, value);
  assert.equal(reached, goal.target === undefined ? undefined : most >= goal.target);
  if (reached) {
    const before = replayed(position, goal, moves.slice(0, -1)).gained;
    assert.ok(
      value >= goal.target && (moves.length === 0 || before < goal.target),
      'the line does not stop at its target',
    );
    assert.ok(!best || value === most, 'it is called best, and is not');
  } else {
    const bests = gains.filter((gain) => gain.value === most);
    const plain = bests.find((gain) => gain.cleared) ?? bests[0];
    assert.deepEqual([value, best, cleared], [most, true, plain.cleared]);
    bump(tally, moves.length === plain.moves.length ? 'shortest' : 'longer');
  }
  bump(tally, reached ? 'reached' : cleared ? 'cleared' : 'standing');
}

function checkShortestLine(position, goal, all, clear) {
  const gains = all.filter(({ cleared }) => cleared || !clear);
  const { moves, value, best, shortest } = solveGoal(position, goal, { shortest: true, clear });
  if (gains.length === 0) return assert.deepEqual([moves, value, shortest], [[], 0, false]);
  const wanted = Math.min(mostIn(gains), goal.target ?? Infinity);
  const { gained, cleared } = replayed(position, goal, moves);
  assert.deepEqual([moves.length, shortest, gained], [fewestTo(gains, wanted), true, value]);
  assert.ok(value >= wanted && (cleared || !clear), 'the shortest line falls short');
  assert.ok(best ? value === mostIn(gains) : value >= goal.target, 'it is wrong about being best');
}

function checkEveryValue(position, goal, gains) {
  const most = mostIn(gains);
  assert.deepEqual(mostGain(position, { ...goal, target: undefined }), { value: most, best: true });
  const { lines, proved } = goalFront(position, goal);
  assert.ok(proved);
  for (const { value, moves } of lines) assert.equal(replayed(position, goal, moves).gained, value);
  for (const target of gains.flatMap(({ value }) => [value, value + 1])) {
    const { verdict, moves } = canGain(position, { ...goal, target });
    assert.equal(verdict, target <= most ? 'winnable' : 'unwinnable');
    assert.equal(replayed(position, goal, moves).gained >= target, target <= most);
    if (target > 0 && target <= (goal.target ?? Infinity))
      assert.equal(fewestTo(lines, target), fewestTo(gains, target));
  }
}

function checkRoutes(position, goal, gains, tally) {
  const gain = Math.min(mostIn(gains), goal.target ?? Infinity);
  const shortfall = shortfallOf(compile(position, 'most'), goal, 'ignored');
  for (const route of shortfall.routes(gain, false).map((each) => compile(position, 'most', each))) {
    const all = everyState(route);
    checkBound(shortfall.Bound, route, all, tally);
    checkDominance(route, all, tally);
  }
}

export function checkGoal(position, goal, tally, limit) {
  const { gains, complete } = everyGain(position, goal, limit);
  if (!complete) return bump(tally, 'unknown');
  naming(`${formatGoal(goal)} in ${describe(position)}`, () => {
    checkAnyLine(position, goal, gains, tally);
    for (const clear of [false, true]) checkShortestLine(position, goal, gains, clear);
    checkEveryValue(position, goal, gains);
    if (!isWon(position)) checkRoutes(position, goal, gains, tally);
  });
}
