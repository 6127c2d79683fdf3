import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { DAILY_GOALS, dailyGoal } from '../../src/challenges/dailyGoal';
import TABLE from '../../src/challenges/dailyGoals.json';
import { addDays } from '../../src/notation/dates';
import { formatGoal } from '../../src/notation/goals';
import { provedPar } from '../support/challengeChecks';

/** `npm run test:deals` proves every entry. The quick run's stride meets every weekday and kind. */
const STRIDE = import.meta.env.MODE === 'all-deals' ? 1 : 107;
const DATES = Array.from({ length: DAILY_GOALS.length }, (_, day) => addDays(DAILY_GOALS.monday, day));

test('each goal is met in its par, and in no fewer moves', { timeout: 3_600_000 }, () => {
  for (const date of DATES.filter((_, day) => day % STRIDE === 0)) {
    const { run, par } = dailyGoal(date);
    expect(provedPar(run), date).toBe(par);
  }
});

test('dates keep their goals for good', () => {
  const pinned = (date) => {
    const { game, run, par } = dailyGoal(date);
    return [
      game.id,
      formatGoal(run.goal),
      par,
      ...[run.position, ...run.ahead].map(({ board }) => board.slice(0, 3).join('')),
    ].join(' ');
  };
  expect(['2026-12-25', '2028-02-29', '2099-01-01', '1999-12-31'].map(pinned)).toEqual([
    'relaxed score:1550 57 4cQd3s 8d9cKd Ac2d2h',
    'relaxed rank:T:4 36 Tc3c4d',
    'relaxed moves:44 37 Kh7s3s',
    'relaxed score:750 48 7h4sQd',
  ]);
  expect(createHash('sha256').update(JSON.stringify(TABLE)).digest('hex')).toBe(
    '46dbfaecd67a7f9d96cda3e6c5f4d3b92b8e4667d0f922e8182fdef7ee8471d2',
  );
});

test('the level rises from Monday to Sunday, before the table and after it too', () => {
  for (const monday of ['2026-12-28', '1999-12-27', '2098-12-29']) {
    expect([0, 1, 2, 3, 4, 5, 6].map((day) => dailyGoal(addDays(monday, day)).level)).toEqual([
      'easy',
      'easy',
      'medium',
      'medium',
      'hard',
      'hard',
      'expert',
    ]);
  }
});

test('no kind of goal comes two days running, and only points and cards run over several boards', () => {
  for (const date of DATES) {
    const { goal, ahead } = dailyGoal(date).run;
    expect(goal.kind, date).not.toBe(dailyGoal(addDays(date, 1)).run.goal.kind);
    expect(ahead.length, date).toBeLessThanOrEqual(goal.kind === 'moves' ? 0 : 2);
  }
});
