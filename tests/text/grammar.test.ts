import { afterEach, expect, test } from 'vitest';
import { RANKS } from '../../src/engine/cards';
import { ofRank, theCard, theRank } from '../../src/text/cards';
import { describeFault } from '../../src/text/faults';
import { and, sentences } from '../../src/text/format';
import { moveCount, sourceName } from '../../src/text/games';
import { loadLanguage, switchTo } from '../../src/text/language';
import { ENGLISH, LANGUAGES, matchLanguage } from '../../src/text/languages';

async function speak(tag) {
  const language = matchLanguage([tag]);
  await loadLanguage(language);
  switchTo(language);
}
afterEach(() => switchTo(ENGLISH));

test.each([
  ['en', 'the jack of hearts', 'the ace and the queen', 'two queens'],
  ['de', 'den Herz-Buben', 'das Ass und die Dame', 'zwei Damen'],
  ['es', 'la jota de corazones', 'el as y la reina', 'dos reinas'],
  ['fr', 'le valet de cœur', 'l’as et la dame', 'deux dames'],
  ['pt-BR', 'o valete de copas', 'o ás e a dama', 'duas damas'],
  ['ja', 'ハートのJ', 'AとQ', '2枚のQ'],
  ['zh-Hans', '红桃J', 'A和Q', '两张Q'],
])('in %s cards have their case and gender', async (tag, ...names) => {
  await speak(tag);
  expect([
    theCard('Jh', 'object'),
    and([theRank('As', 'subject'), theRank('Qd', 'subject')]),
    ofRank(2, 'Q'),
  ]).toEqual(names);
});

test.each(LANGUAGES)('in $tag no two ranks have the same name', async ({ tag }) => {
  await speak(tag);
  for (const name of [(rank) => theCard(`${rank}c`, 'object'), (rank) => ofRank(3, rank)])
    expect(new Set(RANKS.map(name)).size).toBe(13);
});

test.each([
  ['en', '0 moves, 1 move and 1,200 moves', 'Daily, 1 Sept 2026', 'A. B.'],
  ['fr', '0 coup, 1 coup et 1\u202f200 coups', 'Défi du 1er sept. 2026', 'A. B.'],
  ['pt-BR', '0 jogadas, 1 jogada e 1.200 jogadas', 'Desafio, 01/09/2026', 'A. B.'],
  ['ja', '0手、1手、1,200手', 'デイリー 2026/09/01', 'A.B.'],
])('%s has its own counts, lists, dates and spaces', async (tag, ...texts) => {
  await speak(tag);
  const daily = sourceName({ kind: 'daily', date: '2026-09-01' });
  expect([and([0, 1, 1200].map(moveCount)), daily, sentences('A.', false, 'B.')]).toEqual(texts);
});

test.each(['\\x1b[2J', '\\u0041', '{token}', "'{'", '#'])(
  'the typed text %s is quoted as it was typed',
  (token) => {
    const shown = describeFault({ code: 'unknown-game', token }).replaceAll('\u2060', '');
    expect(shown).toBe(`There is no game "${token}".`);
  },
);
