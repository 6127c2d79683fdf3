import { goOffline, keepLanguage } from '../../platform/offline';
import { languageInUse } from '../../text/language';
import { reloadPage } from './late';
import { notify } from './notices';
import type { App } from '../state';

/** Keeps an offline copy in the language in use, and offers each new release. */
export function startOffline(app: App): void {
  keepLanguage(languageInUse.getState().tag);
  languageInUse.subscribe(({ tag }) => keepLanguage(tag));
  goOffline(() => {
    // The notice promises that the game will be kept.
    if (!app.store.getState().unsaved)
      notify(app, { code: 'new-version', action: () => void reloadPage(app) });
  });
}
