import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { CHROMIUM } from '../../scripts/browsers';
import { LANGUAGES } from '../../src/text/languages';
import { after, dealt } from '../support/positions';
import { wordsOf } from '../support/words';
import { cached, cachedFiles, comeBack, EVERYTHING, expect, releaseOf, test } from './host';
import { button, expectScreen, figure, lineFrom, open, openDialog, rush, stock } from './table';

test.use({
  serviceWorkers: 'allow',
  allowedErrors: /Failed to (load|fetch)|unknown error occurred when fetching|bad-precaching/i,
});

const offer = (page) => page.getByText('A new version is ready');
const languageFiles = (paths) => paths.flatMap((path) => /language\.[^/]+$/.exec(path) ?? []);

test('after one visit, a cold start with no server plays a game with every dialog', async ({
  host,
}, info) => {
  const launch = () => chromium.launchPersistentContext(info.outputPath('profile'), CHROMIUM);
  const first = await launch();
  const visit = await first.newPage();
  await open(visit, host.url);
  await cached(visit);
  const session = await first.newCDPSession(visit);
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  await first.close();
  expect(languageFiles(host.requests)).toEqual([]);
  host.refuses = EVERYTHING;

  const second = await launch();
  const page = await second.newPage();
  await open(page, `${host.url}?game=strict&daily=2026-01-01`);
  await expect(page.getByText('Daily, 1 Jan 2026')).toBeVisible();
  for (const name of ['Daily', 'Stats', 'This deal', 'Settings', 'Help', 'Puzzles', 'Solve your own deal']) {
    await openDialog(page, name);
    await page.keyboard.press('Escape');
    await page.waitForFunction(() => !history.state.layer);
  }
  await open(page, `${host.url}?game=relaxed&deal=7`);
  await rush(page, lineFrom(dealt('relaxed', 7)));
  await button(page, 'Review').click();
  await expect(page.getByText(/(par|best known) is/).first()).toBeVisible();
  await second.close();
});

test('all that is cached, with the largest language, is under 350 kB gzipped', () => {
  const listed = [...readFileSync('dist/sw.js', 'utf8').matchAll(/"url":"(.+?)"/g)].map(([, url]) => url);
  expect(listed).toEqual(expect.arrayContaining(readdirSync('dist/assets').map((name) => `assets/${name}`)));
  const size = (name) => gzipSync(readFileSync(`dist/${name}`)).length;
  const [languages, rest] = [true, false].map((is) =>
    [...new Set(listed), 'sw.js'].filter((name) => name.includes('/language.') === is).map(size),
  );
  const total = rest.reduce((sum, each) => sum + each) + Math.max(0, ...languages);
  console.log(`Cached for offline use: ${Math.round(total / 1000)} kB gzipped`);
  expect(languages).toHaveLength(LANGUAGES.length - 1);
  expect(total).toBeLessThan(350_000);
});

test('a release is offered after a failed download and after a dismissal, and the game survives it', async ({
  page,
  host,
}) => {
  await open(page, `${host.url}?game=relaxed&deal=7`);
  await cached(page);
  await stock(page).click();

  host.publish(2);
  host.refuses = /Help-/;
  await comeBack(page);
  await expect.poll(() => host.requests.some((path) => /Help-.*r2/.test(path))).toBe(true);
  const isDownloading = async () => !!(await navigator.serviceWorker.getRegistration()).installing;
  await expect.poll(() => page.evaluate(isDownloading)).toBe(false);
  await expect(offer(page)).toBeHidden();

  host.refuses = null;
  await comeBack(page);
  await expect(offer(page)).toBeVisible();
  await button(page, 'Dismiss').click();
  await expect(offer(page)).toBeHidden();
  await comeBack(page);
  await expect(offer(page)).toBeVisible();

  // A later release takes the place of the one that waits.
  host.publish(3);
  await comeBack(page);
  await button(page, 'Dismiss').click();
  await expect(offer(page)).toBeVisible();
  await stock(page).click();
  expect(await releaseOf(page)).toBe('1');
  await button(page, 'Update').click();
  await page.locator('html[data-release="3"]').waitFor();
  await expectScreen(page, after(dealt('relaxed', 7), 'turn turn'));
  expect((await cachedFiles(page)).filter((url) => /r[12]\./.test(url))).toEqual([]);
});

test('a first download that failed is made again', async ({ page, host }) => {
  host.refuses = /icon-512/;
  await open(page, host.url);
  await expect.poll(() => host.requests.some((path) => host.refuses.test(path))).toBe(true);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.getRegistration().then(Boolean)))
    .toBe(false);
  host.refuses = null;
  await comeBack(page);
  await cached(page);
  await expect(offer(page)).toBeHidden();
});

for (const { tag, name } of LANGUAGES.slice(1, 2)) {
  test('after another tab has taken a release, the daily opens, and a file that is gone comes by a retry', async ({
    page,
    host,
  }) => {
    await open(page, host.url);
    await cached(page);
    host.publish(2);
    const other = await page.context().newPage();
    await open(other, host.url);
    await expect(offer(other)).toBeVisible();
    await button(other, 'Update').click();
    await other.locator('html[data-release="2"]').waitFor();
    await other.close();

    await openDialog(page, 'Daily');
    await page.getByText('Play today’s challenge').click();
    await expect(page.getByText(/^Daily, /).first()).toBeVisible();
    await stock(page).click();
    await openDialog(page, 'Settings');
    await page.getByLabel('Language').selectOption(name);
    await expect(
      page.getByRole('status').getByText('That part of the game could not be loaded'),
    ).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await button(page, 'Try again').click();
    const t = wordsOf(tag);
    await expect(page.getByRole('dialog', { name: t('Settings') })).toBeVisible();
    expect(await releaseOf(page)).toBe('2');
    await expect(figure(page, t('Moves'))).toHaveText('1');
  });

  test('only the player’s language is downloaded, and it works offline, after a release too', async ({
    page,
    host,
  }) => {
    const t = wordsOf(tag);
    const own = (release) => [expect.stringMatching(`^language.${tag}.*r${release}.js`)];
    await page.goto(`${host.url}?lang=${tag}`);
    await cached(page);
    await expect.poll(async () => languageFiles(await cachedFiles(page))).toEqual(own(1));
    expect([...new Set(languageFiles(host.requests))]).toEqual(own(1));
    host.refuses = EVERYTHING;
    await page.reload();
    await expect(button(page, t('New deal'))).toBeVisible();

    // The release is fetched by a tab in English, so only the service worker knows of the other language.
    host.refuses = null;
    host.publish(2);
    await open(page, `${host.url}?lang=en`);
    await expect(offer(page)).toBeVisible();
    host.refuses = EVERYTHING;
    await button(page, 'Update').click();
    await page.locator('html[data-release="2"]').waitFor();
    await page.goto(`${host.url}?lang=${tag}`);
    await expect(button(page, t('New deal'))).toBeVisible();
    expect(languageFiles(await cachedFiles(page))).toEqual(own(2));
  });
}
