import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import { CHROMIUM } from '../../scripts/browsers';
import { after, dealt } from '../support/positions';
import { button, expect, expectScreen, followHint, open, openDialog, stock, test } from './table';

let folder;
let server;
let site;

// A static host of our own, with the game in a sub-folder.
test.beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'pyramid-'));
  cpSync('dist', join(folder, 'www/games/pyramid'), { recursive: true });
  server = createServer(sirv(join(folder, 'www'), { dev: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site = `http://127.0.0.1:${server.address().port}/games/pyramid/`;
});

function stopServer() {
  server.close();
  server.closeAllConnections();
}

test.afterEach(() => {
  stopServer();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

const cached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

test('after one visit, a cold start with no server plays a game with every dialog', async () => {
  const launch = () => chromium.launchPersistentContext(join(folder, 'profile'), CHROMIUM);
  const first = await launch();
  const visit = await first.newPage();
  await open(visit, site);
  await cached(visit);
  const session = await first.newCDPSession(visit);
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  await first.close();
  stopServer();

  const second = await launch();
  const page = await second.newPage();
  await open(page, `${site}?game=strict&daily=2026-01-01`);
  for (const name of ['Daily', 'Stats', 'This deal', 'Settings', 'Help']) {
    await openDialog(page, name);
    await page.keyboard.press('Escape');
  }
  while (!(await page.getByText('You won').isVisible())) await followHint(page);
  await button(page, 'Review').click();
  await expect(page.getByText(/par is|best known/)).toBeVisible();
  await second.close();
});

test('a new release is offered, not forced, and the game survives it', async ({ page }) => {
  await open(page, `${site}?game=relaxed&deal=7`);
  await cached(page);
  await stock(page).click();

  const retitle = {
    name: 'retitle',
    transform: (code, id) => (id.endsWith('main.tsx') ? `${code};document.title = 'Second'` : null),
  };
  await build({
    logLevel: 'error',
    plugins: [retitle],
    build: { outDir: join(folder, 'www/games/pyramid'), emptyOutDir: true },
  });
  await page.reload();
  await expect(page.getByText('A new release is ready')).toBeVisible({ timeout: 30_000 });
  await stock(page).click();
  await expect(page).toHaveTitle('Pyramid Solitaire');
  await button(page, 'Update').click();
  await expect(page).toHaveTitle('Second');
  await expectScreen(page, after(dealt('relaxed', 7), 'turn turn'));
});
