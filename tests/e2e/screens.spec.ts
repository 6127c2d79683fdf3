import { dealt, deckWith } from '../support/positions';
import {
  atRest,
  button,
  card,
  centreOf,
  expect,
  expectNothingStranded,
  expectScreen,
  figure,
  open,
  openDialog,
  stock,
  test,
} from './table';

/** Runs in the page: the cards whose rank is small, cut off, or under another card. */
function unreadable() {
  const cards = [...document.querySelectorAll('[data-zone]:has(button)')];
  return cards.flatMap((element) => {
    const { left, top, width, height } = element.querySelector('text').getBoundingClientRect();
    const { right, bottom } = element.getBoundingClientRect();
    const seen = [0.25, 0.8].every((down) =>
      element.contains(document.elementFromPoint(left + width / 2, top + height * down)),
    );
    return seen && height >= 18 && left >= 0 && right <= innerWidth && bottom <= innerHeight
      ? []
      : [element.textContent];
  });
}

// The last is a window of 1280 by 720 at 200% zoom.
for (const [width, height] of [
  [320, 568],
  [390, 844],
  [844, 390],
  [568, 320],
  [1440, 900],
  [2560, 1440],
  [640, 360],
]) {
  test(`at ${width}×${height} nothing scrolls and every rank can be read`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const game of ['relaxed', 'triangle', 'thirteens']) {
      await open(page, `?game=${game}&deal=7`);
      await atRest(page);
      expect(await page.evaluate(unreadable)).toEqual([]);
      expect(
        await page.evaluate(() => [
          document.body.scrollWidth - innerWidth,
          document.body.scrollHeight - innerHeight,
        ]),
      ).toEqual([0, 0]);
      for (const name of ['New deal', 'Undo', 'Hint', 'Sound'])
        await expect(button(page, name)).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  /** A touch that starts at a point and ends `drift` pixels away, with time stamps of our own. */
  async function toucher(page) {
    const session = await page.context().newCDPSession(page);
    let timestamp = Date.now() / 1000;
    return async ([x, y], { after = 1, drift = 0 } = {}) => {
      const send = (type, touchPoints) =>
        session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      timestamp += after;
      await send('touchStart', [{ x, y }]);
      if (drift) await send('touchMove', [{ x: x + drift, y }]);
      await send('touchEnd', []);
    };
  }

  test('cards and buttons are at least 44 px, in every dialog too', async ({ page }) => {
    const small = (scope) =>
      page
        .locator(`${scope} button:visible`)
        .evaluateAll((all) =>
          all
            .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map((each) => each.ariaLabel ?? each.textContent),
        );
    await open(page, '?game=relaxed&deal=7');
    expect(await small('main')).toEqual([]);
    for (const name of ['Daily', 'Stats', 'This deal', 'Solve your own deal', 'Settings', 'Help']) {
      await openDialog(page, name);
      expect(await small('dialog')).toEqual([]);
      await button(page, 'Close').tap();
    }
  });

  test('a double tap on a king removes that king alone, and a separate tap counts', async ({ page }) => {
    await open(page, `?deck=${deckWith({ 29: 'Kc', 30: 'Kd', 31: 'Kh' }).join('')}`);
    const touch = await toucher(page);
    const spot = await centreOf(card(page, 'Kc'));
    await touch(spot);
    await touch(spot, { after: 0.12 });
    await expect(figure(page, 'Score')).toHaveText('15');
    await touch(spot, { after: 0.35 });
    await touch(spot, { after: 0.35 });
    await expect(figure(page, 'Score')).toHaveText('45');
  });

  test('quick taps all count and zoom nothing, and a tap that drifts is a tap', async ({ page }) => {
    await open(page, '?game=relaxed&deal=7');
    const touch = await toucher(page);
    const spot = await centreOf(stock(page));
    for (let taps = 0; taps < 6; taps++) await touch(spot, { after: 0.1 });
    await expect(figure(page, 'Moves')).toHaveText('6');
    expect(
      await page.evaluate(() => [visualViewport.scale, getComputedStyle(document.body).touchAction]),
    ).toEqual([1, 'manipulation']);
    await touch(await centreOf(card(page, '4h')), { drift: 20 });
    await touch(await centreOf(card(page, '9c')), { drift: -20 });
    await expect(figure(page, 'Score')).toHaveText('10');
    await expectNothingStranded(page);
  });

  test('turning the phone in mid-deal is harmless', async ({ page }) => {
    await open(page, '?game=relaxed&deal=7');
    await page.keyboard.press('n');
    await page.setViewportSize({ width: 640, height: 360 });
    await expectNothingStranded(page);
    await expectScreen(page, dealt('relaxed', Number(page.url().split('=').at(-1))));
  });
});

test('cards move by transform and opacity alone, and with reduced motion do not travel', async ({ page }) => {
  const motions = () =>
    page.evaluate(async () => {
      dispatchEvent(new KeyboardEvent('keydown', { key: ' ' }));
      await Promise.resolve();
      const properties = document
        .getAnimations()
        .flatMap((motion) => Object.keys(motion.effect.getKeyframes()[0]));
      return [...new Set(properties)].filter((name) => !/offset|easing|composite/i.test(name)).sort();
    });
  await open(page, '?game=relaxed&deal=7');
  expect(await motions()).toEqual(['opacity', 'transform']);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await atRest(page);
  expect(await motions()).toEqual(['opacity']);
});
