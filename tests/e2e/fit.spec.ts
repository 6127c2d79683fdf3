/** Every screen on the smallest phone. With SHOTS=folder it leaves a picture of each. */
import { stageOf } from '../../src/challenges/stages';
import { solveRun } from '../../src/coach/solveRun';
import { GAME_IDS } from '../../src/engine/games';
import { outcomeOf } from '../../src/engine/outcome';
import { numberedDeck } from '../../src/engine/shuffle';
import { LANGUAGES } from '../../src/text/languages';
import { dealsThatAre, dealt, randomGame } from '../support/positions';
import { anyGame, contestOn, linkWith, signed, wonGame } from '../support/results';
import { wordsOf } from '../support/words';
import { cutOff } from './cutOff';
import { expect, lineFrom, rush, settle, test } from './table';

test.use({
  viewport: { width: 320, height: 568 },
  userAgent: 'iPhone',
  contextOptions: { reducedMotion: 'reduce' },
});

// The puzzle and the calendar depend on the date.
test.beforeEach(({ page }) => page.clock.setSystemTime('2026-12-25T12:00:00'));

const start = dealt('relaxed', 7);
const [other] = dealsThatAre('winnable', 'relaxed', 1, 8);
let lost;
for (let seed = 0; !lost || outcomeOf(lost.positions.at(-1)) !== 'stuck'; seed++)
  lost = randomGame(start, seed, 400);

/** Runs in the page, in a frame's last step before the paint. Between frames, layouts exist that nobody sees. */
const asPainted = (look) =>
  new Promise((resolve) => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      document.getAnimations().forEach((motion) => motion.finish());
      resolve(look());
    });
    observer.observe(document.body);
  });

function tour(page, tag, t) {
  const top = page.locator('body, dialog[open]').last();
  // From inside the page: a real click would wait for each sheet to slide in.
  const press = (name) => top.getByRole('button', { name, exact: true }).last().dispatchEvent('click');
  async function look(name, shows) {
    if (shows) await top.getByText(shows).first().waitFor();
    await page.evaluate(() => document.querySelectorAll('details').forEach((each) => (each.open = true)));
    await settle(page);
    expect.soft(await page.evaluate(`(${asPainted})(${cutOff})`), name).toEqual([]);
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${tag}/${name}.png` });
  }
  async function visit(query) {
    await page.goto(`?lang=${tag}&${query}`);
    await page.locator('button[data-zone]').first().waitFor();
    await page.evaluate(() => document.fonts.ready);
  }
  async function enter(place) {
    await press(t('More'));
    await page.getByRole('dialog', { name: t('More') }).waitFor();
    await press(t(place));
    await page.getByRole('dialog', { name: t('More'), exact: true }).waitFor({ state: 'detached' });
    await page.getByRole('dialog').waitFor();
  }
  return { press, look, visit, enter, leave: () => press(t('Close')) };
}

/** German has the longest words, and Japanese the widest letters. `npm run test:languages` tours them all. */
const TOURED = LANGUAGES.filter(({ tag }) => process.env.ALL_LANGUAGES || tag === 'de' || tag === 'ja');

for (const { tag } of TOURED) {
  test(`${tag} fits: the table, its messages and the end of a game`, async ({ page }) => {
    const t = wordsOf(tag);
    const { press, look, visit, leave } = tour(page, tag, t);
    await visit('game=relaxed&daily=2026-09-23');
    await look('daily-table');
    await visit('game=unlimited&rules=redeals:1&deal=4294967295');
    await look('house-rules-table');
    for (const [index, id] of GAME_IDS.entries()) {
      await page.locator('header [aria-haspopup]').first().dispatchEvent('click');
      if (index === 0) {
        await look('games', t('House rules'));
        await press(t('House rules'));
        await look('house-rules', t('Play with these rules'));
        await leave();
      }
      await page.getByRole('dialog').locator('button[aria-current]').nth(index).dispatchEvent('click');
      await look(`table-${id}`);
    }

    // The tallest board, under the longest message and then under the offer of the game left.
    await visit(`game=giza&deck=${'As'.repeat(52)}`);
    await look('bad-link');
    await page.keyboard.press('h');
    await page.locator('[data-hint]').first().waitFor();
    await look('hint');

    await visit('game=relaxed&deal=7');
    await rush(page, lost.moves.slice(0, -1));
    await page.keyboard.press('h');
    await look('lost-hint', t('Review'));
    await rush(page, lost.moves.slice(-1));
    await look('loss', t('No moves left'));
    await press(t('Review the losing move'));
    await look('review-of-loss', t('Find a winning move'));
    await press(t('Find a winning move'));
    await look('way-back', t('Answer'));
    await press(`${t('Answer')} ${t('costs stars')}`);
    await page.locator('[data-mark="better"]').first().waitFor();
    await look('answer');
    await page.keyboard.press('n');
    await look('game-left', t('Bring it back'));

    await visit(`game=relaxed&deal=${other}`);
    await rush(page, lineFrom(dealt('relaxed', other)));
    await page.getByRole('heading', { name: t('You won') }).waitFor();
    await look('win', t('What to do'));
    await press(t('What to do'));
    await page.getByRole('img', { name: t('QR code') }).waitFor();
    await look('send');
    await leave();
    await press(t('Review'));
    await page.getByRole('slider').waitFor();
    await look('review-of-win');
  });

  test(`${tag} fits: goals, puzzles and the journey`, async ({ page }) => {
    const t = wordsOf(tag);
    const { look, visit, enter } = tour(page, tag, t);
    for (const goal of ['moves:60', 'score:600', 'rank:Q:4', 'score:1300']) {
      await visit(`game=relaxed&deal=7&goal=${goal}`);
      await page.getByRole('status').getByRole('button').first().waitFor();
      await look(`goal-${goal.replaceAll(':', '-')}`);
    }
    await visit('today=puzzle');
    await look('puzzle', t('Clear the pyramid. Only one first move wins.'));

    const { run } = stageOf(1);
    await visit('journey=1');
    await look('stage');
    await rush(page, solveRun(run).moves);
    await look('stage-won', t('Next stage'));
    await enter('The journey');
    await page.getByRole('group', { name: t('Map of the Nile') }).waitFor();
    await look('map');
    await page.locator('[data-stage="100"]').press('Enter');
    await page.getByRole('alert').getByText(t('Opens after seven wins at the place before.')).waitFor();
    await look('map-closed');

    // A place that is passed has the fullest plaque.
    await page.evaluate(() => {
      for (let stage = 31; stage <= 37; stage++)
        localStorage[`pyramid-solitaire:3:0:stars:journey-${stage}`] = 2;
    });
    await visit('journey=38');
    await enter('The journey');
    await look('map-passed', t('Use both'));
    await page.setViewportSize({ width: 568, height: 320 });
    await look('map-on-its-side');
  });

  test(`${tag} fits: passing a place, arriving at the next, and the ending`, async ({ page }) => {
    const t = wordsOf(tag);
    const { press, look, visit } = tour(page, tag, t);
    await page.addInitScript(() => {
      for (let stage = 72; stage < 78; stage++)
        localStorage[`pyramid-solitaire:3:0:stars:journey-${stage}`] = 3;
    });
    await visit('journey=71');
    const moves = solveRun(stageOf(71).run).moves;
    const next = moves.findIndex(({ kind }) => kind === 'next');
    await rush(page, moves.slice(0, next));
    await page.getByRole('button', { name: t('Next board') }).dispatchEvent('click');
    await page.locator(`[data-target="${stageOf(71).run.ahead[0].board[0]}"]`).waitFor();
    await rush(page, moves.slice(next + 1));
    await look('place-passed', t('Use both'));
    await press(t('Not now'));
    await look('place-result', t('The next place is open.'));
    await page.getByRole('region').getByRole('button').first().dispatchEvent('click');
    await page.getByRole('dialog').waitFor();
    await look('arrival');
    await press(t('Skip'));
    await look('guided');
    await visit('journey=100');
    await rush(page, solveRun(stageOf(100).run).moves);
    await look('ending', t('You have reached the journey’s end.'));
  });

  test(`${tag} fits: rivals, with names of every kind`, async ({ page }) => {
    const t = wordsOf(tag);
    const { press, look, visit, enter, leave } = tour(page, tag, t);
    const seven = contestOn(7);
    const names = ['W'.repeat(24), '漢'.repeat(24), '🐪'.repeat(24), 'مريم 12', '<b>Sam</b>', '', '', 'Bo'];
    const results = names.map((name, id) =>
      signed(id, name, id < 2 ? wonGame(seven) : anyGame(seven, id), { aided: true, seconds: 4000 }),
    );
    const link = linkWith('game=relaxed&deal=7', seven, ...results);
    await visit(link.slice(0, -1));
    await look('rivals-cut', t('The link was cut short.'));
    await page.goto('about:blank');
    await visit(link);
    await look('rivals-open');
    const lastPair = lost.moves.findLastIndex(({ kind }) => kind === 'remove');
    await rush(page, lost.moves.slice(0, lastPair + 1));
    await look('rivals-dead-end', t('End the game'));
    await press(t('End the game'));
    await look('rivals-loss', t('No moves left'));
    await press(t('Try again'));
    await page.locator(`[data-target="${start.board.at(-1)}"]`).waitFor();
    await rush(page, lineFrom(start));
    await look('rivals-win', t('What to do'));
    await press(t('Dismiss'));
    await press(t('Share your result'));
    await look('rivals-share', t('Your name'));
    await leave();
    await enter('Stats');
    await look('rivals-tally', t('Rivals'));
    await leave();
    await press(t('Compare games'));
    await look('rivals-compare', t('Rematch'));
    await page.locator('dialog li:last-child button').dispatchEvent('click');
    await page.locator('[data-key="blamed"]').waitFor();
    await look('rivals-game');
  });

  test(`${tag} fits: every dialog`, async ({ page }) => {
    const t = wordsOf(tag);
    const { press, look, visit, enter, leave } = tour(page, tag, t);
    await visit('game=relaxed&deal=7');
    await rush(page, lineFrom(start));
    await visit('game=unlimited&deal=7');
    await page.keyboard.press('Space');
    await visit(`game=relaxed&deal=${other}`);
    await press(t('More'));
    await look('menu', t('Settings'));
    await leave();
    await press(t('Today', 'toolbar'));
    await look('today', t('The journey'));
    await press(t('Other games'));
    await look('other-dailies', t('Giza'));
    await press(t('Back'));
    await press(t('Calendar'));
    await page.getByRole('button', { name: t('Next month') }).waitFor();
    await look('calendar');
    await leave();
    await page.keyboard.press('?');
    await look('keys', t('Keys'));
    await leave();
    for (const place of ['Continue', 'Settings', 'Help']) {
      await enter(place);
      await look(place);
      await leave();
    }

    await enter('Stats');
    await press(t('Reset progress'));
    await look('stats', t('Yes, reset progress'));
    await leave();

    await press(t('Today', 'toolbar'));
    await press(t('Practice'));
    await look('practice', t('Drills'));
    await page.getByText(t('Card in danger')).dispatchEvent('click');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await look('danger');
    await page.keyboard.press('h');
    await page.locator('[data-hint]').dispatchEvent('click');
    await look('drill-solved', t('Next drill'));
    await visit(`game=relaxed&deal=${other}`);

    await enter('This deal');
    await look('this-deal');
    await press(t('Watch the solution'));
    await look('solution-warning', t('Not now'));
    await page.getByRole('button', { name: t('Watch it'), exact: true, disabled: false }).waitFor();
    await press(t('Watch it'));
    await look('solution', t('Next', 'step'));

    await visit('game=unlimited');
    await enter('Solve your own deal');
    await look('solve-game', t('Which game is the deal from?'));
    await press('Microsoft Solitaire Collection');
    await look('solve-challenge', t('Earn points'));
    await press(t('Done'));
    await look('solve-empty', t('Tap or type the ranks, row by row from the top. Suits are not needed.'));
    await press(t('Paste'));
    await page.getByRole('textbox').fill('?!');
    await press(t('Read it'));
    await look('solve-paste');
    await page.getByRole('textbox').fill(numberedDeck(7).join(' '));
    await press(t('Read it'));
    await look('solve-result', t('Show the steps'));
    await press(t('Show the steps'));
    await look('solve-steps', t('Next', 'step'));
    await leave();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: 'Microsoft Solitaire Collection' })
      .dispatchEvent('click');
    await look('solve-options', t('They never change the answer.'));
  });
}

test('text that does not fit is found', async ({ page }) => {
  await page.goto('./');
  await page
    .getByText('New deal')
    .evaluate((label) => (label.textContent = 'Kartenneuverteilungsknopf'.repeat(3)));
  expect(await page.evaluate(cutOff)).toContainEqual(expect.stringContaining('Kartenneuverteilung'));
  await page
    .getByText('More')
    .evaluate(
      (label) => (label.style.cssText = 'font-size: 60px; white-space: normal; overflow-wrap: anywhere'),
    );
  expect(await page.evaluate(cutOff)).toContain('"More" is broken across lines');
});
