/** What browsers hold after much play, for the page benchmark. */
import { GAME_IDS, GAMES } from '../src/engine/games';
import { legalMoves } from '../src/engine/moves';
import { KEPT } from '../src/progress/records/attempts';
import { openSource } from '../src/store/game/links';
import { makeMove, turnStock } from '../src/store/game/moves';
import { save } from '../src/store/saving/saving';
import { addRecords } from '../src/store/update';
import { getStuck, openApp } from '../tests/support/app';
import { manyGames } from '../tests/support/manyGames';
import { deckWith } from '../tests/support/positions';

type Stored = Record<string, string>;

const GAMES_PLAYED = 50_000;
/** Saved once, at the end. */
const NO_PAINT = { afterPaint: (): void => {} };

/** 50,000 games spread over all nine, and as many attempts as are kept. */
export async function muchProgress(): Promise<Stored> {
  const app = await openApp('', NO_PAINT);
  const games = Object.values(GAMES).filter(({ rules }) => rules.redeals !== Infinity);
  for (let deal = 0; deal < KEPT.finished; deal++) {
    await openSource(app, games[deal % games.length]!, { kind: 'deal', deal });
    getStuck(app);
  }
  // Relaxed Pyramid, as on a first visit, so that the same table is drawn.
  for (let deal = 1000; deal < 1000 + KEPT.unfinished; deal++) {
    await openSource(app, GAMES.relaxed, { kind: 'deal', deal });
    for (let move = 0; move < 20; move++) makeMove(app, legalMoves(app.position())[0]!);
  }
  for (const id of GAME_IDS) addRecords(app, manyGames(id, Math.ceil(GAMES_PLAYED / GAME_IDS.length)));
  save(app);
  return Object.fromEntries(app.world.storage.map);
}

/** The middle of a game of 10,000 moves. */
export async function longGameStorage(): Promise<Stored> {
  // A king left free keeps Unlimited Pyramid from ever being stuck.
  const app = await openApp(`?game=unlimited&deck=${deckWith({ 27: 'Kd' }).join('')}`, NO_PAINT);
  for (let move = 0; move < 10_000; move++) turnStock(app);
  save(app);
  return Object.fromEntries(app.world.storage.map);
}
