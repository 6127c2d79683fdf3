import AxeBuilder from '@axe-core/playwright';
import { playedMoves } from '../../src/play/history';
import { anyGame, contestOn, linkWith, signed, wonGame } from '../support/results';
import { button, expect, figure, open, openDialog, rush, settle, test } from './table';

const QUERY = '?game=relaxed&deal=7';
const seven = contestOn(7);
const [PAR, LONGER, LOST] = [wonGame(seven, 1e6), wonGame(seven), anyGame(seven, 9)];
const fromAnn = linkWith(QUERY, seven, signed(1, 'Ann', LONGER));

const rivals = (page) => page.getByLabel('Rivals', { exact: true }).getByRole('listitem');
const result = (page) => page.getByRole('region', { name: 'Result' });
const play = (page, game) => rush(page, playedMoves(game));

async function share(page, name) {
  await result(page)
    .getByRole('button', { name: /^Share/ })
    .click();
  const link = page.getByRole('textbox', { name: 'Link', exact: true });
  const nameless = await link.inputValue();
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await expect(link).not.toHaveValue(nameless);
  const address = await link.inputValue();
  await button(page, 'Close').click();
  await expect.poll(() => page.evaluate(() => history.state.layer ?? 0)).toBe(0);
  return address;
}

test('three browsers pass a deal round and back, one of them losing', async ({ page: ann, browser }) => {
  const device = async () => (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  const [bo, cy] = [await device(), await device()];
  await open(ann, QUERY);
  await play(ann, LONGER);

  await open(bo, await share(ann, 'Ann'));
  await expect(bo.getByText('Ann won in 40 moves.')).toBeVisible();
  await expect(bo.getByText(/^Clear the pyramid/)).toBeVisible();
  await play(bo, LOST);
  await expect(result(bo)).toContainText('Ann comes first, 4 cards ahead of you.');

  await open(cy, await share(bo, '<b>Bo</b>'));
  await expect(cy.getByText('Also played: <b>Bo</b>')).toBeVisible();
  await play(cy, PAR);
  await expect(result(cy)).toContainText('You come first, by 1 move.');
  await expect(result(cy)).toContainText('Par: 39 moves');
  const last = await share(cy, 'Cy');

  // Ann's tab still shows these cards, so for her only the fragment changes.
  await ann.goto(last);
  await expect(rivals(ann)).toHaveText([/^1 Cy 39 moves/, /^2 You 40 moves/, /^3 <b>Bo<\/b> 4 cards left/]);
  await expect(ann).toHaveURL(/deal=7$/);
  await bo.goto('about:blank');
  await open(bo, last);
  await bo.reload();
  await expect(rivals(bo)).toHaveText([/^1 Cy/, /^2 Ann/, /^3 You/]);
  await Promise.all([bo, cy].map((page) => page.context().close()));
});

test('the marker follows the moves, and calm mode hides it', async ({ page }) => {
  await open(page, fromAnn);
  await rush(page, playedMoves(LOST).slice(0, 12));
  await expect(page.getByText('Cards left after move 12: Ann 16, you 18')).toBeVisible();
  await openDialog(page, 'Settings');
  await page.getByLabel(/^Calm/).check();
  await button(page, 'Close').click();
  await expect(page.getByText(/^Cards left after/)).toHaveCount(0);
  await expect(rivals(page)).toHaveText([/^1 Ann 40 moves\s*$/]);
});

test('a rival’s loss is stepped through by keyboard, and a rematch leads back to Share', async ({ page }) => {
  const expectAccessible = async () => {
    await settle(page);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  };
  await open(page, linkWith(QUERY, seven, signed(1, '', LOST)));
  await expect(page.getByText('A friend lost with 4 cards left.')).toBeVisible();
  await expectAccessible();
  await play(page, PAR);
  await button(page, 'Share your result').click();
  await expectAccessible();
  await page.keyboard.press('Escape');
  await expectAccessible();
  await button(page, 'Compare games').press('Enter');
  await expect(page.getByText('new tries at these cards will not count')).toBeVisible();
  await expectAccessible();
  await button(page, 'Watch the game: A friend').press('Enter');
  const review = page.getByRole('region', { name: 'Review', exact: true });
  await expect(review).toContainText(/Move \d+ lost the game.*parted at move \d+/);
  const moves = Number(await figure(page, 'Moves').textContent());
  await page.keyboard.press('ArrowRight');
  await expect(figure(page, 'Moves')).toHaveText(`${moves + 1}`);
  await page.keyboard.press('Escape');
  await button(page, 'Rematch').press('Enter');
  await expect(page.getByText(/^A rematch on new cards/)).toBeVisible();
  await expect(rivals(page)).toHaveCount(0);

  const number = Number(/Deal (\d+)/.exec(await page.locator('header').textContent())[1]);
  await play(page, wonGame(contestOn(number)));
  await expect(result(page).getByRole('button').first()).toHaveText('Share your result');
});

test('a pasted link opens, and Statistics keep the tally until the rival is removed', async ({
  page,
  baseURL,
}) => {
  await open(page);
  await openDialog(page, 'This deal');
  await page
    .getByRole('textbox', { name: 'Deal number or link' })
    .fill(`Can you do better? ${baseURL}${fromAnn}`);
  await page.keyboard.press('Enter');
  await expect(rivals(page)).toHaveCount(1);
  await play(page, PAR);
  await openDialog(page, 'Stats');
  await page.locator('summary', { hasText: 'Rivals' }).click();
  await expect(page.getByText('Your wins: 1 · Theirs: 0')).toBeVisible();
  await button(page, 'Remove: Ann').dblclick();
  await expect(rivals(page)).toHaveCount(0);
  await button(page, 'Undo: Ann').press('Enter');
  await expect(page.getByText('Your wins: 1 · Theirs: 0')).toBeVisible();
  await button(page, 'Reset progress').click();
  await button(page, 'Yes, reset progress').press('Enter');
  await expect(page.locator('summary', { hasText: 'Rivals' })).toHaveCount(0);
});

test('a cut link names its fault over the cards', async ({ page }) => {
  await open(page, fromAnn.slice(0, -9));
  await expect(page.getByText('The link was cut short.')).toBeVisible();
  await expect(page.locator('header')).toContainText('Deal 7');
  await expect(rivals(page)).toHaveCount(0);
});
