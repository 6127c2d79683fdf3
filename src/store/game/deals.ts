/**
 * New deals. The worker keeps a spare one ready, and until it has, one of those shipped with the game
 * stands in. Only under house rules may the player have to wait for a search.
 */
import type { DealChoice, Level } from '../../coach/levels';
import { shippedDeal } from '../../coach/shipped';
import { hasHouseRules, type Game } from '../../engine/games';
import { hasChoices } from '../../engine/rules';
import { gameKey } from '../../notation/rules';
import type { Progress } from '../../progress/progress';
import type { Settings } from '../../progress/records/settings';
import type { App } from '../state';

export interface NewDeal {
  readonly deal: number;
  readonly winnable: boolean | null;
  readonly level: Level | null;
}

export type Dealer = Pick<App, 'platform' | 'spareDeals' | 'dealt'>;

/** What new deals of this game are to be. */
export const dealsFor = ({ deals, ownDeals }: Settings, game: Game): DealChoice =>
  ownDeals[gameKey(game)] ?? deals;

/** Seven digits at most, so that the number is easy to pass on. */
const anyNumber = ({ platform }: Dealer): number => 1 + Math.floor(platform.random() * 9_900_000);

const spareKey = (game: Game, choice: DealChoice): string => `${gameKey(game)} ${choice}`;

/** The numbers that this device has played, then those dealt since the page opened: the newest last. */
function dealtLately({ dealt }: Dealer, { recent, attempt }: Progress): number[] {
  const played = [...Object.values(attempt), ...Object.values(recent).sort((a, b) => a.at - b.at)];
  return [...played.flatMap(({ source }) => (source.kind === 'deal' ? source.deal : [])), ...dealt];
}

function takeSpare(app: Dealer, key: string): NewDeal | null {
  const spare = app.spareDeals.get(key);
  if (!spare || spare === 'none' || spare instanceof Promise) return null;
  app.spareDeals.delete(key);
  return { ...spare, winnable: true };
}

export const anyDeal = (app: Dealer): NewDeal => ({ deal: anyNumber(app), winnable: null, level: null });

export function dealAtOnce(app: Dealer, progress: Progress, game: Game, choice: DealChoice): NewDeal | null {
  if (choice === 'any') return anyDeal(app);
  const spare = takeSpare(app, spareKey(game, choice));
  if (spare || hasHouseRules(game)) return spare;
  const { deal, level } = shippedDeal(game.id, choice, app.platform.random(), dealtLately(app, progress));
  app.dealt.push(deal);
  return { deal, winnable: true, level: hasChoices(game.rules) ? level : null };
}

/** Null if no winnable deal was found. Where a level is too rare, the deal is of the nearest. */
export async function searchDeal(app: App, game: Game, choice: DealChoice): Promise<NewDeal | null> {
  if (choice === 'any') return anyDeal(app);
  const key = spareKey(game, choice);
  // A search for a spare has a head start, but may be waiting behind other work, so the two race.
  const race = new AbortController();
  const spare = app.spareDeals.get(key);
  if (spare instanceof Promise) void spare.then((found) => found && race.abort());
  const found = await app.solver.ask(
    'deal',
    { rules: game.rules, choice, from: anyNumber(app) },
    race.signal,
  );
  return found ? { ...found, winnable: true } : takeSpare(app, key);
}

export function keepSpareDeal(app: App, game: Game, choice: DealChoice, signal?: AbortSignal): void {
  const key = spareKey(game, choice);
  if (choice === 'any' || app.spareDeals.has(key)) return;
  const search = app.solver.ask('spareDeal', { rules: game.rules, choice, from: anyNumber(app) }, signal);
  app.spareDeals.set(key, search);
  signal?.addEventListener('abort', () => app.spareDeals.get(key) === search && app.spareDeals.delete(key));
  void search.then((found) => {
    if (signal?.aborted) return;
    // A shipped deal of the right level is better than a fresh one of another.
    const fits =
      found && (hasHouseRules(game) || choice === 'winnable' || (found.level ?? choice) === choice);
    if (fits) app.spareDeals.set(key, found);
    // Searching again at each new deal would keep a phone busy for nothing.
    else if (hasHouseRules(game)) app.spareDeals.set(key, 'none');
    else app.spareDeals.delete(key);
  });
}
