/** Every screen in every language on the smallest phone. With SHOTS=folder it leaves a picture of each. */
import { GAME_IDS } from '../../src/engine/games';
import { outcomeOf } from '../../src/engine/outcome';
import { numberedDeck } from '../../src/engine/shuffle';
import { LANGUAGES } from '../../src/text/languages';
import { dealsThatAre, dealt, randomGame } from '../support/positions';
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

function tour(page, tag, t) {
  const top = page.locator('body, dialog[open]').last();
  // From inside the page: a real click would wait for each sheet to slide in.
  const press = (name) => top.getByRole('button', { name, exact: true }).last().dispatchEvent('click');
  async function look(name, shows) {
    if (shows) await top.getByText(shows).first().waitFor();
    await page.evaluate(() => document.querySelectorAll('details').forEach((each) => (each.open = true)));
    await settle(page);
    // A panel that has just arrived lies on the cards until the next frame lays the table out again.
    await expect
      .configure({ soft: true })
      .poll(() => page.evaluate(cutOff), { message: name, timeout: 3000 })
      .toEqual([]);
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${tag}/${name}.png` });
  }
  async function visit(query) {
    await page.goto(`?lang=${tag}&${query}`);
    await page.getByLabel(t.screen.moves, { exact: true }).waitFor();
    await page.evaluate(() => document.fonts.ready);
  }
  async function enter(place) {
    await press(t.screen.places.menu);
    await page.getByRole('dialog', { name: t.screen.places.menu }).waitFor();
    await press(t.screen.places[place]);
    await page
      .getByRole('dialog', { name: t.screen.places.menu, exact: true })
      .waitFor({ state: 'detached' });
    await page.getByRole('dialog').waitFor();
  }
  return { press, look, visit, enter, leave: () => press(t.common.close) };
}

for (const { tag } of LANGUAGES) {
  test(`${tag} fits: the table, its messages and the end of a game`, async ({ page }) => {
    const t = await wordsOf(tag);
    const { press, look, visit, leave } = tour(page, tag, t);
    await visit('game=relaxed&daily=2026-09-23');
    await look('daily-table');
    await visit('game=unlimited&rules=redeals:1&deal=4294967295');
    await look('house-rules-table');
    for (const id of GAME_IDS) {
      await page.locator('header [aria-haspopup]').first().dispatchEvent('click');
      if (id === GAME_IDS[0]) await look('games', t.picker.house.title);
      await page.getByRole('dialog').getByRole('button', { name: t.picker.lines[id] }).dispatchEvent('click');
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
    await look('lost-hint', t.messages.goBack);
    await rush(page, lost.moves.slice(-1));
    await look('loss', t.end.stuck);
    await press(t.end.review);
    await look('review-of-loss', t.review.playOn);
    await press(t.review.playOn);
    await look('way-back', t.messages.redo);
    await page.keyboard.press('n');
    await look('game-left', t.messages.bringBack);

    await visit(`game=relaxed&deal=${other}`);
    await rush(page, lineFrom(dealt('relaxed', other)));
    await page.getByRole('heading', { name: t.end.won }).waitFor();
    await look('win', t.move.atRisk);
    await press(t.move.how);
    await look('move', t.move.browser.button);
    await leave();
    await press(t.end.review);
    await page.getByRole('slider').waitFor();
    await look('review-of-win');
  });

  test(`${tag} fits: every dialog`, async ({ page }) => {
    const t = await wordsOf(tag);
    const { press, look, visit, enter, leave } = tour(page, tag, t);
    await visit('game=relaxed&deal=7');
    await rush(page, lineFrom(start));
    await visit('game=unlimited&deal=7');
    await page.keyboard.press('Space');
    await visit(`game=relaxed&deal=${other}`);
    await press(t.screen.places.menu);
    await look('menu', t.screen.places.settings);
    await leave();
    await press(t.screen.places.daily);
    await look('daily', t.daily.play);
    await leave();
    await page.keyboard.press('?');
    await look('keys', t.keys.title);
    await leave();
    for (const place of ['continue', 'settings', 'help']) {
      await enter(place);
      await look(place);
      await leave();
    }

    await enter('stats');
    await press(t.data.reset);
    await look('stats', t.data.askReset);
    await leave();

    await enter('puzzles');
    await look('puzzle', t.puzzles.showAnswer);
    await press(t.puzzles.showAnswer);
    await look('puzzle-answer', t.puzzles.answer);
    await leave();

    await enter('deal');
    await look('this-deal');
    await press(t.deal.watch);
    await look('solution-warning', t.solution.warning);
    await page.getByRole('button', { name: t.solution.watch, exact: true, disabled: false }).waitFor();
    await press(t.solution.watch);
    await look('solution', t.solution.next);

    await visit('game=unlimited');
    await enter('own');
    await look('solve-empty', t.solve.status.first);
    await press(t.solve.paste.open);
    await page.getByRole('textbox').fill('?!');
    await press(t.solve.paste.read);
    await look('solve-paste');
    await page.getByRole('textbox').fill(numberedDeck(7).join(' '));
    await press(t.solve.paste.read);
    await look('solve-result', t.solve.result.show);
    await press(t.solve.result.show);
    await look('solve-steps', t.solution.next);
    await leave();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: t.games.names.unlimited })
      .dispatchEvent('click');
    await look('solve-options', t.solve.options.suitsNote);
  });
}

test('text that does not fit is found', async ({ page }) => {
  await page.goto('./');
  await page
    .getByText('New deal')
    .evaluate((label) => (label.textContent = 'Kartenneuverteilungsknopf'.repeat(3)));
  expect(await page.evaluate(cutOff)).toContainEqual(expect.stringContaining('Kartenneuverteilung'));
});
