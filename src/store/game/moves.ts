/** The player's moves, and the ways to take them back. */
import type { Card } from '../../engine/cards';
import { refusalOf, stockMove, type Move } from '../../engine/moves';
import { outcomeOf } from '../../engine/outcome';
import { withKingsTaken } from '../../play/autoKings';
import * as histories from '../../play/history';
import { readPick } from '../../play/pick';
import { MAX_MOVES } from '../../progress/savedAttempt';
import { learnFrom } from '../coach/lessons';
import { notify, unanswered } from '../page/notices';
import { livePosition, type App, type TableEvent } from '../state';
import { dispatch } from '../update';

const historyOf = (app: App): histories.History => app.store.getState().attempt.history;

function advance(app: App, history: histories.History, event: TableEvent): void {
  dispatch(
    app,
    { kind: 'play', history },
    { event, notices: unanswered(app.store.getState()), searching: null },
  );
}

export function makeMove(app: App, move: Move): void {
  const state = app.store.getState();
  if (state.viewer || refusalOf(livePosition(state), move)) return;
  const pushed = histories.push(state.attempt.history, move);
  const history = state.settings.autoKings ? withKingsTaken(pushed) : pushed;
  if (history.cursor > MAX_MOVES) return notify(app, { code: 'too-many-moves' });
  advance(app, history, { kind: 'played', from: state.attempt.history.cursor });
  learnFrom(app, livePosition(state), move);
}

export function pickCard(app: App, card: Card): void {
  const state = app.store.getState();
  const { selected, viewer } = state;
  if (viewer) return;
  const pick = readPick(livePosition(state), selected, card);
  if (pick.kind === 'play') makeMove(app, pick.move);
  if (pick.kind === 'deselect') clearSelection(app);
  if (pick.kind === 'covered') app.store.setState({ event: { kind: 'covered', card, covers: pick.covers } });
  if (pick.kind === 'select') {
    const event: TableEvent = selected
      ? { kind: 'mismatch', cards: [selected, card] }
      : { kind: 'selected', card };
    app.store.setState({ selected: card, event });
  }
}

export const clearSelection = (app: App): void => app.store.setState({ selected: null });

/** Turns or redeals, whichever is due. */
export function turnStock(app: App): void {
  const position = livePosition(app.store.getState());
  const move = stockMove(position);
  if (move) makeMove(app, move);
  else if (outcomeOf(position) === 'playing') app.store.setState({ event: { kind: 'noTurn' } });
}

export function undo(app: App): void {
  const history = historyOf(app);
  if (histories.canUndo(history))
    advance(app, histories.undo(history), {
      kind: 'undone',
      move: histories.lastOwnMove(history)?.move ?? null,
    });
}

export function redo(app: App): void {
  const history = historyOf(app);
  if (histories.canRedo(history))
    advance(app, histories.redo(history), { kind: 'played', from: history.cursor });
}

export function restart(app: App): void {
  const history = historyOf(app);
  if (history.cursor > 0) advance(app, histories.restart(history), { kind: 'restarted' });
}

/** Undoes back to the position after `cursor` moves. */
export function undoTo(app: App, cursor: number): void {
  const history = historyOf(app);
  if (cursor < history.cursor)
    advance(app, histories.seek(history, cursor), { kind: 'wentBack', moves: history.cursor - cursor });
}
