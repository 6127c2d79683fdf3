import { useStore } from 'zustand';
import { languageInUse } from '../text/language';

/** Draws the component again when the language changes. `Root` calls it, so only what is memoised needs to. */
export const useLanguage = (): string => useStore(languageInUse).tag;
