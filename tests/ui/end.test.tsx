// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, describe, expect, test } from 'vitest';
import { dailyDeal, easyDeal } from '../../src/challenges/daily';
import { addDays } from '../../src/notation/dates';
import { outcomeNow, recordOf } from '../../src/progress/attempt';
import { dayWon } from '../../src/progress/records/days';
import { NO_RESULT, gather } from '../../src/progress/records/results';
import { resultFor } from '../../src/progress/stats';
import { starsOfDaily } from '../../src/progress/today';
import { stageKey } from '../../src/progress/ways';
import { solve } from '../../src/solver/solve';
import { noteDeal } from '../../src/store/coach/facts';
import { openReview, playOn } from '../../src/store/coach/review';
import { leadingDaily } from '../../src/store/game/daily';
import { openDaily, openLink, openStage } from '../../src/store/game/links';
import { askHint, restart, turnStock, undo, undoTo } from '../../src/store/game/moves';
import { parseLink } from '../../src/notation/link';
import { addRecords, changeSettings } from '../../src/store/update';
import { Finding } from '../../src/ui/coach/Finding';
import { AppContext } from '../../src/ui/context';
import { EndPanel } from '../../src/ui/end/EndPanel';
import { getStuck, openApp, settled, win } from '../support/app';
import { coached, only } from '../support/coached';
import { dealt } from '../support/positions';

const TODAY = '2026-12-25';
const DATES = Array.from({ length: 30 }, (_, back) => addDays(TODAY, -back));
const [HARD_DAY, EASY_DAY] = [DATES.find(easyDeal), DATES.find((date) => !easyDeal(date))];

afterEach(cleanup);

/** Without getting stuck. */
function lose(app) {
  while (solve(app.position()).verdict === 'winnable') turnStock(app);
  expect(outcomeNow(app.attempt())).toBe('playing');
}

function show(app, element = <EndPanel end={outcomeNow(app.attempt())} />) {
  cleanup();
  return render(<AppContext value={app}>{element}</AppContext>).container;
}
const buttons = () => screen.getAllByRole('button').map(({ textContent }) => textContent);
const press = (name) => act(async () => void fireEvent.click(screen.getByRole('button', { name })));

test.each([
  ['?deal=7', win, ['Back to your game', 'Share', 'Next deal']],
  ['?deal=7', getStuck, ['Review the losing move', 'Try again', 'Back to your game']],
  ['?journey=1', win, ['Next stage', 'Share', 'Back to your game']],
  ['?journey=11', getStuck, ['Review the losing move', 'Try again', 'Map']],
  ['?today=easy', win, ['Today’s goal', 'Share', 'Back to your game']],
  ['?puzzle=gentle-1', win, ['Next puzzle', 'Share', 'Back to your game']],
])('the end of %s by %o, with a game waiting, offers %j', async (query, play, labels) => {
  const app = await openApp();
  turnStock(app);
  await openLink(app, parseLink(query));
  play(app);
  const panel = show(app);
  expect([buttons(), panel.querySelectorAll('[data-look="primary"]').length]).toEqual([labels, 1]);
});

test('par is explained once, and a first win is no new best', async () => {
  const app = await openApp();
  function winAgain() {
    noteDeal(app, app.attempt().id, { par: { moves: 20, proved: true } });
    win(app);
    return show(app).textContent;
  }
  const first = winAgain();
  expect([first.includes('Par is the fewest'), /New best|star(?!s? to Water carrier)/.test(first)]).toEqual([
    true,
    false,
  ]);
  expect(buttons()).toEqual(['Next deal', 'Share', 'Review']);
  cleanup();
  restart(app);
  expect(winAgain()).not.toContain('Par is');
});

test('after Undo and another win, panel and review say that the first stands', async () => {
  const app = await coached('?deal=7', only());
  turnStock(app);
  turnStock(app);
  win(app);
  const { moves } = app.position();
  expect(show(app)).not.toHaveTextContent('first win');
  cleanup();
  undoTo(app, 0);
  win(app);
  expect(app.position().moves).not.toBe(moves);
  expect(show(app)).toHaveTextContent(new RegExp(`${moves} moves.*Your first win stands`));
  const review = (par) => show(app, <Finding viewer={{ finding: { kind: 'par', par } }} />);
  expect(review({ moves: 30, proved: true })).toHaveTextContent(
    `${moves} moves; par is 30.Your first win stands`,
  );
  expect(review({ moves: 999, proved: false })).toHaveTextContent(`best known is ${moves}.`);
});

describe('a reward', () => {
  test('comes before the result, at the win that earns it and at no other', async () => {
    const app = await openApp('?journey=7');
    addRecords(app, { stars: Object.fromEntries([1, 2, 3, 4, 5, 6].map((stage) => [stageKey(stage), 1])) });
    win(app);
    expect([show(app).textContent, buttons()]).toEqual([
      expect.stringContaining('New card back: Lighthouse'),
      ['Use both', 'Not now', 'Share'],
    ]);
    await press('Use both');
    expect([app.state().settings.back, buttons()[0]]).toEqual(['lighthouse', 'On to Bubastis']);
    cleanup();
    for (const stage of [7, 3, 8]) {
      await openStage(app, stage);
      win(app);
      expect(app.state().reward).toBeNull();
    }
  });

  test('of a medal brings its look only the first time', async () => {
    const app = await openApp();
    const rewards = [];
    for (const month of ['2026-10', '2026-11']) {
      for (let day = 1; day < 10; day++) addRecords(app, dayWon('giza', `${month}-0${day}`, 1));
      await openDaily(app, 'easy', `${month}-20`);
      win(app);
      rewards.push(app.state().reward);
    }
    expect(rewards).toEqual([
      { feat: 'bronze', looks: [{ setting: 'back', value: 'bronze' }] },
      { feat: 'bronze', looks: [] },
    ]);
  });
});

describe('the easy deal', () => {
  test('is pointed to by a lost daily, and its win is that date’s deal', async () => {
    const app = await coached(`?today=deal&date=${HARD_DAY}`, only('rating'));
    expect(app.position()).toEqual(dealt('relaxed', dailyDeal('relaxed', HARD_DAY)));
    getStuck(app);
    show(app);
    await press('Easy deal');
    await act(settled);
    cleanup();
    expect([app.position(), app.world.query]).toEqual([
      dealt('relaxed', easyDeal(HARD_DAY)),
      `?today=easy&date=${HARD_DAY}`,
    ]);
    win(app);
    expect([starsOfDaily(app.state().progress, 'relaxed', HARD_DAY), app.stats().wins]).toEqual([2, 1]);
  });

  test('is the very attempt of a daily that is Easy', async () => {
    const app = await openApp(`?today=deal&date=${EASY_DAY}`);
    turnStock(app);
    expect((await app.tab(`?today=easy&date=${EASY_DAY}`)).attempt().id).toBe(app.attempt().id);
  });

  test('leads for a player who plays Easy, also after the other deal is lost', async () => {
    const app = await openApp();
    const leads = (deals) => (changeSettings(app, { deals }), leadingDaily(app.state(), 'relaxed', HARD_DAY));
    expect(['hard', 'easy'].map(leads)).toEqual(['relaxed', 'easy']);
    await openDaily(app, 'relaxed', HARD_DAY);
    getStuck(app);
    expect(leads('easy')).toBe('easy');
  });
});

test.each([
  ['nothing', () => {}, [2, true]],
  ['an undo', (app) => (turnStock(app), undo(app)), [2, true]],
  ['a restart', (app) => (turnStock(app), restart(app)), [2, false]],
  ['getting stuck', (app) => (getStuck(app), undoTo(app, 0)), [2, false]],
  [
    'going back to the losing move',
    async (app) => (lose(app), await openReview(app), playOn(app)),
    [2, false],
  ],
  ['a hint', async (app) => (askHint(app), await settled()), [1, false]],
])('a win after %s has the stars and the first try that the rules give', async (_, before, expected) => {
  const app = await coached('?deal=7', only('review'));
  await before(app);
  win(app);
  const { stars, firstTry } = resultFor(recordOf(app.attempt()), (await app.reload()).state().progress);
  expect([stars, firstTry]).toEqual(expected);
});

test('a result that knows of a second go outranks a copy that does not', () => {
  const copies = [true, false].map((firstTry) => ({ ...NO_RESULT, id: 'a', stars: 2, firstTry }));
  const merged = [copies, [...copies].reverse()].map((both) => gather(both).get('a').firstTry);
  expect(merged).toEqual([false, false]);
});
