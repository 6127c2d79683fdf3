// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { remove } from '../../src/engine/moves';
import { noteWatched } from '../../src/store/coach/facts';
import { UNDO_STEPS, resetProgress } from '../../src/store/saving/replace';
import { Finding } from '../../src/ui/coach/Finding';
import { AppContext } from '../../src/ui/context';
import { EndPanel } from '../../src/ui/end/EndPanel';
import { SettingsDialog } from '../../src/ui/settings/SettingsDialog';
import { YourData } from '../../src/ui/data/YourData';
import { openApp, playMoves, win } from '../support/app';
import { deckWith } from '../support/positions';

const show = (app, panel) => render(<AppContext value={app}>{panel}</AppContext>).container;
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));

afterEach(cleanup);
Element.prototype.scrollIntoView = () => {};

test('the review shows a mark beside a sentence only while a card in view carries it', async () => {
  const app = await openApp(`?deck=${deckWith({ 21: '6c', 22: '7c', 23: '7d', 51: '6d' }).join('')}`);
  playMoves(app, '6c+7c');
  const played = app.attempt().history;
  function keys(reason, cursor) {
    const moves = { move: remove('6c', '7c'), remedy: { move: remove('6c', '7d'), aim: { kind: 'win' } } };
    const finding = { kind: 'move', index: 0, run: played.start, ...moves, reason };
    const page = show(
      app,
      <Finding
        viewer={{ played, history: { ...played, cursor }, finding, complete: true, answered: true }}
      />,
    );
    return [...page.querySelectorAll('[data-key]')].map(({ dataset }) => dataset.key);
  }
  const unreachable = (card) => ({ kind: 'unreachable', card, partners: ['6d'] });
  expect(keys({ kind: 'stuck', cards: ['7d'] }, 0)).toEqual(['blamed', 'none', 'better']);
  expect(keys(unreachable('7d'), 1)).toEqual(['none', 'partner', 'none']);
  // One has gone, and the other is face down in the stock.
  expect(keys(unreachable('7c'), 1)).toEqual(['none', 'none', 'none']);
});

test('a watched win says what it counts as', async () => {
  const app = await openApp('?deal=7');
  noteWatched(app, app.position());
  win(app);
  expect(show(app, <EndPanel won />)).toHaveTextContent('counts as played, not won');
  expect(app.stats()).toMatchObject({ played: 1, wins: 0 });
});

test('the setting for court values, off for a newcomer who sees them, says "always"', async () => {
  HTMLDialogElement.prototype.showModal ??= function () {
    this.open = true;
  };
  HTMLDialogElement.prototype.close ??= () => {};
  show(await openApp(), <SettingsDialog />);
  expect(screen.getByLabelText(/^Always show face card values/)).not.toBeChecked();
});

test('the limit of undo is stated, and a reset past it is refused with the way on', async () => {
  Element.prototype.scrollIntoView ??= () => {};
  const app = await openApp();
  const page = show(app, <YourData />);
  act(() => Array.from({ length: UNDO_STEPS }).forEach(() => resetProgress(app)));
  expect(page).toHaveTextContent('up to 5 steps');
  ['Reset progress', 'Yes, reset progress'].forEach(press);
  expect(screen.getByRole('alert')).toHaveTextContent('Delete the old progress first. Nothing was changed.');
});
