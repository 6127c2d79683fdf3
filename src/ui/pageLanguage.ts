import { keepLanguage } from '../platform/offline';
import { screenText } from '../text/en/screen';
import { languageInUse, textOf } from '../text/language';

/** The page's language picks its fonts, its line breaks and a screen reader's voice. */
export function followLanguage(): void {
  const apply = (): void => {
    const { tag } = languageInUse.getState();
    document.documentElement.lang = tag;
    document.title = textOf(screenText).title;
    keepLanguage(tag);
  };
  languageInUse.subscribe(apply);
  apply();
}
