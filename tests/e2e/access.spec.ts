import AxeBuilder from '@axe-core/playwright';
import { dealsThatAre, dealt, randomGame } from '../support/positions';
import { button, card, expect, lineFrom, open, openDialog, rush, settle, test } from './table';

async function expectNoViolations(page) {
  await settle(page);
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    ),
  ).toEqual([]);
}

for (const [colorScheme, width, height, table] of [
  ['light', 1280, 800, 'Dunes at dusk'],
  ['dark', 360, 640, 'Tomb by torchlight'],
]) {
  test.describe(`${colorScheme}, ${width}×${height}`, () => {
    test.use({ colorScheme, viewport: { width, height } });

    test('axe finds nothing at the table or in a dialog', async ({ page }) => {
      await open(page, '?game=relaxed&deal=7');
      await expectNoViolations(page);
      await openDialog(page, 'Settings');
      await page.getByRole('group', { name: 'Table' }).getByRole('radio', { name: table }).check();
      await page.getByRole('checkbox', { name: 'Cards left' }).check();
      await page.getByRole('radio', { name: 'Still winnable?' }).check();
      for (const key of ['Escape', 'Space', 'h']) await page.keyboard.press(key);
      await page.locator('[data-hint]').first().waitFor();
      await expectNoViolations(page);
      const dialogs = ['Continue', 'Today', 'Stats', 'Settings', 'Help', 'This deal', 'Solve your own deal'];
      for (const show of [
        ...dialogs.map((name) => () => openDialog(page, name)),
        () => openDialog(page, 'The journey').then(() => page.locator('[data-stage="1"]').waitFor()),
        () => button(page, 'More').click(),
        () => page.getByRole('button', { name: /Choose a game/ }).click(),
        () => page.keyboard.press('?'),
      ]) {
        await show();
        await expect(page.getByRole('dialog')).toBeVisible();
        await expectNoViolations(page);
        await page.keyboard.press('Escape');
        await expect(page.getByRole('dialog')).toHaveCount(0);
      }
    });

    test('axe finds nothing at the end of a game or in its review', async ({ page }) => {
      const [number] = dealsThatAre('winnable', 'apophis', 1);
      const start = dealt('apophis', number);
      await open(page, `?game=apophis&deal=${number}`);
      await rush(page, randomGame(start, 1).moves);
      await expect(page.getByText('No moves left')).toBeVisible();
      await expectNoViolations(page);
      await page.getByRole('button', { name: /^Review/ }).click();
      await expect(page.getByRole('slider')).toBeVisible();
      await expectNoViolations(page);
      await page.keyboard.press('Escape');
      await button(page, 'More').click();
      await page.getByRole('dialog').getByRole('button', { name: 'Restart' }).click();
      await rush(page, lineFrom(start));
      await expect(page.getByText('You won')).toBeVisible();
      await expectNoViolations(page);
    });
  });
}

test('a dialog holds focus and gives it back, through the menu too', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page);
  await button(page, 'More').press('Enter');
  await button(page, 'This deal').press('Enter');
  await expect(page.getByRole('dialog', { name: 'This deal' })).toBeVisible();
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
  const look = await page
    .locator('[data-card="4h"]')
    .evaluate((picture) => [
      getComputedStyle(picture.querySelector('[data-rank]')).stroke,
      getComputedStyle(picture).outlineStyle,
    ]);
  expect(look).toEqual(['rgb(184, 15, 34)', 'solid']);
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
