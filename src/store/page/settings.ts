import type { Settings } from '../../progress/settings';
import type { App } from '../state';
import { dispatch } from '../update';

export const changeSettings = (app: App, change: Partial<Settings>): void =>
  dispatch(app, { kind: 'settings', change });

export function toggleSound(app: App): void {
  const on = !app.store.getState().settings.sound;
  dispatch(app, { kind: 'settings', change: { sound: on } }, { event: { kind: 'sound', on } });
}
