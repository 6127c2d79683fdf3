/** Reviews and solutions, stepped through on the table. */
import type { Deck } from '../engine/cards';
import type { Game } from '../engine/games';
import type { Move } from '../engine/moves';
import { isWon, outcomeOf } from '../engine/outcome';
import type { Position } from '../engine/position';
import { canRedo, current, playedMoves, replay, seek, type History } from '../progress/history';
import { NEVER_WINNABLE } from './coach';
import { noteWatched } from './facts';
import { openSource } from './links';
import { formatDeck } from '../notation/cards';
import { notify } from './notices';
import { undoTo } from './play';
import { setOverlay } from './overlay';
import { livePosition, type App, type Viewer } from './state';

const lineFrom = (start: Position, moves: readonly Move[]): History =>
  seek(
    replay(
      start,
      moves.map((move) => ({ move })),
    ),
    0,
  );

const open = (app: App, viewer: Viewer): void =>
  setOverlay(app, { viewer, dialog: null, selected: null, hint: null });

function change(app: App, patch: Partial<Viewer>): void {
  app.store.setState(({ viewer }) => ({ viewer: viewer && { ...viewer, ...patch } }));
}

export const closeViewer = (app: App): void => setOverlay(app, { viewer: null });

async function examine(app: App, history: History): Promise<NonNullable<Viewer['finding']>> {
  if (!isWon(current(history))) {
    return (
      (await app.solver.ask('turningPoint', { start: history.start, moves: playedMoves(history) })) ?? {
        kind: 'unknown',
      }
    );
  }
  const par = await app.solver.ask('par', history.start);
  return par?.verdict === 'winnable' ? { kind: 'par', par } : { kind: 'unknown' };
}

export async function openReview(app: App): Promise<void> {
  const live = app.store.getState().attempt.history;
  const history = { ...live, steps: live.steps.slice(0, live.cursor) };
  open(app, { kind: 'review', history, playing: false, finding: null });
  const finding = await examine(app, history);
  const { viewer } = app.store.getState();
  if (viewer?.history.steps !== history.steps) return;
  change(app, { finding });
  // A player who has begun to step through the moves is left where they are.
  if (viewer.history !== history) return;
  if (finding.kind === 'move' || finding.kind === 'never')
    showMove(app, finding.kind === 'move' ? finding.index : 0);
}

export function watchLine(app: App, start: Position, moves: readonly Move[]): void {
  noteWatched(app, app.store.getState().attempt.history.start);
  open(app, { kind: 'solution', history: lineFrom(start, moves), playing: true, finding: null });
}

/** From where the player stands if that can be won, and otherwise from the deal. */
export async function watchSolution(app: App): Promise<void> {
  setOverlay(app, { dialog: null });
  const { history } = app.store.getState().attempt;
  const here = current(history);
  let verdict;
  for (const start of outcomeOf(here) === 'playing' ? [here, history.start] : [history.start]) {
    const solution = app.solutions.get(start) ?? (await app.solver.ask('line', start));
    if (livePosition(app.store.getState()) !== here) return;
    verdict = solution?.verdict;
    if (solution && verdict === 'winnable') return watchLine(app, start, solution.moves);
  }
  notify(app, {
    text:
      verdict === 'unwinnable'
        ? NEVER_WINNABLE
        : 'Not sure that this deal can be won: no solution was found.',
  });
}

/** Shows the position after `cursor` moves. */
export function showMove(app: App, cursor: number, playing = false): void {
  const { viewer } = app.store.getState();
  if (!viewer) return;
  const history = seek(viewer.history, cursor);
  change(app, { history, playing: playing && canRedo(history) });
}

export function togglePlaying(app: App): void {
  const { viewer } = app.store.getState();
  if (viewer) showMove(app, canRedo(viewer.history) ? viewer.history.cursor : 0, !viewer.playing);
}

export function playOnFrom(app: App, cursor: number): void {
  closeViewer(app);
  undoTo(app, cursor);
}

export const stepViewer = (app: App, by: number): void =>
  showMove(app, (app.store.getState().viewer?.history.cursor ?? 0) + by);

/** Deals the player's own cards, and plays a line from their start. */
export async function watchDeal(app: App, game: Game, deck: Deck, moves: readonly Move[]): Promise<void> {
  await openSource(app, game, { kind: 'deck', deck: formatDeck(deck) });
  watchLine(app, app.store.getState().attempt.history.start, moves);
}
