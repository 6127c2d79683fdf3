/** Has the worker find out what it can about each deal: its level, its par, and what a loss can teach. */
import { isDeadEnd } from '../engine/outcome';
import { hasChoices } from '../engine/rules';
import { outcomeNow, type Attempt } from '../progress/attempt';
import { current, playedMoves } from '../progress/history';
import { keepSpareDeal } from './deals';
import { noteDeal } from './facts';
import { keepLoss } from './puzzles';
import type { App, State } from './state';

async function rateDeal(app: App, { id, game, history }: Attempt): Promise<void> {
  const rating = await app.solver.ask('rating', history.start);
  if (!rating || rating.verdict === 'unknown') return;
  const level = hasChoices(game.rules) ? rating.level : null;
  noteDeal(app, id, { winnable: rating.verdict === 'winnable', level });
}

export async function findPar(app: App, { id, history }: Attempt, signal?: AbortSignal): Promise<void> {
  const line = await app.solver.ask('par', history.start, signal);
  if (line?.verdict === 'winnable')
    noteDeal(app, id, { par: { moves: line.moves.length, proved: line.shortest } });
}

async function learnFromLoss(app: App, { game, history, winnable }: Attempt): Promise<void> {
  if (!hasChoices(game.rules) || winnable === false) return;
  const position = await app.solver.ask('avoidableLoss', {
    start: history.start,
    moves: playedMoves(history),
  });
  if (position) keepLoss(app, game, position);
}

const isUnrated = ({ game, winnable, level }: Attempt): boolean =>
  winnable === null || (winnable && level === null && hasChoices(game.rules));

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
    if (opened || settings.deals !== before.settings.deals)
      void keepSpareDeal(app, attempt.game, settings.deals);

    if (!before || attempt.history === before.attempt.history) return;
    if (!opened && outcomeNow(attempt) === 'stuck') void learnFromLoss(app, attempt);
    const left = before.attempt;
    const gaveUp =
      opened &&
      outcomeNow(left) === 'playing' &&
      (before.verdict === 'unwinnable' || isDeadEnd(current(left.history)));
    if (gaveUp) void learnFromLoss(app, left);
  }

  app.store.subscribe(follow);
  follow(app.store.getState());
}
