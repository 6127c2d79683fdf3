// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { NO_PROGRESS } from '../../src/progress/progress';
import { NO_RESULT, packResults, resultsKey } from '../../src/progress/records/results';
import { decidedResults, recentOf } from '../../src/progress/stats';
import { changeSettings } from '../../src/store/update';
import { AppContext } from '../../src/ui/context';
import { FirstTry } from '../../src/ui/stats/FirstTry';
import { RecentGames } from '../../src/ui/stats/RecentGames';
import { openApp, win } from '../support/app';

afterEach(cleanup);

/** Oldest first: F was won at the first try, w later, 0 was lost, - never played, and ? is still in play. */
const results = (games, level, from = 0) =>
  [...games].map((game, at) => ({
    ...NO_RESULT,
    id: `game${from + at}`,
    at: from + at,
    level,
    played: game !== '-',
    stars: 'Fw'.includes(game) ? 3 : 0,
    firstTry: game === 'F',
    streakTurns: '0-'.includes(game) ? 1 : 0,
  }));

function lead(all) {
  const progress = { ...NO_PROGRESS, results: { [resultsKey('relaxed', 1)]: packResults(all) } };
  return render(<FirstTry results={decidedResults(progress, GAMES.relaxed)} />).container.textContent;
}

test('the lead figure is the share of decided games won at the first try, with or without a level', () => {
  const text = lead([...results('Fw0-', 'easy'), ...results('0', 'hard', 10), ...results('F?', null, 20)]);
  expect(text).toMatch(/^Won at the first try2 of 5.*40%Easy1 of 3Hard0 of 1$/);
});

test.each([
  ['FFFFFFFFF', null],
  ['FFFFF' + 'FFFFF?', 'Easy → 100% in your last 5, 100% before'],
  ['00000' + 'FFFF0', 'Easy ↑ 80% in your last 5, 0% before'],
  ['FFFFF' + 'wwwFF', 'Easy ↓ 40% in your last 5, 100% before'],
  ['F' + 'F0000' + '00--00F', 'Easy → 20% in your last 5, 20% before'],
  ['F'.repeat(30) + '0'.repeat(20) + '0F'.repeat(10), 'Easy ↑ 50% in your last 20, 0% before'],
])('the trend of %s sets the latest games against as many before', (games, trend) => {
  // Games of another level have no part in it.
  lead([...results('F', 'hard'), ...results(games, 'easy', 1)]);
  expect(screen.queryByText(/in your last/)?.textContent ?? null).toBe(trend);
});

test.each([
  [false, /\d+ points\d+ moves0:00/],
  [true, /^(?!.*(points|0:00)).*\d+ moves/],
])('with calm mode %s, a recent game reads %s', async (calm, line) => {
  const app = await openApp('?deal=7');
  win(app);
  changeSettings(app, { calm });
  const recent = recentOf(app.state().progress, GAMES.relaxed);
  render(
    <AppContext value={app}>
      <RecentGames game={GAMES.relaxed} recent={recent} results={[]} />
    </AppContext>,
  );
  fireEvent.click(screen.getByText('Recent games'));
  expect(screen.getByRole('listitem').textContent).toMatch(line);
});
