/**
 * Three devices with wrong clocks that play, merge, reset and undo at random. Beside them runs a plain model,
 * in which progress is a set of attempts and a merge is a union. Throws at the first difference.
 */
import assert from 'node:assert/strict';
import seedrandom from 'seedrandom';
import { GAMES } from '../../src/engine/games';
import { unfinished } from '../../src/progress/find';
import { resultsOf, statsOf } from '../../src/progress/stats';
import { packProgress, unpackProgress } from '../../src/progress/transfer/link';
import { solve } from '../../src/solver/solve';
import { openSource } from '../../src/store/game/links';
import { makeMove, turnStock } from '../../src/store/game/moves';
import { continueAttempt } from '../../src/store/game/open';
import { bringBackProgress, importProgress, resetProgress, undoImport } from '../../src/store/saving/replace';
import { save } from '../../src/store/saving/saving';
import { NOON, getStuck, openApp } from './app';
import { bring, exported } from './transfer';

const HOUR = 3_600_000;
const NEVER_LOWERED = ['played', 'wins', 'stars', 'bestScore', 'longestStreak'];

/** Of facts such as `won ID`. */
const union = (...sets) => new Set(sets.flatMap((set) => [...set]));

export async function driveThreeDevices(seed, steps) {
  const random = seedrandom(seed);
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const options = { random, afterPaint() {} };
  const devices = [];
  for (const hours of [0, 5, -30]) {
    const app = await openApp('', { ...options, now: NOON + hours * HOUR });
    devices.push({ app, own: new Set(), imported: new Set(), replaced: false, aside: [] });
  }
  const factsOf = ({ own, imported }) => union(own, imported);
  const stats = ({ app }) => statsOf(app.state().progress, GAMES.relaxed);
  const files = [];
  const done = {};

  function play(device, finish) {
    const { app } = device;
    if (app.attempt().win) return;
    turnStock(app);
    finish(app);
    const { id, started, win } = app.attempt();
    if (started && app.state().event?.kind === 'played') device.own.add(`played ${id}`);
    if (win) device.own.add(`won ${id}`);
  }
  const tryToWin = (app) => solve(app.position(), 5000).moves.forEach((move) => makeMove(app, move));
  const deal = ({ app }) =>
    openSource(app, GAMES.relaxed, { kind: 'deal', deal: Math.floor(random() * 1e6) }, { afresh: true });

  function setAside(device) {
    device.aside.push(factsOf(device));
    Object.assign(device, { own: new Set(), imported: new Set(), replaced: false });
  }

  function merge(device, facts, act, ...others) {
    const [before, { head }] = [stats(device), device.app.storage];
    assert.ok(act());
    if (device.app.storage.head !== head)
      Object.assign(device, { own: factsOf(device), imported: facts, replaced: false });
    for (const earlier of [before, ...others])
      for (const figure of NEVER_LOWERED) assert.ok(stats(device)[figure] >= earlier[figure], figure);
  }

  const ACTIONS = {
    win: [10, async (device) => (await deal(device), play(device, tryToWin))],
    lose: [2, async (device) => (await deal(device), play(device, getStuck))],
    begin: [1, async (device) => (await deal(device), play(device, () => {}))],
    finish: [
      2,
      (device) => {
        const saved = oneOf(unfinished(device.app.state().progress));
        if (!saved) return;
        continueAttempt(device.app, saved.id);
        play(device, tryToWin);
      },
    ],
    changeClock: [1, ({ app }) => (app.world.now += (random() - 0.5) * 48 * HOUR)],
    export: [
      0.5,
      (device) => files.push({ text: exported(device.app), facts: factsOf(device), stats: stats(device) }),
    ],
    merge: [
      0.7,
      (device) => {
        const file = oneOf(files.slice(-4));
        if (file) merge(device, file.facts, () => bring(device.app, file.text), file.stats);
      },
    ],
    scan: [
      0.4,
      (device) => {
        const from = oneOf(devices).app;
        const { fragment } = packProgress(from.state().progress, from.attempt().id, 1400);
        const part = unpackProgress(fragment, device.app.state().progress).value;
        // A game counts though there was no room for its result.
        const facts = [...resultsOf(part, GAMES.relaxed), ...Object.values(part.attempt)].flatMap(
          ({ id, stars, win }) => (stars > 0 || win ? [`played ${id}`, `won ${id}`] : [`played ${id}`]),
        );
        merge(device, new Set(facts), () => importProgress(device.app, part, 'merge'));
      },
    ],
    replace: [
      0.2,
      (device) => {
        const file = oneOf(files.slice(-4));
        if (!file) return;
        assert.ok(bring(device.app, file.text, 'replace'));
        setAside(device);
        Object.assign(device, { imported: file.facts, replaced: true });
      },
    ],
    reset: [0.4, (device) => (assert.ok(resetProgress(device.app)), setAside(device))],
    undoImport: [
      0.5,
      (device) => {
        assert.ok(undoImport(device.app));
        const own = device.replaced ? union(device.own, device.aside.pop()) : device.own;
        Object.assign(device, { own, imported: new Set(), replaced: false });
      },
    ],
    bringBack: [
      0.7,
      (device) => {
        const before = stats(device);
        assert.ok(bringBackProgress(device.app));
        Object.assign(device, { own: union(device.own, device.aside.pop() ?? []), replaced: false });
        for (const figure of NEVER_LOWERED) assert.ok(stats(device)[figure] >= before[figure], figure);
      },
    ],
    reload: [
      0.5,
      async (device) => {
        const before = stats(device);
        const { storage, shown, now } = device.app.world;
        device.app = await openApp('', { ...options, storage, shown, now });
        save(device.app);
        assert.deepEqual(stats(device), before);
      },
    ],
  };

  function check(device) {
    const results = resultsOf(device.app.state().progress, GAMES.relaxed);
    const facts = results.flatMap(({ id, played, stars }) =>
      [played ? `played ${id}` : [], stars ? `won ${id}` : []].flat(),
    );
    assert.deepEqual(new Set(facts), factsOf(device));
    assert.equal(stats(device).played + stats(device).wins, facts.length);
  }

  const names = Object.keys(ACTIONS).flatMap((name) => Array(ACTIONS[name][0] * 10).fill(name));
  for (let step = 1; step <= steps; step++) {
    const [name, device] = [oneOf(names), oneOf(devices)];
    device.app.world.now = Math.floor(device.app.world.now) + 60_000;
    done[name] = (done[name] ?? 0) + 1;
    try {
      await ACTIONS[name][1](device);
      device.app.world.now = Math.floor(device.app.world.now);
      save(device.app);
      check(device);
    } catch (cause) {
      throw new Error(`Seed ${seed}, step ${step}: ${name}`, { cause });
    }
  }

  // In the end everything is brought back and merged all round, and the three must agree.
  for (const device of devices) while (device.aside.length > 0) ACTIONS.bringBack[1](device);
  for (const at of [0, 1, 2, 0]) assert.ok(bring(devices[(at + 1) % 3].app, exported(devices[at].app)));
  const all = union(...devices.map(factsOf));
  for (const device of devices) {
    check({ ...device, own: all });
    assert.deepEqual(stats(device), stats(devices[0]));
  }
  return { done, stats: stats(devices[0]) };
}
