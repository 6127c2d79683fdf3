import AxeBuilder from '@axe-core/playwright';
import { stageOf } from '../../src/challenges/stages';
import { atRest, button, expect, lineFrom, open, openDialog, rush, test } from './table';

const stage = (page, number) => page.getByRole('button', { name: new RegExp(`^Stage ${number}\\b`) });

async function winStage(page, number) {
  await expect(page).toHaveURL(new RegExp(`journey=${number}$`));
  await rush(page, lineFrom(stageOf(number).run.position));
  await expect(page.getByText('You won')).toBeVisible();
}

test('seven stages, begun by keyboard, open the second place and earn a back', async ({ page }) => {
  await open(page);
  await page.getByRole('button', { name: /Choose a game/ }).click();
  await page.getByRole('button', { name: /^The journey/ }).click();
  await expect(button(page, 'Bubastis, not open yet')).toBeVisible();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(stage(page, 1)).toBeFocused();
  await page.keyboard.press('Enter');

  for (let number = 1; number <= 7; number++) {
    await winStage(page, number);
    if (number < 7) await button(page, 'Next stage').click();
  }
  await expect(page.locator('header').first()).toContainText('stage 7 Alexandria');
  await button(page, 'Use it').click();
  await expect(button(page, 'On to Bubastis')).toBeVisible();
  await openDialog(page, 'The journey');
  await expect(button(page, 'Bubastis, 0 of 10 won')).toHaveAttribute('aria-pressed', 'true');
  await expect(stage(page, 11)).toBeEnabled();

  await open(page);
  await openDialog(page, 'Settings');
  await expect(page.getByRole('radio', { name: /^Lighthouse/ })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Cat Bubastis: 7\u00a0wins' })).toBeDisabled();
});

test('at 320 px a closed place shows its stages and opens none, and axe finds no fault', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page);
  await page.getByRole('button', { name: /^Today/ }).click();
  await page.getByRole('button', { name: /^The journey/ }).click();
  await button(page, 'Abu Simbel, not open yet').click();
  await expect(stage(page, 100)).toBeInViewport({ ratio: 1 });
  await stage(page, 100).click({ force: true });
  await atRest(page);
  await expect(page.getByRole('dialog', { name: 'The journey' })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
