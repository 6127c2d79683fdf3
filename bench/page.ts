/** The built page in Chromium, phone-sized and with the CPU slowed four times, beside a bare React page and a page of plain boxes. */
import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser, type Page } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import { LIGHT_CHROMIUM } from '../scripts/browsers';
import { cardsOf, type Move } from '../src/engine/moves';
import { solveShortest } from '../src/solver/solve';
import { dealsThatAre, dealt } from '../tests/support/positions';
import { percentile, printTable, total } from './figures';
import { longGameStorage, muchProgress } from './storedProgress';

interface Probe {
  ready: number;
  clicks: number;
  inputs: number[];
  hints: number[];
  shift: number;
}

/** In the page; see probe.js. */
declare const probe: Probe;

const LOADS = 9;
/** A brisk player: the last move's motion is still running at the next input. */
const PAUSE_MS = 250;

const kilobytes = (folder: string, files: string[]): number =>
  total(files.map((file) => gzipSync(readFileSync(join(folder, file))).length)) / 1000;
const scriptsOf = (folder: string): string[] =>
  readFileSync(join(folder, 'index.html'), 'utf8').match(/assets\/[^"]+\.js/g)!;

async function host(folder: string): Promise<string> {
  const server = createServer(sirv(folder)).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** A first visit, or one with the given storage. `use` runs once the page can be played. */
async function visit(
  browser: Browser,
  url: string,
  use?: (page: Page) => Promise<void>,
  stored: Record<string, string> = {},
): Promise<Probe> {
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
  await page.waitForTimeout(1000);
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(url);
  await page.waitForTimeout(use ? 2000 : 1000);
  await page.waitForFunction(() => probe.ready > 0);
  await use?.(page);
  const gathered = await page.evaluate(() => probe);
  await context.close();
  const unreported = Array<number>(Math.max(0, gathered.clicks - gathered.inputs.length)).fill(16);
  return { ...gathered, inputs: [...gathered.inputs, ...unreported] };
}

async function click(page: Page, move: Move): Promise<void> {
  for (const target of move.kind === 'remove' ? cardsOf(move) : ['stock']) {
    const { x, y } = await page.evaluate<DOMRect>(
      `document.querySelector('[data-target="${target}"]').getBoundingClientRect().toJSON()`,
    );
    await page.mouse.click(x + 10, y + 10);
    await page.waitForTimeout(PAUSE_MS);
  }
}

/** Asks for a hint `gap` ms after each move. The move is always a turn, so most positions are new to the solver. */
async function askHints(page: Page, gap: number): Promise<void> {
  for (let asked = 1; asked <= 20; asked++) {
    await page.keyboard.press('h');
    await page.waitForFunction((count) => probe.hints.length === count, asked);
    await page.waitForTimeout(PAUSE_MS);
    await page.keyboard.press('Space');
    if (gap > 0) await page.waitForTimeout(gap);
  }
}

/** Builds one of the pages that the game is measured against, into a temporary folder. */
async function buildFloor(name: string): Promise<string> {
  const outDir = mkdtempSync(join(tmpdir(), `${name}-`));
  await build({
    root: `bench/${name}`,
    publicDir: '../../public',
    configFile: false,
    logLevel: 'error',
    build: { outDir, emptyOutDir: true },
  });
  return outDir;
}

export async function benchPage(): Promise<void> {
  const [bareFolder, boxesFolder] = [await buildFloor('bare'), await buildFloor('boxes')];
  const [game, bare, boxes] = [await host('dist'), await host(bareFolder), await host(boxesFolder)];
  const browser = await chromium.launch(LIGHT_CHROMIUM);

  const longGame = await longGameStorage();
  const stored = await muchProgress();
  const loads: Record<'game' | 'bare' | 'stored', Probe[]> = { game: [], bare: [], stored: [] };
  for (let load = 0; load < LOADS; load++) {
    loads.game.push(await visit(browser, game));
    loads.bare.push(await visit(browser, bare));
    loads.stored.push(await visit(browser, game, undefined, stored));
  }
  const ready = (probes: Probe[]): number =>
    percentile(
      probes.map((probe) => probe.ready),
      0.5,
    );

  const numbers = dealsThatAre('winnable', 'relaxed', 2);
  const games: Probe[] = [];
  const floor: number[] = [];
  const turns =
    (count: number) =>
    async (page: Page): Promise<void> => {
      for (let turn = 0; turn < count; turn++) await click(page, { kind: 'turn' });
    };
  const hints: number[] = [];
  const hastyHints: number[] = [];
  for (const number of numbers) {
    const url = `${game}?game=relaxed&deal=${number}`;
    hints.push(...(await visit(browser, url, (page) => askHints(page, PAUSE_MS))).hints);
    hastyHints.push(...(await visit(browser, url, (page) => askHints(page, 0))).hints);
    games.push(
      await visit(browser, url, async (page) => {
        for (const move of solveShortest(dealt('relaxed', number)).moves) await click(page, move);
      }),
    );
    // As many clicks, straight afterwards, so that both meet the same machine.
    floor.push(...(await visit(browser, boxes, turns(games.at(-1)!.clicks))).inputs);
  }
  const longInputs = (await visit(browser, game, turns(40), longGame)).inputs;

  const heaps: number[] = [];
  await visit(browser, game, async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    for (let played = 1; played <= 250; played++) {
      for (const key of ['Space', 'Space', 'h', 'u', 'n']) await page.keyboard.press(key);
      if (played !== 50 && played !== 250) continue;
      await page.waitForTimeout(2000);
      await session.send('HeapProfiler.collectGarbage');
      heaps.push((await session.send('Runtime.getHeapUsage')).usedSize);
    }
  });

  const files = readdirSync('dist', { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.includes('.'),
  );
  const languages = files.filter((file) => file.includes('language.'));
  const shared = files.filter((file) => !languages.includes(file));
  const cached =
    kilobytes('dist', shared) + Math.max(0, ...languages.map((file) => kilobytes('dist', [file])));
  const inputs = games.flatMap((probe) => probe.inputs);
  const compare = (name: string, ours: number, theirs: number) => [name, ours, theirs, ours / theirs];
  printTable(
    `The page in Chromium ${browser.version()}, 390×844, CPU slowed four times. The floor is bare React, and for input the plain boxes`,
    ['', 'Game', 'Floor', 'Ratio'],
    [
      compare(
        'JavaScript before the first move, gzipped kB',
        kilobytes('dist', scriptsOf('dist')),
        kilobytes(bareFolder, scriptsOf(bareFolder)),
      ),
      ['Everything cached for offline use in the largest language, gzipped kB', cached, '', ''],
      compare('Navigation to playable cards, median ms', ready(loads.game), ready(loads.bare)),
      compare(
        'The same with 100 unfinished and 50,000 games stored, against a first visit',
        ready(loads.stored),
        ready(loads.game),
      ),
      compare('Input to next paint, median ms', percentile(inputs, 0.5), percentile(floor, 0.5)),
      compare('Input to next paint, 95th percentile ms', percentile(inputs, 0.95), percentile(floor, 0.95)),
      compare('The same, in a game of 10,000 moves', percentile(longInputs, 0.95), percentile(floor, 0.95)),
      ['H to the hint on screen, 95th percentile ms', percentile(hints, 0.95), '', ''],
      ['The same, with H pressed together with a move', percentile(hastyHints, 0.95), '', ''],
      [
        'Layout shift, loads and whole games',
        total([...loads.game, ...games].map((probe) => probe.shift)),
        '',
        '',
      ],
      ['Heap after 250 games, against that after 50', '', '', heaps[1]! / heaps[0]!],
    ],
  );
  await browser.close();
  for (const folder of [bareFolder, boxesFolder]) rmSync(folder, { recursive: true });
}
