/** Progress going from one browser to another, by a link and by a QR code. */
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { recordsOf } from '../../src/progress/progress';
import { manyGames } from '../support/manyGames';
import { after, dealt } from '../support/positions';
import { button, expect, expectScreen, lineFrom, open, openDialog, rush, statistic, test } from './table';

const linkBox = (page) => page.getByRole('textbox', { name: 'Link' });

/** A win, and then two turns in another deal. */
async function playAndSend(page) {
  await open(page, '?game=relaxed&deal=7');
  await rush(page, lineFrom(dealt('relaxed', 7)));
  await open(page, '?game=relaxed&deal=8');
  for (const key of ['Space', 'Space']) await page.keyboard.press(key);
  await openDialog(page, 'Stats');
  await page.getByRole('button', { name: /^Send/ }).click();
  return linkBox(page).inputValue();
}

async function otherDevice(browser, baseURL) {
  return (await browser.newContext({ baseURL, serviceWorkers: 'block' })).newPage();
}

async function expectWins(page, wins) {
  await page.keyboard.press('Escape');
  await openDialog(page, 'Stats');
  await expect(statistic(page, 'Wins')).toHaveText(`${wins}`);
}

test('a link asks once, also across a reload, and then leaves the address', async ({
  page,
  browser,
  baseURL,
}) => {
  const link = await playAndSend(page);
  const other = await otherDevice(browser, baseURL);
  await open(other, link);
  const question = other.getByText('The link holds 2 games played, 1 win and 1 unfinished game.');
  await expect(question).toBeVisible();
  await other.reload();
  await expect(question).toBeVisible();
  await button(other, 'Merge with my progress').click();
  await expect(other.getByText('Progress was imported. This device has 2 games played, 1 win')).toBeVisible();
  await expectWins(other, 1);
  await other.reload();
  await expectScreen(other, after(dealt('relaxed', 8), 'turn turn'));
  expect([other.url(), await other.getByRole('dialog').count()]).toEqual([
    `${baseURL}?game=relaxed&deal=8`,
    0,
  ]);

  // In a tab that is open already, a link loads no page.
  await other.evaluate((hash) => (location.hash = hash), new URL(link).hash.slice(0, -20));
  await expect(other.getByRole('alert')).toHaveText(/its end was cut off.*Nothing was changed/);
  expect(other.url()).not.toContain('#');
  await expectWins(other, 1);
  await other.context().close();
});

test('a full QR code scans from a screenshot, says what it left out, and the link has the rest', async ({
  page,
  browser,
  baseURL,
}) => {
  const records = [...recordsOf(manyGames('relaxed', 3650))];
  await page.addInitScript((all) => {
    for (const [name, value] of all) localStorage[`pyramid-solitaire:3:0:${name}`] ??= JSON.stringify(value);
  }, records);
  const link = await playAndSend(page);
  await expect(
    page.getByText(/The code has no room for 3,\d+ older results\. The link holds the rest/),
  ).toBeVisible();
  const picture = PNG.sync.read(await page.getByRole('img', { name: 'QR code' }).screenshot());
  const scanned = jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height).data;
  expect(scanned.length).toBeGreaterThan(1200);

  const other = await otherDevice(browser, baseURL);
  for (const address of [scanned, link]) {
    await open(other, address);
    await button(other, 'Merge with my progress').click();
    await button(other, 'Close').click();
    await expectScreen(other, after(dealt('relaxed', 8), 'turn turn'));
    await other.goto('about:blank');
  }
  await open(other);
  await expectWins(other, '2,738');
  await other.context().close();
});

test('where the browser refuses to share or copy, the text is shown to copy by hand', async ({ page }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error('Denied'))));
  const byHand = page.getByRole('textbox', { name: 'Text to copy' });
  await open(page, '?game=relaxed&deal=7');
  await rush(page, lineFrom(dealt('relaxed', 7)));
  await button(page, 'Share').click();
  await expect(byHand).toHaveValue(/★.* http.*deal=7$/);
  await byHand.press('n');
  await page.keyboard.press('Escape');
  await expect(page.getByText('You won', { exact: true })).toBeVisible();

  await openDialog(page, 'Stats');
  await page.getByRole('button', { name: /^Send/ }).click();
  await button(page, 'Copy').click();
  await expect(byHand).toHaveValue(/#progress=/);
});
