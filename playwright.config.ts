import { defineConfig } from '@playwright/test';
import { FIREFOX_PATH, LIGHT_CHROMIUM } from './scripts/browsers';

const PORT = Number(process.env.E2E_PORT ?? 5214);

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
  forbidOnly: !!process.env.CI,
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1280, height: 800 },
    actionTimeout: 15_000,
  },
  webServer: {
    command: `node dist-cli/main.js --port ${PORT}`,
    port: PORT,
    gracefulShutdown: { signal: 'SIGTERM', timeout: 2000 },
  },
  projects: [
    {
      name: 'chromium',
      use: {
        browserName: 'chromium',
        launchOptions: LIGHT_CHROMIUM,
        // Filling the offline cache is most of the work of a first visit, so only the tests of it do.
        serviceWorkers: 'block',
      },
    },
    {
      name: 'firefox',
      testMatch: ['play.spec.ts', 'coach.spec.ts'],
      // The rules are the same code in every browser, so one game's wins stand for all.
      grepInvert: /(?<!relaxed) is won by|offered Medium/,
      use: {
        browserName: 'firefox',
        ...(FIREFOX_PATH && { channel: 'moz-firefox', launchOptions: { executablePath: FIREFOX_PATH } }),
      },
    },
  ],
});
