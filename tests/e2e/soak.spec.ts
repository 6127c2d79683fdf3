import seedrandom from 'seedrandom';
import { cardsOf, legalMoves } from '../../src/engine/moves';
import { current } from '../../src/play/history';
import { restoreAttempt } from '../../src/progress/attempt';
import { ALL_GAMES } from '../support/positions';
import {
  expect,
  expectNothingStranded,
  expectTable,
  open,
  readScreen,
  screenOf,
  settle,
  test,
} from './table';

/** A sample, unless `npm run soak:page` asks for the whole. */
const WHOLE = process.env.npm_lifecycle_event === 'soak:page';
const [INPUTS, GAMES] = WHOLE ? [5000, 200] : [150, 30];

const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 800],
];
const KEYS = [
  'u',
  'u',
  'r',
  'h',
  'h',
  'm',
  '?',
  'Space',
  'Space',
  'Escape',
  'Enter',
  'Tab',
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
];
/** These leave the page for the system's own windows. */
const AVOIDED = /Import|Export|Download|file/i;

/** Runs in the page: the saved game and settings, and a point on every control. */
function survey() {
  const scope = document.querySelector('dialog') ?? document;
  const controls = [...scope.querySelectorAll('button, input')].flatMap((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const seen = width > 0 && top >= 0 && top + height <= innerHeight;
    return seen
      ? [
          {
            x: left + width / 2,
            y: top + Math.min(height / 2, 20),
            target: element.dataset.target,
            text: element.textContent,
          },
        ]
      : [];
  });
  const { own } = JSON.parse(localStorage['pyramid-solitaire:3:head']);
  const stored = (name) => localStorage[`pyramid-solitaire:3:${own}:${name}`];
  return {
    saved: stored(`attempt:${history.state.attempt}`),
    calm: stored('setting:calm'),
    controls,
    inDialog: scope !== document,
    viewing: !!document.querySelector('[data-panel="viewer"]'),
  };
}

test(`${INPUTS} random inputs leave no error, and the screen always equal to the saved game`, async ({
  page,
}) => {
  test.setTimeout(1_200_000);
  const random = seedrandom('soak');
  const any = (list) => list[Math.floor(random() * list.length)];
  // The page's deals are seeded too, differently at each load.
  await page.addInitScript(() => {
    let seed = Number((sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1));
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  });
  const games = new Set();
  let pending = [];
  // A dialog just closed takes a step back in history, which cancels a load begun in the same instant.
  async function load(start) {
    await start().catch((error) => (/ERR_ABORTED/.test(error.message) ? start() : Promise.reject(error)));
    await expectTable(page);
  }
  const visit = ({ id }) => load(() => page.goto(`?game=${id}`));
  await open(page);
  for (let input = 0; input < INPUTS; input++) {
    let seen, position;
    // The save follows the paint.
    await expect(async () => {
      seen = await page.evaluate(`({ ...(${survey})(), screen: (${readScreen})() })`);
      const attempt = restoreAttempt(JSON.parse(seen.saved));
      position = current(attempt.history);
      games.add(attempt.game.id);
      const expected = screenOf(position);
      const isCalm = seen.calm && JSON.parse(seen.calm).value;
      if (isCalm || attempt.history.start.goal) expected.score = undefined;
      if (!seen.viewing && !seen.inDialog) expect(seen.screen, `input ${input}`).toEqual(expected);
    }).toPass({ intervals: [10, 20, 50], timeout: 5000 });
    const { controls, inDialog, viewing } = seen;

    const click = (control) => control && page.mouse.click(control.x, control.y);
    const chance = random();
    if (input === 75) await visit(ALL_GAMES.find(({ id }) => !games.has(id)));
    else if (pending.length > 0) {
      const next = pending.shift();
      await click(controls.find(({ target }) => target === next));
    } else if (chance < 0.006) await load(() => page.reload());
    else if (chance < 0.012) await visit(any(ALL_GAMES));
    else if (chance < 0.025) {
      const [width, height] = any(SIZES);
      await page.setViewportSize({ width, height });
    } else if (inDialog && chance < 0.25) await page.keyboard.press('Escape');
    else if (inDialog || chance < 0.2) await click(any(controls.filter(({ text }) => !AVOIDED.test(text))));
    else if (viewing || chance < 0.4) await page.keyboard.press(any(KEYS));
    else {
      const move = any(legalMoves(position));
      if (!move) await click(any(controls.filter(({ target }) => !target)));
      const [first, ...rest] = !move ? [] : move.kind === 'remove' ? cardsOf(move) : ['stock'];
      if (first) await click(controls.find(({ target }) => target === first));
      pending = rest;
    }
    if (input % 100 === 99 && !viewing && !inDialog) await expectNothingStranded(page);
  }
  expect(games.size).toBeGreaterThanOrEqual(WHOLE ? ALL_GAMES.length : 2);
});

test(`the DOM and its listeners do not grow over ${GAMES} games`, async ({ page }) => {
  test.setTimeout(300_000);
  await open(page);
  const session = await page.context().newCDPSession(page);
  async function playGames(games) {
    for (let game = 0; game < games; game++)
      for (const key of ['Space', 'Space', 'h', 'u', 'n']) await page.keyboard.press(key);
    await settle(page);
  }
  async function counters() {
    await session.send('HeapProfiler.collectGarbage');
    return session.send('Memory.getDOMCounters');
  }
  await playGames(5);
  const early = await counters();
  await playGames(GAMES - 5);
  // The browser can hold on to the last table for a few frames.
  for (const counter of ['nodes', 'jsEventListeners'])
    await expect.poll(async () => (await counters())[counter], counter).toBeLessThan(early[counter] * 1.2);
});
