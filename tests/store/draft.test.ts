import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { numberedDeck } from '../../src/engine/shuffle';
import { challengeFor, goalOf } from '../../src/editor/challenge';
import { clear, fill } from '../../src/editor/edit';
import { solve } from '../../src/solver/solve';
import { checkDraft } from '../../src/editor/position';
import { formatSolveLink } from '../../src/editor/text';
import {
  draftStore,
  editDraft,
  enterSuit,
  moveCursor,
  pasteIntoDraft,
  redoEdit,
  undoEdit,
} from '../../src/store/solve/draft';
import { beginSteps, follow, followedFor, openSolveLink, playDraft } from '../../src/store/solve/solve';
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

const KEY = 'pyramid-solitaire:draft';
const RELEASED = readFileSync('tests/fixtures/draft-v2.json', 'utf8');
const type = (app, ranks) =>
  [...ranks].forEach((rank) => editDraft(draftStore(app), (now) => fill(now, rank)));

function stepOf(app) {
  const { draft, followed } = draftStore(app).getState();
  return followedFor(draft, checkDraft(draft).value.position, followed)?.step;
}

function followSteps(app, step) {
  const position = enter(app, numberedDeck(7).join(' '));
  beginSteps(app, position);
  follow(draftStore(app), solve(position).moves, step);
}

test('the draft of the second release opens whole, at its step', async () => {
  const app = await openApp();
  app.world.storage.set(KEY, RELEASED);
  const { draft, knowsGame, followed } = draftStore(app).getState();
  const { draft: written, moves } = JSON.parse(RELEASED);
  expect(draft).toMatchObject({ cells: written.cells, emptyWaste: true, wasteSizes: [0], redealsLeft: 2 });
  expect([goalOf(draft.challenge), knowsGame]).toEqual([{ kind: 'score', target: 2500 }, true]);
  expect([stepOf(app), followed[0].moves.length]).toEqual([3, moves.split(' ').length]);
  expect(app.world.storage.get(KEY)).toBe(RELEASED);
});

test('a reload finds the steps open, whatever a tab of either release has done meanwhile', async () => {
  const app = await openApp();
  const other = await app.tab();
  draftStore(other);
  followSteps(app, 5);
  type(other, 'K');
  const reloaded = await app.reload();
  expect([stepOf(reloaded), draftStore(reloaded).getState().inSteps]).toEqual([5, true]);
  expect(cellsOf(draftStore(await other.reload()))).toEqual(['K']);
  app.world.storage.set(KEY, RELEASED);
  draftStore(app).catchUp();
  expect([stepOf(app), stepOf(await app.reload())]).toEqual([5, 5]);
});

test('a tab with no work of its own writes nothing, and takes up the latest', async () => {
  const app = await openApp();
  type(app, '8');
  const other = await app.tab();
  draftStore(other);
  type(app, '42');
  moveCursor(draftStore(other), 5);
  expect(cellsOf(draftStore(await app.tab()))).toEqual([...'842']);
  draftStore(other).catchUp();
  expect(cellsOf(draftStore(other))).toEqual([...'842']);
});

test('the step outlasts another goal and a card typed again, but is never shown for other cards', async () => {
  const app = await openApp();
  const store = draftStore(app);
  followSteps(app, 5);
  const { challenge } = store.getState().draft;
  editDraft(store, (now) => ({ ...now, challenge: challengeFor({ kind: 'score' }) }));
  expect(stepOf(app)).toBeUndefined();
  follow(store, store.getState().followed[0].moves, 2);
  editDraft(store, (now) => fill({ ...now, challenge, cursor: 0 }, '8'));
  expect(stepOf(app)).toBe(5);
  enter(app, numberedDeck(8).join(' '));
  expect(stepOf(app)).toBeUndefined();
});

test('stored steps that cannot be played are dropped', async () => {
  const app = await openApp();
  app.world.storage.set(KEY, RELEASED.replace('4d+9h', 'Kc'));
  expect(stepOf(app)).toBeUndefined();
});

test('full or damaged storage leaves the screen usable', async () => {
  const app = await openApp();
  app.world.storage.set(KEY, '{"draft":');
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
  openSolveLink(app, formatSolveLink(GAMES.cheops, dealt('cheops', 1)));
  expect([app.state().dialog, cellsOf(draftStore(app))]).toEqual(['solve', numberedDeck(1)]);
  undoEdit(draftStore(app));
  openSolveLink(app, '?game=relaxed&solve=Kh');
  expect([cellsOf(draftStore(app)), told(app)]).toEqual([['K'], [expect.stringContaining('four parts')]]);
});
