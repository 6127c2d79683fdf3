import { puzzleFrom } from '../../src/coach/puzzles/puzzle';
import { findBlock } from '../../src/coach/reasons/blocks';
import { shippedDeals } from '../../src/coach/shipped';
import { TURN } from '../../src/engine/moves';
import { DAILY_STRENGTH } from '../../src/notation/puzzles';
import { solveShortest } from '../../src/solver/solve';
import { dealsThatAre, dealt, position } from '../support/positions';
import {
  button,
  expect,
  expectScreen,
  figure,
  followHint,
  lineFrom,
  open,
  openDialog,
  playMoves,
  rush,
  test,
} from './table';

/** The 7 of hearts can go with either 6. With the 6 of diamonds it strands the 6 of spades. */
const TRAP = { board: '7c 6s .', stock: '7h 2c Jc', waste: '6d', redealsLeft: 1 };
const TRAP_LINK = `?game=relaxed&position=7c6s${'--'.repeat(26)}/7h2cJc/6d/1`;
const BLUNDER = { kind: 'remove', cards: ['7h', '6d'] };

const marks = (page, mark) => page.locator(`[data-mark="${mark}"]`);
const inDialog = async (page, { cards = ['stock'] }) => {
  for (const target of cards) await page.locator(`dialog [data-target="${target}"]`).click();
};

test('H leads to a win with one star and no best, and the review gives par', async ({ page }) => {
  const { moves } = solveShortest(dealt('relaxed', 7));
  await open(page, '?game=relaxed&deal=7');
  await rush(page, moves.slice(0, -6));
  const won = page.getByText('You won', { exact: true });
  for (let hints = 0; hints < 6; hints++) await followHint(page);
  await expect(won).toBeVisible();
  await expect(page.getByRole('img', { name: '1 star of 3' })).toBeVisible();
  await expect(page.getByText('New best')).toHaveCount(0);
  await button(page, 'Review').click();
  await expect(page.getByText(`par is ${moves.length}`)).toBeVisible();
});

test('a blunder gets its reason, its luck and a way back, and returns as a puzzle', async ({ page }) => {
  await open(page, TRAP_LINK);
  await openDialog(page, 'Settings');
  await page.getByRole('checkbox', { name: 'Still winnable?' }).check();
  await button(page, 'Close').click();
  await playMoves(page, [BLUNDER]);
  await page.keyboard.press('h');
  await expect(page.getByText('This game cannot be won from here.')).toBeVisible();
  await expect(page.locator('[data-hint]')).toHaveCount(0);

  await button(page, 'Review').click();
  await expect(
    page.getByText('That 7 was the last one that could take the 6 of spades; the remaining 7 lies under it.'),
  ).toBeVisible();
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'winnable');
  for (const mark of ['blamed', 'better', 'both', 'partner']) await expect(marks(page, mark)).toHaveCount(1);
  await page.getByText('This was avoidable.').click();
  await expect(page.getByText(/winnable in 0% of them after your move/)).toBeVisible();
  await button(page, 'Next').click();
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'unwinnable');
  await page.goBack();
  await expect(figure(page, 'Moves')).toHaveText('1');

  await page.keyboard.press('h');
  await button(page, 'Go back to the last winnable position').click();
  await expectScreen(page, position('relaxed', TRAP));
  for (const mark of ['blamed', 'better', 'both']) await expect(marks(page, mark)).toHaveCount(1);

  await page.reload();
  await openDialog(page, 'Puzzles');
  await page.getByRole('radio', { name: 'Yours (1)' }).check();
  await expect(page.getByText('You lost from here')).toBeVisible();
  await inDialog(page, { cards: ['7h', '6s'] });
  await expect(page.getByText('Right.')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Yours', exact: true })).toBeChecked();
});

test('the review of a hopeless deal says so, and lights the cause', async ({ page }) => {
  const number = dealsThatAre('unwinnable', 'relaxed', 20).find(
    (each) => findBlock(dealt('relaxed', each))?.kind === 'stranded',
  );
  await open(page, `?game=relaxed&deal=${number}`);
  await playMoves(page, [TURN]);
  await page.keyboard.press('h');
  await button(page, 'Review').click();
  await expect(page.getByText(/can meet no partner/)).toBeVisible();
  await expect(marks(page, 'partner')).toHaveCount(5);
});

test('the puzzle of the day gives each answer its reason, and more follow', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-10T12:00:00');
  const { options } = puzzleFrom({ strength: DAILY_STRENGTH, seed: '2027-01-10' });
  await open(page);
  await openDialog(page, 'Puzzles');
  await inDialog(page, options.find(({ verdict }) => verdict === 'unwinnable').move);
  await expect(page.getByText('That loses.')).toBeVisible();
  await inDialog(page, options.find(({ verdict }) => verdict === 'winnable').move);
  await expect(page.getByText(/^Right\. Pair /)).toBeVisible();
  await button(page, 'Next puzzle').click();
  await expect(page.getByText('Only one move wins.')).toBeVisible();
  await page.getByRole('radio', { name: 'Today' }).check();
  await expect(page.getByText('You have solved today’s puzzle.')).toBeVisible();
  await expect(figure(page, 'Moves')).toHaveText('0');
});

test('a new player starts on Easy, and is offered Medium after three wins', async ({ page }) => {
  const header = page.getByRole('main').locator('header');
  await open(page);
  await expect(header).toContainText('Easy');
  for (const { deal } of shippedDeals('relaxed').slice(0, 3)) {
    await expect(button(page, 'Try Medium')).toHaveCount(0);
    await open(page, `?game=relaxed&deal=${deal}`);
    await expect(header).toContainText('Easy');
    await rush(page, lineFrom(dealt('relaxed', deal)));
    await expect(page.getByText('You won', { exact: true })).toBeVisible();
  }
  await button(page, 'Try Medium').click();
  await expect(header).toContainText('Medium');
  await page.keyboard.press('n');
  await expect(header).toContainText('Medium');
});

test.describe('with no worker', () => {
  test.use({ allowedErrors: /worker|Failed to load/i });
  test.skip(
    ({ browserName }) => browserName !== 'chromium',
    'Routing of a worker’s script is relied on in Chromium only.',
  );

  test('a level is dealt all the same, and a second H tries the worker again', async ({ page }) => {
    await page.route('**/worker-*.js', (route) => route.abort());
    await open(page, '?game=cheops&level=easy');
    await expect(page.getByRole('main').locator('header')).toContainText('Easy');
    await page.keyboard.press('h');
    await expect(page.locator('[data-hint]').first()).toBeVisible();
    await expect(page.getByText('Not sure that this wins.')).toBeVisible();
    await page.unroute('**/worker-*.js');
    await page.keyboard.press('h');
    await expect(page.getByRole('status').filter({ hasText: /^(Pair|Turn) / })).toBeVisible();
  });
});
