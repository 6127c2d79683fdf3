import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { generatePuzzle } from '../../src/coach/puzzles/generate';
import { puzzleFrom } from '../../src/coach/puzzles/puzzle';
import { DAILY_STRENGTH, STRENGTHS } from '../../src/coach/puzzles/strengths';
import { play } from '../../src/engine/moves';
import { isWon } from '../../src/engine/outcome';
import { formatPosition, parsePosition } from '../../src/notation/position';
import { checkReason } from '../support/checkReason';
import { checkPuzzle } from '../support/coachChecks';

test.each(STRENGTHS)('a %s puzzle has exactly one winning move by the general search', (strength) => {
  expect(() => checkPuzzle(strength, 'b')).not.toThrow();
});

test.each(STRENGTHS.slice(0, 2))(
  'a %s puzzle is a valid position, and each answer has a true reason',
  (strength) => {
    const { position, options } = puzzleFrom({ strength, seed: 'd' });
    expect(parsePosition(formatPosition(position), position.rules).ok).toBe(true);
    for (const option of options) {
      if (option.verdict === 'winnable') expect(isWon(option.line.reduce(play, position))).toBe(true);
      else checkReason(position, option.move, option.reason);
    }
  },
);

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
