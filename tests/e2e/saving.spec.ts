import { readFileSync } from 'node:fs';
import { play } from '../../src/engine/moves';
import { dailyDeal } from '../../src/progress/daily';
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
  await playMoves(page, line);
  await page.reload();
  await expect(page.getByText('New best')).toHaveCount(3);
  await page.keyboard.press('u');
  await playMoves(page, line.slice(-1));
  await page.keyboard.press('n');
  await expectCounts(page, 1, 1);
  await openDialog(page, 'Stats');
  await page.getByRole('button', { name: /^Play again/ }).click();
  await playMoves(page, line);
  await page.keyboard.press('n');
  await expectCounts(page, 2, 2);
});

test('a new deal and a link can each be taken back', async ({ page }) => {
  await open(page, DEAL);
  await stock(page).click();
  for (const replace of [() => page.keyboard.press('n'), () => open(page, '?game=relaxed&deal=8')]) {
    await replace();
    await button(page, 'Bring it back').click();
    await expectScreen(page, after(start, 'turn'));
    await expect(page).toHaveURL(/deal=7$/);
  }
});

test('two tabs that win at the same moment both count', async ({ context, page }) => {
  const other = await context.newPage();
  const otherLine = lineFrom(dealt('relaxed', dailyDeal('relaxed', '2026-01-01')));
  await open(page, DEAL);
  await open(other, '?game=relaxed&daily=2026-01-01');
  // A tab behind another draws one frame a second, and each click waits for frames.
  await page.bringToFront();
  await playMoves(page, line.slice(0, -1));
  await other.bringToFront();
  await playMoves(other, otherLine.slice(0, -1));
  await Promise.all([playMoves(page, line.slice(-1)), playMoves(other, otherLine.slice(-1))]);
  for (const tab of [page, other]) await expectCounts(tab, 2, 2);
});

test('an idle tab follows a newer game, and does not overwrite it', async ({ context, page }) => {
  await open(page, DEAL);
  await stock(page).click();
  const busy = await context.newPage();
  await open(busy);
  for (const key of ['n', 'Space', 'Space', 'Space']) await busy.keyboard.press(key);
  await expect(figure(page, 'Moves')).toHaveText('3');
  await page.close({ runBeforeUnload: true });
  await busy.reload();
  await expect(figure(busy, 'Moves')).toHaveText('3');
});

for (const [fault, text, message] of [
  ['damaged', '{"version":1,"da', 'A damaged record was set aside'],
  ['from a newer release', '{"version":9,"data":{}}', 'A record from a newer release was set aside'],
]) {
  test(`a record that is ${fault} is kept, and all else loads`, async ({ page }) => {
    await open(page, DEAL);
    await stock(page).click();
    await page.evaluate((value) => localStorage.setItem('pyramid-solitaire:stats:cheops', value), text);
    await page.reload();
    await expect(page.getByText(message)).toBeVisible();
    await expectScreen(page, after(start, 'turn'));
    await open(page, '?game=cheops');
    await stock(page).click();
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}

for (const [fault, script] of Object.entries({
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
})) {
  test(`with storage ${fault} the game plays, after one notice`, async ({ page }) => {
    await page.addInitScript(`(function ${script})()`);
    await open(page, DEAL);
    await expect(page.getByText('Progress is not being saved')).toHaveCount(1);
    await playMoves(page, line.slice(0, 4));
    await expectScreen(page, line.slice(0, 4).reduce(play, start));
    await expect(page.getByText('Progress is not being saved')).toHaveCount(0);
  });
}

test('progress is exported, reset on a second tap, and imported after a question', async ({ page }) => {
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

  const choose = (content) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'p.json', mimeType: 'application/json', buffer: Buffer.from(content) });
  for (const [content, cause] of [
    ['{}', 'not a progress file'],
    [text.slice(0, 300), 'cut short'],
    [text.padEnd(5_000_001), '5 MB'],
    [text.replace('"last"', '"<b>x</b>"'), '"<b>x</b>"'],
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
  await expect(button(page, 'Link copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Relaxed Pyramid, deal 7. Can you win it? ${page.url()}`,
  );
});
