/**
 * New deals. The worker keeps a spare one ready, and until it has, one of those shipped with the game
 * stands in. Only under house rules may the player have to wait for a search.
 */
import type { DealChoice, Level } from '../../coach/levels';
import { shippedDeal } from '../../coach/shipped';
import { hasHouseRules, type Game } from '../../engine/games';
import { hasChoices } from '../../engine/rules';
import { gameKey } from '../../notation/rules';
import type { App } from '../state';

export interface NewDeal {
  readonly deal: number;
  readonly winnable: boolean | null;
  readonly level: Level | null;
}

type Dealer = Omit<App, 'store'>;

/** Seven digits at most, so that the number is easy to pass on. */
const anyNumber = ({ platform }: Dealer): number => 1 + Math.floor(platform.random() * 9_900_000);

const spareKey = (game: Game, choice: DealChoice): string => `${gameKey(game)} ${choice}`;

export function dealAtOnce(app: Dealer, game: Game, choice: DealChoice): NewDeal | null {
  if (choice === 'any') return { deal: anyNumber(app), winnable: null, level: null };
  const spare = app.spareDeals.get(spareKey(game, choice));
  if (spare && spare !== 'searching' && spare !== 'none') {
    app.spareDeals.delete(spareKey(game, choice));
    return { ...spare, winnable: true };
  }
  if (hasHouseRules(game)) return null;
  const { deal, level } = shippedDeal(game.id, choice, app.platform.random());
  return { deal, winnable: true, level: hasChoices(game.rules) ? level : null };
}

/** Null if no winnable deal was found. Where a level is too rare, the deal is of the nearest. */
export async function searchDeal(app: App, game: Game, choice: DealChoice): Promise<NewDeal | null> {
  if (choice === 'any') return dealAtOnce(app, game, choice);
  const found = await app.solver.ask('deal', { rules: game.rules, choice, from: anyNumber(app) });
  return found && { ...found, winnable: true };
}

export async function keepSpareDeal(app: App, game: Game, choice: DealChoice): Promise<void> {
  const key = spareKey(game, choice);
  if (choice === 'any' || app.spareDeals.has(key)) return;
  app.spareDeals.set(key, 'searching');
  const found = await app.solver.ask('spareDeal', { rules: game.rules, choice, from: anyNumber(app) });
  // A shipped deal of the right level is better than a fresh one of another.
  const fits = found && (hasHouseRules(game) || choice === 'winnable' || (found.level ?? choice) === choice);
  if (fits) app.spareDeals.set(key, found);
  // Searching again at each new deal would keep a phone busy for nothing.
  else if (hasHouseRules(game)) app.spareDeals.set(key, 'none');
  else app.spareDeals.delete(key);
}
