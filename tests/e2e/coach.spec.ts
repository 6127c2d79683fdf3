import { generatePuzzle } from '../../src/coach/puzzles/generate';
import { findBlock } from '../../src/coach/reasons/blocks';
import { shippedDeals } from '../../src/coach/shipped';
import { TURN } from '../../src/engine/moves';
import { DAILY_STRENGTH } from '../../src/notation/puzzles';
import { solveShortest } from '../../src/solver/solve';
import { dealsThatAre, dealt, losingMoveAt, position } from '../support/positions';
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
  statistic,
  test,
} from './table';

/** The 7 of hearts can go with either 6. With the 6 of diamonds it strands the 6 of spades. */
const TRAP = { board: '7c 6s .', stock: '7h 2c Jc', waste: '6d', redealsLeft: 1 };
const TRAP_LINK = `?game=relaxed&position=7c6s${'--'.repeat(26)}/7h2cJc/6d/1`;
const BLUNDER = { kind: 'remove', cards: ['7h', '6d'] };

const REASON = 'The 6 of spades needs that 7. The 6 covers its only other partner.';

const marks = (page, mark) => page.locator(`[data-mark="${mark}"]`);
const named = (page, start) => page.getByRole('button', { name: new RegExp(`^${start}`) });

test('H leads to a win with one star and no best, and the review gives par', async ({ page }) => {
  const { moves } = solveShortest(dealt('relaxed', 7));
  await open(page, '?game=relaxed&deal=7');
  await rush(page, moves.slice(0, -6));
  await expect(button(page, 'Hint')).toContainText('costs stars');
  const won = page.getByText('You won', { exact: true });
  for (let hints = 0; hints < 6; hints++) await followHint(page);
  await expect(won).toBeVisible();
  await expect(page.getByRole('img', { name: '1 star of 3' })).toBeVisible();
  await expect(page.getByText('New best')).toHaveCount(0);
  await button(page, 'Review').click();
  await expect(page.getByText(`par is ${moves.length}`)).toBeVisible();
  await page.keyboard.press('n');
  await expect(button(page, 'Hint')).toHaveText('Hint');
});

test('a blunder gets its reason and its luck, and the player may find the better move', async ({ page }) => {
  await open(page, TRAP_LINK);
  await openDialog(page, 'Settings');
  await page.getByRole('radio', { name: 'Still winnable?' }).check();
  await button(page, 'Close').click();
  await playMoves(page, [BLUNDER]);
  await page.keyboard.press('h');
  await expect(page.getByText('This game cannot be won from here.')).toBeVisible();
  await expect(page.locator('[data-hint]')).toHaveCount(0);

  await button(page, 'Review').click();
  await expect(page.getByText(REASON)).toBeVisible();
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'winnable');
  await expect(marks(page, 'blamed')).toHaveCount(2);
  await expect(page.getByText('This was avoidable.')).toBeVisible();
  await expect(marks(page, 'better')).toHaveCount(0);
  await button(page, 'Next').click();
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'unwinnable');
  await page.goBack();
  await expect(figure(page, 'Moves')).toHaveText('1');

  await page.keyboard.press('h');
  await button(page, 'Review').click();
  await button(page, 'Find a winning move').click();
  await expect(button(page, 'Answer')).toBeVisible();
  await page.reload();
  await expectScreen(page, position('relaxed', TRAP));
  await button(page, 'Answer').click();
  await expect(page.getByText('Use the 7 of hearts on the 6 of spades instead.')).toBeVisible();
  await expect(marks(page, 'better')).toHaveCount(2);
});

test('a habit that repeats is named and opens its drills, and a warning holds it back', async ({ page }) => {
  for (const idle of ['2cJc', '3cTc']) {
    await open(page, TRAP_LINK.replace('2cJc', idle));
    await playMoves(page, [BLUNDER]);
    await page.keyboard.press('h');
    await button(page, 'Review').click();
    await expect(page.getByText('This was avoidable.')).toBeVisible();
  }
  await button(page, 'Last partner again: practise it').click();
  await expect(page.getByText('You lost from here.')).toBeVisible();
  await rush(page, lineFrom(position('relaxed', { ...TRAP, stock: '7h 3c Tc' })).slice(0, 1));
  await expect(button(page, 'Next drill')).toBeVisible();
  await page.reload();
  await expect(page.getByText(`would have lost. ${REASON}`)).toBeVisible();
  await button(page, 'Next drill').click();
  await expect(page.getByRole('main').locator('header')).toContainText('Drill 2 of 3');
  await openDialog(page, 'Settings');
  await page.getByRole('radio', { name: 'Warn me too' }).check();
  await button(page, 'Close').click();

  await open(page, TRAP_LINK.replace('2cJc', '4c9c'));
  // The coach, which gives the warnings, starts after the first paint and brings the worker.
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await playMoves(page, [BLUNDER]);
  await expect(page.getByText(/^Careful/)).toBeVisible();
  await expect(figure(page, 'Moves')).toHaveText('0');
  await button(page, 'Play it anyway').click();
  await expect(figure(page, 'Moves')).toHaveText('1');
  await openDialog(page, 'Stats');
  await expect(statistic(page, 'Last partner')).toHaveText(/^\d of \d$/);
});

test('a missed goal is tried again for nothing, and a second win stands on its own', async ({ page }) => {
  const { moves } = solveShortest(position('relaxed', TRAP));
  await open(page, `${TRAP_LINK}&goal=moves:${moves.length}`);
  await openDialog(page, 'This deal');
  await expect(button(page, 'Solve your own deal')).toBeVisible();
  await expect(button(page, 'Watch the solution')).toHaveCount(0);
  await button(page, 'Close').click();
  await rush(page, [BLUNDER, TURN]);
  await expect(page.getByText('Goal missed')).toBeVisible();
  await named(page, 'Review').click();
  await expect(page.getByText(REASON)).toBeVisible();
  await button(page, 'Close').click();
  await button(page, 'Try again').click();
  await rush(page, moves);
  await expect(page.getByRole('img', { name: '3 stars of 3' })).toBeVisible();
  await button(page, 'Restart').click();
  for (let hints = 0; hints < moves.length; hints++) await followHint(page);
  await expect(page.getByRole('img', { name: '1 star of 3' })).toBeVisible();
});

test('the review of a hopeless deal says so, and lights the cause', async ({ page }) => {
  const number = dealsThatAre('unwinnable', 'relaxed', 20).find(
    (each) => findBlock(dealt('relaxed', each))?.kind === 'stranded',
  );
  await open(page, `?game=relaxed&deal=${number}`);
  await playMoves(page, [TURN]);
  await page.keyboard.press('h');
  await button(page, 'Review').click();
  await expect(page.getByText(/can never be paired/)).toBeVisible();
  await expect(marks(page, 'partner')).toHaveCount(5);
});

test('a puzzle takes back a wrong first move, is played to its end, and is counted', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-10T12:00:00');
  const start = generatePuzzle(DAILY_STRENGTH, '2027-01-10');
  await open(page);
  await openDialog(page, 'Today');
  await named(page, 'Puzzle').click();
  await expect(page.getByText('Only one first move wins.')).toBeVisible();
  await expect(
    page.getByRole('img', { name: /^Waste, top first: Jack of hearts, Ace of clubs,? and 4 of hearts$/ }),
  ).toBeVisible();
  await rush(page, [losingMoveAt(start)]);
  await expect(page.getByText('That loses.')).toBeVisible();
  await expect(figure(page, 'Moves')).toHaveText('0');
  await page.reload();
  await expect(page.getByText('Find a better move than')).toBeVisible();
  await rush(page, lineFrom(start));
  await expect(page.getByRole('img', { name: '1 star of 3' })).toBeVisible();
  await openDialog(page, 'Today');
  await button(page, 'Practice').click();
  await expect(named(page, 'Tricky')).toContainText('1 solved');
  await named(page, 'Gentle').click();
  await expect(page).toHaveURL(/puzzle=gentle-1$/);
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

test('on a phone on its side, a review’s reason and a puzzle’s Answer are in view', async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 331 });
  for (const idle of ['2cJc', '3cTc']) {
    await open(page, TRAP_LINK.replace('2cJc', idle));
    await playMoves(page, [BLUNDER]);
    await button(page, 'More').click();
    await button(page, 'Review').click();
    await expect(page.getByText('This was avoidable.')).toBeVisible();
  }
  await expect(named(page, 'Last partner')).toBeInViewport({ ratio: 1 });
  await expect(page.getByText(REASON)).toBeInViewport({ ratio: 1 });

  const start = generatePuzzle(DAILY_STRENGTH, '2026-12-24');
  await open(page, '?today=puzzle&date=2026-12-24');
  await rush(page, [losingMoveAt(start)]);
  await expect(button(page, 'Answer')).toBeInViewport({ ratio: 1 });
});
