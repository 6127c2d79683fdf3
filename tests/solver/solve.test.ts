import { expect, test } from 'vitest';
import { PACK } from '../../src/engine/cards';
import { play } from '../../src/engine/moves';
import { isWon } from '../../src/engine/outcome';
import { deal } from '../../src/engine/position';
import { numberedDeck } from '../../src/engine/shuffle';
import { formatMove } from '../../src/notation/moves';
import { gameKey } from '../../src/notation/rules';
import { canGain, goalFront, solveGoal } from '../../src/solver/goal';
import { solve, solveShortest, winWithin } from '../../src/solver/solve';
import { ALL_GAMES, dealsThatAre, dealt, position } from '../support/positions';
import { HOUSE_GAMES } from '../support/ruleSets';

const wins = (start, { moves }) => isWon(moves.reduce(play, start));
const spelt = ({ moves }) => moves.map(formatMove).join(' ');

test.each(ALL_GAMES)('$id: lines from the deal replay to a win', ({ id }) => {
  for (const number of dealsThatAre('winnable', id, 6)) {
    const start = dealt(id, number);
    expect([wins(start, solve(start)), wins(start, solveShortest(start, 0))]).toEqual([true, true]);
  }
});

test('under every set of house rules, a deal is called winnable exactly when its line wins', () => {
  const answers = HOUSE_GAMES.map((game, number) => {
    const start = deal(game.rules, numberedDeck(number));
    const solution = solve(start, 5000);
    expect(wins(start, solution), gameKey(game)).toBe(solution.verdict === 'winnable');
    return solution.verdict;
  });
  expect(answers.filter((verdict) => verdict === 'winnable').length).toBeGreaterThan(20);
});

test('a limit gives unknown, or a line not proved shortest, and never a guess', () => {
  const start = dealt('relaxed', dealsThatAre('winnable', 'relaxed', 1)[0]);
  expect(solve(start, 3)).toEqual({ verdict: 'unknown', moves: [] });
  const hurried = solveShortest(start, 50);
  expect([hurried.verdict, hurried.shortest, wins(start, hurried)]).toEqual(['winnable', false, true]);
});

test('a shortest line digs under a king, or leaves it, as is cheaper', () => {
  expect(solveShortest(position('relaxed', { board: '5c', stock: '2c', waste: '8d Kd' })).moves).toHaveLength(
    2,
  );
  expect(solveShortest(position('unlimited', { board: '5c', stock: 'Kd 8d' })).moves).toHaveLength(3);
});

test('a closed stock with all 52 to go has its last king turned up and taken', () => {
  const start = position('strict/stock:closed', { board: '5c', stock: '8d Kd' });
  expect([solve(start), solveShortest(start)].map(spelt)).toEqual(Array(2).fill('turn 5c+8d turn Kd'));
});

test('a stock of more than 24 cards goes to the general search', () => {
  const idle = PACK.filter((card) => /[2-467]/.test(card[0]) || /[AQ]/.test(card[0]));
  const start = position('unlimited', { board: '5c', stock: [...idle, '8d'].join(' ') });
  expect(start.stock).toHaveLength(29);
  const solution = solveShortest(start);
  expect([solution.moves.length, solution.shortest, wins(start, solution)]).toEqual([30, true, true]);
});

test('three at a turn, a king is left in the stock when taking it would hide the card needed', () => {
  const start = position('kingtut/redeals:1', { board: '5c', stock: '2c 8d 3c 4c', waste: 'Kd' });
  expect(spelt(solveShortest(start))).toBe('turn turn redeal turn 5c+8d');
});

test('a challenge score takes what it can before the move that ends the game', () => {
  const start = position('relaxed', { board: 'Kc', stock: '6c 7c' });
  const solution = solveGoal(start, { kind: 'score' });
  expect([spelt(solution), solution.value, solution.best]).toEqual(['turn 6c+7c Kc', 510, true]);
});

test('a goal that runs out of states is not called best, and reports its better lines on the way', () => {
  const start = deal(dealt('relaxed', 0).rules, numberedDeck(3), { emptyWaste: true });
  const values = [];
  const whole = solveGoal(start, { kind: 'score' }, { onBetter: ({ value }) => values.push(value) });
  expect([whole.best, values.at(-1)]).toEqual([true, whole.value]);
  expect(solveGoal(start, { kind: 'score' }, { limit: 0 }).best).toBe(false);
});

test('with three wastes, a card that shows only on the first turn after a redeal is found', () => {
  const start = position('apophis', { board: '4c 5c', waste: ',,8d 2c Jc 9c', redealsLeft: 1 });
  expect([solve(start), solveShortest(start)].map((line) => wins(start, line))).toEqual([true, true]);
});

test('the fewest moves for a rank give up the board unless it must be cleared, and leave an idle king', () => {
  const start = position('relaxed', { board: '5c 9c Kc', stock: '4c 2c Jc 8c' });
  const nines = { kind: 'rank', rank: '9' };
  const [fewest, clearing] = [false, true].map((clear) => solveGoal(start, nines, { shortest: true, clear }));
  expect([spelt(fewest), fewest.shortest]).toEqual(['9c+4c', true]);
  expect([clearing.moves.length, clearing.shortest, wins(start, clearing)]).toEqual([5, true, true]);
});

test('out of states, nothing is claimed of a goal or of a limit on moves', () => {
  const start = dealt('relaxed', 3);
  const score = { kind: 'score', target: 1200 };
  const hurried = solveGoal(start, score, { shortest: true, limit: 3000 });
  expect([hurried.reached, hurried.shortest]).toEqual([true, false]);
  expect(goalFront(start, score, { from: 1200, limit: 3000 }).proved).toBe(false);
  const fewest = solveShortest(start).moves.length;
  expect([100, undefined].map((limit) => winWithin(start, fewest - 1, limit).verdict)).toEqual([
    'unknown',
    'unwinnable',
  ]);
});

test('a position too large for the packed search still gets its goals', () => {
  const idle = PACK.filter((card) => /[2-4A56]/.test(card[0]));
  const start = position('relaxed/redeals:0', { board: 'Kc', stock: ['Kd', 'Kh', ...idle].join(' ') });
  const kings = { kind: 'rank', rank: 'K' };
  expect(solveGoal(start, kings, { shortest: true })).toMatchObject({ value: 3, best: true, shortest: true });
  expect([3, 4].map((target) => canGain(start, { ...kings, target }).verdict)).toEqual([
    'winnable',
    'unwinnable',
  ]);
  expect(goalFront(start, kings).lines.map(({ moves }) => moves.length)).toEqual([1, 2, 3]);
});
