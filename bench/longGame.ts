import { statsRecord } from '../src/progress/saveFormat';
import { record } from '../src/progress/stats';
import { turnStock } from '../src/store/play';
import { openApp } from '../tests/support/app';
import { deckWith } from '../tests/support/positions';

/** What a browser holds after 50,000 games, in the middle of one of 10,000 moves. */
export async function longGameStorage(): Promise<Record<string, string>> {
  // A king left free keeps Unlimited Pyramid from ever being stuck.
  const app = await openApp(`?game=unlimited&deck=${deckWith({ 27: 'Kd' }).join('')}`);
  let { stats } = app.state();
  for (let game = 0; game < 50_000; game++)
    ({ stats } = record(stats, { ...app.state().seat.attempt, id: `${game}` }));
  app.records.write(statsRecord('unlimited'), stats);
  for (let move = 0; move < 10_000; move++) turnStock(app);
  return Object.fromEntries(app.world.storage.map);
}
