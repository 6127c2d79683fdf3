import { stageOf } from '../../src/challenges/stages';
import { play, TURN } from '../../src/engine/moves';
import { cardName } from '../support/words';
import {
  atRest,
  card,
  centreOf,
  expect,
  expectNothingStranded,
  lineFrom,
  open,
  playMoves,
  readScreen,
  screenOf,
  stock,
  test,
} from './table';

test.use({ viewport: { width: 320, height: 568 } });

/** A whole deal, with one move to spare. */
const STAGE = 46;
const START = stageOf(STAGE).run.position;

const picture = (page, code) => page.locator(`[data-card="${code}"]`);
const fanned = (page) => page.locator('[data-zone="fanned"]');
const expectButtons = (page, position) =>
  expect.poll(() => page.evaluate(readScreen)).toMatchObject({ ...screenOf(position), score: undefined });

test('all 24 cards of the piles show on the smallest phone, and only the tops have buttons', async ({
  page,
}) => {
  await open(page, `?journey=${STAGE}`);
  await expect(fanned(page)).toHaveCount(22);
  for (const code of START.stock) await expect(picture(page, code)).toBeInViewport({ ratio: 1 });
  await expectButtons(page, START);
  const order = new RegExp(`^Stock, next first: ${START.stock.map(cardName).join('.+')}$`);
  await expect(page.getByRole('img', { name: order })).toBeVisible();
});

test('taps on one spot go through the stock and redeal it, and the board stays put', async ({ page }) => {
  await open(page, `?journey=${STAGE}`);
  await atRest(page);
  const fixed = () =>
    Promise.all([stock(page), card(page, START.board[0])].map((each) => each.boundingBox()));
  const [before, spot] = [await fixed(), await centreOf(stock(page))];
  for (let turn = 0; turn < START.stock.length; turn++) await page.mouse.click(...spot);
  await expect(stock(page)).toHaveAccessibleName(/^Redeal/);
  expect(await fixed()).toEqual(before);
  await page.keyboard.press('Space');
  await expect(card(page, START.wastes[0][0])).toHaveAccessibleName(/top of the stock/);
  expect(await fixed()).toEqual(before);
  await expectNothingStranded(page);
});

test('a swipe along the fan turns the stock', async ({ page }) => {
  await open(page, `?journey=${STAGE}`);
  await atRest(page);
  const [x, y] = await centreOf(card(page, START.stock[0]));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 90, y, { steps: 3 });
  await page.mouse.up();
  await expectButtons(page, play(START, TURN));
});

test('an endgame is won by taps, and its fan is swept away', async ({ page }) => {
  await open(page, '?journey=2');
  await playMoves(page, lineFrom(stageOf(2).run.position));
  await expect(page.getByText('You won')).toBeVisible();
  await expect(page.locator('[data-card]:visible')).toHaveCount(0);
});
