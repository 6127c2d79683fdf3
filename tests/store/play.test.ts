import { describe, expect, test } from 'vitest';
import { pickCard, redo, restart, turnStock, undo } from '../../src/store/play';
import { clockMs, openDialog } from '../../src/store/overlay';
import { changeSettings, toggleSound } from '../../src/store/settings';
import { setVisible } from '../../src/store/tabs';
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
    expect(app.state().cue).toEqual({
      text: 'King of hearts is covered by 6 of clubs and 7 of clubs.',
      refused: ['Kh', '6c', '7c'],
    });
  });

  test('muted, nothing sounds', async () => {
    const app = await openApp(link);
    pickCard(app, 'Kd');
    toggleSound(app);
    turnStock(app);
    expect(app.world.sounds).toEqual(['king']);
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
  expect([wait(), app.state().stats.bestMs]).toEqual([2000, 2000]);
  undo(app);
  expect(wait()).toBe(3000);
});
