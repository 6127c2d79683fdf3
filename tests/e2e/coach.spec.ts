import { numberedDeck } from '../../src/engine/shuffle';
import { simpleCause } from '../../src/coach/cause';
import { cardName } from '../../src/text/en/cards';
import { solve, solveShortest } from '../../src/solver/solve';
import { dealsThatAre, dealt, randomGame } from '../support/positions';
import {
  button,
  expect,
  expectScreen,
  figure,
  followHint,
  open,
  openDialog,
  playMoves,
  statistic,
  test,
} from './table';

async function hintsToTheEnd(page) {
  while (!(await page.getByText('You won').isVisible())) await followHint(page);
}

test('H leads to a win, and the review gives par', async ({ page }) => {
  await open(page, '?game=relaxed&deal=7');
  await hintsToTheEnd(page);
  await button(page, 'Review').click();
  await expect(page.getByText(`par is ${solveShortest(dealt('relaxed', 7)).moves.length}`)).toBeVisible();
});

test('a blunder, the review, the way back, a win', async ({ page }) => {
  const [number] = dealsThatAre('winnable', 'cheops', 1);
  const { positions, moves } = randomGame(dealt('cheops', number), 1);
  const lost = positions.findIndex((position) => solve(position).verdict === 'unwinnable');
  await open(page, `?game=cheops&deal=${number}`);
  await playMoves(page, moves);
  await button(page, 'Review').click();
  await expect(page.getByText(`Move ${lost} lost the game`)).toBeVisible();
  await button(page, 'Next').click();
  await expect(figure(page, 'Moves')).toHaveText(`${lost}`);
  await button(page, 'Close').click();
  await button(page, 'Back to the last winnable position').click();
  await expectScreen(page, positions[lost - 1]);
  await button(page, 'Redo').click();
  await page.keyboard.press('h');
  await expect(page.getByRole('main')).toContainText(/cannot be won|No pass/);
  await button(page, 'Go back to the last winnable position').click();
  await expectScreen(page, positions[lost - 1]);
  await hintsToTheEnd(page);
});

test('the review of a hopeless deal says so, and lights the cause', async ({ page }) => {
  const number = dealsThatAre('unwinnable', 'relaxed', 20).find((each) =>
    simpleCause(dealt('relaxed', each)),
  );
  const start = dealt('relaxed', number);
  await open(page, `?game=relaxed&deal=${number}`);
  await playMoves(page, randomGame(start, 1).moves);
  await button(page, 'Review').click();
  await expect(
    page.getByText(`Every partner of the ${cardName(simpleCause(start).card).toLowerCase()}`),
  ).toBeVisible();
  await expect(page.locator('[data-mark]')).toHaveCount(5);
});

test('an own deal is pasted, corrected by tapping, solved and watched, and earns no win', async ({
  page,
}) => {
  const deck = numberedDeck(7);
  await open(page);
  await openDialog(page, 'This deal');
  await button(page, 'Solve your own deal').click();
  // Typed, because React does not see a `fill` through Firefox's driver.
  await page.getByRole('textbox').pressSequentially(deck.slice(1).join(''));
  await expect(page.getByText(`missing: ${deck[0]}`)).toBeVisible();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type(deck.join(''));
  await page.getByRole('button', { name: /^Row 2, card 1/ }).click();
  await expect(button(page, `Enter ${cardName(deck[0])}`)).toBeDisabled();
  await button(page, `Enter ${cardName(deck[1])}`).click();
  await expect(page.getByText('This deal can be won')).toBeVisible();
  await button(page, 'Watch the solution').click();
  await expect(figure(page, 'Moves')).not.toHaveText('0');
  await button(page, 'Pause').click();
  const paused = Number(await figure(page, 'Moves').textContent());
  await button(page, 'Next').click();
  await expect(figure(page, 'Moves')).toHaveText(`${paused + 1}`);
  await button(page, 'Close').click();
  await hintsToTheEnd(page);
  await openDialog(page, 'Stats');
  await expect(statistic(page, 'Wins')).toHaveText('0');
});
