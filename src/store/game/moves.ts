/** The player's inputs to the game at the table. `play/inputs.ts` says what each means. */
import type { Card } from '../../engine/cards';
import { applyInput, type PlayInput } from '../../play/inputs';
import type { RunMove } from '../../play/run';
import { MAX_MOVES } from '../../progress/savedAttempt';
import { wayOf } from '../../progress/ways';
import { pointAt } from '../coach/drills';
import { warnAgainst } from '../coach/warning';
import { notify } from '../page/notices';
import type { App } from '../state';
import { dispatch } from '../update';
import { playAgain } from './open';

function act(app: App, input: PlayInput): void {
  const before = app.store.getState();
  const { attempt, selected, settings, viewer } = before;
  // A review shows other cards than those in play.
  if (viewer && ['pick', 'drop', 'move', 'stock'].includes(input.kind)) return;
  if (attempt.solved) return;
  if (wayOf(attempt).pointing) return input.kind === 'pick' ? pointAt(app, input.card) : clearSelection(app);
  const { history, ...shown } = applyInput({ history: attempt.history, selected }, input, settings.autoKings);
  if (!history) {
    app.store.setState(shown);
    const { event } = shown;
    if (event?.kind === 'mismatch' || (event?.kind === 'dropped' && !event.covered))
      app.tellCoach({ kind: 'mispaired' });
    return;
  }
  if (history.cursor > MAX_MOVES) return notify(app, { code: 'too-many-moves' });
  const isChosen = input.kind !== 'redo' && input.kind !== 'playOut';
  const move = shown.event?.kind === 'played' && isChosen && history.steps[shown.event.from]!.move;
  if (move && warnAgainst(app, move, input.kind === 'move')) return;
  dispatch(app, { kind: 'play', history }, shown);
  if (move) app.tellCoach({ kind: 'played', before, move });
  else app.tellCoach(input.kind === 'restart' ? { kind: 'restarted', before } : { kind: 'shifted' });
}

export const pickCard = (app: App, card: Card): void => act(app, { kind: 'pick', card });
/** A card that is being dragged is the only one picked. */
export const dragCard = (app: App, card: Card): void => app.store.setState({ selected: card, event: null });
export const dropCard = (app: App, card: Card, onto: Card | null): void =>
  act(app, { kind: 'drop', card, onto });
export const clearSelection = (app: App): void => app.store.setState({ selected: null });
export const makeMove = (app: App, move: RunMove): void => act(app, { kind: 'move', move });
/** Turns or redeals, whichever is due. The second half of a double tap, or a held key, is `again`. */
export const turnStock = (app: App, again = false): void => act(app, { kind: 'stock', again });
export const undo = (app: App): void => act(app, { kind: 'undo' });
export const redo = (app: App): void => act(app, { kind: 'redo' });
/** Ends a game in which turning the stock is all that is left. */
export const playOut = (app: App): void => act(app, { kind: 'playOut' });
/** Undoes back to the position after `cursor` moves. */
export const undoTo = (app: App, cursor: number): void => act(app, { kind: 'undoTo', cursor });

export const askHint = (app: App): void => app.tellCoach({ kind: 'hintAsked' });

/** After a win it is a new attempt, since only an attempt's first win is recorded. */
export function restart(app: App): void {
  const { win, solved } = app.store.getState().attempt;
  if (win || solved) playAgain(app);
  else act(app, { kind: 'restart' });
}
