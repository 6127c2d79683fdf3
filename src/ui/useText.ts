import { useStore } from 'zustand';
import { inLanguage, languageInUse, type Catalogue } from '../text/language';

/** An English catalogue's counterpart in the player's language. */
export const useText = <T extends Catalogue>(english: T): T => inLanguage(useStore(languageInUse), english);
