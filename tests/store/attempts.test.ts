import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { numberedDeck } from '../../src/engine/shuffle';
import { formatLink, parseDealNumber, parseLink } from '../../src/notation/link';
import { parseGame } from '../../src/notation/rules';
import { unfinished } from '../../src/progress/find';
import { isBegun } from '../../src/progress/today';
import { KEPT } from '../../src/progress/records/attempts';
import {
  chooseDeals,
  chooseGame,
  continueAttempt,
  dealGame,
  newDeal,
  waitingAttempt,
} from '../../src/store/game/open';
import { openSource } from '../../src/store/game/links';
import { turnStock } from '../../src/store/game/moves';
import { save } from '../../src/store/saving/saving';
import { SAVED_SELDOM, getStuck, openApp, win } from '../support/app';
import { told } from '../support/notices';

const daily = (app, date) => openSource(app, GAMES.relaxed, { kind: 'daily', date });
const deck = numberedDeck(5).join('');
const POSITION = `6d5hAh${'--'.repeat(25)}/8d7s/Qh/1`;

describe('no attempt displaces another', () => {
  test('a bookmark opens the game in progress, however many deals later', async () => {
    const app = await openApp();
    const bookmark = app.world.query;
    win(app);
    newDeal(app);
    turnStock(app);
    const later = await app.tab(bookmark);
    expect([bookmark, later.position(), later.stats().streak]).toEqual(['', app.position(), 1]);
  });

  test('a half-played daily is as it was, and marked, after a move in another day’s', async () => {
    const app = await openApp('?daily=2026-12-25');
    [app, app].forEach(turnStock);
    await daily(app, '2026-12-20');
    turnStock(app);
    await daily(app, '2026-12-25');
    const begun = ['2026-12-25', '2026-12-21', '2026-12-20'].filter((date) =>
      isBegun(app.state().progress, date),
    );
    expect([app.position().moves, begun]).toEqual([2, ['2026-12-25', '2026-12-20']]);
  });

  test('a game put down for the daily is offered at its end, and waits through the next deal', async () => {
    const app = await openApp();
    turnStock(app);
    const { id } = app.attempt();
    await daily(app, '2026-12-24');
    await daily(app, '2026-12-25');
    getStuck(app);
    expect(waitingAttempt(app.state()).id).toBe(id);
    newDeal(app);
    continueAttempt(app, id);
    expect([app.attempt().id, app.position().moves]).toEqual([id, 1]);
  });

  test('a daily resumes when the clock has been set back to before its day', async () => {
    const app = await openApp('?daily=2026-12-25');
    turnStock(app);
    app.world.now -= 5 * 86_400_000;
    for (const again of [await app.reload(), await app.tab('?daily=2026-12-25')])
      expect([again.position().moves, again.notices()]).toEqual([1, []]);
  });

  test('choosing a game opens its latest attempt other than a daily', async () => {
    const app = await openApp();
    turnStock(app);
    const { id } = app.attempt();
    await daily(app, '2026-12-25');
    turnStock(app);
    chooseGame(app, GAMES.cheops);
    expect((await app.tab()).attempt().game.id).toBe('cheops');
    expect((await app.tab('?game=relaxed')).attempt().id).toBe(id);
  });

  test('the latest are kept, with each game’s latest and today’s daily however old', async () => {
    const app = await openApp('?daily=2026-12-25', SAVED_SELDOM);
    turnStock(app);
    chooseGame(app, GAMES.cheops);
    turnStock(app);
    const most = KEPT.unfinished + KEPT.older;
    for (let deal = 1; deal <= most + 5; deal++) {
      await openSource(app, GAMES.relaxed, { kind: 'deal', deal });
      turnStock(app);
    }
    save(app);
    const kept = unfinished((await app.reload()).state().progress);
    expect(kept).toHaveLength(most + 2);
    expect(kept.slice(-3)).toMatchObject([
      { source: { deal: 6 } },
      { game: 'cheops' },
      { source: { kind: 'daily' } },
    ]);
  });

  test('beyond the latest, deals that were given up go, and an older daily or one taken up again stays', async () => {
    const app = await openApp('?daily=2026-12-01', SAVED_SELDOM);
    turnStock(app);
    const ids = [app.attempt().id];
    chooseGame(app, GAMES.relaxed);
    for (let game = 0; game < KEPT.unfinished + 3; game++) {
      turnStock(app);
      ids.push(app.attempt().id);
      newDeal(app);
      if (game > 0) continue;
      continueAttempt(app, ids[1]);
      dealGame(app, GAMES.relaxed);
    }
    save(app);
    const kept = unfinished((await app.reload()).state().progress).map(({ id }) => id);
    expect(kept.reverse()).toEqual([...ids.slice(0, 2), ...ids.slice(-KEPT.unfinished)]);
  });

  test('a new level replaces a deal not yet begun at no cost, and leaves one that is', async () => {
    const app = await openApp();
    win(app);
    newDeal(app);
    expect([chooseDeals(app, 'any'), app.attempt().winnable, app.stats().streak]).toEqual(['now', null, 1]);
    turnStock(app);
    expect([chooseDeals(app, 'hard'), app.position().moves]).toEqual(['next', 1]);
  });
});

describe('links', () => {
  test.each([
    '?game=cheops&deal=12345',
    '?game=giza&daily=2026-12-26',
    `?game=apophis&deck=${deck}`,
    `?game=relaxed&position=${POSITION}`,
    '?game=kingtut&rules=redeals:0,cover:yes&deal=3',
  ])('%s is opened, shown and shared as it was written', async (query) => {
    const app = await openApp(`${query}&utm_source=chat`);
    const { game, source } = app.attempt();
    expect([app.world.query, formatLink(game, source), app.notices()]).toEqual([query, query, []]);
  });

  test('a deck written by hand is the same deck', async () => {
    const app = await openApp(`?deck=${numberedDeck(5).join(' ').replaceAll('T', '10')}`);
    expect(app.world.query).toBe(`?game=relaxed&deck=${deck}`);
  });

  test('a link to a game in progress resumes it', async () => {
    const app = await openApp('?deal=5');
    turnStock(app);
    for (const query of ['?deal=5', `?deck=${deck}`])
      expect((await app.tab(query)).attempt().id).toBe(app.attempt().id);
  });

  test('a level deals anew, has no query, and costs the game in progress nothing', async () => {
    const app = await openApp();
    win(app);
    newDeal(app);
    turnStock(app);
    const hard = await app.tab('?game=relaxed&level=Hard');
    expect([hard.attempt().level, hard.world.query, hard.stats().streak]).toEqual(['hard', '', 1]);
    expect(unfinished(hard.state().progress)).toHaveLength(1);
  });

  test('house rules alone bring a deal that is winnable under them', async () => {
    const app = await openApp('?rules=redeals:1');
    await expect.poll(() => app.attempt().game).toEqual(parseGame('relaxed', 'redeals:1').value);
    win(app);
    expect(app.stats().wins).toBe(1);
  });

  test('a language can stand beside anything, or alone', () => {
    expect([parseLink('?lang=de'), parseLink('?deal=1&lang=ja').lang]).toEqual([{ lang: 'de' }, 'ja']);
  });

  test.each([
    ['?game=golf', 'There is no game "golf"'],
    ['?game=constructor', 'There is no game'],
    ['?deal=-1', '"-1" is not a deal number'],
    ['?deal=1.5', '"1.5" is not a deal number'],
    ['?deal=1e3', 'not a deal number'],
    ['?deal=', 'not a deal number'],
    ['?deal=4294967296', 'They run from 0 to 4294967295'],
    [`?deck=${deck.slice(2)}`, deck.slice(0, 2)],
    ['?daily=2026-02-30', '"2026-02-30" is not a date'],
    ['?daily=2026-12-27', 'has not begun yet'],
    ['?daily=2026-12-25&rules=goal:pack', 'has no daily'],
    ['?deal=1&daily=2026-01-01', 'both "deal" and "daily"'],
    ['?level=brutal', '"brutal" is not a level'],
    ['?rules=redeals:9', 'cannot be "9"'],
    [`?position=${POSITION.replace('8d', '6d')}`, '6d is doubled'],
  ])('%s names its fault, and leaves the game in progress', async (query, fault) => {
    const app = await openApp();
    turnStock(app);
    const bad = await app.tab(query);
    expect([told(bad), bad.position().moves]).toEqual([[expect.stringContaining(fault)], 1]);
  });

  test.each([
    ['?game=nope', /There is no game "nope"\.$/],
    [`?deck=Zh${deck.slice(2)}`, /faulty\. "Zh" is not a card/],
    [`?deck=${deck.slice(2)}`, /faulty\. 51 cards instead of 52/],
    [`?deck=${deck.slice(2, 4)}${deck.slice(2)}`, /faulty\. Doubled: /],
    [`?deck=${deck.repeat(1000)}`, /faulty\. It is far too long\.$/],
  ])('a refusal lists no games and names no line (%#)', async (query, sentence) => {
    expect(told(await openApp(query))).toEqual([expect.stringMatching(sentence)]);
  });

  test.each(['12345', ' 12345 ', '#12345', '12,345', 'Deal 12 345', '012345', '１２３４５'])(
    '"%s" is deal 12345',
    (text) => {
      expect(parseDealNumber(text).value).toBe(12345);
    },
  );
});
