import AxeBuilder from '@axe-core/playwright';
import { dealt, randomGame } from '../support/positions';
import { atRest, button, card, expect, lineFrom, open, openDialog, playMoves, test } from './table';

async function expectNoViolations(page) {
  await atRest(page);
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    ),
  ).toEqual([]);
}

for (const [colorScheme, width, height] of [
  ['light', 1280, 800],
  ['dark', 1280, 800],
  ['light', 360, 640],
  ['dark', 844, 390],
]) {
  test.describe(`${colorScheme}, ${width}×${height}`, () => {
    test.use({ colorScheme, viewport: { width, height } });

    test('axe finds nothing on each table and in each dialog', async ({ page }) => {
      test.slow();
      await open(page, '?game=relaxed&deal=7');
      await expectNoViolations(page);
      await page.keyboard.press('Space');
      for (const table of ['Lapis', 'Dune', 'Nile']) {
        await openDialog(page, 'Settings');
        await page.getByRole('group', { name: 'Table' }).getByRole('radio', { name: table }).check();
        for (const name of ['Cards left', 'Still winnable?'])
          await page.getByRole('checkbox', { name }).check();
        for (const key of ['Escape', 'h']) await page.keyboard.press(key);
        await page.locator('[data-hint]').first().waitFor();
        await expectNoViolations(page);
      }
      for (const name of ['Daily', 'Stats', 'Settings', 'Help', 'This deal']) {
        await page.keyboard.press('Escape');
        await openDialog(page, name);
        await expectNoViolations(page);
      }
      await button(page, 'Solve your own deal').click();
      await button(page, 'Enter Ace').click();
      await expectNoViolations(page);
      await page.keyboard.press('Escape');
      await page.getByRole('button', { name: /Choose a game/ }).click();
      await expectNoViolations(page);
      for (const key of ['Escape', '?']) await page.keyboard.press(key);
      await expectNoViolations(page);
    });

    test('axe finds nothing at the end of a game or in its review', async ({ page }) => {
      test.slow();
      const start = dealt('cheops', 7);
      await open(page, '?game=cheops&deal=7');
      for (const moves of [randomGame(start, 1).moves, lineFrom(start)]) {
        await playMoves(page, moves);
        await expectNoViolations(page);
        await button(page, 'Review').click();
        await expect(page.getByText(/lost the game|par is|best known/)).toBeVisible({ timeout: 30_000 });
        await expectNoViolations(page);
        await button(page, 'Close').click();
        await button(page, 'Restart').click();
      }
    });
  });
}

test('a dialog holds focus and gives it back, through the menu too', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page);
  await button(page, 'More').press('Enter');
  await button(page, 'This deal').press('Enter');
  for (let tabs = 0; tabs < 12; tabs++) {
    await page.keyboard.press('Tab');
    expect(await page.evaluate(() => document.activeElement.matches('dialog *, body'))).toBe(true);
  }
  await page.keyboard.press('Escape');
  await expect(button(page, 'More')).toBeFocused();
});

test('each event is announced once', async ({ page }) => {
  const live = page.locator('[aria-live]');
  await open(page, '?game=relaxed&deal=7');
  await card(page, '8h').click({ force: true, position: { x: 10, y: 10 } });
  await expect(live).toHaveText('8 of hearts is covered by 4 of diamonds and 2 of diamonds.');
  await page.keyboard.press('Space');
  await expect(live).toHaveText('Turned. Now free: 6 of spades.');
  await page.keyboard.press('u');
  await expect(live).toHaveText('Undid turning the stock.');
});

test('in forced colours cards keep their faces, and the selection its outline', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await open(page, '?game=relaxed&deal=7');
  await card(page, '4h').click();
  const look = await card(page, '4h').evaluate(({ previousElementSibling: picture }) => [
    getComputedStyle(picture.querySelector('text')).fill,
    getComputedStyle(picture).boxShadow,
  ]);
  expect(look).toEqual(['rgb(187, 20, 36)', expect.stringContaining('rgb(239, 195, 101)')]);
});

test.describe('the content security policy', () => {
  test.use({ allowedErrors: /Content Security Policy/ });

  test('stops inline script', async ({ page }) => {
    await open(page);
    await page.evaluate(() =>
      document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
    );
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });
});
