/** Progress going from one browser to another, by a link and by a QR code. */
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { addDays } from '../../src/notation/dates';
import { NO_PROGRESS, mergeProgress, recordsOf } from '../../src/progress/progress';
import { dayWon } from '../../src/progress/records/days';
import { LINK_LIMITS } from '../../src/progress/transfer/link';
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
  return send(page);
}

async function send(page) {
  await openDialog(page, 'Stats');
  await page.getByRole('button', { name: /^Send/ }).click();
  return linkBox(page).inputValue();
}

const storeAYear = (page, more = {}) =>
  page.addInitScript(
    (all) => {
      for (const [name, value] of all)
        localStorage[`pyramid-solitaire:3:0:${name}`] ??= JSON.stringify(value);
    },
    [...recordsOf({ ...manyGames('relaxed', 3650), ...more })],
  );

async function merge(page, link) {
  await open(page, link);
  await button(page, 'Merge with my progress').click();
  await button(page, 'Close').click();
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
  await storeAYear(page);
  const link = await playAndSend(page);
  await expect(
    page.getByText(/The code has no room for 3,\d+ older results\. The link holds the rest/),
  ).toBeVisible();
  const picture = PNG.sync.read(await page.getByRole('img', { name: 'QR code' }).screenshot());
  const scanned = jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height).data;
  expect(scanned.length).toBeGreaterThan(LINK_LIMITS.code - 50);

  const other = await otherDevice(browser, baseURL);
  for (const address of [scanned, link]) {
    await merge(other, address);
    await expectScreen(other, after(dealt('relaxed', 8), 'turn turn'));
    await other.goto('about:blank');
  }
  await open(other);
  await expectWins(other, '2,738');
  await other.context().close();
});

test('a game won on the phone and merged in a new tab is won in the first', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  const line = lineFrom(dealt('relaxed', 7));
  await open(page, '?game=relaxed&deal=7');
  await rush(page, line.slice(0, 6));
  const phone = await otherDevice(browser, baseURL);
  await merge(phone, await send(page));
  await button(page, 'Close').click();
  await rush(phone, line.slice(6));
  await phone.keyboard.press('n');
  await merge(await context.newPage(), await send(phone));
  await page.bringToFront();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(`${line.length} moves`);
  await phone.context().close();
});

for (const [width, height] of [
  [390, 844],
  [320, 568],
  [844, 340],
])
  test(`at ${width}×${height} a full QR code is all in view, and scans`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const stars = Array.from({ length: 100 }, (_, at) => [`journey-${at + 1}`, 1 + (((at * at) % 7) % 3)]);
    const days = Array.from({ length: 548 }, (_, back) =>
      dayWon('relaxed', addDays('2026-12-25', -back), 1 + (((back * back) % 11) % 3)),
    );
    await storeAYear(page, {
      stars: Object.fromEntries(stars),
      days: mergeProgress(NO_PROGRESS, ...days).days,
    });
    await playAndSend(page);
    const code = page.getByRole('img', { name: 'QR code' });
    await expect(code).toBeInViewport({ ratio: 0.99 });
    expect(
      await code.evaluate((svg) => svg.getBoundingClientRect().width / svg.viewBox.baseVal.width),
    ).toBeGreaterThanOrEqual(3);
    const picture = PNG.sync.read(await page.screenshot());
    expect(jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height).data).toContain(
      '#progress=',
    );
  });

test('Share sends a long link as a file of a type that may be shared, which imports', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = ({ files = [] }) => files.every(({ type }) => type === 'text/plain');
    navigator.share = async ({ files: [file] }) => void (window.shared = [file.name, await file.text()]);
  });
  await storeAYear(page);
  await playAndSend(page);
  await expect(page.getByText('so Share sends a file')).toBeVisible();
  await button(page, 'Share').click();
  const [name, text] = await (await page.waitForFunction(() => window.shared)).jsonValue();

  const other = await otherDevice(browser, baseURL);
  await open(other);
  await openDialog(other, 'Stats');
  await other
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await button(other, 'Merge with my progress').click();
  await expect(statistic(other, 'Wins')).toHaveText('2,738');
  await button(other, 'Undo the import').press('Enter');
  await expect(other.getByText('Set aside: 3,652 games played')).toBeVisible();
  await button(other, 'Bring back the import').press('Enter');
  await expect(statistic(other, 'Wins')).toHaveText('2,738');
  await other.context().close();
});

test('where the browser refuses to share or copy, the text is shown to copy by hand', async ({ page }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error('Denied'))));
  const byHand = page.getByRole('textbox', { name: 'Text to copy' });
  await open(page, '?game=relaxed&deal=7');
  await rush(page, lineFrom(dealt('relaxed', 7)));
  await button(page, 'Share').click();
  await button(page, 'Copy message and link').click();
  await expect(byHand).toHaveValue(/★.* http.*deal=7#rivals=\S+$/);
  await byHand.press('n');
  await page.keyboard.press('Escape');
  await expect(byHand).toHaveCount(0);
  await button(page, 'Close').click();
  await expect(page.getByText('You won', { exact: true })).toBeVisible();

  await openDialog(page, 'Stats');
  await page.getByRole('button', { name: /^Send/ }).click();
  await button(page, 'Copy').click();
  await expect(byHand).toHaveValue(/#progress=/);
});
