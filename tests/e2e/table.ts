/** The page as a player meets it, through the names of `docs/interface.md`. */
import { test as base, expect } from '@playwright/test';
import { freeCards } from '../../src/engine/position';
import { scoreOf } from '../../src/engine/score';
import { cardName } from '../support/words';
import { solveShortest } from '../../src/solver/solve';

export { expect };

/** Every test fails on a console error, an exception or a request to another origin. */
export const test = base.extend({
  allowedErrors: [null, { option: true }],
  watch: [
    async ({ context, allowedErrors }, run) => {
      const faults = [];
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('weberror', (error) => faults.push(String(error.error())));
      context.on(
        'request',
        (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
      );
      await run();
      expect(faults.filter((fault) => !allowedErrors?.test(fault))).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (page, name) => page.getByRole('button', { name, exact: true }).last();
export const card = (page, code) => page.getByRole('button', { name: new RegExp(`^${cardName(code)}`) });
export const stock = (page) => page.getByRole('button', { name: /^(Turn stock|Redeal)/ });
export const figure = (page, name) => page.getByLabel(name, { exact: true });
export const statistic = (page, name) => page.getByRole('dialog').locator(`dt:text-is("${name}") + dd`);
export const lineFrom = (position) => solveShortest(position, 0).moves;

export const expectTable = (page) => expect(figure(page, 'Moves')).toBeVisible();

export async function open(page, query = '') {
  await page.goto(query || './');
  await expectTable(page);
}

/** Keeps the files that match from arriving, until the function returned is called. */
export async function hold(page, files) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => held.then(() => route.continue()));
  return release;
}

export async function openDialog(page, name) {
  if (!(await button(page, name).isVisible())) await button(page, 'More').click();
  await button(page, name).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(page.getByRole('dialog', { name: 'More' })).toHaveCount(0);
}

/** Real clicks, on the middle of each card as it is named. */
export async function playMoves(page, moves) {
  for (const name of moves.flatMap((move) => move.cards?.map(cardName) ?? ['Turn stock|Redeal'])) {
    const spot = await page.evaluate(async (start) => {
      // The buttons follow a move by the next frame.
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      const target = [...document.querySelectorAll('button[data-target]')].findLast(({ ariaLabel }) =>
        ariaLabel.match(`^(${start})`),
      );
      const { x, y, width, height } = target.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, name);
    await page.mouse.click(...spot);
  }
}

/** The same from inside the page, for a test that only needs to get there. */
export const rush = (page, moves) =>
  page.evaluate(
    async (names) => {
      for (const name of names) {
        const target = () => document.querySelector(`[data-target="${name}"]`);
        // After a real input, the buttons follow its paint.
        for (let frame = 0; frame < 2 && !target(); frame++) await new Promise(requestAnimationFrame);
        target().click();
        await Promise.resolve();
      }
    },
    moves.flatMap((move) => move.cards ?? ['stock']),
  );

/** Ends every motion now. */
export const settle = (page) =>
  page.evaluate(async () => {
    // A test's clock turns `requestAnimationFrame` into a timer. An observer still waits for a real frame.
    const frame = () =>
      new Promise((resolve) => {
        const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
        observer.observe(document.body);
      });
    await frame();
    document.getAnimations().forEach((motion) => motion.finish());
    await frame();
  });

export async function centreOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function followHint(page) {
  await page.keyboard.press('h');
  await page.locator('[data-hint]').first().waitFor();
  for (const target of await page.locator('[data-hint]').elementHandles()) await target.click();
}

export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', {
      value: value ? 'hidden' : 'visible',
      configurable: true,
    });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** Runs in the page. */
export function readScreen() {
  const cards = [...document.querySelectorAll('[aria-label="Table"] button')]
    .map((element) => ({ name: element.ariaLabel.split(',')[0], free: element.ariaDisabled !== 'true' }))
    .filter(({ name }) => name.includes(' of '));
  const text = (name) => document.querySelector(`[aria-label="${name}"]`)?.textContent;
  const names = (list) => list.map(({ name }) => name).sort();
  return {
    cards: names(cards),
    free: names(cards.filter(({ free }) => free)),
    moves: text('Moves'),
    score: text('Score'),
  };
}

export function screenOf(position) {
  const free = freeCards(position);
  const names = (cards) => [...new Set(cards)].filter(Boolean).map(cardName).sort();
  return {
    cards: names([...position.board, ...free]),
    free: names(free),
    moves: `${position.moves}`,
    score: `${scoreOf(position)}`,
  };
}

export const expectScreen = (page, position) =>
  expect.poll(() => page.evaluate(readScreen)).toEqual(screenOf(position));

export const atRest = (page) =>
  page.waitForFunction(() => document.getAnimations().every((motion) => motion.playState !== 'running'));

/** Every card with a button lies on it, and any other in view is under a pile's top or on the heap. */
export async function expectNothingStranded(page) {
  await atRest(page);
  const stranded = () =>
    [...document.querySelectorAll('[data-card]')].flatMap((picture) => {
      const { card, zone } = picture.dataset;
      const target = document.querySelector(`button[data-target="${card}"]`);
      const shows = picture.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      if (!target) return shows && !['under', 'fanned', 'heap'].includes(zone) ? [card] : [];
      const [a, b] = [picture, target].map((each) => each.getBoundingClientRect());
      const lift = target.ariaPressed === 'true' ? b.height * 0.1 : 0;
      return shows && Math.abs(a.x - b.x) < 1 && Math.abs(a.y - b.y) < 1 + lift ? [] : [target.ariaLabel];
    });
  await expect.poll(() => page.evaluate(stranded)).toEqual([]);
}
