/** Fresh deals. A new deal never waits: the next winnable one is found in the background. */
import { GAMES, type GameId } from '../engine/games';
import { deal } from '../engine/position';
import { numberedDeck } from '../engine/shuffle';
import { beginAttempt, type Dealing } from '../game/attempt';
import { anyDeal, numbered, starterDeal } from '../game/dealings';
import type { Seat } from '../game/seat';
import { storedSettings } from './settings';
import type { App } from './state';

type Supply = Pick<App, 'platform' | 'records' | 'nextDeals'>;

const MOST_TRIES = 40;

export function freshDealing(app: Supply, game: GameId): Dealing {
  const chance = app.platform.random();
  if (!storedSettings(app).winnableOnly) return numbered(anyDeal(chance), null);
  const found = app.nextDeals.get(game);
  if (typeof found !== 'number') return numbered(starterDeal(game, chance), true);
  app.nextDeals.delete(game);
  return numbered(found, true);
}

export async function findNextDeal(app: App, game: GameId): Promise<void> {
  if (app.nextDeals.has(game) || !app.store.getState().settings.winnableOnly) return;
  app.nextDeals.set(game, 'searching');
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const number = anyDeal(app.platform.random());
    const verdict = await app.solver.ask('verdict', deal(GAMES[game].rules, numberedDeck(number)));
    if (verdict === 'winnable') return void app.nextDeals.set(game, number);
    if (verdict === null) break;
  }
  app.nextDeals.delete(game);
}

export function freshSeat(app: Supply, game: GameId, dealing: Dealing = freshDealing(app, game)): Seat {
  const id = Math.floor(app.platform.random() * 2 ** 53).toString(36);
  return { lineage: id, attempt: beginAttempt(id, GAMES[game], dealing), takeBack: null };
}
