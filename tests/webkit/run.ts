/**
 * The core of the game in WebKitGTK, as one player's visit: each test goes on from the storage of the last.
 * Needs the built game, WebKitWebDriver and a display (`xvfb-run` gives one).
 */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, test } from 'node:test';
import { By, Key, until } from 'selenium-webdriver';
import sirv from 'sirv';
import { outcomeOf } from '../../src/engine/outcome';
import { numberedDeck } from '../../src/engine/shuffle';
import { solveShortest } from '../../src/solver/solve';
import { LANGUAGES } from '../../src/text/languages';
import { dealt, randomGame } from '../support/positions';
import { wordsOf } from '../support/words';
import { startSession } from './session';

const PATIENCE_MS = 20_000;
const { driver, site, stopServer, end } = await startSession();
after(end);

const inPage = (script, ...values) => driver.executeScript(script, ...values);
const wait = (condition, what) => driver.wait(condition, PATIENCE_MS, what, 25);
const find = (locator) => wait(until.elementLocated(locator));
const see = (text) => find(By.xpath(`//*[contains(text(), "${text}")]`));
const click = async (name) =>
  (await find(By.xpath(`(//button[normalize-space()="${name}" or @aria-label="${name}"])[last()]`))).click();
const type = (...keys) =>
  driver
    .actions()
    .sendKeys(...keys)
    .perform();
const expectMoves = (count) => find(By.xpath(`//*[@aria-label="Moves"][.="${count}"]`));
const expectNoDialog = () => wait(() => inPage('return !document.querySelector("dialog")'), 'no dialog');
const targetsOf = (moves) => moves.flatMap((move) => move.cards ?? ['stock']);
const target = (name) => find(By.css(`[data-target="${name}"]`));

async function open(query) {
  await driver.get(site + query);
  await target('stock');
}

/** From inside the page, to get somewhere quickly. */
const rush = (moves) =>
  inPage(
    `return arguments[0].reduce(
      (before, name) => before.then(() => document.querySelector('[data-target="' + name + '"]').click()),
      Promise.resolve(),
    )`,
    targetsOf(moves),
  );

const start = dealt('relaxed', 7);
const line = solveShortest(start, 0).moves;
await driver.manage().window().setRect({ width: 1200, height: 850 });

test('cards are played by pointer and by keys, and moves are undone', async () => {
  await open('?game=relaxed&deal=7');
  for (const name of targetsOf(line.slice(0, 6))) await (await target(name)).click();
  await expectMoves(6);
  await type(Key.SPACE);
  await expectMoves(7);
  await type('u');
  await click('Undo');
  await expectMoves(5);
  for (const name of targetsOf(line.slice(5, 8))) {
    await inPage('arguments[0].focus()', await target(name));
    await type(Key.RETURN);
  }
  await expectMoves(8);
});

test('a reload keeps the game, with its undo', async () => {
  await driver.navigate().refresh();
  await expectMoves(8);
  await type('u');
  await expectMoves(7);
});

test('a second tab shows the same game, and its move reaches the first', async () => {
  const first = await driver.getWindowHandle();
  await driver.switchTo().newWindow('tab');
  await open('');
  await expectMoves(7);
  await rush(line.slice(7, 8));
  await expectMoves(8);
  await driver.close();
  await driver.switchTo().window(first);
  await expectMoves(8);
});

test('a tab opened in the background has its cards, though its styles come after its script', async (t) => {
  const files = sirv('dist');
  const slow = createServer((request, response) =>
    setTimeout(files, request.url.endsWith('.css') ? 1500 : 0, request, response),
  );
  await once(slow.listen(0, '127.0.0.1'), 'listening');
  const first = await driver.getWindowHandle();
  await driver.switchTo().newWindow('tab');
  t.after(async () => {
    await driver.close();
    await driver.switchTo().window(first);
    slow.close().closeAllConnections();
  });
  await driver.get(`http://127.0.0.1:${slow.address().port}/`);
  assert.ok(await inPage('return document.hidden'));
  assert.ok((await (await target('stock')).getRect()).width > 40);
});

test('a dialog holds the keys, and Back closes it', async () => {
  await click('Settings');
  await see('Language');
  await type('u');
  await driver.navigate().back();
  await expectNoDialog();
  await expectMoves(8);
});

test('a hint from the worker is followed, and the win is counted once across a reload', async () => {
  await type('h');
  await find(By.css('[data-hint]'));
  assert.doesNotMatch(await inPage('return document.body.textContent'), /Not sure/);
  for (const each of await driver.findElements(By.css('[data-hint]'))) await each.click();
  await expectMoves(9);
  await type('u');
  await expectMoves(8);
  // The last press got no `mouseup`, and these clicks have no pointer, as an assistive tool's have not.
  await rush(line.slice(8));
  await see('You won');
  await driver.navigate().refresh();
  await see('You won');
  await click('Stats');
  await find(By.xpath('//dialog//dt[.="Wins"]/following-sibling::dd[.="1"]'));
});

test('the review of a loss names the move, and play goes on from there', async () => {
  let lost;
  for (let seed = 0; !lost || outcomeOf(lost.positions.at(-1)) !== 'stuck'; seed++)
    lost = randomGame(start, seed, 400);
  await open('?game=relaxed&deal=7&lang=en');
  await rush(lost.moves);
  await see('No moves left');
  await click('Review the losing move');
  const [, move] = /Move (\d+) lost/.exec(await (await see('lost the game')).getAttribute('textContent'));
  await (await see('Find a winning move')).click();
  await expectMoves(move - 1);
});

test('the daily opens from Today', async () => {
  await click('Today');
  await (await find(By.xpath('//dialog//button[.//b="Deal"]'))).click();
  await expectNoDialog();
  await expectMoves(0);
  await wait(until.urlMatches(/(daily|today=easy&date)=\d{4}-/));
});

test('a typed deal is solved', async () => {
  await open('?game=relaxed');
  await click('This deal');
  await click('Solve your own deal');
  await find(By.xpath('//dialog//button[.="Relaxed Pyramid"]')).then((game) => game.click());
  await find(By.css('[data-place="0"]'));
  await type(
    numberedDeck(7)
      .map(([rank]) => rank.toLowerCase())
      .join(''),
  );
  await click('Show the steps');
  await find(By.css('dialog [aria-current]'));
});

test('a language is shown, and still is with no server', async () => {
  const { tag } = LANGUAGES.at(-1);
  const t = wordsOf(tag);
  await open(`?game=relaxed&deal=9&lang=${tag}`);
  await see(t('New deal'));
  const isKept = `return caches.keys()
    .then(([name]) => name && caches.open(name).then((cache) => cache.keys()))
    .then((files) => files?.some(({ url }) => url.includes('language.${tag}.')) && !!navigator.serviceWorker.controller)`;
  await wait(() => inPage(isKept), 'the offline copy');
  stopServer();
  await open(`?game=strict&deal=9&lang=${tag}`);
  await see(t('New deal'));
  assert.equal(await inPage('return document.documentElement.lang'), tag);
});
