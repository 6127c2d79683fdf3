/** Has the worker find out what it can about each deal: its level, its par, and whether its goal can be met. */
import type { RunSolution } from '../../coach/solveRun';
import type { Par } from '../../coach/stars';
import { gathers } from '../../engine/goals';
import { hasChoices } from '../../engine/rules';
import { lengthOf, type Run } from '../../play/run';
import { restoreAttempt, type Attempt } from '../../progress/attempt';
import { hasWon } from '../../progress/savedAttempt';
import { wayOf } from '../../progress/ways';
import { dealsFor, keepSpareDeal } from '../game/deals';
import { openSource } from '../game/links';
import { notify } from '../page/notices';
import type { App, BestTarget } from '../state';
import { noteDeal } from './facts';

async function rateDeal(app: App, { id, game, history }: Attempt): Promise<void> {
  const rating = await app.solver.ask('rating', history.start.position);
  if (!rating || rating.verdict === 'unknown') return;
  const level = hasChoices(game.rules) ? rating.level : null;
  noteDeal(app, id, { winnable: rating.verdict === 'winnable', level });
}

export const parOf = (line: RunSolution | null): Par | null =>
  line?.verdict === 'winnable' ? { moves: lengthOf(line.moves), proved: line.shortest } : null;

/** Finds the attempt's par, and notes it. */
export async function askPar(app: App, { id, history }: Attempt, signal?: AbortSignal): Promise<Par | null> {
  const par = parOf(await app.solver.ask('par', history.start, signal));
  if (par) noteDeal(app, id, { par });
  return par;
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

/** A linked goal is dealt as it is. Whenever it comes to the table out of reach, the player is told what can be had. */
async function checkGoal(app: App, { id, game, source, history: { start } }: Attempt): Promise<void> {
  if (source.kind !== 'challenge' || (await app.solver.ask('line', start))?.verdict !== 'unwinnable') return;
  const best = await bestTarget(app, start);
  if (app.store.getState().attempt.id !== id) return;
  const tryBest = (): void =>
    void openSource(app, game, { ...source, goal: { ...source.goal, target: best!.target } });
  notify(app, { code: 'out-of-reach', goal: source.goal, best, ...(best?.target && { action: tryBest }) });
}

/** The simulated players play for the game's own win, and see no pile's order. */
function isUnrated(attempt: Attempt): boolean {
  const { game, history, winnable, level } = attempt;
  if (history.start.goal || wayOf(attempt).openPiles || wayOf(attempt).drill) return false;
  return winnable === null || (winnable && level === null && hasChoices(game.rules));
}

/** A page may have closed before the par of a win was known, and with it the win's third star. */
export async function finishWins(app: App): Promise<void> {
  for (const id of Object.keys(app.store.getState().progress.attempt)) {
    const { progress, attempt: atTable } = app.store.getState();
    const saved = progress.attempt[id];
    const isWaiting = saved && hasWon(saved) && !saved.win!.hinted && !saved.par && saved.countedEarlier < 2;
    const attempt = isWaiting && id !== atTable.id && restoreAttempt(saved);
    if (!attempt) continue;
    if (isUnrated(attempt)) await rateDeal(app, attempt);
    await askPar(app, attempt);
  }
}

export function createDealFacts(app: App): { opened(): void; findPar(): void } {
  let seeking: { id: string; cancel: AbortController } | null = null;

  /** From the first move, so that the stars are ready at the win; and again then, in case the worker failed. */
  function findPar(): void {
    const { attempt, progress } = app.store.getState();
    if (seeking && seeking.id !== attempt.id) {
      // A win that has been left still needs its par, for its stars.
      if (!progress.attempt[seeking.id]?.win) seeking.cancel.abort();
      seeking = null;
    }
    if (!attempt.started || attempt.par || (seeking && !attempt.win)) return;
    seeking ??= { id: attempt.id, cancel: new AbortController() };
    void askPar(app, attempt, seeking.cancel.signal);
  }

  function study(): void {
    const { attempt, settings } = app.store.getState();
    void checkGoal(app, attempt);
    if (isUnrated(attempt)) void rateDeal(app, attempt);
    findPar();
    keepSpareDeal(app, attempt.game, dealsFor(settings, attempt.game));
  }

  return { opened: () => app.platform.afterPaint(study), findPar };
}
