/**
 * The language in use. Code imports an English catalogue, so the build puts those words in the same file
 * as the screen that needs them, and asks `textOf` for its counterpart in the player's language.
 */
import { createStore } from 'zustand/vanilla';

/** A nested object of sentences, and of functions that return sentences. */
export interface Catalogue {
  /** The name of its file, which its translations share. */
  readonly id: string;
}

export interface Language {
  /** A BCP 47 tag, such as `pt-BR`. */
  readonly tag: string;
  readonly catalogues: readonly Catalogue[];
}

export const languageInUse = createStore<Language>(() => ({ tag: 'en', catalogues: [] }));

export const inLanguage = <T extends Catalogue>({ catalogues }: Language, english: T): T =>
  (catalogues.find(({ id }) => id === english.id) as T | undefined) ?? english;

/** For code outside components, which use `useText`. */
export const textOf = <T extends Catalogue>(english: T): T => inLanguage(languageInUse.getState(), english);
