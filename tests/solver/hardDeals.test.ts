import { expect, test } from 'vitest';
import { play } from '../../src/engine/moves';
import { isWon } from '../../src/engine/outcome';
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
