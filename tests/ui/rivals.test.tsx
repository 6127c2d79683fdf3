// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { easyDeal } from '../../src/challenges/daily';
import { addDays } from '../../src/notation/dates';
import { playedMoves } from '../../src/play/history';
import { outcomeNow } from '../../src/progress/attempt';
import { contestKey } from '../../src/progress/rivals/results';
import { noteAid, noteWatched } from '../../src/store/coach/facts';
import { makeMove, restart } from '../../src/store/game/moves';
import { openShare, standingsAtTable } from '../../src/store/rivals/own';
import { receiveResults } from '../../src/store/rivals/rivals';
import { addRecords } from '../../src/store/update';
import { AppContext } from '../../src/ui/context';
import { EndPanel } from '../../src/ui/end/EndPanel';
import { RivalLine } from '../../src/ui/rivals/RivalLine';
import { ShareDialog } from '../../src/ui/rivals/ShareAttempt';
import { ShareDay } from '../../src/ui/today/ShareDay';
import { openApp, win } from '../support/app';
import { only } from '../support/coached';
import { anyGame, contestOn, linkWith, signed, wonGame } from '../support/results';
import { follow, sharedBy } from '../support/rivals';

const QUERY = '?game=relaxed&deal=7';
const seven = contestOn(7);
const GAMES = {
  par: wonGame(seven, 1e6),
  longer: wonGame(seven),
  near: anyGame(seven, 2),
  far: anyGame(seven, 9),
};

HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = () => {};
afterEach(cleanup);

const play = (app, game) => playedMoves(game).forEach((move) => makeMove(app, move));
const against = (name, game, facts) => follow(linkWith(QUERY, seven, signed(1, name, game, facts)));
function show(app, element = <EndPanel end={outcomeNow(app.attempt())} />) {
  cleanup();
  return render(<AppContext value={app}>{element}</AppContext>).container;
}
const link = () => new URL(screen.getByRole('textbox', { name: 'Link' }).value);
async function received() {
  const { search, hash } = link();
  return standingsAtTable((await follow(search + hash)).state());
}

test.each([
  ['par', 'longer', false, 'You come first, by 1 move.', 'That puts me first.', 'Rematch'],
  [
    'longer',
    'par',
    false,
    'Ann comes first, 1 move ahead of you.',
    'That puts me in place 2 of 2.',
    'Rematch',
  ],
  [
    'longer',
    'par',
    true,
    'You come first. A win without help beats one with it.',
    'That puts me first.',
    'Rematch',
  ],
  ['par', 'par', false, 'Ann ties with you for first place.', 'That ties for first place.', 'Rematch'],
  ['par', 'far', false, 'You come first, by 4 cards.', 'That puts me first.', 'Rematch'],
  ['far', 'par', true, 'Ann comes first, 4 cards ahead of you.', 'I lost with 4 cards left.', 'Try again'],
  ['near', 'far', false, 'You come first, by 2 cards.', 'That puts me first.', 'Try again'],
])('%s against %s (aided: %s): %s', async (mine, theirs, aided, verdict, line, third) => {
  const app = await against('Ann', GAMES[theirs], { aided });
  play(app, GAMES[mine]);
  expect(show(app)).toHaveTextContent(verdict);
  const labels = screen.getAllByRole('button').map(({ textContent }) => textContent);
  expect(labels).toEqual(['Share your result', 'Compare games', third]);
  openShare(app);
  expect(show(app, <ShareDialog />)).toHaveTextContent(line);
});

test('a goal’s losses are compared by their count', async () => {
  const contest = { ...seven, start: { ...seven.start, goal: { kind: 'score', target: 1290 } } };
  const app = await follow(
    linkWith(`${QUERY}&goal=score:1290`, contest, signed(1, 'Ann', anyGame(contest, 2))),
  );
  const theirs = 1290 - standingsAtTable(app.state())[0].result.short;
  expect(show(app, <RivalLine quiet={false} />)).toHaveTextContent(`Ann reached ${theirs} of 1,290.`);
  cleanup();
  play(app, anyGame(contest, 9));
  const mine = 1290 - app.attempt().history.steps.at(-1).after.goal.target;
  expect(show(app)).toHaveTextContent(`Ann comes first, ${theirs - mine} points ahead of you.`);
});

test('a goal that one met and the other missed gives the loser’s count, on both sides', async () => {
  const query = `${QUERY}&goal=score:1000`;
  const [ann, bo] = [await follow(query), await follow(query)];
  const start = ann.attempt().history.start;
  play(ann, wonGame({ start }));
  play(bo, anyGame({ start }, 9));
  const count = 1000 - standingsAtTable(bo.state())[0].result.short;
  const [fromAnn, fromBo] = [sharedBy(ann, 'Ann'), sharedBy(bo, 'Bo')].map((each) =>
    each.slice(query.length),
  );
  receiveResults(ann, fromBo);
  receiveResults(bo, fromAnn);
  expect(show(ann)).toHaveTextContent(`You come first. Bo reached ${count} of 1,000.`);
  expect(show(bo)).toHaveTextContent(`Ann comes first. You reached ${count} of 1,000.`);
});

test('a game after the solution says that it does not count, and offers no result', async () => {
  const app = await against('Ann', GAMES.longer);
  noteWatched(app, seven.start.position);
  expect(show(app, <RivalLine quiet={false} />)).toHaveTextContent('this try will not count');
  cleanup();
  play(app, GAMES.par);
  expect(show(app)).toHaveTextContent(
    'Ann won in 40 moves. A game played after watching a solution or a rival has no result.',
  );
  expect(screen.getAllByRole('button')[0]).toHaveTextContent(/^Share$/);
});

test('a worse try leaves the best one in the standings, and says so', async () => {
  const app = await against('Ann', GAMES.longer);
  play(app, GAMES.par);
  restart(app);
  play(app, GAMES.far);
  expect(show(app)).toHaveTextContent('You come first, by 1 move. Your best try stands.');
});

test.each(['<img src=x>', '$& {name} #', '\\u0041\\x41', '\ufffc'])(
  'the name %s stays text',
  async (name) => {
    const page = show(await against(name, GAMES.longer), <RivalLine quiet={false} />);
    expect([page.querySelector('p').textContent, page.querySelector('img')]).toEqual([
      `${name} won in 40 moves.`,
      null,
    ]);
  },
);

test('Share owns up to help, its link follows the name, and the name is remembered', async () => {
  const app = await openApp(QUERY);
  noteAid(app);
  play(app, GAMES.longer);
  openShare(app);
  expect(show(app, <ShareDialog />)).toHaveTextContent('★☆☆ Won in 40 moves and 0:00. I had help.');
  act(
    () => void fireEvent.change(screen.getByLabelText('Your name'), { target: { value: '🐪'.repeat(30) } }),
  );
  expect(await received()).toMatchObject([{ player: { name: '🐪'.repeat(24) }, result: { aided: true } }]);
  show(await app.reload(), <ShareDialog />);
  expect(screen.getByLabelText('Your name')).toHaveValue('🐪'.repeat(24));
});

test('a win that is shared from a fresh deal of its cards has its par and its stars', async () => {
  const app = await follow(QUERY, { solver: only('par') });
  addRecords(app, { own: { [contestKey(seven)]: { result: signed(1, '', GAMES.longer).result, at: 1 } } });
  openShare(app);
  show(app, <ShareDialog />);
  expect(await screen.findByText(/par/)).toHaveTextContent('★★★ Won in 40 moves (par 39)');
});

const date = Array.from({ length: 30 }, (_, back) => addDays('2026-12-25', -back)).find(easyDeal);

test.each([`?today=easy&date=${date}`, `?game=relaxed&daily=${date}`, `?game=giza&daily=${date}`])(
  'sharing the day after a win of %s links to that deal, with its result',
  async (query) => {
    const app = await openApp(query);
    win(app);
    show(app, <ShareDay date={date} />);
    expect(link().search).toBe(query);
    expect(await received()).toMatchObject([{ result: { moves: app.position().moves } }]);
  },
);
