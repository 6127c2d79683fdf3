import { expect, test } from 'vitest';
import { withHouseRules } from '../../src/engine/games';
import { play } from '../../src/engine/moves';
import { isWon } from '../../src/engine/outcome';
import { deal } from '../../src/engine/position';
import { numberedDeck } from '../../src/engine/shuffle';
import { solveGoal } from '../../src/solver/goal';
import { solve } from '../../src/solver/solve';
import { after, dealt } from '../support/positions';

const TWO_PASSES = `${'turn '.repeat(23)} redeal ${'turn '.repeat(24)} redeal`;

test.each([
  ['strict', 175],
  ['strict', 321],
  ['strict', 393],
  ['strict', 613],
  ['triangle', 163],
  ['triangle', 177],
  ['triangle', 1142],
  ['triangle', 2989],
])('%s %i, a long search with kings, is still won on its last pass', (id, number) => {
  const start = after(dealt(id, number), TWO_PASSES);
  const { verdict, moves } = solve(start);
  expect([verdict, isWon(moves.reduce(play, start))]).toEqual(['winnable', true]);
});

test('three at a turn, a long search ends in a proof for a lost deal, and in a line for a winnable one', () => {
  expect(solve(dealt('kingtut', 6737)).verdict).toBe('unwinnable');
  const start = deal(withHouseRules('kingtut', { goal: 'pack' }).value.rules, numberedDeck(106));
  expect(isWon(solve(start).moves.reduce(play, start))).toBe(true);
});

test('three cards of a rank that lies all in the stock are one search, not one for each choice of three', () => {
  const start = deal(dealt('relaxed', 0).rules, numberedDeck(500_139), { emptyWaste: true });
  const fours = { kind: 'rank', rank: '4', target: 3 };
  const { moves, reached, shortest } = solveGoal(start, fours, { shortest: true, limit: 100_000 });
  expect([moves.length, reached, shortest]).toEqual([31, true, true]);
});
