/** Keeps the language in use the one that the link, else the setting, else the browser asks for. */
import { languageInUse, loadLanguage, switchTo } from '../../text/language';
import { matchLanguage, type Language } from '../../text/languages';
import type { App, State } from '../state';
import { dispatch } from '../update';
import { reloadPage } from './late';
import { notify } from './notices';

/** After this long an English game is better than an empty page. The language still takes over when it comes. */
const PATIENCE_MS = 4000;

/** A tag, or `auto` for the browser's. */
export const askedLanguage = ({ linkedLanguage, settings }: State): string =>
  linkedLanguage ?? settings.language;

export const languageFor = ({ store, platform }: App, asked = askedLanguage(store.getState())): Language =>
  matchLanguage(asked === 'auto' ? platform.languages() : [asked]);

/** Whether its catalogue could be had. */
export const fetchLanguage = (language: Language): Promise<boolean> =>
  loadLanguage(language).then(
    () => true,
    () => false,
  );

export const chooseLanguage = (app: App, language: string): void =>
  dispatch(app, { kind: 'settings', change: { language } }, { linkedLanguage: null });

async function follow(app: App, isRetry = false): Promise<void> {
  const language = languageFor(app);
  const loaded = await fetchLanguage(language);
  if (language !== languageFor(app) || language === languageInUse.getState()) return;
  if (loaded) return switchTo(language);
  // Some browsers never ask twice for a script.
  if (!isRetry || !(await reloadPage(app)))
    notify(app, { code: 'no-language', name: language.name, action: () => void follow(app, true) });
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
