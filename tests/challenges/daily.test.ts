import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { addDays, dateInZone, datesOfMonth, isDate, latestDate } from '../../src/notation/dates';
import { NO_PROGRESS, mergeProgress } from '../../src/progress/progress';
import { dayStreak, dayWon, daysOf } from '../../src/progress/records/days';
import { dailyDeal, easyDeal } from '../../src/challenges/daily';
import EASY_TABLE from '../../src/challenges/easyDeals.json';
import { rate } from '../../src/coach/rate';
import DAILY_TABLES from '../../src/challenges/dailies.json';
import { DAILIES } from '../../src/challenges/provedDeals';
import { solve } from '../../src/solver/solve';
import { ALL_GAMES, dealt } from '../support/positions';

/** `npm run test:deals` proves every entry; the quick run proves one in 64. */
const STRIDE = import.meta.env.MODE === 'all-deals' ? 1 : 64;
const indices = ({ length }) =>
  Array.from({ length: Math.ceil(length / STRIDE) }, (_, index) => index * STRIDE);

describe.each(ALL_GAMES)('$id', ({ id }) => {
  test('the tables hold only winnable deals', { timeout: 900_000 }, () => {
    const numbers = [...indices(DAILIES).map((day) => dailyDeal(id, addDays('2026-01-01', day)))];
    expect(new Set(numbers).size).toBe(numbers.length);
    expect(numbers.filter((number) => solve(dealt(id, number)).verdict !== 'winnable')).toEqual([]);
  });
});

test('dates keep their deals for good', () => {
  expect(
    ['2026-12-25', '2028-02-29', '2099-01-01', '1999-12-31'].map((date) =>
      ALL_GAMES.slice(0, 6).map(({ id }) => dailyDeal(id, date)),
    ),
  ).toEqual([
    [20012888, 20012888, 20012888, 20012888, 20012888, 20012889],
    [20028404, 20028404, 20028404, 20028404, 20028404, 20028404],
    [20075132, 20075132, 20075132, 20075132, 20075132, 20075133],
    [20100440, 20100440, 20100440, 20100440, 20100440, 20100442],
  ]);
  const hash = (games) =>
    createHash('sha256')
      .update(JSON.stringify(Object.fromEntries(Object.entries(DAILY_TABLES).slice(0, games))))
      .digest('hex');
  expect(hash(6)).toBe('5995cd642bd99bf5a455420bea3d8b5bec0633c7e91d4086e18a14d59dbdcee1');
  expect(hash(9)).toBe('ba6de4b985aa36e2617d7bbdf81df47d6102cf0b29ea18fe6cf04b5a2ffead52');
});

test(
  'each date has an Easy deal for good, which is its daily where that is Easy',
  { timeout: 900_000 },
  () => {
    const levelOf = (number) => rate(dealt('relaxed', number)).level;
    for (const date of indices(DAILIES).map((day) => addDays('2026-01-01', day))) {
      const daily = dailyDeal('relaxed', date);
      expect([levelOf(easyDeal(date) ?? daily), levelOf(daily) === 'easy']).toEqual([
        'easy',
        easyDeal(date) === null,
      ]);
    }
    expect(createHash('sha256').update(EASY_TABLE).digest('hex')).toBe(
      '19ea9a8ca739ed9098c27ec79b11a86414ae139478b0148b6aa8e47672bca3f1',
    );
    expect(['2026-12-25', '2026-12-26', '2027-01-01'].map(easyDeal)).toEqual([null, 40465268, 40473043]);
  },
);

test('past the end of the table the calendar wraps round', () => {
  expect(dailyDeal('cheops', addDays('2026-12-25', DAILIES.length))).toBe(dailyDeal('cheops', '2026-12-25'));
});

test('a moment has its date in each zone, and the latest is at UTC+14', () => {
  const moment = Date.UTC(2026, 11, 25, 10, 30);
  expect([-720, 0, 840].map((minutes) => dateInZone(moment, minutes))).toEqual([
    '2026-12-24',
    '2026-12-25',
    '2026-12-26',
  ]);
  expect([latestDate(moment), latestDate(moment - 3_600_000)]).toEqual(['2026-12-26', '2026-12-25']);
});

test('only real dates are dates', () => {
  expect(['2028-02-29', '2026-02-29', '2026-13-01', '2026-1-1', '25/12/2026', ''].filter(isDate)).toEqual([
    '2028-02-29',
  ]);
  expect(['2028-02', '2026-02', '2026-12'].map((month) => datesOfMonth(month).length)).toEqual([29, 28, 31]);
});

test('a daily streak crosses the new year, and waits for today', () => {
  const won = ['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01'].map((date) => dayWon('giza', date, 1));
  const days = daysOf(mergeProgress(NO_PROGRESS, ...won), 'any');
  expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((today) => dayStreak(days, today))).toEqual([
    3, 3, 0,
  ]);
});
