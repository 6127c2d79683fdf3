/** Choosing what to play: a new deal, another game, or an attempt that is kept. */
import { isLevel, type DealChoice } from '../../coach/levels';
import { GAMES, hasHouseRules, type Game } from '../../engine/games';
import { deal } from '../../engine/position';
import { numberedDeck } from '../../engine/shuffle';
import { gameKey } from '../../notation/rules';
import { runOn } from '../../play/run';
import { beginAttempt, restoreAttempt, type Attempt } from '../../progress/attempt';
import { latestAttempt } from '../../progress/find';
import type { Progress } from '../../progress/progress';
import { settingsOf, type Settings } from '../../progress/records/settings';
import { isWatched } from '../../progress/reducer';
import { isUnfinished, type SavedAttempt } from '../../progress/savedAttempt';
import { latestResult } from '../../progress/stats';
import { isRecorded, wayOf } from '../../progress/ways';
import { anyDeal, dealAtOnce, dealsFor, keepSpareDeal, searchDeal, type Dealer, type NewDeal } from './deals';
import { notify } from '../page/notices';
import { dropDamaged } from '../saving/saving';
import type { App, State } from '../state';
import { newId } from '../saving/storage';
import { changeSettings, dispatch, openDialog, setOverlay, show } from '../update';

/** `deal` and `rematch` give up the attempt at the table, which may end the streak. `open` costs it nothing. */
type Manner = 'open' | 'deal' | 'rematch';

export function openAttempt(app: App, attempt: Attempt, manner: Manner = 'open'): void {
  const before = app.store.getState();
  dispatch(
    app,
    manner === 'rematch'
      ? { kind: 'deal', attempt: { ...attempt, rematch: true } }
      : { kind: manner, attempt },
    { dialog: null, viewer: null, searching: null, event: { kind: 'opened' } },
  );
  if (isWatched(before.progress, attempt) && isRecorded(attempt) && !attempt.win)
    notify(app, { code: 'watched' });
  app.tellCoach({ kind: 'opened', before: before.attempt.id === attempt.id ? null : before });
}

/** Null if there is none, or it turns out to be damaged. */
export function restore(app: App, saved: SavedAttempt | undefined): Attempt | null {
  const attempt = saved && restoreAttempt(saved, app.store.getState().attempt);
  if (saved && !attempt) dropDamaged(app, saved.id);
  return attempt ?? null;
}

export function openSaved(app: App, saved: SavedAttempt | undefined): boolean {
  const attempt = restore(app, saved);
  if (attempt) openAttempt(app, attempt);
  return !!attempt;
}

const chosenAttempt = ({ platform }: Pick<App, 'platform'>, game: Game, found: NewDeal): Attempt =>
  beginAttempt(newId(platform), game, {
    ...found,
    chosen: true,
    source: { kind: 'deal', deal: found.deal },
    start: runOn(deal(game.rules, numberedDeck(found.deal))),
  });

/** A deal for a table that has none, and cannot wait for a search. */
export function firstAttempt(app: Dealer, progress: Progress, { id }: Game): Attempt {
  const game = GAMES[id];
  const found = dealAtOnce(app, progress, game, dealsFor(settingsOf(progress.setting), game));
  return chosenAttempt(app, game, found ?? anyDeal(app));
}

/** When progress has changed under the table: that attempt, or else a new deal. Whatever lies over it stays. */
export function putOnTable(app: App, saved: SavedAttempt | undefined): void {
  const { attempt: before, progress } = app.store.getState();
  const attempt = (saved && restoreAttempt(saved, before)) ?? firstAttempt(app, progress, before.game);
  show(app, { attempt, progress });
  // The next result follows all of them, though the other device's clock is ahead.
  dispatch(app, { kind: 'open', attempt, earliest: latestResult(progress) + 1 });
  app.tellCoach({ kind: 'opened', before: null });
}

function noteOtherLevel(app: App, choice: DealChoice, { level }: NewDeal): void {
  if (level && isLevel(choice) && level !== choice)
    notify(app, { code: 'rare-level', wanted: choice, found: level });
}

async function dealAfterSearch(app: App, game: Game, choice: DealChoice, manner: Manner): Promise<void> {
  // A copy, by which this search knows that the player has not asked for something else since. A move on
  // the old table calls nothing off: that attempt is kept like any other.
  const searching = { ...game };
  setOverlay(app, { searching, dialog: null, viewer: null });
  const found = await searchDeal(app, game, choice);
  if (app.store.getState().searching !== searching) return;
  openAttempt(app, chosenAttempt(app, game, found ?? anyDeal(app)), manner);
  if (!found) notify(app, { code: 'no-winnable-deal' });
  else noteOtherLevel(app, choice, found);
}

/** A new deal of `game`. */
export function dealGame(app: App, game: Game, choice?: DealChoice, manner: Manner = 'open'): void {
  const { settings, progress } = app.store.getState();
  const wanted = choice ?? dealsFor(settings, game);
  const found = dealAtOnce(app, progress, game, wanted);
  if (!found) return void dealAfterSearch(app, game, wanted, manner);
  openAttempt(app, chosenAttempt(app, game, found), manner);
  noteOtherLevel(app, wanted, found);
}

/** In place of the attempt at the table, which is kept but may end the streak. */
export const newDeal = (app: App): void =>
  dealGame(app, app.store.getState().attempt.game, undefined, 'deal');

/** A new deal of the same game and level, to be sent to a rival. */
export function rematch(app: App): void {
  const { game, level } = app.store.getState().attempt;
  dealGame(app, game, level ?? undefined, 'rematch');
}

/** The attempt that choosing a game goes on with. A stuck one can still be undone, but a won one is over. */
export function attemptInHand(progress: Progress, game: Game): SavedAttempt | undefined {
  const latest = latestAttempt(progress, game);
  return latest?.play.outcome === 'won' ? undefined : latest;
}

export function chooseGame(app: App, game: Game): void {
  if (!openSaved(app, attemptInHand(app.store.getState().progress, game))) dealGame(app, game);
}

/** `deals` for this game alone. The level that all games follow needs no entry. */
function ownDealsWith(settings: Settings, game: Game, deals: DealChoice): Settings['ownDeals'] {
  const others = Object.entries(settings.ownDeals).filter(([key]) => key !== gameKey(game));
  return { ...Object.fromEntries(others), ...(deals !== settings.deals && { [gameKey(game)]: deals }) };
}

/** As `chooseGame`, but a stuck game, or one of other `deals`, gives way to a new deal. */
export function playWithRules(app: App, game: Game, deals?: DealChoice): void {
  const { settings, progress } = app.store.getState();
  const changes = deals && deals !== dealsFor(settings, game);
  if (changes) changeSettings(app, { ownDeals: ownDealsWith(settings, game, deals) });
  const latest = latestAttempt(progress, game);
  if (changes || latest?.play.outcome !== 'playing' || !openSaved(app, latest)) dealGame(app, game);
}

export const stopSearching = (app: App): void => setOverlay(app, { searching: null });

/** The cards at the table, as a new attempt. */
export function playAgain(app: App): void {
  const { game, history, ...facts } = app.store.getState().attempt;
  openAttempt(app, beginAttempt(newId(app.platform), game, { ...facts, start: history.start }));
}

export const continueAttempt = (app: App, id: string): void =>
  void openSaved(app, app.store.getState().progress.attempt[id]);

/** What the new deal at the table cost, if anything. */
export function costOfNewDeal({
  attempt: { givenUp },
  progress,
}: State): { unfinished: boolean; streak: number } | null {
  const before = givenUp && progress.attempt[givenUp.id];
  if (!before || (givenUp.streak === 0 && !isUnfinished(before))) return null;
  return { unfinished: isUnfinished(before), streak: givenUp.streak };
}

export function takeBackNewDeal(app: App): void {
  const { givenUp } = app.store.getState().attempt;
  if (givenUp) continueAttempt(app, givenUp.id);
}

/** The game that was interrupted for the detour at the table, while it is unfinished. */
export function waitingAttempt({ attempt: { interrupted }, progress }: State): SavedAttempt | null {
  const waiting = interrupted === null ? undefined : progress.attempt[interrupted];
  return waiting && isUnfinished(waiting) ? waiting : null;
}

/**
 * A level is for the new deals of every game, and a choice of no level for the game at the table alone.
 * A deal of the app's that is not yet begun gives way at once, and at no cost.
 */
export function chooseDeals(app: App, deals: DealChoice): 'now' | 'next' {
  if (isLevel(deals)) changeSettings(app, { deals });
  const { attempt, dialog, settings } = app.store.getState();
  if (deals !== dealsFor(settings, attempt.game))
    changeSettings(app, { ownDeals: ownDealsWith(settings, attempt.game, deals) });
  keepSpareDeal(app, attempt.game, deals);
  // Under house rules the deal may take a while, and would then close the dialog under the player's hand.
  if (attempt.started || wayOf(attempt).detour || attempt.givenUp || hasHouseRules(attempt.game))
    return 'next';
  dealGame(app, attempt.game);
  openDialog(app, dialog);
  return 'now';
}
