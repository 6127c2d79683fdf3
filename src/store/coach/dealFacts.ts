/** Has the worker find out what it can about each deal: its level and its par. */
import { hasChoices } from '../../engine/rules';
import { lengthOf } from '../../play/run';
import type { Attempt } from '../../progress/attempt';
import { wayOf } from '../../progress/ways';
import { keepSpareDeal } from '../game/deals';
import type { App, State } from '../state';
import { noteDeal } from './facts';

async function rateDeal(app: App, { id, game, history }: Attempt): Promise<void> {
  const rating = await app.solver.ask('rating', history.start.position);
  if (!rating || rating.verdict === 'unknown') return;
  const level = hasChoices(game.rules) ? rating.level : null;
  noteDeal(app, id, { winnable: rating.verdict === 'winnable', level });
}

async function findPar(app: App, { id, history }: Attempt, signal?: AbortSignal): Promise<void> {
  const line = await app.solver.ask('par', history.start, signal);
  if (line?.verdict === 'winnable')
    noteDeal(app, id, { par: { moves: lengthOf(line.moves), proved: line.shortest } });
}

/** The simulated players play for the game's own win, and see no pile's order. */
function isUnrated(attempt: Attempt): boolean {
  const { game, history, winnable, level } = attempt;
  if (history.start.goal || wayOf(attempt).openPiles) return false;
  return winnable === null || (winnable && level === null && hasChoices(game.rules));
}

export function followDeals(app: App): void {
  let par: AbortController | null = null;

  function follow(state: State, before?: State): void {
    const { attempt, settings } = state;
    const opened = attempt.id !== before?.attempt.id;
    if (opened) {
      // A win still needs its par, for its stars.
      if (!before?.attempt.win) par?.abort();
      par = null;
      if (isUnrated(attempt)) void rateDeal(app, attempt);
    }
    // From the first move, so that the stars are ready at the win; and again then, in case the worker failed.
    const justWon = !!attempt.win && !before?.attempt.win;
    if (attempt.started && !attempt.par && (!par || justWon)) {
      par ??= new AbortController();
      void findPar(app, attempt, par.signal);
    }
    if (opened || settings.deals !== before.settings.deals) keepSpareDeal(app, attempt.game, settings.deals);
  }

  app.store.subscribe(follow);
  follow(app.store.getState());
}
