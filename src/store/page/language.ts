/** Keeps the language in use the one that the link, else the setting, else the browser asks for. */
import { languageInUse, type Language } from '../../text/language';
import { firstDayOf, loadLanguage, matchLanguage, type Offer } from '../../text/languages';
import { withLate } from './late';
import type { App, State } from '../state';
import { dispatch } from '../update';

/** After this long an English game is better than an empty page. The language still takes over when it comes. */
const PATIENCE_MS = 4000;

/** A tag, or `auto` for the browser's. */
export const askedLanguage = ({ linkedLanguage, settings }: State): string =>
  linkedLanguage ?? settings.language;

function wantedLanguage({ store, platform }: App): Offer {
  const asked = askedLanguage(store.getState());
  return matchLanguage(asked === 'auto' ? platform.languages() : [asked]);
}

export const firstDayOfWeek = (app: App): number => firstDayOf(wantedLanguage(app), app.platform.languages());

export const chooseLanguage = (app: App, language: string): void =>
  dispatch(app, { kind: 'settings', change: { language } }, { linkedLanguage: null });

function follow(app: App): Promise<void> {
  const offer = wantedLanguage(app);
  const use = (language: Language): void => {
    if (offer === wantedLanguage(app) && offer.tag !== languageInUse.getState().tag)
      languageInUse.setState(language, true);
  };
  return withLate(app, () => loadLanguage(offer), use);
}

/** Resolves when words can be shown, so that no English comes first. */
export async function startLanguage(app: App): Promise<void> {
  app.store.subscribe((state, before) => {
    if (askedLanguage(state) !== askedLanguage(before)) void follow(app);
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  await Promise.race([follow(app), new Promise((resolve) => (timer = setTimeout(resolve, PATIENCE_MS)))]);
  clearTimeout(timer);
}
