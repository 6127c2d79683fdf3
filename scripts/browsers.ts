/** Finds the browsers for tests, benchmarks and pictures: by a setting, then on PATH, else Playwright's own. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(setting: string, ...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return (
    process.env[setting] ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}

export const CHROMIUM = {
  executablePath: findProgram('CHROMIUM_PATH', 'chromium', 'chromium-browser', 'google-chrome'),
  args: ['--disable-background-networking', '--disable-component-update'],
};

/** The same engine without the browser's own windows, which cost a second for every test. */
export const LIGHT_CHROMIUM = {
  ...CHROMIUM,
  executablePath: findProgram('CHROMIUM_PATH', 'chromium-headless-shell') ?? CHROMIUM.executablePath,
};

export const FIREFOX_PATH = findProgram('FIREFOX_PATH', 'firefox-esr');
