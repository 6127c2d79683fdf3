// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { remove } from '../../src/engine/moves';
import { parseFile } from '../../src/progress/transfer/file';
import { noteWatched } from '../../src/store/coach/facts';
import { resetProgress } from '../../src/store/saving/replace';
import { Finding } from '../../src/ui/coach/Finding';
import { AppContext } from '../../src/ui/context';
import { EndPanel } from '../../src/ui/end/EndPanel';
import { SettingsDialog } from '../../src/ui/settings/SettingsDialog';
import { ImportQuestion } from '../../src/ui/data/questions';
import { YourData } from '../../src/ui/data/YourData';
import { openApp, playMoves, win } from '../support/app';
import { deckWith } from '../support/positions';
import { bring, counts, fixture, withWins } from '../support/transfer';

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
    const page = show(app, <Finding viewer={{ history: { ...played, cursor }, finding, complete: true }} />);
    return [...page.querySelectorAll('[data-key]')].map(({ dataset }) => dataset.key);
  }
  const unreachable = (card) => ({ kind: 'unreachable', card, partners: ['6d'] });
  expect(keys({ kind: 'stuck', cards: ['7d'] }, 0)).toEqual(['blamed', 'none']);
  expect(keys(unreachable('7d'), 1)).toEqual(['none', 'partner']);
  // One has gone. The other is in the stock, which the review then lays open, or has gone too.
  expect(keys(unreachable('7c'), 1)).toEqual(['none', 'partner']);
  expect(keys({ ...unreachable('7c'), partners: ['6c'] }, 1)).toEqual(['none', 'none']);
});

test('a watched win says what it counts as', async () => {
  const app = await openApp('?deal=7');
  noteWatched(app, app.position());
  win(app);
  expect(show(app, <EndPanel end="won" />)).toHaveTextContent('counts as played, not won');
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

test('an import and a reset before it each have their way back, and old progress goes only when deleted', async () => {
  const app = await withWins(1);
  resetProgress(app);
  bring(app, fixture('export-v1.json'));
  show(app, <YourData />);
  press('Undo the import');
  expect(counts(app).wins).toBe(0);
  ['Delete the old progress', 'Cancel', 'Undo the reset'].forEach(press);
  expect([counts(app).wins, screen.queryByRole('button', { name: /^Undo/ })]).toEqual([1, null]);
});

test('a file that has been merged before says that it holds nothing new', async () => {
  const app = await withWins(1);
  const file = fixture('export-v1.json');
  show(app, <ImportQuestion incoming={parseFile(file, app.state().progress).value} from="file" />);
  expect(screen.getByText(/This device has 2 games played/)).toBeVisible();
  act(() => void bring(app, file));
  expect(screen.getByText(/This device has all of that already/)).toBeVisible();
});
