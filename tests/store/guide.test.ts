import { describe, expect, test, vi } from 'vitest';
import { PLACES, stagesOf } from '../../src/challenges/journey';
import { runVerdict, solveRun } from '../../src/coach/solveRun';
import { legalMoves } from '../../src/engine/moves';
import { advance, canPlay, NEXT_BOARD } from '../../src/play/run';
import { stageStars } from '../../src/progress/unlocks';
import { awaitsGuide, forkNow, isAtFork } from '../../src/store/coach/guide';
import { openStage } from '../../src/store/game/links';
import { askHint, makeMove, redo, restart } from '../../src/store/game/moves';
import { liveRun } from '../../src/store/state';
import { placeIdea } from '../../src/text/journey';
import { gameMessages } from '../../src/ui/screen/gameMessages';
import { shownOf } from '../../src/ui/table/shown';
import { changeSettings } from '../../src/store/update';
import { playMoves, settled } from '../support/app';
import { coached, drawn, message, only, reloaded, said, takenBack } from '../support/coached';

const open = (stage) => coached(`?journey=${stage}`, only('guide', 'losingMove', 'line', 'shortLine'));
const shortest = (app) => solveRun(liveRun(app.state()), 1_000_000).moves;
const marked = (app) =>
  [...shownOf(app.state(), false).marks].flatMap(([card, mark]) => (mark === 'partner' ? card : [])).sort();
const texts = (app) => gameMessages(app, app.state(), true).map(({ text }) => text);
const losing = (run) =>
  [...legalMoves(run.position), NEXT_BOARD].find(
    (move) => canPlay(run, move) && runVerdict(advance(run, move)) === 'unwinnable',
  );

/** A winning move, that leaves the marked cards alone if it can. */
function elsewhere(app) {
  const run = liveRun(app.state());
  const winning = legalMoves(run.position).filter((move) => runVerdict(advance(run, move)) === 'winnable');
  const pairs = winning.filter(({ cards }) => cards);
  return (
    pairs.find(({ cards }) => !cards.some((card) => forkNow(app.state()).cards.includes(card))) ??
    pairs[0] ??
    winning[0]
  );
}

describe.each(PLACES)('the first stage of %s', (place) => {
  const [stage] = stagesOf(place);
  test('marks cards, says the idea where it decides, and takes a losing move back at no cost', async () => {
    const app = await open(stage);
    expect(marked(app)).not.toEqual([]);
    while (!isAtFork(app.state())) {
      makeMove(app, elsewhere(app));
      await settled();
    }
    expect(texts(app)).toContain(placeIdea(place));

    const run = liveRun(app.state());
    makeMove(app, losing(run));
    await takenBack(app);
    expect(liveRun(app.state())).toBe(run);
    expect(said(app)).toMatch(/^Move taken back\. \w/);
    expect(message(app).action.note).toBe(undefined);
    message(app).action.run();
    expect(app.state().trial.told).toBe('answer');

    // The way here was not the shortest.
    restart(app);
    for (const move of shortest(app)) makeMove(app, move);
    expect(stageStars(app.state().progress)(stage)).toBe(3);
  });
});

test('the marks are the cards of the reason, and go once the idea has been used', async () => {
  const app = await open(21);
  playMoves(app, 'Jc+2s');
  await settled();
  expect([marked(app), texts(app)]).toEqual([
    ['Ad', 'Qd', 'Qs'],
    ['Watch the gold cards: this lesson is about them.'],
  ]);
  playMoves(app, '2d+Jh');
  await settled();
  playMoves(app, 'Ad+Qs');
  await settled();
  expect([said(app), marked(app)]).toEqual(['Right.', []]);
});

test('a losing move comes back after hurried moves, after a redo and after a reload', async () => {
  const app = await open(21);
  playMoves(app, 'Jc+2s 2d+Jh Ac+Qs turn turn');
  await takenBack(app);
  expect(app.position().moves).toBe(2);
  redo(app);
  await takenBack(app);
  expect(app.position().moves).toBe(2);
  redo(app);
  const again = await reloaded(app);
  await vi.waitFor(() => expect(again.position().moves).toBe(2), 5000);
});

test('a hint costs stars there as anywhere', async () => {
  const app = await open(1);
  askHint(app);
  await settled();
  expect(app.attempt().hinted).toBe(true);
});

test('the next stage has no marks, and lets a losing move stand', async () => {
  const app = await open(11);
  const ask = vi.spyOn(app.solver, 'ask');
  await openStage(app, 12);
  expect(marked(app)).toEqual([]);
  while (!losing(liveRun(app.state()))) makeMove(app, shortest(app)[0]);
  makeMove(app, losing(liveRun(app.state())));
  await settled();
  expect(ask.mock.calls.map(([topic]) => topic)).not.toContain('guide');
  expect(app.state().verdict).toBe('unwinnable');
});

test('with no solver nothing is praised, and a warning is given as in any game', async () => {
  const app = await open(21);
  playMoves(app, 'Jc+2s 2d+Jh');
  await settled();
  vi.spyOn(app.solver, 'ask').mockResolvedValue(null);
  playMoves(app, 'Ac+Qs');
  await settled();
  expect([app.position().moves, said(app), awaitsGuide(app.state())]).toEqual([3, undefined, false]);

  const warned = await coached('?journey=21', only());
  changeSettings(warned, { mistakes: 'warn' });
  playMoves(warned, 'Jc+2s 2d+Jh');
  await settled();
  playMoves(warned, 'Ac+Qs');
  expect(said(warned)).toMatch(/^Careful!/);
});

test.each([
  [
    41,
    '8h+5c 4h+9h turn 8d+5s Jh+2s 9s+4s turn Ah+Qh Qs+Ac 9d+4d redeal',
    'It would leave too few moves to win.',
  ],
  [41, '4h+9c', placeIdea('faiyum')],
  [51, 'As+Qc', 'The queen of spades needs that ace. The queen covers its other partners.'],
  [61, '8s+5d', 'It would put the goal out of reach.'],
])('under the goal of stage %i, %s is explained with no sum', async (stage, moves, why) => {
  const app = await open(stage);
  for (const move of moves.split(' ')) {
    playMoves(app, move);
    await settled();
  }
  await takenBack(app);
  expect(said(app)).toBe(`Move taken back. ${why}`);
});

test('after a move is taken back the goal’s cards stay marked, and a mere turn is not praised', async () => {
  const app = await open(71);
  makeMove(app, NEXT_BOARD);
  await takenBack(app);
  expect(shownOf(app.state(), false).marks.get('Kd')).toBe('wanted');
  playMoves(app, 'turn');
  await settled();
  expect(said(app)).toBe(undefined);
});

test('a turn that buries the waste’s card is explained and answered by the lesson, after a reload too', async () => {
  const app = await open(31);
  playMoves(app, 'turn');
  await takenBack(app);
  expect([said(app), marked(app)]).toEqual([`Move taken back. ${placeIdea('saqqara')}`, ['2s', 'Jd']]);
  const again = await reloaded(app);
  message(again).action.run();
  expect(drawn(again)).toEqual({ '2s': 'better', Jd: 'better', stock: 'blamed' });
});

test('the idea is said and praised wherever it can be used, though another move wins too', async () => {
  const app = await open(11);
  playMoves(app, 'turn turn');
  await settled();
  expect([texts(app), marked(app)]).toEqual([[placeIdea('bubastis')], expect.arrayContaining(['4d', '9s'])]);
  playMoves(app, '4d+9s');
  await settled();
  expect(said(app)).toBe('Right.');
});
