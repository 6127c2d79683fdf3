import { dailyDeal } from '../../src/progress/daily';
import { after, dealt } from '../support/positions';
import {
  button,
  expect,
  expectScreen,
  lineFrom,
  open,
  openDialog,
  playMoves,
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
      await button(page, 'Play today’s challenge').click();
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
    await playMoves(page, lineFrom(now));
    await button(page, 'Play it').click();
    await expectScreen(page, daily('2027-01-11'));
    await openDialog(page, 'Daily');
    await expect(button(page, '10 January 2027, won')).toBeVisible();
    await expect(statistic(page, 'Daily streak')).toHaveText('1');
  });
});
