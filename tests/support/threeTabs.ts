/** Three tabs of the real store, driven at random beside a plain model. Throws at the first difference. */
import assert from 'node:assert/strict';
import seedrandom from 'seedrandom';
import { GAMES } from '../../src/engine/games';
import { legalMoves } from '../../src/engine/moves';
import { outcomeOf } from '../../src/engine/outcome';
import { formatMove } from '../../src/notation/moves';
import { unfinished } from '../../src/progress/find';
import { KEPT } from '../../src/progress/records/attempts';
import { statsOf } from '../../src/progress/stats';
import { solve } from '../../src/solver/solve';
import { openSource } from '../../src/store/game/links';
import { chooseGame, continueAttempt, takeBackNewDeal, newDeal } from '../../src/store/game/open';
import { makeMove, redo, restart, undo } from '../../src/store/game/moves';
import { deleteOldProgress, undoImport } from '../../src/store/saving/replace';
import { setVisible } from '../../src/store/page/events';
import { save } from '../../src/store/saving/saving';
import { NOON, memoryStorage, openApp } from './app';
import { createModel } from './progressModel';
import { bring, exported } from './transfer';

const PLAYED = ['relaxed', 'thirteens'];

const movesOf = ({ steps, cursor }) => `${cursor} of ${steps.map(({ move }) => formatMove(move)).join(' ')}`;

export async function driveThreeTabs(seed, steps) {
  const random = seedrandom(seed);
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const storage = memoryStorage();
  const model = createModel(KEPT.unfinished);
  const done = {};
  const backups = [];
  const tabs = [];
  const paints = [];
  let now = NOON;
  let failing = false;
  /** While writes fail, the tabs cannot hear of each other. Who has changed what since? */
  const changedBy = new Map();
  let navigator = null;

  const openTab = (query, shown = null) =>
    openApp(query, { storage, shown, random, now, afterPaint: (work) => paints.push(work) }).then((app) => {
      app.platform.now = () => now;
      return app;
    });

  /** Storage may have taken a game’s end and refused its moves. Another tab on that game then deals anew. */
  function keepingUp(act) {
    const shown = tabs.map((tab) => tab.attempt().id);
    act();
    tabs.forEach((tab, at) => {
      if (tab.attempt().id === shown[at]) return;
      assert.ok((failing || changedBy.size > 0) && !model.isUnfinished(shown[at]));
      arrived(tab, null);
    });
  }
  const paint = () => keepingUp(() => paints.splice(0).forEach((work) => work()));
  const hear = (tab) => keepingUp(() => save(tab));

  function settle() {
    paint();
    [...tabs, ...tabs].forEach(hear);
    if (failing) return;
    changedBy.clear();
    navigator = null;
  }

  function check() {
    settle();
    for (const tab of failing ? [] : tabs) {
      const { progress, unsaved } = tab.state();
      assert.equal(unsaved, false);
      for (const game of PLAYED) {
        const { played, wins, streak } = statsOf(progress, GAMES[game]);
        assert.deepEqual({ played, wins, streak }, model.stats(game));
      }
      for (const { id } of unfinished(progress)) assert.ok(model.isUnfinished(id), `${id} has ended`);
      for (const { id, moves } of model.kept()) {
        const play = progress.attempt[id]?.play;
        assert.equal(`${play?.cursor} of ${play?.moves}`, moves);
      }
    }
    if (!failing) done.checked = (done.checked ?? 0) + 1;
  }

  /** Two tabs that play one attempt unheard of each other have no single right answer, so they take turns. */
  function playIn(tab, act) {
    const other = changedBy.get(tab.attempt().id);
    if (other && other !== tab) settle();
    const { id, history } = tab.attempt();
    if (failing && ((other && other !== tab) || (navigator && navigator !== tab && !other))) return;
    act(() => {
      const after = tab.attempt().history;
      if (after === history) return;
      changedBy.set(id, tab);
      model.play(id, outcomeOf(tab.position()), movesOf(after));
    });
  }

  const single = (action) => (tab) => playIn(tab, (note) => (action(tab), note()));

  /** Tells the model of the attempt that a tab has come to. */
  function arrived(tab, from) {
    const { id, game, chosen } = tab.attempt();
    if (!model.goBack(model.attempts.get(from), id)) model.goBack(model.latest(), id);
    model.open(id, game.id, chosen);
    changedBy.set(id, tab);
  }

  function mayNavigate(tab) {
    settle();
    if (failing && [...changedBy.values()].some((other) => other !== tab)) return false;
    return !!(navigator = tab);
  }

  const navigate = (action) => async (tab) => {
    if (!mayNavigate(tab)) return;
    const { event, attempt } = tab.state();
    await action(tab);
    if (tab.state().event !== event) arrived(tab, attempt.id);
  };

  const anySource = () =>
    random() < 0.5
      ? { kind: 'deal', deal: Math.floor(random() * 400) }
      : { kind: 'daily', date: `2026-11-1${Math.floor(random() * 10)}` };

  /** Closes a tab as a browser does, and opens another in its place. */
  async function reopen(tab, query, shown) {
    settle();
    if (failing) return null;
    setVisible(tab, false);
    return (tabs[tabs.indexOf(tab)] = await openTab(query, shown));
  }

  const ACTIONS = {
    move: [
      20,
      single(
        (tab) => legalMoves(tab.position()).length > 0 && makeMove(tab, oneOf(legalMoves(tab.position()))),
      ),
    ],
    undo: [4, single(undo)],
    redo: [2, single(redo)],
    // After a win it would begin a new attempt.
    restart: [1, single((tab) => tab.attempt().win || restart(tab))],
    win: [
      4,
      (tab) =>
        playIn(
          tab,
          (note) => (solve(tab.position(), 20_000).moves.forEach((move) => makeMove(tab, move)), note()),
        ),
    ],
    playToEnd: [
      2,
      (tab) =>
        playIn(tab, (note) => {
          while (outcomeOf(tab.position()) === 'playing') makeMove(tab, legalMoves(tab.position()).at(-1));
          note();
        }),
    ],
    newDeal: [
      5,
      (tab) => {
        if (!mayNavigate(tab)) return;
        const old = tab.attempt().id;
        newDeal(tab);
        model.newDeal(old, tab.attempt().id);
        [old, tab.attempt().id].forEach((id) => changedBy.set(id, tab));
      },
    ],
    goBack: [2, navigate(takeBackNewDeal)],
    link: [4, navigate((tab) => openSource(tab, GAMES[oneOf(PLAYED)], anySource()))],
    chooseGame: [2, navigate((tab) => chooseGame(tab, GAMES[oneOf(PLAYED)]))],
    resume: [2, navigate((tab) => continueAttempt(tab, oneOf(unfinished(tab.state().progress))?.id))],
    paint: [6, paint],
    hear: [4, hear],
    check: [3, check],
    reload: [
      0.5,
      async (tab) => {
        settle();
        const { id, history, started, win } = tab.attempt();
        if (!(id in tab.state().progress.attempt)) return;
        const again = await reopen(tab, tab.world.query, tab.world.shown);
        if (again)
          assert.deepEqual(
            [
              again.attempt().id,
              movesOf(again.attempt().history),
              again.attempt().started,
              again.attempt().win,
            ],
            [id, movesOf(history), started, win],
          );
      },
    ],
    followLink: [
      0.5,
      async (tab) => {
        const again = await reopen(tab, `?game=${oneOf(PLAYED)}&deal=${1000 + Math.floor(random() * 1e6)}`);
        if (again) arrived(again, null);
      },
    ],
    // Two processes write at once, and the loser's result is overwritten unseen.
    race: [
      1,
      (tab) => {
        settle();
        const before = [...storage.map].filter(([key]) => key.includes(':results:'));
        ACTIONS.win[1](tab);
        paint();
        for (const [key, text] of before) storage.map.set(key, text);
      },
    ],
    fail: [
      0.5,
      () => {
        settle();
        const share = oneOf([1, 0.5]);
        failing = true;
        storage.refuses = () => random() < share;
      },
    ],
    mend: [
      3,
      () => {
        if (!failing) return;
        storage.refuses = () => (failing = false);
        failing = false;
        check();
      },
    ],
    export: [0.1, (tab) => backups.push(exported(tab)) > 5 && backups.shift()],
    import: [
      0.2,
      (tab) => {
        settle();
        if (failing || backups.length === 0) return;
        const file = oneOf(backups);
        const how = random() < 0.5 ? 'merge' : 'replace';
        assert.ok(bring(tab, file, how));
        if (how === 'replace') assert.ok((settle(), undoImport(tab) && deleteOldProgress(tab)));
        arrived(tab, tab.attempt().id);
        check();
      },
    ],
  };

  for (const query of ['', '?game=thirteens', '?deal=7']) {
    tabs.push(await openTab(query));
    arrived(tabs.at(-1), null);
    settle();
  }
  const names = Object.keys(ACTIONS).flatMap((name) => Array(ACTIONS[name][0] * 10).fill(name));
  for (let step = 1; step <= steps; step++) {
    const name = oneOf(names);
    now += 1000;
    done[name] = (done[name] ?? 0) + 1;
    try {
      await ACTIONS[name][1](oneOf(tabs));
    } catch (cause) {
      throw new Error(`Seed ${seed}, step ${step}: ${name}`, { cause });
    }
  }
  storage.refuses = () => false;
  failing = false;
  check();
  return { done, attempts: model.attempts.size, stats: PLAYED.map(model.stats) };
}
