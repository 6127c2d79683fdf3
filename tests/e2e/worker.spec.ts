import { button, expect, figure, followHint, open, openDialog, test } from './table';

test.use({ serviceWorkers: 'block', allowedErrors: /worker|Failed to load/i });

test('an answer that arrives after the player has moved is not shown', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/worker-*.js', (route) => held.then(() => route.continue()));
  await open(page, '?game=relaxed&deal=7');
  await openDialog(page, 'Settings');
  await page.getByRole('checkbox', { name: 'Still winnable?' }).check();
  await button(page, 'Close').click();
  await page.keyboard.press('h');
  await expect(page.getByText('Thinking')).toBeVisible();
  await page.keyboard.press('Space');
  release();
  await expect(page.getByText('Still winnable')).toBeVisible();
  await expect(page.locator('[data-hint]')).toHaveCount(0);
});

test('with no worker the game plays on, with the simple hint', async ({ page }) => {
  await page.route('**/worker-*.js', (route) => route.abort());
  await open(page, '?game=relaxed&deal=7');
  await page.keyboard.press('h');
  await expect(page.getByText('Not sure that this wins').first()).toBeVisible();
  for (let hints = 0; hints < 5; hints++) await followHint(page);
  await expect(figure(page, 'Moves')).toHaveText('5');
  await page.keyboard.press('n');
  await expect(figure(page, 'Moves')).toHaveText('0');
});
