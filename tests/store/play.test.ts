import { describe, expect, test, vi } from 'vitest';
import { dragCard, dropCard, pickCard, redo, restart, turnStock, undo } from '../../src/store/game/moves';
import { changeSettings, openDialog } from '../../src/store/update';
import { clockMs } from '../../src/store/state';
import { setVisible } from '../../src/store/page/events';
import { openApp, playMoves, win } from '../support/app';
import { deckWith } from '../support/positions';

const link = `?deck=${deckWith({ 15: 'Kh', 21: '6c', 22: '7c', 23: '2d', 24: 'Kd' }).join('')}`;

describe('picking', () => {
  test('a second card that does not match takes over the selection, and one that does leaves with it', async () => {
    const app = await openApp(link);
    pickCard(app, '2d');
    pickCard(app, '6c');
    expect(app.state().selected).toBe('6c');
    pickCard(app, '7c');
    expect([app.state().selected, app.position().removed]).toEqual([null, ['6c', '7c']]);
  });

  test('a covered king is refused, and its covers are named', async () => {
    const app = await openApp(link);
    pickCard(app, 'Kh');
    expect(app.position().moves).toBe(0);
    expect(app.state().event).toEqual({ kind: 'covered', card: 'Kh', covers: ['6c', '7c'] });
  });

  test.each([
    ['6c', '7d'],
    ['7d', '6c'],
  ])('under the house rule, a card pairs with its only cover: %s, then %s', async (...cards) => {
    const app = await openApp(`?rules=cover:yes&deck=${deckWith({ 15: '7d', 21: '6c', 22: 'Kd' }).join('')}`);
    for (const card of ['Kd', ...cards]) pickCard(app, card);
    expect(app.position().removed).toEqual(['Kd', ...cards]);
  });

  test('a move is one update of the store, and is saved after the paint by writing one record', async () => {
    const paints = [];
    const app = await openApp(link, { afterPaint: (work) => paints.push(work) });
    turnStock(app);
    while (paints.length > 0) paints.shift()();
    const [updates, writes] = [vi.fn(), vi.spyOn(app.world.storage, 'set')];
    app.store.subscribe(updates);
    turnStock(app);
    expect(writes).not.toHaveBeenCalled();
    while (paints.length > 0) paints.shift()();
    expect(updates).toHaveBeenCalledTimes(1);
    expect(writes.mock.calls.map(([key]) => key)).toEqual([expect.stringContaining(app.attempt().id)]);
  });
});

describe('undo', () => {
  test('takes back a pair in one step, and a turn without reordering the cards', async () => {
    const app = await openApp(link);
    const start = app.position();
    playMoves(app, '6c+7c turn');
    undo(app);
    expect(app.position()).toMatchObject({ stock: start.stock, wastes: start.wastes, moves: 1 });
    undo(app);
    expect(app.position()).toEqual(start);
  });

  test('straight after a restart brings the whole game back, even across a reload', async () => {
    const app = await openApp(link);
    playMoves(app, '6c+7c turn turn');
    const before = app.position();
    restart(app);
    const again = await app.reload();
    expect(again.position().moves).toBe(0);
    undo(again);
    expect(again.position()).toEqual(before);
  });

  test('takes back automatic kings with the move before them, which are never taken unprompted', async () => {
    const app = await openApp(link);
    changeSettings(app, { autoKings: true });
    expect(app.position().moves).toBe(0);
    playMoves(app, '6c+7c');
    expect(app.position().removed).toEqual(['6c', '7c', 'Kh', 'Kd']);
    const again = await app.reload();
    undo(again);
    expect(again.position().removed).toEqual([]);
    redo(again);
    expect(again.position().moves).toBe(3);
  });
});

test('the clock starts at the first move, and stands still when hidden, covered or finished', async () => {
  const app = await openApp('?deal=7');
  const wait = () => clockMs(app.state(), (app.world.ticks += 1000));
  expect(wait()).toBe(0);
  turnStock(app);
  expect(wait()).toBe(1000);
  setVisible(app, false);
  expect(wait()).toBe(1000);
  setVisible(app, true);
  openDialog(app, 'help');
  expect(wait()).toBe(1000);
  openDialog(app, null);
  restart(app);
  expect(wait()).toBe(2000);
  win(app);
  expect([wait(), app.stats().bestMs]).toEqual([2000, 2000]);
  undo(app);
  expect(wait()).toBe(3000);
});

describe('dragging', () => {
  const drag = (app, card, onto) => (dragCard(app, card), dropCard(app, card, onto));

  test('a missed drag leaves nothing picked, and a wrong or covered card says why', async () => {
    const app = await openApp(`?deck=${deckWith({ 15: '7d', 21: '6c', 22: '7c', 23: '2d' }).join('')}`);
    const after = (onto) => (drag(app, '6c', onto), [app.state().selected, app.state().event?.covered]);
    expect([null, '6c', '2d', '7d'].map(after)).toEqual([
      [null, undefined],
      [null, undefined],
      [null, false],
      [null, true],
    ]);
    expect(app.position().moves).toBe(0);
  });

  test('a king leaves wherever it is dropped, unless it is put back', async () => {
    const app = await openApp(link);
    drag(app, 'Kd', 'Kd');
    expect(app.position().removed).toEqual([]);
    drag(app, 'Kd', null);
    expect(app.position().removed).toEqual(['Kd']);
  });
});
