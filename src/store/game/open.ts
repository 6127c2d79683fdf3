/** Choosing what to play: a new deal, another game, or an attempt that is kept. */
import { isLevel, type DealChoice } from '../../coach/levels';
import { GAMES, type Game } from '../../engine/games';
import { deal } from '../../engine/position';
import { numberedDeck } from '../../engine/shuffle';
import { beginAttempt, isCounted, type Attempt } from '../../progress/attempt';
import { latestAttempt } from '../../progress/find';
import type { Progress } from '../../progress/progress';
import { settingsOf } from '../../progress/settings';
import { isWatched } from '../../progress/reducer';
import { isUnfinished, restoreAttempt, type SavedAttempt } from '../../progress/savedAttempt';
import { dealAtOnce, searchDeal, type NewDeal } from './deals';
import { notify, unanswered } from '../page/notices';
import { setOverlay } from '../page/overlay';
import { dropDamaged } from '../saving/saving';
import type { App, State } from '../state';
import { newId } from '../saving/storage';
import { dispatch } from '../update';

type Way = 'open' | 'deal';

export function openAttempt(app: App, attempt: Attempt, kind: Way = 'open'): void {
  const state = app.store.getState();
  const cannotCount = isWatched(state.progress, attempt) && isCounted(attempt) && !attempt.win;
  const notices = [...unanswered(state), ...(cannotCount ? [{ code: 'watched' } as const] : [])];
  dispatch(
    app,
    { kind, attempt },
    { dialog: null, viewer: null, searching: null, notices, event: { kind: 'opened' } },
  );
}

/** False if there is none, or it turns out to be damaged. */
export function openSaved(app: App, saved: SavedAttempt | undefined): boolean {
  const attempt = saved && restoreAttempt(saved, app.store.getState().attempt);
  if (attempt) openAttempt(app, attempt);
  else if (saved) dropDamaged(app, saved.id);
  return !!attempt;
}

const chosenAttempt = ({ platform }: Pick<App, 'platform'>, game: Game, found: NewDeal): Attempt =>
  beginAttempt(newId(platform), game, 'chosen', {
    ...found,
    source: { kind: 'deal', deal: found.deal },
    start: deal(game.rules, numberedDeck(found.deal)),
  });

/** A deal for a table that has none, and cannot wait for a search. */
export function firstAttempt(app: Omit<App, 'store'>, progress: Progress, { id }: Game): Attempt {
  const game = GAMES[id];
  const found = dealAtOnce(app, game, settingsOf(progress.settings).deals);
  return chosenAttempt(
    app,
    game,
    found ?? dealAtOnce(app, game, 'winnable') ?? dealAtOnce(app, game, 'any')!,
  );
}

function noteOtherLevel(app: App, choice: DealChoice, { level }: NewDeal): void {
  if (level && isLevel(choice) && level !== choice)
    notify(app, { code: 'rare-level', wanted: choice, found: level });
}

async function dealAfterSearch(app: App, game: Game, choice: DealChoice, way: Way): Promise<void> {
  // A copy, by which this search knows that the player has not moved or asked for something else since.
  const searching = { ...game };
  setOverlay(app, { searching, dialog: null, viewer: null });
  const found = await searchDeal(app, game, choice);
  if (app.store.getState().searching !== searching) return;
  openAttempt(app, chosenAttempt(app, game, found ?? dealAtOnce(app, game, 'any')!), way);
  if (!found) notify(app, { code: 'no-winnable-deal' });
  else noteOtherLevel(app, choice, found);
}

/** A new deal of `game`. By the way of `open`, it costs the attempt at the table nothing. */
export function dealGame(app: App, game: Game, choice?: DealChoice, way: Way = 'open'): void {
  const wanted = choice ?? app.store.getState().settings.deals;
  const found = dealAtOnce(app, game, wanted);
  if (!found) return void dealAfterSearch(app, game, wanted, way);
  openAttempt(app, chosenAttempt(app, game, found), way);
  noteOtherLevel(app, wanted, found);
}

/** In place of the attempt at the table, which is kept but may end the streak. */
export const newDeal = (app: App, choice?: DealChoice): void =>
  dealGame(app, app.store.getState().attempt.game, choice, 'deal');

export function chooseGame(app: App, game: Game): void {
  if (!openSaved(app, latestAttempt(app.store.getState().progress, game))) dealGame(app, game);
}

export const continueAttempt = (app: App, id: string): void =>
  void openSaved(app, app.store.getState().progress.attempts[id]);

/** What the new deal at the table cost, if anything. Select it with `useShallow`. */
export function leftOffer({
  attempt: { left },
  progress,
}: State): { unfinished: boolean; streak: number } | null {
  const before = left && progress.attempts[left.id];
  if (!before || (left.streak === 0 && !isUnfinished(before))) return null;
  return { unfinished: isUnfinished(before), streak: left.streak };
}

export function goBackToLeft(app: App): void {
  const { left } = app.store.getState().attempt;
  if (left) continueAttempt(app, left.id);
}

/** The game that was put down for the daily or link at the table, while it is unfinished. */
export function waitingAttempt({ attempt: { putDown }, progress }: State): SavedAttempt | null {
  const waiting = putDown === null ? undefined : progress.attempts[putDown];
  return waiting && isUnfinished(waiting) ? waiting : null;
}
