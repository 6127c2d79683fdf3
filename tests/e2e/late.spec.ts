/** Files that fail to load. With no service worker, as on a first visit. */
import { readdirSync, readFileSync } from 'node:fs';
import { LANGUAGES } from '../../src/text/languages';
import { after, dealt, deckWith } from '../support/positions';
import { wordsOf } from '../support/words';
import { EVERYTHING, expect, test } from './host';
import {
  button,
  card,
  centreOf,
  expectScreen,
  figure,
  followHint,
  hold,
  lineFrom,
  open,
  openDialog,
  rush,
} from './table';

test.use({ allowedErrors: /worker|Failed to load/i });

const FIRST_FILES = readFileSync('dist/index.html', 'utf8').match(/[\w-]+(?=\.js)/g);
const LATE_FILES = new RegExp(`assets/(?!${FIRST_FILES.join('|')}).*\\.js`);

const failure = (page) => page.getByRole('status').getByText('could not be loaded');

test('there is one style sheet, so no screen can come without its styles', () => {
  expect(readdirSync('dist/assets').filter((name) => name.endsWith('.css'))).toHaveLength(1);
});

test('a dialog that cannot load says so, the game goes on, and a retry opens it', async ({ page, host }) => {
  host.refuses = /afterFirstPaint-/;
  await open(page, `${host.url}?game=relaxed&deal=7`);
  await page.keyboard.press('Space');
  await button(page, 'Stats').click();
  await expect(failure(page)).toBeVisible();
  await page.keyboard.press('Space');
  await expect(figure(page, 'Time')).not.toHaveText(await figure(page, 'Time').textContent());

  // With no connection at all, a retry must leave the page where it is.
  host.refuses = EVERYTHING;
  const before = host.requests.length;
  await button(page, 'Try again').click();
  await expect.poll(() => host.requests.slice(before).join()).toContain('index.html');
  await expect(failure(page)).toBeVisible();

  host.refuses = null;
  await button(page, 'Try again').click();
  await expect(page.getByRole('dialog', { name: 'Statistics' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expectScreen(page, after(dealt('relaxed', 7), 'turn turn'));
  await page.waitForFunction(() => !history.state.layer);
  await page.reload();
  await expectScreen(page, after(dealt('relaxed', 7), 'turn turn'));
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('with every late file refused a game is won, and a retry shows the win', async ({ page, host }) => {
  host.refuses = LATE_FILES;
  await open(page, `${host.url}?game=relaxed&deal=7`);
  await rush(page, lineFrom(dealt('relaxed', 7)));
  await expect(failure(page)).toBeVisible();
  host.refuses = null;
  await button(page, 'Try again').click();
  await expect(page.getByText('You won', { exact: true })).toBeVisible();
});

test('before any late file arrives a double click takes one king, and the last move is spoken after', async ({
  page,
}) => {
  const release = await hold(page, LATE_FILES);
  await open(page, `?deck=${deckWith({ 29: 'Kc', 30: 'Kd' }).join('')}`);
  await page.mouse.dblclick(...(await centreOf(card(page, 'Kc'))));
  await page.keyboard.press('Space');
  await expect(figure(page, 'Moves')).toHaveText('2');
  await expect(figure(page, 'Score')).toHaveText('15');
  release();
  await expect(page.locator('[aria-live]')).toContainText('Turned.');
});

test('a daily link whose file cannot load is opened by the retry', async ({ page, host }) => {
  host.refuses = /assets\/daily-/;
  await open(page, `${host.url}?game=strict&daily=2026-01-01`);
  // The second script needs that file too, and fails after it.
  await page.waitForLoadState('networkidle');
  await expect(failure(page)).toBeVisible();
  host.refuses = null;
  await button(page, 'Try again').click();
  await expect(page.getByText('Daily, 1 Jan 2026')).toBeVisible();
});

test('with no worker the game says so and plays on, and a retry brings sure hints', async ({
  page,
  host,
}) => {
  host.refuses = /worker-/;
  await open(page, `${host.url}?game=relaxed&deal=7`);
  await expect(failure(page)).toBeVisible();
  await button(page, 'Dismiss').click();
  await page.keyboard.press('h');
  await expect(page.getByText('Not sure that this wins').first()).toBeAttached();
  for (let hints = 0; hints < 3; hints++) await followHint(page);
  await expect(figure(page, 'Moves')).toHaveText('3');

  host.refuses = null;
  await Promise.all([page.waitForEvent('load'), button(page, 'Try again').click()]);
  await expect(figure(page, 'Moves')).toHaveText('3');
  await button(page, 'Restart').click();
  await page.keyboard.press('h');
  await page.locator('[data-hint]').first().waitFor();
  await expect(page.getByText('Not sure')).toHaveCount(0);
});

for (const { tag } of LANGUAGES.slice(-1)) {
  test('a language that cannot load leaves a game in English, and a retry brings it', async ({
    page,
    host,
  }) => {
    host.refuses = /language\./;
    await open(page, `${host.url}?game=relaxed&deal=7&lang=${tag}`);
    await expect(page.getByText('needs a connection')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await page.keyboard.press('Space');
    host.refuses = null;
    await button(page, 'Try again').click();
    await expect(page.locator('html')).toHaveAttribute('lang', tag);
    await expect(figure(page, wordsOf(tag)('Moves'))).toHaveText('1');
  });
}

test('an answer that arrives after the player has moved is not shown', async ({ page }) => {
  const release = await hold(page, '**/worker-*.js');
  await open(page, '?game=relaxed&deal=7');
  await openDialog(page, 'Settings');
  await page.getByRole('radio', { name: 'Still winnable?' }).check();
  await button(page, 'Close').click();
  await page.keyboard.press('h');
  await expect(page.getByText('Thinking').first()).toBeVisible();
  await page.keyboard.press('Space');
  release();
  await expect(page.getByText('Still winnable')).toBeVisible();
  await expect(page.locator('[data-hint]')).toHaveCount(0);
});
