/** House rules, Statistics and Help, as a player meets them on the smallest phone. */
import { dealt } from '../support/positions';
import {
  button,
  centreOf,
  expect,
  figure,
  lineFrom,
  open,
  openDialog,
  rush,
  statistic,
  stock,
  test,
} from './table';

test.use({ viewport: { width: 320, height: 568 }, contextOptions: { reducedMotion: 'reduce' } });

const title = (page) => page.getByRole('button', { name: /Choose a game$/ });

async function openRules(page) {
  await title(page).click();
  await button(page, 'House rules').click();
}

test('the house rules have their one button in view, keep the streak, and lead back to the standard rules', async ({
  page,
}) => {
  await open(page, '?game=relaxed&deal=7');
  await rush(page, lineFrom(dealt('relaxed', 7)));
  await page.keyboard.press('n');
  await page.keyboard.press('Space');
  await openRules(page);
  const play = button(page, 'Play with these rules');
  await expect(play).toBeInViewport({ ratio: 1 });
  await page.getByLabel('Face down').check();
  await page.getByLabel('Any shuffle').check();
  await expect(play).toBeInViewport({ ratio: 1 });
  await play.click();
  await expect(title(page)).toContainText(/House rules.*Any shuffle/);

  await openRules(page);
  await expect(page.getByLabel('Face down')).toBeChecked();
  await button(page, 'Standard rules').click();
  await play.click();
  await expect(title(page)).toContainText(/^Relaxed Pyramid\s+Deal \d+\s+Easy/);
  await expect(figure(page, 'Moves')).toHaveText('1');
  await openDialog(page, 'Stats');
  await expect(statistic(page, 'Current streak')).toHaveText('1');
});

test('the left-handed stock is on the other side, and turns at a swipe towards the waste', async ({
  page,
}) => {
  await open(page, '?game=relaxed&deal=7');
  expect((await centreOf(stock(page)))[0]).toBeLessThan(110);
  await openDialog(page, 'Settings');
  await page.getByLabel('Left-handed layout').check();
  await button(page, 'Close').click();
  await expect.poll(async () => (await centreOf(stock(page)))[0]).toBeGreaterThan(210);
  const [x, y] = await centreOf(page.locator('button[data-zone="stockTop"]'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 80, y, { steps: 4 });
  await page.mouse.up();
  await expect(figure(page, 'Moves')).toHaveText('1');
});

test.describe('watching a solution', () => {
  test.beforeEach(({ page }) => page.clock.setSystemTime('2026-12-25T12:00:00'));

  for (const [query, price] of [
    ['today=puzzle', /no stars\. They will not lay the day’s stone\.$/],
    ['game=relaxed&deal=7', /no stars\. Giving up the game still ends your streak\.$/],
  ])
    test(`of ${query} names its own price`, async ({ page }) => {
      await open(page, `?${query}`);
      await openDialog(page, 'This deal');
      await button(page, 'Watch the solution').click();
      await expect(page.getByRole('dialog').getByRole('status')).toHaveText(price);
    });
});

test('the bars of the statistics have tracks of one length', async ({ page }) => {
  await open(page);
  for (const [level, games] of [
    ['easy', 10],
    ['expert', 1],
  ])
    for (let game = 0; game < games; game++) {
      await open(page, `?game=relaxed&level=${level}`);
      await page.keyboard.press('Space');
      await page.keyboard.press('n');
    }
  await openDialog(page, 'Stats');
  await expect(statistic(page, 'Easy')).toHaveText('0 of 10');
  const tracks = page.getByRole('dialog').locator('section dd > span');
  const [first, ...others] = await tracks.evaluateAll((all) => all.map((each) => each.offsetWidth));
  expect(others).toEqual([first]);
});
