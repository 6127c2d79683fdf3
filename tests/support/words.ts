import { readdirSync } from 'node:fs';

/** A language's catalogues by their ids, for tests that run without the build: `words.screen.hint`. */
export async function wordsOf(tag) {
  const names = readdirSync(`src/text/${tag}`).filter((name) => name !== 'index.ts');
  const files = await Promise.all(names.map((name) => import(`../../src/text/${tag}/${name}`)));
  const catalogues = files.flatMap((file) => Object.values(file)).filter((value) => value?.id);
  return Object.fromEntries(catalogues.map((catalogue) => [catalogue.id, catalogue]));
}
