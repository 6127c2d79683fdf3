/** Has the worker find out what it can about each deal: its level, its par, and whether its goal can be met. */
import { gathers } from '../../engine/goals';
import { hasChoices } from '../../engine/rules';
import { lengthOf, type Run } from '../../play/run';
import type { Attempt } from '../../progress/attempt';
import { wayOf } from '../../progress/ways';
import { keepSpareDeal } from '../game/deals';
import { openSource } from '../game/links';
import { notify } from '../page/notices';
import type { App, BestTarget, State } from '../state';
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

/** The most points or cards that can be had, or the fewest moves that win: 0 if none do. Null with no worker. */
async function bestTarget({ solver }: App, run: Run): Promise<BestTarget | null> {
  if (gathers(run.goal)) {
    const found = await solver.ask('most', run);
    return found && { target: found.most, proved: found.proved };
  }
  const line = await solver.ask('shortLine', { ...run, goal: null });
  return line && { target: line.moves.length, proved: line.shortest || line.verdict === 'unwinnable' };
}

/**
 * A linked goal is dealt at once, and proved meanwhile. If it is out of reach the player is told what can be
 * had, and unless they have begun, the cards stay on the table as a plain game.
 */
async function checkGoal(app: App, { id, game, source, history: { start } }: Attempt): Promise<void> {
  if (source.kind !== 'challenge' || (await app.solver.ask('line', start))?.verdict !== 'unwinnable') return;
  const best = await bestTarget(app, start);
  const { attempt } = app.store.getState();
  if (attempt.id !== id) return;
  if (!attempt.started) await openSource(app, game, source.cards);
  const tryBest = (): void =>
    void openSource(app, game, { ...source, goal: { ...source.goal, target: best!.target } });
  notify(app, { code: 'out-of-reach', goal: source.goal, best, ...(best?.target && { action: tryBest }) });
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
      if (!attempt.started) void checkGoal(app, attempt);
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
