/** New deals. One is at hand for every game; under house rules the solver may have to find it first. */
import type { DealChoice, Level } from '../coach/levels';
import { hasHouseRules, type Game } from '../engine/games';
import { deal } from '../engine/position';
import { numberedDeck } from '../engine/shuffle';
import { gameKey } from '../notation/rules';
import { anyDeal, hasStarters, starterDeal } from '../progress/starters';
import type { App } from './state';

export interface NewDeal {
  readonly deal: number;
  readonly winnable: boolean | null;
  readonly level: Level | null;
}

const MOST_TRIES = 400;

export function dealAtOnce(app: Omit<App, 'store'>, game: Game, choice: DealChoice): NewDeal | null {
  const chance = app.platform.random();
  if (choice === 'any') return { deal: anyDeal(chance), winnable: null, level: null };
  const found = app.nextDeals.get(gameKey(game));
  if (typeof found !== 'number')
    return hasHouseRules(game) || !hasStarters(game.id)
      ? null
      : { deal: starterDeal(game.id, chance), winnable: true, level: null };
  app.nextDeals.delete(gameKey(game));
  return { deal: found, winnable: true, level: null };
}

/** Null if none was found. */
export async function searchDeal(app: App, game: Game, choice: DealChoice): Promise<NewDeal | null> {
  for (let tries = 0; tries < MOST_TRIES && choice !== 'any'; tries++) {
    const number = anyDeal(app.platform.random());
    const verdict = await app.solver.ask('verdict', deal(game.rules, numberedDeck(number)));
    if (verdict === 'winnable') return { deal: number, winnable: true, level: null };
    if (verdict === null) break;
  }
  return null;
}

export async function findNextDeal(app: App, game: Game): Promise<void> {
  const key = gameKey(game);
  if (app.nextDeals.has(key)) return;
  app.nextDeals.set(key, 'searching');
  const found = await searchDeal(app, game, app.store.getState().settings.deals);
  if (found) app.nextDeals.set(key, found.deal);
  else app.nextDeals.delete(key);
}
