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
import { PAUSE_MS, askHints, click, host, targetsOf, visit, winByClicks, type Visit } from './visit';

const LOADS = 7;
const WINS = 5;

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

export async function benchPage(): Promise<void> {
  const [bareFolder, boxesFolder] = [await buildFloor('bare'), await buildFloor('boxes')];
  const [game, bare, boxes] = [await host('dist'), await host(bareFolder), await host(boxesFolder)];
  const browser = await chromium.launch(LIGHT_CHROMIUM);

  const longGame = await longGameStorage();
  const stored = await muchProgress();
  const loads: Record<'game' | 'bare' | 'stored', Visit[]> = { game: [], bare: [], stored: [] };
  for (let load = 0; load < LOADS; load++) {
    loads.game.push(await visit(browser, game));
    loads.bare.push(await visit(browser, bare));
    loads.stored.push(await visit(browser, game, undefined, stored));
  }
  const median = (values: number[]): number => percentile(values, 0.5);
  const ready = (visits: Visit[]): number => median(visits.map((each) => each.ready));

  const numbers = dealsThatAre('winnable', 'relaxed', WINS);
  const linkTo = (number: number): string => `${game}?game=relaxed&deal=${number}`;
  const lineOf = (number: number): readonly Move[] => solveShortest(dealt('relaxed', number)).moves;
  const turns = (count: number): string[] => Array<string>(count).fill('stock');
  const games: Visit[] = [];
  const [floor, hints, hastyHints, wins]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (const number of numbers.slice(0, 2)) {
    const [url, targets] = [linkTo(number), targetsOf(lineOf(number))];
    hints.push(...(await visit(browser, url, (page) => askHints(page, PAUSE_MS))).hints);
    hastyHints.push(...(await visit(browser, url, (page) => askHints(page, 0))).hints);
    games.push(await visit(browser, url, (page) => click(page, targets)));
    wins.push(games.at(-1)!.inputs.at(-1)!);
    // As many clicks, straight afterwards, so that both meet the same machine.
    floor.push(...(await visit(browser, boxes, (page) => click(page, turns(targets.length)))).inputs);
  }
  for (const number of numbers.slice(2))
    wins.push(
      (await visit(browser, linkTo(number), (page) => winByClicks(page, lineOf(number)))).inputs.at(-1)!,
    );
  const longInputs = (await visit(browser, game, (page) => click(page, turns(20)), longGame)).inputs;
  // A pick moves no card, so the winning move is set against the other clicks that remove some.
  const removals = games.flatMap(({ inputs }, at) => {
    const removes = lineOf(numbers[at]!).flatMap((move) =>
      move.kind === 'remove' ? move.cards.map((_, card) => card === move.cards.length - 1) : false,
    );
    return inputs.slice(0, -1).filter((_, press) => removes[press]);
  });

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
        'The same with 200 unfinished and 50,000 games stored, against a first visit',
        ready(loads.stored),
        ready(loads.game),
      ),
      compare('Input to next paint, median ms', median(inputs), median(floor)),
      compare('Input to next paint, 95th percentile ms', percentile(inputs, 0.95), percentile(floor, 0.95)),
      compare('The same, in a game of 10,000 moves', percentile(longInputs, 0.95), percentile(floor, 0.95)),
      compare('The winning move against other removals, median ms', median(wins), median(removals)),
      compare('A hint asked with a move against one at rest, median ms', median(hastyHints), median(hints)),
      compare('The same, 95th percentile ms', percentile(hastyHints, 0.95), percentile(hints, 0.95)),
      [
        'Layout shift, loads and whole games',
        total([...loads.game, ...games].map((probe) => probe.shift)),
        '',
        '',
      ],
      ['Heap after 150 games, against that after 50', '', '', heaps[1]! / heaps[0]!],
    ],
  );
  await browser.close();
  for (const folder of [bareFolder, boxesFolder]) rmSync(folder, { recursive: true });
}
