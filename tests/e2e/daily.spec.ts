import { dailyDeal } from '../../src/challenges/daily';
import { rate } from '../../src/coach/rate';
import { solveShortest } from '../../src/solver/solve';
import { after, dealt } from '../support/positions';
import {
  button,
  expect,
  expectScreen,
  lineFrom,
  open,
  openDialog,
  rush,
  statistic,
  stock,
  test,
} from './table';

const daily = (date) => dealt('relaxed', dailyDeal('relaxed', date));

for (const [timezoneId, time] of [
  ['Etc/GMT+12', '2027-03-28T23:30:00-12:00'],
  ['Pacific/Kiritimati', '2027-03-28T00:30:00+14:00'],
  ['Europe/Berlin', '2027-03-28T00:30:00+01:00'],
  ['Europe/Berlin', '2027-03-28T23:30:00+02:00'],
]) {
  test.describe(() => {
    test.use({ timezoneId });
    test(`at ${time} the daily is that of 28 March`, async ({ page }) => {
      await page.clock.setFixedTime(time);
      await open(page);
      await openDialog(page, 'Daily');
      await expect(button(page, '29 March 2027')).toBeDisabled();
      await page.getByRole('button', { name: /^Play today’s challenge/ }).click();
      await expect(page).toHaveURL(/daily=2027-03-28$/);
      await expectScreen(page, daily('2027-03-28'));
    });
  });
}

test.describe(() => {
  test.use({ timezoneId: 'UTC' });

  test('midnight offers the new day and leaves the game alone; the win marks its own day', async ({
    page,
  }) => {
    await page.clock.install({ time: '2027-01-10T23:50:00Z' });
    await open(page, '?game=relaxed&daily=2027-01-10');
    await stock(page).click();
    await page.clock.fastForward('15:00');
    await expect(page.getByText('a new daily challenge')).toBeVisible();
    const now = after(daily('2027-01-10'), 'turn');
    await expectScreen(page, now);
    await rush(page, lineFrom(now));
    await button(page, 'Play it').click();
    await expectScreen(page, daily('2027-01-11'));
    await openDialog(page, 'Daily');
    await expect(button(page, /^10 January 2027, won/)).toBeVisible();
    await expect(statistic(page, 'Daily streak')).toHaveText('1');
  });

  test('a won daily shows its streak and stars, gives way the next day, and can be shared later', async ({
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.clock.setFixedTime('2027-01-10T09:00:00Z');
    const start = daily('2027-01-10');
    const { moves } = solveShortest(start);
    const level = rate(start).level.replace(/^./, (letter) => letter.toUpperCase());
    await open(page);
    await expect(button(page, 'Daily')).toHaveAttribute('title', /still to be played/);
    await openDialog(page, 'Daily');
    await button(page, `Play today’s challenge ${level}`).click();
    await expectScreen(page, start);
    await rush(page, moves);
    await expect(page.getByText('Daily streak: 1 day.')).toBeVisible();
    await expect(page.getByRole('img', { name: '3 stars of 3' })).toBeVisible();
    await expect(button(page, 'Daily')).not.toHaveAttribute('title');

    await page.clock.setFixedTime('2027-01-11T09:00:00Z');
    await page.reload();
    await expectScreen(page, daily('2027-01-11'));
    await stock(page).click();
    await openDialog(page, 'Daily');
    await expect(button(page, '11 January 2027, unfinished')).toBeVisible();
    await button(page, '10 January 2027, won, 3 stars').click();
    await expect(page.getByRole('dialog').locator('footer')).toContainText(level);
    await button(page, 'Share').click();
    await expect(button(page, 'Copied')).toBeVisible();
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    expect(shared).toContain(`${level} ★★★ Won in ${moves.length} moves (par ${moves.length})`);
    expect(shared).toMatch(/daily=2027-01-10$/);
  });
});
