import { expect, test, vi } from 'vitest';
import { firstDayOf, matchLanguage } from '../../src/text/languages';

test.each([
  ['de-AT', 'de'],
  ['DE', 'de'],
  ['en-US de', 'en'],
  ['nl fr-BE en', 'fr'],
  ['es-419', 'es'],
  ['pt', 'pt-BR'],
  ['pt_br', 'pt-BR'],
  ['pt-PT en', 'pt-BR'],
  ['ja-JP', 'ja'],
  ['zh', 'zh-Hans'],
  ['zh-CN zh', 'zh-Hans'],
  ['zh-SG', 'zh-Hans'],
  ['zh-Hans-HK', 'zh-Hans'],
  ['zh-TW zh en', 'en'],
  ['zh-Hant-HK zh-HK ja', 'ja'],
  ['zh-TW zh-CN en', 'zh-Hans'],
  ['ko', 'en'],
  ['und', 'en'],
  ['<b> de', 'de'],
  ['', 'en'],
])('"%s" is served in %s', (asked, served) => {
  expect(matchLanguage(asked.split(' ')).tag).toBe(served);
});

test.each([
  ['en', 'en-US en', 7],
  ['en', 'en-GB', 1],
  ['es', 'en-GB es-MX', 7],
  ['es', 'es-ES', 1],
  ['de', 'en-US', 3],
  ['de', 'de', 3],
])('in %s, with a browser set to "%s", the week starts on day %i', (tag, asked, day) => {
  expect(firstDayOf({ tag, firstDay: 3 }, asked.split(' '))).toBe(day);
});

test.each([
  ['en', 'en-US', 7],
  ['en', 'en-AU', 1],
  ['es', 'es-419', 1],
  ['pt-BR', 'pt-BR', 7],
  ['fr', 'fr-DZ', 6],
])('in %s, in a browser set to "%s" that knows no weeks, it starts on day %i', (tag, asked, day) => {
  const { maximize } = Intl.Locale.prototype;
  const spy = vi.spyOn(Intl.Locale.prototype, 'maximize').mockImplementation(function () {
    const { language, script, region } = maximize.call(this);
    return { language, script, region };
  });
  expect(firstDayOf({ tag, firstDay: 3 }, [asked])).toBe(day);
  spy.mockRestore();
});
