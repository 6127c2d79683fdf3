import { stageOf } from '../../src/challenges/stages';
import { button, expect, lineFrom, open, openDialog, rush, test } from './table';

const stage = (page, number) => page.getByRole('button', { name: new RegExp(`^Stage ${number}\\b`) });
const place = (page, name) => page.getByRole('group', { name });

async function winStage(page, number) {
  await expect(page).toHaveURL(new RegExp(`journey=${number}$`));
  await rush(page, lineFrom(stageOf(number).run.position));
  await expect(page.getByText('You won')).toBeVisible();
}

test('seven stages, begun by keyboard, open the second place and earn a back', async ({ page }) => {
  await open(page);
  await page.getByRole('button', { name: /Choose a game/ }).click();
  await page.getByRole('button', { name: /^The journey/ }).click();
  await expect(place(page, 'Bubastis, not open yet')).toBeAttached();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(stage(page, 1)).toBeFocused();
  await page.keyboard.press('Enter');

  for (let number = 1; number <= 7; number++) {
    await winStage(page, number);
    if (number < 7) await button(page, 'Next stage').click();
  }
  await expect(page.locator('header').first()).toContainText('Stage 7');
  await button(page, 'Use both').click();
  await expect(button(page, 'On to Bubastis')).toBeVisible();
  await openDialog(page, 'The journey');
  await expect(place(page, 'Bubastis, 0 of 10 won')).toBeAttached();
  await expect(stage(page, 11)).toHaveAttribute('aria-current', 'step');
  await expect(stage(page, 11)).toBeEnabled();

  await open(page);
  await openDialog(page, 'Settings');
  await expect(page.getByRole('radio', { name: /^Lighthouse Alexandria/ })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Cat Bubastis: 7\u00a0wins' })).toBeDisabled();
});
