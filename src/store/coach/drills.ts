/** Answering a drill, and its end. `tries.ts` judges the answers that are moves. */
import { dangerIn } from '../../coach/danger';
import type { Card } from '../../engine/cards';
import { gameKey } from '../../notation/rules';
import { NO_COACHING, livePosition, type App } from '../state';
import { addRecords } from '../update';
import { noteCoached } from './facts';

/** Has the solver say what the drill at the table was about. */
export async function explainDrill(app: App): Promise<void> {
  const { id, source, history } = app.store.getState().attempt;
  if (source.kind !== 'drill') return;
  const trap = await app.solver.ask('trap', { position: history.start.position, habit: source.habit });
  if (trap && app.store.getState().attempt.id === id) app.store.setState({ trial: { kind: 'solved', trap } });
}

/** The losses that were made from its position are solved with it. */
export function solveDrill(app: App): void {
  const { attempt, progress } = app.store.getState();
  const { game, source } = attempt;
  const losses = Object.entries(progress.loss).filter(
    ([, loss]) => source.kind === 'drill' && loss.game === gameKey(game) && loss.position === source.position,
  );
  addRecords(app, {
    loss: Object.fromEntries(losses.map(([key, loss]) => [key, { ...loss, solved: true }])),
  });
  noteCoached(app, { solved: true, task: null }, { ...NO_COACHING, selected: null, event: { kind: 'hint' } });
  void explainDrill(app);
}

/** The player says that this is the card in danger. */
export function pointAt(app: App, card: Card): void {
  const position = livePosition(app.store.getState());
  if (card === dangerIn(position)?.card) solveDrill(app);
  else app.store.setState({ trial: position.board.includes(card) ? { kind: 'safe', card } : null });
}

export function showDanger(app: App): void {
  const card = dangerIn(livePosition(app.store.getState()))?.card;
  if (card) app.store.setState({ trial: { kind: 'shown', card }, event: { kind: 'hint' } });
}
