/** The language in use. English needs no catalogue: the build leaves each sentence where it was written. */
import { setupI18n, type Messages } from '@lingui/core';
import { createStore } from 'zustand/vanilla';
import { ENGLISH, type Language } from './languages';

/** The macros call this one: see `lingui` in package.json. */
export const i18n = setupI18n({ locale: ENGLISH.tag, locales: ENGLISH.locale, messages: { en: {} } });

export const languageInUse = createStore<Language>(() => ENGLISH);

export async function loadLanguage({ tag }: Language): Promise<void> {
  if (tag === ENGLISH.tag) return;
  const { messages } = (await import(`../locales/${tag}.po`)) as { messages: Messages };
  i18n.load(tag, messages);
}

/** To one that has been loaded. */
export function switchTo(language: Language): void {
  i18n.activate(language.tag, language.locale ?? language.tag);
  languageInUse.setState(language, true);
}
