import { goOffline, keepLanguage } from '../../platform/offline';
import { noticeText } from '../../text/en/notices';
import { languageInUse, textOf } from '../../text/language';
import { reloadPage } from './late';
import { notify } from './notices';
import type { App } from '../state';

/** Keeps an offline copy in the language in use, and offers each new release. */
export function startOffline(app: App): void {
  keepLanguage(languageInUse.getState().tag);
  languageInUse.subscribe(({ tag }) => keepLanguage(tag));
  goOffline(() => {
    const text = textOf(noticeText);
    // The notice promises that the game will be kept.
    if (!app.store.getState().unsaved)
      notify(app, { text: text.newRelease, action: { label: text.update, run: () => void reloadPage(app) } });
  });
}
