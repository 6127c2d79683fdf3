import { isDeadEnd, outcomeOf } from '../../src/engine/outcome';
import { hasChoices } from '../../src/engine/rules';
import { ALL_GAMES, dealsThatAre, dealt, randomGame } from '../support/positions';
import { atRest, button, card, expect, figure, lineFrom, open, rush, settle, test } from './table';

const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [667, 331],
  [800, 280],
  [844, 390],
  [820, 1180],
  [1440, 900],
];

/** Runs in the page: every rank that is small or hidden, and every button or text that is cut off or on a card. */
function faults() {
  const found = [];
  const boxOf = (element) => element.getBoundingClientRect();
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const within = (a, b) =>
    a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const cards = [...document.querySelectorAll('button[data-zone]')];
  const words = [...document.querySelectorAll('header, .panel, [role="status"] > *, [aria-label="Actions"]')];

  for (const target of cards) {
    const rank = boxOf(
      target.closest('section').querySelector(`[data-card="${target.dataset.target}"] [data-rank]`),
    );
    const corners = [rank.left, rank.right].flatMap((x) => [rank.top, rank.bottom].map((y) => [x, y]));
    if (rank.height < 10 || !corners.every(([x, y]) => document.elementFromPoint(x, y) === target))
      found.push(`the rank of ${target.ariaLabel}`);
    if (!within(boxOf(target), screen) || words.some((each) => meet(boxOf(each), boxOf(target))))
      found.push(`the card ${target.ariaLabel}`);
  }
  for (const element of words.flatMap((each) => [...each.querySelectorAll('button, p, b, h2, li')])) {
    const box = boxOf(element);
    // The review's sentences may scroll, in a region of their own.
    if (box.width === 0 || element.closest('.panel [role="region"]')) continue;
    const frames = [
      screen,
      ...['.panel', '[role="status"]'].flatMap((frame) => element.closest(frame) ?? []).map(boxOf),
    ];
    if (
      !frames.every((frame) => within(box, frame)) ||
      (element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0)
    )
      found.push(`the words ${element.ariaLabel ?? element.textContent}`);
    if (parseFloat(getComputedStyle(element).fontSize) < 11) found.push(`the size of ${element.textContent}`);
  }
  if (document.body.scrollWidth > innerWidth || document.body.scrollHeight > innerHeight)
    found.push('the page scrolls');
  return found;
}

async function expectAllInView(page, state, sizes = SIZES) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await settle(page);
    expect.soft(await page.evaluate(faults), `${state} at ${width}×${height}`).toEqual([]);
  }
}

for (const { id, rules } of ALL_GAMES) {
  test(`${id} hides no rank and cuts off no button, with any message or panel`, async ({ page }) => {
    const status = page.getByRole('status').first();
    const [number] = dealsThatAre('winnable', id, 1, 7);
    const start = dealt(id, number);
    await open(page, `?game=${id}&deal=${number}`);
    await expect(status).not.toBeEmpty();
    await expectAllInView(page, 'the rule');
    await page.keyboard.press('h');
    await page.locator('[data-hint]').first().waitFor();
    await expectAllInView(page, 'a hint');
    await rush(page, lineFrom(start));
    await expect(page.getByText('You won')).toBeVisible();
    await expectAllInView(page, 'a win');

    // Without choices a deal that can be won cannot be lost, and with endless redeals it seldom is.
    const [other] =
      hasChoices(rules) && rules.redeals < Infinity ? [number] : dealsThatAre('unwinnable', id, 1);
    let lost;
    for (let seed = 0; !lost || outcomeOf(lost.positions.at(-1)) !== 'stuck'; seed++)
      lost = randomGame(dealt(id, other), seed, 400);
    if (other === number) await button(page, 'Restart').click();
    else await open(page, `?game=${id}&deal=${other}`);
    const dead = Math.max(0, lost.positions.findIndex(isDeadEnd));
    await rush(page, lost.moves.slice(0, dead));
    if (dead > 0) await expectAllInView(page, 'a dead end');
    await rush(page, lost.moves.slice(dead));
    await expect(page.getByText('No moves left')).toBeVisible();
    await expectAllInView(page, 'a loss');
    if (!hasChoices(rules)) return;
    await page.getByRole('button', { name: /^Review/ }).click();
    await expect(page.getByRole('slider')).toBeVisible();
    // The cards travel to the losing move when it is found.
    await page.getByText(/Going over the game|Working it out/).waitFor({ state: 'detached' });
    await expectAllInView(page, 'the review');
  });
}

test('a notice, the offer of the game left, large text and an hour on the clock all fit', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, `?game=${'long'.repeat(12)}`);
  await expectAllInView(page, 'a notice', [...SIZES, [2560, 1440]]);
  await page.keyboard.press('Space');
  await page.clock.fastForward('01:02:03');
  await expect(figure(page, 'Time')).toHaveText(/^1:02:/);
  await expectAllInView(page, 'an hour');
  await page.keyboard.press('n');
  await expect(button(page, 'Bring it back')).toBeVisible();
  await expectAllInView(page, 'the offer');
  await page.evaluate(() => (document.documentElement.style.fontSize = '150%'));
  await expectAllInView(page, 'large text');
});

test('under a forced dark mode the paper stays light and a spade dark', async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await open(page, '?game=relaxed&deal=7');
  const picture = (await card(page, 'Ts').screenshot()).toString('base64');
  const [light, dark] = await page.evaluate(async (data) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))]),
    );
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const greens = canvas.getImageData(0, 0, image.width, image.height).data.filter((_, at) => at % 4 === 1);
    return [greens.filter((green) => green > 200), greens.filter((green) => green < 60)].map(
      ({ length }) => length / greens.length,
    );
  }, picture);
  expect(light).toBeGreaterThan(0.6);
  expect(dark).toBeGreaterThan(0.1);
});

test('cards move by transform alone, and with reduced motion do not travel', async ({ page }) => {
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
  // Motion loads just after the first paint.
  await expect.poll(motions).toEqual(['transform']);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await atRest(page);
  expect(await motions()).toEqual(['opacity']);
});
