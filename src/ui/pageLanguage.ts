import { t } from '@lingui/core/macro';
import { languageInUse } from '../text/language';

/** The page's language picks its fonts, its line breaks and a screen reader's voice. */
export function followLanguage(): void {
  const apply = (): void => {
    document.documentElement.lang = languageInUse.getState().tag;
    document.title = t`Pyramid Solitaire`;
  };
  languageInUse.subscribe(apply);
  apply();
}
