import { readdirSync } from 'node:fs';
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/text/languages';
import { catalogueFaults } from '../support/catalogueFaults';
import { readCatalogue } from '../support/words';

const config = getConfig();
const [catalog] = await getCatalogs(config);
const source = await catalog.collect();
const TAGS = LANGUAGES.slice(1).map(({ tag }) => tag);

test('the languages on offer are those that are extracted, and each has a catalogue', () => {
  expect(config.locales).toEqual(TAGS);
  expect(readdirSync('src/locales').sort()).toEqual(TAGS.map((tag) => `${tag}.po`).sort());
});

test.each(TAGS)('%s has every message of the source and no other, with the right placeholders', (tag) => {
  expect(catalogueFaults(source, readCatalogue(tag))).toEqual([]);
});

const MOVES = '{count, plural, one {# move in {game}} other {# moves in {game}}}';

test.each([
  [MOVES, '{game}: {count}手', null],
  [MOVES, '', 'is missing'],
  [MOVES, '{game}: {count, plural, one {# Zug} other {Züge', 'is not valid ICU'],
  [MOVES, '{game}: {count, plural, one {Zug} other {Züge}}', 'lacks {count}'],
  [MOVES, '{count} Züge', 'lacks {game}'],
  [MOVES, '{game}: {count} {moves}', 'has an unknown {moves}'],
  [MOVES, '{game}: {count} von #', 'has an unknown {#}'],
  [MOVES, '{game}: {count, plural, one {# Zug}}', 'has an unknown {count with no other}'],
  ['Pick it and it goes away.', 'Pick it and it goes away.', 'is still in English'],
  [undefined, 'Alt', 'is stale'],
])('%s translated as "%s": %s', (message, translation, fault) => {
  const faults = catalogueFaults(message ? { id: { message } } : {}, { id: { translation } });
  expect(faults).toEqual(fault ? [expect.stringContaining(fault)] : []);
});
