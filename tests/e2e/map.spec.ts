import AxeBuilder from '@axe-core/playwright';
import { atRest, centreOf, expect, open, openDialog, stock, test } from './table';

const stage = (page, number) => page.getByRole('button', { name: new RegExp(`^Stage ${number}\\b`) });
const plaque = (page, name) => page.getByRole('region', { name, exact: true });
const map = (page) => page.getByRole('group', { name: 'Map of the Nile' });

const haveWon = (page, count) =>
  page.addInitScript((last) => {
    for (let number = 1; number <= last; number++)
      localStorage[`pyramid-solitaire:3:0:stars:journey-${number}`] = 1 + (number % 3);
  }, count);

async function openMap(page, query) {
  await open(page, query);
  await openDialog(page, 'The journey');
  await map(page).waitFor();
}

/** In view is not enough: the plaque lies over the map. */
const expectUncovered = (stop) =>
  expect
    .poll(() =>
      stop.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [y + 2, y + height - 2].every((at) =>
          element.contains(document.elementFromPoint(x + width / 2, at)),
        );
      }),
    )
    .toBe(true);

test('the map opens at the boat, keeps it in view in any window, and one tap plays its stage', async ({
  page,
}) => {
  await haveWon(page, 36);
  await openMap(page);
  await expect(stage(page, 37)).toHaveAttribute('aria-current', 'step');
  await expect(stage(page, 35)).toHaveAccessibleName('Stage 35 3 stars of 3');
  for (const [width, height] of [
    [320, 568],
    [667, 375],
    [2560, 1440],
    [820, 1100],
  ]) {
    await page.setViewportSize({ width, height });
    await expectUncovered(stage(page, 37));
    await expect(map(page).locator('img')).toBeInViewport({ ratio: 1 });
    await expect(plaque(page, 'Saqqara')).toContainText('One more win opens the next place.');
  }
  await stage(page, 37).click();
  await expect(page).toHaveURL(/journey=37$/);
});

test('it opens at a stage in progress, which can be played though its place is closed', async ({ page }) => {
  await open(page, '?journey=64');
  await stock(page).click();
  await openDialog(page, 'The journey');
  await expect(stage(page, 64)).toHaveAccessibleName('Stage 64 0 stars of 3 In progress');
  await expectUncovered(stage(page, 64));
  await expect(stage(page, 64)).toBeEnabled();
  await expect(stage(page, 65)).toBeDisabled();
});

test('the route is one stop for Tab, and keys walk along it', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await haveWon(page, 19);
  await openMap(page);
  await page.keyboard.press('Tab');
  for (const [key, number, place] of [
    ['Tab', 21, 'The Sphinx'],
    ['ArrowUp', 20, 'Bubastis'],
    ['PageDown', 30, 'The Sphinx'],
    ['ArrowRight', 31, 'Saqqara'],
    ['End', 100, 'Abu Simbel'],
    ['Home', 1, 'Alexandria'],
  ]) {
    await page.keyboard.press(key);
    await expect(stage(page, number)).toBeFocused();
    await expectUncovered(stage(page, number));
    await expect(plaque(page, place)).toBeVisible();
  }
  await page.keyboard.press('Tab');
  await expect(plaque(page, 'Alexandria').locator(':focus')).toBeVisible();
});

test('at 320 px the wheel leads to a closed stage, which says why, and axe finds no fault', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openMap(page);
  await expect(map(page).getByRole('heading')).toHaveCount(10);
  await page.mouse.move(160, 200);
  await expect(async () => {
    await page.mouse.wheel(0, 9000);
    await expect(plaque(page, 'Abu Simbel')).toBeVisible({ timeout: 500 });
  }).toPass();
  await stage(page, 100).click({ force: true });
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    'Opens after seven wins at the place before.',
  );
  await atRest(page);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).not.toHaveURL(/journey/);
});

test('the second half of a double click that opened the map starts no stage', async ({ page }) => {
  await haveWon(page, 100);
  await page.setViewportSize({ width: 390, height: 760 });
  await open(page, '?today=all');
  const entry = page.getByRole('button', { name: /^The journey/ });
  await entry.scrollIntoViewIfNeeded();
  const spot = await centreOf(entry);
  await page.mouse.click(...spot);
  // A stop is put under the pointer, as one may happen to lie.
  await stage(page, 99).evaluate((stop, [left, top]) => {
    Object.assign(stop.style, { position: 'fixed', zIndex: 1, left: `${left}px`, top: `${top}px` });
  }, spot);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await atRest(page);
  await expect(map(page)).toBeVisible();
  await page.mouse.click(...spot);
  await expect(page).toHaveURL(/journey=99$/);
});
