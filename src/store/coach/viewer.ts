/** Stepping through a review on the table. */
import type { Verdict } from '../../solver/solve';
import { seek } from '../../play/history';
import { setOverlay } from '../update';
import type { App, State, Viewer } from '../state';

export function changeViewer(app: App, patch: Partial<Viewer>): void {
  app.store.setState(({ viewer }) => ({ viewer: viewer && { ...viewer, ...patch } }));
}

export const closeViewer = (app: App): void => setOverlay(app, { viewer: null });

/** Shows the position after `cursor` moves. */
export function showMove(app: App, cursor: number): void {
  const { viewer } = app.store.getState();
  if (viewer) changeViewer(app, { history: seek(viewer.history, cursor) });
}

export const stepViewer = (app: App, by: number): void =>
  showMove(app, (app.store.getState().viewer?.history.cursor ?? 0) + by);

/** Of the position on the table, which in a review is not the live one. Null until it is known. */
export function shownVerdict(state: State): Verdict | null {
  if (!state.viewer) return state.verdict;
  const { finding, history } = state.viewer;
  if (!finding) return null;
  if (finding.kind === 'move') return history.cursor <= finding.index ? 'winnable' : 'unwinnable';
  return ({ never: 'unwinnable', unknown: 'unknown', alive: 'winnable', par: 'winnable' } as const)[
    finding.kind
  ];
}
