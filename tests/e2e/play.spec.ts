import seedrandom from 'seedrandom';
import { GAMES } from '../../src/engine/games';
import { cardsOf, legalMoves, play } from '../../src/engine/moves';
import { isDeadEnd } from '../../src/engine/outcome';
import { current, push, replay, undo } from '../../src/play/history';
import { runOn } from '../../src/play/run';
import { cardName } from '../support/words';
import { ALL_GAMES, after, dealsThatAre, dealt, deckWith, randomGame } from '../support/positions';
import {
  button,
  card,
  centreOf,
  expect,
  expectNothingStranded,
  expectScreen,
  expectTable,
  figure,
  hold,
  lineFrom,
  open,
  playMoves,
  rush,
  setHidden,
  stock,
  test,
} from './table';

for (const game of ALL_GAMES) {
  test(`${game.id} is won by clicks, with the right score`, async ({ page }) => {
    const [number] = dealsThatAre('winnable', game.id, 1, 100);
    const start = dealt(game.id, number);
    const line = lineFrom(start);
    await open(page, `?game=${game.id}&deal=${number}`);
    await expectScreen(page, start);
    await playMoves(page, line);
    await expect(page.getByText('You won')).toBeVisible();
    const points = line.reduce((sum, move) => sum + [0, 15, 10][cardsOf(move).length], 50);
    await expect(figure(page, 'Score')).toHaveText(`${points}`);
    await page.keyboard.press('Space');
    await expect(figure(page, 'Moves')).toHaveText(`${line.length}`);
  });
}

// One of each kind of board and of pile.
for (const game of [GAMES.relaxed, GAMES.giza, GAMES.kingtut, GAMES.apophis, GAMES.thirteens]) {
  test(`${game.id} is won by keyboard alone`, async ({ page }) => {
    const [number] = dealsThatAre('winnable', game.id, 1, 200);
    const focused = () =>
      page.evaluate(
        () => (document.activeElement.matches(':focus-visible') && document.activeElement.ariaLabel) || '',
      );
    await open(page, `?game=${game.id}&deal=${number}`);
    await page.keyboard.press('ArrowRight');
    for (const move of lineFrom(dealt(game.id, number))) {
      if (move.kind !== 'remove') await page.keyboard.press('Space');
      for (const code of cardsOf(move)) {
        expect(await focused()).not.toBe('');
        for (let presses = 0; !(await focused()).startsWith(cardName(code)); presses++) {
          expect(presses).toBeLessThan(20);
          await page.keyboard.press('ArrowRight');
        }
        await page.keyboard.press('Enter');
      }
    }
    await expect(page.getByRole('region', { name: 'Result' })).toBeFocused();
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    await expect(figure(page, 'Moves')).toHaveText('0');
  });
}

test('a first visit opens on a dealt Relaxed Pyramid, with one line on what to do', async ({ page }) => {
  await open(page);
  const deal = await page.getByText(/^Deal \d+$/).textContent();
  await expectScreen(page, dealt('relaxed', Number(deal.slice(5))));
  await expect(page.getByRole('status')).toContainText('add up to 13');
});

test('the five keys work in either case, and not with Ctrl or in a dialog', async ({ page }) => {
  await open(page, '?game=relaxed&deal=7');
  for (const key of ['Space', 'Space', 'Space', 'u', 'Shift+U', 'Control+Alt+n'])
    await page.keyboard.press(key);
  await expectScreen(page, after(dealt('relaxed', 7), 'turn'));
  await page.keyboard.press('H');
  await expect(page.locator('[data-hint]').first()).toBeVisible();
  await page.keyboard.press('m');
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'false');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
  for (const key of ['n', 'Escape']) await page.keyboard.press(key);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(figure(page, 'Moves')).toHaveText('1');
  await page.keyboard.press('n');
  await expect(figure(page, 'Moves')).toHaveText('0');
  await expect(page).not.toHaveURL(/deal=7$/);
});

test('Space turns the stock once, whichever button was clicked or has focus', async ({ page }) => {
  await open(page, '?game=relaxed&deal=7');
  await stock(page).click();
  await page.keyboard.press('Space');
  await button(page, 'Undo').click();
  await page.keyboard.press('Space');
  await card(page, '4h').focus();
  await page.keyboard.press('Space');
  await expect(figure(page, 'Moves')).toHaveText('3');
  await expect(card(page, '4h')).toHaveAttribute('aria-pressed', 'false');
  await page.keyboard.press('Enter');
  await expect(card(page, '4h')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Escape');
  await expect(card(page, '4h')).toHaveAttribute('aria-pressed', 'false');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a double click on a king removes that king alone, and a separate click counts', async ({
  page,
  browserName,
}) => {
  test.skip(browserName === 'firefox', 'Its driver sends a double click as two single ones.');
  await open(page, `?deck=${deckWith({ 29: 'Kc', 30: 'Kd', 31: 'Kh' }).join('')}`);
  const spot = await centreOf(card(page, 'Kc'));
  await page.mouse.dblclick(...spot);
  await expect(figure(page, 'Score')).toHaveText('15');
  await page.keyboard.press('Shift');
  await card(page, 'Kd').click();
  await expect(figure(page, 'Score')).toHaveText('30');
  await stock(page).dblclick();
  await expect(figure(page, 'Moves')).toHaveText('4');
});

async function drag(page, from, onto) {
  const top = async (code) => {
    const { x, y, width } = await card(page, code).boundingBox();
    return [x + width / 2, y + 20];
  };
  await page.mouse.move(...(await top(from)));
  await page.mouse.down();
  await page.mouse.move(...(await top(onto)), { steps: 4 });
  await page.mouse.up();
}

test('a dragged card pairs with the card it is dropped on, whatever was picked, or goes home and says why', async ({
  page,
}) => {
  await open(page, '?game=relaxed&deal=1000074');
  await card(page, '2c').click();
  await drag(page, 'Jd', '2h');
  await expectScreen(page, after(dealt('relaxed', 1000074), 'Jd+2h'));

  await open(page, '?game=relaxed&deal=7');
  await drag(page, '4h', '3c');
  await expect(page.getByRole('status')).toContainText('4 + 3 is 7');
  await drag(page, '4h', '9h');
  await expect(page.getByRole('status')).toContainText('still covered');
  await expect(page.locator('[data-target][aria-pressed="true"]')).toHaveCount(0);
  await expectNothingStranded(page);
});

test('a covering pair can be dragged either way', async ({ page }) => {
  await open(page, `?rules=cover:yes&deck=${deckWith({ 15: '7d', 21: '6c', 22: 'Kd' }).join('')}`);
  await card(page, 'Kd').click();
  for (const cards of [
    ['6c', '7d'],
    ['7d', '6c'],
  ]) {
    await drag(page, ...cards);
    await expect(figure(page, 'Score')).toHaveText('25');
    await page.keyboard.press('u');
    await expect(figure(page, 'Score')).toHaveText('15');
  }
});

test('a held Space stops at the end of the stock, and Enter does nothing after a click on New deal', async ({
  page,
}) => {
  await open(page, '?game=relaxed&deal=7');
  for (let repeats = 0; repeats < 26; repeats++) await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await expect(stock(page)).toHaveAccessibleName('Redeal, 2 redeals left');
  await button(page, 'Settings').focus();
  await button(page, 'New deal').click();
  for (const key of ['Space', 'Enter', 'Space']) await page.keyboard.press(key);
  await expect(figure(page, 'Moves')).toHaveText('2');
});

test('cards set off within the input, and their names and the figures follow by the next frame', async ({
  page,
}) => {
  await open(page, '?game=relaxed&deal=7');
  await page.evaluate(() => {
    const picture = document.querySelector('[data-card="5s"]');
    const lay = picture.style.transform;
    const read = () => [
      picture.style.transform !== lay,
      document.querySelector('[data-target="5s"]').ariaLabel,
      document.querySelector('[aria-label="Moves"]').textContent,
    ];
    const frame = () => new Promise(requestAnimationFrame);
    window.seen = new Promise((resolve) =>
      addEventListener('keydown', async () => resolve([read(), await frame().then(frame).then(read)])),
    );
  });
  await page.keyboard.press('Space');
  expect(await page.evaluate(() => window.seen)).toEqual([
    [true, '5 of spades, top of the stock', '0'],
    [true, '5 of spades, top of the waste', '1'],
  ]);
});

test('a press is judged against the live game, though no frame has been drawn since the last move', async ({
  page,
}) => {
  await open(page, '?game=relaxed&deal=7');
  const [pile, waste] = [await centreOf(stock(page)), await centreOf(card(page, '7h'))];
  await page.evaluate(() => (window.requestAnimationFrame = window.setTimeout = () => 0));
  await page.mouse.click(...pile);
  await expect(figure(page, 'Moves')).toHaveText('0');
  await page.mouse.click(...waste);
  await expect(page.locator('[data-selected]')).toHaveAttribute('data-card', '5s');
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowRight');
  await expect(figure(page, 'Moves')).toHaveText('2');
});

/** What each engine sends when a screen reader activates the focused button. */
const ACTIVATIONS = {
  Firefox: { mousedown: 1, mouseup: 1, click: 1 },
  WebKit: { mousedown: 0, mouseup: 0, click: 0 },
  Chromium: { pointerdown: 0, mousedown: 0, pointerup: 0, mouseup: 0, click: 1 },
};

for (const [engine, counts] of Object.entries(ACTIVATIONS)) {
  test(`after a press of the mouse, a screen reader plays and keeps its focus, as in ${engine}`, async ({
    page,
  }) => {
    const activate = (target) =>
      target.evaluate((element, sent) => {
        element.focus();
        const { x, y, width, height } = element.getBoundingClientRect();
        const at = { bubbles: true, cancelable: true, clientX: x + width / 2, clientY: y + height / 2 };
        for (const [type, detail] of Object.entries(sent))
          element.dispatchEvent(
            type.startsWith('pointer')
              ? new PointerEvent(type, { ...at, pointerId: 1, pointerType: 'mouse' })
              : new MouseEvent(type, { ...at, detail }),
          );
      }, counts);
    await open(page, '?game=relaxed&deal=7');
    await card(page, '3c').click();
    // A menu opened by the right button, like a finger that scrolls, is followed by no release and no click.
    await page.mouse.down({ button: 'right' });
    await page
      .locator('[data-card="3c"]')
      .dispatchEvent('pointerdown', { pointerType: 'touch', button: 0, bubbles: true });
    await activate(card(page, '4h'));
    await activate(card(page, '9c'));
    await expect(figure(page, 'Score')).toHaveText('10');
    await expect(page.locator('button[data-target]:focus')).toHaveCount(1);
    await activate(stock(page));
    await expectScreen(page, after(dealt('relaxed', 7), '4h+9c turn'));
    await activate(button(page, 'Undo'));
    await expect(figure(page, 'Moves')).toHaveText('1');
    await expect(button(page, 'Undo')).toBeFocused();
  });
}

test('a key pressed while the mouse is down on the stock does not turn it again', async ({ page }) => {
  await open(page, '?game=relaxed&deal=7');
  await page.mouse.move(...(await centreOf(stock(page))));
  await page.mouse.down();
  await page.keyboard.press('Shift');
  await page.mouse.up();
  await expectScreen(page, after(dealt('relaxed', 7), 'turn'));
});

test('a card that can go with its cover is reached by keyboard', async ({ page }) => {
  await open(page, '?game=relaxed&deal=54&rules=cover:yes');
  await expect(card(page, '2d')).toHaveAttribute('aria-disabled', 'true');
  for (const code of ['Kc', 'Js', '2d']) {
    for (let presses = 0; !(await page.locator(`[data-target="${code}"]:focus`).count()); presses++) {
      expect(presses).toBeLessThan(20);
      await page.keyboard.press('ArrowRight');
    }
    await page.keyboard.press('Enter');
  }
  await expect(figure(page, 'Score')).toHaveText('25');
});

test('all of the empty stock redeals, and the cards under the top of three say what covers them', async ({
  page,
}) => {
  await open(page, '?game=relaxed&deal=7');
  const faceUp = await centreOf(card(page, '5s'));
  await rush(page, Array(23).fill({ kind: 'turn' }));
  await page.mouse.click(...faceUp);
  await expect(stock(page)).toHaveAccessibleName('Turn stock, 24 cards, 1 redeal left');

  await open(page, '?game=kingtut&deal=7');
  const waste = dealt('kingtut', 7).wastes[0];
  for (const depth of [0, 1]) {
    const { x, y } = await page.locator(`[data-card="${waste[depth]}"]`).boundingBox();
    await page.mouse.click(x + 8, y + 30);
    await expect(page.locator('[data-mark="refused"]')).toHaveAttribute('data-card', waste[depth]);
    await expect(page.locator('[data-mark="cover"]')).toHaveCount(2 - depth);
  }
  await expectScreen(page, dealt('kingtut', 7));
});

test('Ctrl+Z and Cmd+Z undo, and with Shift redo', async ({ page }) => {
  await open(page, '?game=relaxed&deal=7');
  for (const key of ['Space', 'Space', 'Space', 'Control+z', 'Meta+z']) await page.keyboard.press(key);
  await expect(figure(page, 'Moves')).toHaveText('1');
  for (const key of ['Control+Shift+Z', 'Meta+Shift+z', 'Control+Alt+z']) await page.keyboard.press(key);
  await expect(figure(page, 'Moves')).toHaveText('3');
});

test('a win sweeps the table and keeps its picture alive, and a tap skips to the stars', async ({ page }) => {
  await open(page, '?game=relaxed&deal=7');
  await rush(page, lineFrom(dealt('relaxed', 7)));
  await expect(page.getByText('You won')).toBeVisible();
  await page.evaluate(() => document.getAnimations().forEach((motion) => motion.updatePlaybackRate(0.01)));
  await page.mouse.click(640, 200);
  const repeats = () =>
    page.evaluate(() =>
      document
        .getAnimations()
        .filter(({ playState }) => playState === 'running')
        .map(({ effect }) => effect.getTiming().iterations > 1),
    );
  await expect.poll(async () => new Set(await repeats())).toEqual(new Set([true]));
  await expect(page.locator('[data-card]:visible')).toHaveCount(0);
});

test('the page shows the cloth before its script and its style sheet arrive', async ({ page }) => {
  const release = await hold(page, /assets\/.*\.(js|css)$/);
  await page.goto('./', { waitUntil: 'commit' });
  await expect
    .poll(() =>
      page.evaluate(() => document.body && getComputedStyle(document.documentElement).backgroundImage),
    )
    .toContain('radial-gradient');
  await expect(page.locator('head link[rel="stylesheet"]')).toHaveCount(0);
  release();
  await expectTable(page);
});

test('house rules keep what was chosen when they start from another game', async ({ page }) => {
  await open(page, '?game=relaxed&deal=7');
  await page.getByRole('button', { name: /Choose a game/ }).click();
  await page.getByText('House rules').click();
  await page.getByRole('radio', { name: 'No limit' }).check();
  for (const label of ['Unlimited Pyramid', 'Triangle'])
    await page.getByLabel('Start from').selectOption({ label });
  await expect(page.getByRole('radio', { name: 'No limit' })).toBeChecked();
  await page.getByRole('radio', { name: 'Any shuffle' }).check();
  await button(page, 'Play with these rules').click();
  await expect(page.locator('main > header')).toContainText('Triangle');
  await expect(stock(page)).toHaveAccessibleName(/endless redeals/);
});

test('after 200 rapid mixed inputs the screen equals the state', async ({ page }) => {
  const random = seedrandom('rapid');
  let history = replay(runOn(dealt('strict', 7)), []);
  const inputs = [];
  while (inputs.length < 200) {
    const moves = legalMoves(current(history));
    const move = moves[Math.floor(random() * moves.length)];
    const back = !move || random() < 0.3;
    history = back ? undo(history) : push(history, move);
    inputs.push(...(back ? ['Undo'] : (move.cards ?? ['stock'])));
  }
  await open(page, '?game=strict&deal=7');
  // From inside the page, two frames apart: far faster than any motion.
  await page.evaluate(async (names) => {
    for (const name of names) {
      if (name === 'Undo') dispatchEvent(new KeyboardEvent('keydown', { key: 'u' }));
      else document.querySelector(`[data-target="${name}"]`).click();
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }
  }, inputs);
  await expectScreen(page, current(history));
  await expectNothingStranded(page);
});

test('a dead stock is announced at once, and the end only when the rules say so', async ({ page }) => {
  const games = Array.from({ length: 40 }, (_, seed) => randomGame(dealt('relaxed', 3), seed));
  const { positions, moves } = games.find((game) => game.positions.some(isDeadEnd));
  const dead = positions.findIndex(isDeadEnd);
  await open(page, '?game=relaxed&deal=3');
  await rush(page, moves.slice(0, dead));
  await expect(page.getByText('Going through the stock again won’t help')).toBeVisible();
  await page.keyboard.press('h');
  await expect(page.locator('[data-hint]')).toHaveCount(0);
  await expect(page.getByText('No moves left')).toHaveCount(0);
  await rush(page, moves.slice(dead));
  await expect(page.getByText('No moves left')).toBeVisible();
  await page.keyboard.press('u');
  await expectScreen(page, moves.slice(0, -1).reduce(play, positions[0]));
});

test('the clock stands still in a hidden tab', async ({ page }) => {
  await open(page, '?game=relaxed&deal=7');
  await stock(page).click();
  await expect(figure(page, 'Time')).not.toHaveText('0:00');
  await setHidden(page, true);
  const stopped = await figure(page, 'Time').textContent();
  await page.waitForTimeout(2200);
  await expect(figure(page, 'Time')).toHaveText(stopped);
  await setHidden(page, false);
  await expect(figure(page, 'Time')).not.toHaveText(stopped);
});

test('the picker switches games, and each keeps its deal over a reload', async ({ page }) => {
  await open(page, '?game=relaxed&deal=7');
  await stock(page).click();
  for (const name of [/^Cheops/, /^Relaxed Pyramid/]) {
    await page.getByRole('button', { name: /Choose a game/ }).click();
    await page.getByRole('dialog').getByRole('button', { name }).first().click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.reload();
  }
  await expectScreen(page, after(dealt('relaxed', 7), 'turn'));
});

test('a bad link names its fault as text, and leaves a playable game', async ({ page }) => {
  await open(page, `?game=${encodeURIComponent('<img src=x>')}`);
  await expect(page.getByText('There is no game "<img src=x>"')).toBeVisible();
  await expect(page.locator('img')).toHaveCount(0);
  await stock(page).click();
  await expect(figure(page, 'Moves')).toHaveText('1');
});
