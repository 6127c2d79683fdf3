import { describe, expect, test, vi } from 'vitest';
import { dangerIn } from '../../src/coach/danger';
import { findDangerDeal } from '../../src/coach/puzzles/drill';
import { GAMES } from '../../src/engine/games';
import { recordOf } from '../../src/progress/attempt';
import { unfinished } from '../../src/progress/find';
import { habitLately } from '../../src/progress/records/losses';
import { solve } from '../../src/solver/solve';
import { namesPrice } from '../../src/store/coach/facts';
import { nextPractice, openDangerDrill, openDrill, openLosses } from '../../src/store/coach/practice';
import { openReview } from '../../src/store/coach/review';
import { giveAnswer } from '../../src/store/coach/tries';
import { openSource } from '../../src/store/game/links';
import { askHint, pickCard, restart, turnStock, undo } from '../../src/store/game/moves';
import { continueAttempt, newDeal } from '../../src/store/game/open';
import { hintedMove, shownPosition } from '../../src/store/state';
import { addRecords } from '../../src/store/update';
import { playMoves, settled } from '../support/app';
import { TRAP, blunder, coached, drawn, reloaded, said, takenBack } from '../support/coached';
import { dealt } from '../support/positions';

const drillOn = (position) => ({ kind: 'drill', position, habit: null, step: 1, own: true });
const solved = (app) => vi.waitFor(() => expect(app.state().trial?.kind).toBe('solved'), 5000);

describe('a habit', () => {
  /** The same trap again, with other idle cards. */
  async function loseAgain(app, idle) {
    await openSource(app, GAMES.relaxed, {
      kind: 'position',
      position: TRAP.split('position=')[1].replace('2cJc', idle),
    });
    blunder(app);
    await openReview(app);
  }

  test('is kept with its loss, once, with no review', async () => {
    const app = await coached(TRAP);
    blunder(app);
    playMoves(app, 'turn 2c+Jc');
    await settled();
    expect(Object.values(app.state().progress.loss)).toHaveLength(1);
    await openReview(app);
    await settled();
    expect(Object.values(app.state().progress.loss)).toMatchObject([
      { game: 'relaxed', position: TRAP.split('position=')[1], habit: 'lastPartner' },
    ]);
  });

  test('is kept as a lost game is left, and not as it is opened again', async () => {
    const app = await coached(TRAP);
    blunder(app);
    await settled();
    continueAttempt(app, app.attempt().id);
    await settled();
    expect(app.state().progress.loss).toEqual({});
    newDeal(app);
    await settled();
    expect(Object.values(app.state().progress.loss)).toHaveLength(1);
  });

  test('keeps its place when its loss is reviewed again', async () => {
    const app = await coached('');
    await loseAgain(app, '2cJc');
    const { loss } = app.state().progress;
    const later = app.platform.now() + 60_000;
    vi.spyOn(app.platform, 'now').mockReturnValue(later);
    await openReview(app);
    expect(app.state().progress.loss).toEqual(loss);
    await loseAgain(app, '3cTc');
    expect(Object.values(app.state().progress.loss).map(({ at }) => at)).toContain(later);
  });

  test('counts the same loss again after Try again, but not after a restart that is undone', async () => {
    const app = await coached('');
    const count = async () => (await openReview(app), habitLately(app.state().progress, 'lastPartner'));
    await loseAgain(app, '2cJc');
    restart(app);
    undo(app);
    expect(await count()).toBe(1);
    restart(app);
    blunder(app);
    expect([await count(), await count()]).toEqual([2, 2]);
  });

  test('has three drills, the player’s own first, each of which ends for good at its answer', async () => {
    let app = await coached('');
    await loseAgain(app, '2cJc');
    const lost = app.attempt().id;
    await openDrill(app, 'lastPartner');
    const start = app.position();
    playMoves(app, '7h+6s turn');
    await solved(app);
    [turnStock, undo].forEach((input) => input(app));
    app = await reloaded(app);
    expect([app.position().moves, shownPosition(app.state())]).toEqual([2, start]);
    expect(drawn(app)).toEqual({ '7h': 'better', '6s': 'better', '6d': 'blamed', '7c': 'partner' });
    expect(openLosses(app.state().progress, 'lastPartner')).toEqual([]);
    expect(unfinished(app.state().progress)).toMatchObject([{ id: lost, hinted: false }]);
    const drills = [app.attempt().source];
    for (let next; (next = nextPractice(app, app.attempt())); drills.push(app.attempt().source)) await next();
    expect(drills).toMatchObject([
      { step: 1, own: true },
      { step: 2, own: false },
      { step: 3, kind: 'danger' },
    ]);
    expect((await app.reload()).attempt().source).toEqual(drills[2]);
    await openSource(app, GAMES.relaxed, drills[0]);
    expect([app.position().moves, said(app)]).toEqual([0, expect.stringMatching(/^You lost from here/)]);
  });

  test.each([giveAnswer, askHint])(
    'costs stars by %o in its drill, and only the game on those cards',
    async (ask) => {
      const app = await coached('?deal=7');
      turnStock(app);
      const games = [app.attempt().id];
      const aided = () => games.map((id) => app.state().progress.attempt[id].hinted);
      await loseAgain(app, '2cJc');
      games.push(app.attempt().id);
      await openDrill(app, 'lastPartner');
      blunder(app);
      await takenBack(app);
      expect(aided()).toEqual([false, false]);
      ask(app);
      await vi.waitFor(() => expect(aided()).toEqual([false, true]));
    },
  );
});

test('in a drill Hint always names the price that the game on its cards would pay', async () => {
  const app = await coached(`${TRAP}&goal=moves:9`);
  addRecords(app, { learnt: { hintPrice: 1 } });
  expect(namesPrice(app.state())).toBe(false);
  await openSource(app, GAMES.relaxed, drillOn(TRAP.split('position=')[1]));
  expect(namesPrice(app.state())).toBe(true);
});

test('a drill whose right move clears the board is solved at once', async () => {
  const app = await coached('');
  await openSource(app, GAMES.relaxed, drillOn(`7c${'--'.repeat(27)}/6s2cJc/7h/1`));
  playMoves(app, '7c+6s');
  expect(app.attempt().solved).toBe(true);
});

test('a drill that was solved elsewhere does not mark a wrong try here as the right move', async () => {
  const app = await coached('');
  await openSource(app, GAMES.relaxed, drillOn(TRAP.split('position=')[1]));
  blunder(app);
  await takenBack(app);
  addRecords(app, { attempt: { [app.attempt().id]: { ...recordOf(app.attempt()), solved: true } } });
  expect(drawn(await reloaded(app))).toMatchObject({ '6s': 'better', '6d': 'blamed' });
});

describe('the card in danger', () => {
  test('is the one card with one partner, which the solver’s win gives it', () => {
    const places = Array.from({ length: 20 }, (_, seed) => {
      const start = dealt('relaxed', findDangerDeal(`${seed}`));
      const { card, partner, cutOff } = dangerIn(start);
      const { verdict, moves } = solve(start);
      const pair = moves.find(({ cards }) => cards?.includes(card)).cards;
      expect([verdict, [...pair].sort()]).toEqual(['winnable', [card, partner].sort()]);
      expect(cutOff.filter((each) => start.board.includes(each))).toHaveLength(3);
      return start.board.indexOf(card);
    });
    expect(new Set(places).size).toBeGreaterThan(3);
  });

  test('is asked for by a tap, and no tap makes a move', async () => {
    const app = await coached('');
    await openDangerDrill(app);
    const start = app.position();
    const { card } = dangerIn(start);
    turnStock(app);
    for (const other of start.board.filter((each) => each !== card)) {
      pickCard(app, other);
      expect(said(app)).toMatch(other[0] === 'K' ? /^A king/ : /^No, [2-4] cards can take/);
    }
    askHint(app);
    expect([hintedMove(app.state()).cards, app.attempt().solved]).toEqual([[card], false]);
    pickCard(app, card);
    expect([(await reloaded(app)).attempt().solved, app.position(), app.stats().played]).toEqual([
      true,
      start,
      0,
    ]);
  });
});
