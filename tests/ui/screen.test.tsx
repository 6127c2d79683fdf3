// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { COURTS_TO_LEARN } from '../../src/coach/lessons';
import { noteWatched } from '../../src/store/coach/facts';
import { startFeedback } from '../../src/store/game/feedback';
import { chooseLanguage } from '../../src/store/page/language';
import { notify } from '../../src/store/page/notices';
import { turnStock, undo } from '../../src/store/game/moves';
import { addRecords, changeSettings, dispatch } from '../../src/store/update';
import * as second from '../../src/ui/afterFirstPaint';
import { Button } from '../../src/ui/common/Button';
import { KeyList } from '../../src/ui/help/KeysDialog';
import { Root } from '../../src/ui/Root';
import { startAnnouncer } from '../../src/ui/screen/announcer';
import { directSolver, openApp, settled, win } from '../support/app';
import { deckWith } from '../support/positions';
import { send } from '../support/transfer';

const spy = vi.hoisted(() => ({ drawn: [], broken: false }));

// Every card draws one face each time it renders, so an unmemoised stand-in counts the renders.
vi.mock('../../src/ui/cards/CardFace', () => ({
  CardFace({ rank, suit, value }) {
    if (spy.broken) throw new Error('Broken');
    spy.drawn.push(rank + suit);
    return value ? <i data-testid="value" /> : null;
  },
}));

const card = (name) => screen.getByRole('button', { name: new RegExp(`^${name}`) });
const stock = () => screen.getByRole('button', { name: /^(Turn stock|Redeal)/ });

const draw = (app) => render(<Root app={app} second={second} />);

async function show(game = 'relaxed', { welcomed = true, ...settings } = {}) {
  const app = await openApp(
    `?game=${game}&deck=${deckWith({ 15: 'Kh', 21: '6c', 22: '7c', 27: 'Kd' }).join('')}`,
    welcomed ? {} : { solver: directSolver },
  );
  changeSettings(app, { speed: 'off', ...settings });
  if (welcomed)
    addRecords(app, { learnt: { pair: 1, king: 1, stockPair: 1, turn: 1, courts: COURTS_TO_LEARN } });
  else await settled();
  draw(app);
  startAnnouncer(app);
  return app;
}

beforeEach(() => {
  vi.stubGlobal('matchMedia', () => ({ matches: false, addEventListener() {}, removeEventListener() {} }));
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe() {}
      disconnect() {}
    },
  );
  vi.spyOn(Element.prototype, 'getBoundingClientRect').mockReturnValue({
    left: 0,
    top: 0,
    width: 800,
    height: 600,
  });
});
afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

test('a card gives its row and its covers, and loses its button when it goes', async () => {
  await show();
  expect(card('King of hearts, row 6, covered by 6 of clubs and 7 of clubs')).toHaveAttribute(
    'aria-disabled',
    'true',
  );
  fireEvent.click(card('6 of clubs'));
  expect(card('6 of clubs')).toHaveAttribute('aria-pressed', 'true');
  fireEvent.click(card('7 of clubs'));
  expect(screen.queryByRole('button', { name: /^[67] of clubs/ })).toBeNull();
  expect(card('King of hearts')).not.toHaveAttribute('aria-disabled');
  expect(screen.getByLabelText('Score')).toHaveTextContent(/^10$/);
  expect(
    await screen.findByText('Removed 6 of clubs and 7 of clubs. Now free: King of hearts.'),
  ).toBeInTheDocument();
});

test('neither a move nor a tick of the clock renders a card', async () => {
  const app = await show();
  vi.useFakeTimers();
  spy.drawn.length = 0;
  fireEvent.click(card('King of diamonds'));
  expect(document.querySelector('[data-card="Kd"]')).toHaveAttribute('data-zone', 'heap');

  const changed = vi.fn();
  app.store.subscribe(changed);
  app.world.ticks += 1000;
  act(() => vi.advanceTimersByTime(1000));
  expect([screen.getByLabelText('Time').textContent, spy.drawn, changed.mock.calls]).toEqual([
    '0:01',
    [],
    [],
  ]);
});

test('a game won on another device shows the time of that win, though the clock ran on here', async () => {
  const [laptop, phone] = [await openApp('?deal=7'), await openApp()];
  turnStock(laptop);
  send(laptop, phone);
  phone.world.ticks += 40_000;
  laptop.world.ticks += 300_000;
  win(phone);
  dispatch(laptop, { kind: 'clock' });
  send(phone, laptop);
  draw(laptop);
  expect(screen.getByRole('timer')).toHaveTextContent('0:40');
  act(() => undo(laptop));
  expect(screen.getByRole('timer')).toHaveTextContent('5:00');
});

test('the redeal icon shows only while a redeal is left', async () => {
  const app = await show();
  const turn = (times) => act(() => Array.from({ length: times }).forEach(() => turnStock(app)));
  turn(23);
  expect(stock()).toHaveAccessibleName('Redeal, 2 redeals left');
  expect(screen.getByText('Redeal')).toBeInTheDocument();
  turn(50);
  expect(stock()).toHaveAttribute('aria-disabled', 'true');
  expect(screen.queryByText('Redeal')).toBeNull();
});

test('calm mode hides the clock and the score, and letter keys can be turned off', async () => {
  const app = await show();
  act(() => changeSettings(app, { calm: true, letterKeys: false }));
  expect([screen.queryByLabelText('Score'), screen.queryByLabelText('Time')]).toEqual([null, null]);
  for (const key of [' ', 'u', 'n']) fireEvent.keyDown(window, { key });
  expect(screen.getByLabelText('Moves')).toHaveTextContent(/^1$/);
});

test('a crash offers to carry on with the same game', async () => {
  const app = await show();
  vi.spyOn(console, 'error').mockImplementation(() => {});
  spy.broken = true;
  act(() => (turnStock(app), changeSettings(app, { pack: 'plain' })));
  spy.broken = false;
  fireEvent.click(screen.getByRole('button', { name: 'Carry on' }));
  expect(screen.getByLabelText('Moves')).toHaveTextContent(/^1$/);
});

test('a wrong pair says why, in the terms of its game', async () => {
  await show();
  for (const name of ['6 of clubs', '10 of diamonds']) fireEvent.click(card(name));
  expect(screen.getByRole('status')).toHaveTextContent('6 + 10 is 16.');
  cleanup();
  await show('cheops');
  for (const name of ['6 of clubs', '10 of diamonds']) fireEvent.click(card(name));
  expect(screen.getByRole('status')).toHaveTextContent('equal or one apart');
});

test('one message shows at a time, the newest, and the one before returns when it is dismissed', async () => {
  const app = await show();
  for (const code of ['not-saving', 'mispairing']) act(() => notify(app, { code }));
  expect(screen.getByRole('status')).toHaveTextContent(
    /^Plain cards with large numbers, and lit partners\?$/,
  );
  fireEvent.click(screen.getByRole('button', { name: 'Dismiss' }));
  expect(screen.getByRole('status')).toHaveTextContent(/^Progress is not being saved/);
});

test('a change of language redraws the cards, the buttons and an open notice', async () => {
  const app = await show();
  act(() => notify(app, { code: 'mispairing' }));
  act(() => chooseLanguage(app, 'de'));
  await screen.findByRole('button', { name: 'Rückgängig' }, { timeout: 60_000 });
  expect(card('Herz-König, Reihe 6, blockiert durch Kreuz-6 und Kreuz-7')).toBeInTheDocument();
  expect(card('Vom Stapel ziehen, 23 Karten')).toBeInTheDocument();
  expect(screen.getByRole('status')).toHaveTextContent('Schlichte Karten, große Werte, markierte Partner?');
  act(() => chooseLanguage(app, 'en'));
  await screen.findByRole('button', { name: 'Undo' });
});

test('a button’s label still changes after the browser has translated the page', () => {
  const { rerender } = render(<Button>Show the steps</Button>);
  const words = screen.getByText('Show the steps');
  words.replaceChildren(Object.assign(document.createElement('font'), { textContent: 'Toon de stappen' }));
  rerender(<Button>Back to the steps</Button>);
  expect(screen.getByRole('button')).toHaveTextContent(/^Back to the steps$/);
});

test('a newcomer is given the rule, then pointers, each dismissed by itself', async () => {
  const app = await show('relaxed', { welcomed: false });
  expect(screen.getByRole('status')).toHaveTextContent('add up to 13, like the glowing two');
  for (const name of ['6 of clubs', '7 of clubs']) fireEvent.click(card(name));
  await act(settled);
  expect(screen.getByRole('status')).toHaveTextContent('A king is 13');
  fireEvent.click(screen.getByRole('button', { name: 'Dismiss' }));
  expect(screen.getByRole('status')).not.toHaveTextContent('A king is 13');
  expect(Object.keys(app.store.getState().progress.learnt)).toContain('king');
  expect(Object.keys(app.store.getState().progress.learnt)).not.toContain('turn');
});

test('a newcomer with no pair to see is told of none', async () => {
  const deck = deckWith({
    21: '2c',
    22: '2d',
    23: '2h',
    24: '2s',
    25: '3c',
    26: '3d',
    27: '3h',
    28: '3s',
    29: '4c',
  });
  draw(await openApp(`?deck=${deck.join('')}`));
  expect(screen.getByRole('status')).toHaveTextContent(/add up to 13\.$/);
});

test('the header marks a game whose solution was seen', async () => {
  const app = await show();
  expect(screen.queryByText('Solution seen')).toBeNull();
  act(() => noteWatched(app, app.attempt().history.start.position));
  expect(screen.getByRole('banner')).toHaveTextContent('Solution seen');
});

test('courts show their values until they are learnt, and for good by a setting', async () => {
  const app = await show('relaxed', { welcomed: false });
  const shows = (change) => {
    act(change);
    return screen.queryAllByTestId('value').length > 0;
  };
  expect([
    shows(() => {}),
    shows(() => addRecords(app, { learnt: { courts: COURTS_TO_LEARN } })),
    shows(() => changeSettings(app, { courtValues: true })),
  ]).toEqual([true, false, true]);
});

test('the letter keys work by their place in another script, and by their letter in a Latin layout', async () => {
  await show();
  for (const key of [' ', ' ']) fireEvent.keyDown(window, { key });
  fireEvent.keyDown(window, { key: 'г', code: 'KeyU' });
  fireEvent.keyDown(window, { key: 'g', code: 'KeyU' });
  expect(screen.getByLabelText('Moves')).toHaveTextContent(/^1$/);
  fireEvent.keyDown(window, { key: 'u', code: 'KeyF' });
  expect(screen.getByLabelText('Moves')).toHaveTextContent(/^0$/);
});

test('a removal is heard and felt, each unless it is turned off', async () => {
  const app = await show('relaxed', { sound: false });
  const speaker = { play: vi.fn(), vibrate: vi.fn() };
  startFeedback(app, speaker);
  fireEvent.click(card('King of diamonds'));
  act(() => changeSettings(app, { sound: true, vibration: false }));
  fireEvent.click(card('6 of clubs'));
  fireEvent.click(card('7 of clubs'));
  await vi.waitFor(() => expect(speaker.play.mock.calls.flat()).toEqual(['pick', 0, 'pair', 1]));
  expect(speaker.vibrate).toHaveBeenCalledTimes(1);
});

test('tips stop once the player is told that the game is lost, and not before', async () => {
  const app = await show('relaxed', { welcomed: false });
  const tips = () => document.querySelectorAll('[data-mark="lesson"]').length;
  act(() => app.store.setState({ verdict: 'unwinnable' }));
  expect(tips()).toBe(2);
  act(() => changeSettings(app, { mistakes: 'tell' }));
  expect(tips()).toBe(0);
});

test('Help lists each key beside what it does', async () => {
  const app = await show();
  render(<KeyList />);
  const does = (key) => screen.getAllByText(key).map((each) => each.parentElement.nextSibling.textContent);
  expect(['Space', 'Ctrl+Z', 'Ctrl+⇧+Z'].map(does)).toEqual([
    ['Turn the stock, or redeal', 'Next'],
    ['Undo'],
    ['Redo'],
  ]);
  act(() => changeSettings(app, { letterKeys: false }));
  fireEvent.keyDown(window, { key: ' ' });
  fireEvent.keyDown(window, { key: 'z', ctrlKey: true });
  expect([app.position().moves, app.attempt().history.steps.length]).toEqual([0, 1]);
});
