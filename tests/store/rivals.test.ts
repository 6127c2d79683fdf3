import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { legalMoves } from '../../src/engine/moves';
import { playedMoves, replay, seek } from '../../src/play/history';
import { outcomeNow } from '../../src/progress/attempt';
import { trimProgress } from '../../src/progress/progress';
import { partingOf } from '../../src/progress/rivals/parting';
import { contestKey } from '../../src/progress/rivals/results';
import { talliesOf } from '../../src/progress/rivals/standings';
import { noteAid } from '../../src/store/coach/facts';
import { closeViewer } from '../../src/store/coach/review';
import { makeMove, restart, turnStock, undo, undoTo } from '../../src/store/game/moves';
import { rematch } from '../../src/store/game/open';
import { chooseName, standingsAtTable } from '../../src/store/rivals/own';
import { openPasted, receiveResults, removeRival } from '../../src/store/rivals/rivals';
import { canWatchRivals, watchRival } from '../../src/store/rivals/watch';
import { resetProgress, undoImport } from '../../src/store/saving/replace';
import { addRecords } from '../../src/store/update';
import { gameMessages } from '../../src/ui/screen/gameMessages';
import { SAVED_SELDOM, getStuck, memoryStorage, openApp, settled, win } from '../support/app';
import { only } from '../support/coached';
import { anyGame, contestOn, linkWith, signed, wonGame } from '../support/results';
import { follow, sharedBy } from '../support/rivals';
import { bring, exported, send } from '../support/transfer';

const QUERY = '?game=relaxed&deal=7';
const seven = contestOn(7);
const [PAR, LONGER, LOST] = [wonGame(seven, 1e6), wonGame(seven), anyGame(seven, 9)];

const from = (...results) => linkWith(QUERY, seven, ...results);
const play = (app, game) => playedMoves(game).forEach((move) => makeMove(app, move));
const table = (app) =>
  standingsAtTable(app.state()).map(
    ({ place, isMe, player, result }) =>
      `${place} ${isMe ? 'me' : player.name} ${result.won ? result.moves : -result.short}`,
  );
const tallies = (app) =>
  talliesOf(app.state().progress).map(({ player, won, lost, tied }) => [player.name, won, lost, tied]);
const again = (app, link) => follow(link, { storage: app.world.storage });

async function player(name, game, link = QUERY) {
  const app = await follow(link);
  play(app, game);
  return [app, sharedBy(app, name)];
}

test('a deal goes round three players and back, and all end with one table', async () => {
  const [ann, first] = await player('Ann', LONGER);
  const [bo, second] = await player('Bo', LOST, first);
  const [cy, third] = await player('Cy', PAR, second);
  expect([table(await again(ann, third)), table(await again(bo, third)), table(cy)]).toEqual([
    ['1 Cy 39', '2 me 40', '3 Bo -4'],
    ['1 Cy 39', '2 Ann 40', '3 me -4'],
    ['1 me 39', '2 Ann 40', '3 Bo -4'],
  ]);
  expect(tallies(await ann.tab()).sort()).toEqual([
    ['Bo', 1, 0, 0],
    ['Cy', 0, 1, 0],
  ]);
});

test('a win beats a loss, no aid beats aid, then moves or cards decide, and time never does', async () => {
  const app = await follow(
    from(
      signed(1, 'aided', PAR, { aided: true }),
      signed(2, 'slow', LONGER, { seconds: 900 }),
      signed(3, 'quick', LONGER, { seconds: 9 }),
      signed(4, 'near', anyGame(seven, 2), { aided: true }),
      signed(5, 'far', LOST),
      signed(6, 'best', PAR),
    ),
  );
  expect(table(app)).toEqual(['1 best 39', '2 slow 40', '2 quick 40', '4 aided 39', '5 near -2', '6 far -4']);
});

test('links in any order and any number of times give one table, with the best result and the later name', async () => {
  const links = [
    from(signed(1, 'Annabel', PAR)),
    from(signed(1, 'Ann', LOST, { namedAt: 2 }), signed(2, 'Ann', LONGER)),
    from(signed(3, 'Ann', LOST)),
    from(signed([2, 3], 'Ann', LOST)),
  ].map((link) => link.slice(QUERY.length));
  for (const order of ['0123', '3210', '1302', '20213']) {
    const app = await openApp(QUERY);
    for (const at of order) receiveResults(app, links[at]);
    expect(table(await app.reload())).toEqual(['1 Ann 39', '2 Ann 40']);
  }
});

test('a link holds the eight best, and always the sender’s', async () => {
  const app = await openApp(QUERY);
  for (let id = 1; id <= 9; id++)
    receiveResults(app, from(signed(id, `P${id}`, id > 2 ? PAR : LONGER)).slice(QUERY.length));
  play(app, LOST);
  expect(table(await follow(sharedBy(app, 'Last')))).toEqual([
    ...[3, 4, 5, 6, 7, 8, 9].map((id) => `1 P${id} 39`),
    '8 Last -4',
  ]);
});

describe('the player’s own result', () => {
  test('is their best, though it was undone and played over', async () => {
    const [app] = await player('Ann', anyGame(seven, 2));
    restart(app);
    play(app, LOST);
    expect(table(await follow(sharedBy(app)))).toEqual(['1 Ann -2']);
  });

  test('is an attempt’s first win, with the aid that it had', async () => {
    const app = await openApp(QUERY);
    noteAid(app);
    play(app, LONGER);
    undoTo(app, 0);
    play(app, PAR);
    expect(standingsAtTable((await follow(sharedBy(app))).state())).toMatchObject([
      { result: { moves: 40, aided: true } },
    ]);
  });

  test('is found in a game that was won before results were kept', async () => {
    const [{ world }] = await player('Ann', LONGER);
    const storage = memoryStorage(
      Object.fromEntries([...world.storage.map].filter(([key]) => !/:(own|me):/.test(key))),
    );
    expect(table(await follow(from(signed(1, 'Bo', PAR)), { storage }))).toEqual(['1 Bo 39', '2 me 40']);
  });

  test('is none after more than 250 moves', async () => {
    const app = await openApp('?game=unlimited&deal=7');
    for (let turn = 0; turn < 250; turn++) makeMove(app, legalMoves(app.position()).at(-1));
    win(app);
    expect([outcomeNow(app.attempt()), sharedBy(app)]).toEqual(['won', '?game=unlimited&deal=7']);
  });

  test('stays one when it comes back, also after a reset', async () => {
    const [ann, link] = await player('Ann', LONGER);
    expect(table(await again(ann, link))).toEqual(['1 me 40']);
    resetProgress(ann);
    expect(table(await again(ann, link))).toEqual(['1 me 40']);
  });

  test('stays one on two devices that each shared before they were merged, for friends too', async () => {
    const [phone, first] = await player('Ann', LOST);
    const [laptop, second] = await player('Annie', LONGER);
    const friend = await again(await follow(first), second);
    expect(table(friend)).toHaveLength(2);
    send(laptop, phone);
    chooseName(phone, 'Anna');
    expect(table(await again(phone, second))).toEqual(['1 me 40']);
    expect(table(await again(friend, sharedBy(phone)))).toEqual(['1 Anna 40']);
  });

  test('is known on a device that was merged before the first Share, and after any import', async () => {
    const [phone, laptop] = [await openApp(QUERY), await openApp()];
    const backup = exported(await openApp());
    send(laptop, phone);
    play(phone, LONGER);
    const link = sharedBy(phone, 'Ann');
    const other = await again(laptop, link);
    expect(other.state().dialog).toBe('rivals');
    expect([table(other), table(await follow(sharedBy(other)))]).toEqual([['1 me 40'], ['1 Ann 40']]);
    undoImport(phone);
    bring(phone, backup, 'replace');
    expect(table(await again(phone, link))).toEqual(['1 me 40']);
  });

  test('can be had at a dead end, without turning through the stock', async () => {
    const app = await follow(from(signed(1, 'Bo', PAR)));
    const lastPair = playedMoves(LOST).findLastIndex(({ kind }) => kind === 'remove');
    play(app, seek(LOST, lastPair + 1));
    const { action } = gameMessages(app, app.state(), true)[0];
    expect([action.label, table(app)]).toEqual(['End the game', ['1 Bo 39']]);
    action.run();
    expect([app.position().moves, table(app)]).toEqual([LOST.cursor, ['1 Bo 39', '2 me -4']]);
  });

  test('is dropped at the limit only if no link has come for its cards', async () => {
    const [app] = await player('Ann', LOST, from(signed(1, 'Bo', PAR)));
    const { result } = signed(1, '', LOST);
    const later = Array.from({ length: 250 }, (_, at) => [`c${at}`, { result, at: 2e12 + at }]);
    addRecords(app, { own: Object.fromEntries(later) });
    const kept = Object.keys(trimProgress(app.state().progress, app.state().today).own);
    expect([kept.length, kept.includes(contestKey(seven)), kept.includes('c49')]).toEqual([201, true, false]);
  });
});

describe('opening a link', () => {
  test('counts as the same link without results', async () => {
    const [plain, rival] = [await follow(QUERY), await follow(from(signed(1, 'Bo', PAR)))];
    expect([rival.stats(), rival.world.query]).toEqual([plain.stats(), QUERY]);
    for (const app of [plain, rival]) play(app, LONGER);
    expect(rival.stats()).toEqual(plain.stats());
  });

  test.each([
    ['cut', (link) => link.slice(0, -3)],
    ['other-cards', (link) => link.replace('deal=7', 'deal=8')],
  ])('that is %s says so, stores nothing and deals the cards', async (fault, spoil) => {
    const link = spoil(from(signed(1, 'Bo', PAR)));
    const { state, world } = await follow(link);
    expect([state().notices, state().progress.rival]).toEqual([[{ code: 'bad-results', fault }], {}]);
    expect(world.query).toBe(link.split('#')[0]);
  });

  test('whose query is bad blames only that', async () => {
    const app = await follow(from(signed(1, 'Bo', PAR)).replace('deal=7', 'deal=x'));
    expect([app.notices(), app.state().progress.rival]).toEqual([['bad-link'], {}]);
  });

  test('whose cards do not load offers to try again with its results', async () => {
    const link = '?puzzle=gentle-1#rivals=1.abcd.AAAA.abcdef';
    let reloadedTo;
    const app = await follow(link, { solver: only(), reload: async ({ query }) => (reloadedTo = query) });
    expect(app.notices()).toEqual(['load-failed']);
    app.state().notices[0].action();
    expect(reloadedTo).toBe(link);
  });

  test('has its rivals at the first paint after a reload', async () => {
    const { world } = await follow(from(signed(1, 'Bo', PAR)));
    const app = await openApp(QUERY, { storage: world.storage, shown: world.shown, ...SAVED_SELDOM });
    expect(table(app)).toEqual(['1 Bo 39']);
  });

  test('to cards already won shows that win, and leaves the game in hand waiting', async () => {
    const [ann] = await player('Ann', LONGER);
    const inHand = await ann.tab('?game=cheops&deal=1');
    turnStock(inHand);
    const app = await again(ann, from(signed(1, 'Bo', PAR)));
    expect(app.attempt()).toMatchObject({ id: ann.attempt().id, interrupted: inHand.attempt().id });
    expect([app.state().dialog, app.stats()]).toEqual([null, ann.stats()]);
  });

  test('during a further try resumes that, under the standings', async () => {
    const [ann] = await player('Ann', LONGER);
    restart(ann);
    turnStock(ann);
    const app = await again(ann, from(signed(1, 'Bo', PAR)));
    expect([app.attempt().id, app.state().dialog]).toEqual([ann.attempt().id, 'rivals']);
  });

  test.each([
    (link) => `Deal 7 ★★☆ Can you do better? https://example.org/play/${link}`,
    (link) => `看看我们的排名。 example.org/${link}。加油`,
    (link) => ` (https://example.org/${link}). See you`,
  ])('works when it is pasted with its message: %#', async (message) => {
    const app = await openApp();
    expect(openPasted(app, message(from(signed(1, 'Bo', PAR))))).toBe(true);
    await settled();
    expect([app.world.query, table(app)]).toEqual([QUERY, ['1 Bo 39']]);
  });
});

test.each([
  '?today=goal&date=2026-12-24',
  '?today=puzzle&date=2026-12-24',
  '?journey=71',
  '?game=giza&daily=2026-12-24',
])('a result on %s reaches a friend', async (query) => {
  const app = await openApp(query);
  const game = wonGame({ start: app.attempt().history.start });
  play(app, game);
  expect(table(await follow(sharedBy(app, 'Ann')))).toEqual([`1 Ann ${app.position().moves}`]);
});

describe('a rival’s game', () => {
  const watch = (app) =>
    watchRival(
      app,
      standingsAtTable(app.state()).find(({ isMe }) => !isMe),
    );

  test('waits for the end of the player’s own, and then counts as a solution', async () => {
    const app = await follow(from(signed(1, 'Bo', PAR)));
    expect(canWatchRivals(app.state())).toBe(false);
    play(app, LOST);
    expect(canWatchRivals(app.state())).toBe(true);
    await watch(app);
    closeViewer(app);
    restart(app);
    play(app, PAR);
    expect([app.stats().wins, table(await follow(sharedBy(app, 'Ann')))]).toEqual([
      0,
      ['1 Bo 39', '2 Ann -4'],
    ]);
  });

  test('opens on its losing move, which is not taken for the player’s', async () => {
    const app = await follow(from(signed(1, 'Bo', LOST)), { solver: only('losingMove') });
    play(app, PAR);
    await watch(app);
    const { history, finding } = app.state().viewer;
    expect([finding.kind, history.cursor, history.steps.length]).toEqual([
      'move',
      finding.index,
      LOST.cursor,
    ]);
    expect(app.state().progress.loss).toEqual({});
  });

  test('parts from the player’s where they last stood alike', () => {
    const [first, , second] = legalMoves(seven.start.position);
    const turn = { kind: 'turn' };
    const game = (...moves) =>
      replay(
        seven.start,
        moves.map((move) => ({ move })),
      );
    expect(partingOf(game(turn, first), game(turn, turn))).toEqual({ index: 1, isSecond: false });
    const [ours, theirs] = [game(first, second, turn, turn), game(second, first, turn, turn)];
    expect(partingOf(ours, theirs)).toEqual({ index: 0, isSecond: false });
    const other = legalMoves(ours.steps[2].after.position)[0];
    expect(partingOf(ours, game(second, first, turn, other))).toEqual({ index: 3, isSecond: true });
    expect(partingOf(PAR, PAR)).toBeNull();
  });
});

test('a rematch is a fresh deal of the same game and level, and is still one after a reload', async () => {
  const app = await openApp('?game=cheops&level=hard');
  const before = app.attempt();
  getStuck(app);
  rematch(app);
  const { game, level, source, rematch: isRematch } = (await app.reload()).attempt();
  expect([game, level, isRematch]).toEqual([GAMES.cheops, 'hard', true]);
  expect(source).not.toEqual(before.source);
});

describe('removing a rival', () => {
  const link = from(signed(1, 'Bo', PAR), signed(2, 'Cy', LOST));
  const removeBo = (app) => removeRival(app, talliesOf(app.state().progress)[0].player);

  test('deletes their name, and an older export does not bring it back', async () => {
    const [app] = await player('Ann', LOST, link);
    const older = exported(app);
    const other = await openApp();
    bring(other, older);
    expect(tallies(other)).toEqual([
      ['Bo', 0, 1, 0],
      ['Cy', 0, 0, 1],
    ]);
    removeBo(app);
    bring(app, older);
    bring(other, exported(app));
    expect([tallies(app), tallies(other)]).toEqual([[['Cy', 0, 0, 1]], [['Cy', 0, 0, 1]]]);
    expect(exported(app)).not.toContain('"Bo"');
  });

  test('is undone by its way back, or by a link from them', async () => {
    const app = await follow(link);
    removeBo(app)();
    expect(table(app)).toEqual(['1 Bo 39', '2 Cy -4']);
    removeBo(app);
    expect(table(await again(app, link))).toEqual(['1 Bo 39', '2 Cy -4']);
  });
});

test('an undo out of a loss keeps its result', async () => {
  const [app] = await player('Ann', LOST);
  undo(app);
  expect(table(await app.reload())).toEqual(['1 me -4']);
});
