/** Opening a page as a slow phone would, and playing on it. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Browser, Page } from '@playwright/test';
import sirv from 'sirv';
import type { Move } from '../src/engine/moves';

interface Probe {
  ready: number;
  presses: number[];
  events: { startTime: number; duration: number }[];
  hints: number[];
  shift: number;
}

/** In the page; see probe.js. */
declare const probe: Probe;

/** `inputs` has the time from each click to its paint: that of its slowest event. */
export type Visit = Probe & { inputs: number[] };

/** A brisk player: the last move's motion is still running at the next input. */
export const PAUSE_MS = 250;

export async function host(folder: string): Promise<string> {
  const server = createServer(sirv(folder)).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** A first visit, or one with the given storage. `use` runs once the page can be played. */
export async function visit(
  browser: Browser,
  url: string,
  use?: (page: Page) => Promise<void>,
  stored: Record<string, string> = {},
): Promise<Visit> {
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    storageState: {
      cookies: [],
      origins: localStorage.length > 0 ? [{ origin: new URL(url).origin, localStorage }] : [],
    },
  });
  const page = await context.newPage();
  await page.addInitScript({ path: 'bench/probe.js' });
  // A small file of the same site first, and a pause, so that the browser's own start is no part of the time.
  await page.goto(new URL('icon.svg', url).href);
  await page.waitForTimeout(500);
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(url);
  await page.waitForTimeout(use ? 2000 : 800);
  await page.waitForFunction(() => probe.ready > 0);
  await use?.(page);
  const gathered = await page.evaluate(() => probe);
  await context.close();
  const { presses, events } = gathered;
  const pressOf = (time: number): number => presses.findLastIndex((press) => press <= time + 1);
  const inputs = presses.map((_, press) =>
    Math.max(
      16,
      ...events.filter(({ startTime }) => pressOf(startTime) === press).map(({ duration }) => duration),
    ),
  );
  return { ...gathered, inputs };
}

export const targetsOf = (moves: readonly Move[]): string[] =>
  moves.flatMap((move): readonly string[] => (move.kind === 'remove' ? move.cards : ['stock']));

export async function click(page: Page, targets: readonly string[]): Promise<void> {
  for (const target of targets) {
    const { x, y } = await page.evaluate<DOMRect>(
      `document.querySelector('[data-target="${target}"]').getBoundingClientRect().toJSON()`,
    );
    await page.mouse.click(x + 10, y + 10);
    await page.waitForTimeout(PAUSE_MS);
  }
}

/** Asks for a hint `gap` ms after each move. The move is always a turn, so most positions are new to the solver. */
export async function askHints(page: Page, gap: number): Promise<void> {
  for (let asked = 1; asked <= 15; asked++) {
    await page.keyboard.press('Space');
    if (gap > 0) await page.waitForTimeout(gap);
    await page.keyboard.press('h');
    await page.waitForFunction((count) => probe.hints.length === count, asked, { polling: 100 });
    await page.waitForTimeout(PAUSE_MS);
  }
}
