import { expect, test } from 'vitest';
import { numberedDeck } from '../../src/engine/shuffle';
import { formatLink, parseDealNumber, parseLink } from '../../src/notation/link';

const now = Date.UTC(2026, 11, 25, 12);
const deck = numberedDeck(5);

test.each([
  [{ kind: 'deal', deal: 12345 }, '?game=cheops&deal=12345'],
  [{ kind: 'daily', date: '2026-12-26' }, '?game=cheops&daily=2026-12-26'],
  [{ kind: 'deck', deck }, `?game=cheops&deck=${deck.join('')}`],
])('a link to a $kind is read as it was written', (source, query) => {
  expect(formatLink('cheops', source)).toBe(query);
  expect(parseLink(`${query}&utm_source=chat`, now)).toEqual({ game: 'cheops', source });
});

test('a deal with no game is Relaxed Pyramid, and no query asks for nothing', () => {
  expect([parseLink('?deal=7', now).game, parseLink('?other=1', now)]).toEqual(['relaxed', {}]);
});

test.each([
  ['?game=golf', 'There is no game "golf"'],
  ['?game=constructor', 'There is no game'],
  ['?deal=-1', '"-1" is not a deal number'],
  ['?deal=1.5', '"1.5" is not a deal number'],
  ['?deal=1e3', 'not a deal number'],
  ['?deal=', 'not a deal number'],
  ['?deal=4294967296', 'They run from 0 to 4294967295'],
  [`?deck=${deck.slice(1).join('')}`, `missing: ${deck[0]}`],
  ['?daily=2026-02-30', '"2026-02-30" is not a date'],
  ['?daily=2026-12-27', 'has not begun yet'],
  ['?deal=1&daily=2026-01-01', 'both "deal" and "daily"'],
])('%s names its fault', (query, fault) => {
  const { source, error } = parseLink(query, now);
  expect([source, error]).toEqual([undefined, expect.stringContaining(fault)]);
});

test.each(['12345', ' 12345 ', '#12345', '12,345', 'Deal 12 345', '012345', '１２３４５'])(
  '"%s" is deal 12345',
  (text) => {
    expect(parseDealNumber(text).value).toBe(12345);
  },
);
