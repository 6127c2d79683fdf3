/** Being at a place: its scene, arriving there, and what its wins bring. */
import AxeBuilder from '@axe-core/playwright';
import { stageOf } from '../../src/challenges/stages';
import { atRest, button, card, centreOf, expect, figure, lineFrom, open, rush, settle, test } from './table';

const sceneOf = (page) =>
  page.evaluate(
    () => /(\w+)-[\w-]{8}\.svg/.exec(document.documentElement.style.getPropertyValue('--scene'))[1],
  );
const arrival = (page) => page.getByRole('dialog', { name: 'Bubastis' });
const show = (page) => page.locator('[data-show]');

const withStars = (page, stages) =>
  page.addInitScript((won) => {
    for (const stage of won) localStorage[`pyramid-solitaire:3:0:stars:journey-${stage}`] ??= '1';
  }, stages);

async function win(page, stage) {
  await open(page, `?journey=${stage}`);
  await rush(page, lineFrom(stageOf(stage).run.position));
  await expect(page.getByText('You won')).toBeVisible();
}

async function passAlexandria(page) {
  await withStars(page, [1, 2, 3, 4, 5, 6, 8]);
  await win(page, 7);
  await settle(page);
}

test('a stage is played on its place’s scene, no other is fetched, and the chosen table comes back', async ({
  page,
}) => {
  const fetched = new Set();
  page.on('request', (request) => fetched.add(/(nile|pharos|cats|columns)-/.exec(request.url())?.[1]));
  await open(page, '?journey=73');
  await expect(page.getByRole('button', { name: /^Karnak Stage 73/ })).toBeVisible();
  await expect.poll(() => [...fetched].filter(Boolean)).toEqual(['columns']);
  await page.keyboard.press('n');
  await expect.poll(() => sceneOf(page)).toBe('nile');
});

test('a double tap does not skip the arrival, and the tap that does picks no card', async ({ page }) => {
  await passAlexandria(page);
  await button(page, 'On to Bubastis').dblclick({ delay: 80 });
  await expect(arrival(page)).toContainText('Pair the stock’s card with the top of the waste');
  expect(await sceneOf(page)).toBe('cats');
  const king = await centreOf(page.locator('button[data-target="Kc"]'));
  await page.mouse.dblclick(...king, { delay: 80 });
  await expect(arrival(page)).toBeHidden();
  await expect(card(page, 'Kc')).toBeVisible();
  await expect(figure(page, 'Moves')).toHaveText('0');
});

for (const [way, end] of Object.entries({
  'by itself': (page) => page.clock.fastForward(6000),
  'on Back': (page) => page.goBack(),
  'on Space': (page) => page.keyboard.press('Space'),
  'on Escape': (page) => page.keyboard.press('Escape'),
  'on a reload': (page) => page.reload(),
}))
  test(`the arrival ends ${way}, with the stage untouched`, async ({ page }) => {
    await page.clock.install();
    await passAlexandria(page);
    await button(page, 'On to Bubastis').click();
    await expect(arrival(page)).toBeVisible();
    await end(page);
    await expect(arrival(page)).toBeHidden({ timeout: 2000 });
    await expect(page).toHaveURL(/journey=11$/);
    await expect(figure(page, 'Moves')).toHaveText('0');
  });

test('with reduced motion the boat lies still, and axe finds no fault', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await passAlexandria(page);
  await button(page, 'On to Bubastis').click();
  await expect(arrival(page).locator('img')).toHaveCSS('animation-name', 'none');
  await atRest(page);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('an exercise gets a flourish, a place a large show, and stage 100 an ending', async ({ page }) => {
  await withStars(page, [1, 2, 3, 4, 5, 6]);
  await win(page, 21);
  await expect(show(page)).toHaveAttribute('data-show', 'flourish');
  await win(page, 7);
  await expect(show(page)).toHaveAttribute('data-show', 'place');
  await win(page, 100);
  await expect(show(page)).toHaveAttribute('data-show', 'ending');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('9 of 100 stages won');
  await expect(button(page, 'Map')).toBeVisible();
});

test('in a guided stage a move that ends the game is taken back, with no panel between', async ({ page }) => {
  await open(page, '?journey=41');
  await page.getByRole('status').getByRole('button').waitFor();
  await page.evaluate(() => {
    const look = () => (window.sawPanel ||= !!document.querySelector('.panel'));
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
  });
  // The goal allows eleven moves.
  await rush(page, Array(11).fill({}));
  await expect(page.getByText(/^Move taken back/)).toBeVisible();
  expect(await page.evaluate(() => window.sawPanel)).toBe(false);
});
