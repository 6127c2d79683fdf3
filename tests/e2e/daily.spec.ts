/** Today, and challenges at the table. */
import AxeBuilder from '@axe-core/playwright';
import { dailyDeal, easyDeal } from '../../src/challenges/daily';
import { dailyGoal } from '../../src/challenges/dailyGoal';
import { rate } from '../../src/coach/rate';
import { solveRun } from '../../src/coach/solveRun';
import { datesOfMonth } from '../../src/notation/dates';
import { advance, countSince } from '../../src/play/run';
import { solveShortest } from '../../src/solver/solve';
import { after, dealt } from '../support/positions';
import {
  button,
  expect,
  expectScreen,
  figure,
  lineFrom,
  open,
  openDialog,
  rush,
  settle,
  stock,
  test,
} from './table';

const daily = (date) => dealt('relaxed', dailyDeal('relaxed', date));
/** What a player who plays Easy is led to. */
const easy = (date) => dealt('relaxed', easyDeal(date) ?? dailyDeal('relaxed', date));
const row = (page, name) => page.getByRole('dialog').getByRole('button', { name: new RegExp(`^${name} `) });
const result = (page) => page.getByRole('region', { name: 'Result' });
const nextBoard = (page) => page.getByRole('button', { name: /^Next board/ });

/** Stars by day, as a player's storage holds them: `{ 'goal 2027-01': '302' }`. */
const withDays = (page, days) =>
  page.addInitScript((records) => {
    for (const [key, stars] of Object.entries(records))
      localStorage[`pyramid-solitaire:3:0:days:${key}`] ??= JSON.stringify(stars.padEnd(31, '0'));
  }, days);

async function playRun(page, moves) {
  await expect(figure(page, 'Goal')).toBeVisible();
  for (const move of moves)
    await (move.kind === 'next' ? nextBoard(page).press('Enter') : rush(page, [move]));
}

test.use({ timezoneId: 'UTC' });

for (const [timezoneId, time] of [
  ['Etc/GMT+12', '2027-03-28T23:30:00-12:00'],
  ['Pacific/Kiritimati', '2027-03-28T00:30:00+14:00'],
  ['Europe/Berlin', '2027-03-28T00:30:00+01:00'],
  ['Europe/Berlin', '2027-03-28T23:30:00+02:00'],
]) {
  test.describe(() => {
    test.use({ timezoneId });
    test(`at ${time} the daily is that of 28 March`, async ({ page }) => {
      await page.clock.setFixedTime(time);
      await open(page, '?today=all');
      await button(page, 'Calendar').click();
      await expect(button(page, '29 March 2027')).toBeDisabled();
      await page.goBack();
      await row(page, 'Deal').click();
      await expect(page).toHaveURL(/=2027-03-28$/);
      await expectScreen(page, easy('2027-03-28'));
    });
  });
}

test('midnight offers the new day and leaves the game alone; the win marks its own day', async ({ page }) => {
  await page.clock.install({ time: '2027-01-10T23:50:00Z' });
  await open(page, '?game=relaxed&daily=2027-01-10');
  await stock(page).click();
  await page.clock.fastForward('15:00');
  await expect(page.getByText('a new daily challenge')).toBeVisible();
  const now = after(daily('2027-01-10'), 'turn');
  await expectScreen(page, now);
  await rush(page, lineFrom(now));
  await button(page, 'Play it').click();
  await expectScreen(page, easy('2027-01-11'));
  await openDialog(page, 'Today');
  await expect(figure(page, 'Daily streak')).toHaveText('1 day in a row');
  await button(page, 'Calendar').click();
  await expect(button(page, '10 January 2027, done')).toBeVisible();
});

test('a win lays its stone, leads on to the goal, gives way the next day, and can be shared later', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setFixedTime('2027-01-10T09:00:00Z');
  const start = easy('2027-01-10');
  await open(page);
  await expect(button(page, 'Today')).toHaveAttribute('title', /still to be played/);
  await openDialog(page, 'Today');
  await expect(row(page, 'Deal')).toContainText(rate(start).level, { ignoreCase: true });
  await row(page, 'Deal').click();
  await expectScreen(page, start);
  await rush(page, solveShortest(start).moves);
  await expect(result(page)).toContainText('The day’s stone is laid. 9 more stones for bronze.');
  await expect(result(page).locator('[data-laying]')).toBeVisible();
  await expect(page.getByRole('img', { name: '3 stars of 3' })).toBeVisible();
  await expect(button(page, 'Today')).not.toHaveAttribute('title');
  await button(page, 'Today’s goal').click();
  await expect(page).toHaveURL(/\?today=goal&date=2027-01-10$/);
  await playRun(page, solveRun(dailyGoal('2027-01-10').run).moves);
  await expect(result(page)).toContainText('Win all three to gild the stone.');

  await page.clock.setFixedTime('2027-01-11T09:00:00Z');
  await page.reload();
  await expectScreen(page, easy('2027-01-11'));
  await stock(page).click();
  await openDialog(page, 'Today');
  await expect(row(page, 'Deal')).toContainText('Continue');
  await button(page, 'Calendar').click();
  await expect(button(page, '11 January 2027, unfinished')).toBeVisible();
  await button(page, '10 January 2027, done').click();
  await button(page, 'Share').click();
  await button(page, 'Copy message and link').click();
  await expect(page.getByText(/^Copied/)).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Pyramid Solitaire · 10 Jan 2027 · Deal ★★★ · Goal ★★[★☆] · Puzzle ☆☆☆ \S+today=easy&date=2027-01-10#rivals=\S+$/,
  );
});

test('playing yesterday keeps the streak, its tenth stone earns bronze, and the month goes on the shelf', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-02-01T09:00:00Z');
  await withDays(page, { 'giza 2027-01': '0'.repeat(21) + '1'.repeat(9) });
  await open(page, '?today=all');
  await button(page, 'Play yesterday to keep your 9 days').dblclick();
  await row(page, 'Deal').press('Enter');
  await expectScreen(page, easy('2027-01-31'));
  await rush(page, lineFrom(easy('2027-01-31')));
  await expect(result(page)).toContainText(/Bronze medal.*New card back/);
  await button(page, 'Not now').click();
  await expect(result(page)).toContainText(/January 2027.*10 days in a row/);
  await result(page).getByRole('button', { name: 'Today' }).click();
  await expect(button(page, 'January 2027, 10 of 31 stones, Bronze medal')).toBeVisible();
  await expect(page.getByText('Play yesterday')).toHaveCount(0);
});

test('every page of Today passes the accessibility checks, and Back leaves them one by one', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-02-03T09:00:00Z');
  await withDays(page, { 'goal 2027-01': '2'.repeat(31), 'relaxed 2027-02': '123' });
  await open(page, '?today=all');
  const pages = [
    ['Today', 'Calendar'],
    ['Calendar', '2 February 2027, done'],
    ['2 Feb 2027', null],
  ];
  for (const [name, onward] of pages) {
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await settle(page);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    if (onward) await button(page, onward).press('Enter');
  }
  for (const [name] of pages.reverse()) {
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await page.goBack();
  }
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('Deal offers the easy deal first, and the day’s own beside it', async ({ page }) => {
  const date = datesOfMonth('2027-01').find(easyDeal);
  await page.clock.setFixedTime(`${date}T09:00:00Z`);
  await open(page, '?today=all');
  await expect(row(page, 'Deal')).toContainText('Easy');
  await row(page, 'Deal').click();
  await expectScreen(page, dealt('relaxed', easyDeal(date)));
  await openDialog(page, 'Today');
  await expect(row(page, 'Or a harder deal')).toContainText(rate(daily(date)).level, { ignoreCase: true });
  await row(page, 'Or a harder deal').click();
  await expectScreen(page, daily(date));
});

test('the count carries over boards, a double click goes on by one, and undo comes back', async ({
  page,
}) => {
  const date = datesOfMonth('2026-12').find((each) => dailyGoal(each).run.ahead.length === 2);
  const { run } = dailyGoal(date);
  const moves = solveRun(run).moves;
  const first = moves.slice(
    0,
    moves.findIndex(({ kind }) => kind === 'next'),
  );
  const count = `${countSince(run, first.reduce(advance, run))}/${run.goal.target}`;
  await page.clock.setFixedTime('2027-01-10T09:00:00Z');
  await open(page, `?today=goal&date=${date}`);
  await expect(page.getByText('over 3 boards').first()).toBeVisible();
  await expect(figure(page, 'Goal')).toHaveText(`0/${run.goal.target}`);
  await rush(page, first);
  await nextBoard(page).dblclick();
  await page.reload();
  await expect(nextBoard(page)).toContainText('2/3');
  await expect(figure(page, 'Goal')).toHaveText(count);
  await page.keyboard.press('u');
  await expect(nextBoard(page)).toContainText('1/3');
  await playRun(page, moves.slice(first.length));
  await expect(result(page)).toContainText('You won');
});

test('a moves goal is missed when they are spent, and a goal out of reach offers the most', async ({
  page,
}) => {
  await open(page, '?game=relaxed&deal=7&goal=moves:45');
  await rush(page, Array(45).fill({}));
  await expect(figure(page, 'Goal')).toHaveText('45/45');
  await expect(result(page)).toContainText('Goal missed');

  await open(page, '?game=relaxed&deal=7&goal=score:1300');
  await expect(page.getByText('the most that can be had is 1,290 points').first()).toBeVisible();
  await button(page, 'Try for 1,290 points').click();
  await expect(figure(page, 'Goal')).toHaveText('0/1290');
  await expect(figure(page, 'Goal').locator('[data-separator=","]')).toHaveText('290');
});

test('on a phone a tap on the count brings the goal back', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.clock.setFixedTime('2027-01-10T09:00:00Z');
  await open(page, '?today=goal&date=2027-01-09');
  await stock(page).click();
  await figure(page, 'Goal').click();
  await expect(page.getByRole('dialog')).toContainText(/Score 1,500 points over 3 boards.*three stars/);
});
