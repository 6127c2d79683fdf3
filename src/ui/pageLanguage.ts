import { screenText } from '../text/en/screen';
import { languageInUse, textOf } from '../text/language';

/** The page's language picks its fonts, its line breaks and a screen reader's voice. */
export function followLanguage(): void {
  const apply = (): void => {
    document.documentElement.lang = languageInUse.getState().tag;
    document.title = textOf(screenText).title;
  };
  languageInUse.subscribe(apply);
  apply();
}
