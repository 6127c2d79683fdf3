import { expect, test } from 'vitest';
import { countMedals, medalOf, monthsOf } from '../../src/challenges/medals';
import { datesOfMonth } from '../../src/notation/dates';

test.each([
  ['2027-01', 9, null],
  ['2027-01', 10, 'bronze'],
  ['2027-01', 19, 'bronze'],
  ['2027-01', 20, 'silver'],
  ['2027-01', 30, 'silver'],
  ['2027-01', 31, 'gold'],
  ['2027-02', 28, 'gold'],
  ['2028-02', 28, 'silver'],
])('%s with %i stones earns %s', (month, stones, medal) => expect(medalOf(month, stones)).toBe(medal));

test('dates are counted once, by month, and a gold month is a bronze one too', () => {
  const months = monthsOf([...datesOfMonth('2027-02'), '2026-12-31', '2026-12-31']);
  expect(months).toEqual([
    { month: '2026-12', stones: 1, medal: null },
    { month: '2027-02', stones: 28, medal: 'gold' },
  ]);
  expect(countMedals(months, 'bronze')).toBe(1);
});
