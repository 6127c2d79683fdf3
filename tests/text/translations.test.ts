import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { plural } from '../../src/text/en/format';
import { LANGUAGES, loadLanguage } from '../../src/text/languages';
import { translationFaults } from '../support/translationFaults';

const files = import.meta.glob('../../src/text/en/*.ts', { eager: true });
const { catalogues: english } = await loadLanguage({ load: async () => ({ default: files }) });
const byId = (catalogues, id) => catalogues.find((catalogue) => catalogue.id === id);

test('each English file holds one catalogue, named after it', () => {
  expect(english.map(({ id }) => `${id}.ts`).sort()).toEqual(readdirSync('src/text/en').sort());
});

test('each folder of text is a language on offer', () => {
  const folders = readdirSync('src/text', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual(LANGUAGES.map(({ tag }) => tag).sort());
});

for (const offer of LANGUAGES.slice(1)) {
  describe(offer.tag, () => {
    test('has every message, and each uses all that the English uses', async () => {
      const { catalogues } = await loadLanguage(offer);
      const ids = new Set([...english, ...catalogues].map(({ id }) => id));
      const faults = [...ids].flatMap((id) => translationFaults(byId(english, id), byId(catalogues, id), id));
      expect(faults).toEqual([]);
    });

    test('takes only types from the English files', () => {
      const folder = `src/text/${offer.tag}`;
      const borrows = (file) =>
        /^import (?!type)[^;]*'\.\.\/en\//m.test(readFileSync(`${folder}/${file}`, 'utf8'));
      expect(readdirSync(folder).filter(borrows)).toEqual([]);
    });
  });
}

describe('the comparison finds', () => {
  const faultsWith = (id, change) =>
    translationFaults(byId(english, id), { ...byId(english, id), ...change }).filter((fault) =>
      Object.keys(change).some((key) => fault.startsWith(`${id}.${key} `)),
    );

  test.each([
    ['nothing in a sound message', 'common', { stars: (n) => `${n} von 3` }, []],
    ['a missing message', 'common', { close: undefined }, ['common.close is missing']],
    ['an extra one', 'common', { open: 'Auf' }, ['common.open has no English counterpart']],
    ['an empty one', 'common', { close: ' ' }, ['common.close is empty']],
    ['a text in place of a function', 'common', { stars: 'Sterne' }, ['common.stars must be a function']],
    [
      'a plural without its number',
      'common',
      { stars: (n) => plural(n, { one: '# Stern', other: 'Sterne' }) },
      ['common.stars does not use count'],
    ],
    [
      'an unused parameter',
      'links',
      { twoDeals: (a) => `${a}, ${a}` },
      ['links.twoDeals does not use second'],
    ],
    [
      'an unused field',
      'data',
      { askImport: (a, b) => [a.played, a.wins, a.unfinished, b.played, b.unfinished].join() },
      ['data.askImport does not use here.wins'],
    ],
    [
      'a parameter that is never given',
      'common',
      { stars: (n, of) => `${n}/${of}` },
      [expect.stringMatching(/not filled: \d+\/undefined/)],
    ],
    ['a placeholder in plain text', 'common', { close: '{name} zu' }, [expect.stringMatching(/not filled/)]],
    [
      'a sentence left in English',
      'late',
      { failed: byId(english, 'late').failed },
      [expect.stringMatching(/still in English/)],
    ],
  ])('%s', (_, id, change, faults) => expect(faultsWith(id, change)).toEqual(faults));
});
