/** Export and Send never write what import refuses. */
import { expect, test } from 'vitest';
import { recordOf } from '../../src/progress/attempt';
import { NO_PROGRESS, mergeProgress } from '../../src/progress/progress';
import { MAX_FILE_BYTES, forExport, formatFile, parseFile } from '../../src/progress/transfer/file';
import { unpackProgress } from '../../src/progress/transfer/link';
import { turnStock, undo } from '../../src/store/game/moves';
import { changeSettings } from '../../src/store/update';
import { openApp } from '../support/app';
import { deckWith } from '../support/positions';
import { bring, counts, exported, linked, winGames, withWins } from '../support/transfer';

async function longGames(count) {
  const app = await openApp(`?game=unlimited&deck=${deckWith({ 27: 'Kd' }).join('')}`);
  turnStock(app);
  const short = recordOf(app.attempt());
  const moves = Array.from({ length: 19_000 }, (_, move) => (move % 25 === 24 ? 'redeal' : 'turn')).join(' ');
  const long = Array.from({ length: count }, (_, at) => ({
    ...short,
    id: `long${at}`,
    play: { ...short.play, moves },
  }));
  const attempt = Object.fromEntries(long.map((each) => [each.id, each]));
  return { id: short.id, progress: mergeProgress(app.state().progress, { attempt }) };
}

test('eleven games of 19,000 moves are all exported and imported', async () => {
  const { progress } = await longGames(11);
  expect(Object.keys(parseFile(formatFile(forExport(progress)), NO_PROGRESS).value.attempt)).toHaveLength(12);
});

test('of more than a file may hold, only as many of the longest games as must are left out', async () => {
  const { id, progress } = await longGames(60);
  const part = forExport(progress);
  const { length } = formatFile(part);
  expect([length <= MAX_FILE_BYTES, length > MAX_FILE_BYTES - 100_000]).toEqual([true, true]);
  expect([id in part.attempt, part.results]).toEqual([true, progress.results]);
});

test.each([
  ['stamp', /("(?:at|\w+At)":)\d+/g],
  ['count', /("(?:revision|streakTurns|ms|moves|streak)":)\d+/g],
])('after a file with the greatest %s, play goes on and can be sent', async (_, field) => {
  const from = await withWins(1);
  changeSettings(from, { theme: 'dark' });
  const app = await openApp();
  bring(app, exported(from).replace(field, `$1${Number.MAX_SAFE_INTEGER}`));
  [turnStock, turnStock, undo].forEach((act) => act(app));
  expect(app.position().moves).toBe(2);
  winGames(app, 3);
  changeSettings(app, { theme: 'light' });
  const again = await app.reload();
  expect([again.notices(), again.stats().streak, again.state().settings.theme]).toEqual([[], 4, 'light']);
  expect(unpackProgress(linked(again), NO_PROGRESS).ok).toBe(true);
  const other = await openApp();
  bring(other, exported(again));
  expect(counts(other).wins).toBe(4);
});
