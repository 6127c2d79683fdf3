/** The language in use. English needs no catalogue: the build leaves each sentence where it was written. */
import { setupI18n, type Messages } from '@lingui/core';
import { createStore } from 'zustand/vanilla';
import { ENGLISH, LANGUAGES, type Language } from './languages';

/** The macros call this one: see `lingui` in package.json. */
export const i18n = setupI18n({ locale: ENGLISH.tag, locales: ENGLISH.locale, messages: { en: {} } });

export const languageInUse = createStore<Language>(() => ENGLISH);

export async function loadLanguage({ tag }: Language): Promise<void> {
  if (tag === ENGLISH.tag) return;
  const { messages } = (await import(`../locales/${tag}.po`)) as { messages: Messages };
  i18n.load(tag, messages);
  const files = (await import(`./${tag}/index.ts`)) as { default: Record<string, object> }; // OLD
  old[tag] = Object.values(files.default).flatMap((file) => Object.values(file) as Catalogue[]); // OLD
}

/** To one that has been loaded. */
export function switchTo(language: Language): void {
  i18n.activate(language.tag, language.locale ?? language.tag);
  languageInUse.setState(language, true);
}
// OLD
export interface Catalogue {
  readonly id: string;
}
const old: Record<string, Catalogue[]> = Object.fromEntries(LANGUAGES.map(({ tag }) => [tag, []]));
export const inLanguage = <T extends Catalogue>({ tag }: Language, english: T): T =>
  (old[tag]!.find(({ id }) => id === english.id) as T | undefined) ?? english;
export const textOf = <T extends Catalogue>(english: T): T => inLanguage(languageInUse.getState(), english);
