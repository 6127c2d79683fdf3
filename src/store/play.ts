/** The player's moves, and the ways to take them back. */
import type { Card } from '../engine/cards';
import { cardsOf, refusalOf, stockMove, type Move } from '../engine/moves';
import { outcomeOf } from '../engine/outcome';
import { withKingsTaken } from '../game/autoKings';
import * as histories from '../game/history';
import { describeEnd, describePlay, describeUndo } from '../game/narration';
import { readPick } from '../game/pick';
import { cardName, cardNames } from '../game/words';
import type { Sound } from '../platform/platform';
import { cue, dismissRead } from './feedback';
import { attemptNow, counted, sit } from './seating';
import { changeSettings } from './settings';
import { livePosition, type App } from './state';

function advance(app: App, history: histories.History, sound: Sound, text: string): void {
  const before = attemptNow(app);
  const aided = before.aided || history.cursor < before.history.cursor;
  dismissRead(app);
  const attempt = counted(app, { ...before, history, aided });
  sit(app, { lineage: app.store.getState().seat.lineage, attempt, takeBack: null });
  const position = histories.current(history);
  const ending = { won: 'win', stuck: 'stuck', playing: sound } as const;
  cue(app, ending[outcomeOf(position)], { text: `${text} ${describeEnd(position)}`.trim() });
}

function forward(app: App, history: histories.History): void {
  const from = app.store.getState().seat.attempt.history.cursor;
  const { move } = history.steps[from]!;
  const sound = move.kind !== 'remove' ? move.kind : move.cards.length > 1 ? 'pair' : 'king';
  advance(app, history, sound, describePlay(history, from));
}

export function makeMove(app: App, move: Move): void {
  const state = app.store.getState();
  if (state.viewer || refusalOf(livePosition(state), move)) return;
  const history = histories.push(state.seat.attempt.history, move);
  forward(app, state.settings.autoKings ? withKingsTaken(history) : history);
  if (!state.settings.welcomed && cardsOf(move).length > 1) changeSettings(app, { welcomed: true });
}

export function pickCard(app: App, card: Card): void {
  const state = app.store.getState();
  if (state.viewer) return;
  const pick = readPick(livePosition(state), state.selected, card);
  if (pick.kind === 'play') makeMove(app, pick.move);
  if (pick.kind === 'deselect') clearSelection(app);
  if (pick.kind === 'select') {
    app.store.setState({ selected: card });
    cue(app, 'pick', { text: '' });
  }
  if (pick.kind === 'covered') {
    cue(app, 'refuse', {
      text: `${cardName(card)} is covered by ${cardNames(pick.covers)}.`,
      refused: [card, ...pick.covers],
    });
  }
}

export const clearSelection = (app: App): void => app.store.setState({ selected: null });

/** Turns or redeals, whichever is due. */
export function turnStock(app: App): void {
  const position = livePosition(app.store.getState());
  const move = stockMove(position);
  if (move) makeMove(app, move);
  else if (outcomeOf(position) === 'playing') cue(app, 'refuse', { text: 'The stock cannot be turned.' });
}

export function undo(app: App): void {
  const { history } = app.store.getState().seat.attempt;
  if (histories.canUndo(history)) advance(app, histories.undo(history), 'undo', describeUndo(history));
}

export function redo(app: App): void {
  const { history } = app.store.getState().seat.attempt;
  if (histories.canRedo(history)) forward(app, histories.redo(history));
}

export function restart(app: App): void {
  const { history } = app.store.getState().seat.attempt;
  if (history.cursor > 0)
    advance(app, histories.restart(history), 'redeal', 'Restarted. Undo brings the game back.');
}

/** Undoes back to the position after `cursor` moves. */
export function undoTo(app: App, cursor: number): void {
  const { history } = app.store.getState().seat.attempt;
  if (cursor < history.cursor)
    advance(app, histories.seek(history, cursor), 'undo', `Back to before move ${cursor + 1}.`);
}
