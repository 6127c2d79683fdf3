import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { generateDrill } from '../../src/coach/puzzles/drill';
import { generatePuzzle } from '../../src/coach/puzzles/generate';
import { legalMoves } from '../../src/engine/moves';
import { formatPosition, parsePosition } from '../../src/notation/position';
import { HABITS, DAILY_STRENGTH, STRENGTHS } from '../../src/notation/puzzles';
import { checkPuzzle, checkWrongMoves } from '../support/coachChecks';

test.each(STRENGTHS)('a %s puzzle has exactly one winning move by the general search', (strength) => {
  expect(() => checkPuzzle(strength, 'b')).not.toThrow();
});

test.each(STRENGTHS)('a %s puzzle is a valid position, and each wrong move has a true reason', (strength) => {
  const position = generatePuzzle(strength, 'd');
  expect(parsePosition(formatPosition(position), position.rules).ok).toBe(true);
  expect(checkWrongMoves(position)).toHaveLength(legalMoves(position).length - 1);
});

test.each(HABITS)('a drill of %s has one winning move, and one that loses by that habit', (habit) => {
  for (const seed of ['a', 'b']) {
    const position = generateDrill(habit, seed);
    const wrong = checkWrongMoves(position);
    expect(wrong).toHaveLength(legalMoves(position).length - 1);
    expect(wrong.map((loss) => loss.habit)).toContain(habit);
  }
});

test('the puzzles of the days already past are what they were', () => {
  const puzzles = Array.from({ length: 12 }, (_, day) =>
    formatPosition(generatePuzzle(DAILY_STRENGTH, `2026-12-${day + 20}`)),
  );
  expect(puzzles[5]).toBe('5sTd9cJc2dTs3h9d4h3s------5c9s----------8d------------4c/8c3d/4dTc/0');
  expect(createHash('sha256').update(puzzles.join()).digest('hex')).toBe(
    '2885ceb739ca437f3a423cdc7420c605d4e5c2971ee402132aca93e23850e9b4',
  );
});

test('dates keep their puzzles for good', () => {
  const puzzles = Array.from({ length: 12 }, (_, day) =>
    formatPosition(generatePuzzle(DAILY_STRENGTH, `2027-01-${day + 10}`)),
  );
  expect(puzzles[0]).toMatchInlineSnapshot(
    `"6dQc9d7dAh2h2c9s7cQh------6h6c----------Jd------------4s/7s/4hAcJh/0"`,
  );
  expect(createHash('sha256').update(puzzles.join()).digest('hex')).toMatchInlineSnapshot(
    `"7ab3109790193836e06b16d6508c8160f6cd7cc6ab021226c01ce0dbbabb5f0a"`,
  );
});
