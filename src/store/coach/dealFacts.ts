/** Has the worker find out what it can about each deal: its level, its par, and what a loss can teach. */
import type { Played } from '../../coach/review';
import { canEverRemove, isWon } from '../../engine/outcome';
import { hasChoices } from '../../engine/rules';
import type { Attempt } from '../../progress/attempt';
import { current, playedMoves, type History } from '../../play/history';
import { keepSpareDeal } from '../game/deals';
import { noteDeal } from './facts';
import { keepLoss } from './puzzles';
import type { App, State } from '../state';

export const playedOf = (history: History): Played => ({
  start: history.start.position,
  moves: playedMoves(history).filter((move) => move.kind !== 'next'),
});

async function rateDeal(app: App, { id, game, history }: Attempt): Promise<void> {
  const rating = await app.solver.ask('rating', history.start.position);
  if (!rating || rating.verdict === 'unknown') return;
  const level = hasChoices(game.rules) ? rating.level : null;
  noteDeal(app, id, { winnable: rating.verdict === 'winnable', level });
}

async function findPar(app: App, { id, history }: Attempt, signal?: AbortSignal): Promise<void> {
  const line = await app.solver.ask('par', history.start.position, signal);
  if (line?.verdict === 'winnable')
    noteDeal(app, id, { par: { moves: line.moves.length, proved: line.shortest } });
}

export async function learnFromLoss(app: App, { game, history, winnable }: Attempt): Promise<void> {
  if (!hasChoices(game.rules) || winnable === false) return;
  const position = await app.solver.ask('avoidableLoss', playedOf(history));
  if (position) keepLoss(app, game, position);
}

const isUnrated = ({ game, winnable, level }: Attempt): boolean =>
  winnable === null || (winnable && level === null && hasChoices(game.rules));

const hasRunOut = ({ history }: Attempt): boolean =>
  !isWon(current(history)) && !canEverRemove(current(history));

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

    if (!before) return;
    // A loss is judged when the game can go no further, or is left while known to be lost.
    const ranOut =
      !opened &&
      attempt.history !== before.attempt.history &&
      hasRunOut(attempt) &&
      !hasRunOut(before.attempt);
    if (ranOut) void learnFromLoss(app, attempt);
    if (opened && before.verdict === 'unwinnable' && !hasRunOut(before.attempt))
      void learnFromLoss(app, before.attempt);
  }

  app.store.subscribe(follow);
  follow(app.store.getState());
}
