/** The built page in Chromium, phone-sized and with the CPU slowed four times, beside a bare React page and a page of plain boxes. */
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { LIGHT_CHROMIUM } from '../scripts/browsers';
import type { Move } from '../src/engine/moves';
import { solveShortest } from '../src/solver/solve';
import { dealsThatAre, dealt } from '../tests/support/positions';
import { percentile, printTable, total } from './figures';
import { longGameStorage, muchProgress } from './storedProgress';
import { PAUSE_MS, askHints, click, host, targetsOf, visit } from './visit';

const LOADS = 41;
const GAMES = 5;

const kilobytes = (folder: string, files: string[]): number =>
  total(files.map((file) => gzipSync(readFileSync(join(folder, file))).length)) / 1000;
const scriptsOf = (folder: string): string[] =>
  readFileSync(join(folder, 'index.html'), 'utf8').match(/assets\/[^"]+\.js/g)!;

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

const median = (values: number[]): number => percentile(values, 0.5);
const turns = (count: number): string[] => Array<string>(count).fill('stock');
const lineOf = (number: number): readonly Move[] => solveShortest(dealt('relaxed', number)).moves;

/** What is timed in one build of the game. */
async function timesOf(folder: string) {
  const none = (): number[] => [];
  return {
    url: await host(folder),
    loads: none(),
    inputs: none(),
    removals: none(),
    wins: none(),
    hints: none(),
    hastyHints: none(),
    shifts: none(),
  };
}

/** `older` is the folder of another release, with its `dist`. Each is timed in turn, so that all meet the same machine. */
export async function benchPage(older?: string): Promise<void> {
  const [bareFolder, boxesFolder] = [await buildFloor('bare'), await buildFloor('boxes')];
  const [bare, boxes] = [await host(bareFolder), await host(boxesFolder)];
  const [ours, theirs] = [await timesOf('dist'), older ? await timesOf(`${older}/dist`) : null];
  const builds = theirs ? [ours, theirs] : [ours];
  const game = ours.url;
  const browser = await chromium.launch(LIGHT_CHROMIUM);

  const longGame = await longGameStorage();
  const stored = await muchProgress();
  const [bareLoads, storedLoads, floor]: [number[], number[], number[]] = [[], [], []];
  for (let load = 0; load < LOADS; load++) {
    for (const { url, loads, shifts } of builds) {
      const { ready, shift } = await visit(browser, url);
      loads.push(ready);
      shifts.push(shift);
    }
    builds.reverse();
    bareLoads.push((await visit(browser, bare)).ready);
    storedLoads.push((await visit(browser, game, undefined, stored)).ready);
  }

  for (const number of dealsThatAre('winnable', 'relaxed', GAMES)) {
    const targets = targetsOf(lineOf(number));
    // A pick moves no card, so the winning move is set against the other clicks that remove some.
    const removes = lineOf(number).flatMap((move) =>
      move.kind === 'remove' ? move.cards.map((_, card) => card === move.cards.length - 1) : false,
    );
    for (const build of builds.reverse()) {
      const url = `${build.url}?game=relaxed&deal=${number}`;
      build.hints.push(...(await visit(browser, url, (page) => askHints(page, PAUSE_MS))).hints);
      build.hastyHints.push(...(await visit(browser, url, (page) => askHints(page, 0))).hints);
      // The win is reported late.
      const { inputs, shift } = await visit(browser, url, (page) =>
        click(page, targets).then(() => page.waitForTimeout(1000)),
      );
      build.inputs.push(...inputs);
      build.removals.push(...inputs.slice(0, -1).filter((_, press) => removes[press]));
      build.wins.push(inputs.at(-1)!);
      build.shifts.push(shift);
    }
    floor.push(...(await visit(browser, boxes, (page) => click(page, turns(targets.length)))).inputs);
  }
  const longInputs = (await visit(browser, game, (page) => click(page, turns(20)), longGame)).inputs;

  const heaps: number[] = [];
  await visit(browser, game, async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    for (let played = 1; played <= 150; played++) {
      for (const key of ['Space', 'Space', 'h', 'u', 'n']) await page.keyboard.press(key);
      if (played !== 50 && played !== 150) continue;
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
  const p95 = (values: number[]): number => percentile(values, 0.95);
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
      compare('Navigation to playable cards, median ms', median(ours.loads), median(bareLoads)),
      compare(
        'The same with 200 unfinished and 50,000 games stored, against a first visit',
        median(storedLoads),
        median(ours.loads),
      ),
      compare('Input to next paint, median ms', median(ours.inputs), median(floor)),
      compare('Input to next paint, 95th percentile ms', p95(ours.inputs), p95(floor)),
      compare('The same, in a game of 10,000 moves', p95(longInputs), p95(floor)),
      compare('The winning move against other removals, median ms', median(ours.wins), median(ours.removals)),
      compare('A hint at rest against any input, median ms', median(ours.hints), median(ours.inputs)),
      compare('The same, 95th percentile ms', p95(ours.hints), p95(ours.inputs)),
      compare(
        'A hint asked with a move against one at rest, median ms',
        median(ours.hastyHints),
        median(ours.hints),
      ),
      ['Layout shift, loads and whole games', total(ours.shifts), '', ''],
      ['Heap after 150 games, against that after 50', '', '', heaps[1]! / heaps[0]!],
    ],
  );
  if (theirs)
    printTable(
      'Beside the older build, in ms',
      ['', 'Game', 'Older', 'Ratio'],
      (['loads', 'inputs', 'wins', 'hints', 'hastyHints'] as const).flatMap((name) => [
        compare(`${name}, median`, median(ours[name]), median(theirs[name])),
        compare(`${name}, 95th percentile`, p95(ours[name]), p95(theirs[name])),
      ]),
    );
  await browser.close();
  for (const folder of [bareFolder, boxesFolder]) rmSync(folder, { recursive: true });
}
