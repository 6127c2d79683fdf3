/**
 * Two devices with wrong clocks, each with two tabs left open, play the same few attempts and send them to and
 * fro. In the model a copy is the set of all moves ever made in it, so one is older if it is a subset of the
 * other. Throws at the first difference.
 */
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import seedrandom from 'seedrandom';
import { GAMES } from '../../src/engine/games';
import { legalMoves } from '../../src/engine/moves';
import { outcomeNow } from '../../src/progress/attempt';
import { unfinished } from '../../src/progress/find';
import { statsOf } from '../../src/progress/stats';
import { LINK_LIMITS, unpackProgress } from '../../src/progress/transfer/link';
import { droppedBy } from '../../src/progress/transfer/merging';
import { solve } from '../../src/solver/solve';
import { makeMove, redo, restart, undo } from '../../src/store/game/moves';
import { continueAttempt, newDeal } from '../../src/store/game/open';
import { importProgress } from '../../src/store/saving/replace';
import { catchUp } from '../../src/store/saving/saving';
import { NOON, getStuck, memoryStorage, openApp } from './app';
import { linked } from './transfer';

const HOUR = 3_600_000;
const isWithin = (a, b) => [...a.made].every((move) => b.made.has(move));
const beginsWith = (a, b) => `${a.moves} `.startsWith(`${b.moves} `);

export async function driveTwoDevices(seed, steps) {
  const random = seedrandom(seed);
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const done = {};
  const note = (name) => (done[name] = (done[name] ?? 0) + 1);
  let made = 0;

  /** A tab hears of each key that is written, as in a browser, and saves only at a paint. */
  async function createDevice(hours) {
    const device = {
      now: NOON + hours * HOUR,
      tabs: [],
      paints: [],
      keys: [],
      copies: new Map(),
      won: new Set(),
    };
    const storage = memoryStorage();
    for (const name of ['set', 'remove']) {
      const write = storage[name];
      storage[name] = (key, text) => (write(key, text), device.keys.push(key));
    }
    device.open = async (shown = null) => {
      const afterPaint = (work) => device.paints.push(work);
      const tab = await openApp('', { storage, shown, random, afterPaint, now: device.now });
      tab.platform.now = () => device.now;
      return tab;
    };
    for (let tab = 0; tab < 2; tab++) {
      device.tabs.push(await device.open());
      settle(device);
    }
    return device;
  }

  function settle({ tabs, paints, keys }) {
    while (paints.length + keys.length > 0) {
      paints.splice(0).forEach((work) => work());
      keys.splice(0).forEach((key) => tabs.forEach((tab) => catchUp(tab, key)));
    }
  }

  const play = (act) => (device, tab) => {
    const { history } = tab.attempt();
    act(tab);
    const { id, play, win, history: after } = tab.attempt();
    if (after === history) return;
    const before = device.copies.get(id);
    const fresh = after.steps.filter((step) => !history.steps.includes(step)).map(() => made++);
    const copy = {
      made: new Set([...(before?.made ?? []), ...fresh]),
      moves: play.moves,
      win: before?.win ?? win,
    };
    device.copies.set(id, { ...copy, isOver: outcomeNow(tab.attempt()) !== 'playing' });
    if (win) device.won.add(id);
  };

  function receive(device, tab, { link, copies, won }) {
    const { progress, today } = tab.state();
    const file = unpackProgress(link, progress).value;
    const told = droppedBy(file, progress, today).copies;
    const isTold = (id, isHere) => told.some((lost) => lost.goes.id === id && lost.isHere === isHere);
    assert.ok(importProgress(tab, file, 'merge'));
    const merged = tab.state().progress.attempt;

    const listed = Object.values(file.results).map(({ list }) => list);
    for (const id of won)
      if (file.attempt[id] || listed.some((list) => list.includes(`${id}.`))) device.won.add(id);
    for (const id of new Set([...device.copies.keys(), ...Object.keys(file.attempt)])) {
      const [ours, theirs] = [device.copies.get(id), file.attempt[id] && copies.get(id)];
      if (!merged[id]) {
        // Only the end of it has come.
        assert.ok(!ours?.win && !theirs?.win);
        assert.ok(!ours || ours.isOver || isTold(id, true), `${id} went without a word`);
        assert.ok(
          device.won.has(id) || [...copies, ...ended].some(([each, copy]) => each === id && copy.isOver),
        );
        device.copies.delete(id);
        note('resultOnly');
      } else if (!ours || !theirs) device.copies.set(id, ours ?? theirs);
      else if (isWithin(ours, theirs) || isWithin(theirs, ours)) {
        assert.ok(!isTold(id, true) && !isTold(id, false), `${id} has a needless warning`);
        const later = theirs.made.size > ours.made.size ? theirs : ours;
        // With the same moves made, they differ by undo and redo alone.
        const isSame = ours.made.size === theirs.made.size;
        device.copies.set(id, { ...later, ...(isSame && { isOver: merged[id].play.outcome !== 'playing' }) });
      } else {
        const stays = ({ moves, win }) => moves === merged[id].play.moves && win?.at === merged[id].win?.at;
        const isOurs =
          stays(ours) && (!stays(theirs) || isDeepStrictEqual(merged[id].trail, progress.attempt[id].trail));
        const [kept, lost] = isOurs ? [ours, theirs] : [theirs, ours];
        assert.ok(beginsWith(kept, lost) || isTold(id, !isOurs), `${id} lost moves without a word`);
        assert.ok(kept.win || (!lost.win && kept.made.size >= lost.made.size), `${id} kept the lesser copy`);
        device.copies.set(id, kept);
        note('playedOnBoth');
      }
    }
  }

  function check(device) {
    settle(device);
    for (const tab of device.tabs) {
      const { progress, attempt } = tab.state();
      assert.equal(statsOf(progress, GAMES.relaxed).wins, device.won.size);
      for (const { id } of unfinished(progress))
        assert.ok(!device.won.has(id) && !device.copies.get(id).isOver);
      for (const [id, { moves, win }] of device.copies) {
        // Games that are over make room for others.
        if (!progress.attempt[id] && (win || device.copies.get(id).isOver)) device.copies.delete(id);
        else assert.deepEqual([progress.attempt[id].play.moves, progress.attempt[id].win], [moves, win]);
      }
      assert.equal(!!attempt.win, device.won.has(attempt.id));
      if (progress.attempt[attempt.id]) assert.deepEqual(attempt.play, progress.attempt[attempt.id].play);
    }
    ended.push(
      ...[...device.copies].filter(([id, { isOver }]) => isOver && !ended.some(([each]) => each === id)),
    );
  }

  const devices = [await createDevice(0), await createDevice(-5)];
  const [links, ended] = [[], []];
  function pack(device, room) {
    const link = linked(oneOf(device.tabs), room);
    settle(device);
    links.push({ link, copies: new Map(device.copies), won: new Set(device.won) });
    return links.at(-1);
  }
  const otherThan = (device) => devices.find((each) => each !== device);

  const ACTIONS = {
    move: [
      12,
      play(
        (tab) => outcomeNow(tab.attempt()) === 'playing' && makeMove(tab, oneOf(legalMoves(tab.position()))),
      ),
    ],
    undo: [4, play(undo)],
    redo: [2, play(redo)],
    restart: [1, play((tab) => tab.attempt().win || restart(tab))],
    win: [2, play((tab) => solve(tab.position(), 5000).moves.forEach((move) => makeMove(tab, move)))],
    lose: [1, play(getStuck)],
    newDeal: [2, (_, tab) => newDeal(tab)],
    resume: [3, (_, tab) => continueAttempt(tab, oneOf(unfinished(tab.state().progress).slice(0, 2))?.id)],
    link: [3, (device, tab) => receive(device, tab, pack(otherThan(device)))],
    scan: [2, (device, tab) => receive(device, tab, pack(otherThan(device), LINK_LIMITS.code))],
    oldLink: [1, (device, tab) => links.length > 0 && receive(device, tab, oneOf(links))],
    reload: [
      1,
      async (device, tab) => (device.tabs[device.tabs.indexOf(tab)] = await device.open(tab.world.shown)),
    ],
  };

  const names = Object.keys(ACTIONS).flatMap((name) => Array(ACTIONS[name][0]).fill(name));
  for (let step = 1; step <= steps; step++) {
    const [name, device] = [oneOf(names), oneOf(devices)];
    device.now += 60_000;
    note(name);
    try {
      await ACTIONS[name][1](device, oneOf(device.tabs));
      check(device);
    } catch (cause) {
      throw new Error(`Seed ${seed}, step ${step}: ${name}`, { cause });
    }
  }
  return { done };
}
