import { readFileSync } from 'node:fs';
import { play } from '../../src/engine/moves';
import { dailyDeal } from '../../src/challenges/daily';
import { after, dealt } from '../support/positions';
import {
  button,
  expect,
  expectScreen,
  figure,
  lineFrom,
  open,
  openDialog,
  playMoves,
  rush,
  statistic,
  stock,
  test,
} from './table';

const start = dealt('relaxed', 7);
const line = lineFrom(start);
const DEAL = '?game=relaxed&deal=7';

async function expectCounts(page, played, wins) {
  await openDialog(page, 'Stats');
  await expect(statistic(page, 'Played')).toHaveText(`${played}`);
  await expect(statistic(page, 'Wins')).toHaveText(`${wins}`);
  await page.keyboard.press('Escape');
}

test('a page killed after a move resumes with board, history, score and clock', async ({ context, page }) => {
  await page.clock.install();
  await open(page, DEAL);
  await playMoves(page, line.slice(0, 3));
  await page.clock.fastForward('02:00');
  await playMoves(page, line.slice(3, 6));
  await page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"cursor":6')));
  // The page gets no chance to save on its way out.
  await page.evaluate(() => void (Storage.prototype.setItem = () => {}));
  await page.close();
  const again = await context.newPage();
  await open(again);
  await expectScreen(again, line.slice(0, 6).reduce(play, start));
  await expect(figure(again, 'Time')).toHaveText(/^2:[0-2]\d$/);
  for (let undos = 0; undos < 6; undos++) await again.keyboard.press('u');
  await expectScreen(again, start);
});

test('a win counts once: through undo and a second win, a reload and a new deal', async ({ page }) => {
  await open(page, DEAL);
  await rush(page, line);
  await page.reload();
  await expect(page.getByText('You won')).toBeVisible();
  await page.keyboard.press('u');
  await playMoves(page, line.slice(-1));
  await page.keyboard.press('n');
  await expectCounts(page, 1, 1);
  await openDialog(page, 'Stats');
  await page.getByText('Recent games').click();
  await page.getByRole('button', { name: /^Play again/ }).click();
  await rush(page, line);
  await page.keyboard.press('n');
  await expectCounts(page, 2, 2);
});

test('a new deal can be taken back, and a game put down for a link waits under Continue', async ({
  page,
}) => {
  await open(page, DEAL);
  await stock(page).click();
  await page.keyboard.press('n');
  await expect(page).toHaveURL(/\/$/);
  await button(page, 'Bring it back').click();
  await expectScreen(page, after(start, 'turn'));
  await open(page, '?game=relaxed&deal=8');
  await openDialog(page, 'Continue');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Deal 7 .*1 move/ })
    .click();
  await expectScreen(page, after(start, 'turn'));
  // Closing the dialog goes back in the history, to an entry that named deal 8.
  await page.waitForFunction(() => !history.state.layer);
  await expect(page).toHaveURL(/deal=7$/);
  await page.reload();
  await expectScreen(page, after(start, 'turn'));
});

test('two tabs that win at the same moment both count', async ({ context, page }) => {
  const other = await context.newPage();
  const otherLine = lineFrom(dealt('relaxed', dailyDeal('relaxed', '2026-01-01')));
  await open(page, DEAL);
  await open(other, '?game=relaxed&daily=2026-01-01');
  await rush(page, line.slice(0, -1));
  await rush(other, otherLine.slice(0, -1));
  await Promise.all([rush(page, line.slice(-1)), rush(other, otherLine.slice(-1))]);
  for (const tab of [page, other]) {
    await tab.bringToFront();
    await expectCounts(tab, 2, 2);
  }
});

test('tabs on one game follow each other, and after a new deal each reloads its own', async ({
  context,
  page,
}) => {
  await open(page, DEAL);
  await stock(page).click();
  const busy = await context.newPage();
  await open(busy);
  await busy.keyboard.press('Space');
  await expect(figure(page, 'Moves')).toHaveText('2');
  for (const key of ['n', 'Space', 'Space', 'Space']) await busy.keyboard.press(key);
  for (const [tab, moves] of [
    [page, '2'],
    [busy, '3'],
  ]) {
    await tab.reload();
    await expect(figure(tab, 'Moves')).toHaveText(moves);
  }
});

test('the first release’s progress opens, and a damaged record of it can be downloaded', async ({ page }) => {
  const stored = JSON.parse(readFileSync('tests/fixtures/storage-v1.json', 'utf8'));
  await page.addInitScript((all) => void Object.assign(localStorage, all), {
    ...stored,
    'pyramid-solitaire:stats:strict': '{"vers',
  });
  await open(page, '?game=relaxed');
  await expectScreen(page, after(start, 'turn turn'));
  await expect(page.getByText('A saved record was damaged')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect(Object.values(JSON.parse(readFileSync(await download.path(), 'utf8')))).toEqual(['{"vers']);
  await expectCounts(page, 3, 2);
});

const FAULTS = {
  full() {
    for (let size = 1 << 22, count = 0; size > 0;) {
      try {
        localStorage.setItem(`${count++}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  blocked() {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  },
  absent() {
    Object.defineProperty(window, 'localStorage', { value: undefined });
  },
};

for (const [fault, script] of Object.entries(FAULTS)) {
  test(`with storage ${fault} the game plays, after one notice and with a lasting mark`, async ({ page }) => {
    await page.addInitScript(`if (location.search) (function ${script})()`);
    await open(page, DEAL);
    await expect(page.getByText('Progress is not being saved')).toHaveCount(1);
    await playMoves(page, line.slice(0, 4));
    await expectScreen(page, line.slice(0, 4).reduce(play, start));
    await expect(page.getByText('Progress is not being saved')).toHaveCount(0);
    await expect(page.getByText('Not saved')).toBeVisible();
    if (fault !== 'full') return;
    await rush(page, line.slice(4));
    await page.evaluate(() => localStorage.clear());
    await open(page);
    await expectCounts(page, 1, 1);
  });
}

test('with storage full, Reset offers to delete for good, and saving then works again', async ({ page }) => {
  await open(page, DEAL);
  await rush(page, line);
  await openDialog(page, 'Stats');
  await page.evaluate(`(function ${FAULTS.full})()`);
  await button(page, 'Reset progress').click();
  await button(page, 'Yes, reset progress').press('Enter');
  await expect(page.getByText('has no room to set your progress aside')).toBeVisible();
  await expect(statistic(page, 'Wins')).toHaveText('1');
  await button(page, 'Delete it for good').press('Enter');
  await page.keyboard.press('Escape');
  await stock(page).click();
  await page.reload();
  await expectCounts(page, 1, 0);
});

test('progress is exported, reset and brought back, and imported after a question', async ({ page }) => {
  await open(page, DEAL);
  await stock(page).click();
  await openDialog(page, 'Stats');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export progress').click(),
  ]);
  const text = readFileSync(await download.path(), 'utf8');
  await button(page, 'Reset progress').click();
  await expect(statistic(page, 'Played')).toHaveText('1');
  await button(page, 'Yes, reset progress').click();
  await button(page, 'Undo the reset').click();
  await expect(statistic(page, 'Played')).toHaveText('1');
  await button(page, 'Reset progress').click();
  await button(page, 'Yes, reset progress').click();

  const choose = (content) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'p.json', mimeType: 'application/json', buffer: Buffer.from(content) });
  for (const [content, cause] of [
    ['{}', 'not a progress file'],
    [text.slice(0, 300), 'incomplete'],
    [text.padEnd(5_000_001), '5 MB'],
    [text.replace('"bests:relaxed"', '"<b>x</b>"'), '"<b>x</b>"'],
  ]) {
    await choose(content);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await choose(`\ufeff${text.replaceAll('\n', '\r\n')}`);
  await expect(page.getByText('The file holds 1 game played')).toBeVisible();
  await expect(statistic(page, 'Played')).toHaveText('0');
  await button(page, 'Replace my progress').click();
  await expect(statistic(page, 'Played')).toHaveText('1');
  await expectScreen(page, after(start, 'turn'));
});

test('a deal is shared as a link, and entered by its number', async ({ context, page }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page);
  await openDialog(page, 'This deal');
  await page.getByRole('textbox', { name: 'Deal number' }).fill('#7');
  await page.keyboard.press('Enter');
  await expectScreen(page, start);
  await openDialog(page, 'This deal');
  await button(page, 'Share').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Relaxed Pyramid · Deal 7\b.* Can you win it\? http.*\?game=relaxed&deal=7$/,
  );
});

test('house rules show their odds, bring a deal, and travel in its link', async ({ page }) => {
  await open(page);
  await page.getByRole('button', { name: /^Relaxed Pyramid/ }).click();
  await page.getByText('House rules', { exact: true }).click();
  await expect(page.getByText(/^About [67]\d deals in 100 can be won/)).toBeVisible({ timeout: 30_000 });
  await page.getByLabel('Face down').check();
  await page.getByLabel('None').check();
  await expect(page.getByText(/^About \d deals in 100 can be won/)).toBeVisible({ timeout: 30_000 });
  await button(page, 'Play with these rules').click();
  await expect(page.getByRole('button', { name: /house rules/i })).toBeVisible({ timeout: 30_000 });
  await openDialog(page, 'This deal');
  await expect(page.getByLabel('Link to this deal')).toHaveValue(
    /game=relaxed&rules=stock:closed,redeals:0&deal=\d+$/,
  );
});
