import { expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { numberedDeck } from '../../src/engine/shuffle';
import { clear, fill } from '../../src/editor/edit';
import { checkDraft } from '../../src/editor/position';
import { formatSolveLink } from '../../src/editor/text';
import {
  draftStore,
  editDraft,
  enterSuit,
  pasteIntoDraft,
  redoEdit,
  undoEdit,
} from '../../src/store/solve/draft';
import { beginSteps, openSolveLink, playDraft } from '../../src/store/solve/solve';
import { openApp, playMoves, win } from '../support/app';
import { dealt } from '../support/positions';
import { told } from '../support/notices';

const cellsOf = (store) => store.getState().draft.cells.filter(Boolean);

function enter(app, text) {
  pasteIntoDraft(draftStore(app), text);
  return checkDraft(draftStore(app).getState().draft).value.position;
}

test('every edit can be undone and redone, and the draft outlasts a reload', async () => {
  const app = await openApp();
  const store = draftStore(app);
  for (const rank of '84') editDraft(store, (draft) => fill(draft, rank));
  enterSuit(store, 'd');
  editDraft(store, clear);
  undoEdit(store);
  undoEdit(store);
  redoEdit(store);
  expect(cellsOf(draftStore(await app.reload()))).toEqual(['8', '4d']);
});

test('full or damaged storage leaves the screen usable', async () => {
  const app = await openApp();
  app.world.storage.set('pyramid-solitaire:draft', '{"draft":');
  app.world.storage.refuses = () => true;
  editDraft(draftStore(app), (draft) => fill(draft, 'K'));
  expect(cellsOf(draftStore(app))).toEqual(['K']);
});

test('seeing the steps of another deal starts no attempt and changes no figure', async () => {
  const app = await openApp('?game=relaxed&deal=3');
  playMoves(app, 'turn');
  const facts = () => [
    app.attempt().id,
    app.attempt().watched,
    app.stats(),
    Object.keys(app.state().progress.attempt),
  ];
  const before = facts();
  beginSteps(app, enter(app, numberedDeck(7).join(' ')));
  expect(facts()).toEqual(before);
});

test('a typed deal can be played, and earns no win once its steps were seen', async () => {
  for (const seen of [false, true]) {
    const app = await openApp();
    const position = enter(app, numberedDeck(7).join(' '));
    if (seen) beginSteps(app, position);
    await playDraft(app, position);
    win(app);
    expect(app.stats().wins).toBe(seen ? 0 : 1);
  }
});

test('the game at the table counts as watched when it is typed in by its ranks', async () => {
  const app = await openApp('?game=relaxed&deal=7');
  beginSteps(
    app,
    enter(
      app,
      numberedDeck(7)
        .join(' ')
        .replace(/[cdhs]/g, ''),
    ),
  );
  expect(app.attempt().watched).toBe(true);
});

test('a link opens the screen and can be undone; a faulty one says why', async () => {
  const app = await openApp();
  editDraft(draftStore(app), (draft) => fill(draft, 'K'));
  openSolveLink(app, formatSolveLink(GAMES.cheops, dealt('cheops', 1), null, true));
  expect([app.state().dialog, cellsOf(draftStore(app))]).toEqual(['own', numberedDeck(1)]);
  undoEdit(draftStore(app));
  openSolveLink(app, '?game=relaxed&solve=Kh');
  expect([cellsOf(draftStore(app)), told(app)]).toEqual([['K'], [expect.stringContaining('four parts')]]);
});
