import { expect, test } from 'vitest';
import { describeFault } from '../../src/text/faults';
import { gatheringWords, goalName } from '../../src/text/goals';

test('counts of four digits are grouped wherever they are worded', () => {
  const goal = { kind: 'score', target: 1350 };
  expect(goalName(goal)).toContain('1,350');
  expect(gatheringWords(goal).tooFew(1350, 1290)).toMatch(/1,350.*1,290/);
  expect(describeFault({ code: 'too-many-cards', count: 1040 })).toContain('1,040');
});
