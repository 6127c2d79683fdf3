import { SETTINGS_RECORD } from '../game/saveFormat';
import { DEFAULT_SETTINGS, type Settings } from '../game/settings';
import { cue } from './feedback';
import type { App } from './state';

export const storedSettings = ({ records }: Pick<App, 'records'>): Settings =>
  records.read(SETTINGS_RECORD) ?? DEFAULT_SETTINGS;

export function changeSettings(app: App, change: Partial<Settings>): void {
  const settings = { ...storedSettings(app), ...change };
  app.records.write(SETTINGS_RECORD, settings);
  app.store.setState({ settings });
}

export function toggleSound(app: App): void {
  const sound = !app.store.getState().settings.sound;
  changeSettings(app, { sound });
  cue(app, 'pick', { text: sound ? 'Sound on.' : 'Sound off.' });
}
